# Ops that combine elements.
constraints:
  Floats: {is: VectorType, of: FloatType, summary: a vector of floats}
  IteratorNames: {is: ArrayAttr, of: {is: StringAttr, where: 'self in ("parallel", "reduction")'}}

functions:
  can_combine:
    takes: {kind: CombiningKind, t: Type}
    value: >-
      isa(t, IntOrIndex | FloatType) if word(kind) in ("add", "mul")
      else isa(t, FloatType) if word(kind).endswith("f") else isa(t, IntOrIndex)
  outer_type:
    takes: {left: Type, right: Type}
    value: vector_of(dimensions(left)[:1] + (dimensions(right)[:1] if isa(right, VectorType) else []), element(left))
  reduced_type:
    takes: {t: VectorType, reduced: "list[int]"}
    value: >-
      t.element_type if all(n in reduced for n in range(t.rank))
      else vector_of([item for n, item in enumerate(dimensions(t)) if n not in reduced], t.element_type)
  contracted:
    summary: The reductions that index both factors.
    takes: {maps: "list[AffineMapAttr]", iterators: "list[IteratorType]"}
    value: >-
      [n for n, iterator in enumerate(iterators)
      if word(iterator) == "reduction" and n in maps[0].picked_dims and n in maps[1].picked_dims]

families:
  Combining:
    takes: [made]
    traits: [pure, speculatable]
    verify:
      - {check: "can_combine(kind, element(made.type))", error: "cannot apply ${kind} to ${element(made.type)}"}

