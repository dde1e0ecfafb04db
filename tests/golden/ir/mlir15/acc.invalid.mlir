func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.parallel wait(%q: i32) async(%q: i32) { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.parallel num_gangs(%m: memref<i64>) { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.parallel {
  acc.init
  acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop {
  acc.shutdown
  acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop vector { acc.yield } attributes {seq}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop { acc.yield } attributes {auto_, independent}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop {}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.loop worker() { acc.yield }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.data { acc.terminator }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.data if(%go) {
  acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.enter_data if(%go)
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.exit_data async(%q : i32) delete(%m : memref<i64>) attributes {async}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.update wait(%q : i32) host(%m : memref<i64>) attributes {wait}
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.update if(%go)
  return
}

// -----

func.func @f(%m: memref<i64>, %q: i32, %go: i1) {
  acc.wait wait_devnum(%q : i32)
  return
}
