version: 1
dialect: llvm
release: 15
include: [llvm/types.yaml]
hooks: [llvm/llvm_types.py]
nested_types: CompatibleType

enums:
  AsmDialect: {cases: [att, intel], stored_as: i64}
  AtomicBinOp: {cases: [xchg, add, sub, _and, nand, _or, _xor, max, min, umax, umin, fadd, fsub], stored_as: i64}

  AtomicOrdering:
    cases: {not_atomic: 0, unordered: 1, monotonic: 2, acquire: 4, release: 5, acq_rel: 6, seq_cst: 7}
    stored_as: i64

  CConv:
    cases: {
      ccc: 0, fastcc: 8, coldcc: 9, cc_10: 10, cc_11: 11, webkit_jscc: 12, anyregcc: 13, preserve_mostcc: 14,
      preserve_allcc: 15, swiftcc: 16, cxx_fast_tlscc: 17, tailcc: 18, cfguard_checkcc: 19, swifttailcc: 20,
      x86_stdcallcc: 64, x86_fastcallcc: 65, arm_apcscc: 66, arm_aapcscc: 67, arm_aapcs_vfpcc: 68, msp430_intrcc: 69,
      x86_thiscallcc: 70, ptx_kernelcc: 71, ptx_devicecc: 72, spir_funccc: 75, spir_kernelcc: 76, intel_ocl_bicc: 77,
      x86_64_sysvcc: 78, win64cc: 79, x86_vectorcallcc: 80, hhvmcc: 81, hhvm_ccc: 82, x86_intrcc: 83, avr_intrcc: 84,
      avr_builtincc: 86, amdgpu_vscc: 87, amdgpu_gscc: 88, amdgpu_cscc: 90, amdgpu_kernelcc: 91, x86_regcallcc: 92,
      amdgpu_hscc: 93, msp430_builtincc: 94, amdgpu_lscc: 95, amdgpu_escc: 96, aarch64_vectorcallcc: 97,
      aarch64_sve_vectorcallcc: 98, wasm_emscripten_invokecc: 99, amdgpu_gfxcc: 100, m68k_intrcc: 101
    }

  FCmpPredicate:
    cases: [_false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, _true]
    stored_as: i64

  FastmathFlags:
    flags: true
    cases: {nnan: 1, ninf: 2, nsz: 4, arcp: 8, contract: 16, afn: 32, reassoc: 64, fast: 127}
    separator: ", "
    prefer_groups: true

  ICmpPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}

  Linkage:
    cases: [
      private, internal, available_externally, linkonce, weak, common, appending, extern_weak, linkonce_odr, weak_odr,
      external
    ]

  LoopOptionCase:
    cases: {
      disable_unroll: 1, disable_licm: 2, interleave_count: 3, disable_pipeline: 4, pipeline_initiation_interval: 5
    }

  UnnamedAddr: {cases: ["", local_unnamed_addr, unnamed_addr], stored_as: i64}

constraints:
  OfCompatibleFloatingPointOrInteger: {of: CompatibleFloatingPointType | IntegerType}
  AtomicRMWType: CompatibleFloatingPointType | IntegerType
  FMFAttr: {is: AnyAttr, summary: FMFAttr (not checked)}
  OfIntegerOrPointer: {of: IntegerType | PointerType}
  AtomicCmpXchgType: IntegerType | PointerType
  AtomicCmpXchgResultType: {is: StructType, where: "len(self.body) == 2 and isa(self.body[1], i1)"}
  LinkageAttr: {is: AnyAttr, summary: LinkageAttr (not checked)}
  CConvAttr: {is: AnyAttr, summary: CConvAttr (not checked)}
  I32ElementsAttr: {is: DenseIntElements, where: "isa(self.type.element_type, i32)"}
  OfI8: {of: i8}
  PointerElementTypeInterface: {is: AnyType, summary: PointerElementTypeInterface (not checked)}
  OfCompatibleOuterOrPointerElementTypeInt: {of: CompatibleOuterType | PointerElementTypeInterface}
  LoadableType: CompatibleOuterType | PointerElementTypeInterface
  I32NotBelow0: {is: I32Attr, where: not (self < 0)}

