func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %b = acc.bounds lowerbound(%q : i32)
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.copyin var(%q : i32) -> i32
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.copyin varPtr(%m : memref<i64>) varType(memref<i64>) -> memref<i64>
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.create varPtr(%m : memref<i64>) -> memref<i8>
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.attach varPtr(%m : memref<i64>) -> memref<i64> {dataClause = #acc<data_clause acc_copy>}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.cache varPtr(%m : memref<i64>) -> memref<i64> {modifiers = #acc<data_clause_modifier capture>}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.private varPtr(%m : memref<i64>) recipe(@f) -> memref<i64>
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.present varPtr(%m : memref<i64>) -> memref<i64>
  acc.enter_data dataOperands(%0 : memref<i64>)
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  %0 = acc.present varPtr(%m : memref<i64>) -> memref<i64>
  acc.serial private(%0 : memref<i64>) { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.data { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.host_data if(%go) { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.declare_exit
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.wait wait_devnum(%q : i32)
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.serial { acc.yield %q : i32 }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.kernels {
  acc.set device_num(%q : i32)
  acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.kernels async() { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.kernels if(%go) if(%go) { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.kernels num_gangs({%q : i32, %q : i32, %q : i32, %q : i32}) { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.kernels wait([#acc.device_type<host>], {%q : i32} [#acc.device_type<host>]) { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop control(%i : i32) = (%q : i32) to (%q : i32) step (%q : i32) { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop worker(%q : i32) control(%i : i32) = (%q : i32) to (%q : i32) step (%q : i32) { acc.yield } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop control(%i : i32) = (%q : i32) to (%q : i32) step (%q : i32) { acc.yield } attributes {seq = [#acc.device_type<none>], unstructured}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop control(%i : i32) = (%q : i32) to (%q : i32) step (%q : i32) { acc.yield } attributes {seq = [#acc.device_type<none>], collapse = [2]}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop { acc.yield } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop control(%i : i32, %j : i32) = (%q : i32) to (%q : i32) step (%q : i32) { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.atomic.read %m = %m : memref<i64>, memref<i64>, i64
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.atomic.write %m = %q : memref<i64>, i32
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.atomic.update %m : memref<i64> {
  ^bb0(%old: i64):
  acc.yield %q : i32
  }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.atomic.capture {
  acc.terminator
  }
  return
}

// -----

acc.routine @r func(@f) gang(dim: 1) seq

// -----

acc.routine @r func(@f) vector worker([#acc.device_type<host>])

// -----

acc.private.recipe @p : i8 init {
}
