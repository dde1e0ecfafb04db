version: 1
dialect: rocdl
release: 22
imports: [llvm]

constraints:
  ROCDLGlobalBuffer: {is: llvm.PointerType, where: self.address_space == 1}
  ROCDLBufferLDS: {is: llvm.PointerType, where: self.address_space == 3}
  X3: {where: self.element_count == 3}
  V3I32Type: {all_of: [FixedVector, X3], of: i32, implied: "VectorType([3], i32)"}
  X16: {where: self.element_count == 16}
  V16BF16Type: {all_of: [FixedVector, X16], of: bf16, implied: "VectorType([16], bf16)"}
  V16F16Type: {all_of: [FixedVector, X16], of: f16, implied: "VectorType([16], f16)"}
  V16F32Type: {all_of: [FixedVector, X16], of: f32, implied: "VectorType([16], f32)"}
  X2: {where: self.element_count == 2}
  V2I32Type: {all_of: [FixedVector, X2], of: i32, implied: "VectorType([2], i32)"}
  X8: {where: self.element_count == 8}
  V8BF16Type: {all_of: [FixedVector, X8], of: bf16, implied: "VectorType([8], bf16)"}
  V8F16Type: {all_of: [FixedVector, X8], of: f16, implied: "VectorType([8], f16)"}
  V8F32Type: {all_of: [FixedVector, X8], of: f32, implied: "VectorType([8], f32)"}
  X6: {where: self.element_count == 6}
  V6I32Type: {all_of: [FixedVector, X6], of: i32, implied: "VectorType([6], i32)"}
  V2F16Type: {all_of: [FixedVector, X2], of: f16, implied: "VectorType([2], f16)"}
  V2BF16Type: {all_of: [FixedVector, X2], of: bf16, implied: "VectorType([2], bf16)"}
  V2I16Type: {all_of: [FixedVector, X2], of: i16, implied: "VectorType([2], i16)"}
  V2F32Type: {all_of: [FixedVector, X2], of: f32, implied: "VectorType([2], f32)"}
  X32: {where: self.element_count == 32}
  V32BF16Type: {all_of: [FixedVector, X32], of: bf16, implied: "VectorType([32], bf16)"}
  V32F16Type: {all_of: [FixedVector, X32], of: f16, implied: "VectorType([32], f16)"}
  V32F32Type: {all_of: [FixedVector, X32], of: f32, implied: "VectorType([32], f32)"}
  PointerAddressSpace0: {is: llvm.PointerType, where: self.address_space == 0}
  CompatibleVectorOfCompatibleFloatingPoin: {is: llvm.CompatibleVectorType, of: llvm.CompatibleFloatingPointType}
  StructBody0I32Body1I32: {is: llvm.StructType, where: "isa(self.body[0], i32) and isa(self.body[1], i32)"}
  ROCDLBufferRsrc: {is: llvm.PointerType, where: self.address_space == 8}
  X4: {where: self.element_count == 4}
  V4I32Type: {all_of: [FixedVector, X4], of: i32, implied: "VectorType([4], i32)"}
  V8I32Type: {all_of: [FixedVector, X8], of: i32, implied: "VectorType([8], i32)"}
  CompatibleVectorOfInteger: {is: llvm.CompatibleVectorType, of: IntegerType}
  CompatibleVectorOfBf16: {is: llvm.CompatibleVectorType, of: bf16}
  CompatibleVectorOfF32: {is: llvm.CompatibleVectorType, of: f32}
  CompatibleVectorOfF16: {is: llvm.CompatibleVectorType, of: f16}

attributes:
  target:
    parameters:
      O: {type: int32, default: 2}
      triple: {type: string, default: amdgcn-amd-amdhsa}
      chip: {type: string, default: gfx900}
      features: {type: string, default: ""}
      abi: {type: string, default: 600}
      flags: {type: DictionaryAttr, optional: true}
      link: {type: ArrayAttr, optional: true}
    syntax: {optional: ["<", {struct: all}, ">"], when: O or triple or chip or features or abi or flags or link}
    unfinished: [C++ verifier]

