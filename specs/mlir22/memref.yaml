version: 1
dialect: memref
release: 22
summary: Buffers in memory, and views of them.
include: [../common/memref_buffers.yaml, ../common/memref_views.yaml, memref/ops.yaml]
hooks: [../common/memref_layouts.py, ../common/memref_inference.py]

enums:
  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]
    stored_as: i64

constraints:
  Alignment: {is: I64Attr, where: is_power_of_two(self), summary: a 64-bit integer that is a power of two}
  StaticList: DenseI64ArrayAttr
  MemRefWithDimensions:
    is: BaseMemRefType
    where: not self.has_rank or self.rank > 0
    summary: a memref that is unranked or has dimensions

functions:
  has_allocation_scope:
    takes: [op]
    value: >-
      ancestor(op, "function", "memref.alloca_scope", "gpu.launch", "scf.for", "scf.forall", "scf.parallel",
      "acc.kernels", "acc.loop", "acc.parallel", "acc.serial", "acc.firstprivate.recipe", "acc.private.recipe",
      "acc.reduction.recipe") is not None
  can_initialize:
    takes: [given, buffer]
    value: given.element_type == buffer.element_type and given.shape == buffer.shape
  dynamic_size: {summary: The mark of a dynamic size., takes: [], value: -2**63}
  release: {takes: [], value: 22}
  has_strides: {takes: [t], value: is_strided(t)}
  layout_numbers: {takes: [t], value: "[strides_of(t).offset, *strides_of(t).strides]"}
  same_view: {takes: [stated, inferred], value: stated == inferred}
  describes: {takes: [stated, given], value: "all(a is None or a == b for a, b in zip(stated, given))"}
  is_transposed: {takes: [view, source, order], value: "equivalent(view, transposed_type(source, order))"}

fragments:
  size_list: {takes: [dynamic, static], syntax: {use: dynamic_index_list, with: [dynamic, static]}}
  step_list: {takes: [dynamic, static], syntax: {use: dynamic_index_list, with: [dynamic, static]}}

families:
  Named: {takes: [field, T, label], results: {field: {type: T, name: label}}}
  Reshaping: {traits: [speculatable], effects: {read: shape}}
  Access:
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: Alignment, optional: true}
  Assumption:
    results: {result: {type: MemRefType, name: assume_align}}
    same_type: [memref, result]
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: memref}}
  Dimension: {operands: {source: MemRefWithDimensions, index: index}, results: {result: {type: index, name: dim}}}
  Global: {traits: [symbol, in_symbol_table]}
  WindowBounds:
    verify:
      - check: all(n >= 0 for n in present(self.known_offsets + self.known_sizes))
        error: cannot have a negative offset or size
  Slice:
    like: Slicing
    verify:
      - check: >-
          kept_strides(self.known_sizes, self.full_layout.strides, result.type)
          == strides_of(result.type).strides
        error: needs each stride of its result to be that of its source times the stride that it is given
      - check: >-
          all(start < extent and (size is None or step is None or start + (size - 1) * step < extent)
          for extent, start, size, step
          in zip(source.type.shape, self.known_offsets, self.known_sizes, self.known_strides)
          if extent is not None and start is not None)
        error: cannot reach outside ${source.type}
