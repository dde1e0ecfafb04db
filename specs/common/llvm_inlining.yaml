# What `inline` may do with the ops that both releases have.
functions:
  is_plain_function:
    summary: Whether the linker keeps its body, and it has only attributes that its callers can do without.
    takes: {op: Operation}
    value: >-
      word(op.linkage) in ("private", "internal", "external", "available_externally", "linkonce_odr", "weak_odr")
      and not op.function_type.var_arg
      and all(key in ("sym_name", "sym_visibility", "function_type", "linkage", "CConv", "dso_local", "unnamed_addr",
      "visibility_", "comdat", "alignment", "arg_attrs", "res_attrs", "always_inline", "inline_hint", "no_unwind",
      "will_return", "memory_effects", "frame_pointer", "uwtable_kind") for key in op.attributes)
      and not any(key in ("llvm.byval", "llvm.inalloca", "llvm.preallocated")
      for entries in op.arg_attrs or () for key in entries.keys())
  only_returns:
    takes: {region: Region}
    value: all(block.successors or isa(block.last_op, "llvm.return") for block in region.blocks)
  returns_twice:
    summary: Whether it is a function like setjmp, which ties its caller to a frame of its own.
    takes: {op: Operation}
    value: op is not None and "returns_twice" in str(op.attributes.get("passthrough"))

overlay:
  ops:
    func: {derived: {is_inlinable: is_plain_function(self) and only_returns(body)}}
    # In a caller's loop the stack would grow with each round.
    alloca: {derived: {is_inlinable: "False"}}
    # These are no returns.
    unreachable: {derived: {is_inlinable: "False"}}
    resume: {derived: {is_inlinable: "False"}}
    # These mean the frame of their own function.
    landingpad: {derived: {is_inlinable: "False"}}
    intr.coro.id: {derived: {is_inlinable: "False"}}
    intr.coro.align: {derived: {is_inlinable: "False"}}
    intr.coro.size: {derived: {is_inlinable: "False"}}
