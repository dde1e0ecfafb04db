include: ../../common/llvm_inlining.yaml

overlay:
  families:
    # Each copy of a body would need scopes of its own.
    WithAliasInfo: {derived: {is_inlinable: not alias_scopes and not noalias_scopes}}
  ops:
    call:
      derived:
        # `tail` promises that the callee leaves the caller's stack alone, which need not hold of another caller's.
        is_inlinable: >-
          not (no_inline or op_bundle_operands or alias_scopes or noalias_scopes or returns_twice(self.called_op))
          and word(tail_call_kind) in ("none", "notail")
    blocktag: {derived: {is_inlinable: "False"}}
    # It may be one such as llvm.returnaddress.
    call_intrinsic: {derived: {is_inlinable: "False"}}
