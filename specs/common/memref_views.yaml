# Ops that give another view of a buffer.
constraints:
  StaticList: DenseI64ArrayAttr
  Reassociation: {is: ArrayAttr, of: I64ArrayAttr, summary: an array of arrays of 64-bit integers}
  ByteBuffer: {is: MemRefType, of: i8, where: self.rank == 1, summary: a one-dimensional memref of i8}
  ShapeBuffer:
    is: MemRefType
    of: SignlessIntOrIndex
    where: self.rank == 1
    summary: a one-dimensional memref of signless integers or indices

functions:
  known:
    summary: A list of offsets, sizes or strides, with None for each `mark` of a dynamic one.
    takes: {numbers: "list[int]", mark: int}
    value: "[None if n == mark else n for n in numbers]"
  dynamic_size: {summary: The mark of a dynamic size., takes: [], value: -2**63}
  layout_numbers: {takes: {t: Type}, value: "[strides_of(t).offset, *strides_of(t).strides]"}
  same_view: {takes: {stated: Type, inferred: Type}, value: stated == inferred}
  describes:
    takes: {stated: "list[int | None]", given: "list[int | None]"}
    value: "all(a is None or a == b for a, b in zip(stated, given))"
  is_transposed:
    takes: {view: Type, source: Type, order: AffineMapAttr}
    value: "equivalent(view, transposed_type(source, order))"
  may_equal:
    takes: {left: "list[int | None]", right: "list[int | None]"}
    value: "all(a is None or b is None or a == b for a, b in zip(left, right))"
  is_grouping:
    summary: Whether the groups list the dimensions of `fine` in order, one group for each dimension of `coarse`.
    takes: {groups: "list[list[int]]", coarse: "list[int | None]", fine: "list[int | None]"}
    value: >-
      len(groups) == len(coarse) and
      (same(flatten(groups), list(range(len(fine)))) if coarse else all(size == 1 for size in fine))
  group_sizes:
    takes: {groups: "list[list[int]]", fine: "list[int | None]"}
    value: "[None if None in [fine[n] for n in group] else product(fine[n] for n in group) for group in groups]"

fragments:
  size_list: {takes: [dynamic, static], syntax: {use: dynamic_index_list, with: [dynamic, static]}}

families:
  InPlace:
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: source}}
    verify:
      - {check: source.type.memory_space == result.type.memory_space, error: cannot change the memory space}
  Regrouping:
    takes: [coarse, fine]
    attributes: {reassociation: Reassociation}
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: src}}
    verify:
      - check: is_grouping(reassociation, coarse.type.shape, fine.type.shape)
        error: needs the dimensions of ${fine.type} in order, in one group for each dimension of ${coarse.type}
      - {when: release() > 15, check: coarse.type.rank <= fine.type.rank, error: has more groups than dimensions}
      - check: same(group_sizes(reassociation, fine.type.shape), coarse.type.shape)
        error: needs each size of ${coarse.type} to be the product of its group in ${fine.type}
  Expansion:
    like: Regrouping
    with: [src, result]
    verify:
      - check: same_view(result.type, expanded_type(src.type, result.type.shape, reassociation, release()))
        error: needs the result type ${expanded_type(src.type, result.type.shape, reassociation, release())}
  Collapse:
    like: Regrouping
    with: [result, src]
    verify:
      - check: same_view(result.type, collapsed_type(src.type, result.type.shape, reassociation, release()))
        error: needs the result type ${collapsed_type(src.type, result.type.shape, reassociation, release())}
  Window:
    like: InPlace
    operands:
      source: BaseMemRefType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    attributes:
      static_offsets: {type: StaticList, mixes: offsets}
      static_sizes: {type: StaticList, mixes: sizes}
      static_strides: {type: StaticList, mixes: strides}
    derived:
      known_offsets: known(static_offsets, -2**63)
      known_sizes: known(static_sizes, dynamic_size())
      known_strides: known(static_strides, -2**63)
    verify:
      - check: >-
          len(offsets) == self.known_offsets.count(None) and len(sizes) == self.known_sizes.count(None)
          and len(strides) == self.known_strides.count(None)
        error: needs one operand for each dynamic offset, size and stride
      - {check: source.type.element_type == result.type.element_type, error: cannot change the element type}
  Slicing:
    like: Window
    operands: {source: Strided}
    derived:
      full_layout: window_layout(source.type, self.known_offsets, self.known_strides, release())
    verify:
      - check: len(static_offsets) == len(static_sizes) == len(static_strides) == source.type.rank
        error: needs an offset, a size and a stride for each dimension of its source
      - check: drops_only_ones(self.known_sizes, result.type.shape)
        error: needs the shape of its result to be its sizes, from which only ones may be dropped
      - check: strides_of(result.type).offset == self.full_layout.offset
        error: needs a result with the offset ${"?" if self.full_layout.offset is None else self.full_layout.offset}
      - check: kept_strides(self.known_sizes, self.full_layout.strides, result.type) is not None
        error: needs the strides of its result to show which dimensions are dropped

