# Intrinsics for vectors and matrices.
functions:
  vector_bits: {takes: {t: VectorType}, value: lanes(t) * width(t.element_type)}

families:
  Reduction:
    operands: {in: CompatibleOuterType}
    results: {res: {type: CompatibleOuterType, usual: scalar_of(in_.type)}}
    traits: [pure]

  OrderedFloatReduction:
    operands: {start_value: CompatibleOuterType, input: CompatibleOuterType}
    results: {res: {type: CompatibleOuterType, usual: start_value.type}}
    attributes: {reassoc: {type: BoolAttr, optional: true, default: false}}
    traits: [pure]

  IntReduction: {like: Reduction}
  FloatReduction: {like: Reduction}

  # The name satrt_value is spelled as in MLIR.
  PredicatedIntReduction:
    operands: {satrt_value: IntegerType, val: IntVector, mask: MaskVector, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: satrt_value.type}}
    traits: [pure]

ops:
  intr.experimental.stepvector:
    summary: A vector that counts up from zero.
    like: Query
    class: StepVectorOp
    traits: [pure]

  intr.get.active.lane.mask:
    summary: The mask of the lanes whose index, counted from a base, is below a bound.
    class: GetActiveLaneMaskOp
    operands: {base: CompatibleOuterType, n: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    traits: [pure]
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"

  intr.vector.extract:
    summary: Read a shorter vector out of a vector.
    class: VectorExtract
    operands: {srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    traits: [pure]
    syntax: " $srcvec[$pos] {...} : $res.type from $srcvec.type"
    verify:
      - {check: "max(vector_bits(srcvec.type), vector_bits(res.type)) <= 2**17", error: takes at most 2^17 bits}
      - check: is_scalable(srcvec.type) or not is_scalable(res.type)
        error: cannot take a scalable vector out of one of a fixed size

  intr.vector.insert:
    summary: A vector with a part replaced by a shorter one.
    class: VectorInsert
    operands: {srcvec: CompatibleVectorType, dstvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    traits: [pure]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify:
      - {check: "max(vector_bits(srcvec.type), vector_bits(dstvec.type)) <= 2**17", error: takes at most 2^17 bits}
      - check: is_scalable(dstvec.type) or not is_scalable(srcvec.type)
        error: cannot put a scalable vector into one of a fixed size

  intr.masked.load:
    summary: Read the lanes that a mask selects.
    class: MaskedLoadOp
    operands:
      data: CompatibleOuterType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"

  intr.masked.store:
    summary: Write the lanes that a mask selects.
    class: MaskedStoreOp
    operands: {value: CompatibleOuterType, data: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"

  intr.masked.gather:
    summary: Read each selected lane from an address of its own.
    class: MaskedGather
    operands:
      ptrs: CompatibleVectorType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"

  intr.masked.scatter:
    summary: Write each selected lane to an address of its own.
    class: MaskedScatter
    operands: {value: CompatibleOuterType, ptrs: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"

  intr.masked.expandload:
    summary: Read consecutive values into the selected lanes.
    class: MaskedExpandload
    operands: {ptr: CompatibleOuterType, mask: CompatibleOuterType, pass_thru: CompatibleOuterType}
    results: {res: CompatibleOuterType}

  intr.masked.compressstore:
    summary: Write the selected lanes as consecutive values.
    class: MaskedCompressstore
    operands: {value: CompatibleOuterType, ptr: CompatibleOuterType, mask: CompatibleOuterType}

  intr.matrix.column.major.load:
    summary: Read a matrix column by column.
    class: MatrixColumnMajorLoadOp
    operands: {data: CompatibleOuterType, stride: CompatibleOuterType}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"

  intr.matrix.column.major.store:
    summary: Write a matrix column by column.
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: CompatibleOuterType, stride: CompatibleOuterType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"

  intr.matrix.multiply:
    summary: Multiply matrices that are held in vectors.
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleOuterType, rhs: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"

  intr.matrix.transpose:
    summary: Swap the rows and columns of a matrix that is held in a vector.
    class: MatrixTransposeOp
    operands: {matrix: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"

  intr.experimental.vp.strided.load:
    summary: Read the selected lanes from addresses a stride apart.
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: IntegerType, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.experimental.vp.strided.store:
    summary: Write the selected lanes to addresses a stride apart.
    class: VPStridedStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, stride: IntegerType, mask: MaskVector, evl: i32}
