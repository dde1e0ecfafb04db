# Ops that build vectors, take them apart and rearrange their elements.
constraints:
  Row: {is: VectorType, where: self.rank == 1, summary: a one-dimensional vector}
  ScalableRow: {is: ScalableVector, where: self.rank == 1, summary: a one-dimensional scalable vector}
  IndexRow: {is: Row, of: index, summary: a one-dimensional vector of indices}

functions:
  part_at:
    summary: The type of what lies at a position with `depth` indices.
    takes: {t: VectorType, depth: int}
    value: vector_of(dimensions(t)[depth:], t.element_type) if depth < t.rank else t.element_type
  unwrapped:
    summary: A row of one element may stand for that element.
    takes: {t: Type}
    value: t.element_type if isa(t, VectorType) and t.shape == (1,) else t
  with_last_size: {takes: {t: VectorType, n: int}, value: "VectorType([*t.shape[:-1], n], t.element_type, t.scalable)"}

families:
  Conversion:
    operands: {source: VectorType}
    results: {result: VectorType}
    traits: [pure, speculatable]
    syntax: " $source {...} : $source.type to $result.type"
  Positioned:
    takes: [whole, part]
    like: KeepsElements
    with: [whole, part]
    attributes: {static_position: {type: DenseI64ArrayAttr, mixes: dynamic_position}}
    verify:
      - {check: "not isa(part.type, VectorType) or part.type.rank > 0", error: needs a scalar in place of a 0-d vector}
      - check: len(dynamic_position) == static_position.count(-2**63)
        error: needs one operand for each dynamic index of its position
      - {check: len(static_position) <= whole.type.rank, error: "has more indices than ${whole.type} has dimensions"}
      - check: all(n == -2**63 or -1 <= n < extent for n, extent in zip(static_position, whole.type.shape))
        error: needs each index to lie inside ${whole.type}, or to be -1 for poison
  StridedSlice:
    takes: [whole, part]
    like: KeepsElements
    with: [whole, part]
    verify:
      - {check: all(n == 1 for n in strides), error: needs all its strides to be 1}
      - check: all(0 <= n < extent for n, extent in zip(offsets, whole.type.shape))
        error: needs its offsets to lie inside ${whole.type}
  ScalablePart:
    takes: [whole, part]
    like: KeepsElements
    with: [whole, part]
    attributes: {pos: I64Attr}
    verify:
      - {check: pos % 2**64 % size(part.type) == 0, error: "needs a position that is a multiple of ${size(part.type)}"}

