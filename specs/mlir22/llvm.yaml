version: 1
dialect: llvm
release: 22
include: [llvm/types.yaml]
hooks: [llvm/llvm_types.py]
nested_types: CompatibleType

enums:
  AsmDialect: {cases: [att, intel], stored_as: i64}

  AtomicBinOp:
    cases: [
      xchg, add, sub, _and, nand, _or, _xor, max, min, umax, umin, fadd, fsub, fmax, fmin, uinc_wrap, udec_wrap,
      usub_cond, usub_sat, fmaximum, fminimum
    ]
    stored_as: i64

  AtomicOrdering:
    cases: {not_atomic: 0, unordered: 1, monotonic: 2, acquire: 4, release: 5, acq_rel: 6, seq_cst: 7}
    stored_as: i64

  CConv:
    cases: {
      ccc: 0, fastcc: 8, coldcc: 9, cc_10: 10, cc_11: 11, anyregcc: 13, preserve_mostcc: 14, preserve_allcc: 15,
      swiftcc: 16, cxx_fast_tlscc: 17, tailcc: 18, cfguard_checkcc: 19, swifttailcc: 20, x86_stdcallcc: 64,
      x86_fastcallcc: 65, arm_apcscc: 66, arm_aapcscc: 67, arm_aapcs_vfpcc: 68, msp430_intrcc: 69, x86_thiscallcc: 70,
      ptx_kernelcc: 71, ptx_devicecc: 72, spir_funccc: 75, spir_kernelcc: 76, intel_ocl_bicc: 77, x86_64_sysvcc: 78,
      win64cc: 79, x86_vectorcallcc: 80, hhvmcc: 81, hhvm_ccc: 82, x86_intrcc: 83, avr_intrcc: 84, avr_builtincc: 86,
      amdgpu_vscc: 87, amdgpu_gscc: 88, amdgpu_cscc: 90, amdgpu_kernelcc: 91, x86_regcallcc: 92, amdgpu_hscc: 93,
      msp430_builtincc: 94, amdgpu_lscc: 95, amdgpu_escc: 96, aarch64_vectorcallcc: 97, aarch64_sve_vectorcallcc: 98,
      wasm_emscripten_invokecc: 99, amdgpu_gfxcc: 100, m68k_intrcc: 101
    }

  Comdat: {cases: [any, exactmatch, largest, nodeduplicate, samesize], stored_as: i64}

  DIFlags:
    flags: true
    cases: {
      Zero: 0, Bit0: 1, Bit1: 2, Private: 1, Protected: 2, Public: 3, FwdDecl: 4, AppleBlock: 8, ReservedBit4: 16,
      Virtual: 32, Artificial: 64, Explicit: 128, Prototyped: 256, ObjcClassComplete: 512, ObjectPointer: 1024,
      Vector: 2048, StaticMember: 4096, LValueReference: 8192, RValueReference: 16384, ExportSymbols: 32768,
      SingleInheritance: 65536, MultipleInheritance: 65536, VirtualInheritance: 65536, IntroducedVirtual: 262144,
      BitField: 524288, NoReturn: 1048576, TypePassByValue: 4194304, TypePassByReference: 8388608, EnumClass: 16777216,
      Thunk: 33554432, NonTrivial: 67108864, BigEndian: 134217728, LittleEndian: 268435456, AllCallsDescribed: 536870912
    }
    prefer_groups: true

  DISubprogramFlags:
    flags: true
    cases: {
      Virtual: 1, PureVirtual: 2, LocalToUnit: 4, Definition: 8, Optimized: 16, Pure: 32, Elemental: 64, Recursive: 128,
      MainSubprogram: 256, Deleted: 512, ObjCDirect: 2048
    }
    prefer_groups: true

  FCmpPredicate:
    cases: [_false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, _true]
    stored_as: i64

  FPExceptionBehavior: {cases: [ignore, maytrap, strict], stored_as: i64}

  FastmathFlags:
    flags: true
    cases: {none: 0, nnan: 1, ninf: 2, nsz: 4, arcp: 8, contract: 16, afn: 32, reassoc: 64, fast: 127}
    separator: ", "
    prefer_groups: true

  FramePointerKind: {cases: [none, non-leaf, all, reserved, non-leaf-no-reserve]}

  GEPNoWrapFlags:
    flags: true
    cases: {none: 0, inbounds_flag: 1, nusw: 2, nuw: 4, inbounds: 3}
    prefer_groups: true
    stored_as: i32

  ICmpPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}

  IntegerOverflowFlags:
    flags: true
    cases: {none: 0, nsw: 1, nuw: 2}
    separator: ", "
    prefer_groups: true
    stored_as: i32

  DIEmissionKind: {cases: [None, Full, LineTablesOnly, DebugDirectivesOnly]}
  DINameTableKind: {cases: [Default, GNU, None, Apple]}
  ProfileSummaryFormatKind: {cases: [SampleProfile, InstrProf, CSInstrProf]}

  Linkage:
    cases: [
      external, available_externally, linkonce, linkonce_odr, weak, weak_odr, appending, internal, private, extern_weak,
      common
    ]

  ModFlagBehavior: {cases: {error: 1, warning: 2, require: 3, override: 4, append: 5, append_unique: 6, max: 7, min: 8}}
  ModRefInfo: {cases: [none, read, write, readwrite]}

  RoundingMode:
    cases: {towardzero: 0, tonearest: 1, upward: 2, downward: 3, tonearestaway: 4, dynamic: 7, invalid: -1}
    stored_as: i64

  TailCallKind: {cases: {none: 0, notail: 3, musttail: 2, tail: 1}}
  UWTableKind: {cases: [none, sync, async]}
  UnnamedAddr: {cases: ["", local_unnamed_addr, unnamed_addr], stored_as: i64}
  Visibility: {cases: ["", hidden, protected], stored_as: i64}

constraints:
  DIScopeAttr: {is: AnyAttr, summary: DIScopeAttr (not checked)}
  DITypeAttr: {is: AnyAttr, summary: DITypeAttr (not checked)}
  DINodeAttr: {is: AnyAttr, summary: DINodeAttr (not checked)}
  DIVariableAttr: {is: AnyAttr, summary: DIVariableAttr (not checked)}
  TBAANodeAttr: {is: AnyAttr, summary: TBAANodeAttr (not checked)}
  CompatibleVectorOfSignlessInteger: {is: CompatibleVectorType, of: SignlessInteger}
  CompatibleVectorOfPointer: {is: CompatibleVectorType, of: PointerType}
  AccessGroupArrayAttr: {is: ArrayAttr, of: AccessGroupAttr}
  AliasScopeArrayAttr: {is: ArrayAttr, of: AliasScopeAttr}
  TBAATagArrayAttr: {is: ArrayAttr, of: TBAATagAttr}
  TypeOfFunctionType2: {is: TypeAttr, of: FunctionType}
  AtomicCmpXchgType: SignlessInteger | PointerType
  CompatibleVectorOfCompatibleFloatingPoin: {is: CompatibleVectorType, of: CompatibleFloatingPointType}
  CompatibleVectorOfI1: {is: CompatibleVectorType, of: i1}
  DefaultPointer: {is: PointerType, where: self.address_space == 0}
  CompatibleVectorOfInteger: {is: CompatibleVectorType, of: IntegerType}
  CompatibleVectorOfFloat: {is: CompatibleVectorType, of: FloatType}
  LoadableType: {is: AnyType, summary: LoadableType (not checked)}
  PointerElementTypeInterface: {is: AnyType, summary: PointerElementTypeInterface (not checked)}
  LoadableType2: LoadableType | PointerElementTypeInterface
  I32NotBelow0: {is: I32Attr, where: not (self < 0)}
  DIGlobalVariableExpressionArrayAttr: {is: ArrayAttr, of: DIGlobalVariableExpressionAttr}

