# Allocation, address arithmetic, and plain and atomic accesses.
constraints:
  LoadableType:
    any_of: [{is: PrimitiveType, not: OpaqueStruct}, ForeignPointee]
    summary: a type that has a size
  LoadablePointer:
    is: PointerType
    where: self.element_type is None or isa(self.element_type, LoadableType)
    summary: a pointer to a type that has a size
  AtomicInteger:
    is: IntegerType
    where: self.width in (8, 16, 32, 64)
    summary: an integer of 8, 16, 32 or 64 bits
  AtomicNumber: AtomicInteger | CompatibleFloatingPointType
  Exchangeable: AtomicInteger | PointerType
  ExchangeResult:
    is: StructType
    where: len(self.body) == 2 and isa(self.body[0], IntegerType | PointerType) and self.body[1] == i1
    summary: a struct of an integer or a pointer, and an i1

functions:
  all_name:
    summary: Whether each reference is @metadata::@name, with two different names, for an op of this kind.
    takes: {references: "list[Attribute]", kind: str, op: Operation}
    value: >-
      all(each.value != each.leaf and metadata_entry(each, op).name == kind for each in references)

families:
  Access:
    attributes:
      access_groups: {type: SymbolRefArrayAttr, optional: true}
      alias_scopes: {type: SymbolRefArrayAttr, optional: true}
      noalias_scopes: {type: SymbolRefArrayAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      nontemporal: UnitAttr
    verify:
      - when: access_groups
        check: all_name(access_groups, "llvm.access_group", self)
        error: needs each of its 'access_groups' to name an llvm.access_group, as in @metadata::@group
      - when: alias_scopes
        check: all_name(alias_scopes, "llvm.alias_scope", self)
        error: needs each of its 'alias_scopes' to name an llvm.alias_scope, as in @metadata::@scope
      - when: noalias_scopes
        check: all_name(noalias_scopes, "llvm.alias_scope", self)
        error: needs each of its 'noalias_scopes' to name an llvm.alias_scope, as in @metadata::@scope

  MakesPointer:
    verify:
      - check: isa(scalar_of(res.type), OpaquePointer) == (elem_type is not None)
        error: needs an 'elem_type' if its result is an opaque pointer, and only then

ops:
  alloca:
    summary: Reserve memory on the stack.
    like: MakesPointer
    operands: {array_size: IntegerType}
    results: {res: {type: PointerType, usual: None if elem_type is None else PointerType()}}
    attributes: {alignment: {type: I64Attr, optional: true, default: 0}, elem_type: {type: TypeAttr, optional: true}}
    syntax:
      - {let: allocated, type: AnyType, value: pointee_or_self(res.type) if elem_type is None else elem_type}
      - " $array_size x $allocated"
      - {attributes: plain, drop_default: [alignment]}
      - " : ($array_size.type) -> $res.type.wrapped"
      - {set: {elem_type: "allocated if isa(res.type, OpaquePointer) else None"}}

  getelementptr:
    summary: The address of a part of what a pointer points to.
    like: MakesPointer
    class: GEPOp
    operands: {base: PointerOrVector, indices: {type: IntOrVector, variadic: true}}
    results: {res: PointerOrVector}
    attributes:
      struct_indices: {type: DenseI32Elements, key: structIndices}
      elem_type: {type: TypeAttr, optional: true}
    traits: [pure]
    derived:
      source_element_type: scalar_of(base.type).element_type if elem_type is None else elem_type
    implements: {ViewLike: {view_source: base}}
    syntax:
      # The lowest 32-bit number marks the place of each operand.
      - {let: path, type: mixed, variadic: true, value: "merge(struct_indices.values, indices, -2**31)"}
      - " $base["
      - {each: $path, min: 1}
      - require: all(n < 2**31 for n in static_part(path, 0))
        error: a constant index does not fit in 32 signed bits
      - "]"
      - check: false
        set:
          indices: dynamic_part(path)
          struct_indices: DenseElementsAttr(static_part(path, -2**31), RankedTensorType([len(path)], i32))
      - " {...} : ($operands.type) -> $res.type.wrapped"
      - {optional: ", $elem_type"}
    waive: {round_trip: "the custom form always keeps its constant indices in a tensor"}
    verify:
      - {check: size(struct_indices.type) <= 2**20, error: "can have at most ${2**20} indices"}
      - {hook: check_struct_indices}

  load:
    summary: Read from memory.
    like: Access
    operands: {addr: LoadablePointer}
    results: {res: {type: LoadableType, usual: addr.type.element_type}}
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $addr {...} : $addr.type"
      - {require: "isa(addr.type, PointerType)", error: expected a pointer type}
      - if: addr.type.element_type is None
        then: " -> $res.type"
        else: {set: {res.type: addr.type.element_type}}

  store:
    summary: Write to memory.
    like: Access
    operands: {value: LoadableType, addr: LoadablePointer}
    syntax:
      - {let: first, type: AnyType, value: "value.type if isa(addr.type, OpaquePointer) else addr.type"}
      - {let: second, type: AnyType, optional: true, value: "addr.type if isa(addr.type, OpaquePointer) else None"}
      - {optional: " volatile", when: volatile_}
      - " $value, $addr {...} : $first"
      - {optional: ", $second"}
      - require: second is not None or (isa(first, PointerType) and first.element_type is not None)
        error: expected a pointer with an element type, or the type of the value and then that of the pointer
      - set:
          value.type: first.element_type if second is None else first
          addr.type: first if second is None else second

  atomicrmw:
    summary: Update memory atomically, and give the old value.
    class: AtomicRMWOp
    operands: {ptr: {type: PointerType, implied: PointerType(val.type)}, val: AtomicNumber}
    results: {res: AtomicNumber}
    attributes: {bin_op: AtomicBinOp, ordering: AtomicOrdering}
    same_type: [val, res]
    syntax: " $bin_op.word $ptr, $val $ordering.word  {...} : $res.type"
    verify:
      - {check: ptr.type.element_type == val.type, error: "needs a pointer to ${val.type}"}
      - when: bin_op in (AtomicBinOp.fadd, AtomicBinOp.fsub)
        check: isa(val.type, CompatibleFloatingPointType)
        error: needs a float for '${bin_op}'
      - when: bin_op == AtomicBinOp.xchg
        check: isa(val.type, IntegerType | bf16 | f16 | f32 | f64)
        error: cannot exchange a value of the type ${val.type}
      - when: bin_op not in (AtomicBinOp.fadd, AtomicBinOp.fsub, AtomicBinOp.xchg)
        check: isa(val.type, IntegerType)
        error: needs an integer for '${bin_op}'
      - {check: ordering >= AtomicOrdering.monotonic, error: needs an ordering of at least 'monotonic'}

  cmpxchg:
    summary: Replace a value in memory atomically if it is the expected one.
    class: AtomicCmpXchgOp
    operands: {ptr: {type: PointerType, implied: PointerType(val.type)}, cmp: Exchangeable, val: Exchangeable}
    results: {res: {type: ExchangeResult, implied: "StructType([val.type, i1])"}}
    attributes: {success_ordering: AtomicOrdering, failure_ordering: AtomicOrdering}
    same_type: [cmp, val]
    syntax: " $ptr, $cmp, $val $success_ordering.word $failure_ordering.word {...} : $val.type"
    verify:
      - {check: ptr.type.element_type == val.type, error: "needs a pointer to ${val.type}"}
      - check: min(success_ordering, failure_ordering) >= AtomicOrdering.monotonic
        error: needs orderings of at least 'monotonic'
      - check: failure_ordering not in (AtomicOrdering.release, AtomicOrdering.acq_rel)
        error: cannot have the ordering '${failure_ordering}' on failure, where it writes nothing

  fence:
    summary: Order the memory accesses before it and those after it.
    attributes: {ordering: AtomicOrdering, syncscope: StringAttr}
    syntax:
      - {optional: " syncscope($syncscope)", when: syncscope != "", else: {set: {syncscope: '""'}}}
      - " $ordering.word {...}"
    verify:
      - {check: ordering >= AtomicOrdering.acquire, error: "needs the ordering acquire, release, acq_rel or seq_cst"}
