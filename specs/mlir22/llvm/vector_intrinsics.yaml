functions:
  vector_bits: {takes: {t: VectorType}, value: "t.shape[0] * width(t)"}

families:
  IntReduction:
    operands: {in: IntVector}
    results: {res: {type: CompatibleOuterType, usual: element(in_.type)}}
    traits: [same_operands_and_result_element_type, pure, speculatable]

  OrderedFloatReduction:
    like: FastMath
    operands: {start_value: FloatType, input: FloatVector}
    results: {res: {type: CompatibleOuterType, usual: start_value.type}}
    traits: [same_operands_and_result_element_type, pure, speculatable]

  FloatReduction:
    like: FastMath
    operands: {in: FloatVector}
    results: {res: {type: CompatibleOuterType, usual: element(in_.type)}}
    traits: [same_operands_and_result_element_type, pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  PredicatedIntReduction:
    operands: {satrt_value: SignlessInteger, val: IntVector, mask: MaskVector, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: satrt_value.type}}
    traits: [pure, speculatable]

ops:
  intr.vector.reduce.fmaximum:
    summary: The NaN-keeping maximum of all lanes.
    like: FloatReduction
    class: VectorReduceFmaximum

  intr.vector.reduce.fminimum:
    summary: The NaN-keeping minimum of all lanes.
    like: FloatReduction
    class: VectorReduceFminimum

  intr.vp.smax:
    summary: Signed maximum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSMaxOp

  intr.vp.smin:
    summary: Signed minimum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSMinOp

  intr.vp.umax:
    summary: Unsigned maximum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPUMaxOp

  intr.vp.umin:
    summary: Unsigned minimum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPUMinOp

  intr.vp.fmuladd:
    summary: Multiply-add of the active lanes, fused or not.
    like: PredicatedTernary
    class: VPFMulAddOp

  intr.experimental.vp.strided.load:
    summary: Read the active lanes from evenly spaced addresses.
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: SignlessInteger, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.experimental.vp.strided.store:
    summary: Write the active lanes to evenly spaced addresses.
    class: VPStridedStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, stride: SignlessInteger, mask: MaskVector, evl: i32}

  intr.get.active.lane.mask:
    summary: The mask of the lanes whose index, counted from a base, is below a limit.
    class: GetActiveLaneMaskOp
    operands: {base: SignlessInteger, n: SignlessInteger}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"

  intr.masked.compressstore:
    summary: Write the lanes that a mask selects next to each other.
    like: WithParameterAttributes
    class: MaskedCompressstore
    operands: {value: CompatibleVectorType, ptr: PointerType, mask: MaskVector}

  intr.masked.expandload:
    summary: Read consecutive values into the lanes that a mask selects.
    like: WithParameterAttributes
    class: MaskedExpandload
    operands: {ptr: PointerType, mask: MaskVector, passthru: CompatibleVectorType}
    results: {res: CompatibleOuterType}

  intr.masked.gather:
    summary: Read the lanes that a mask selects, each through its own pointer.
    class: MaskedGather
    operands: {ptrs: PointerVector, mask: MaskVector, pass_thru: {type: CompatibleVectorType, variadic: true}}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: lanes(ptrs.type) == lanes(res.type), error: needs one pointer for each lane}
    bytecode:
      - {alignment: optional, access_groups: optional, alias_scopes: optional, noalias_scopes: optional, tbaa: optional}

  intr.masked.load:
    summary: Read the lanes that a mask selects.
    class: MaskedLoadOp
    operands: {data: PointerType, mask: MaskVector, pass_thru: {type: CompatibleVectorType, optional: true}}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr, nontemporal: UnitAttr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    bytecode:
      - {alignment: optional, access_groups: optional, alias_scopes: optional, noalias_scopes: optional, tbaa: optional}

  intr.masked.scatter:
    summary: Write the lanes that a mask selects, each through its own pointer.
    class: MaskedScatter
    operands: {value: CompatibleVectorType, ptrs: PointerVector, mask: MaskVector}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"
    verify:
      - {check: lanes(ptrs.type) == lanes(value.type), error: needs one pointer for each lane}
    bytecode:
      - {alignment: optional, access_groups: optional, alias_scopes: optional, noalias_scopes: optional, tbaa: optional}

  intr.masked.store:
    summary: Write the lanes that a mask selects.
    class: MaskedStoreOp
    operands: {value: CompatibleVectorType, data: PointerType, mask: MaskVector}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"
    bytecode:
      - {nontemporal: optional}
      - {alignment: optional, nontemporal: optional, access_groups: optional, alias_scopes: optional,
         noalias_scopes: optional, tbaa: optional}

  intr.matrix.column.major.load:
    summary: Read a matrix column by column.
    class: MatrixColumnMajorLoadOp
    operands: {data: PointerType, stride: SignlessInteger}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"

  intr.matrix.column.major.store:
    summary: Write a matrix column by column.
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: PointerType, stride: SignlessInteger}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"

  intr.matrix.multiply:
    summary: Multiply two matrices.
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleVectorType, rhs: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"

  intr.matrix.transpose:
    summary: Swap the rows and columns of a matrix.
    class: MatrixTransposeOp
    operands: {matrix: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"

  intr.stepvector:
    summary: The vector 0, 1, 2 and so on.
    class: StepVectorOp
    results: {res: IntVector}
    traits: [pure, speculatable]
    syntax: " {...} : $res.type"

  intr.vector.deinterleave2:
    summary: Split a vector into its even and its odd lanes.
    class: VectorDeinterleave2
    operands: {vec: CompatibleVectorType}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]

  intr.vector.extract:
    summary: Read a part of a vector.
    class: VectorExtract
    operands: {srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    traits: [pure, speculatable]
    syntax: " $srcvec[$pos] {...} : $res.type from $srcvec.type"
    verify:
      - check: max(vector_bits(srcvec.type), vector_bits(res.type)) <= 2**17
        error: cannot handle vectors of more than 131072 bits
      - check: srcvec.type.is_scalable or not res.type.is_scalable
        error: cannot take a scalable vector out of a fixed one

  intr.vector.insert:
    summary: A vector with one part replaced.
    class: VectorInsert
    operands: {dstvec: CompatibleVectorType, srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    traits: [pure, speculatable]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify:
      - check: max(vector_bits(srcvec.type), vector_bits(dstvec.type)) <= 2**17
        error: cannot handle vectors of more than 131072 bits
      - check: dstvec.type.is_scalable or not srcvec.type.is_scalable
        error: cannot put a scalable vector into a fixed one

  intr.vector.interleave2:
    summary: Take lanes from two vectors in turn.
    class: VectorInterleave2
    operands: {vec1: CompatibleVectorType, vec2: CompatibleVectorType}
    results:
      res:
        type: CompatibleOuterType
        equals: VectorType([2 * vec1.type.shape[0]], vec1.type.element_type, [vec1.type.is_scalable])
    same_type: [vec1, vec2]
    traits: [pure, speculatable]
