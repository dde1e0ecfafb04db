version: 1
dialect: ptr
release: 22
summary: Pointers that know only their memory space, and the ops that compute with them and access memory.
imports: [llvm]

enums:
  AtomicOrdering: {cases: [not_atomic, unordered, monotonic, acquire, release, acq_rel, seq_cst], stored_as: i32}
  PtrAddFlags: {cases: [none, nusw, nuw, inbounds], stored_as: i32}
  PtrDiffFlags: {flags: true, cases: {none: 0, nuw: 1, nsw: 2}, stored_as: i8}

interfaces:
  MemorySpace:
    summary: An attribute that can be the memory space of a pointer. Those of llvm and nvvm can without it.
    of: attributes
  PtrLikeType:
    summary: A type that is a pointer and perhaps some metadata. Memrefs count as such without it.
    of: types
    members:
      memory_space: Attribute | None
      has_metadata: {type: bool, value: "False"}

constraints:
  NVVMSpace: {is: AnyAttr, where: 'word(self).startswith("#nvvm.memory_space<")', summary: a memory space of nvvm}
  LLVMSpace: llvm.AddressSpaceAttr | NVVMSpace
  AnySpace: {any_of: [MemorySpace, LLVMSpace], summary: a memory space for pointers}
  PtrLike: {any_of: [BaseMemRefType, PtrLikeType], summary: a memref or a pointer-like type}
  Wrapper: {is: PtrLike, not: PtrType, summary: a memref or a pointer-like type other than !ptr.ptr}
  Container: VectorType | RankedTensorType
  Row: {is: Container, where: self.rank == 1, summary: a vector or tensor of one dimension}
  RowOfPointers: {is: Row, of: PtrType, summary: a vector or tensor of pointers in one dimension}
  Pointers: {any_of: [PtrType, {is: Container, of: PtrType}], summary: "a pointer, or a vector or tensor of pointers"}
  Integers:
    any_of: [SignlessIntOrIndex, {is: Container, of: SignlessIntOrIndex}]
    summary: a signless integer or an index, or a vector or tensor of them
  Alignment: {is: I64Attr, where: self > 0 and is_power_of_two(self), summary: a power of two}

functions:
  is_llvm_memory: {takes: {pointers: Value}, value: "isa(element(pointers.type).memory_space, LLVMSpace)"}
  same_container:
    summary: Whether two vectors or tensors are of one kind and have the same sizes.
    takes: {a: Type, b: Type}
    value: isa(a, VectorType) == isa(b, VectorType) and same(a.shape, b.shape)

types:
  ptr:
    summary: A pointer into a memory space.
    parameters: {memorySpace: AnySpace}
    traits: [memref_element, vector_element]
    implements: PtrLikeType

  ptr_metadata:
    summary: What a pointer-like type holds beside its pointer, such as the sizes of a memref.
    parameters: {type: PtrLike}
    verify:
      - {check: "isa(type, BaseMemRefType) or type.has_metadata", error: "${type} has no metadata"}

attributes:
  address:
    summary: A pointer to a fixed address.
    typed: true
    parameters: {value: int}
    verify:
      - {check: "isa(type, PtrType)", error: "an address needs the type !ptr.ptr"}

  "null":
    summary: The pointer to nothing.
    typed: true
    verify:
      - {check: "isa(type, PtrType)", error: "a null pointer needs the type !ptr.ptr"}

  generic_space: {summary: The memory space that allows every access., implements: MemorySpace}

  spec:
    summary: In a data layout, the size, the alignments and the index width of a pointer, in bits.
    parameters: {size: uint32, abi: uint32, preferred: uint32, index: {type: uint32, default: 4294967295}}
    syntax: ["<", {struct: all}, ">"]
    verify:
      - check: size % 8 == abi % 8 == preferred % 8 == 0 and (index % 8 == 0 or index == 2**32 - 1)
        error: the layout of a pointer needs whole bytes
      - {check: abi <= preferred, error: a pointer cannot prefer a smaller alignment than it requires}

