module attributes {omp.flags = #omp.flags<no_gpu_lib = true, debug_kind = 2>, omp.version = #omp.version<version = 52>,
                   omp.requires = #omp<clause_requires unified_address|reverse_offload>} {
  omp.private {type = private} @own : i16
  omp.private {type = firstprivate} @copied : i16 init {
  ^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
    omp.yield(%to : !llvm.ptr)
  } copy {
  ^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
    omp.yield(%to : !llvm.ptr)
  } dealloc {
  ^bb0(%to: !llvm.ptr):
    omp.yield
  }
  omp.declare_reduction @last : i16 init {
  ^bb0(%x: i16):
    omp.yield(%x : i16)
  } combiner {
  ^bb0(%x: i16, %y: i16):
    omp.yield(%y : i16)
  } atomic {
  ^bb0(%x: !llvm.ptr, %y: !llvm.ptr):
    omp.yield
  }
  omp.declare_mapper @whole : i16 {
  ^bb0(%p: !llvm.ptr):
    %map = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(alloc) capture(ByCopy) -> !llvm.ptr
    omp.declare_mapper.info map_entries(%map : !llvm.ptr)
  }
  omp.critical.declare @lock hint(speculative, contended)
  llvm.func @clone(!llvm.ptr, !llvm.ptr) attributes {
      omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (enter)>}

  func.func @threads(%p: !llvm.ptr, %q: !llvm.ptr, %c: i1, %n: i32, %heap: i64) {
    omp.parallel proc_bind(spread) num_threads(%n : i32) if(%c) allocate(%heap : i64 -> %p : !llvm.ptr)
        private(@copied %p -> %a : !llvm.ptr) private_barrier reduction(mod: task, byref @last %q -> %b : !llvm.ptr) {
      omp.sections reduction(@last %b -> %r : !llvm.ptr) {
        omp.section {
        ^bb0(%s: !llvm.ptr):
          omp.cancel cancellation_construct_type(sections) if(%c)
          omp.terminator
        }
        omp.terminator
      }
      omp.single nowait copyprivate(%a -> @clone : !llvm.ptr) { omp.terminator }
      omp.master { omp.terminator }
      omp.masked filter(%n : i32) { omp.terminator }
      omp.critical(@lock) { omp.terminator }
      omp.cancellation_point cancellation_construct_type(parallel)
      omp.barrier
      omp.flush(%a, %b : !llvm.ptr, !llvm.ptr)
      omp.terminator
    }
    %mine = omp.threadprivate %p : !llvm.ptr -> !llvm.ptr
    omp.allocate_dir (%p : !llvm.ptr) allocator(%heap) align(32)
    return
  }

  func.func @tasks(%p: !llvm.ptr, %m: memref<i16>, %c: i1, %n: i32) {
    omp.taskgroup task_reduction(@last %p -> %a : !llvm.ptr) {
      omp.task untied detach(%p : !llvm.ptr) depend(taskdependinout -> %m : memref<i16>) priority(%n : i32) final(%c)
          in_reduction(@last %a -> %b : !llvm.ptr) private(@own %m -> %own : memref<i16>) {
        omp.taskyield
        omp.terminator
      }
      omp.taskloop grainsize(strict, %n : i32) mergeable nogroup {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
      }
      omp.taskwait nowait depend(taskdependin -> %p : !llvm.ptr)
      omp.terminator
    }
    return
  }

  func.func @loops(%p: !llvm.ptr, %n: i32) {
    omp.wsloop schedule(guided = %n : i32, simd) ordered(2) linear(%p = %n : !llvm.ptr) order(reproducible:concurrent) {
      omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
        omp.ordered depend_type(dependsink) depend_vec(%i, %j : i32, i32) {doacross_num_loops = 2 : i64}
        omp.yield
      }
    } {linear_var_types = [i16]}
    omp.simd simdlen(4) safelen(8) aligned(%p : !llvm.ptr -> 64) nontemporal(%p : !llvm.ptr)
        reduction(mod: inscan, @last %p -> %a : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.scan exclusive(%a : !llvm.ptr)
        omp.ordered.region par_level_simd { omp.terminator }
        omp.yield
      }
    }
    omp.loop bind(thread) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
    omp.workshare nowait {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
      }
      omp.terminator
    }
    return
  }

  func.func @transformed(%n: i32) {
    %rows = omp.new_cli
    %columns = omp.new_cli
    %plain = omp.new_cli
    %0 = omp.new_cli
    %1 = omp.new_cli
    %2 = omp.new_cli
    %3 = omp.new_cli
    omp.canonical_loop(%rows) %i : i32 in range(%n) {
      omp.canonical_loop(%columns) %j : i32 in range(%n) { omp.terminator }
      omp.terminator
    }
    omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
    omp.tile (%0, %1, %2, %3) <- (%rows, %columns) sizes(%n, %n : i32, i32)
    omp.unroll_heuristic(%3) -> ()
    return
  }

  func.func @atomics(%x: memref<i16>, %v: !llvm.ptr, %new: i16) {
    omp.atomic.write %x = %new memory_order(release) hint(uncontended) : memref<i16>, i16
    omp.atomic.capture hint(none) memory_order(seq_cst) {
      omp.atomic.read %v = %x : !llvm.ptr, memref<i16>, i16
      omp.atomic.update %x : memref<i16> {
      ^bb0(%old: i16):
        omp.yield(%new : i16)
      } {atomic_control = #omp.atomic_control<remote_memory = true>}
    }
    return
  }

  func.func @devices(%p: !llvm.ptr, %c: i1, %n: i32, %size: index) {
    %range = omp.map.bounds extent(%size : index) lower_bound(%n : i32)
    %in = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(to, present) capture(ByRef) bounds(%range) -> !llvm.ptr
    %out = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(delete) capture(This) mapper(@whole) -> !llvm.ptr
    %both = omp.map.info var_ptr(%p : !llvm.ptr, i16) map_clauses(from, to, always) capture(ByRef)
        members(%in : [0, 2] : !llvm.ptr) var_ptr_ptr(%p : !llvm.ptr) -> !llvm.ptr {name = "both"}
    omp.target_enter_data map_entries(%in : !llvm.ptr) device(%n : i32)
    omp.target_update map_entries(%in : !llvm.ptr) nowait
    omp.target_exit_data map_entries(%out : !llvm.ptr) if(%c)
    omp.target_data use_device_addr(%in -> %a : !llvm.ptr) use_device_ptr(%both -> %b : !llvm.ptr) { omp.terminator }
    omp.target thread_limit(%n : i32) host_eval(%n -> %k : i32) map_entries(%both -> %a : !llvm.ptr)
        private(@own %p -> %b [map_idx=0], @own %in -> %d : !llvm.ptr, !llvm.ptr) {
      omp.teams num_teams(to %k : i32) {
        omp.parallel num_threads(%k : i32) {
          omp.distribute dist_schedule_static {
            omp.wsloop {
              omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) { omp.yield }
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    }
    omp.teams num_teams(%n : i32 to %n : i32) {
      omp.workdistribute { omp.terminator }
      omp.terminator
    }
    %memory = omp.target_allocmem %n : i32, f16(%n : i32), %size {uniq_name = "scratch"}
    omp.target_freemem %n, %memory : i32, i64
    return
  }
}