families:
  LikeBarrier:
    syntax: " {...}"

  LikeClusterIdX:
    results: {res: llvm.CompatibleOuterType}
    attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}
    syntax: [{optional: " range $range.short"}, " {...} : $res.type"]

  Intr:
    operands: {global_ptr: ROCDLGlobalBuffer, lds_ptr: ROCDLBufferLDS, mask: i32}
    attributes:
      offset: I32Attr
      cpol: I32Attr
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $global_ptr, $lds_ptr, $offset, $cpol, $mask {...} : $global_ptr.type, $lds_ptr.type"

  MathIntr:
    operands: {arg: llvm.CompatibleFloatingPointType}
    results: {res: llvm.CompatibleFloatingPointType}
    syntax: " $arg $arg.type {...} -> $res.type"

  LikeCvtF32Bf8:
    operands: {src_a: i32}
    results: {res: llvm.CompatibleOuterType}
    attributes: {byte_sel: {type: I32Attr, key: byteSel}}
    syntax: " {...} $src_a[$byte_sel] : $res.type"

  LikeCvtPkBf8F32:
    operands: {src_a: f32, src_b: f32, old: i32}
    results: {res: llvm.CompatibleOuterType}
    attributes: {word_sel: {type: I1Attr, key: wordSel}}
    syntax: " {...} $src_a, $src_b -> $old[$word_sel] : $res.type"

  LikeCvtPkF32Bf8:
    operands: {src: i32}
    results: {res: llvm.CompatibleOuterType}
    attributes: {word_sel: {type: I1Attr, key: wordSel}}
    syntax: " {...} $src[$word_sel] : $res.type"

  LikeCvtPkScalePk16Bf16Bf6:
    operands: {src: V3I32Type, scale: i32}
    results: {res: V16BF16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtPkScalePk16F16Bf6:
    operands: {src: V3I32Type, scale: i32}
    results: {res: V16F16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtPkScalePk16F32Bf6:
    operands: {src: V3I32Type, scale: i32}
    results: {res: V16F32Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtPkScalePk8Bf16Bf8:
    operands: {src: V2I32Type, scale: i32}
    results: {res: V8BF16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtPkScalePk8F16Bf8:
    operands: {src: V2I32Type, scale: i32}
    results: {res: V8F16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtPkScalePk8F32Bf8:
    operands: {src: V2I32Type, scale: i32}
    results: {res: V8F32Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  LikeCvtScaleF322xPk16Bf6F32:
    operands: {src0: V16F32Type, src1: V16F32Type, scale: f32}
    results: {res: V6I32Type}
    syntax: " {...} $src0, $src1, $scale : $res.type"

  LikeCvtScaleF32F16Bf8:
    operands: {old_vdst: V2F16Type, src: i32, scale: f32}
    results: {res: V2F16Type}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}, dst_lo_hi_sel: {type: I1Attr, key: dstLoHiSel}}
    syntax: " {...} $src[$src_sel_index], $scale -> $old_vdst[$dst_lo_hi_sel] : $res.type"

  LikeCvtScaleF32F32Bf8:
    operands: {src: i32, scale: f32}
    results: {res: f32}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}}
    syntax: " {...} $src[$src_sel_index], $scale : $res.type"

  LikeCvtScaleF32PkBf16Bf8:
    operands: {src: i32, scale: f32}
    results: {res: V2BF16Type}
    attributes: {src_lo_hi_sel: {type: I1Attr, key: srcLoHiSel}}
    syntax: " {...} $src[$src_lo_hi_sel], $scale : $res.type"

  LikeCvtScaleF32PkBf8Bf16:
    operands: {old_vdst: V2I16Type, src0: V2BF16Type, scale: f32}
    results: {res: V2I16Type}
    attributes: {dst_lo_hi_sel: {type: I1Attr, key: dstLoHiSel}}
    syntax: " {...} $src0, $scale -> $old_vdst[$dst_lo_hi_sel] : $res.type"

  LikeCvtScaleF32PkBf8F16:
    operands: {old_vdst: V2I16Type, src0: V2F16Type, scale: f32}
    results: {res: V2I16Type}
    attributes: {dst_lo_hi_sel: {type: I1Attr, key: dstLoHiSel}}
    syntax: " {...} $src0, $scale -> $old_vdst[$dst_lo_hi_sel] : $res.type"

  LikeCvtScaleF32PkBf8F32:
    operands: {old_vdst: V2I16Type, src0: f32, src1: f32, scale: f32}
    results: {res: V2I16Type}
    attributes: {dst_lo_hi_sel: {type: I1Attr, key: dstLoHiSel}}
    syntax: " {...} $src0, $src1, $scale -> $old_vdst[$dst_lo_hi_sel] : $res.type"

  LikeCvtScaleF32PkF16Bf8:
    operands: {src: i32, scale: f32}
    results: {res: V2F16Type}
    attributes: {src_lo_hi_sel: {type: I1Attr, key: srcLoHiSel}}
    syntax: " {...} $src[$src_lo_hi_sel], $scale : $res.type"

  LikeCvtScaleF32PkF32Bf8:
    operands: {src: i32, scale: f32}
    results: {res: V2F32Type}
    attributes: {src_lo_hi_sel: {type: I1Attr, key: srcLoHiSel}}
    syntax: " {...} $src[$src_lo_hi_sel], $scale : $res.type"

  LikeCvtScaleF32Pk16Bf6Bf16:
    takes: [T]
    operands: {src: T, scale: f32}
    results: {res: V3I32Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk32Bf16Bf6:
    operands: {src: V6I32Type, scale: f32}
    results: {res: V32BF16Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk32Bf6Bf16:
    takes: [T]
    operands: {src: T, scale: f32}
    results: {res: V6I32Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk32F16Bf6:
    operands: {src: V6I32Type, scale: f32}
    results: {res: V32F16Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk32F32Bf6:
    operands: {src: V6I32Type, scale: f32}
    results: {res: V32F32Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk8Bf8Bf16:
    takes: [T]
    operands: {src: T, scale: f32}
    results: {res: V2I32Type}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32Pk8Fp4Bf16:
    takes: [T]
    operands: {src: T, scale: f32}
    results: {res: i32}
    syntax: " {...} $src, $scale : $res.type"

  LikeCvtScaleF32SrBf8BF16:
    operands: {old_vdst: i32, src0: bf16, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src0, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  LikeCvtScaleF32SrBf8F16:
    operands: {old_vdst: i32, src0: f16, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src0, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  LikeCvtScaleF32SrBf8F32:
    operands: {old_vdst: i32, src0: f32, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src0, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  LikeCvtScaleF32SrPk16Bf6Bf16:
    takes: [T]
    operands: {src: T, seed: i32, scale: f32}
    results: {res: V3I32Type}
    syntax: " {...} $src, $seed, $scale : $res.type"

  LikeCvtScaleF32SrPk32Bf6Bf16:
    takes: [T]
    operands: {src: T, seed: i32, scale: f32}
    results: {res: V6I32Type}
    syntax: " {...} $src, $seed, $scale : $res.type"

  LikeCvtScaleF32SrPk8Bf8Bf16:
    takes: [T]
    operands: {src: T, seed: i32, scale: f32}
    results: {res: V2I32Type}
    syntax: " {...} $src, $seed, $scale : $res.type"

  LikeCvtSrBf8F32:
    operands: {src_a: f32, src_b: i32, old: i32}
    results: {res: llvm.CompatibleOuterType}
    attributes: {byte_sel: {type: I32Attr, key: byteSel}}
    syntax: " {...} $src_a, $src_b -> $old[$byte_sel] : $res.type"

  LikeDsLoadTr16B128:
    takes: [T]
    operands: {ptr: T}
    results: {res: llvm.CompatibleOuterType}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $ptr {...} : $ptr.type -> $res.type"

  LikeFlatPrefetch:
    takes: [T]
    operands: {ptr: T}
    attributes:
      scope: I32Attr
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $ptr, scope $scope {...} : $ptr.type"

  LikeGlobalLoadAsyncToLdsB128:
    operands: {global_ptr: ROCDLGlobalBuffer, lds_ptr: ROCDLBufferLDS}
    attributes:
      offset: I32Attr
      aux: I32Attr
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $global_ptr, $lds_ptr, $offset, $aux {...} : $global_ptr.type, $lds_ptr.type"

  Mbcnt:
    operands: {in0: i32, in1: i32}
    results: {res: i32}
    attributes: {arg_attrs: {type: DictArrayAttr, optional: true}, res_attrs: {type: DictArrayAttr, optional: true}}
    syntax: " $in0, $in1 {...} : ($in0.type, $in1.type) -> $res.type"

  LikeMfmaF3216x16x16bf161k:
    operands: {args: {type: llvm.CompatibleOuterType, variadic: true}}
    results: {res: llvm.CompatibleOuterType}
    syntax: " $args {...} : ($args.type) -> $res.type.wrapped"

  LikePermlane16Swap:
    operands: {old: i32, src: i32}
    results: {res: StructBody0I32Body1I32}
    attributes: {fi: I1Attr, bound_control: {type: I1Attr, key: boundControl}}
    syntax: " {...} $old, $src, $fi, $bound_control : ($old.type, $src.type) -> $res.type"

  LikeRawBufferAtomicFAdd:
    operands:
      vdata: llvm.CompatibleOuterType
      rsrc: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      soffset: llvm.CompatibleOuterType
      aux: llvm.CompatibleOuterType
    unfinished: [C++ syntax]

  LikeRawPtrBufferAtomicFadd:
    operands: {vdata: llvm.CompatibleOuterType, rsrc: ROCDLBufferRsrc, offset: i32, soffset: i32, aux: i32}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    draft_syntax: " $operands {...} : $vdata.type"
    unfinished: [C++ type inference]

  LikeBarrierInit:
    operands: {ptr: ROCDLBufferLDS}
    attributes: {member_cnt: {type: I32Attr, key: memberCnt}}
    syntax: " $ptr member_cnt = $member_cnt {...} : $ptr.type"

  LikeBarrierJoin:
    operands: {ptr: ROCDLBufferLDS}
    syntax: " $ptr {...} : $ptr.type"

  LikeBarrierLeave:
    attributes: {id: I16Attr}
    syntax: " id = $id {...}"

  LikeBarrierSignalIsfirst:
    takes: [T]
    results: {res: T}
    attributes: {id: I32Attr}
    syntax: " id = $id {...} -> $res.type"

  LikeWaitAsynccnt:
    attributes: {count: I16Attr}
    syntax: " $count {...}"

  TensorLDSIntr:
    operands: {dgroup0: V4I32Type, dgroup1: V8I32Type, dgroup2: V4I32Type, dgroup3: V4I32Type}
    attributes:
      cache_policy: {type: I32Attr, key: cachePolicy}
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " {...} $operands cachepolicy $cache_policy : $dgroup0.type, $dgroup1.type"

  TensorLDSIntrD2:
    operands: {dgroup0: V4I32Type, dgroup1: V8I32Type}
    attributes:
      cache_policy: {type: I32Attr, key: cachePolicy}
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " {...} $operands cachepolicy $cache_policy : $dgroup0.type, $dgroup1.type"

  WMMASelIntr:
    takes: [T]
    operands: {a: T, b: T, c: T}
    results: {res: T}
    attributes: {opsel: {type: I1Attr, default: 0}}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  WMMAModsAllReuseIntr:
    takes: [T]
    operands: {a: T, b: T, c: T}
    results: {res: T}
    attributes:
      sign_a: {type: I1Attr, default: 0, key: signA}
      sign_b: {type: I1Attr, default: 0, key: signB}
      mod_c: {type: I16Attr, default: 0, key: modC}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  WMMAModsCIntr:
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f16 | CompatibleVectorOfF16
    results: {res: f16 | CompatibleVectorOfF16}
    attributes:
      mod_c: {type: I16Attr, default: 0, key: modC}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  LikeWmmaF3216x16x128Bf8Bf8:
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f32 | CompatibleVectorOfF32
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      mod_c: {type: I16Attr, default: 0, key: modC}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  WMMAIntr:
    takes: [T]
    operands: {a: T, b: T, c: f32 | CompatibleVectorOfF32}
    results: {res: f32 | CompatibleVectorOfF32}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  LikeWmmaF3216x16x32Bf16:
    takes: [T]
    operands: {a: T, b: T, c: f32 | CompatibleVectorOfF32}
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      sign_a: {type: I1Attr, default: 0, key: signA}
      sign_b: {type: I1Attr, default: 0, key: signB}
      mod_c: {type: I16Attr, default: 0, key: modC}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  WMMAIUIntr:
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: IntegerType | CompatibleVectorOfInteger
    results: {res: IntegerType | CompatibleVectorOfInteger}
    attributes:
      sign_a: {type: I1Attr, default: 0, key: signA}
      sign_b: {type: I1Attr, default: 0, key: signB}
      clamp: {type: I1Attr, default: 0}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

ops:
  ballot:
    operands: {pred: i1}
    results: {res: llvm.CompatibleOuterType}
    syntax: " $pred {...} : $res.type"

  barrier: {like: LikeBarrier}
  cluster.id.x: {like: LikeClusterIdX}
  cluster.id.y: {like: LikeClusterIdX}
  cluster.id.z: {like: LikeClusterIdX}
  cluster.load.async.to.lds.b128: {like: Intr, class: ClusterLoadAsyncToLDSB128Op}
  cluster.load.async.to.lds.b32: {like: Intr, class: ClusterLoadAsyncToLDSB32Op}
  cluster.load.async.to.lds.b64: {like: Intr, class: ClusterLoadAsyncToLDSB64Op}
  cluster.load.async.to.lds.b8: {like: Intr, class: ClusterLoadAsyncToLDSB8Op}
  cos: {like: MathIntr, class: ROCDLCos}
  cvt.f32.bf8: {like: LikeCvtF32Bf8}
  cvt.f32.fp8: {like: LikeCvtF32Bf8}
  cvt.pk.bf8.f32: {like: LikeCvtPkBf8F32}
  cvt.pk.f32.bf8: {like: LikeCvtPkF32Bf8}
  cvt.pk.f32.fp8: {like: LikeCvtPkF32Bf8}
  cvt.pk.fp8.f32: {like: LikeCvtPkBf8F32}

  cvt.pkrtz:
    class: CvtPkRtz
    operands: {src_a: f32, src_b: f32}
    results: {res: llvm.CompatibleOuterType}
    syntax: " {...} $src_a, $src_b : $res.type"

  cvt.scale.pk16.bf16.bf6: {like: LikeCvtPkScalePk16Bf16Bf6, class: CvtPkScalePk16Bf16Bf6Op}
  cvt.scale.pk16.bf16.fp6: {like: LikeCvtPkScalePk16Bf16Bf6, class: CvtPkScalePk16Bf16Fp6Op}
  cvt.scale.pk16.f16.bf6: {like: LikeCvtPkScalePk16F16Bf6, class: CvtPkScalePk16F16Bf6Op}
  cvt.scale.pk16.f16.fp6: {like: LikeCvtPkScalePk16F16Bf6, class: CvtPkScalePk16F16Fp6Op}
  cvt.scale.pk16.f32.bf6: {like: LikeCvtPkScalePk16F32Bf6, class: CvtPkScalePk16F32Bf6Op}
  cvt.scale.pk16.f32.fp6: {like: LikeCvtPkScalePk16F32Bf6, class: CvtPkScalePk16F32Fp6Op}
  cvt.scale.pk8.bf16.bf8: {like: LikeCvtPkScalePk8Bf16Bf8, class: CvtPkScalePk8Bf16Bf8Op}

  cvt.scale.pk8.bf16.fp4:
    class: CvtPkScalePk8Bf16Fp4Op
    operands: {src: i32, scale: i32}
    results: {res: V8BF16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  cvt.scale.pk8.bf16.fp8: {like: LikeCvtPkScalePk8Bf16Bf8, class: CvtPkScalePk8Bf16Fp8Op}
  cvt.scale.pk8.f16.bf8: {like: LikeCvtPkScalePk8F16Bf8, class: CvtPkScalePk8F16Bf8Op}

  cvt.scale.pk8.f16.fp4:
    class: CvtPkScalePk8F16Fp4Op
    operands: {src: i32, scale: i32}
    results: {res: V8F16Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  cvt.scale.pk8.f16.fp8: {like: LikeCvtPkScalePk8F16Bf8, class: CvtPkScalePk8F16Fp8Op}
  cvt.scale.pk8.f32.bf8: {like: LikeCvtPkScalePk8F32Bf8, class: CvtPkScalePk8F32Bf8Op}

  cvt.scale.pk8.f32.fp4:
    class: CvtPkScalePk8F32Fp4Op
    operands: {src: i32, scale: i32}
    results: {res: V8F32Type}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  cvt.scale.pk8.f32.fp8: {like: LikeCvtPkScalePk8F32Bf8, class: CvtPkScalePk8F32Fp8Op}
  cvt.scalef32.2xpk16.bf6.f32: {like: LikeCvtScaleF322xPk16Bf6F32, class: CvtScaleF322xPk16Bf6F32Op}
  cvt.scalef32.2xpk16.fp6.f32: {like: LikeCvtScaleF322xPk16Bf6F32, class: CvtScaleF322xPk16Fp6F32Op}
  cvt.scalef32.f16.bf8: {like: LikeCvtScaleF32F16Bf8, class: CvtScaleF32F16Bf8Op}
  cvt.scalef32.f16.fp8: {like: LikeCvtScaleF32F16Bf8, class: CvtScaleF32F16Fp8Op}
  cvt.scalef32.f32.bf8: {like: LikeCvtScaleF32F32Bf8, class: CvtScaleF32F32Bf8Op}
  cvt.scalef32.f32.fp8: {like: LikeCvtScaleF32F32Bf8, class: CvtScaleF32F32Fp8Op}
  cvt.scalef32.pk.bf16.bf8: {like: LikeCvtScaleF32PkBf16Bf8, class: CvtScaleF32PkBf16Bf8Op}

  cvt.scalef32.pk.bf16.fp4:
    class: CvtScaleF32PkBf16Fp4Op
    operands: {src: i32, scale: f32}
    results: {res: V2BF16Type}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}}
    syntax: " {...} $src[$src_sel_index], $scale : $res.type"

  cvt.scalef32.pk.bf16.fp8: {like: LikeCvtScaleF32PkBf16Bf8, class: CvtScaleF32PkBf16Fp8Op}
  cvt.scalef32.pk.bf8.bf16: {like: LikeCvtScaleF32PkBf8Bf16, class: CvtScaleF32PkBf8Bf16Op}
  cvt.scalef32.pk.bf8.f16: {like: LikeCvtScaleF32PkBf8F16, class: CvtScaleF32PkBf8F16Op}
  cvt.scalef32.pk.bf8.f32: {like: LikeCvtScaleF32PkBf8F32, class: CvtScaleF32PkBf8F32Op}
  cvt.scalef32.pk.f16.bf8: {like: LikeCvtScaleF32PkF16Bf8, class: CvtScaleF32PkF16Bf8Op}

  cvt.scalef32.pk.f16.fp4:
    class: CvtScaleF32PkF16Fp4Op
    operands: {src: i32, scale: f32}
    results: {res: V2F16Type}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}}
    syntax: " {...} $src[$src_sel_index], $scale : $res.type"

  cvt.scalef32.pk.f16.fp8: {like: LikeCvtScaleF32PkF16Bf8, class: CvtScaleF32PkF16Fp8Op}
  cvt.scalef32.pk.f32.bf8: {like: LikeCvtScaleF32PkF32Bf8, class: CvtScaleF32PkF32Bf8Op}

  cvt.scalef32.pk.f32.fp4:
    class: CvtScaleF32PkF32Fp4Op
    operands: {src: i32, scale: f32}
    results: {res: V2F32Type}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}}
    syntax: " {...} $src[$src_sel_index], $scale : $res.type"

  cvt.scalef32.pk.f32.fp8: {like: LikeCvtScaleF32PkF32Bf8, class: CvtScaleF32PkF32Fp8Op}

  cvt.scalef32.pk.fp4.bf16:
    class: CvtScaleF32PkFp4Bf16Op
    operands: {old_vdst: i32, src: V2BF16Type, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.pk.fp4.f16:
    class: CvtScaleF32PkFp4F16Op
    operands: {old_vdst: i32, src: V2F16Type, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.pk.fp4.f32:
    class: CvtScaleF32PkFp4F32Op
    operands: {old_vdst: i32, src0: f32, src1: f32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src0, $src1, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.pk.fp8.bf16: {like: LikeCvtScaleF32PkBf8Bf16, class: CvtScaleF32PkFp8Bf16Op}
  cvt.scalef32.pk.fp8.f16: {like: LikeCvtScaleF32PkBf8F16, class: CvtScaleF32PkFp8F16Op}
  cvt.scalef32.pk.fp8.f32: {like: LikeCvtScaleF32PkBf8F32, class: CvtScaleF32PkFp8F32Op}
  cvt.scalef32.pk16.bf6.bf16: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16BF16Type], class: CvtScaleF32Pk16Bf6Bf16Op}
  cvt.scalef32.pk16.bf6.f16: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16F16Type], class: CvtScaleF32Pk16Bf6F16Op}
  cvt.scalef32.pk16.bf6.f32: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16F32Type], class: CvtScaleF32Pk16Bf6F32Op}
  cvt.scalef32.pk16.fp6.bf16: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16BF16Type], class: CvtScaleF32Pk16Fp6Bf16Op}
  cvt.scalef32.pk16.fp6.f16: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16F16Type], class: CvtScaleF32Pk16Fp6F16Op}
  cvt.scalef32.pk16.fp6.f32: {like: LikeCvtScaleF32Pk16Bf6Bf16, with: [V16F32Type], class: CvtScaleF32Pk16Fp6F32Op}
  cvt.scalef32.pk32.bf16.bf6: {like: LikeCvtScaleF32Pk32Bf16Bf6, class: CvtScaleF32Pk32Bf16Bf6Op}
  cvt.scalef32.pk32.bf16.fp6: {like: LikeCvtScaleF32Pk32Bf16Bf6, class: CvtScaleF32Pk32Bf16Fp6Op}
  cvt.scalef32.pk32.bf6.bf16: {like: LikeCvtScaleF32Pk32Bf6Bf16, with: [V32BF16Type], class: CvtScaleF32Pk32Bf6Bf16Op}
  cvt.scalef32.pk32.bf6.f16: {like: LikeCvtScaleF32Pk32Bf6Bf16, with: [V32F16Type], class: CvtScaleF32Pk32Bf6F16Op}
  cvt.scalef32.pk32.f16.bf6: {like: LikeCvtScaleF32Pk32F16Bf6, class: CvtScaleF32Pk32F16Bf6Op}
  cvt.scalef32.pk32.f16.fp6: {like: LikeCvtScaleF32Pk32F16Bf6, class: CvtScaleF32Pk32F16Fp6Op}
  cvt.scalef32.pk32.f32.bf6: {like: LikeCvtScaleF32Pk32F32Bf6, class: CvtScaleF32Pk32F32Bf6Op}
  cvt.scalef32.pk32.f32.fp6: {like: LikeCvtScaleF32Pk32F32Bf6, class: CvtScaleF32Pk32F32Fp6Op}
  cvt.scalef32.pk32.fp6.bf16: {like: LikeCvtScaleF32Pk32Bf6Bf16, with: [V32BF16Type], class: CvtScaleF32Pk32Fp6Bf16Op}
  cvt.scalef32.pk32.fp6.f16: {like: LikeCvtScaleF32Pk32Bf6Bf16, with: [V32F16Type], class: CvtScaleF32Pk32Fp6F16Op}
  cvt.scalef32.pk8.bf8.bf16: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8BF16Type], class: CvtScaleF32Pk8Bf8Bf16Op}
  cvt.scalef32.pk8.bf8.f16: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8F16Type], class: CvtScaleF32Pk8Bf8F16Op}
  cvt.scalef32.pk8.bf8.f32: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8F32Type], class: CvtScaleF32Pk8Bf8F32Op}
  cvt.scalef32.pk8.fp4.bf16: {like: LikeCvtScaleF32Pk8Fp4Bf16, with: [V8BF16Type], class: CvtScaleF32Pk8Fp4Bf16Op}
  cvt.scalef32.pk8.fp4.f16: {like: LikeCvtScaleF32Pk8Fp4Bf16, with: [V8F16Type], class: CvtScaleF32Pk8Fp4F16Op}
  cvt.scalef32.pk8.fp4.f32: {like: LikeCvtScaleF32Pk8Fp4Bf16, with: [V8F32Type], class: CvtScaleF32Pk8Fp4F32Op}
  cvt.scalef32.pk8.fp8.bf16: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8BF16Type], class: CvtScaleF32Pk8Fp8Bf16Op}
  cvt.scalef32.pk8.fp8.f16: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8F16Type], class: CvtScaleF32Pk8Fp8F16Op}
  cvt.scalef32.pk8.fp8.f32: {like: LikeCvtScaleF32Pk8Bf8Bf16, with: [V8F32Type], class: CvtScaleF32Pk8Fp8F32Op}
  cvt.scalef32.sr.bf8.bf16: {like: LikeCvtScaleF32SrBf8BF16, class: CvtScaleF32SrBf8BF16Op}
  cvt.scalef32.sr.bf8.f16: {like: LikeCvtScaleF32SrBf8F16, class: CvtScaleF32SrBf8F16Op}
  cvt.scalef32.sr.bf8.f32: {like: LikeCvtScaleF32SrBf8F32, class: CvtScaleF32SrBf8F32Op}
  cvt.scalef32.sr.fp8.bf16: {like: LikeCvtScaleF32SrBf8BF16, class: CvtScaleF32SrFp8BF16Op}
  cvt.scalef32.sr.fp8.f16: {like: LikeCvtScaleF32SrBf8F16, class: CvtScaleF32SrFp8F16Op}
  cvt.scalef32.sr.fp8.f32: {like: LikeCvtScaleF32SrBf8F32, class: CvtScaleF32SrFp8F32Op}

  cvt.scalef32.sr.pk.fp4.bf16:
    class: CvtScaleF32SrPkFp4Bf16Op
    operands: {old_vdst: i32, src: V2BF16Type, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.sr.pk.fp4.f16:
    class: CvtScaleF32SrPkFp4F16Op
    operands: {old_vdst: i32, src: V2F16Type, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.sr.pk.fp4.f32:
    class: CvtScaleF32SrPkFp4F32Op
    operands: {old_vdst: i32, src: V2F32Type, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    syntax: " {...} $src, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.sr.pk16.bf6.bf16:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16BF16Type]
    class: CvtScaleF32SrPk16Bf6Bf16Op

  cvt.scalef32.sr.pk16.bf6.f16:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16F16Type]
    class: CvtScaleF32SrPk16Bf6F16Op

  cvt.scalef32.sr.pk16.bf6.f32:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16F32Type]
    class: CvtScaleF32SrPk16Bf6F32Op

  cvt.scalef32.sr.pk16.fp6.bf16:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16BF16Type]
    class: CvtScaleF32SrPk16Fp6Bf16Op

  cvt.scalef32.sr.pk16.fp6.f16:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16F16Type]
    class: CvtScaleF32SrPk16Fp6F16Op

  cvt.scalef32.sr.pk16.fp6.f32:
    like: LikeCvtScaleF32SrPk16Bf6Bf16
    with: [V16F32Type]
    class: CvtScaleF32SrPk16Fp6F32Op

  cvt.scalef32.sr.pk32.bf6.bf16:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32BF16Type]
    class: CvtScaleF32SrPk32Bf6Bf16Op

  cvt.scalef32.sr.pk32.bf6.f16:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32F16Type]
    class: CvtScaleF32SrPk32Bf6F16Op

  cvt.scalef32.sr.pk32.bf6.f32:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32F32Type]
    class: CvtScaleF32SrPk32Bf6F32Op

  cvt.scalef32.sr.pk32.fp6.bf16:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32BF16Type]
    class: CvtScaleF32SrPk32Fp6Bf16Op

  cvt.scalef32.sr.pk32.fp6.f16:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32F16Type]
    class: CvtScaleF32SrPk32Fp6F16Op

  cvt.scalef32.sr.pk32.fp6.f32:
    like: LikeCvtScaleF32SrPk32Bf6Bf16
    with: [V32F32Type]
    class: CvtScaleF32SrPk32Fp6F32Op

  cvt.scalef32.sr.pk8.bf8.bf16:
    like: LikeCvtScaleF32SrPk8Bf8Bf16
    with: [V8BF16Type]
    class: CvtScaleF32SrPk8Bf8Bf16Op

  cvt.scalef32.sr.pk8.bf8.f16: {like: LikeCvtScaleF32SrPk8Bf8Bf16, with: [V8F16Type], class: CvtScaleF32SrPk8Bf8F16Op}
  cvt.scalef32.sr.pk8.bf8.f32: {like: LikeCvtScaleF32SrPk8Bf8Bf16, with: [V8F32Type], class: CvtScaleF32SrPk8Bf8F32Op}

  cvt.scalef32.sr.pk8.fp4.bf16:
    class: CvtScaleF32SrPk8Fp4Bf16Op
    operands: {src: V8BF16Type, seed: i32, scale: f32}
    results: {res: i32}
    syntax: " {...} $src, $seed, $scale : $res.type"

  cvt.scalef32.sr.pk8.fp4.f16:
    class: CvtScaleF32SrPk8Fp4F16Op
    operands: {src: V8F16Type, seed: i32, scale: f32}
    results: {res: i32}
    syntax: " {...} $src, $seed, $scale : $res.type"

  cvt.scalef32.sr.pk8.fp4.f32:
    class: CvtScaleF32SrPk8Fp4F32Op
    operands: {src: V8F32Type, seed: i32, scale: f32}
    results: {res: i32}
    syntax: " {...} $src, $seed, $scale : $res.type"

  cvt.scalef32.sr.pk8.fp8.bf16:
    like: LikeCvtScaleF32SrPk8Bf8Bf16
    with: [V8BF16Type]
    class: CvtScaleF32SrPk8Fp8Bf16Op

  cvt.scalef32.sr.pk8.fp8.f16: {like: LikeCvtScaleF32SrPk8Bf8Bf16, with: [V8F16Type], class: CvtScaleF32SrPk8Fp8F16Op}
  cvt.scalef32.sr.pk8.fp8.f32: {like: LikeCvtScaleF32SrPk8Bf8Bf16, with: [V8F32Type], class: CvtScaleF32SrPk8Fp8F32Op}
  cvt.sr.bf8.f32: {like: LikeCvtSrBf8F32}
  cvt.sr.fp8.f32: {like: LikeCvtSrBf8F32}

  ds.atomic.async.barrier.arrive.b64:
    class: DsAtomicAsyncBarrierArriveOp
    operands: {barrier_ptr: ROCDLBufferLDS}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $barrier_ptr {...} : $barrier_ptr.type"

  ds.atomic.barrier.arrive.rtn.b64:
    class: DsAtomicBarrierArriveRtnOp
    operands: {barrier_ptr: ROCDLBufferLDS, val: i64}
    results: {res: i64}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    syntax: " $barrier_ptr, $val {...} : $barrier_ptr.type, $val.type -> $res.type"

  ds.load.tr16.b128: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsLoadTr16B128}
  ds.load.tr4.b64: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsLoadTr4B64}
  ds.load.tr6.b96: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsLoadTr6B96}
  ds.load.tr8.b64: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsLoadTr8B64}
  ds.read.tr16.b64: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsReadTr16B64}
  ds.read.tr4.b64: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsReadTr4B64}
  ds.read.tr6.b96: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsReadTr6B96}
  ds.read.tr8.b64: {like: LikeDsLoadTr16B128, with: [ROCDLBufferLDS], class: DsReadTr8B64}

  ds_bpermute:
    operands: {index: i32, src: i32}
    results: {res: i32}
    syntax: " $index, $src {...} : ($index.type, $src.type) -> $res.type"

  ds_swizzle:
    operands: {src: i32, offset: i32}
    results: {res: i32}
    syntax: " $src, $offset {...} : ($src.type, $offset.type) -> $res.type"

  exp: {like: MathIntr, class: ROCDLExp}
  exp2: {like: MathIntr, class: ROCDLExp2}
  flat.prefetch: {like: LikeFlatPrefetch, with: [PointerAddressSpace0]}

  fmed3:
    class: FMed3Op
    operands:
      src0: llvm.CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      src1: llvm.CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      src2: llvm.CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
    results: {res: llvm.CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    same_type: [res, src0, src1, src2]
    syntax: " $src0, $src1, $src2 {...} : $res.type"

  global.load.async.to.lds.b128: {like: LikeGlobalLoadAsyncToLdsB128, class: GlobalLoadAsyncToLDSB128Op}
  global.load.async.to.lds.b32: {like: LikeGlobalLoadAsyncToLdsB128, class: GlobalLoadAsyncToLDSB32Op}
  global.load.async.to.lds.b64: {like: LikeGlobalLoadAsyncToLdsB128, class: GlobalLoadAsyncToLDSB64Op}
  global.load.async.to.lds.b8: {like: LikeGlobalLoadAsyncToLdsB128, class: GlobalLoadAsyncToLDSB8Op}

  global.load.lds:
    class: GlobalLoadLDSOp
    operands: {global_ptr: ROCDLGlobalBuffer, lds_ptr: ROCDLBufferLDS}
    attributes:
      size: I32Attr
      offset: I32Attr
      aux: I32Attr
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    draft_syntax: " $global_ptr, $lds_ptr, $size, $offset, $aux {...}"
    unfinished: [C++ type inference]

  global.load.tr.b128: {like: LikeDsLoadTr16B128, with: [ROCDLGlobalBuffer], class: GlobalLoadTr8B128}
  global.load.tr.b64: {like: LikeDsLoadTr16B128, with: [ROCDLGlobalBuffer], class: GlobalLoadTr8B64}
  global.load.tr4.b64: {like: LikeDsLoadTr16B128, with: [ROCDLGlobalBuffer], class: GlobalLoadTr4B64}
  global.load.tr6.b96: {like: LikeDsLoadTr16B128, with: [ROCDLGlobalBuffer], class: GlobalLoadTr6B96}
  global.prefetch: {like: LikeFlatPrefetch, with: [ROCDLGlobalBuffer]}
  grid.dim.x: {like: LikeClusterIdX}
  grid.dim.y: {like: LikeClusterIdX}
  grid.dim.z: {like: LikeClusterIdX}

  iglp.opt:
    class: IglpOpt
    attributes: {variant: I32Attr}
    syntax: " $variant {...}"

  load.to.lds:
    class: LoadToLDSOp
    operands: {global_ptr: llvm.PointerType, lds_ptr: ROCDLBufferLDS}
    attributes:
      size: I32Attr
      offset: I32Attr
      aux: I32Attr
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    draft_syntax: " $global_ptr, $lds_ptr, $size, $offset, $aux {...} : $global_ptr.type"
    unfinished: [C++ type inference]

  log: {like: MathIntr, class: ROCDLLog}

  make.buffer.rsrc:
    operands: {base: llvm.PointerType, stride: i16, num_records: i64, flags: i32}
    results: {res: llvm.PointerType}
    syntax: " $operands {...} : $base.type to $res.type"

  mbcnt.hi: {like: Mbcnt}
  mbcnt.lo: {like: Mbcnt}
  mfma.f32.16x16x16bf16.1k: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x16bf161k}
  mfma.f32.16x16x16f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x16f16}
  mfma.f32.16x16x1f32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x1f32}
  mfma.f32.16x16x2bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x2bf16}
  mfma.f32.16x16x32.bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32Bf16}
  mfma.f32.16x16x32.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32Bf8Bf8}
  mfma.f32.16x16x32.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32Bf8Fp8}
  mfma.f32.16x16x32.f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32F16}
  mfma.f32.16x16x32.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32Fp8Bf8}
  mfma.f32.16x16x32.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x32Fp8Fp8}
  mfma.f32.16x16x4bf16.1k: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x4bf161k}
  mfma.f32.16x16x4f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x4f16}
  mfma.f32.16x16x4f32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x4f32}
  mfma.f32.16x16x8.xf32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x8Xf32}
  mfma.f32.16x16x8bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3216x16x8bf16}
  mfma.f32.32x32x16.bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16Bf16}
  mfma.f32.32x32x16.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16Bf8Bf8}
  mfma.f32.32x32x16.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16Bf8Fp8}
  mfma.f32.32x32x16.f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16F16}
  mfma.f32.32x32x16.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16Fp8Bf8}
  mfma.f32.32x32x16.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x16Fp8Fp8}
  mfma.f32.32x32x1f32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x1f32}
  mfma.f32.32x32x2bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x2bf16}
  mfma.f32.32x32x2f32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x2f32}
  mfma.f32.32x32x4.xf32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x4Xf32}
  mfma.f32.32x32x4bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x4bf16}
  mfma.f32.32x32x4bf16.1k: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x4bf161k}
  mfma.f32.32x32x4f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x4f16}
  mfma.f32.32x32x8bf16.1k: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x8bf161k}
  mfma.f32.32x32x8f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF3232x32x8f16}
  mfma.f32.4x4x1f32: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF324x4x1f32}
  mfma.f32.4x4x2bf16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF324x4x2bf16}
  mfma.f32.4x4x4bf16.1k: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF324x4x4bf161k}
  mfma.f32.4x4x4f16: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF324x4x4f16}
  mfma.f64.16x16x4f64: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF6416x16x4f64}
  mfma.f64.4x4x4f64: {like: LikeMfmaF3216x16x16bf161k, class: MfmaF644x4x4f64}
  mfma.i32.16x16x16i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3216x16x16i8}
  mfma.i32.16x16x32.i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3216x16x32I8}
  mfma.i32.16x16x4i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3216x16x4i8}
  mfma.i32.16x16x64.i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3216x16x64I8}
  mfma.i32.32x32x16.i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3232x32x16I8}
  mfma.i32.32x32x32.i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3232x32x32I8}
  mfma.i32.32x32x4i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3232x32x4i8}
  mfma.i32.32x32x8i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI3232x32x8i8}
  mfma.i32.4x4x4i8: {like: LikeMfmaF3216x16x16bf161k, class: MfmaI324x4x4i8}
  mfma.scale.f32.16x16x128.f8f6f4: {like: LikeMfmaF3216x16x16bf161k, class: MfmaScaleF3216x16x128F8f6f4}
  mfma.scale.f32.32x32x64.f8f6f4: {like: LikeMfmaF3216x16x16bf161k, class: MfmaScaleF3232x32x64F8f6f4}
  permlane16.swap: {like: LikePermlane16Swap}
  permlane32.swap: {like: LikePermlane16Swap}

  permlanex16:
    class: PermlaneX16Op
    operands:
      old: llvm.CompatibleOuterType
      src0: llvm.CompatibleOuterType
      src1: llvm.CompatibleOuterType
      src2: llvm.CompatibleOuterType
    results: {res: llvm.CompatibleOuterType}
    attributes: {fi: I1Attr, bound_control: {type: I1Attr, key: boundControl}}
    same_type: [[res, old, src0], [src1, src2]]
    syntax: " {...} $old, $src0, $src1, $src2, $fi, $bound_control : $src0.type, $src1.type"

  raw.buffer.atomic.cmpswap:
    class: RawBufferAtomicCmpSwap
    operands:
      src: llvm.CompatibleOuterType
      cmp: llvm.CompatibleOuterType
      rsrc: llvm.CompatibleOuterType
      offset: i32
      soffset: i32
      aux: i32
    results: {res: llvm.CompatibleOuterType}
    same_type: [res, src, cmp]
    syntax: " {...}($operands) : $res.type, $rsrc.type"

  raw.buffer.atomic.fadd: {like: LikeRawBufferAtomicFAdd, class: RawBufferAtomicFAddOp}
  raw.buffer.atomic.fmax: {like: LikeRawBufferAtomicFAdd, class: RawBufferAtomicFMaxOp}
  raw.buffer.atomic.smax: {like: LikeRawBufferAtomicFAdd, class: RawBufferAtomicSMaxOp}
  raw.buffer.atomic.umin: {like: LikeRawBufferAtomicFAdd, class: RawBufferAtomicUMinOp}

  raw.buffer.load:
    operands:
      rsrc: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      soffset: llvm.CompatibleOuterType
      aux: llvm.CompatibleOuterType
    results: {res: llvm.CompatibleOuterType}
    unfinished: [C++ syntax]

  raw.buffer.store: {like: LikeRawBufferAtomicFAdd}

  raw.ptr.buffer.atomic.cmpswap:
    class: RawPtrBufferAtomicCmpSwap
    operands:
      src: llvm.CompatibleOuterType
      cmp: llvm.CompatibleOuterType
      rsrc: ROCDLBufferRsrc
      offset: i32
      soffset: i32
      aux: i32
    results: {res: llvm.CompatibleOuterType}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    same_type: [res, src, cmp]
    draft_syntax: " $operands {...} : $res.type"
    unfinished: [C++ type inference]

  raw.ptr.buffer.atomic.fadd: {like: LikeRawPtrBufferAtomicFadd}
  raw.ptr.buffer.atomic.fmax: {like: LikeRawPtrBufferAtomicFadd}
  raw.ptr.buffer.atomic.smax: {like: LikeRawPtrBufferAtomicFadd}
  raw.ptr.buffer.atomic.umin: {like: LikeRawPtrBufferAtomicFadd}

  raw.ptr.buffer.load:
    operands: {rsrc: ROCDLBufferRsrc, offset: i32, soffset: i32, aux: i32}
    results: {res: llvm.CompatibleOuterType}
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    draft_syntax: " $operands {...} : $res.type"
    unfinished: [C++ type inference]

  raw.ptr.buffer.load.lds:
    operands:
      rsrc: ROCDLBufferRsrc
      lds_ptr: ROCDLBufferLDS
      size: i32
      voffset: i32
      soffset: i32
      offset: i32
      aux: i32
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    draft_syntax: " $operands {...}"
    unfinished: [C++ type inference]

  raw.ptr.buffer.store: {like: LikeRawPtrBufferAtomicFadd}
  rcp: {like: MathIntr, class: ROCDLRcp}

  readfirstlane:
    operands: {src: llvm.CompatibleOuterType}
    results: {res: llvm.CompatibleOuterType}
    same_type: [res, src]
    syntax: " $src {...} : $res.type"

  readlane:
    operands: {src0: llvm.CompatibleOuterType, src1: i32}
    results: {res: llvm.CompatibleOuterType}
    same_type: [res, src0]
    syntax: " $src0, $src1 {...} : ($src0.type, $src1.type) -> $res.type"

  s.barrier: {like: LikeBarrier}
  s.barrier.init: {like: LikeBarrierInit, class: BarrierInitOp}
  s.barrier.join: {like: LikeBarrierJoin, class: BarrierJoinOp}
  s.barrier.leave: {like: LikeBarrierLeave, class: BarrierLeaveOp}

  s.barrier.signal:
    class: BarrierSignalOp
    attributes: {id: I32Attr}
    syntax: " id = $id {...}"

  s.barrier.signal.isfirst: {like: LikeBarrierSignalIsfirst, with: [i1], class: BarrierSignalIsfirstOp}
  s.barrier.signal.var: {like: LikeBarrierInit, class: BarrierSignalVarOp}
  s.barrier.wait: {like: LikeBarrierLeave, class: BarrierWaitOp}
  s.get.barrier.state: {like: LikeBarrierSignalIsfirst, with: [i32], class: GetBarrierStateOp}

  s.get.named.barrier.state:
    class: GetNamedBarrierStateOp
    operands: {ptr: ROCDLBufferLDS}
    results: {res: i32}
    syntax: " $ptr {...} : $ptr.type -> $res.type"

  s.nop:
    attributes: {count: I16Attr}
    syntax: " {...} $count"

  s.setprio:
    class: SetPrioOp
    attributes: {priority: I16Attr}
    syntax: " $priority {...}"

  s.sleep:
    attributes: {count: I32Attr}
    syntax: " {...} $count"

  s.wait.asynccnt: {like: LikeWaitAsynccnt, class: WaitAsynccntOp}
  s.wait.dscnt: {like: LikeWaitAsynccnt, class: WaitDscntOp}
  s.wait.expcnt: {like: LikeWaitAsynccnt, class: WaitExpcntOp}
  s.wait.loadcnt: {like: LikeWaitAsynccnt, class: WaitLoadcntOp}
  s.wait.storecnt: {like: LikeWaitAsynccnt, class: WaitStorecntOp}
  s.wait.tensorcnt: {like: LikeWaitAsynccnt, class: WaitTensorcntOp}

  s.waitcnt:
    attributes: {bitfield: I32Attr}
    syntax: " {...} $bitfield"

  s.wakeup.barrier: {like: LikeBarrierJoin, class: WakeupBarrierOp}

  sched.barrier:
    class: SchedBarrier
    attributes: {mask: I32Attr}
    syntax: " $mask {...}"

  sched.group.barrier:
    class: SchedGroupBarrier
    attributes: {mask: I32Attr, size: I32Attr, group_id: {type: I32Attr, key: groupId}}
    syntax: " $mask, $size, $group_id {...}"

  sin: {like: MathIntr, class: ROCDLSin}
  smfmac.f32.16x16x128.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x128Bf8Bf8}
  smfmac.f32.16x16x128.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x128Bf8Fp8}
  smfmac.f32.16x16x128.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x128Fp8Bf8}
  smfmac.f32.16x16x128.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x128Fp8Fp8}
  smfmac.f32.16x16x32.bf16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x32Bf16}
  smfmac.f32.16x16x32.f16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x32F16}
  smfmac.f32.16x16x64.bf16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64Bf16}
  smfmac.f32.16x16x64.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64Bf8Bf8}
  smfmac.f32.16x16x64.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64Bf8Fp8}
  smfmac.f32.16x16x64.f16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64F16}
  smfmac.f32.16x16x64.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64Fp8Bf8}
  smfmac.f32.16x16x64.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3216x16x64Fp8Fp8}
  smfmac.f32.32x32x16.bf16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x16Bf16}
  smfmac.f32.32x32x16.f16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x16F16}
  smfmac.f32.32x32x32.bf16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32Bf16}
  smfmac.f32.32x32x32.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32Bf8Bf8}
  smfmac.f32.32x32x32.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32Bf8Fp8}
  smfmac.f32.32x32x32.f16: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32F16}
  smfmac.f32.32x32x32.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32Fp8Bf8}
  smfmac.f32.32x32x32.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x32Fp8Fp8}
  smfmac.f32.32x32x64.bf8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x64Bf8Bf8}
  smfmac.f32.32x32x64.bf8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x64Bf8Fp8}
  smfmac.f32.32x32x64.fp8.bf8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x64Fp8Bf8}
  smfmac.f32.32x32x64.fp8.fp8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacF3232x32x64Fp8Fp8}
  smfmac.i32.16x16x128.i8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacI3216x16x128I8}
  smfmac.i32.16x16x64.i8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacI3216x16x64I8}
  smfmac.i32.32x32x32.i8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacI3232x32x32I8}
  smfmac.i32.32x32x64.i8: {like: LikeMfmaF3216x16x16bf161k, class: SmfmacI3232x32x64I8}
  sqrt: {like: MathIntr, class: ROCDLSqrt}
  tanh: {like: MathIntr, class: ROCDLTanh}
  tensor.load.to.lds: {like: TensorLDSIntr, class: TensorLoadToLDSOp}
  tensor.load.to.lds.d2: {like: TensorLDSIntrD2, class: TensorLoadToLDSD2Op}
  tensor.store.from.lds: {like: TensorLDSIntr, class: TensorStoreFromLDSOp}
  tensor.store.from.lds.d2: {like: TensorLDSIntrD2, class: TensorStoreFromLDSD2Op}

  update.dpp:
    class: DPPUpdateOp
    operands: {old: llvm.CompatibleOuterType, src: llvm.CompatibleOuterType}
    results: {res: llvm.CompatibleOuterType}
    attributes:
      dpp_ctrl: {type: I32Attr, key: dppCtrl}
      row_mask: {type: I32Attr, key: rowMask}
      bank_mask: {type: I32Attr, key: bankMask}
      bound_ctrl: {type: I1Attr, key: boundCtrl}
    same_type: [res, src, old]
    syntax: " {...} $old, $src with $dpp_ctrl, $row_mask, $bank_mask, $bound_ctrl : $src.type"

  wavefrontsize: {like: LikeClusterIdX, class: WavefrontSizeOp}

  wmma.bf16.16x16x16.bf16:
    like: WMMASelIntr
    with: [IntegerType | CompatibleVectorOfInteger]
    class: WmmaBf1616x16x16Bf16

  wmma.bf16.16x16x32.bf16:
    like: WMMAModsAllReuseIntr
    with: [bf16 | CompatibleVectorOfBf16]
    class: WmmaBf1616x16x32Bf16

  wmma.bf16f32.16x16x32.bf16:
    class: WmmaBf16f3216x16x32Bf16
    operands: {a: bf16 | CompatibleVectorOfBf16, b: bf16 | CompatibleVectorOfBf16, c: f32 | CompatibleVectorOfF32}
    results: {res: bf16 | CompatibleVectorOfBf16}
    attributes:
      sign_a: {type: I1Attr, default: 0, key: signA}
      sign_b: {type: I1Attr, default: 0, key: signB}
      mod_c: {type: I16Attr, default: 0, key: modC}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  wmma.f16.16x16x128.bf8_bf8: {like: WMMAModsCIntr, class: WmmaF1616x16x128Bf8Bf8}
  wmma.f16.16x16x128.bf8_fp8: {like: WMMAModsCIntr, class: WmmaF1616x16x128Bf8Fp8}
  wmma.f16.16x16x128.fp8_bf8: {like: WMMAModsCIntr, class: WmmaF1616x16x128Fp8Bf8}
  wmma.f16.16x16x128.fp8_fp8: {like: WMMAModsCIntr, class: WmmaF1616x16x128Fp8Fp8}
  wmma.f16.16x16x16.f16: {like: WMMASelIntr, with: [f16 | CompatibleVectorOfF16], class: WmmaF1616x16x16F16}
  wmma.f16.16x16x32.f16: {like: WMMAModsAllReuseIntr, with: [f16 | CompatibleVectorOfF16], class: WmmaF1616x16x32F16}
  wmma.f16.16x16x64.bf8_bf8: {like: WMMAModsCIntr, class: WmmaF1616x16x64Bf8Bf8}
  wmma.f16.16x16x64.bf8_fp8: {like: WMMAModsCIntr, class: WmmaF1616x16x64Bf8Fp8}
  wmma.f16.16x16x64.fp8_bf8: {like: WMMAModsCIntr, class: WmmaF1616x16x64Fp8Bf8}
  wmma.f16.16x16x64.fp8_fp8: {like: WMMAModsCIntr, class: WmmaF1616x16x64Fp8Fp8}
  wmma.f32.16x16x128.bf8_bf8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x128Bf8Bf8}
  wmma.f32.16x16x128.bf8_fp8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x128Bf8Fp8}
  wmma.f32.16x16x128.fp8_bf8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x128Fp8Bf8}
  wmma.f32.16x16x128.fp8_fp8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x128Fp8Fp8}
  wmma.f32.16x16x16.bf16: {like: WMMAIntr, with: [IntegerType | CompatibleVectorOfInteger], class: WmmaF3216x16x16Bf16}

  wmma.f32.16x16x16.bf8_bf8:
    like: WMMAIntr
    with: [IntegerType | CompatibleVectorOfInteger]
    class: WmmaF3216x16x16Bf8Bf8

  wmma.f32.16x16x16.bf8_fp8:
    like: WMMAIntr
    with: [IntegerType | CompatibleVectorOfInteger]
    class: WmmaF3216x16x16Bf8Fp8

  wmma.f32.16x16x16.f16: {like: WMMAIntr, with: [f16 | CompatibleVectorOfF16], class: WmmaF3216x16x16F16}

  wmma.f32.16x16x16.fp8_bf8:
    like: WMMAIntr
    with: [IntegerType | CompatibleVectorOfInteger]
    class: WmmaF3216x16x16Fp8Bf8

  wmma.f32.16x16x16.fp8_fp8:
    like: WMMAIntr
    with: [IntegerType | CompatibleVectorOfInteger]
    class: WmmaF3216x16x16Fp8Fp8

  wmma.f32.16x16x32.bf16:
    like: LikeWmmaF3216x16x32Bf16
    with: [bf16 | CompatibleVectorOfBf16]
    class: WmmaF3216x16x32Bf16

  wmma.f32.16x16x32.f16: {like: LikeWmmaF3216x16x32Bf16, with: [f16 | CompatibleVectorOfF16], class: WmmaF3216x16x32F16}
  wmma.f32.16x16x4.f32: {like: WMMAModsAllReuseIntr, with: [f32 | CompatibleVectorOfF32], class: WmmaF3216x16x4F32}
  wmma.f32.16x16x64.bf8_bf8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x64Bf8Bf8}
  wmma.f32.16x16x64.bf8_fp8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x64Bf8Fp8}
  wmma.f32.16x16x64.fp8_bf8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x64Fp8Bf8}
  wmma.f32.16x16x64.fp8_fp8: {like: LikeWmmaF3216x16x128Bf8Bf8, class: WmmaF3216x16x64Fp8Fp8}
  wmma.i32.16x16x16.iu4: {like: WMMAIUIntr, class: WmmaI3216x16x16Iu4}
  wmma.i32.16x16x16.iu8: {like: WMMAIUIntr, class: WmmaI3216x16x16Iu8}
  wmma.i32.16x16x32.iu4: {like: WMMAIUIntr, class: WmmaI3216x16x32Iu4}

  wmma.i32.16x16x64.iu8:
    class: WmmaI3216x16x64Iu8
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: IntegerType | CompatibleVectorOfInteger
    results: {res: IntegerType | CompatibleVectorOfInteger}
    attributes:
      sign_a: {type: I1Attr, default: 0, key: signA}
      sign_b: {type: I1Attr, default: 0, key: signB}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
      clamp: {type: I1Attr, default: 0}
    syntax: " $a, $b, $c {...} : ($operands.type) -> $res.type.wrapped"

  wmma.scale.f32.16x16x128.f8f6f4:
    class: WmmaScaleF3216x16x128F8f6f4
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f32 | CompatibleVectorOfF32
      scale_a: i32
      scale_b: i32
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      fmt_a: {type: I32Attr, default: 0, key: fmtA}
      fmt_b: {type: I32Attr, default: 0, key: fmtB}
      mod_c: {type: I16Attr, default: 0, key: modC}
      scale_a_type: {type: I32Attr, default: 0, key: scaleAType}
      fmt_scale_a: {type: I32Attr, default: 0, key: fmtScaleA}
      scale_b_type: {type: I32Attr, default: 0, key: scaleBType}
      fmt_scale_b: {type: I32Attr, default: 0, key: fmtScaleB}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c, $scale_a, $scale_b {...} : ($operands.type) -> $res.type.wrapped"

  wmma.scale.f32.32x16x128.f4:
    class: WmmaScaleF3232x16x128F4
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f32 | CompatibleVectorOfF32
      scale_a: i32
      scale_b: i32
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      mod_c: {type: I16Attr, default: 0, key: modC}
      scale_a_type: {type: I32Attr, default: 0, key: scaleAType}
      fmt_scale_a: {type: I32Attr, default: 0, key: fmtScaleA}
      scale_b_type: {type: I32Attr, default: 0, key: scaleBType}
      fmt_scale_b: {type: I32Attr, default: 0, key: fmtScaleB}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c, $scale_a, $scale_b {...} : ($operands.type) -> $res.type.wrapped"

  wmma.scale16.f32.16x16x128.f8f6f4:
    class: WmmaScale16F3216x16x128F8f6f4
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f32 | CompatibleVectorOfF32
      scale_a: i64
      scale_b: i64
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      fmt_a: {type: I32Attr, default: 0, key: fmtA}
      fmt_b: {type: I32Attr, default: 0, key: fmtB}
      mod_c: {type: I16Attr, default: 0, key: modC}
      scale_a_type: {type: I32Attr, default: 0, key: scaleAType}
      fmt_scale_a: {type: I32Attr, default: 0, key: fmtScaleA}
      scale_b_type: {type: I32Attr, default: 0, key: scaleBType}
      fmt_scale_b: {type: I32Attr, default: 0, key: fmtScaleB}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c, $scale_a, $scale_b {...} : ($operands.type) -> $res.type.wrapped"

  wmma.scale16.f32.32x16x128.f4:
    class: WmmaScale16F3232x16x128F4
    operands:
      a: IntegerType | CompatibleVectorOfInteger
      b: IntegerType | CompatibleVectorOfInteger
      c: f32 | CompatibleVectorOfF32
      scale_a: i64
      scale_b: i64
    results: {res: f32 | CompatibleVectorOfF32}
    attributes:
      mod_c: {type: I16Attr, default: 0, key: modC}
      scale_a_type: {type: I32Attr, default: 0, key: scaleAType}
      fmt_scale_a: {type: I32Attr, default: 0, key: fmtScaleA}
      scale_b_type: {type: I32Attr, default: 0, key: scaleBType}
      fmt_scale_b: {type: I32Attr, default: 0, key: fmtScaleB}
      reuse_a: {type: I1Attr, default: 0, key: reuseA}
      reuse_b: {type: I1Attr, default: 0, key: reuseB}
    syntax: " $a, $b, $c, $scale_a, $scale_b {...} : ($operands.type) -> $res.type.wrapped"

  workgroup.dim.x: {like: LikeClusterIdX, class: BlockDimXOp}
  workgroup.dim.y: {like: LikeClusterIdX, class: BlockDimYOp}
  workgroup.dim.z: {like: LikeClusterIdX, class: BlockDimZOp}
  workgroup.id.x: {like: LikeClusterIdX, class: BlockIdXOp}
  workgroup.id.y: {like: LikeClusterIdX, class: BlockIdYOp}
  workgroup.id.z: {like: LikeClusterIdX, class: BlockIdZOp}
  workitem.id.x: {like: LikeClusterIdX, class: ThreadIdXOp}
  workitem.id.y: {like: LikeClusterIdX, class: ThreadIdYOp}
  workitem.id.z: {like: LikeClusterIdX, class: ThreadIdZOp}