ops:
  fma:
    summary: Multiply and add, with one rounding.
    class: FMAOp
    operands: {lhs: Floats, rhs: Floats, acc: Floats}
    results: {result: Floats}
    same_type: [lhs, rhs, acc, result]
    traits: [pure, speculatable]
    syntax: " $lhs, $rhs, $acc {...} : $lhs.type"

  contract:
    summary: Multiply two vectors and reduce along the dimensions that they share.
    class: ContractionOp
    like: Combining
    with: [result]
    operands: {lhs: Ranked, rhs: Ranked, acc: AnyType}
    results: [result]
    attributes:
      indexing_maps: {type: {is: ArrayAttr, of: AffineMapAttr}}
      iterator_types: {type: {is: ArrayAttr, of: IteratorTypeAttr}}
      kind: {type: CombiningKindAttr, default: add}
    same_type: [acc, result]
    traits: [maskable]
    derived: {mask_type: "vector_of(iteration_space(indexing_maps, [lhs.type, rhs.type]), i1)"}
    syntax:
      - {let: header, type: DictionaryAttr, value: "contraction_header(self.attributes, iterator_types)"}
      - " $header"
      - " $lhs, $rhs, $acc"
      # Both dictionaries are read as one, since the iterator types are strings in either.
      - {let: trailer, type: DictionaryAttr, optional: true, value: None}
      - {optional: " $trailer"}
      - require: trailer is None or not any(key in header.keys() for key in trailer.keys())
        error: the two dictionaries of a contraction cannot share a name
      - require: >-
          isa(entries(header, trailer).get("indexing_maps"), ArrayAttr)
          and isa(entries(header, trailer).get("iterator_types"), IteratorNames)
        error: a contraction needs its indexing_maps, and its iterator_types as "parallel" or "reduction"
      - check: false
        set:
          indexing_maps: list(entries(header, trailer)["indexing_maps"])
          iterator_types: >-
            [IteratorType.parallel if item.value == "parallel" else IteratorType.reduction
            for item in entries(header, trailer)["iterator_types"]]
      - attributes: plain
        hide: [kind]
        also: >-
          [item for item in entries(header, trailer).items() if item[0] not in ("indexing_maps", "iterator_types")]
      - " : $lhs.type, $rhs.type"
      # The type of the accumulator may be listed too, but that of the result decides.
      - {let: listed_type, type: AnyType, optional: true, value: None}
      - {optional: ", $listed_type"}
      - " into $result.type"
    waive: {opener: "the trailer reads what {...} prints", brace: "the trailer reads what {...} prints"}
    verify:
      - {check: element(lhs.type) == element(rhs.type), error: needs factors of one element type}
      - check: not isa(element(lhs.type), SignedInteger | UnsignedInteger)
        error: cannot take integers with a sign
      - {check: "isa(result.type, VectorType) or not isa(result.type, ShapedType)", error: gives a scalar or a vector}
      - {check: len(indexing_maps) == 3, error: needs one indexing map for each operand}
      - check: all(item.dims == len(iterator_types) and not item.symbols for item in indexing_maps)
        error: needs indexing maps with one dimension for each iterator, and without symbols
      - check: all(len(item.results) == len(shape(t)) for item, t in zip(indexing_maps, operands.type))
        error: needs each indexing map to have one result for each dimension of its operand
      - check: all(item.is_projection for item in indexing_maps)
        error: needs indexing maps whose results are distinct dimensions
      - check: len(set(indexing_maps[0].picked_dims + indexing_maps[1].picked_dims)) == len(iterator_types)
        error: needs each iterator to index one of its factors
      - {check: "contracted(indexing_maps, iterator_types)", error: needs a reduction that indexes both factors}
      - check: >-
          all(same(shape(t), [self.mask_type.shape[n] for n in item.picked_dims])
          for item, t in zip(indexing_maps, operands.type))
        error: needs all the dimensions that one iterator indexes to have one size
      - check: isa(result.type, VectorType) == (len(contracted(indexing_maps, iterator_types)) < len(iterator_types))
        error: needs a scalar result exactly when all dimensions are contracted
    bytecode: [{fastmath: optional}]

  outerproduct:
    summary: Multiply each element of one vector with each of another, or with a scalar.
    class: OuterProductOp
    like: Combining
    with: [result]
    operands:
      lhs: Row
      rhs: AnyType
      acc: {type: Ranked, optional: true}
    results: {result: {type: Ranked, implied: "outer_type(lhs.type, rhs.type)"}}
    attributes: {kind: {type: CombiningKindAttr, default: add}}
    same_type: [result, acc]
    traits: [maskable]
    derived: {mask_type: "with_element(result.type, i1)"}
    syntax:
      - " $lhs, $rhs"
      - {optional: [", $acc", {attributes: plain, keep: [kind]}], else: " {...}"}
      - " : $lhs.type, $rhs.type"
    verify:
      - check: element(lhs.type) == element(rhs.type) == element(result.type)
        error: needs operands and a result of one element type
      - {check: "not isa(rhs.type, VectorType) or rhs.type.rank == 1", error: needs vectors of one dimension}
      - check: result.type.shape == outer_type(lhs.type, rhs.type).shape
        error: needs a result with the sizes of its factors
      - when: isa(rhs.type, VectorType) and lhs.type.is_scalable
        check: rhs.type.is_scalable
        error: needs a scalable second factor, since the first is scalable

  reduction:
    summary: Combine all the elements of a row.
    like: Combining
    with: [dest]
    operands: {vector: VectorType, acc: {optional: true}}
    results: {dest: {usual: vector.type.element_type}}
    attributes: {kind: CombiningKindAttr, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    same_type: [dest, acc]
    traits: [maskable]
    derived: {mask_type: "with_element(vector.type, i1)"}
    syntax:
      - " $kind.short, $vector"
      # The comma may stand without the accumulator.
      - {optional: ", $acc", starts: ",", when: acc is not None}
      - {optional: " fastmath$fastmath.short"}
      - " {...} : $vector.type into $dest.type"
    verify:
      - {check: dest.type == vector.type.element_type, error: "needs the result type ${vector.type.element_type}"}
      - {check: vector.type.rank <= 1, error: cannot reduce more than one dimension}

  multi_reduction:
    summary: Combine the elements along some dimensions.
    class: MultiDimReductionOp
    operands: {source: Ranked, acc: AnyType}
    results: [dest]
    attributes: {kind: CombiningKindAttr, reduction_dims: DenseI64ArrayAttr}
    same_type: [dest, acc]
    traits: [maskable, pure, speculatable]
    derived: {mask_type: "with_element(source.type, i1)"}
    syntax: " $kind.short, $source, $acc {...} $reduction_dims : $source.type to $dest.type"
    verify:
      - check: dest.type == reduced_type(source.type, reduction_dims)
        error: needs the result type ${reduced_type(source.type, reduction_dims)}
    bytecode: [{fastmath: optional}]

  scan:
    summary: The running combination of the elements along one dimension.
    like: Combining
    with: [dest]
    operands: {source: Ranked, initial_value: VectorType}
    results: {dest: {type: Ranked, name: dest}, accumulated_value: {type: VectorType, name: accumulated_value}}
    attributes: {kind: CombiningKindAttr, reduction_dim: I64Attr, inclusive: BoolAttr}
    same_type: [[source, dest], [initial_value, accumulated_value]]
    syntax: " $kind.short, $source, $initial_value {...} : $source.type, $initial_value.type"
    verify:
      - {check: 0 <= reduction_dim < source.type.rank, error: "needs one of the dimensions of ${source.type}"}
      - check: initial_value.type.shape == source.type.shape[:reduction_dim] + source.type.shape[reduction_dim + 1:]
        error: needs an initial value with the shape of its source, less the scanned dimension
