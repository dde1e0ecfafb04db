families:
  Access:
    attributes:
      memory_access: {type: MemoryAccess, optional: true}
      alignment: {type: I32Attr, optional: true}
  MemoryAccessing:
    like: Access
    verify:
      - check: is_aligned(memory_access) == (alignment is not None)
        error: needs an alignment if its memory access is Aligned, and only then

  PtrChain:
    operands: {base_ptr: PointerType, element: Integer, indices: {type: Integer, variadic: true}}
    results: {result: {type: PointerType, equals: "chain_type(base_ptr.type, indices)"}}
    traits: [pure]
    syntax:
      - " $base_ptr[$element"
      - {optional: [", ", {each: $indices, min: 1}]}
      - "] : $base_ptr.type, $element.type"
      - {if: indices, then: ", $indices.type"}

  Atomic:
    takes: [T]
    operands: {pointer: PointerType}
    results: {result: {type: T, implied: pointer.type.pointee_type}}
    attributes: {memory_scope: Scope, semantics: MemorySemantics}
    syntax: " $memory_scope.quoted $semantics.quoted $operands : $pointer.type"
    verify:
      - {check: has_one_ordering(semantics), error: can have only one memory ordering}
  AtomicStep:
    like: Atomic
    with: [Integer]
    verify:
      - {check: "isa(pointer.type.pointee_type, IntegerType)", error: needs a pointer to an integer}
  AtomicUpdate:
    takes: [T]
    like: Atomic
    with: [T]
    operands: {value: {type: T, equals: pointer.type.pointee_type}}
  AtomicInteger: {like: AtomicUpdate, with: [Integer]}
  AtomicCompareExchange:
    operands:
      pointer: PointerType
      value: {type: Integer, equals: pointer.type.pointee_type}
      comparator: {type: Integer, equals: pointer.type.pointee_type}
    results: {result: {type: Integer, equals: pointer.type.pointee_type}}
    attributes: {memory_scope: Scope, equal_semantics: MemorySemantics, unequal_semantics: MemorySemantics}
    syntax: " $memory_scope.quoted $equal_semantics.quoted $unequal_semantics.quoted $operands : $pointer.type"

