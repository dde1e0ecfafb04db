version: 1
dialect: memref
release: 15
summary: Buffers in memory, and views of them.
include: [../common/memref_buffers.yaml, ../common/memref_views.yaml]
hooks: [../common/memref_inference.py, ../common/memref_layouts.py, ../common/rank_reduction.py]

enums:
  AtomicRMWKind:
    cases: [addf, addi, assign, maxf, maxs, maxu, minf, mins, minu, mulf, muli, ori, andi]
    stored_as: i64

ops:
  expand_shape:
    summary: Split dimensions into groups of dimensions.
    like: Expansion
    operands: {src: Strided}
    results: {result: Strided}
    syntax: " $src $reassociation {...} : $src.type into $result.type"
    verify:
      - check: all([result.type.shape[n] for n in group].count(None) < 2 for group in reassociation)
        error: cannot have two dynamic sizes in one group

  tensor_store:
    summary: Write all the elements of a tensor to a buffer.
    operands: {tensor: {type: TensorType, equals: tensor_like(memref.type)}, memref: BaseMemRefType}
    syntax: " $tensor, $memref {...} : $memref.type"

overlay:
  constraints:
    Alignment: {is: I64Attr, where: self >= 0, summary: a 64-bit integer that is not negative}
    StaticList: I64ArrayAttr

  functions:
    can_initialize: {takes: [given, buffer], value: given == tensor_like(buffer)}
    dynamic_size: {summary: The mark of a dynamic size., takes: [], value: -1}
    release: {takes: [], value: 15}
    has_strides:
      summary: In this release a layout cannot have a stride of zero.
      takes: [t]
      value: is_strided(t) and (t.layout is None or 0 not in strides_of(t).strides)
    layout_numbers:
      summary: The offset and the strides, which are all zero for an empty memref without a layout.
      takes: [t]
      value: >-
        [0] * (t.rank + 1) if t.layout is None and 0 in t.shape
        else [strides_of(t).offset, *strides_of(t).strides]
    same_view: {takes: [stated, inferred], value: "equivalent(stated, inferred)"}
    describes: {takes: [stated, given], value: "may_equal(stated, given)"}
    is_transposed: {takes: [view, source, order], value: "view == composed_type(source, order)"}

  fragments:
    size_list:
      summary: "[%a, 4], where -1 in `static` marks the place of each of `dynamic`."
      takes: [dynamic, static]
      syntax:
        - {let: items, type: mixed, variadic: true, value: "merge(static, dynamic, -1)"}
        - "[$items]"
        - {set: {dynamic: dynamic_part(items), static: "static_part(items, -1)"}, check: false}

  families:
    Window: {attributes: {static_sizes: {mark: -1}}}

  ops:
    reshape: {traits: [pure]}
    transpose: {results: {result: {usual: "composed_type(in_.type, permutation)"}}}
    dim:
      verify:
        - when: source.type.has_rank and known_integer(index) is not None
          check: known_integer(index) < source.type.rank
          error: asks for a dimension that ${source.type} does not have
    subview:
      verify:
        - check: 0 not in layout_numbers(source.type)[1:] and 0 not in self.full_layout.strides
          error: cannot make a stride of zero
        - check: has_plain_offset(result.type)
          error: needs a dynamic offset to be just the first symbol of its result's layout