ops:
  cast:
    summary: Make sizes, strides or the rank static or dynamic.
    operands: {source: BaseMemRefType}
    results: {dest: BaseMemRefType}
    traits: [same_operands_and_result_shape, pure, speculatable]
    implements: {ViewLike: {view_source: source}}
    syntax: " $source {...} : $source.type to $dest.type"
    verify:
      - {check: source.type.has_rank or dest.type.has_rank, error: needs a rank on at least one side}
      - {check: source.type.element_type == dest.type.element_type, error: cannot change the element type}
      - {check: source.type.memory_space == dest.type.memory_space, error: cannot change the memory space}
      - when: source.type.has_rank and dest.type.has_rank and source.type.layout != dest.type.layout
        check: >-
          has_strides(source.type) and has_strides(dest.type)
          and may_equal(layout_numbers(source.type), layout_numbers(dest.type))
        error: needs equal layouts, or strided ones whose static strides and offsets agree

  collapse_shape:
    summary: Merge groups of neighbouring dimensions.
    like: Collapse
    operands: {src: Strided}
    results:
      result:
        type: Strided
        usual: collapsed_type(src.type, group_sizes(reassociation, src.type.shape), reassociation, release())
    syntax: " $src $reassociation {...} : $src.type into $result.type"

  reinterpret_cast:
    summary: View a buffer with a new offset, sizes and strides.
    like: Window
    results:
      result:
        type: Strided
        usual: >-
          reinterpreted_type(source.type, known(static_offsets, -2**63), known(static_sizes, dynamic_size()),
          known(static_strides, -2**63))
    syntax:
      - " $source to offset: "
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - ", sizes: "
      - {use: size_list, with: [sizes, static_sizes]}
      - ", strides: "
      - {use: dynamic_index_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"
    verify:
      - check: len(static_offsets) == 1 and len(static_sizes) == len(static_strides) == result.type.rank
        error: needs one offset, and a size and a stride for each dimension of its result
      - check: describes(result.type.shape, self.known_sizes)
        error: needs the sizes of ${result.type} to be those that it is given
      - check: describes(layout_numbers(result.type), self.known_offsets + self.known_strides)
        error: needs the offset and the strides of ${result.type} to be those that it is given

  reshape:
    summary: View a buffer with the shape that another buffer holds.
    operands: {source: BaseMemRefType, shape: ShapeBuffer}
    results: {result: BaseMemRefType}
    implements: {ViewLike: {view_source: source}}
    syntax: " $source($shape) {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: source.type.element_type == result.type.element_type, error: cannot change the element type}
      - check: all(has_plain_layout(t) for t in (source.type, result.type) if t.has_rank)
        error: needs identity layouts
      - when: result.type.has_rank
        check: shape.type.shape[0] == result.type.rank
        error: needs its shape operand to have the static length ${result.type.rank}

  subview:
    summary: View a strided part of a buffer, perhaps without dimensions of size one.
    class: SubViewOp
    like: Slicing
    attributes: {static_strides: {usual: "[1] * len(static_sizes)"}}
    results:
      result:
        type: Strided
        usual: >-
          window_type(source.type, known(static_offsets, -2**63), known(static_sizes, dynamic_size()),
          known(static_strides, -2**63), release())
    syntax:
      - " $source"
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - " "
      - {use: size_list, with: [sizes, static_sizes]}
      - " "
      - {use: dynamic_index_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"

  transpose:
    summary: View a buffer with its dimensions in another order.
    operands: {in: Strided}
    results: {result: {type: Strided, usual: "transposed_type(in_.type, permutation)"}}
    attributes: {permutation: PermutationMapAttr}
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: in_}}
    syntax: " $in $permutation.bare {...} : $in.type to $result.type"
    verify:
      - check: permutation.is_permutation and permutation.dims == in_.type.rank and not permutation.symbols
        error: needs a permutation of the dimensions of ${in_.type}
      - check: is_transposed(result.type, in_.type, permutation)
        error: needs a result with the sizes and strides of ${in_.type} in the order of its permutation

  view:
    summary: View bytes as a buffer of another shape and element type.
    like: InPlace
    operands: {source: ByteBuffer, byte_shift: index, sizes: {type: index, variadic: true}}
    results: {result: MemRefType}
    syntax: " $source[$byte_shift][$sizes] {...} : $source.type to $result.type"
    verify:
      - {check: has_plain_layout(source.type) and has_plain_layout(result.type), error: needs identity layouts}
      - check: len(sizes) == result.type.shape.count(None)
        error: needs one size for each dynamic dimension of ${result.type}
