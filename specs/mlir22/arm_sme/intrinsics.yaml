# The intrinsics of LLVM, which name their tile by a number.
imports: [llvm]

constraints:
  Factor:
    is: Slice
    of: i8 | i16 | bf16 | f16 | f32 | f64
    where: size(self) > 1
    summary: "a 1-d scalable vector of 2, 4, 8 or 16 floats, i8 or i16"
  FactorPredicate: {is: Predicate, where: size(self) > 1, summary: "a 1-d scalable vector of 2, 4, 8 or 16 i1"}

families:
  Numbered:
    attributes: {tile_id: I32Attr}
  Accumulate:
    like: Numbered
    operands: {lhs_predicate: FactorPredicate, rhs_predicate: FactorPredicate, lhs_vector: Factor, rhs_vector: Factor}
  Load:
    like: Numbered
    operands: {predicate: Predicate, load_address: llvm.PointerType, tile_slice_index: i32}
  Store:
    like: Numbered
    operands: {predicate: Predicate, store_address: llvm.PointerType, tile_slice_index: i32}
    effects: {write: store_address}
  Move:
    like: Numbered
    verify:
      - {check: size(predicate.type) == size(vector.type), error: needs a predicate as long as its vector}
  Write:
    like: Move
    operands: {tile_slice_index: i32, predicate: Predicate, vector: Slice}
  Read:
    like: Move
    operands: {vector: Slice, predicate: Predicate, tile_slice_index: i32}
    results: {res: {type: VectorType, usual: vector.type}}
    verify:
      - check: same(res.type.shape, vector.type.shape) and element(res.type) == element(vector.type)
        error: needs a result with the shape and the element type of its vector

ops:
  intr.zero: {attributes: {tile_mask: I32Attr}, summary: Clear the tiles whose bits are set.}
  intr.cntsd: {results: {res: i64}, summary: How many elements of 64 bits a vector holds in streaming mode.}
  intr.str:
    summary: Write one row of the storage that all tiles share to memory.
    operands: {index: i32, store_address: llvm.PointerType, offset: i32}
    effects: {write: store_address}

  intr.mopa: {like: Accumulate, summary: Add an outer product of floats.}
  intr.mops: {like: Accumulate, summary: Subtract an outer product of floats.}
  intr.mopa.wide: {like: Accumulate, summary: Add two outer products of floats.}
  intr.mops.wide: {like: Accumulate, summary: Subtract two outer products of floats.}
  intr.smopa.wide: {like: Accumulate, summary: Add four outer products of signed integers.}
  intr.smops.wide: {like: Accumulate, summary: Subtract four outer products of signed integers.}
  intr.umopa.wide: {like: Accumulate, summary: Add four outer products of unsigned integers.}
  intr.umops.wide: {like: Accumulate, summary: Subtract four outer products of unsigned integers.}
  intr.sumopa.wide: {like: Accumulate, summary: Add four outer products of signed by unsigned integers.}
  intr.sumops.wide: {like: Accumulate, summary: Subtract four outer products of signed by unsigned integers.}
  intr.usmopa.wide: {like: Accumulate, summary: Add four outer products of unsigned by signed integers.}
  intr.usmops.wide: {like: Accumulate, summary: Subtract four outer products of unsigned by signed integers.}
  intr.smopa.za32: {like: Accumulate, summary: Add two outer products of signed integers.}
  intr.smops.za32: {like: Accumulate, summary: Subtract two outer products of signed integers.}
  intr.umopa.za32: {like: Accumulate, summary: Add two outer products of unsigned integers.}
  intr.umops.za32: {like: Accumulate, summary: Subtract two outer products of unsigned integers.}

  intr.ld1b.horiz: {like: Load, summary: Load a row of 8-bit elements.}
  intr.ld1b.vert: {like: Load, summary: Load a column of 8-bit elements.}
  intr.ld1h.horiz: {like: Load, summary: Load a row of 16-bit elements.}
  intr.ld1h.vert: {like: Load, summary: Load a column of 16-bit elements.}
  intr.ld1w.horiz: {like: Load, summary: Load a row of 32-bit elements.}
  intr.ld1w.vert: {like: Load, summary: Load a column of 32-bit elements.}
  intr.ld1d.horiz: {like: Load, summary: Load a row of 64-bit elements.}
  intr.ld1d.vert: {like: Load, summary: Load a column of 64-bit elements.}
  intr.ld1q.horiz: {like: Load, summary: Load a row of 128-bit elements.}
  intr.ld1q.vert: {like: Load, summary: Load a column of 128-bit elements.}

  intr.st1b.horiz: {like: Store, summary: Store a row of 8-bit elements.}
  intr.st1b.vert: {like: Store, summary: Store a column of 8-bit elements.}
  intr.st1h.horiz: {like: Store, summary: Store a row of 16-bit elements.}
  intr.st1h.vert: {like: Store, summary: Store a column of 16-bit elements.}
  intr.st1w.horiz: {like: Store, summary: Store a row of 32-bit elements.}
  intr.st1w.vert: {like: Store, summary: Store a column of 32-bit elements.}
  intr.st1d.horiz: {like: Store, summary: Store a row of 64-bit elements.}
  intr.st1d.vert: {like: Store, summary: Store a column of 64-bit elements.}
  intr.st1q.horiz: {like: Store, summary: Store a row of 128-bit elements.}
  intr.st1q.vert: {like: Store, summary: Store a column of 128-bit elements.}

  intr.read.horiz: {like: Read, summary: Copy a row into a vector.}
  intr.write.horiz: {like: Write, summary: Copy a vector into a row.}
  intr.read.vert: {like: Read, summary: Copy a column into a vector.}
  intr.write.vert: {like: Write, summary: Copy a vector into a column.}
