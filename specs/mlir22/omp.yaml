version: 1
dialect: omp
summary: OpenMP directives, which share work among threads, tasks and devices.
release: 22
imports: [llvm]
include:
  - omp/attributes.yaml
  - omp/clauses.yaml
  - omp/constructs.yaml
  - omp/loops.yaml
  - omp/synchronization.yaml
  - omp/offloading.yaml
  - omp/declarations.yaml
hooks: [omp/omp_loops.py, omp/omp_offloading.py, omp/omp_symbols.py]

interfaces:
  PointerLikeType:
    summary: A type of another dialect whose values OpenMP takes for addresses, as it does memrefs and LLVM pointers.
    of: types
    members:
      element_type: {type: Type | None, summary: "What it points to, or `None` for an opaque pointer."}

constraints:
  Pointer:
    is: MemRefType | llvm.PointerType | PointerLikeType
    summary: a ranked memref, an LLVM pointer or another pointer-like type
  PositiveI64Attr: {is: Positive, summary: a positive i64}
  CountAttr: {is: Natural, summary: an i64 that is not negative}

functions:
  points_to:
    summary: Whether a pointer of this type may hold a value of type `t`.
    takes: {pointer: Type, t: Type}
    value: isa(pointer, llvm.PointerType) or pointer.element_type in (None, t)
  is_openmp: {takes: {op: Operation}, value: op.name.startswith("omp.")}
  ops_named: {takes: {region: Region, name: str}, value: "[op for op in region.operations if op.name == name]"}

types:
  cli: {class: CanonicalLoopInfoType, summary: A handle by which transformations refer to a canonical loop.}
  map_bounds_ty: {class: MapBoundsType, summary: The bounds of one dimension of a mapped array section.}