attributes:
  access_group:
    parameters: {id: DistinctAttr}
    syntax: ["<", {struct: all}, ">"]

  address_space:
    parameters: {addressSpace: uint32}
    syntax: "<$addressSpace>"

  alias_scope:
    parameters: {id: AnyAttr, domain: AliasScopeDomainAttr, description: {type: StringAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [C++ verifier]

  alias_scope_domain:
    parameters: {id: AnyAttr, description: {type: StringAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  blockaddress:
    class: BlockAddressAttr
    parameters: {function: FlatSymbolRef, tag: BlockTagAttr}
    syntax: ["<", {struct: all}, ">"]

  blocktag:
    class: BlockTagAttr
    parameters: {id: uint32}
    syntax: ["<", {struct: all}, ">"]

  cconv:
    class: CConvAttr
    parameters: {CallingConv: CConv}
    syntax: "<$CallingConv>"

  cgprofile_entry:
    class: ModuleFlagCGProfileEntryAttr
    parameters: {from: {type: FlatSymbolRef, optional: true}, to: {type: FlatSymbolRef, optional: true}, count: uint64}
    syntax: ["<", {struct: all}, ">"]

  comdat:
    parameters: {comdat: Comdat}
    syntax: " $comdat"

  constant_range: {parameters: {lower: int, upper: int}, opaque: true, unfinished: [C++ syntax, C++ verifier]}

  dependent_libraries:
    parameters: {libs: {type: StringAttr, variadic: true, optional: true}}
    syntax: ["<", {optional: "$libs"}, ">"]

  dereferenceable:
    parameters: {bytes: uint64, mayBeNull: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  di_annotation:
    class: DIAnnotationAttr
    parameters: {name: StringAttr, value: StringAttr}
    syntax: ["<", {struct: all}, ">"]

  di_basic_type:
    class: DIBasicTypeAttr
    parameters:
      tag: {type: uint32, default: 0}
      name: StringAttr
      sizeInBits: {type: uint64, default: 0}
      encoding: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter]

  di_common_block:
    class: DICommonBlockAttr
    parameters:
      scope: DIScopeAttr
      decl: {type: DIGlobalVariableAttr, optional: true}
      name: StringAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_compile_unit:
    class: DICompileUnitAttr
    parameters:
      id: DistinctAttr
      sourceLanguage: uint32
      file: DIFileAttr
      producer: {type: StringAttr, optional: true}
      isOptimized: bool
      emissionKind: DIEmissionKind
      nameTableKind: {type: DINameTableKind, default: Default}
      splitDebugFilename: {type: StringAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter]

  di_composite_type:
    class: DICompositeTypeAttr
    parameters:
      recId: {type: DistinctAttr, optional: true}
      isRecSelf: {type: bool, default: false}
      tag: {type: uint32, default: 0}
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      scope: {type: DIScopeAttr, optional: true}
      baseType: {type: DITypeAttr, optional: true}
      flags: {type: DIFlags, default: Zero}
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint64, default: 0}
      dataLocation: {type: DIExpressionAttr, optional: true}
      rank: {type: DIExpressionAttr, optional: true}
      allocated: {type: DIExpressionAttr, optional: true}
      associated: {type: DIExpressionAttr, optional: true}
      elements: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter, constraint DINodeAttr, constraint DIScopeAttr, constraint DITypeAttr]

  di_derived_type:
    class: DIDerivedTypeAttr
    parameters:
      tag: {type: uint32, default: 0}
      name: {type: StringAttr, optional: true}
      baseType: {type: DITypeAttr, optional: true}
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint32, default: 0}
      offsetInBits: {type: uint64, default: 0}
      dwarfAddressSpace: {type: uint32, optional: true}
      extraData: {type: DINodeAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter, constraint DINodeAttr, constraint DITypeAttr]

  di_expression:
    class: DIExpressionAttr
    parameters: {operations: {type: DIExpressionElemAttr, variadic: true, optional: true}}
    syntax: ["<", {optional: "[$operations.short]"}, ">"]
    opaque: true
    unfinished: [syntax (the parser cannot tell where this starts)]

  di_expression_elem:
    class: DIExpressionElemAttr
    parameters: {opcode: uint32, arguments: {type: uint64, variadic: true, optional: true}}
    syntax:
      - "$opcode"
      - {optional: ["(", {use: expression_arg, with: [opcode, arguments]}, ")"], when: opcode or arguments}
    opaque: true
    unfinished: [C++ syntax of a parameter, directive ExpressionArg]

  di_file:
    class: DIFileAttr
    parameters: {name: StringAttr, directory: StringAttr}
    syntax: "<$name in $directory>"

  di_generic_subrange:
    class: DIGenericSubrangeAttr
    parameters:
      count: {type: AnyAttr, optional: true}
      lowerBound: AnyAttr
      upperBound: {type: AnyAttr, optional: true}
      stride: AnyAttr
    syntax: ["<", {struct: all}, ">"]

  di_global_variable:
    class: DIGlobalVariableAttr
    parameters:
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      linkageName: {type: StringAttr, optional: true}
      file: DIFileAttr
      line: uint32
      type: DITypeAttr
      isLocalToUnit: {type: bool, default: false}
      isDefined: {type: bool, default: false}
      alignInBits: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr, constraint DITypeAttr]

  di_global_variable_expression:
    class: DIGlobalVariableExpressionAttr
    parameters: {var: DIGlobalVariableAttr, expr: {type: DIExpressionAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  di_imported_entity:
    class: DIImportedEntityAttr
    parameters:
      tag: {type: uint32, default: 0}
      scope: DIScopeAttr
      entity: DINodeAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      name: {type: StringAttr, optional: true}
      elements: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter, constraint DINodeAttr, constraint DIScopeAttr]

  di_label:
    class: DILabelAttr
    parameters:
      scope: DIScopeAttr
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_lexical_block:
    class: DILexicalBlockAttr
    parameters:
      scope: DIScopeAttr
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      column: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_lexical_block_file:
    class: DILexicalBlockFileAttr
    parameters: {scope: DIScopeAttr, file: {type: DIFileAttr, optional: true}, discriminator: uint32}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_local_variable:
    class: DILocalVariableAttr
    parameters:
      scope: DIScopeAttr
      name: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      arg: {type: uint32, default: 0}
      alignInBits: {type: uint32, default: 0}
      type: {type: DITypeAttr, optional: true}
      flags: {type: DIFlags, default: Zero}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr, constraint DITypeAttr]

  di_module:
    class: DIModuleAttr
    parameters:
      file: {type: DIFileAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      configMacros: {type: StringAttr, optional: true}
      includePath: {type: StringAttr, optional: true}
      apinotes: {type: StringAttr, optional: true}
      line: {type: uint32, default: 0}
      isDecl: {type: bool, default: false}
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_namespace:
    class: DINamespaceAttr
    parameters:
      name: {type: StringAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      exportSymbols: bool
    syntax: ["<", {struct: all}, ">"]
    unfinished: [constraint DIScopeAttr]

  di_null_type: {class: DINullTypeAttr}

  di_string_type:
    class: DIStringTypeAttr
    parameters:
      tag: {type: uint32, default: 0}
      name: StringAttr
      sizeInBits: {type: uint64, default: 0}
      alignInBits: {type: uint32, default: 0}
      stringLength: {type: DIVariableAttr, optional: true}
      stringLengthExp: {type: DIExpressionAttr, optional: true}
      stringLocationExp: {type: DIExpressionAttr, optional: true}
      encoding: {type: uint32, default: 0}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter, constraint DIVariableAttr]

  di_subprogram:
    class: DISubprogramAttr
    parameters:
      recId: {type: DistinctAttr, optional: true}
      isRecSelf: {type: bool, default: false}
      id: {type: DistinctAttr, optional: true}
      compileUnit: {type: DICompileUnitAttr, optional: true}
      scope: {type: DIScopeAttr, optional: true}
      name: {type: StringAttr, optional: true}
      linkageName: {type: StringAttr, optional: true}
      file: {type: DIFileAttr, optional: true}
      line: {type: uint32, default: 0}
      scopeLine: {type: uint32, default: 0}
      subprogramFlags: DISubprogramFlags
      type: {type: DISubroutineTypeAttr, optional: true}
      retainedNodes: {type: DINodeAttr, variadic: true, optional: true}
      annotations: {type: DINodeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ default value, constraint DINodeAttr, constraint DIScopeAttr]

  di_subrange:
    class: DISubrangeAttr
    parameters:
      count: {type: AnyAttr, optional: true}
      lowerBound: {type: AnyAttr, optional: true}
      upperBound: {type: AnyAttr, optional: true}
      stride: {type: AnyAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  di_subroutine_type:
    class: DISubroutineTypeAttr
    parameters:
      callingConvention: {type: uint32, default: 0}
      types: {type: DITypeAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]
    opaque: true
    unfinished: [C++ syntax of a parameter, constraint DITypeAttr]

  dso_local_equivalent:
    class: DSOLocalEquivalentAttr
    parameters: {sym: FlatSymbolRef}
    syntax: " $sym"

  fastmath: {class: FastmathFlagsAttr, enum: FastmathFlags}

  framePointerKind:
    parameters: {framePointerKind: FramePointerKind}
    syntax: "<$framePointerKind>"

  linkage:
    parameters: {linkage: Linkage}
    syntax: "<$linkage>"

  loop_annotation:
    parameters:
      disableNonforced: {type: BoolAttr, optional: true}
      vectorize: {type: LoopVectorizeAttr, optional: true}
      interleave: {type: LoopInterleaveAttr, optional: true}
      unroll: {type: LoopUnrollAttr, optional: true}
      unrollAndJam: {type: LoopUnrollAndJamAttr, optional: true}
      licm: {type: LoopLICMAttr, optional: true}
      distribute: {type: LoopDistributeAttr, optional: true}
      pipeline: {type: LoopPipelineAttr, optional: true}
      peeled: {type: LoopPeeledAttr, optional: true}
      unswitch: {type: LoopUnswitchAttr, optional: true}
      mustProgress: {type: BoolAttr, optional: true}
      isVectorized: {type: BoolAttr, optional: true}
      startLoc: {type: FusedLoc, optional: true}
      endLoc: {type: FusedLoc, optional: true}
      parallelAccesses: {type: AccessGroupAttr, variadic: true, optional: true}
    syntax: ["<", {struct: all}, ">"]

  loop_distribute:
    parameters:
      disable: {type: BoolAttr, optional: true}
      followupCoincident: {type: LoopAnnotationAttr, optional: true}
      followupSequential: {type: LoopAnnotationAttr, optional: true}
      followupFallback: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  loop_interleave:
    parameters: {count: IntegerAttr}
    syntax: ["<", {struct: all}, ">"]

  loop_licm:
    class: LoopLICMAttr
    parameters: {disable: {type: BoolAttr, optional: true}, versioningDisable: {type: BoolAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  loop_peeled:
    parameters: {count: {type: IntegerAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  loop_pipeline:
    parameters: {disable: {type: BoolAttr, optional: true}, initiationinterval: {type: IntegerAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  loop_unroll:
    parameters:
      disable: {type: BoolAttr, optional: true}
      count: {type: IntegerAttr, optional: true}
      runtimeDisable: {type: BoolAttr, optional: true}
      full: {type: BoolAttr, optional: true}
      followupUnrolled: {type: LoopAnnotationAttr, optional: true}
      followupRemainder: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  loop_unroll_and_jam:
    parameters:
      disable: {type: BoolAttr, optional: true}
      count: {type: IntegerAttr, optional: true}
      followupOuter: {type: LoopAnnotationAttr, optional: true}
      followupInner: {type: LoopAnnotationAttr, optional: true}
      followupRemainderOuter: {type: LoopAnnotationAttr, optional: true}
      followupRemainderInner: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  loop_unswitch:
    parameters: {partialDisable: {type: BoolAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  loop_vectorize:
    parameters:
      disable: {type: BoolAttr, optional: true}
      predicateEnable: {type: BoolAttr, optional: true}
      scalableEnable: {type: BoolAttr, optional: true}
      width: {type: IntegerAttr, optional: true}
      followupVectorized: {type: LoopAnnotationAttr, optional: true}
      followupEpilogue: {type: LoopAnnotationAttr, optional: true}
      followupAll: {type: LoopAnnotationAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  memory_effects:
    parameters:
      other: ModRefInfo
      argMem: ModRefInfo
      inaccessibleMem: ModRefInfo
      errnoMem: ModRefInfo
      targetMem0: ModRefInfo
      targetMem1: ModRefInfo
    syntax: ["<", {struct: all}, ">"]

  mlir.module_flag:
    class: ModuleFlagAttr
    parameters: {behavior: ModFlagBehavior, key: StringAttr, value: AnyAttr}
    syntax: "<$behavior, $key, $value>"
    unfinished: [C++ verifier]

  mlir.workgroup_attribution:
    class: WorkgroupAttributionAttr
    parameters: {num_elements: IntegerAttr, element_type: TypeAttr}
    syntax: "<$num_elements, $element_type>"

  mmra_tag:
    class: MMRATagAttr
    parameters: {prefix: string, suffix: string}
    syntax: "<$prefix:$suffix>"

  overflow: {class: IntegerOverflowFlagsAttr, enum: IntegerOverflowFlags}
  poison: {}

  profile_summary:
    class: ModuleFlagProfileSummaryAttr
    parameters:
      format: ProfileSummaryFormatKind
      total_count: uint64
      max_count: uint64
      max_internal_count: uint64
      max_function_count: uint64
      num_counts: uint64
      num_functions: uint64
      is_partial_profile: {type: uint64, optional: true}
      partial_profile_ratio: {type: FloatAttr, optional: true}
      detailed_summary: {type: ModuleFlagProfileSummaryDetailedAttr, variadic: true}
    syntax: ["<", {struct: all}, ">"]

  profile_summary_detailed:
    class: ModuleFlagProfileSummaryDetailedAttr
    parameters: {cut_off: uint32, min_count: uint64, num_counts: uint32}
    syntax: ["<", {struct: all}, ">"]

  tailcallkind:
    class: TailCallKindAttr
    parameters: {tailCallKind: TailCallKind}
    syntax: "<$tailCallKind>"

  target:
    parameters: {triple: StringAttr, chip: StringAttr, features: {type: TargetFeaturesAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]

  target_features:
    parameters: {features: {type: StringAttr, variadic: true, optional: true}}
    syntax: ["<[", {optional: " $features]", when: features, else: "]"}, ">"]
    unfinished: [C++ verifier]
    waive: {opener: the assembly format has it so}

  tbaa_member:
    class: TBAAMemberAttr
    parameters: {typeDesc: TBAANodeAttr, offset: int64}
    syntax: "<$typeDesc, $offset>"
    unfinished: [constraint TBAANodeAttr]

  tbaa_root:
    class: TBAARootAttr
    parameters: {id: {type: StringAttr, optional: true}}
    syntax: {optional: ["<", {struct: all}, ">"]}

  tbaa_tag:
    class: TBAATagAttr
    parameters:
      base_type: TBAATypeDescriptorAttr
      access_type: TBAATypeDescriptorAttr
      offset: int64
      constant: {type: bool, default: false}
    syntax: ["<", {struct: all}, ">"]

  tbaa_type_desc:
    class: TBAATypeDescriptorAttr
    parameters: {id: string, members: {type: TBAAMemberAttr, variadic: true}}
    syntax: ["<", {struct: all}, ">"]

  undef: {}

  uwtableKind:
    class: UWTableKindAttr
    parameters: {uwtableKind: UWTableKind}
    syntax: "<$uwtableKind>"

  vec_type_hint:
    parameters: {hint: TypeAttr, is_signed: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  vscale_range:
    class: VScaleRangeAttr
    parameters: {minRange: IntegerAttr, maxRange: IntegerAttr}
    syntax: ["<", {struct: all}, ">"]

  zero: {}

families:
  IntArithmeticWithOverflowFlag:
    operands:
      lhs: SignlessInteger | CompatibleVectorOfSignlessInteger
      rhs: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    attributes: {overflow_flags: {type: IntegerOverflowFlags, default: none, key: overflowFlags}}
    same_type: [lhs, rhs, res]
    syntax: [" $lhs, $rhs", {optional: " overflow<$overflow_flags>"}, " {...} : $res.type"]
    unfinished: [constraint CompatibleVectorType]

  IntArithmetic:
    operands:
      lhs: SignlessInteger | CompatibleVectorOfSignlessInteger
      rhs: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    same_type: [lhs, rhs, res]
    syntax: " $lhs, $rhs {...} : $res.type"
    unfinished: [constraint CompatibleVectorType]

  IntArithmeticWithExactFlag:
    operands:
      lhs: SignlessInteger | CompatibleVectorOfSignlessInteger
      rhs: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    attributes: {is_exact: {type: UnitAttr, key: isExact}}
    same_type: [lhs, rhs, res]
    syntax: [{optional: " exact", when: is_exact}, " $lhs, $rhs {...} : $res.type"]
    unfinished: [constraint CompatibleVectorType]

  FloatArithmetic:
    operands:
      lhs: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      rhs: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
    results: {res: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [lhs, rhs, res]
    syntax: " $lhs, $rhs {...} : $res.type"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  Cast:
    operands: {arg: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  LikeFptosi:
    operands: {arg: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  UnaryIntrF:
    operands: {in: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [in, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  BinarySameArgsIntrF:
    operands:
      a: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      b: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [a, b, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  UnaryIntrI:
    operands: {in: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleOuterType}
    same_type: [in, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  Intr:
    results: {res: CompatibleOuterType}
    syntax: " {...} : $res.type"
    unfinished: [constraint CompatibleOuterType]

  CountZerosIntr:
    operands: {in: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleOuterType}
    attributes: {is_zero_poison: I1Attr}
    same_type: [in, res]
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  ZeroResultIntr:
    syntax: " {...}"

  ConstrainedIntr:
    operands: {arg_0: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes:
      roundingmode: RoundingMode
      fp_exception_behavior: {type: FPExceptionBehavior, key: fpExceptionBehavior}
    syntax: " $arg_0 $roundingmode $fp_exception_behavior {...} : $arg_0.type to $results.type"
    unfinished: [constraint CompatibleOuterType]

  TernarySameArgsIntrF:
    operands:
      a: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      b: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      c: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [a, b, c, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  TernarySameArgsIntrI:
    operands:
      a: SignlessInteger | CompatibleVectorOfSignlessInteger
      b: SignlessInteger | CompatibleVectorOfSignlessInteger
      c: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  OneResultIntr:
    operands: {ptr: PointerType}
    results: {res: PointerType}
    same_type: [ptr, res]
    syntax: " $ptr {...} : $ptr.type"
    unfinished: [constraint PointerType]

  PowFI:
    operands: {val: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin, power: SignlessInteger}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  LikeIntrLifetimeEnd:
    operands: {ptr: PointerType}
    syntax: " $ptr {...} : $ptr.type"
    unfinished: [constraint PointerType]

  ScalarOrVectorIntRoundIntr:
    operands: {val: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleOuterType}
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  MemcpyIntr:
    operands: {dst: PointerType, src: PointerType, len: SignlessInteger}
    attributes:
      is_volatile: {type: I1Attr, key: isVolatile}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    unfinished: [constraint PointerType]

  BinarySameArgsIntrI:
    operands:
      a: SignlessInteger | CompatibleVectorOfSignlessInteger
      b: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: CompatibleOuterType}
    same_type: [a, b, res]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  ArithWithOverflow:
    operands:
      operand: SignlessInteger | CompatibleVectorOfSignlessInteger
      operand1: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: CompatibleOuterType}
    traits: [same_operands_element_type]
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  CmpIntr:
    operands:
      a: SignlessInteger | CompatibleVectorOfSignlessInteger
      b: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    same_type: [a, b]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleVectorType]

  LikeVaEnd:
    operands: {arg_list: PointerType}
    syntax: " $arg_list {...} : $arg_list.type"
    unfinished: [constraint PointerType]

  VecReductionI:
    operands: {in: CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleOuterType}
    traits: [same_operands_and_result_element_type]
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VecReductionAccF:
    operands: {start_value: FloatType, input: CompatibleVectorOfFloat}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    traits: [same_operands_and_result_element_type]
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VecReductionF:
    operands: {in: CompatibleVectorOfFloat}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    traits: [same_operands_and_result_element_type]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPBinary:
    takes: [T]
    operands: {lhs: T, rhs: T, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPTernaryF:
    operands:
      op1: CompatibleVectorOfFloat
      op2: CompatibleVectorOfFloat
      op3: CompatibleVectorOfFloat
      mask: CompatibleVectorOfI1
      evl: i32
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPCast:
    takes: [T]
    operands: {src: T, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPSelect:
    operands: {cond: CompatibleVectorOfI1, true_val: CompatibleVectorType, false_val: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPReductionI:
    operands:
      satrt_value: SignlessInteger
      val: CompatibleVectorOfSignlessInteger
      mask: CompatibleVectorOfI1
      evl: i32
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  VPReductionF:
    operands: {satrt_value: FloatType, val: CompatibleVectorOfFloat, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  Builder:
    results: {res: CompatibleOuterType}
    traits: [constant]
    syntax: " {...} : $res.type"
    unfinished: [constraint CompatibleOuterType]

ops:
  add: {like: IntArithmeticWithOverflowFlag}

  addrspacecast:
    class: AddrSpaceCastOp
    operands: {arg: PointerType | CompatibleVectorOfPointer}
    results: {res: PointerType | CompatibleVectorOfPointer}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  alloca:
    operands: {array_size: SignlessInteger}
    results: {res: PointerType}
    attributes: {alignment: {type: I64Attr, optional: true}, elem_type: TypeAttr, inalloca: UnitAttr}
    unfinished: [C++ syntax, constraint PointerType, C++ verifier]

  and: {like: IntArithmetic}
  ashr: {like: IntArithmeticWithExactFlag, class: AShrOp}

  atomicrmw:
    class: AtomicRMWOp
    operands: {ptr: PointerType, val: AnyType}
    results: [res]
    attributes:
      bin_op: AtomicBinOp
      ordering: AtomicOrdering
      syncscope: {type: StringAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
    same_type: [val, res]
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $bin_op $ptr, $val"
      - {optional: " syncscope($syncscope)"}
      - " $ordering {...} : $ptr.type, $val.type"
    unfinished: [C++ predicate, constraint CompatibleFloatingPointType, constraint PointerType, C++ verifier]

  bitcast:
    operands: {arg: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleOuterType, constraint StructType, C++ verifier]

  blockaddress:
    class: BlockAddressOp
    results: {res: PointerType}
    attributes: {block_addr: BlockAddressAttr}
    traits: [constant]
    syntax: " $block_addr.short {...} : $res.type"
    unfinished: [trait SymbolUserOpInterface, constraint PointerType, C++ verifier]

  blocktag:
    class: BlockTagOp
    attributes: {tag: BlockTagAttr}
    syntax: " $tag.short {...}"

  br:
    operands: {dest_operands: {type: CompatibleOuterType, variadic: true}}
    attributes: {loop_annotation: {type: LoopAnnotationAttr, optional: true}}
    successors: [dest]
    traits: [terminator]
    syntax: [" $dest", {optional: "($dest_operands : $dest_operands.type)"}, " {...}"]
    unfinished: [constraint CompatibleOuterType]

  call:
    operands:
      callee_operands: {type: CompatibleOuterType, variadic: true}
      op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}
    results: {result: {type: CompatibleOuterType, optional: true}}
    attributes:
      var_callee_type: {type: TypeOfFunctionType2, optional: true}
      callee: {type: FlatSymbolRef, optional: true}
      fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}
      c_conv: {type: CConvAttr, optional: true, key: CConv}
      tail_call_kind: {type: TailCallKindAttr, optional: true, key: TailCallKind}
      memory_effects: {type: MemoryEffectsAttr, optional: true}
      convergent: UnitAttr
      no_unwind: UnitAttr
      will_return: UnitAttr
      op_bundle_tags: {type: ArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
      no_inline: UnitAttr
      always_inline: UnitAttr
      inline_hint: UnitAttr
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
    unfinished:
      - C++ default value
      - trait SymbolUserOpInterface
      - C++ syntax
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint FunctionType2
      - C++ verifier

  call_intrinsic:
    operands:
      args: {type: CompatibleOuterType, variadic: true}
      op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}
    results: {results: {type: CompatibleOuterType, optional: true}}
    attributes:
      intrin: StringAttr
      fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}
      op_bundle_tags: {type: ArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    unfinished: [C++ syntax, constraint CompatibleOuterType, C++ verifier]

  cmpxchg:
    class: AtomicCmpXchgOp
    operands: {ptr: PointerType, cmp: AtomicCmpXchgType, val: AtomicCmpXchgType}
    results: {res: StructType}
    attributes:
      success_ordering: AtomicOrdering
      failure_ordering: AtomicOrdering
      syncscope: {type: StringAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      weak: UnitAttr
      volatile_: UnitAttr
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
    same_type: [val, cmp]
    unfinished:
      - C++ relation of val and res
      - constraint PointerType
      - constraint StructType
      - C++ verifier
      - C++ type inference
    draft_syntax:
      - {optional: " weak", when: weak}
      - {optional: " volatile", when: volatile_}
      - " $ptr, $cmp, $val"
      - {optional: " syncscope($syncscope)"}
      - " $success_ordering $failure_ordering {...} : $ptr.type, $val.type"

  comdat:
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, arguments: {}}}
    traits: [no_terminator, symbol_table, symbol, in_symbol_table]
    syntax: " $sym_name $body {...}"
    unfinished: [C++ verifier]

  comdat_selector:
    attributes: {sym_name: SymbolName, comdat: Comdat}
    traits: [symbol, in_symbol_table]
    syntax: " $sym_name $comdat {...}"

  cond_br:
    operands:
      condition: i1
      true_dest_operands: {type: CompatibleOuterType, variadic: true}
      false_dest_operands: {type: CompatibleOuterType, variadic: true}
    attributes:
      branch_weights: {type: DenseI32ArrayAttr, optional: true}
      loop_annotation: {type: LoopAnnotationAttr, optional: true}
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

  dso_local_equivalent:
    class: DSOLocalEquivalentOp
    results: {res: PointerType}
    attributes: {function_name: FlatSymbolRef}
    traits: [constant]
    syntax: " $function_name {...} : $res.type"
    unfinished: [trait SymbolUserOpInterface, constraint PointerType]

  extractelement:
    class: ExtractElementOp
    operands: {vector: CompatibleVectorType, position: SignlessInteger}
    results: {res: {type: CompatibleOuterType, equals: vector.type.element_type}}
    syntax: " $vector[$position : $position.type] {...} : $vector.type"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  extractvalue:
    class: ExtractValueOp
    operands: {container: StructType}
    results: {res: CompatibleOuterType}
    attributes: {position: DenseI64ArrayAttr}
    draft_syntax:
      - " $container$position {...} : $container.type "
      - {use: insert_extract_value_element_type, with: [res, container, position]}
    unfinished:
      - directive InsertExtractValueElementType
      - constraint CompatibleOuterType
      - constraint StructType
      - C++ verifier

  fadd: {like: FloatArithmetic, class: FAddOp}

  fcmp:
    class: FCmpOp
    operands:
      lhs: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
      rhs: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin
    results: {res: {type: i1 | CompatibleVectorOfI1, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: FCmpPredicate, fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [lhs, rhs]
    unfinished: [C++ syntax, constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  fdiv: {like: FloatArithmetic, class: FDivOp}

  fence:
    attributes: {ordering: AtomicOrdering, syncscope: {type: StringAttr, optional: true}}
    syntax: [{optional: " syncscope($syncscope)"}, " $ordering {...}"]
    unfinished: [C++ verifier]

  fmul: {like: FloatArithmetic, class: FMulOp}

  fneg:
    class: FNegOp
    operands: {operand: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [operand, res]
    syntax: " $operand {...} : $res.type"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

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
      sym_name: StringAttr
      sym_visibility: {type: StringAttr, optional: true}
      function_type: TypeOfFunctionType2
      linkage: {type: LinkageAttr, optional: true}
      dso_local: UnitAttr
      c_conv: {type: CConvAttr, optional: true, key: CConv}
      comdat: {type: SymbolRefAttr, optional: true}
      convergent: UnitAttr
      personality: {type: FlatSymbolRef, optional: true}
      garbage_collector: {type: StringAttr, optional: true, key: garbageCollector}
      passthrough: {type: ArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
      function_entry_count: {type: I64Attr, optional: true}
      memory_effects: {type: MemoryEffectsAttr, optional: true}
      visibility_: {type: Visibility, default: ""}
      arm_streaming: UnitAttr
      arm_locally_streaming: UnitAttr
      arm_streaming_compatible: UnitAttr
      arm_new_za: UnitAttr
      arm_in_za: UnitAttr
      arm_out_za: UnitAttr
      arm_inout_za: UnitAttr
      arm_preserves_za: UnitAttr
      section: {type: StringAttr, optional: true}
      unnamed_addr: {type: UnnamedAddr, optional: true}
      alignment: {type: I64Attr, optional: true}
      vscale_range: {type: VScaleRangeAttr, optional: true}
      frame_pointer: {type: FramePointerKindAttr, optional: true}
      target_cpu: {type: StringAttr, optional: true}
      tune_cpu: {type: StringAttr, optional: true}
      reciprocal_estimates: {type: StringAttr, optional: true}
      prefer_vector_width: {type: StringAttr, optional: true}
      target_features: {type: TargetFeaturesAttr, optional: true}
      no_infs_fp_math: {type: BoolAttr, optional: true}
      no_nans_fp_math: {type: BoolAttr, optional: true}
      no_signed_zeros_fp_math: {type: BoolAttr, optional: true}
      denormal_fp_math: {type: StringAttr, optional: true}
      denormal_fp_math_f32: {type: StringAttr, optional: true}
      fp_contract: {type: StringAttr, optional: true}
      instrument_function_entry: {type: StringAttr, optional: true}
      instrument_function_exit: {type: StringAttr, optional: true}
      no_inline: UnitAttr
      always_inline: UnitAttr
      inline_hint: UnitAttr
      no_unwind: UnitAttr
      will_return: UnitAttr
      optimize_none: UnitAttr
      vec_type_hint: {type: VecTypeHintAttr, optional: true}
      work_group_size_hint: {type: DenseI32ArrayAttr, optional: true}
      reqd_work_group_size: {type: DenseI32ArrayAttr, optional: true}
      intel_reqd_sub_group_size: {type: I32Attr, optional: true}
      uwtable_kind: {type: UWTableKindAttr, optional: true}
    regions: [body]
    traits: [isolated]
    unfinished:
      - C++ default value
      - trait FunctionOpInterface
      - C++ syntax
      - C++ predicate
      - constraint FunctionType2
      - C++ verifier

  getelementptr:
    class: GEPOp
    operands:
      base: PointerType | CompatibleVectorOfPointer
      dynamic_indices: {type: SignlessInteger | CompatibleVectorOfSignlessInteger, variadic: true}
    results: {res: PointerType | CompatibleVectorOfPointer}
    attributes:
      raw_constant_indices: {type: DenseI32ArrayAttr, key: rawConstantIndices}
      elem_type: TypeAttr
      no_wrap_flags: {type: GEPNoWrapFlags, default: none, key: noWrapFlags}
    draft_syntax:
      - {optional: " $no_wrap_flags"}
      - " $base["
      - {use: gep_indices, with: [dynamic_indices, raw_constant_indices]}
      - "] {...} : ($operands.type) -> $results.type.wrapped, $elem_type"
    unfinished: [directive GEPIndices, constraint CompatibleVectorType, constraint PointerType, C++ verifier]

  icmp:
    class: ICmpOp
    operands:
      lhs: SignlessInteger | CompatibleVectorOfSignlessInteger | PointerType | CompatibleVectorOfPointer
      rhs: SignlessInteger | CompatibleVectorOfSignlessInteger | PointerType | CompatibleVectorOfPointer
    results: {res: {type: i1 | CompatibleVectorOfI1, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: ICmpPredicate}
    same_type: [lhs, rhs]
    unfinished: [C++ syntax, constraint CompatibleVectorType, constraint PointerType]

  indirectbr:
    class: IndirectBrOp
    operands: {addr: PointerType, succ_operands: {groups: indbr_operand_segments}}
    successors: {successors: {variadic: true}}
    operand_segments: equal
    traits: [terminator]
    draft_syntax:
      - " $addr : $addr.type, "
      - {use: indirect_br_op_sucessors, with: [addr, successors, succ_operands]}
      - " {...}"
    unfinished: [directive IndirectBrOpSucessors, constraint PointerType]

  inline_asm:
    operands: {operands: {type: CompatibleOuterType, variadic: true}}
    results: {res: {type: CompatibleOuterType, optional: true}}
    attributes:
      asm_string: StringAttr
      constraints: StringAttr
      has_side_effects: UnitAttr
      is_align_stack: UnitAttr
      tail_call_kind: {type: TailCallKindAttr, optional: true}
      asm_dialect: {type: AsmDialect, optional: true}
      operand_attrs: {type: ArrayAttr, optional: true}
    syntax:
      - {optional: " has_side_effects", when: has_side_effects}
      - {optional: " is_align_stack", when: is_align_stack}
      - {optional: " tail_call_kind = $tail_call_kind.short"}
      - {optional: " asm_dialect = $asm_dialect"}
      - {optional: " operand_attrs = $operand_attrs"}
      - " {...} $asm_string, $constraints $operands : ($operands.type) -> $results.type.wrapped"
    unfinished: [C++ default value, constraint CompatibleOuterType, C++ verifier]

  insertelement:
    class: InsertElementOp
    operands:
      vector: CompatibleVectorType
      value: {type: CompatibleOuterType, equals: vector.type.element_type}
      position: SignlessInteger
    results: {res: CompatibleVectorType}
    same_type: [res, vector]
    syntax: " $value, $vector[$position : $position.type] {...} : $vector.type"
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  insertvalue:
    class: InsertValueOp
    operands: {container: StructType, value: CompatibleOuterType}
    results: {res: StructType}
    attributes: {position: DenseI64ArrayAttr}
    same_type: [container, res]
    draft_syntax:
      - " $value, $container$position {...} : $container.type "
      - {use: insert_extract_value_element_type, with: [value, container, position]}
    unfinished:
      - directive InsertExtractValueElementType
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint StructType
      - C++ verifier

  intr.abs:
    class: AbsOp
    operands: {in: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleOuterType}
    attributes: {is_int_min_poison: I1Attr}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.acos: {like: UnaryIntrF, class: ACosOp}

  intr.annotation:
    class: Annotation
    operands: {integer: SignlessInteger, annotation: PointerType, file_name: PointerType, line: i32}
    results: {res: SignlessInteger}
    same_type: [[res, integer], [annotation, file_name]]
    unfinished: [constraint PointerType]

  intr.asin: {like: UnaryIntrF, class: ASinOp}

  intr.assume:
    class: AssumeOp
    operands: {cond: i1, op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}}
    attributes: {op_bundle_tags: {type: ArrayAttr, optional: true}}
    draft_syntax:
      - " $cond"
      - optional: [" ", {use: op_bundles, with: [op_bundle_operands, op_bundle_tags]}]
        when: op_bundle_operands or op_bundle_tags
      - " : $cond.type {...}"
    unfinished: [directive OpBundles, constraint CompatibleOuterType, C++ verifier]

  intr.atan: {like: UnaryIntrF, class: ATanOp}
  intr.atan2: {like: BinarySameArgsIntrF, class: ATan2Op}
  intr.bitreverse: {like: UnaryIntrI, class: BitReverseOp}
  intr.bswap: {like: UnaryIntrI, class: ByteSwapOp}
  intr.ceil: {like: UnaryIntrF, class: FCeilOp}
  intr.copysign: {like: BinarySameArgsIntrF, class: CopySignOp}
  intr.coro.align: {like: Intr, class: CoroAlignOp}

  intr.coro.begin:
    class: CoroBeginOp
    operands: {token: TokenType, mem: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $token, $mem {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType, constraint TokenType]

  intr.coro.end:
    class: CoroEndOp
    operands: {handle: PointerType, unwind: i1, retvals: TokenType}
    results: {res: CompatibleOuterType}
    syntax: " $handle, $unwind, $retvals {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType, constraint TokenType]

  intr.coro.free:
    class: CoroFreeOp
    operands: {id: TokenType, handle: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $id, $handle {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType, constraint TokenType]

  intr.coro.id:
    class: CoroIdOp
    operands: {align: i32, promise: PointerType, coroaddr: PointerType, fnaddrs: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $align, $promise, $coroaddr, $fnaddrs {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType]

  intr.coro.promise:
    class: CoroPromiseOp
    operands: {handle: PointerType, align: i32, from: i1}
    results: {res: PointerType}
    syntax: " $handle, $align, $from {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint PointerType]

  intr.coro.resume:
    class: CoroResumeOp
    operands: {handle: PointerType}
    syntax: " $handle {...} : $handle.type"
    unfinished: [constraint PointerType]

  intr.coro.save:
    class: CoroSaveOp
    operands: {handle: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $handle {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType]

  intr.coro.size: {like: Intr, class: CoroSizeOp}

  intr.coro.suspend:
    class: CoroSuspendOp
    operands: {save: TokenType, final: i1}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint TokenType, C++ type inference]
    draft_syntax: " $save, $final {...} : $res.type"

  intr.cos: {like: UnaryIntrF, class: CosOp}
  intr.cosh: {like: UnaryIntrF, class: CoshOp}
  intr.ctlz: {like: CountZerosIntr, class: CountLeadingZerosOp}
  intr.ctpop: {like: UnaryIntrI, class: CtPopOp}
  intr.cttz: {like: CountZerosIntr, class: CountTrailingZerosOp}

  intr.dbg.declare:
    class: DbgDeclareOp
    operands: {addr: PointerType}
    attributes:
      var_info: {type: DILocalVariableAttr, key: varInfo}
      location_expr: {type: DIExpressionAttr, optional: true, key: locationExpr}
    syntax: [" $var_info.full", {optional: " $location_expr.full"}, " = $addr : $addr.type {...}"]
    unfinished: [C++ default value, constraint PointerType]

  intr.dbg.label:
    class: DbgLabelOp
    attributes: {label: DILabelAttr}
    syntax: " $label.short {...}"

  intr.dbg.value:
    class: DbgValueOp
    operands: {value: CompatibleOuterType}
    attributes:
      var_info: {type: DILocalVariableAttr, key: varInfo}
      location_expr: {type: DIExpressionAttr, optional: true, key: locationExpr}
    syntax: [" $var_info.full", {optional: " $location_expr.full"}, " = $value : $value.type {...}"]
    unfinished: [C++ default value, constraint CompatibleOuterType]

  intr.debugtrap: {like: ZeroResultIntr, class: DebugTrap}

  intr.eh.typeid.for:
    class: EhTypeidForOp
    operands: {type_info: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $type_info {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType]

  intr.exp: {like: UnaryIntrF, class: ExpOp}
  intr.exp10: {like: UnaryIntrF, class: Exp10Op}
  intr.exp2: {like: UnaryIntrF, class: Exp2Op}

  intr.expect:
    class: ExpectOp
    operands: {val: SignlessInteger, expected: SignlessInteger}
    results: {res: CompatibleOuterType}
    same_type: [val, expected, res]
    syntax: " $val, $expected {...} : $val.type"
    unfinished: [constraint CompatibleOuterType]

  intr.expect.with.probability:
    class: ExpectWithProbabilityOp
    operands: {val: SignlessInteger, expected: SignlessInteger}
    results: {res: CompatibleOuterType}
    attributes: {prob: F64Attr}
    same_type: [val, expected, res]
    syntax: " $val, $expected, $prob {...} : $val.type"
    unfinished: [constraint CompatibleOuterType]

  intr.experimental.constrained.fpext:
    class: ConstrainedFPExtIntr
    operands: {arg_0: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {fp_exception_behavior: {type: FPExceptionBehavior, key: fpExceptionBehavior}}
    syntax: " $arg_0 $fp_exception_behavior {...} : $arg_0.type to $results.type"
    unfinished: [constraint CompatibleOuterType]

  intr.experimental.constrained.fptrunc: {like: ConstrainedIntr, class: ConstrainedFPTruncIntr}
  intr.experimental.constrained.sitofp: {like: ConstrainedIntr, class: ConstrainedSIToFP}
  intr.experimental.constrained.uitofp: {like: ConstrainedIntr, class: ConstrainedUIToFP}

  intr.experimental.noalias.scope.decl:
    class: NoAliasScopeDeclOp
    attributes: {scope: AliasScopeAttr}
    syntax: " $scope.short {...}"

  intr.experimental.vp.strided.load:
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: SignlessInteger, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

  intr.experimental.vp.strided.store:
    class: VPStridedStoreOp
    operands:
      val: CompatibleVectorType
      ptr: PointerType
      stride: SignlessInteger
      mask: CompatibleVectorOfI1
      evl: i32
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.fabs: {like: UnaryIntrF, class: FAbsOp}
  intr.floor: {like: UnaryIntrF, class: FFloorOp}
  intr.fma: {like: TernarySameArgsIntrF, class: FMAOp}
  intr.fmuladd: {like: TernarySameArgsIntrF, class: FMulAddOp}

  intr.frexp:
    class: FractionExpOp
    operands: {val: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  intr.fshl: {like: TernarySameArgsIntrI, class: FshlOp}
  intr.fshr: {like: TernarySameArgsIntrI, class: FshrOp}

  intr.get.active.lane.mask:
    class: GetActiveLaneMaskOp
    operands: {base: SignlessInteger, n: SignlessInteger}
    results: {res: CompatibleOuterType}
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"
    unfinished: [constraint CompatibleOuterType]

  intr.invariant.end:
    class: InvariantEndOp
    operands: {start: DefaultPointer, ptr: PointerType}
    attributes: {size: I64Attr}
    unfinished: [constraint PointerType, C++ type inference]
    draft_syntax: " $start, $size, $ptr {...} : $ptr.type"

  intr.invariant.start:
    class: InvariantStartOp
    operands: {ptr: PointerType}
    results: {res: DefaultPointer}
    attributes: {size: I64Attr}
    unfinished: [constraint PointerType, C++ type inference]
    draft_syntax: " $size, $ptr {...} : $ptr.type"

  intr.is.constant:
    class: IsConstantOp
    operands: {val: CompatibleOuterType}
    results: {res: i1}
    unfinished: [constraint CompatibleOuterType]

  intr.is.fpclass:
    class: IsFPClass
    operands: {in: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleOuterType}
    attributes: {bit: I32Attr}
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType

  intr.launder.invariant.group: {like: OneResultIntr, class: LaunderInvariantGroupOp}
  intr.ldexp: {like: PowFI, class: LoadExpOp}
  intr.lifetime.end: {like: LikeIntrLifetimeEnd, class: LifetimeEndOp}
  intr.lifetime.start: {like: LikeIntrLifetimeEnd, class: LifetimeStartOp}
  intr.llrint: {like: ScalarOrVectorIntRoundIntr, class: LlrintOp}

  intr.llround:
    class: LlroundOp
    operands: {val: CompatibleFloatingPointType}
    results: {res: CompatibleOuterType}
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleOuterType]

  intr.log: {like: UnaryIntrF, class: LogOp}
  intr.log10: {like: UnaryIntrF, class: Log10Op}
  intr.log2: {like: UnaryIntrF, class: Log2Op}
  intr.lrint: {like: ScalarOrVectorIntRoundIntr, class: LrintOp}
  intr.lround: {like: ScalarOrVectorIntRoundIntr, class: LroundOp}

  intr.masked.compressstore:
    class: MaskedCompressstore
    operands: {value: CompatibleVectorType, ptr: PointerType, mask: CompatibleVectorOfI1}
    attributes: {arg_attrs: {type: DictArrayAttr, optional: true}, res_attrs: {type: DictArrayAttr, optional: true}}
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.masked.expandload:
    class: MaskedExpandload
    operands: {ptr: PointerType, mask: CompatibleVectorOfI1, passthru: CompatibleVectorType}
    results: {res: CompatibleOuterType}
    attributes: {arg_attrs: {type: DictArrayAttr, optional: true}, res_attrs: {type: DictArrayAttr, optional: true}}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

  intr.masked.gather:
    class: MaskedGather
    operands:
      ptrs: CompatibleVectorOfPointer
      mask: CompatibleVectorOfI1
      pass_thru: {type: CompatibleVectorType, variadic: true}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleVectorType, constraint PointerType, C++ verifier]

  intr.masked.load:
    class: MaskedLoadOp
    operands: {data: PointerType, mask: CompatibleVectorOfI1, pass_thru: {type: CompatibleVectorType, optional: true}}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr, nontemporal: UnitAttr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.masked.scatter:
    class: MaskedScatter
    operands: {value: CompatibleVectorType, ptrs: CompatibleVectorOfPointer, mask: CompatibleVectorOfI1}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType, C++ verifier]

  intr.masked.store:
    class: MaskedStoreOp
    operands: {value: CompatibleVectorType, data: PointerType, mask: CompatibleVectorOfI1}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.matrix.column.major.load:
    class: MatrixColumnMajorLoadOp
    operands: {data: PointerType, stride: SignlessInteger}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.matrix.column.major.store:
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: PointerType, stride: SignlessInteger}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.matrix.multiply:
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleVectorType, rhs: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"
    unfinished: [constraint CompatibleVectorType]

  intr.matrix.transpose:
    class: MatrixTransposeOp
    operands: {matrix: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"
    unfinished: [constraint CompatibleVectorType]

  intr.maximum: {like: BinarySameArgsIntrF, class: MaximumOp}
  intr.maxnum: {like: BinarySameArgsIntrF, class: MaxNumOp}
  intr.memcpy: {like: MemcpyIntr, class: MemcpyOp}

  intr.memcpy.inline:
    class: MemcpyInlineOp
    operands: {dst: PointerType, src: PointerType}
    attributes:
      len: IntegerAttr
      is_volatile: {type: I1Attr, key: isVolatile}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    unfinished: [constraint PointerType]

  intr.memmove: {like: MemcpyIntr, class: MemmoveOp}

  intr.memset:
    class: MemsetOp
    operands: {dst: PointerType, val: i8, len: SignlessInteger}
    attributes:
      is_volatile: {type: I1Attr, key: isVolatile}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    unfinished: [constraint PointerType]

  intr.memset.inline:
    class: MemsetInlineOp
    operands: {dst: PointerType, val: i8}
    attributes:
      len: IntegerAttr
      is_volatile: {type: I1Attr, key: isVolatile}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    unfinished: [constraint PointerType]

  intr.minimum: {like: BinarySameArgsIntrF, class: MinimumOp}
  intr.minnum: {like: BinarySameArgsIntrF, class: MinNumOp}
  intr.nearbyint: {like: UnaryIntrF, class: NearbyintOp}
  intr.pow: {like: BinarySameArgsIntrF, class: PowOp}
  intr.powi: {like: PowFI, class: PowIOp}

  intr.prefetch:
    class: Prefetch
    operands: {addr: PointerType}
    attributes: {rw: I32Attr, hint: I32Attr, cache: I32Attr}
    unfinished: [constraint PointerType]

  intr.ptr.annotation:
    class: PtrAnnotation
    operands: {ptr: PointerType, annotation: PointerType, file_name: PointerType, line: i32, attr: PointerType}
    results: {res: PointerType}
    same_type: [[res, ptr], [annotation, file_name, attr]]
    unfinished: [constraint PointerType]

  intr.ptrmask:
    class: PtrMaskOp
    operands: {ptr: PointerType | CompatibleVectorOfPointer, mask: IntegerType | CompatibleVectorOfInteger}
    results: {res: PointerType | CompatibleVectorOfPointer}
    same_type: [ptr, res]
    syntax: " $ptr, $mask {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.rint: {like: UnaryIntrF, class: RintOp}
  intr.round: {like: UnaryIntrF, class: RoundOp}
  intr.roundeven: {like: UnaryIntrF, class: RoundEvenOp}
  intr.sadd.sat: {like: BinarySameArgsIntrI, class: SAddSat}
  intr.sadd.with.overflow: {like: ArithWithOverflow, class: SAddWithOverflowOp}
  intr.scmp: {like: CmpIntr, class: SCmpOp}
  intr.sin: {like: UnaryIntrF, class: SinOp}

  intr.sincos:
    class: SincosOp
    operands: {val: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished:
      - constraint CompatibleFloatingPointType
      - constraint CompatibleOuterType
      - constraint CompatibleVectorType
      - C++ verifier

  intr.sinh: {like: UnaryIntrF, class: SinhOp}
  intr.smax: {like: BinarySameArgsIntrI, class: SMaxOp}
  intr.smin: {like: BinarySameArgsIntrI, class: SMinOp}
  intr.smul.with.overflow: {like: ArithWithOverflow, class: SMulWithOverflowOp}
  intr.sqrt: {like: UnaryIntrF, class: SqrtOp}

  intr.ssa.copy:
    class: SSACopyOp
    operands: [operand]
    results: {res: CompatibleOuterType}
    same_type: [operand, res]
    syntax: " $operand {...} : $operand.type"
    unfinished: [constraint CompatibleOuterType]

  intr.sshl.sat: {like: BinarySameArgsIntrI, class: SSHLSat}
  intr.ssub.sat: {like: BinarySameArgsIntrI, class: SSubSat}
  intr.ssub.with.overflow: {like: ArithWithOverflow, class: SSubWithOverflowOp}
  intr.stackrestore: {like: LikeIntrLifetimeEnd, class: StackRestoreOp}
  intr.stacksave: {like: Intr, class: StackSaveOp}

  intr.stepvector:
    class: StepVectorOp
    results: {res: CompatibleVectorOfSignlessInteger}
    syntax: " {...} : $res.type"
    unfinished: [constraint CompatibleVectorType]

  intr.strip.invariant.group: {like: OneResultIntr, class: StripInvariantGroupOp}
  intr.tan: {like: UnaryIntrF, class: TanOp}
  intr.tanh: {like: UnaryIntrF, class: TanhOp}

  intr.threadlocal.address:
    class: ThreadlocalAddressOp
    operands: {global: PointerType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint PointerType]

  intr.trap: {like: ZeroResultIntr, class: Trap}
  intr.trunc: {like: UnaryIntrF, class: FTruncOp}
  intr.uadd.sat: {like: BinarySameArgsIntrI, class: UAddSat}
  intr.uadd.with.overflow: {like: ArithWithOverflow, class: UAddWithOverflowOp}

  intr.ubsantrap:
    class: UBSanTrap
    attributes: {failure_kind: {type: I8Attr, key: failureKind}}
    syntax: [{attributes: properties}, " {...}"]

  intr.ucmp: {like: CmpIntr, class: UCmpOp}
  intr.umax: {like: BinarySameArgsIntrI, class: UMaxOp}
  intr.umin: {like: BinarySameArgsIntrI, class: UMinOp}
  intr.umul.with.overflow: {like: ArithWithOverflow, class: UMulWithOverflowOp}
  intr.ushl.sat: {like: BinarySameArgsIntrI, class: USHLSat}
  intr.usub.sat: {like: BinarySameArgsIntrI, class: USubSat}
  intr.usub.with.overflow: {like: ArithWithOverflow, class: USubWithOverflowOp}

  intr.vacopy:
    class: VaCopyOp
    operands: {dest_list: PointerType, src_list: PointerType}
    syntax: " $src_list to $dest_list {...} : $operands.type"
    unfinished: [constraint PointerType]

  intr.vaend: {like: LikeVaEnd, class: VaEndOp}

  intr.var.annotation:
    class: VarAnnotation
    operands: {val: PointerType, annotation: PointerType, file_name: PointerType, line: i32, attr: PointerType}
    same_type: [annotation, file_name, attr]
    unfinished: [constraint PointerType]

  intr.vastart: {like: LikeVaEnd, class: VaStartOp}

  intr.vector.deinterleave2:
    class: VectorDeinterleave2
    operands: {vec: CompatibleVectorType}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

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
    operands: {dstvec: CompatibleVectorType, srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify: [{check: "(not isa(srcvec.type, ScalableVector)) or isa(dstvec.type, ScalableVector)"}]
    unfinished: [C++ predicate, constraint CompatibleVectorType]

  intr.vector.interleave2:
    class: VectorInterleave2
    operands: {vec1: CompatibleVectorType, vec2: CompatibleVectorType}
    results: {res: CompatibleOuterType}
    same_type: [vec1, vec2]
    unfinished: [C++ predicate, constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.vector.reduce.add: {like: VecReductionI, class: VectorReduceAdd}
  intr.vector.reduce.and: {like: VecReductionI, class: VectorReduceAnd}
  intr.vector.reduce.fadd: {like: VecReductionAccF, class: VectorReduceFadd}
  intr.vector.reduce.fmax: {like: VecReductionF, class: VectorReduceFmax}
  intr.vector.reduce.fmaximum: {like: VecReductionF, class: VectorReduceFmaximum}
  intr.vector.reduce.fmin: {like: VecReductionF, class: VectorReduceFmin}
  intr.vector.reduce.fminimum: {like: VecReductionF, class: VectorReduceFminimum}
  intr.vector.reduce.fmul: {like: VecReductionAccF, class: VectorReduceFmul}
  intr.vector.reduce.mul: {like: VecReductionI, class: VectorReduceMul}
  intr.vector.reduce.or: {like: VecReductionI, class: VectorReduceOr}
  intr.vector.reduce.smax: {like: VecReductionI, class: VectorReduceSmax}
  intr.vector.reduce.smin: {like: VecReductionI, class: VectorReduceSmin}
  intr.vector.reduce.umax: {like: VecReductionI, class: VectorReduceUmax}
  intr.vector.reduce.umin: {like: VecReductionI, class: VectorReduceUmin}
  intr.vector.reduce.xor: {like: VecReductionI, class: VectorReduceXor}
  intr.vp.add: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPAddOp}
  intr.vp.and: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPAndOp}
  intr.vp.ashr: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPAShrOp}
  intr.vp.fadd: {like: VPBinary, with: [CompatibleVectorOfFloat], class: VPFAddOp}
  intr.vp.fdiv: {like: VPBinary, with: [CompatibleVectorOfFloat], class: VPFDivOp}
  intr.vp.fma: {like: VPTernaryF, class: VPFmaOp}
  intr.vp.fmul: {like: VPBinary, with: [CompatibleVectorOfFloat], class: VPFMulOp}
  intr.vp.fmuladd: {like: VPTernaryF, class: VPFMulAddOp}

  intr.vp.fneg:
    class: VPFNegOp
    operands: {op: CompatibleVectorOfFloat, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  intr.vp.fpext: {like: VPCast, with: [CompatibleVectorOfFloat], class: VPFPExtOp}
  intr.vp.fptosi: {like: VPCast, with: [CompatibleVectorOfFloat], class: VPFPToSIOp}
  intr.vp.fptoui: {like: VPCast, with: [CompatibleVectorOfFloat], class: VPFPToUIOp}
  intr.vp.fptrunc: {like: VPCast, with: [CompatibleVectorOfFloat], class: VPFPTruncOp}
  intr.vp.frem: {like: VPBinary, with: [CompatibleVectorOfFloat], class: VPFRemOp}
  intr.vp.fsub: {like: VPBinary, with: [CompatibleVectorOfFloat], class: VPFSubOp}
  intr.vp.inttoptr: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPIntToPtrOp}

  intr.vp.load:
    class: VPLoadOp
    operands: {ptr: PointerType, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

  intr.vp.lshr: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPLShrOp}
  intr.vp.merge: {like: VPSelect, class: VPMergeMinOp}
  intr.vp.mul: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPMulOp}
  intr.vp.or: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPOrOp}

  intr.vp.ptrtoint:
    class: VPPtrToIntOp
    operands: {src: CompatibleVectorOfPointer, mask: CompatibleVectorOfI1, evl: i32}
    results: {res: CompatibleOuterType}
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType, constraint PointerType]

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
  intr.vp.sdiv: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPSDivOp}
  intr.vp.select: {like: VPSelect, class: VPSelectMinOp}
  intr.vp.sext: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPSExtOp}
  intr.vp.shl: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPShlOp}
  intr.vp.sitofp: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPSIToFPOp}
  intr.vp.smax: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPSMaxOp}
  intr.vp.smin: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPSMinOp}
  intr.vp.srem: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPSRemOp}

  intr.vp.store:
    class: VPStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, mask: CompatibleVectorOfI1, evl: i32}
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  intr.vp.sub: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPSubOp}
  intr.vp.trunc: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPTruncOp}
  intr.vp.udiv: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPUDivOp}
  intr.vp.uitofp: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPUIToFPOp}
  intr.vp.umax: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPUMaxOp}
  intr.vp.umin: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPUMinOp}
  intr.vp.urem: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPURemOp}
  intr.vp.xor: {like: VPBinary, with: [CompatibleVectorOfSignlessInteger], class: VPXorOp}
  intr.vp.zext: {like: VPCast, with: [CompatibleVectorOfSignlessInteger], class: VPZExtOp}
  intr.vscale: {class: Vscale, results: {res: CompatibleOuterType}, unfinished: [constraint CompatibleOuterType]}

  inttoptr:
    class: IntToPtrOp
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: PointerType | CompatibleVectorOfPointer}
    attributes: {dereferenceable: {type: DereferenceableAttr, optional: true}}
    syntax: [" $arg", {optional: " dereferenceable$dereferenceable.short"}, " {...} : $arg.type to $res.type"]
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  invoke:
    operands:
      callee_operands: {type: CompatibleOuterType, variadic: true}
      normal_dest_operands: {type: CompatibleOuterType, variadic: true}
      unwind_dest_operands: {type: CompatibleOuterType, variadic: true}
      op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}
    results: {result: {type: CompatibleOuterType, optional: true}}
    attributes:
      var_callee_type: {type: TypeOfFunctionType2, optional: true}
      callee: {type: FlatSymbolRef, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
      branch_weights: {type: DenseI32ArrayAttr, optional: true}
      c_conv: {type: CConvAttr, optional: true, key: CConv}
      op_bundle_tags: {type: ArrayAttr, optional: true}
    successors: [normal_dest, unwind_dest]
    traits: [terminator]
    unfinished:
      - C++ default value
      - C++ syntax
      - C++ predicate
      - constraint CompatibleOuterType
      - constraint FunctionType2
      - C++ verifier

  landingpad:
    operands: {operand: {type: CompatibleOuterType, variadic: true}}
    results: {res: CompatibleOuterType}
    attributes: {cleanup: UnitAttr}
    unfinished: [C++ syntax, constraint CompatibleOuterType, C++ verifier]

  linker_options:
    attributes: {options: StrArrayAttr}
    syntax: " $options {...}"
    unfinished: [C++ verifier]

  load:
    operands: {addr: PointerType}
    results: {res: LoadableType2}
    attributes:
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      nontemporal: UnitAttr
      invariant: UnitAttr
      invariant_group: {type: UnitAttr, key: invariantGroup}
      ordering: {type: AtomicOrdering, default: not_atomic}
      syncscope: {type: StringAttr, optional: true}
      dereferenceable: {type: DereferenceableAttr, optional: true}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $addr"
      - {optional: [" atomic", {optional: " syncscope($syncscope)"}, " $ordering"], when: ordering}
      - {optional: " invariant", when: invariant}
      - {optional: " invariant_group", when: invariant_group}
      - {optional: " dereferenceable$dereferenceable.short"}
      - " {...} : $addr.type -> $res.type"
    unfinished: [constraint LoadableType, constraint PointerElementTypeInterface, constraint PointerType, C++ verifier]

  lshr: {like: IntArithmeticWithExactFlag, class: LShrOp}

  mlir.addressof:
    class: AddressOfOp
    results: {res: PointerType}
    attributes: {global_name: FlatSymbolRef}
    traits: [constant]
    syntax: " $global_name {...} : $res.type"
    unfinished: [trait SymbolUserOpInterface, constraint PointerType]

  mlir.alias:
    class: AliasOp
    attributes:
      alias_type: TypeAttr
      sym_name: StringAttr
      linkage: LinkageAttr
      dso_local: UnitAttr
      thread_local_: UnitAttr
      unnamed_addr: {type: UnnamedAddr, optional: true}
      visibility_: {type: Visibility, default: ""}
    regions: {initializer: {blocks: 1, filled: true, implicit_terminator: llvm.return}}
    traits: [isolated, symbol, in_symbol_table]
    unfinished: [C++ syntax, C++ verifier]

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
      externally_initialized: UnitAttr
      value: {type: AnyAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      addr_space: {type: I32NotBelow0, default: 0}
      unnamed_addr: {type: UnnamedAddr, optional: true}
      section: {type: StringAttr, optional: true}
      comdat: {type: SymbolRefAttr, optional: true}
      dbg_exprs: {type: DIGlobalVariableExpressionArrayAttr, optional: true}
      visibility_: {type: Visibility, default: ""}
      target_specific_attrs: {type: ArrayAttr, optional: true}
    regions: {initializer: {blocks: 0..1, filled: true, implicit_terminator: llvm.return}}
    traits: [isolated, symbol, in_symbol_table]
    unfinished: [C++ syntax, C++ verifier]

  mlir.global_ctors:
    class: GlobalCtorsOp
    attributes: {ctors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr}
    syntax: " ctors = $ctors, priorities = $priorities, data = $data {...}"
    unfinished: [trait SymbolUserOpInterface, C++ verifier]

  mlir.global_dtors:
    class: GlobalDtorsOp
    attributes: {dtors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr}
    syntax: " dtors = $dtors, priorities = $priorities, data = $data {...}"
    unfinished: [trait SymbolUserOpInterface, C++ verifier]

  mlir.ifunc:
    class: IFuncOp
    attributes:
      sym_name: SymbolName
      i_func_type: TypeAttr
      resolver: FlatSymbolRef
      resolver_type: TypeAttr
      linkage: LinkageAttr
      dso_local: UnitAttr
      address_space: {type: I32NotBelow0, default: 0}
      unnamed_addr: {type: UnnamedAddr, default: ""}
      visibility_: {type: Visibility, default: ""}
    traits: [isolated, symbol, in_symbol_table]
    draft_syntax:
      - " "
      - {use: llvm_linkage, with: [linkage]}
      - {optional: " $visibility_"}
      - {optional: " $unnamed_addr"}
      - " $sym_name : $i_func_type, $resolver_type $resolver {...}"
    unfinished: [trait SymbolUserOpInterface, directive LLVMLinkage, C++ verifier]

  mlir.none:
    class: NoneTokenOp
    results: {res: TokenType}
    syntax: " {...} : $res.type"
    unfinished: [constraint TokenType]

  mlir.poison: {like: Builder, class: PoisonOp}
  mlir.undef: {like: Builder, class: UndefOp}

  mlir.zero:
    class: ZeroOp
    results: {res: CompatibleOuterType}
    traits: [constant]
    syntax: " {...} : $res.type"
    unfinished: [constraint CompatibleOuterType, C++ verifier]

  module_flags:
    attributes: {flags: ArrayAttr}
    syntax: " $flags {...}"
    unfinished: [C++ verifier]

  mul: {like: IntArithmeticWithOverflowFlag}

  or:
    operands:
      lhs: SignlessInteger | CompatibleVectorOfSignlessInteger
      rhs: SignlessInteger | CompatibleVectorOfSignlessInteger
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    attributes: {is_disjoint: {type: UnitAttr, key: isDisjoint}}
    same_type: [lhs, rhs, res]
    syntax: [{optional: " disjoint", when: is_disjoint}, " $lhs, $rhs {...} : $res.type"]
    unfinished: [constraint CompatibleVectorType]

  ptrtoint:
    class: PtrToIntOp
    operands: {arg: PointerType | CompatibleVectorOfPointer}
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleVectorType, constraint PointerType]

  resume:
    operands: {value: CompatibleOuterType}
    traits: [terminator]
    syntax: " $value {...} : $value.type"
    unfinished: [constraint CompatibleOuterType]

  return:
    operands: {arg: {type: CompatibleOuterType, optional: true}}
    traits: [terminator]
    syntax: [" {...}", {optional: " $arg : $arg.type"}]
    unfinished: [constraint CompatibleOuterType, C++ verifier]

  sdiv: {like: IntArithmeticWithExactFlag, class: SDivOp}

  select:
    operands: {condition: i1 | CompatibleVectorOfI1, true_value: CompatibleOuterType, false_value: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
    same_type: [true_value, false_value, res]
    syntax: " $operands {...} : $condition.type, $res.type"
    unfinished: [constraint CompatibleOuterType, constraint CompatibleVectorType]

  sext:
    class: SExtOp
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleVectorType, C++ verifier]

  shl: {like: IntArithmeticWithOverflowFlag}

  shufflevector:
    class: ShuffleVectorOp
    operands: {v1: CompatibleVectorType, v2: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {mask: DenseI32ArrayAttr}
    same_type: [v1, v2]
    draft_syntax: [" $v1, $v2 $mask {...} : $v1.type ", {use: shuffle_type, with: [v1, res, mask]}]
    unfinished: [directive ShuffleType, constraint CompatibleVectorType, C++ verifier]

  sitofp:
    class: SIToFPOp
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    syntax: " $arg {...} : $arg.type to $res.type"
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  srem: {like: IntArithmetic, class: SRemOp}

  store:
    operands: {value: LoadableType2, addr: PointerType}
    attributes:
      alignment: {type: I64Attr, optional: true}
      volatile_: UnitAttr
      nontemporal: UnitAttr
      invariant_group: {type: UnitAttr, key: invariantGroup}
      ordering: {type: AtomicOrdering, default: not_atomic}
      syncscope: {type: StringAttr, optional: true}
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
    syntax:
      - {optional: " volatile", when: volatile_}
      - " $value, $addr"
      - {optional: [" atomic", {optional: " syncscope($syncscope)"}, " $ordering"], when: ordering}
      - {optional: " invariant_group", when: invariant_group}
      - " {...} : $value.type, $addr.type"
    unfinished: [constraint LoadableType, constraint PointerElementTypeInterface, constraint PointerType, C++ verifier]

  sub: {like: IntArithmeticWithOverflowFlag}

  switch:
    operands:
      value: SignlessInteger
      default_operands: {variadic: true}
      case_operands: {groups: case_operand_segments}
    attributes:
      case_values: {type: DenseIntElements, optional: true}
      branch_weights: {type: DenseI32ArrayAttr, optional: true}
    successors: {default_destination: {}, case_destinations: {variadic: true}}
    traits: [terminator]
    draft_syntax:
      - " $value : $value.type, $default_destination"
      - {optional: "($default_operands : $default_operands.type)"}
      - " "
      - {use: switch_op_cases, with: [value, case_values, case_destinations, case_operands]}
      - " {...}"
    unfinished: [directive SwitchOpCases, C++ verifier]

  trunc:
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    attributes: {overflow_flags: {type: IntegerOverflowFlags, default: none, key: overflowFlags}}
    syntax: [" $arg", {optional: " overflow<$overflow_flags>"}, " {...} : $arg.type to $res.type"]
    unfinished: [constraint CompatibleVectorType]

  udiv: {like: IntArithmeticWithExactFlag, class: UDivOp}

  uitofp:
    class: UIToFPOp
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: CompatibleFloatingPointType | CompatibleVectorOfCompatibleFloatingPoin}
    attributes: {non_neg: {type: UnitAttr, key: nonNeg}}
    syntax: [{optional: " nneg", when: non_neg}, " $arg {...} : $arg.type to $res.type"]
    unfinished: [constraint CompatibleFloatingPointType, constraint CompatibleVectorType]

  unreachable:
    traits: [terminator]
    syntax: " {...}"

  urem: {like: IntArithmetic, class: URemOp}

  va_arg:
    operands: {arg: PointerType}
    results: {res: CompatibleOuterType}
    syntax: " $arg {...} : ($arg.type) -> $res.type.wrapped"
    unfinished: [constraint CompatibleOuterType, constraint PointerType]

  xor: {like: IntArithmetic, class: XOrOp}

  zext:
    class: ZExtOp
    operands: {arg: SignlessInteger | CompatibleVectorOfSignlessInteger}
    results: {res: SignlessInteger | CompatibleVectorOfSignlessInteger}
    attributes: {non_neg: {type: UnitAttr, key: nonNeg}}
    syntax: [{optional: " nneg", when: non_neg}, " $arg {...} : $arg.type to $res.type"]
    unfinished: [constraint CompatibleVectorType, C++ verifier]
