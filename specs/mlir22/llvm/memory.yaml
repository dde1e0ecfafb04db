fragments:
  sync_scope:
    syntax: {optional: " syncscope($syncscope)"}
  atomic_access:
    syntax: {optional: [" atomic", {use: sync_scope}, " $ordering"], when: ordering}

functions:
  address_type:
    summary: A vector of pointers if the base or an index is a vector.
    takes: {base: Type, indices: "list[Type]"}
    value: with_element([*[t for t in indices if isa(t, VectorType)], base][0], element(base))
  synchronizes:
    summary: Whether an access may also show in memory other than its own.
    takes: {is_volatile: bool, ordering: AtomicOrdering}
    value: is_volatile or ordering > AtomicOrdering.unordered

families:
  Dereferenceable:
    attributes: {dereferenceable: {type: DereferenceableAttr, optional: true}}
    verify:
      - when: dereferenceable is not None
        check: isa(res.type, PointerType)
        error: can be dereferenceable only if its result is a pointer
  Access:
    like: WithAliasInfo
    attributes:
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      syncscope: {type: StringAttr, optional: true}
  PlainAccess:
    takes: [accessed]
    like: Access
    attributes:
      nontemporal: UnitAttr
      invariant_group: {type: UnitAttr, key: invariantGroup}
      ordering: {type: AtomicOrdering, default: not_atomic}
    verify:
      - when: ordering
        check: can_be_atomic(accessed.type, self)
        error: cannot access this type atomically
      - {when: ordering, check: alignment is not None, error: needs an alignment to be atomic}
      - {when: syncscope is not None, check: ordering, error: can have a syncscope only if it is atomic}

constraints:
  AtomicRMWType: CompatibleFloatingPointType | PointerType | SignlessInteger | FixedVector
  AtomicCmpXchgType: SignlessInteger | PointerType

