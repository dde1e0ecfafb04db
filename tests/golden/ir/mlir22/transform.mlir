!ops = !transform.any_op
!values = !transform.any_value
!params = !transform.any_param
!ints = !transform.param<i64>

module @library attributes {transform.with_named_sequence} {
  transform.named_sequence private @outside(!ops {transform.consumed}) -> !ops
  transform.named_sequence @is_matmul(%op: !ops {transform.readonly}) -> !ops {
    transform.match.operation_name %op ["linalg.matmul"] : !ops
    %rank, %size = transform.match.structured failures(suppress) %op : (!ops) -> (!ints, !ints) {
    ^bb0(%s: !ops):
      transform.match.structured.body %s {contraction = ["arith.mulf", "arith.addf"]} : !ops
      %c:4 = transform.match.structured.classify_contraction_dims %s : (!ops) -> (!ints, !ints, !ints, !ints)
      %d:8 = transform.match.structured.classify_convolution_dims %s : (!ops) -> (!ints, !ints, !ints, !ints, !ints, !ints, !ints, !ints)
      transform.match.structured.dim %s[except(-1, 2)] {parallel} : !ops
      %last = transform.match.structured.dim %s[-1] : (!ops) -> !ints
      transform.match.structured.input %s[all] {projected_permutation} : !ops
      %map = transform.match.structured.init %s[0] : (!ops) -> !transform.affine_map
      %ins = transform.match.structured.num_inputs %s : (!ops) -> !ints
      %outs = transform.match.structured.num_inits %s : (!ops) -> !ints
      transform.match.param.cmpi gt %ins, %outs : !ints
      %loops = transform.match.structured.rank %s : (!ops) -> !ints
      %user = transform.match.structured.result %s[0] single : (!ops) -> !ops
      transform.match.structured.yield %loops, %last : !ints, !ints
    }
    transform.yield %op : !ops
  }
  transform.named_sequence @show(%op: !ops {transform.readonly}) -> !values {
    transform.print %op {name = "found"} : !ops
    %result = transform.get_result %op[0] : (!ops) -> !values
    transform.yield %result : !values
  }
  transform.named_sequence @search(%root: !ops {transform.consumed}) {
    %all = transform.collect_matching @is_matmul in %root : (!ops) -> !ops
    %new, %results = transform.foreach_match restrict_root in %root @is_matmul -> @show : (!ops) -> (!ops, !values)
    %done = transform.include @outside failures(propagate) (%new) : (!ops) -> !ops
    %types = transform.foreach %results with_zip_shortest : !values -> !transform.type {
    ^bb0(%value: !values):
      %type = transform.get_type elemental %value : (!values) -> !transform.type
      transform.yield %type : !transform.type
    }
    %best = transform.alternatives %done : !ops -> !ops {
    ^bb0(%copy: !ops):
      transform.yield %copy : !ops
    }, {
    ^bb0(%copy: !ops):
      %zero = transform.structured.replace %copy { "some.op"() : () -> () } : (!ops) -> !ops
      transform.yield %zero : !ops
    }
    %defined = transform.irdl.collect_matching in %best : (!ops) -> !ops {
      irdl.dialect @some { irdl.operation @op }
    }
    transform.yield
  }
  transform.named_sequence @tile(%op: !ops, %n: !ints) {
    %a, %loops:2 = transform.structured.tile_using_for %op tile_sizes [%n, 0, [4]] interchange = [1, 0] : (!ops, !ints) -> (!ops, !ops, !ops)
    %b, %forall = transform.structured.tile_using_forall %a num_threads *(%n) (mapping = [#gpu.thread<x>]) : (!ops, !ints) -> (!ops, !ops)
    %c, %loop = transform.structured.fuse %b interchange [1, 0] tile_sizes [2, %n] {use_forall} : (!ops, !ints) -> (!ops, !ops)
    %sizes:3 = transform.structured.multitile_sizes %c {dimension = 0, target_size = 8} : (!ops) -> !ints
    %d = transform.structured.split %c after %sizes#2 {dimension = 0} : !ops, !ints
    %e = transform.structured.split %d after 16 {dimension = 1} : !ops
    %f:3 = transform.structured.pad %e pad_to_multiple_of [%n] {padding_dimensions = [1]} : (!ops, !ints) -> (!ops, !ops, !ops)
    transform.structured.vectorize %f#0 vector_sizes [[8], %n] : !ops, !ints
    transform.yield
  }
  transform.named_sequence @lower(%op: !ops, %n: !ints) {
    %width = transform.tune.knob<"width"> = 4 from options = [2, 4] -> !ints
    %twice = transform.smt.constrain_params(%width) : (!ints) -> !ints {
    ^bb0(%w: !smt.int):
      %sum = smt.int.add %w, %w
      smt.yield %sum : !smt.int
    }
    transform.tune.alternatives<"tidy"> selected_region = 1 {
      transform.apply_cse to %op : !ops
    }, {
      transform.apply_patterns to %op {
        transform.apply_patterns.canonicalization
        transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
      } {apply_cse} : !ops
    }
    %next = transform.apply_registered_pass "p" with options = {a = [1, %n], "b-c" = %twice} to %op : (!ops, !ints, !ints) -> !ops
    transform.apply_conversion_patterns to %next {
      transform.apply_conversion_patterns.dialect_to_llvm "arith"
    } with type_converter {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter {index_bitwidth = 32}
    } {partial_conversion} : !ops
    transform.yield
  }
}
transform.with_pdl_patterns {
^bb0(%root: !pdl.operation):
  pdl.pattern @any : benefit(1) {
    %op = operation
    rewrite %op with "transform.dialect"
  }
  sequence %root : !pdl.operation failures(suppress) {
  ^bb0(%inner: !pdl.operation):
    %found = pdl_match @any in %inner : (!pdl.operation) -> !transform.op<"scf.for">
    %count = num_associations %found : (!transform.op<"scf.for">) -> !params
    sequence %inner, %count : (!pdl.operation, !params) failures(propagate) {
    ^bb0(%op: !pdl.operation, %n: !params):
      annotate %op "loops" = %n : !pdl.operation, !params
    }
  }
}
// -----
func.func @greedy(%target: !transform.any_op) {
  %0 = transform.structured.pack_greedily %target matmul_packed_sizes = [8, 0, 4]
      matmul_padded_sizes_next_multiple_of = [0, 16, 0] matmul_inner_dims_order = [1, 2, 0]
      : (!transform.any_op) -> !transform.any_op
  return
}
