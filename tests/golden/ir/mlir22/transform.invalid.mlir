"some.op"() : () -> !transform.param<f32>

// -----

module attributes {transform.fast} {}

// -----

transform.named_sequence @f()

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(!transform.any_op)
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%a: !transform.any_op {transform.readonly}) {
    transform.loop.unroll %a {factor = 2} : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f() {
    transform.include @f failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f() -> !transform.any_op {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%a: !transform.any_op) {
    transform.foreach_match in %a @g -> @g : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  transform.loop.unroll %a {factor = 2} : !transform.any_op
  transform.loop.unroll %a {factor = 3} : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  sequence failures(propagate) {
  ^bb0(%b: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = get_result %a[1, 1] : (!transform.any_op) -> !transform.any_value
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = split_handle %a : (!transform.any_op) -> !transform.any_value
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = transform.structured.tile_using_for %a tile_sizes [4] : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = transform.structured.interchange %a iterator_interchange = [0, 2] : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = transform.match.structured.rank %a : (!transform.any_op) -> !transform.param<i64>
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = apply_registered_pass "p" with options = {a = 1, a = 2} to %a : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  apply_patterns to %a {
    transform.print
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  %b = transform.tune.knob<"k"> = 3 from options = [2, 4] -> !transform.param<i64>
}
