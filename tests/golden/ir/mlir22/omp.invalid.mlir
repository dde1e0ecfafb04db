omp.private {type = firstprivate} @v : i16

// -----

omp.private {type = private} @v : i16 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}

// -----

omp.declare_reduction @r : i16 init {
^bb0(%x: i16):
  omp.yield(%x : i16)
} combiner {
^bb0(%x: i16, %y: i16):
  omp.yield
}

// -----

omp.critical.declare @lock hint(contended, uncontended)

// -----

func.func @f() {
  omp.critical(@missing) { omp.terminator }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.parallel private(@missing %p -> %a : !llvm.ptr) { omp.terminator }
  return
}

// -----

omp.declare_reduction @r : i16 init {
^bb0(%x: i16):
  omp.yield(%x : i16)
} combiner {
^bb0(%x: i16, %y: i16):
  omp.yield(%y : i16)
}
func.func @f(%p: !llvm.ptr) {
  omp.parallel reduction(@r %p -> %a, @r %p -> %b : !llvm.ptr, !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @f() {
  omp.parallel { omp.terminator } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.parallel {
    omp.teams { omp.terminator }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.single copyprivate(%p -> @f : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @f() {
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.teams {
    omp.workdistribute {
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.task depend(taskdependin -> %n : i32) { omp.terminator }
  return
}

// -----

func.func @f(%n: i32) {
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  return
}

// -----

func.func @f() {
  omp.wsloop {
    omp.barrier
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop schedule(auto = %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd simdlen(8) safelen(4) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.taskloop grainsize(%n : i32) num_tasks(%n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered.region { omp.terminator }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.scan inclusive(%p : !llvm.ptr)
  return
}

// -----

func.func @f() {
  %loop = omp.new_cli
  omp.unroll_heuristic(%loop)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) { omp.terminator }
  omp.canonical_loop(%b) %i : i32 in range(%n) { omp.terminator }
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%m: memref<i16>, %n: i32) {
  omp.atomic.write %m = %n : memref<i16>, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.atomic.read %p = %q memory_order(release) : !llvm.ptr, !llvm.ptr, i16
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %h: i16) {
  omp.atomic.capture {
    omp.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i16
    omp.atomic.write %p = %h : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%n: i32) {
  %0 = omp.map.bounds stride(%n : i32)
  return
}

// -----

func.func @f() {
  omp.target_data { omp.terminator }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.target_enter_data map_entries(%p : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %e = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target_exit_data map_entries(%e : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %e = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%e : !llvm.ptr)
  return
}

// -----

func.func @f(%n: i32) {
  omp.target host_eval(%n -> %k : i32) {
    omp.parallel num_threads(%k : i32) { omp.terminator }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  omp.allocate_dir (%p : !llvm.ptr) align(12)
  return
}
