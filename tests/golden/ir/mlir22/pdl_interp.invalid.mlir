pdl_interp.func @f(%op: !pdl.operation) {
  pdl_interp.switch_operation_name of %op to ["a.b", "a.c"](^end) -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation) {
  %new = pdl_interp.create_operation "some.op" -> <inferred>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation) {
  %value = pdl_interp.get_operand -1 of %op
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation) {
  %all = pdl_interp.create_range %op : !pdl.operation
  pdl_interp.finalize
}
