version: 1
dialect: bufferization
release: 22
summary: The passage between tensors and the buffers that hold them.
imports: [tensor]
hooks: [bufferization/bufferization_effects.py]

enums:
  LayoutMapOption: {cases: [InferLayoutMap, IdentityLayoutMap, FullyDynamicLayoutMap]}

interfaces:
  TensorLikeType: {summary: A type of another dialect that is bufferized as tensors are., of: types}
  BufferLikeType: {summary: A type of another dialect whose values are buffers., of: types}

constraints:
  Tensor: {any_of: [TensorType, TensorLikeType], summary: a tensor}
  Buffer: {any_of: [BaseMemRefType, BufferLikeType], summary: a memref}
  Access:
    is: StringAttr
    where: self in ("none", "read", "write", "read-write")
    summary: '"none", "read", "write" or "read-write"'
  Layout: {is: AnyAttr, where: 'isa(self, OpaqueAttr) or self.has_trait("memref_layout")', summary: the layout of a memref}

annotations:
  access:
    - {placed: [argument], type: Access}
    - {placed: [op], verify: [{check: "False", error: "can have '${key}' only on an argument"}]}
  buffer_layout:
    - {placed: [argument], type: Layout}
    - {placed: [op], verify: [{check: "False", error: "can have '${key}' only on an argument"}]}
  manual_deallocation:
    - placed: [op]
      verify: [{check: allocates_or_frees(op), error: "cannot have '${key}', since it neither allocates nor frees"}]
    - {placed: [argument], verify: [{check: "False", error: "cannot have '${key}' on an argument"}]}
  writable:
    - placed: [argument]
      type: BoolAttr
      verify: [{check: "op.regions[0].blocks", error: "cannot have '${key}' without a body"}]
    - {placed: [op], verify: [{check: "False", error: "can have '${key}' only on an argument"}]}
  "*": {placed: [op, argument], verify: [{check: "False", error: "cannot have the unknown attribute '${key}'"}]}

functions:
  both_shaped: {takes: {a: Type, b: Type}, value: "isa(a, ShapedType) and isa(b, ShapedType)"}
  sizes_of: {takes: {t: ShapedType}, value: t.shape if t.has_rank else ()}
  tensor_of:
    takes: {t: ShapedType}
    value: RankedTensorType(t.shape, t.element_type) if t.has_rank else UnrankedTensorType(t.element_type)
  memref_of:
    takes: {t: ShapedType}
    value: MemRefType(t.shape, t.element_type) if t.has_rank else UnrankedMemRefType(t.element_type)

families:
  Passage:
    verify:
      - when: both_shaped(operands.type[0], results.type[0])
        check: element(operands.type[0]) == element(results.type[0])
        error: needs operands and results of one element type
      - when: both_shaped(operands.type[0], results.type[0])
        check: same(sizes_of(operands.type[0]), sizes_of(results.type[0]))
        error: cannot change the shape
  Promising:
    attributes: {restrict: UnitAttr, writable: UnitAttr}

fragments:
  promises:
    syntax: [{optional: " restrict", when: restrict}, {optional: " writable", when: writable}]

ops:
  alloc_tensor:
    summary: A tensor that gets a buffer of its own, and is undefined or a copy.
    operands:
      dynamic_sizes: {type: index, variadic: true}
      copy: {type: TensorType, optional: true, equals: result.type}
      size_hint: {type: index, optional: true}
    results: {result: TensorType}
    attributes: {memory_space: {type: AnyAttr, optional: true}}
    syntax: ["($dynamic_sizes)", {optional: " copy($copy)"}, {optional: " size_hint=$size_hint"}, " {...} : $result.type"]
    verify:
      - {when: copy, check: not dynamic_sizes, error: takes no sizes when it makes a copy}
      - when: not copy
        check: len(dynamic_sizes) == sizes_of(result.type).count(None)
        error: needs one size for each dynamic dimension of ${result.type}

  clone:
    summary: A buffer with the contents of another, which may be the same one.
    operands: {input: BaseMemRefType}
    results: {output: {type: BaseMemRefType, usual: input.type}}
    effects: {read: input, write: output, allocate: output}
    syntax: " $input {...} : $input.type to $output.type"

  dealloc:
    summary: Free each buffer whose condition holds, unless a retained one shares its memory.
    operands:
      memrefs: {type: BaseMemRefType, variadic: true}
      conditions: {type: i1, variadic: true}
      retained: {type: BaseMemRefType, variadic: true}
    results: {updated_conditions: {type: i1, variadic: true, equals: "[i1 for _ in retained]"}}
    syntax:
      - {optional: " ($memrefs : $memrefs.type) if ($conditions)"}
      - {optional: " retain ($retained : $retained.type)"}
      - " {...}"
    verify:
      - {check: len(conditions) == len(memrefs), error: needs one condition for each memref}

  dealloc_tensor:
    summary: Free the storage of a tensor.
    operands: {tensor: TensorType}
    syntax: " $tensor {...} : $tensor.type"

  materialize_in_destination:
    summary: Demand that a tensor ends up in the buffer of another, or in a memref.
    like: Promising
    operands: {source: TensorType, dest: TensorType | BaseMemRefType}
    results: {result: {type: TensorType, optional: true, usual: "dest.type if isa(dest.type, TensorType) else None"}}
    traits: [same_operands_shape, same_operands_element_type]
    implements: {tensor.DestinationStyle: {destinations: "[dest]"}}
    effects: {write: "dest if isa(dest.type, BaseMemRefType) else None"}
    syntax: [" $source in", {use: promises}, " $dest {...} : ($operands.type) -> $results.type.wrapped"]
    verify:
      - check: result.type == (dest.type if isa(dest.type, TensorType) else None)
        error: needs a result of its destination's type if that is a tensor, and otherwise none
      - {when: restrict, check: "isa(dest.type, BaseMemRefType)", error: can be 'restrict' only for a memref}
      - check: writable == isa(dest.type, BaseMemRefType)
        error: must be 'writable' if its destination is a memref, and only then
      - {check: source.type.has_rank == dest.type.has_rank, error: "needs both operands to be ranked, or neither"}

  to_buffer:
    summary: The buffer that holds a tensor.
    like: Passage
    operands: {tensor: Tensor}
    results: {buffer: {type: Buffer, usual: memref_of(tensor.type)}}
    attributes: {read_only: UnitAttr}
    traits: [pure, speculatable]
    syntax: [" $tensor", {optional: " read_only", when: read_only}, " {...} : $tensor.type to $buffer.type"]

  to_tensor:
    summary: The contents of a buffer as a tensor.
    like: [Passage, Promising]
    operands: {buffer: Buffer}
    results: {result: {type: Tensor, usual: tensor_of(buffer.type)}}
    effects: {read: buffer}
    syntax: [" $buffer", {use: promises}, " {...} : $buffer.type to $result.type"]
