annotations:
  data_layout:
    - {placed: [op], type: StringAttr, verify: [{hook: check_data_layout_22}]}
    - {placed: [result], verify: [{check: "not isa(type, VoidType)", error: "cannot have ${key} on a void result"}]}

  # No key of this dialect may stand on a void result. Those that need a pointer or an integer already refuse it.
  "*": {placed: [result], verify: [{check: "not isa(type, VoidType)", error: "cannot have ${key} on a void result"}]}
  noundef:
    - {placed: [argument], type: UnitAttr}
    - placed: [result]
      type: UnitAttr
      verify: [{check: "not isa(type, VoidType)", error: "cannot have ${key} on a void result"}]
  inreg:
    - {placed: [argument], type: UnitAttr}
    - placed: [result]
      type: UnitAttr
      verify: [{check: "not isa(type, VoidType)", error: "cannot have ${key} on a void result"}]
  signext:
    placed: [argument, result]
    type: UnitAttr
    verify: [{check: may_be_integer(type), error: "can have ${key} only on an integer"}]
  zeroext:
    placed: [argument, result]
    type: UnitAttr
    verify: [{check: may_be_integer(type), error: "can have ${key} only on an integer"}]
  noalias:
    placed: [argument, result]
    type: UnitAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
  nonnull:
    placed: [argument, result]
    type: UnitAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
  align:
    placed: [argument, result]
    type: IntegerAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
  dereferenceable:
    placed: [argument, result]
    type: IntegerAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
  dereferenceable_or_null:
    placed: [argument, result]
    type: IntegerAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
  elementtype:
    placed: [argument, result]
    type: TypeAttr
    verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]

  nest:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  nocapture:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  nofree:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  readnone:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  readonly:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  writeonly:
    - placed: [argument]
      type: UnitAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  byref:
    - placed: [argument]
      type: TypeAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  byval:
    - placed: [argument]
      type: TypeAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  inalloca:
    - placed: [argument]
      type: TypeAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  preallocated:
    - placed: [argument]
      type: TypeAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  sret:
    - placed: [argument]
      type: TypeAttr
      verify: [{check: may_be_pointer(type), error: "can have ${key} only on a pointer"}]
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  returned:
    - {placed: [argument], type: UnitAttr}
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  alignstack:
    - {placed: [argument], type: IntegerAttr}
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  allocalign:
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}
  allocptr:
    - {placed: [result], verify: [{check: "False", error: "cannot have ${key} on a result"}]}

# A type that LLVM lacks may still be lowered to any type that it has.
functions:
  may_be_pointer: {takes: {t: Type}, value: "isa(t, PointerType) or not isa(t, CompatibleType)"}
  may_be_integer: {takes: {t: Type}, value: "isa(t, IntegerType) or not isa(t, CompatibleType)"}