ops:
  alloca:
    summary: Reserve memory on the stack.
    operands: {array_size: SignlessInteger}
    results: {res: {type: PointerType, usual: PointerType()}}
    attributes: {alignment: {type: I64Attr, optional: true, default: 0}, elem_type: TypeAttr, inalloca: UnitAttr}
    effects: {allocate: res}
    syntax:
      - {optional: " inalloca", when: inalloca}
      - " $array_size x $elem_type"
      - {attributes: plain, drop_default: [alignment]}
      - " : ($array_size.type) -> $res.type.wrapped"
    verify:
      - {check: "not isa(elem_type, UnsizedTargetType)", error: "cannot keep ${elem_type} in memory"}

  getelementptr:
    summary: The address of an element or a member.
    class: GEPOp
    operands: {base: PointerOrVector, dynamic_indices: {type: IntOrVector, variadic: true}}
    results: {res: {type: PointerOrVector, usual: "address_type(base.type, dynamic_indices.type)"}}
    attributes:
      raw_constant_indices:
        summary: The indices, where the lowest 32-bit number marks the place of each dynamic one.
        type: DenseI32ArrayAttr
        key: rawConstantIndices
        mixes: dynamic_indices
        mark: -2147483648
      elem_type: TypeAttr
      no_wrap_flags: {type: GEPNoWrapFlags, default: none, key: noWrapFlags, encoded: varint}
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: base}}
    syntax:
      - {optional: " $no_wrap_flags"}
      - {let: indices, type: mixed, variadic: true, value: "merge(raw_constant_indices, dynamic_indices, -2**31)"}
      - " $base["
      - {each: $indices, min: 1}
      - require: max(static_part(indices, 0)) < 2**31
        error: a constant index does not fit in 32 signed bits
      - check: false
        set: {dynamic_indices: dynamic_part(indices), raw_constant_indices: "static_part(indices, -2**31)"}
      - "] {...} : ($operands.type) -> $res.type.wrapped, $elem_type"
    verify:
      - check: raw_constant_indices.count(-2**31) == len(dynamic_indices)
        error: needs one operand for each dynamic index
      - {check: no_wrap_flags != GEPNoWrapFlags.inbounds_flag, error: cannot have inbounds_flag alone; write inbounds}
      - {when: len(raw_constant_indices) > 1, hook: check_element_path}
    bytecode: [{inrange: optional}]

  load:
    summary: Read from memory.
    like: [PlainAccess, Dereferenceable]
    with: [res]
    operands: {addr: PointerType}
    results: {res: LoadableType}
    attributes: {invariant: UnitAttr}
    effects: [{read: addr}, {when: "synchronizes(volatile_, ordering)", read: anywhere, write: anywhere}]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $addr"
      - {use: atomic_access}
      - {optional: " invariant", when: invariant}
      - {optional: " invariant_group", when: invariant_group}
      - {optional: " dereferenceable$dereferenceable.short"}
      - " {...} : $addr.type -> $res.type"
    verify:
      - when: ordering
        check: ordering not in (AtomicOrdering.release, AtomicOrdering.acq_rel)
        error: cannot have the ordering ${ordering}
    bytecode: [{noundef: optional, range: optional}]

  store:
    summary: Write to memory.
    like: PlainAccess
    with: [value]
    operands: {value: LoadableType, addr: PointerType}
    effects: [{write: addr}, {when: "synchronizes(volatile_, ordering)", read: anywhere, write: anywhere}]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $value, $addr"
      - {use: atomic_access}
      - {optional: " invariant_group", when: invariant_group}
      - " {...} : $value.type, $addr.type"
    verify:
      - when: ordering
        check: ordering not in (AtomicOrdering.acquire, AtomicOrdering.acq_rel)
        error: cannot have the ordering ${ordering}

  atomicrmw:
    summary: Combine a value into memory in one step, and give what was there.
    like: Access
    class: AtomicRMWOp
    operands: {ptr: PointerType, val: AtomicRMWType}
    results: {res: AtomicRMWType}
    attributes: {bin_op: AtomicBinOp, ordering: AtomicOrdering}
    same_type: [val, res]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $bin_op $ptr, $val"
      - {use: sync_scope}
      - " $ordering {...} : $ptr.type, $val.type"
    verify:
      - check: >-
          isa(val.type, FloatOrVector) if word(bin_op).startswith("f")
          else can_be_atomic(val.type, self) if bin_op == AtomicBinOp.xchg
          else isa(val.type, i8 | i16 | i32 | i64)
        error: cannot do ${bin_op} on ${val.type}
      - {check: ordering >= AtomicOrdering.monotonic, error: needs the ordering monotonic or a stronger one}
    bytecode: [{ignore_denormal_mode: optional}]

  cmpxchg:
    summary: Replace a value in memory if it is the expected one, in one step.
    like: Access
    class: AtomicCmpXchgOp
    operands: {ptr: PointerType, cmp: AtomicCmpXchgType, val: AtomicCmpXchgType}
    results: {res: {type: StructType, equals: "StructType([val.type, i1])"}}
    attributes: {success_ordering: AtomicOrdering, failure_ordering: AtomicOrdering, weak: UnitAttr}
    same_type: [val, cmp]
    syntax:
      - {optional: " weak", when: weak}
      - {optional: " volatile", when: volatile_}
      - " $ptr, $cmp, $val"
      - {use: sync_scope}
      - " $success_ordering $failure_ordering {...} : $ptr.type, $val.type"
    verify:
      - {check: "can_be_atomic(val.type, self)", error: "cannot access ${val.type} atomically"}
      - check: min(success_ordering, failure_ordering) >= AtomicOrdering.monotonic
        error: needs both orderings to be monotonic or stronger
      - check: failure_ordering not in (AtomicOrdering.release, AtomicOrdering.acq_rel)
        error: cannot have the ordering ${failure_ordering} on failure, where nothing is written

  fence:
    summary: Order the memory accesses around it.
    attributes: {ordering: AtomicOrdering, syncscope: {type: StringAttr, optional: true}}
    syntax: [{use: sync_scope}, " $ordering {...}"]
    verify:
      - {check: ordering > AtomicOrdering.monotonic, error: needs an ordering that is stronger than monotonic}

  va_arg:
    summary: Take the next of a function's variable arguments.
    operands: {arg: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $arg {...} : ($arg.type) -> $res.type.wrapped"