ops:
  bitcast:
    summary: Read the bits of each row as elements of another type.
    class: BitCastOp
    like: Conversion
    verify:
      - check: source.type.rank == result.type.rank and source.type.shape[:-1] == result.type.shape[:-1]
        error: can change only the last dimension
      - check: row_bits(source.type, self) == row_bits(result.type, self)
        error: cannot change the number of bits in a row

  shape_cast:
    summary: Give the same elements another shape.
    like: [KeepsElements, Conversion]
    with: [source, result]
    verify:
      - {check: size(source.type) == size(result.type), error: cannot change the number of elements}
      - check: sum(source.type.scalable) == sum(result.type.scalable)
        error: cannot change the number of scalable dimensions

  broadcast:
    summary: Repeat a scalar or a vector to fill a larger shape.
    like: KeepsElements
    with: [source, vector]
    operands: [source]
    results: {vector: VectorType}
    syntax: " $source {...} : $source.type to $vector.type"
    verify:
      - check: source.type == vector.type.element_type or isa(source.type, VectorType)
        error: needs a scalar or a vector
      - {check: len(shape(source.type)) <= vector.type.rank, error: cannot lower the rank}
      - when: isa(source.type, VectorType)
        check: >-
          all(given in (made, (1, False))
          for given, made in zip(reversed(dimensions(source.type)), reversed(dimensions(vector.type))))
        error: can stretch only dimensions of the fixed size 1

  transpose:
    summary: Put the dimensions in another order.
    like: KeepsElements
    with: [vector, result]
    operands: {vector: VectorType}
    results:
      result:
        type: VectorType
        usual: vector_of([dimensions(vector.type)[n] for n in permutation], vector.type.element_type)
    attributes: {permutation: DenseI64ArrayAttr}
    syntax: " $vector, $permutation {...} : $vector.type to $result.type"
    verify:
      - check: sorted(permutation) == list(range(vector.type.rank))
        error: needs a permutation of the dimensions of ${vector.type}
      - check: same(result.type.shape, [vector.type.shape[n] for n in permutation])
        error: needs a result with the sizes of ${vector.type} in the order of its permutation

  shuffle:
    summary: Pick from two vectors along their first dimension.
    like: KeepsElements
    with: [v1, v2]
    operands: {v1: FixedVector, v2: FixedVector}
    results: {vector: {type: Ranked, equals: "VectorType([len(mask), *v1.type.shape[1:]], v1.type.element_type)"}}
    attributes: {mask: DenseI64ArrayAttr}
    syntax: " $v1, $v2 $mask {...} : $v1.type, $v2.type"
    verify:
      - check: v1.type.rank == v2.type.rank and v1.type.shape[1:] == v2.type.shape[1:]
        error: needs operands that differ only in their first size
      - check: all(-1 <= n < product(v1.type.shape[:1]) + product(v2.type.shape[:1]) for n in mask)
        error: needs each index of its mask to lie inside its operands, or to be -1 for poison

  interleave:
    summary: Take elements from two vectors in turn.
    operands: {lhs: VectorType, rhs: VectorType}
    results: {result: {type: Ranked, equals: "with_last_size(lhs.type, 2 * product(lhs.type.shape[-1:]))"}}
    same_type: [lhs, rhs]
    traits: [pure, speculatable]
    syntax: " $lhs, $rhs {...} : $lhs.type -> $result.type"

  deinterleave:
    summary: Part the even elements of each row from the odd ones.
    operands: {source: Ranked}
    results:
      res1: {type: Ranked, name: res1, usual: "with_last_size(source.type, source.type.shape[-1] // 2)"}
      res2: {type: Ranked, name: res2}
    same_type: [res1, res2]
    traits: [pure, speculatable]
    syntax: " $source {...} : $source.type -> $res1.type"
    verify:
      - {check: "source.type.shape[-1] % 2 == 0", error: needs a source whose last size is even}
      - check: res1.type == with_last_size(source.type, source.type.shape[-1] // 2)
        error: needs results like its source, with half its last size

  extract:
    summary: Read the element or the vector at a position.
    like: Positioned
    with: [source, result]
    operands: {source: VectorType, dynamic_position: {type: index, variadic: true}}
    results: {result: {usual: "part_at(source.type, len(static_position))"}}
    syntax:
      - " $source"
      - {use: dynamic_index_list, with: [dynamic_position, static_position]}
      - " {...} : $result.type from $source.type"
    verify:
      - check: unwrapped(result.type) == unwrapped(part_at(source.type, len(static_position)))
        error: needs the result type ${part_at(source.type, len(static_position))}

  insert:
    summary: Replace the element or the vector at a position.
    like: Positioned
    with: [dest, value_to_store]
    operands: {value_to_store: AnyType, dest: VectorType, dynamic_position: {type: index, variadic: true}}
    results: {result: VectorType}
    same_type: [dest, result]
    syntax:
      - " $value_to_store, $dest "
      - {use: dynamic_index_list, with: [dynamic_position, static_position]}
      - " {...} : $value_to_store.type into $dest.type"
    verify:
      - check: >-
          len(static_position) + (value_to_store.type.rank if isa(value_to_store.type, VectorType) else 0)
          == dest.type.rank
        error: needs one index for each dimension of ${dest.type} that the inserted value lacks

  extract_strided_slice:
    summary: Read a block of a vector.
    like: StridedSlice
    with: [source, result]
    operands: {source: Ranked}
    results:
      result:
        type: Ranked
        usual: VectorType(sizes + source.type.shape[len(sizes):], source.type.element_type, source.type.scalable)
    attributes: {offsets: I64ArrayAttr, sizes: I64ArrayAttr, strides: {type: I64ArrayAttr, usual: "[1] * len(sizes)"}}
    syntax: " $source {...} : $source.type to $result.type"
    verify:
      - check: len(offsets) == len(sizes) == len(strides) <= source.type.rank
        error: needs equally many offsets, sizes and strides, and no more than its source has dimensions
      - check: all(1 <= n <= extent - start for start, n, extent in zip(offsets, sizes, source.type.shape))
        error: needs positive sizes that stay inside ${source.type}
      - check: all(n == extent for n, (extent, scalable) in zip(sizes, dimensions(source.type)) if scalable)
        error: must take all of a scalable dimension
      - check: >-
          result.type.shape == sizes + source.type.shape[len(sizes):] and result.type.scalable == source.type.scalable
        error: needs a result like its source, with the sizes that it is given

  insert_strided_slice:
    summary: Replace a block of a vector.
    like: StridedSlice
    with: [dest, value_to_store]
    operands: {value_to_store: Ranked, dest: Ranked}
    results: {result: Ranked}
    attributes: {offsets: I64ArrayAttr, strides: {type: I64ArrayAttr, usual: "[1] * value_to_store.type.rank"}}
    same_type: [dest, result]
    syntax: " $value_to_store, $dest {...} : $value_to_store.type into $dest.type"
    verify:
      - {check: value_to_store.type.rank <= dest.type.rank, error: cannot insert a vector of a higher rank}
      - {check: len(offsets) == dest.type.rank, error: "needs one offset for each dimension of ${dest.type}"}
      - check: len(strides) == value_to_store.type.rank
        error: needs one stride for each dimension of ${value_to_store.type}
      - check: >-
          all(start + n <= extent for start, n, extent
          in zip(reversed(offsets), reversed(value_to_store.type.shape), reversed(dest.type.shape)))
        error: cannot reach outside ${dest.type}
      - check: >-
          all(part == whole or not (part[1] or whole[1])
          for part, whole in zip(reversed(dimensions(value_to_store.type)), reversed(dimensions(dest.type))))
        error: needs scalable dimensions to be the same in both vectors

  scalable.extract:
    summary: Read a run of elements of a scalable vector.
    like: ScalablePart
    with: [source, result]
    operands: {source: ScalableRow}
    results: {result: Row}
    syntax: " $source[$pos] {...} : $result.type from $source.type"

  scalable.insert:
    summary: Replace a run of elements of a scalable vector.
    like: ScalablePart
    with: [dest, value_to_store]
    operands: {value_to_store: Row, dest: ScalableRow}
    results: {result: ScalableRow}
    same_type: [dest, result]
    syntax: " $value_to_store, $dest[$pos] {...} : $value_to_store.type into $dest.type"

  from_elements:
    summary: Build a vector from all its elements.
    operands: {elements: {variadic: true, equals: dest.type.element_type}}
    results: {dest: {type: FixedVector, usual: "VectorType([len(elements)], elements[0].type)"}}
    traits: [pure, speculatable]
    syntax: " $elements {...} : $dest.type"
    verify:
      - {check: len(elements) == size(dest.type), error: "needs one operand for each element of ${dest.type}"}

  to_elements:
    summary: Take a vector apart into all its elements.
    operands: {source: VectorType}
    results: {elements: {variadic: true, equals: scalars_of(source.type)}}
    traits: [pure, speculatable]
    syntax: " $source {...} : $source.type"

  step:
    summary: The indices from zero upwards.
    results: {result: IndexRow}
    traits: [pure, speculatable]
    syntax: " {...} : $result.type"