families:
  IntArithmetic:
    operands: {lhs: IntegerType | CompatibleVectorType, rhs: IntegerType | CompatibleVectorType}
    results: {res: IntegerType | CompatibleVectorType}
    same_type: [lhs, rhs, res]
    draft_syntax: [" $lhs, $rhs ", {use: llvmop_attrs, with: []}, " : $res.type"]
    unfinished: [directive LLVMOpAttrs, C++ predicate, constraint CompatibleVectorType]

  FloatArithmetic:
    operands:
      lhs: CompatibleFloatingPointType | CompatibleVectorType
      rhs: CompatibleFloatingPointType | CompatibleVectorType
    results: {res: CompatibleFloatingPointType | CompatibleVectorType}
    attributes: {fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}}
    same_type: [lhs, rhs, res]
    draft_syntax: [" $lhs, $rhs ", {use: llvmop_attrs, with: []}, " : $res.type"]
    unfinished:
      - C++ default value
      - directive LLVMOpAttrs
      - C++ predicate
      - constraint CompatibleFloatingPointType
      - constraint CompatibleVectorType
      - constraint FMFAttr

  Cast:
    operands: {arg: CompatibleFloatingPointType | CompatibleVectorType}
    results: {res: CompatibleFloatingPointType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  LikeFptosi:
    operands: {arg: CompatibleFloatingPointType | CompatibleVectorType}
    results: {res: IntegerType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  UnaryIntrinsic:
    operands: {in: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [in, res]
    unfinished: [constraint CompatibleOuterType]

  BinarySameArgsIntrinsic:
    operands: {a: CompatibleOuterType, b: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [a, b, res]
    unfinished: [constraint CompatibleOuterType]

  LikeCoroAlign:
    results: {res: CompatibleOuterType}
    syntax: " {...} : $res.type"
    unfinished: [constraint CompatibleOuterType]

  CountZerosIntrinsic:
    operands: {in: CompatibleOuterType, zero_undefined: i1}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  TernarySameArgsIntrinsic:
    operands: {a: CompatibleOuterType, b: CompatibleOuterType, c: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    unfinished: [constraint CompatibleOuterType]

  ZeroResultIntr:
    operands:
      dst: CompatibleOuterType
      src: CompatibleOuterType
      len: CompatibleOuterType
      is_volatile: CompatibleOuterType
    unfinished: [constraint CompatibleOuterType]

  Intr:
    operands: {operand: CompatibleOuterType, operand1: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  LikeVaEnd:
    operands: {arg_list: PointerType}
    unfinished: [C++ predicate, constraint PointerType, C++ type inference]
    draft_syntax: " $arg_list {...}"

  VectorReduction:
    operands: {operand: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  VectorReductionAcc:
    operands: {operand: CompatibleOuterType, operand1: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {reassoc: {type: BoolAttr, default: false}}
    unfinished: [constraint CompatibleOuterType]

  VPBinary:
    operands: {lhs: CompatibleVectorType, rhs: CompatibleVectorType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPCast:
    operands: {src: CompatibleVectorType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPSelect:
    operands: {cond: CompatibleVectorType, true_val: CompatibleVectorType, false_val: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPReductionI:
    operands: {satrt_value: IntegerType, val: CompatibleVectorType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPReductionF:
    operands: {satrt_value: FloatType, val: CompatibleVectorType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  LikeSext:
    operands: {arg: IntegerType | CompatibleVectorType}
    results: {res: IntegerType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleVectorType]

  LikeSitofp:
    operands: {arg: IntegerType | CompatibleVectorType}
    results: {res: CompatibleFloatingPointType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

ops:
  access_group:
    class: AccessGroupMetadataOp
    attributes: {sym_name: SymbolName}
    parent: llvm.metadata
    traits: [symbol]
    syntax: " $sym_name {...}"

  add: {like: IntArithmetic}

  addrspacecast:
    class: AddrSpaceCastOp
    operands: {arg: PointerType | CompatibleVectorType}
    results: {res: PointerType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  alias_scope:
    class: AliasScopeMetadataOp
    attributes: {sym_name: SymbolName, domain: FlatSymbolRef, description: {type: StringAttr, optional: true}}
    parent: llvm.metadata
    traits: [symbol]
    syntax: " $sym_name {...}"

  alias_scope_domain:
    class: AliasScopeDomainMetadataOp
    attributes: {sym_name: SymbolName, description: {type: StringAttr, optional: true}}
    parent: llvm.metadata
    traits: [symbol]
    syntax: " $sym_name {...}"

  alloca:
    operands: {array_size: IntegerType}
    results: {res: PointerType}
    attributes: {alignment: {type: I64Attr, optional: true}, elem_type: {type: TypeAttr, optional: true}}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  and: {like: IntArithmetic}
  ashr: {like: IntArithmetic, class: AShrOp}

  atomicrmw:
    class: AtomicRMWOp
    operands: {ptr: PointerType, val: AtomicRMWType}
    results: {res: AtomicRMWType}
    attributes: {bin_op: AtomicBinOp, ordering: AtomicOrdering}
    unfinished:
      - C++ syntax
      - C++ predicate
      - constraint CompatibleFloatingPointType
      - constraint PointerType
      - C++ verifier

  bitcast:
    operands: {arg: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleOuterType, constraint StructType]

  br:
    operands: {dest_operands: {type: CompatibleOuterType, variadic: true}}
    successors: [dest]
    traits: [terminator]
    syntax: [" $dest", {optional: "($dest_operands : $dest_operands.type)"}, " {...}"]
    unfinished: [constraint CompatibleOuterType]

  call:
    operands: {operand: {type: CompatibleOuterType, variadic: true}}
    results: {result: {type: CompatibleOuterType, variadic: true}}
    attributes:
      callee: {type: FlatSymbolRef, optional: true}
      fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}
    unfinished: [C++ default value, C++ syntax, constraint CompatibleOuterType, constraint FMFAttr, C++ verifier]

  cmpxchg:
    class: AtomicCmpXchgOp
    operands: {ptr: PointerType, cmp: AtomicCmpXchgType, val: AtomicCmpXchgType}
    results: {res: AtomicCmpXchgResultType}
    attributes: {success_ordering: AtomicOrdering, failure_ordering: AtomicOrdering}
    unfinished: [C++ syntax, C++ predicate, constraint PointerType, constraint StructType, C++ verifier]

  cond_br:
    operands:
      condition: i1
      true_dest_operands: {type: CompatibleOuterType, variadic: true}
      false_dest_operands: {type: CompatibleOuterType, variadic: true}
    attributes: {branch_weights: {type: ElementsAttr, optional: true}}
    successors: [true_dest, false_dest]
    traits: [terminator]
    syntax:
      - " $condition"
      - {optional: " weights($branch_weights)"}
      - ", $true_dest"
      - {optional: "($true_dest_operands : $true_dest_operands.type)"}
      - ", $false_dest"
      - {optional: "($false_dest_operands : $false_dest_operands.type)"}
      - " {...}"
    unfinished: [constraint CompatibleOuterType]

  extractelement:
    class: ExtractElementOp
    operands: {vector: CompatibleVectorType, position: IntegerType}
    results: {res: CompatibleOuterType}
    unfinished: [C++ syntax, constraint CompatibleOuterType, constraint CompatibleVectorType, C++ verifier]

  extractvalue:
    class: ExtractValueOp
    operands: {container: StructType}
    results: {res: CompatibleOuterType}
    attributes: {position: ArrayAttr}
    unfinished: [C++ syntax, constraint CompatibleOuterType, constraint StructType, C++ verifier]

  fadd: {like: FloatArithmetic, class: FAddOp}

  fcmp:
    class: FCmpOp
    operands:
      lhs: CompatibleFloatingPointType | CompatibleVectorType
      rhs: CompatibleFloatingPointType | CompatibleVectorType
    results: {res: i1 | CompatibleVectorType}
    attributes: {predicate: FCmpPredicate, fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}}
    unfinished:
      - C++ default value
      - C++ syntax
      - C++ predicate
      - constraint CompatibleFloatingPointType
      - constraint CompatibleVectorType
      - constraint FMFAttr

  fdiv: {like: FloatArithmetic, class: FDivOp}
  fence: {attributes: {ordering: AtomicOrdering, syncscope: StringAttr}, unfinished: [C++ syntax, C++ verifier]}
  fmul: {like: FloatArithmetic, class: FMulOp}

  fneg:
    class: FNegOp
    operands: {operand: CompatibleFloatingPointType | CompatibleVectorType}
    results: {res: CompatibleFloatingPointType | CompatibleVectorType}
    attributes: {fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}}
    same_type: [operand, res]
    draft_syntax: [" $operand ", {use: llvmop_attrs, with: []}, " : $res.type"]
    unfinished:
      - C++ default value
      - directive LLVMOpAttrs
      - C++ predicate
      - constraint CompatibleFloatingPointType
      - constraint CompatibleVectorType
      - constraint FMFAttr

  fpext: {like: Cast, class: FPExtOp}
  fptosi: {like: LikeFptosi, class: FPToSIOp}
  fptoui: {like: LikeFptosi, class: FPToUIOp}
  fptrunc: {like: Cast, class: FPTruncOp}

  freeze:
    operands: {val: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [val, res]
    syntax: " $val {...} : $val.type"
    unfinished: [constraint CompatibleOuterType]

  frem: {like: FloatArithmetic, class: FRemOp}
  fsub: {like: FloatArithmetic, class: FSubOp}

  func:
    class: LLVMFuncOp
    attributes:
      function_type: TypeAttr
      linkage: {type: LinkageAttr, optional: true}
      dso_local: UnitAttr
      c_conv: {type: CConvAttr, optional: true, key: CConv}
      personality: {type: FlatSymbolRef, optional: true}
      garbage_collector: {type: StringAttr, optional: true, key: garbageCollector}
      passthrough: {type: ArrayAttr, optional: true}
    regions: [body]
    traits: [isolated, symbol]
    unfinished:
      - C++ default value
      - trait FunctionOpInterface
      - C++ syntax
      - C++ predicate
      - constraint CConvAttr
      - constraint LinkageAttr
      - C++ verifier

  getelementptr:
    class: GEPOp
    operands:
      base: PointerType | CompatibleVectorType
      indices: {type: IntegerType | CompatibleVectorType, variadic: true}
    results: {res: PointerType | CompatibleVectorType}
    attributes:
      struct_indices: {type: I32ElementsAttr, key: structIndices}
      elem_type: {type: TypeAttr, optional: true}
    draft_syntax:
      - " $base["
      - {use: gep_indices, with: [indices, struct_indices]}
      - "] {...} : ($operands.type) -> $results.type.wrapped"
      - {optional: ", $elem_type"}
    unfinished:
      - directive GEPIndices
      - C++ predicate
      - constraint CompatibleVectorType
      - constraint PointerType
      - C++ verifier

  icmp:
    class: ICmpOp
    operands:
      lhs: IntegerType | CompatibleVectorType | PointerType
      rhs: IntegerType | CompatibleVectorType | PointerType
    results: {res: i1 | CompatibleVectorType}
    attributes: {predicate: ICmpPredicate}
    unfinished: [C++ syntax, C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  inline_asm:
    operands: {operands: {type: CompatibleOuterType, variadic: true}}
    results: {res: {type: CompatibleOuterType, optional: true}}
    attributes:
      asm_string: StringAttr
      constraints: StringAttr
      has_side_effects: UnitAttr
      is_align_stack: UnitAttr
      asm_dialect: {type: AsmDialect, optional: true}
      operand_attrs: {type: ArrayAttr, optional: true}
    syntax:
      - {optional: " has_side_effects", when: has_side_effects}
      - {optional: " is_align_stack", when: is_align_stack}
      - {optional: " asm_dialect = $asm_dialect"}
      - {optional: " operand_attrs = $operand_attrs"}
      - " {...} $asm_string, $constraints $operands : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType]

  insertelement:
    class: InsertElementOp
    operands: {vector: CompatibleVectorType, value: CompatibleOuterType, position: IntegerType}
    results: {res: CompatibleVectorType}
    unfinished:
      - C++ syntax
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType
      - C++ verifier

  insertvalue:
    class: InsertValueOp
    operands: {container: StructType, value: CompatibleOuterType}
    results: {res: StructType}
    attributes: {position: ArrayAttr}
    unfinished: [C++ syntax, C++ predicate, constraint CompatibleOuterType, constraint StructType, C++ verifier]

  intr.assume: {class: AssumeOp, operands: {cond: CompatibleOuterType}, unfinished: [constraint CompatibleOuterType]}
  intr.bitreverse: {like: UnaryIntrinsic, class: BitReverseOp}
  intr.ceil: {like: UnaryIntrinsic, class: FCeilOp}
  intr.copysign: {like: BinarySameArgsIntrinsic, class: CopySignOp}
  intr.coro.align: {like: LikeCoroAlign, class: CoroAlignOp}

  intr.coro.begin:
    class: CoroBeginOp
    operands: {token: TokenType, mem: PointerType}
    results: {res: CompatibleOuterType}
    unfinished:
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint PointerType
      - constraint TokenType
      - C++ type inference
    draft_syntax: " $token, $mem {...} : $res.type"

  intr.coro.end:
    class: CoroEndOp
    operands: {handle: PointerType, unwind: i1}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint PointerType, C++ type inference]
    draft_syntax: " $handle, $unwind {...} : $res.type"

  intr.coro.free:
    class: CoroFreeOp
    operands: {id: TokenType, handle: PointerType}
    results: {res: CompatibleOuterType}
    unfinished:
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint PointerType
      - constraint TokenType
      - C++ type inference
    draft_syntax: " $id, $handle {...} : $res.type"

  intr.coro.id:
    class: CoroIdOp
    operands: {align: i32, promise: PointerType, coroaddr: PointerType, fnaddrs: PointerType}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint PointerType, C++ type inference]
    draft_syntax: " $align, $promise, $coroaddr, $fnaddrs {...} : $res.type"

  intr.coro.resume:
    class: CoroResumeOp
    operands: {handle: PointerType}
    unfinished: [C++ predicate, constraint PointerType, C++ type inference]
    draft_syntax: " $handle {...}"

  intr.coro.save:
    class: CoroSaveOp
    operands: {handle: PointerType}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint PointerType, C++ type inference]
    draft_syntax: " $handle {...} : $res.type"

  intr.coro.size: {like: LikeCoroAlign, class: CoroSizeOp}

  intr.coro.suspend:
    class: CoroSuspendOp
    operands: {save: TokenType, final: i1}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint TokenType, C++ type inference]
    draft_syntax: " $save, $final {...} : $res.type"

  intr.cos: {like: UnaryIntrinsic, class: CosOp}
  intr.ctlz: {like: CountZerosIntrinsic, class: CountLeadingZerosOp}
  intr.ctpop: {like: UnaryIntrinsic, class: CtPopOp}
  intr.cttz: {like: CountZerosIntrinsic, class: CountTrailingZerosOp}

  intr.eh.typeid.for:
    class: EhTypeidForOp
    operands: {type_info: PointerType}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint PointerType, C++ type inference]
    draft_syntax: " $type_info {...} : $res.type"

  intr.exp: {like: UnaryIntrinsic, class: ExpOp}
  intr.exp2: {like: UnaryIntrinsic, class: Exp2Op}
  intr.experimental.stepvector: {like: LikeCoroAlign, class: StepVectorOp}

  intr.experimental.vp.strided.load:
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: IntegerType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

  intr.experimental.vp.strided.store:
    class: VPStridedStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, stride: IntegerType, mask: CompatibleVectorType, evl: i32}
    unfinished: [C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  intr.fabs: {like: UnaryIntrinsic, class: FAbsOp}
  intr.floor: {like: UnaryIntrinsic, class: FFloorOp}
  intr.fma: {like: TernarySameArgsIntrinsic, class: FMAOp}
  intr.fmuladd: {like: TernarySameArgsIntrinsic, class: FMulAddOp}

  intr.get.active.lane.mask:
    class: GetActiveLaneMaskOp
    operands: {base: CompatibleOuterType, n: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"
    unfinished: [constraint CompatibleOuterType]

  intr.log: {like: UnaryIntrinsic, class: LogOp}
  intr.log10: {like: UnaryIntrinsic, class: Log10Op}
  intr.log2: {like: UnaryIntrinsic, class: Log2Op}

  intr.masked.compressstore:
    class: MaskedCompressstore
    operands: {operand: CompatibleOuterType, operand1: CompatibleOuterType, operand2: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  intr.masked.expandload:
    class: MaskedExpandload
    operands: {operand: CompatibleOuterType, operand1: CompatibleOuterType, operand2: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  intr.masked.gather:
    class: MaskedGather
    operands:
      ptrs: CompatibleVectorType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.masked.load:
    class: MaskedLoadOp
    operands:
      data: CompatibleOuterType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.masked.scatter:
    class: MaskedScatter
    operands: {value: CompatibleOuterType, ptrs: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"
    unfinished: [constraint CompatibleOuterType]

  intr.masked.store:
    class: MaskedStoreOp
    operands: {value: CompatibleOuterType, data: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"
    unfinished: [constraint CompatibleOuterType]

  intr.matrix.column.major.load:
    class: MatrixColumnMajorLoadOp
    operands: {data: CompatibleOuterType, stride: CompatibleOuterType}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.matrix.column.major.store:
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: CompatibleOuterType, stride: CompatibleOuterType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.matrix.multiply:
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleOuterType, rhs: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"
    unfinished: [constraint CompatibleOuterType]

  intr.matrix.transpose:
    class: MatrixTransposeOp
    operands: {matrix: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"
    unfinished: [constraint CompatibleOuterType]

  intr.maximum: {like: BinarySameArgsIntrinsic, class: MaximumOp}
  intr.maxnum: {like: BinarySameArgsIntrinsic, class: MaxNumOp}
  intr.memcpy: {like: ZeroResultIntr, class: MemcpyOp}
  intr.memcpy.inline: {like: ZeroResultIntr, class: MemcpyInlineOp}
  intr.memmove: {like: ZeroResultIntr, class: MemmoveOp}

  intr.memset:
    class: MemsetOp
    operands:
      dst: CompatibleOuterType
      val: CompatibleOuterType
      len: CompatibleOuterType
      is_volatile: CompatibleOuterType
    unfinished: [constraint CompatibleOuterType]

  intr.minimum: {like: BinarySameArgsIntrinsic, class: MinimumOp}
  intr.minnum: {like: BinarySameArgsIntrinsic, class: MinNumOp}
  intr.pow: {like: BinarySameArgsIntrinsic, class: PowOp}

  intr.powi:
    class: PowIOp
    operands: {a: CompatibleOuterType, b: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType]

  intr.prefetch:
    class: Prefetch
    operands:
      addr: CompatibleOuterType
      rw: CompatibleOuterType
      hint: CompatibleOuterType
      cache: CompatibleOuterType
    unfinished: [constraint CompatibleOuterType]

  intr.round: {like: UnaryIntrinsic, class: RoundOp}
  intr.sadd.with.overflow: {like: Intr, class: SAddWithOverflowOp}
  intr.sin: {like: UnaryIntrinsic, class: SinOp}
  intr.smax: {like: BinarySameArgsIntrinsic, class: SMaxOp}
  intr.smin: {like: BinarySameArgsIntrinsic, class: SMinOp}
  intr.smul.with.overflow: {like: Intr, class: SMulWithOverflowOp}
  intr.sqrt: {like: UnaryIntrinsic, class: SqrtOp}
  intr.ssub.with.overflow: {like: Intr, class: SSubWithOverflowOp}

  intr.stackrestore:
    class: StackRestoreOp
    operands: {ptr: PointerType}
    unfinished: [C++ predicate, constraint PointerType, C++ type inference]
    draft_syntax: " $ptr {...}"

  intr.stacksave: {like: LikeCoroAlign, class: StackSaveOp}
  intr.uadd.with.overflow: {like: Intr, class: UAddWithOverflowOp}
  intr.umax: {like: BinarySameArgsIntrinsic, class: UMaxOp}
  intr.umin: {like: BinarySameArgsIntrinsic, class: UMinOp}
  intr.umul.with.overflow: {like: Intr, class: UMulWithOverflowOp}
  intr.usub.with.overflow: {like: Intr, class: USubWithOverflowOp}

  intr.vacopy:
    class: VaCopyOp
    operands: {dest_list: PointerType, src_list: PointerType}
    unfinished: [C++ predicate, constraint PointerType, C++ type inference]
    draft_syntax: " $src_list to $dest_list {...}"

  intr.vaend: {like: LikeVaEnd, class: VaEndOp}
  intr.vastart: {like: LikeVaEnd, class: VaStartOp}

  intr.vector.extract:
    class: VectorExtract
    operands: {srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    syntax: " $srcvec[$pos] {...} : $res.type from $srcvec.type"
    verify: [{check: "(not isa(res.type, ScalableVector)) or isa(srcvec.type, ScalableVector)"}]
    unfinished: [C++ predicate, constraint CompatibleVectorType]

  intr.vector.insert:
    class: VectorInsert
    operands: {srcvec: CompatibleVectorType, dstvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify: [{check: "(not isa(srcvec.type, ScalableVector)) or isa(dstvec.type, ScalableVector)"}]
    unfinished: [C++ predicate, constraint CompatibleVectorType]

  intr.vector.reduce.add: {like: VectorReduction, class: VectorReduceAdd}
  intr.vector.reduce.and: {like: VectorReduction, class: VectorReduceAnd}
  intr.vector.reduce.fadd: {like: VectorReductionAcc, class: VectorReduceFadd}
  intr.vector.reduce.fmax: {like: VectorReduction, class: VectorReduceFmax}
  intr.vector.reduce.fmin: {like: VectorReduction, class: VectorReduceFmin}
  intr.vector.reduce.fmul: {like: VectorReductionAcc, class: VectorReduceFmul}
  intr.vector.reduce.mul: {like: VectorReduction, class: VectorReduceMul}
  intr.vector.reduce.or: {like: VectorReduction, class: VectorReduceOr}
  intr.vector.reduce.smax: {like: VectorReduction, class: VectorReduceSmax}
  intr.vector.reduce.smin: {like: VectorReduction, class: VectorReduceSmin}
  intr.vector.reduce.umax: {like: VectorReduction, class: VectorReduceUmax}
  intr.vector.reduce.umin: {like: VectorReduction, class: VectorReduceUmin}
  intr.vector.reduce.xor: {like: VectorReduction, class: VectorReduceXor}
  intr.vp.add: {like: VPBinary, class: VPAddOp}
  intr.vp.and: {like: VPBinary, class: VPAndOp}
  intr.vp.ashr: {like: VPBinary, class: VPAShrOp}
  intr.vp.fadd: {like: VPBinary, class: VPFAddOp}
  intr.vp.fdiv: {like: VPBinary, class: VPFDivOp}

  intr.vp.fma:
    class: VPFmaOp
    operands:
      op1: CompatibleVectorType
      op2: CompatibleVectorType
      op3: CompatibleVectorType
      mask: CompatibleVectorType
      evl: i32
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.vp.fmul: {like: VPBinary, class: VPFMulOp}

  intr.vp.fneg:
    class: VPFNegOp
    operands: {op: CompatibleVectorType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.vp.fpext: {like: VPCast, class: VPFPExtOp}
  intr.vp.fptosi: {like: VPCast, class: VPFPToSIOp}
  intr.vp.fptoui: {like: VPCast, class: VPFPToUIOp}
  intr.vp.fptrunc: {like: VPCast, class: VPFPTruncOp}
  intr.vp.frem: {like: VPBinary, class: VPFRemOp}
  intr.vp.fsub: {like: VPBinary, class: VPFSubOp}
  intr.vp.inttoptr: {like: VPCast, class: VPIntToPtrOp}

  intr.vp.load:
    class: VPLoadOp
    operands: {ptr: PointerType, mask: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

  intr.vp.lshr: {like: VPBinary, class: VPLShrOp}
  intr.vp.merge: {like: VPSelect, class: VPMergeMinOp}
  intr.vp.mul: {like: VPBinary, class: VPMulOp}
  intr.vp.or: {like: VPBinary, class: VPOrOp}
  intr.vp.ptrtoint: {like: VPCast, class: VPPtrToIntOp}
  intr.vp.reduce.add: {like: VPReductionI, class: VPReduceAddOp}
  intr.vp.reduce.and: {like: VPReductionI, class: VPReduceAndOp}
  intr.vp.reduce.fadd: {like: VPReductionF, class: VPReduceFAddOp}
  intr.vp.reduce.fmax: {like: VPReductionF, class: VPReduceFMaxOp}
  intr.vp.reduce.fmin: {like: VPReductionF, class: VPReduceFMinOp}
  intr.vp.reduce.fmul: {like: VPReductionF, class: VPReduceFMulOp}
  intr.vp.reduce.mul: {like: VPReductionI, class: VPReduceMulOp}
  intr.vp.reduce.or: {like: VPReductionI, class: VPReduceOrOp}
  intr.vp.reduce.smax: {like: VPReductionI, class: VPReduceSMaxOp}
  intr.vp.reduce.smin: {like: VPReductionI, class: VPReduceSMinOp}
  intr.vp.reduce.umax: {like: VPReductionI, class: VPReduceUMaxOp}
  intr.vp.reduce.umin: {like: VPReductionI, class: VPReduceUMinOp}
  intr.vp.reduce.xor: {like: VPReductionI, class: VPReduceXorOp}
  intr.vp.sdiv: {like: VPBinary, class: VPSDivOp}
  intr.vp.select: {like: VPSelect, class: VPSelectMinOp}
  intr.vp.sext: {like: VPCast, class: VPSExtOp}
  intr.vp.shl: {like: VPBinary, class: VPShlOp}
  intr.vp.sitofp: {like: VPCast, class: VPSIToFPOp}
  intr.vp.srem: {like: VPBinary, class: VPSRemOp}

  intr.vp.store:
    class: VPStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, mask: CompatibleVectorType, evl: i32}
    unfinished: [C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  intr.vp.sub: {like: VPBinary, class: VPSubOp}
  intr.vp.trunc: {like: VPCast, class: VPTruncOp}
  intr.vp.udiv: {like: VPBinary, class: VPUDivOp}
  intr.vp.uitofp: {like: VPCast, class: VPUIToFPOp}
  intr.vp.urem: {like: VPBinary, class: VPURemOp}
  intr.vp.xor: {like: VPBinary, class: VPXorOp}
  intr.vp.zext: {like: VPCast, class: VPZExtOp}
  intr.vscale: {class: Vscale, results: {res: CompatibleOuterType}, unfinished: [constraint CompatibleOuterType]}

  inttoptr:
    class: IntToPtrOp
    operands: {arg: IntegerType | CompatibleVectorType}
    results: {res: PointerType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  invoke:
    operands:
      callee_operands: {type: CompatibleOuterType, variadic: true}
      normal_dest_operands: {type: CompatibleOuterType, variadic: true}
      unwind_dest_operands: {type: CompatibleOuterType, variadic: true}
    results: {result: {type: CompatibleOuterType, variadic: true}}
    attributes: {callee: {type: FlatSymbolRef, optional: true}}
    successors: [normal_dest, unwind_dest]
    traits: [terminator]
    unfinished: [C++ syntax, constraint CompatibleOuterType, C++ verifier]

  landingpad:
    operands: {operand: {type: CompatibleOuterType, variadic: true}}
    results: {res: CompatibleOuterType}
    attributes: {cleanup: UnitAttr}
    unfinished: [C++ syntax, constraint CompatibleOuterType, C++ verifier]

  load:
    operands: {addr: PointerType}
    results: {res: LoadableType}
    attributes:
      access_groups: {type: SymbolRefArrayAttr, optional: true}
      alias_scopes: {type: SymbolRefArrayAttr, optional: true}
      noalias_scopes: {type: SymbolRefArrayAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      nontemporal: UnitAttr
    unfinished:
      - C++ syntax
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint PointerElementTypeInterface
      - constraint PointerType
      - constraint StructType
      - C++ verifier

  lshr: {like: IntArithmetic, class: LShrOp}

  metadata:
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, arguments: {}}}
    traits: [symbol_table, symbol]
    syntax: " $sym_name attributes {...} $body"

  mlir.addressof:
    class: AddressOfOp
    results: {res: PointerType}
    attributes: {global_name: FlatSymbolRef}
    syntax: " $global_name {...} : $res.type"
    unfinished: [constraint PointerType, C++ verifier]

  mlir.constant:
    class: ConstantOp
    results: {res: CompatibleOuterType}
    attributes: {value: AnyAttr}
    traits: [constant]
    syntax: "($value) {...} : $res.type"
    unfinished: [constraint CompatibleOuterType, C++ verifier]

  mlir.global:
    class: GlobalOp
    attributes:
      global_type: TypeAttr
      constant: UnitAttr
      sym_name: StringAttr
      linkage: LinkageAttr
      dso_local: UnitAttr
      thread_local_: UnitAttr
      value: {type: AnyAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      addr_space: {type: I32NotBelow0, default: 0}
      unnamed_addr: {type: UnnamedAddr, optional: true}
      section: {type: StringAttr, optional: true}
    regions: {initializer: {blocks: 0..1, filled: true, implicit_terminator: llvm.return}}
    traits: [isolated, symbol]
    unfinished: [C++ syntax, constraint LinkageAttr, C++ verifier]

  mlir.global_ctors:
    class: GlobalCtorsOp
    attributes: {ctors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr}
    syntax: " {...}"
    unfinished: [trait SymbolUserOpInterface, C++ verifier]

  mlir.global_dtors:
    class: GlobalDtorsOp
    attributes: {dtors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr}
    syntax: " {...}"
    unfinished: [trait SymbolUserOpInterface, C++ verifier]

  mlir.null:
    class: NullOp
    results: {res: PointerType}
    syntax: " {...} : $res.type"
    unfinished: [constraint PointerType]

  mlir.undef: {like: LikeCoroAlign, class: UndefOp}
  mul: {like: IntArithmetic}
  or: {like: IntArithmetic}

  ptrtoint:
    class: PtrToIntOp
    operands: {arg: PointerType | CompatibleVectorType}
    results: {res: IntegerType | CompatibleVectorType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [C++ predicate, constraint CompatibleVectorType, constraint PointerType]

  resume:
    operands: {value: CompatibleOuterType}
    traits: [terminator]
    syntax: " $value {...} : $value.type"
    unfinished: [constraint CompatibleOuterType, C++ verifier]

  return:
    operands: {args: {type: CompatibleOuterType, variadic: true}}
    traits: [terminator]
    syntax: [" {...}", {optional: " $args : $args.type"}]
    unfinished: [constraint CompatibleOuterType, C++ verifier]

  sdiv: {like: IntArithmetic, class: SDivOp}

  select:
    operands: {condition: i1 | CompatibleVectorType, true_value: CompatibleOuterType, false_value: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [true_value, false_value, res]
    syntax: " $operands {...} : $condition.type, $res.type"
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  sext: {like: LikeSext, class: SExtOp}
  shl: {like: IntArithmetic}

  shufflevector:
    class: ShuffleVectorOp
    operands: {v1: CompatibleVectorType, v2: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {mask: ArrayAttr}
    unfinished: [C++ syntax, constraint CompatibleVectorType, C++ verifier]

  sitofp: {like: LikeSitofp, class: SIToFPOp}
  srem: {like: IntArithmetic, class: SRemOp}

  store:
    operands: {value: LoadableType, addr: PointerType}
    attributes:
      access_groups: {type: SymbolRefArrayAttr, optional: true}
      alias_scopes: {type: SymbolRefArrayAttr, optional: true}
      noalias_scopes: {type: SymbolRefArrayAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      nontemporal: UnitAttr
    unfinished:
      - C++ syntax
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint PointerElementTypeInterface
      - constraint PointerType
      - constraint StructType
      - C++ verifier

  sub: {like: IntArithmetic}

  switch:
    operands: {value: IntegerType, default_operands: {variadic: true}, case_operands: {groups: case_operand_segments}}
    attributes:
      case_values: {type: ElementsAttr, optional: true}
      branch_weights: {type: ElementsAttr, optional: true}
    successors: {default_destination: {}, case_destinations: {variadic: true}}
    traits: [terminator]
    draft_syntax:
      - " $value : $value.type, $default_destination"
      - {optional: "($default_operands : $default_operands.type)"}
      - " [\n"
      - {use: switch_op_cases, with: [value, case_values, case_destinations, case_operands]}
      - "] {...}"
    unfinished: [directive SwitchOpCases, C++ verifier]

  trunc: {like: LikeSext}
  udiv: {like: IntArithmetic, class: UDivOp}
  uitofp: {like: LikeSitofp, class: UIToFPOp}

  unreachable:
    traits: [terminator]
    syntax: " {...}"

  urem: {like: IntArithmetic, class: URemOp}
  xor: {like: IntArithmetic, class: XOrOp}
  zext: {like: LikeSext, class: ZExtOp}
