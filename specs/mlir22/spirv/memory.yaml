# Variables, loads and stores, access chains, atomics and barriers.
functions:
  stored_pointer:
    summary: A type itself, or the element of an array.
    takes: {t: Type}
    value: t.element_type if isa(t, ArrayType) else t
  is_buffer_pointer:
    takes: {t: Type}
    value: isa(t, PointerType) and t.storage_class == StorageClass.PhysicalStorageBuffer

families:
  MemoryAccessing:
    attributes:
      memory_access: {type: MemoryAccessAttr, optional: true}
      alignment: {type: Alignment, optional: true}
    verify:
      - check: is_aligned(memory_access) == (alignment is not None)
        error: needs an alignment if its access is Aligned, and none otherwise
  PointerChain:
    operands: {base_ptr: PointerType, element: Integer, indices: {type: Integer, variadic: true}}
    results: {result: {type: PointerType, usual: "chain_type(base_ptr.type, indices)"}}
    traits: [pure, speculatable]
    syntax:
      - " $base_ptr[$element"
      - {optional: " $indices"}
      - "] {...} : $base_ptr.type, $element.type"
      - {optional: ", $indices.type"}
      - " -> $result.type"
    verify: [{hook: check_access_chain}]
  Atomic:
    takes: [T]
    operands: {pointer: PointerType}
    results: {result: {type: T, equals: pointer.type.pointee_type}}
    attributes: {memory_scope: ScopeAttr, semantics: MemorySemanticsAttr}
    syntax: " $memory_scope.short $semantics.short $operands {...} : $pointer.type"
  AtomicUpdate:
    takes: [T]
    like: Atomic
    with: [T]
    verify:
      - {check: has_one_ordering(semantics), error: cannot have several orderings in its semantics}
  AtomicUpdateWithValue:
    takes: [T]
    like: AtomicUpdate
    with: [T]
    operands: {value: {type: T, equals: pointer.type.pointee_type}}
  AtomicCompareExchange:
    operands:
      pointer: PointerType
      value: {type: Integer, equals: pointer.type.pointee_type}
      comparator: {type: Integer, equals: pointer.type.pointee_type}
    results: {result: {type: Integer, equals: pointer.type.pointee_type}}
    attributes: {memory_scope: ScopeAttr, equal_semantics: MemorySemanticsAttr, unequal_semantics: MemorySemanticsAttr}
    syntax: " $memory_scope.short $equal_semantics.short $unequal_semantics.short $operands {...} : $pointer.type"
  Barrier:
    verify:
      - {check: has_one_ordering(memory_semantics), error: cannot have several orderings in its semantics}
  SplitBarrier:
    attributes: {execution_scope: ScopeAttr, memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    syntax: " $execution_scope.short $memory_scope.short $memory_semantics.short {...}"

ops:
  Variable:
    summary: Allocate a variable of a function.
    operands: {initializer: {optional: true, implied: pointer.type.pointee_type}}
    results: {pointer: PointerType}
    attributes: {storage_class: {type: StorageClassAttr, usual: StorageClass.Function}}
    syntax:
      - {optional: " init($initializer)"}
      - " {...} : $pointer.type"
      - {require: "isa(pointer.type, PointerType)", error: a variable has a pointer type}
      - {set: {storage_class: pointer.type.storage_class}}
    verify:
      - check: storage_class == pointer.type.storage_class == StorageClass.Function
        error: needs the storage class Function; any other is for spirv.GlobalVariable
      - when: initializer is not None
        check: >-
          isa(initializer.defining_op, "spirv.Constant") or isa(initializer.defining_op, "spirv.mlir.referenceof")
          or isa(initializer.defining_op, "spirv.mlir.addressof")
        error: needs its initializer to be a constant or the address of a global variable
      - check: not any(key in self.attributes for key in ("descriptor_set", "binding", "built_in"))
        error: cannot have a descriptor_set, a binding or a built_in, as a global variable can
      - when: is_buffer_pointer(stored_pointer(pointer.type.pointee_type))
        check: ("aliased_pointer" in self.attributes) != ("restrict_pointer" in self.attributes)
        error: holds a pointer to a physical buffer, so it needs one of aliased_pointer and restrict_pointer
    derived: {is_inlinable: "False"}

  CopyMemory:
    summary: Copy what one pointer points to, to where another does.
    like: MemoryAccessing
    operands: {target: PointerType, source: PointerType}
    attributes:
      source_memory_access: {type: MemoryAccessAttr, optional: true}
      source_alignment: {type: Alignment, optional: true}
    syntax:
      - {let: target_storage, type: StorageClass, value: target.type.storage_class}
      - {let: source_storage, type: StorageClass, value: source.type.storage_class}
      - {let: pointee, type: AnyType, value: target.type.pointee_type}
      - "  $target_storage.quoted $target,  $source_storage.quoted $source"
      - {use: memory_operands, with: [memory_access, alignment]}
      - optional: [", ", {use: memory_operands, with: [source_memory_access, source_alignment]}]
        when: "True"
        starts: ","
      - " : $pointee {...}"
      - check: false
        set: {target.type: "PointerType(pointee, target_storage)", source.type: "PointerType(pointee, source_storage)"}
    verify:
      - {check: target.type.pointee_type == source.type.pointee_type, error: needs pointers to one type}
      - check: is_aligned(source_memory_access) == (source_alignment is not None)
        error: needs a source alignment if its access to the source is Aligned, and none otherwise

  AccessChain:
    summary: A pointer to a component of what another pointer points to.
    operands: {base_ptr: PointerType, indices: {type: Integer, variadic: true}}
    results: {component_ptr: {type: PointerType, usual: "chain_type(base_ptr.type, indices)"}}
    traits: [pure, speculatable]
    syntax:
      - " $base_ptr[$indices] {...} : $base_ptr.type, $indices.type -> $component_ptr.type"
      - {require: indices, error: an access chain is written with at least one index}
    verify: [{hook: check_access_chain}]

  PtrAccessChain: {like: PointerChain, summary: "Step a pointer by whole elements, then point to a component."}
  InBoundsPtrAccessChain: {like: PointerChain, summary: A spirv.PtrAccessChain that stays inside its object.}

  INTEL.SubgroupBlockRead:
    summary: Read a block of memory, a part of it for each invocation of the subgroup.
    like: BlockAccess
    operands: {ptr: PointerType}
    results: {value: ValueType}
    syntax: " $ptr {...} : $ptr.type -> $value.type"

  INTEL.SubgroupBlockWrite:
    summary: Write a block of memory, a part of it from each invocation of the subgroup.
    like: BlockAccess
    operands: {ptr: PointerType, value: ValueType}
    # mlir-opt omits the storage class, and then cannot read its own output.
    syntax:
      - {let: storage, type: StorageClass, value: ptr.type.storage_class}
      - " $storage.quoted $ptr, $value : $value.type"
      - {set: {ptr.type: "PointerType(lane_type(value.type), storage)"}, check: false}

  AtomicAnd: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically apply a bitwise and.}
  AtomicOr: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically apply a bitwise or.}
  AtomicXor: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically apply a bitwise exclusive or.}
  AtomicIAdd: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically add an integer.}
  AtomicISub: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically subtract an integer.}
  AtomicSMax: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically keep the signed maximum.}
  AtomicSMin: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically keep the signed minimum.}
  AtomicUMax: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically keep the unsigned maximum.}
  AtomicUMin: {like: AtomicUpdateWithValue, with: [Integer], summary: Atomically keep the unsigned minimum.}
  EXT.AtomicFAdd: {like: AtomicUpdateWithValue, with: [Float], summary: Atomically add a float.}
  AtomicIIncrement: {like: AtomicUpdate, with: [Integer], summary: Atomically add one.}
  AtomicIDecrement: {like: AtomicUpdate, with: [Integer], summary: Atomically subtract one.}
  AtomicCompareExchange: {like: AtomicCompareExchange, summary: Atomically replace a value if it equals another.}
  AtomicCompareExchangeWeak: {like: AtomicCompareExchange, summary: The deprecated twin of AtomicCompareExchange.}

  AtomicExchange:
    summary: Atomically replace a value.
    like: Atomic
    with: [Integer | AnyFloat]
    operands: {value: {type: Integer | AnyFloat, equals: pointer.type.pointee_type}}

  ControlBarrier:
    summary: Wait for the other invocations of a scope, and order accesses to memory.
    like: Barrier
    attributes: {execution_scope: ScopeAttr, memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    syntax: " $execution_scope.short, $memory_scope.short, $memory_semantics.short {...}"

  MemoryBarrier:
    summary: Order accesses to memory.
    like: Barrier
    attributes: {memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    syntax: " $memory_scope.short, $memory_semantics.short {...}"

  INTEL.ControlBarrierArrive: {like: SplitBarrier, summary: Reach a barrier without waiting at it.}
  INTEL.ControlBarrierWait: {like: SplitBarrier, summary: Wait until the other invocations have reached a barrier.}
