include: ../../common/llvm_inlining.yaml

overlay:
  families:
    # Each copy of a body would need scopes of its own.
    Access: {derived: {is_inlinable: not alias_scopes and not noalias_scopes}}
  ops:
    call: {derived: {is_inlinable: not returns_twice(self.called_op)}}