ops:
  Variable:
    summary: Allocate a variable of a function.
    operands: {initializer: {optional: true, implied: pointer.type.pointee_type}}
    results: {pointer: PointerType}
    attributes: {storage_class: {type: StorageClass, usual: StorageClass.Function}}
    syntax:
      - {optional: " init($initializer)"}
      - " {...} : $pointer.type"
      - {require: "isa(pointer.type, PointerType)", error: the type of a variable is a pointer}
      - {set: {storage_class: pointer.type.storage_class}}
    verify:
      - check: storage_class == StorageClass.Function == pointer.type.storage_class
        error: must be in the storage class Function; spv.GlobalVariable is for the others
      - when: initializer is not None
        check: >-
          isa(initializer.defining_op, "spv.Constant") or isa(initializer.defining_op, "spv.mlir.referenceof")
          or isa(initializer.defining_op, "spv.mlir.addressof")
        error: needs its initializer to be a constant or the address of a global variable
      - check: not any(key in self.attributes for key in ("descriptor_set", "binding", "built_in"))
        error: cannot be bound or built in, as only a spv.GlobalVariable can
    derived: {is_inlinable: "False"}

  CopyMemory:
    summary: Copy what one pointer points to through another.
    like: MemoryAccessing
    operands: {target: PointerType, source: PointerType}
    attributes:
      source_memory_access: {type: MemoryAccess, optional: true}
      source_alignment: {type: I32Attr, optional: true}
    syntax:
      - {let: target_storage, type: StorageClass, value: target.type.storage_class}
      - {let: source_storage, type: StorageClass, value: source.type.storage_class}
      - {let: pointee, type: AnyType, value: target.type.pointee_type}
      # A lone memory access holds for the source too, and is printed for both.
      - let: access
        type: MemoryAccess
        optional: true
        value: memory_access if source_memory_access is None else source_memory_access
      - let: bytes
        type: I32Attr
        optional: true
        value: alignment if source_memory_access is None else source_alignment
      - "  $target_storage.quoted $target,  $source_storage.quoted $source"
      - {use: memory_operands, with: [memory_access, alignment]}
      - {optional: [", ", {use: memory_operands, with: [access, bytes]}], when: "True"}
      - " : $pointee {...}"
      - check: false
        set:
          target.type: PointerType(pointee, target_storage)
          source.type: PointerType(pointee, source_storage)
          source_memory_access: access
          source_alignment: bytes
    waive: {round_trip: "a lone memory access is printed for the source too"}
    verify:
      - {check: target.type.pointee_type == source.type.pointee_type, error: needs pointers to one type}
      - check: is_aligned(source_memory_access) == (source_alignment is not None)
        error: needs a source alignment if the memory access of its source is Aligned, and only then

  AccessChain:
    summary: The address of a part of a composite.
    operands: {base_ptr: PointerType, indices: {type: Integer, variadic: true}}
    results: {component_ptr: {type: PointerType, equals: "chain_type(base_ptr.type, indices)"}}
    traits: [pure]
    syntax:
      - " $base_ptr[$indices]"
      - {require: indices, error: an access chain needs at least one index}
      - " : $base_ptr.type, $indices.type"
  PtrAccessChain: {like: PtrChain, summary: "Step a pointer by whole elements, then index into what it points to."}
  InBoundsPtrAccessChain: {like: PtrChain, summary: A spv.PtrAccessChain that stays inside its object.}

  AtomicAnd: {like: AtomicInteger, summary: Atomically take the bitwise and with a value.}
  AtomicOr: {like: AtomicInteger, summary: Atomically take the bitwise or with a value.}
  AtomicXor: {like: AtomicInteger, summary: Atomically take the exclusive or with a value.}
  AtomicIAdd: {like: AtomicInteger, summary: Atomically add an integer.}
  AtomicISub: {like: AtomicInteger, summary: Atomically subtract an integer.}
  AtomicSMax: {like: AtomicInteger, summary: Atomically keep the greater signed integer.}
  AtomicSMin: {like: AtomicInteger, summary: Atomically keep the lesser signed integer.}
  AtomicUMax: {like: AtomicInteger, summary: Atomically keep the greater unsigned integer.}
  AtomicUMin: {like: AtomicInteger, summary: Atomically keep the lesser unsigned integer.}
  AtomicFAddEXT: {like: AtomicUpdate, with: [Float], summary: Atomically add a float.}
  AtomicIIncrement: {like: AtomicStep, summary: Atomically add one.}
  AtomicIDecrement: {like: AtomicStep, summary: Atomically subtract one.}
  AtomicCompareExchange: {like: AtomicCompareExchange, summary: Atomically store if the old value is as expected.}
  AtomicCompareExchangeWeak: {like: AtomicCompareExchange, summary: The older name of spv.AtomicCompareExchange.}

  AtomicExchange:
    summary: Atomically store a value and give the old one.
    operands: {pointer: PointerType, value: {type: Numerical, equals: pointer.type.pointee_type}}
    results: {result: {type: Numerical, equals: pointer.type.pointee_type}}
    attributes: {memory_scope: Scope, semantics: MemorySemantics}
    syntax: " $memory_scope.quoted $semantics.quoted $operands : $pointer.type"

  ControlBarrier:
    summary: Wait for the other invocations of a scope.
    attributes: {execution_scope: Scope, memory_scope: Scope, memory_semantics: MemorySemantics}
    syntax: " $execution_scope, $memory_scope, $memory_semantics {...}"
    verify:
      - {check: has_one_ordering(memory_semantics), error: can have only one memory ordering}

  MemoryBarrier:
    summary: Order the memory accesses before and after it.
    attributes: {memory_scope: Scope, memory_semantics: MemorySemantics}
    syntax: " $memory_scope, $memory_semantics {...}"
    verify:
      - {check: has_one_ordering(memory_semantics), error: can have only one memory ordering}
