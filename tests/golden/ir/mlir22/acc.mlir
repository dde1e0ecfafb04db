// Attributes
"demo.op"() {
  a = #acc.declare<implicit = true, dataClause = acc_create>,
  b = #acc.declare<dataClause = #acc<data_clause acc_declare_link>>,
  c = #acc.declare_action<postDealloc = @after, preAlloc = @lib::@before>,
  d = #acc.declare_action<>,
  e = #acc.routine_info<[@one, @two]>,
  f = #acc.specialized_routine<@one, <gang_dim2>, "saxpy">,
  g = #acc.var_name<"grid">,
  h = #acc<construct acc_construct_host_data>,
  i = #acc<data_clause_modifier capture, alwaysin, alwaysout>,
  j = #acc.recipe_kind<reduction_recipe>,
  k = #acc.combined_constructs<serial_loop>
} : () -> (!acc.data_bounds_ty, !acc.declare_token)

// -----

// Data clauses
func.func @data(%grid: memref<8xf64>, %raw: !llvm.ptr, %any: memref<*xi8>, %n: index, %q: i32, %go: i1) {
  %b = acc.bounds stride(%n : index) extent(%q : i32) {strideInBytes = true}
  %b2 = acc.bounds lowerbound(%n : index) upperbound(%n : index) startIdx(%q : i32)
  %len = acc.get_extent %b : (!acc.data_bounds_ty) -> index
  %in = acc.copyin var(%grid : memref<8xf64>) async bounds(%b, %b2) -> memref<8xf64> {name = "grid"}
  %new = acc.create varPtr(%raw : !llvm.ptr) varType(i16) varPtrPtr(%raw : !llvm.ptr)
      async(%q : i32 [#acc.device_type<nvidia>], %n : index) -> !llvm.ptr {modifiers = #acc<data_clause_modifier zero>}
  %here = acc.present varPtr(%any : memref<*xi8>) varType(i8) -> memref<*xi8> {structured = false}
  acc.enter_data dataOperands(%in : memref<8xf64>) wait async if(%go)
  acc.enter_data async(%q : i32) wait(%q, %n : i32, index) wait_devnum(%q : i32) dataOperands(%new : !llvm.ptr)
  acc.data wait({devnum: %q : i32, %n : index} [#acc.device_type<host>], {%n : index}) dataOperands(%here : memref<*xi8>) {
    acc.terminator
  }
  acc.data {
    acc.terminator
  } attributes {defaultAttr = #acc<defaultvalue present>}
  %dev = acc.getdeviceptr varPtr(%grid : memref<8xf64>) -> memref<8xf64>
  acc.update async wait dataOperands(%dev : memref<8xf64>) attributes {ifPresent}
  acc.update_host accVar(%dev : memref<8xf64>) to var(%grid : memref<8xf64>) varType(tensor<8xf64>)
  acc.exit_data dataOperands(%dev : memref<8xf64>) attributes {finalize}
  acc.copyout accPtr(%dev : memref<8xf64>) bounds(%b) async(%q : i32) to varPtr(%grid : memref<8xf64>)
  acc.delete accPtr(%new : !llvm.ptr) async {dataClause = #acc<data_clause acc_create>}
  acc.detach accPtr(%new : !llvm.ptr)
  %use = acc.use_device varPtr(%grid : memref<8xf64>) -> memref<8xf64>
  acc.host_data dataOperands(%use : memref<8xf64>) if(%go) {
    acc.terminator
  }
  %token = acc.declare_enter dataOperands(%in : memref<8xf64>)
  acc.declare dataOperands(%in : memref<8xf64>) {
  }
  acc.declare_exit token(%token)
  acc.declare_exit dataOperands(%in : memref<8xf64>)
  return
}

// -----

// Recipes and compute constructs
acc.private.recipe @scratch : memref<i64> init {
^bb0(%old: memref<i64>):
  acc.yield %old : memref<i64>
}
acc.firstprivate.recipe @seeded : memref<i64> attributes {demo.note} init {
^bb0(%old: memref<i64>):
  acc.yield %old : memref<i64>
} copy {
^bb0(%from: memref<i64>, %to: memref<i64>):
  acc.terminator
} destroy {
^bb0(%old: memref<i64>):
  acc.terminator
}
acc.reduction.recipe @largest : memref<i64> reduction_operator <max> init {
^bb0(%old: memref<i64>):
  acc.yield %old : memref<i64>
} combiner {
^bb0(%left: memref<i64>, %right: memref<i64>):
  acc.yield %left : memref<i64>
}
func.func @compute(%cell: memref<i64>, %n: index, %q: i32, %go: i1) {
  %p = acc.private varPtr(%cell : memref<i64>) recipe(@scratch) -> memref<i64>
  %f = acc.firstprivate varPtr(%cell : memref<i64>) recipe(@seeded) -> memref<i64>
  %r = acc.reduction varPtr(%cell : memref<i64>) recipe(@largest) -> memref<i64>
  acc.parallel combined(loop) reduction(%r : memref<i64>) if(%go) self(%go) private(%p : memref<i64>)
      num_gangs({%q : i32, %n : index} [#acc.device_type<nvidia>], {%q : i32}) firstprivate(%f : memref<i64>)
      vector_length(%q : i32 [#acc.device_type<none>]) num_workers(%n : index, %q : i32 [#acc.device_type<star>]) {
    acc.yield
  } attributes {selfAttr}
  acc.serial wait([#acc.device_type<host>, #acc.device_type<multicore>], {%q : i32}) async {
    acc.yield
  }
  acc.kernels wait async(%n : index) {
    acc.terminator
  }
  acc.kernel_environment async wait({%q : i32}) {
  }
  acc.init device_num(%q : i32) attributes {device_types = [#acc.device_type<radeon>]}
  acc.set if(%go) default_async(%q : i32)
  acc.wait
  acc.wait(%q, %n : i32, index) if(%go) async wait_devnum(%q : i32)
  acc.wait async(%q : i32)
  acc.shutdown
  return
}

// -----

// Loops
func.func @loops(%n: index, %q: i32, %cell: memref<i64>) {
  %hot = acc.cache varPtr(%cell : memref<i64>) -> memref<i64>
  acc.loop combined(kernels) vector worker gang cache(%hot : memref<i64>)
      control(%i : index, %j : i32) = (%n, %q : index, i32) to (%n, %q : index, i32) step (%n, %q : index, i32) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, false>}
  acc.loop combined(parallel) gang([#acc.device_type<host>], {static=%q : i32, dim=%n : index, num=%q : i32} [#acc.device_type<nvidia>])
      worker(%q : i32) vector(%n : index [#acc.device_type<radeon>]) tile({%q : i32, %q : i32}, {%n : index} [#acc.device_type<host>])
      control(%i : index) = (%n : index) to (%n : index) step (%n : index) {
    acc.yield
  } attributes {auto_ = [#acc.device_type<none>]}
  acc.loop combined(serial) gang([#acc.device_type<nvidia>]) {
    acc.loop gang control(%i : index) = (%n : index) to (%n : index) step (%n : index) {
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.yield
  } attributes {seq = [#acc.device_type<none>], collapse = [1], collapseDeviceType = [#acc.device_type<none>]}
  %last = acc.loop {
    acc.yield %q : i32
  }(i32) attributes {seq = [#acc.device_type<none>], unstructured}
  return
}

// -----

// Atomics
func.func @atomics(%count: memref<i16>, %seen: memref<i16>, %raw: !llvm.ptr, %step: i16, %go: i1) {
  acc.atomic.read if(%go) %seen = %raw : memref<i16>, !llvm.ptr, i16
  acc.atomic.write %raw = %step : !llvm.ptr, i16
  acc.atomic.capture if(%go) {
    acc.atomic.update %count : memref<i16> {
    ^bb0(%old: i16):
      acc.yield %step : i16
    }
    acc.atomic.read %seen = %count : memref<i16>, memref<i16>, i16
  }
  return
}

// -----

// Routines and globals
acc.routine @plain func(@saxpy)
acc.routine @named func(@saxpy) implicit nohost seq bind("fast" [#acc.device_type<nvidia>], @slow)
acc.routine @ganged func(@saxpy) gang
acc.routine @shaped func(@saxpy) gang([#acc.device_type<host>], dim: 2 [#acc.device_type<nvidia>])
acc.routine @mixed func(@saxpy) vector([#acc.device_type<host>, #acc.device_type<star>]) worker([#acc.device_type<nvidia>])
acc.global_ctor @start {
  acc.terminator
}
acc.global_dtor @stop {
  acc.terminator
} attributes {demo.note}

// -----

func.func @f(%p: !llvm.ptr) {
  %r = acc.copyin varPtr(%p : !llvm.ptr) varType(f32) -> !llvm.ptr
  return
}
