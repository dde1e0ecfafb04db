version: 1
dialect: memref
release: 22
summary: Buffers in memory, and views of them.
include: [../common/memref_buffers.yaml, ../common/memref_views.yaml, memref/ops.yaml]
hooks: [../common/memref_inference.py, ../common/memref_layouts.py, ../common/rank_reduction.py]

enums:
  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]
    stored_as: i64

constraints:
  MemRefWithDimensions:
    is: BaseMemRefType
    where: not self.has_rank or self.rank > 0
    summary: a memref that is unranked or has dimensions

functions:
  stays_inside:
    summary: Whether a window's first and last elements lie in a dimension, as far as that is known.
    takes: {extent: int | None, start: int | None, size: int | None, step: int | None}
    value: >-
      extent is None or start is None
      or (start < extent and (size is None or step is None or start + (size - 1) * step < extent))

families:
  Access:
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: Alignment, optional: true}

overlay:
  families:
    Window:
      verify:
        - check: all(n >= 0 for n in present(self.known_offsets + self.known_sizes))
          error: cannot have a negative offset or size

  ops:
    alloc: {results: {memref: {name: alloc}}}
    alloca: {results: {memref: {name: alloca}}}
    cast: {results: {dest: {name: cast}}}
    collapse_shape: {results: {result: {name: collapse_shape}}}
    dim: {operands: {source: MemRefWithDimensions}, results: {result: {name: dim}}}
    global: {traits: [in_symbol_table]}
    load: {like: Access}
    reinterpret_cast: {results: {result: {name: reinterpret_cast}}}
    reshape: {results: {result: {name: reshape}}, traits: [speculatable], effects: {read: shape}}
    store: {like: Access}
    transpose: {results: {result: {name: transpose}}}
    view: {results: {result: {name: view}}}

    assume_alignment:
      add: {results: {result: {type: MemRefType, name: assume_align}}}
      same_type: [memref, result]
      traits: [pure, speculatable]
      implements: {ViewLike: {view_source: memref}}

    subview:
      results: {result: {name: subview}}
      verify:
        - check: >-
            kept_strides(self.known_sizes, self.full_layout.strides, result.type)
            == strides_of(result.type).strides
          error: needs each stride of its result to be that of its source times the stride that it is given
        - check: >-
            all(stays_inside(extent, start, size, step) for extent, start, size, step
            in zip(source.type.shape, self.known_offsets, self.known_sizes, self.known_strides))
          error: cannot reach outside ${source.type}