fragments:
  aligned: {syntax: {optional: " alignment = $alignment"}}
  atomic:
    syntax: {optional: [" atomic", {optional: " syncscope($syncscope)"}, " $ordering"], when: ordering}

families:
  Cast:
    like: Pure
    verify:
      - {check: ptr.type.memory_space == result.type.memory_space, error: cannot change the memory space}
  Access:
    takes: [place, accessed]
    attributes: {alignment: {type: Alignment, optional: true, native: true}}
    verify:
      - when: is_llvm_memory(place)
        check: isa(accessed.type, llvm.LoadableType)
        error: can access only LLVM types with a size in this memory space
  ScatteredAccess:
    takes: [lanes]
    like: Access
    with: [ptrs, lanes]
    verify:
      - check: same_container(ptrs.type, lanes.type)
        error: needs its pointers and its values in containers of one kind and size
  PlainAccess:
    like: Access
    with: [ptr, value]
    attributes:
      volatile_: {type: UnitAttr, native: true}
      nontemporal: {type: UnitAttr, native: true}
    derived: {synchronizes: volatile_ or ordering > AtomicOrdering.unordered}
    verify:
      - when: ordering and is_llvm_memory(ptr)
        check: can_be_atomic(value.type, self)
        error: cannot access ${value.type} atomically in this memory space
      - {when: ordering, check: alignment is not None, error: needs an alignment to be atomic}
      - {when: syncscope is not None, check: ordering, error: can have a syncscope only if it is atomic}

