version: 1
dialect: memref
release: 22
summary: Buffers in memory, and views of them.
include: [../common/memref_buffers.yaml, ../common/memref_views.yaml, memref/ops.yaml]
hooks: [../common/memref_layouts.py, ../common/memref_syntax.py]

enums:
  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]
    stored_as: i64

constraints:
  Alignment: {is: I64Attr, where: is_power_of_two(self), summary: a 64-bit integer that is a power of two}
  StaticList: DenseI64ArrayAttr
  MemRefWithDimensions: {is: BaseMemRefType, where: not self.has_rank or self.rank > 0, summary: a memref with dimensions}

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

fragments:
  size_list: {takes: [dynamic, static], syntax: {use: dynamic_index_list, with: [dynamic, static]}}
  step_list: {takes: [dynamic, static], syntax: {use: dynamic_index_list, with: [dynamic, static]}}

families:
  Named: {takes: [field, T, label], results: {field: {type: T, name: label}}}
  Access:
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: Alignment, optional: true}
  Assumption: {results: {result: {type: MemRefType, name: assume_align}}, same_type: [memref, result]}
  Dimension: {operands: {source: MemRefWithDimensions, index: index}, results: {result: {type: index, name: dim}}}
  Global: {traits: [symbol, in_symbol_table]}
