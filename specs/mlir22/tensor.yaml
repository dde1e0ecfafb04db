version: 1
dialect: tensor
release: 22
summary: Making, reading and reshaping tensors.
include: [tensor/slices.yaml, tensor/shapes.yaml]
hooks: [../common/rank_reduction.py, tensor/tensor_shapes.py]

constraints:
  NumberTensor: {is: TensorType, of: IntOrFloat, summary: a tensor of integers or floats}
  StaticTensor: {is: RankedTensorType, where: self.has_static_shape, summary: a tensor with a static shape}
  TensorWithDimensions:
    is: TensorType
    where: not self.has_rank or self.rank > 0
    summary: a tensor that is unranked or has dimensions

interfaces:
  DestinationStyle:
    summary: An op that writes to some of its operands. For each that is a tensor, it gives the new one as a result.
    members:
      destinations: {type: "list[Value]", summary: The tensors or memrefs that it writes to.}

traits:
  destination_style:
    summary: It is `DestinationStyle`, and its results have the types of the tensors among its `destinations`.
    verify:
      - check: all(isa(t, TensorType | BaseMemRefType) for t in types(self.destinations))
        error: needs its destinations to be tensors or memrefs
      - check: len(results) == sum(isa(t, TensorType) for t in types(self.destinations))
        error: needs one result for each tensor among its destinations
      - check: all(results.type[n] == t for n, t in enumerate(types(self.destinations)) if isa(t, TensorType))
        error: needs each result to have the type of its destination

families:
  Conversion:
    like: Pure
    syntax: " $source {...} : $source.type to $dest.type"
    verify:
      - {check: "same_shape(source.type, dest.type)", error: cannot change a static size or the rank}
  Sized:
    takes: [extents, made]
    verify:
      - check: len(extents) == made.type.shape.count(None)
        error: needs one size for each dynamic dimension of ${made.type}
  Indexed:
    takes: [whole]
    verify:
      - {check: len(indices) == whole.type.rank, error: "needs one index for each dimension of ${whole.type}"}
  Computed:
    summary: An op whose region gives the element at the indices that it takes.
    takes: [code]
    regions:
      code:
        blocks: 1
        arguments: {indices: {type: index, variadic: true, usual: "[index for _ in shape(result.type)]"}}
    verify_regions:
      - check: len(indices) == result.type.rank
        error: needs its region to take one index for each dimension of ${result.type}
      - check: isa(code.entry.last_op, "tensor.yield") and code.entry.last_op.operands[0].type == result.type.element_type
        error: needs its region to yield ${result.type.element_type}

ops:
  bitcast:
    summary: Read the bits of each element as another type of the same width.
    like: Conversion
    operands: {source: NumberTensor}
    results: {dest: NumberTensor}
    verify:
      - {check: width(source.type) == width(dest.type), error: cannot change the width of the elements}

  cast:
    summary: Make sizes or the rank static or dynamic.
    like: Conversion
    operands: {source: TensorType}
    results: {dest: {type: TensorType, name: cast}}
    verify:
      - {check: source.type.element_type == dest.type.element_type, error: cannot change the element type}

  dim:
    summary: The size of one dimension.
    operands: {source: TensorWithDimensions, index: index}
    results: {result: {type: index, name: dim}}
    traits: [pure]
    syntax: " {...} $source, $index : $source.type"

  empty:
    summary: A tensor that has a shape, and whose elements are undefined.
    like: [Sized, Pure]
    with: [dynamic_sizes, result]
    operands: {dynamic_sizes: {type: index, variadic: true}}
    results: {result: RankedTensorType}
    syntax: "($dynamic_sizes) {...} : $result.type"

  extract:
    summary: Read one element.
    like: [Indexed, Pure]
    with: [tensor]
    operands: {tensor: RankedTensorType, indices: {type: index, variadic: true}}
    results: {result: {equals: tensor.type.element_type, name: extracted}}
    syntax: " $tensor[$indices] {...} : $tensor.type"

  from_elements:
    summary: Make a tensor from its elements, in row-major order.
    like: Pure
    operands: {elements: {variadic: true, equals: result.type.element_type}}
    results:
      result: {type: StaticTensor, name: from_elements, implied: "RankedTensorType([len(elements)], elements.type[0])"}
    syntax: " $elements {...} : $result.type"
    verify:
      - {check: len(elements) == size(result.type), error: "needs one operand for each element of ${result.type}"}

  generate:
    summary: Make a tensor whose elements a region works out from their indices.
    like: Computed
    with: [body]
    operands: {dynamic_extents: {type: index, variadic: true}}
    results: {result: {type: RankedTensorType, name: generated}}
    traits: [pure_inside]
    syntax: " $dynamic_extents $body {...} : $result.type"
    verify:
      - check: len(dynamic_extents) == result.type.shape.count(None)
        error: needs one size for each dynamic dimension of ${result.type}

  insert:
    summary: A copy of a tensor in which one element is replaced.
    like: [Indexed, Pure]
    with: [dest]
    operands: {scalar: {equals: dest.type.element_type}, dest: RankedTensorType, indices: {type: index, variadic: true}}
    results: {result: {type: RankedTensorType, name: inserted}}
    same_type: [dest, result]
    implements: {DestinationStyle: {destinations: "[dest]"}}
    syntax: " $scalar into $dest[$indices] {...} : $dest.type"

  rank:
    summary: The number of dimensions.
    like: Pure
    operands: {tensor: TensorType}
    results: {result: {type: index, name: rank}}
    syntax: " $tensor {...} : $tensor.type"

  splat:
    summary: Make a tensor whose elements are all one value.
    like: [Sized, Pure]
    with: [dynamic_sizes, aggregate]
    operands: {input: {equals: aggregate.type.element_type}, dynamic_sizes: {type: index, variadic: true}}
    results: {aggregate: {type: RankedTensorType, name: splat}}
    syntax: [" $input", {optional: "[$dynamic_sizes]"}, " {...} : $aggregate.type"]

  yield:
    summary: Give the element that a region has worked out.
    like: Pure
    operands: [value]
    traits: [terminator]
    parent: [tensor.generate, tensor.pad]
    syntax: " $value {...} : $value.type"