ops:
  constant:
    summary: A pointer that is known before the program runs.
    like: Pure
    attributes: {value: TypedAttr}
    results: {result: PtrType}
    same_type: [value, result]
    traits: [constant]
    implements: ConstantLike
    syntax: " {...} $value"
    waive: {brace: a typed attribute is no dictionary}

  type_offset:
    summary: The distance in bytes between neighbours in an array of a type.
    like: Pure
    attributes: {element_type: {type: TypeAttr, key: elementType}}
    results: {result: {type: SignlessIntOrIndex, usual: index}}
    syntax: " $element_type {...} : $result.type"

  ptr_add:
    summary: Move pointers by numbers of bytes.
    like: Pure
    operands: {base: Pointers, offset: Integers}
    results:
      result:
        type: Pointers
        equals: base.type if isa(base.type, Container) else with_element(offset.type, base.type)
    attributes: {flags: {type: PtrAddFlags, default: none, native: true, encoded: varint}}
    implements: {ViewLike: {view_source: base}}
    syntax: [{optional: " $flags"}, " $base, $offset {...} : $base.type, $offset.type"]
    verify:
      - when: isa(base.type, Container) and isa(offset.type, Container)
        check: same_container(base.type, offset.type)
        error: needs its pointers and its offsets in containers of one kind and shape

  ptr_diff:
    summary: The distance in bytes between pointers.
    like: Pure
    operands: {lhs: Pointers, rhs: Pointers}
    results: {result: {type: Integers, usual: "with_element(lhs.type, index)"}}
    attributes: {flags: {type: PtrDiffFlags, default: none, native: true, encoded: varint}}
    same_type: [lhs, rhs]
    traits: [same_operands_and_result_shape]
    syntax: [{optional: " $flags.word"}, " $lhs, $rhs {...} : $lhs.type -> $result.type"]
    verify:
      - check: isa(lhs.type, VectorType) == isa(result.type, VectorType)
        error: needs its operands and its result in containers of one kind

  to_ptr:
    summary: The pointer in a pointer-like value.
    like: Cast
    operands: {ptr: Wrapper}
    results: {result: {type: PtrType, usual: PtrType(ptr.type.memory_space)}}
    syntax: " $ptr {...} : $ptr.type -> $result.type.short"

  get_metadata:
    summary: What a pointer-like value holds beside its pointer.
    like: Pure
    operands: {ptr: PtrLike}
    results: {result: {type: PtrMetadataType, equals: PtrMetadataType(ptr.type)}}
    syntax: " $ptr {...} : $ptr.type"

  from_ptr:
    summary: Make a pointer-like value from a pointer and its metadata.
    like: Cast
    operands:
      ptr: PtrType
      metadata:
        type: PtrMetadataType
        optional: true
        equals: None if metadata is None else PtrMetadataType(result.type)
    results: {result: {type: Wrapper, usual: metadata.type.type}}
    syntax: [" $ptr", {optional: " metadata $metadata"}, " {...} : $ptr.type.short -> $result.type"]

  load:
    summary: Read from memory.
    like: PlainAccess
    operands: {ptr: PtrType}
    results: [value]
    attributes:
      invariant: {type: UnitAttr, native: true}
      invariant_group: {type: UnitAttr, key: invariantGroup, native: true}
      ordering: {type: AtomicOrdering, default: not_atomic, native: true, encoded: varint}
      syncscope: {type: StringAttr, optional: true}
    effects: [{read: ptr}, {when: self.synchronizes, read: anywhere, write: anywhere}]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $ptr"
      - {use: atomic}
      - any_order:
          - {syntax: " nontemporal", when: nontemporal}
          - {syntax: " invariant", when: invariant}
          - {syntax: " invariant_group", when: invariant_group}
          - " alignment = $alignment"
      - " {...} : $ptr.type -> $value.type"
    verify:
      - check: ordering not in (AtomicOrdering.release, AtomicOrdering.acq_rel)
        error: cannot have the ordering ${ordering}

  store:
    summary: Write to memory.
    like: PlainAccess
    operands: {value: AnyType, ptr: PtrType}
    attributes:
      invariant_group: {type: UnitAttr, key: invariantGroup, native: true}
      ordering: {type: AtomicOrdering, default: not_atomic, native: true, encoded: varint}
      syncscope: {type: StringAttr, optional: true}
    effects: [{write: ptr}, {when: self.synchronizes, read: anywhere, write: anywhere}]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $value, $ptr"
      - {use: atomic}
      - any_order:
          - {syntax: " nontemporal", when: nontemporal}
          - {syntax: " invariant_group", when: invariant_group}
          - " alignment = $alignment"
      - " {...} : $value.type, $ptr.type"
    verify:
      - check: ordering not in (AtomicOrdering.acquire, AtomicOrdering.acq_rel)
        error: cannot have the ordering ${ordering}

  masked_load:
    summary: Read neighbouring elements where a mask is set, and take the others from `passthrough`.
    like: Access
    with: [ptr, result]
    operands: {ptr: PtrType, mask: {equals: "with_element(result.type, i1)"}, passthrough: Row}
    results: {result: Row}
    same_type: [result, passthrough]
    effects: {read: ptr}
    syntax: [" $ptr, $mask, $passthrough", {use: aligned}, " {...} : $ptr.type -> $result.type"]

  masked_store:
    summary: Write neighbouring elements where a mask is set.
    like: Access
    with: [ptr, value]
    operands: {value: Row, ptr: PtrType, mask: {equals: "with_element(value.type, i1)"}}
    effects: {write: ptr}
    syntax: [" $value, $ptr, $mask", {use: aligned}, " {...} : $value.type, $ptr.type"]

  gather:
    summary: Read one element through each pointer whose mask is set, and take the others from `passthrough`.
    like: ScatteredAccess
    with: [result]
    operands: {ptrs: RowOfPointers, mask: {equals: "with_element(result.type, i1)"}, passthrough: Row}
    results: {result: Row}
    same_type: [result, passthrough]
    effects: {read: ptrs}
    syntax: [" $ptrs, $mask, $passthrough", {use: aligned}, " {...} : $ptrs.type -> $result.type"]

  scatter:
    summary: Write one element through each pointer whose mask is set.
    like: ScatteredAccess
    with: [value]
    operands: {value: Row, ptrs: RowOfPointers, mask: {equals: "with_element(value.type, i1)"}}
    effects: {write: ptrs}
    syntax: [" $value, $ptrs, $mask", {use: aligned}, " {...} : $value.type, $ptrs.type"]
