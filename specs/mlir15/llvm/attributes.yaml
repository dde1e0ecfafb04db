# Enums, attributes, and the attributes that the dialect puts on other ops.
enums:
  AtomicBinOp:
    summary: How an atomic update combines two values.
    cases: [xchg, add, sub, _and, nand, _or, _xor, max, min, umax, umin, fadd, fsub]
    stored_as: i64

  CConv:
    summary: A calling convention.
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

  FastmathFlags:
    summary: What float arithmetic may assume or change.
    flags: true
    cases: {nnan: 1, ninf: 2, nsz: 4, arcp: 8, contract: 16, afn: 32, reassoc: 64, fast: 127}
    separator: ", "
    prefer_groups: true

  Linkage:
    summary: How the linker treats a symbol.
    cases: [
      private, internal, available_externally, linkonce, weak, common, appending, extern_weak, linkonce_odr, weak_odr,
      external
    ]

attributes:
  fastmath:
    summary: The fast-math flags of an op.
    class: FMFAttr
    enum: FastmathFlags
    syntax:
      - "<"
      - {optional: $value, when: value != 0, else: {set: {value: "0"}}}
      - ">"

  loopopts:
    summary: Hints for the optimization of a loop.
    class: LoopOptionsAttr
    parameters:
      disable_unroll: {type: bool, optional: true}
      disable_licm: {type: bool, optional: true}
      interleave_count: {type: int64, optional: true}
      disable_pipeline: {type: bool, optional: true}
      pipeline_initiation_interval: {type: int64, optional: true}
    syntax: ["<", {struct: all}, ">"]
    verify:
      - check: >-
          present([disable_unroll, disable_licm, interleave_count, disable_pipeline, pipeline_initiation_interval])
        error: loop options cannot be empty

annotations:
  data_layout:
    summary: The sizes and alignments of a target, in LLVM's notation.
    placed: [op]
    type: StringAttr
    verify: [{hook: check_data_layout_15}]

  loop:
    summary: What is known of the loop that this branch closes.
    placed: [op]
    type: DictionaryAttr
    verify:
      - when: '"parallel_access" in value'
        check: isa(value["parallel_access"], SymbolRefArrayAttr)
        error: needs an array of symbol references as the 'parallel_access' of '${key}'
      - when: '"parallel_access" in value'
        check: all(metadata_entry(reference, op) is not None for reference in value["parallel_access"])
        error: needs each 'parallel_access' of '${key}' to name a symbol inside an llvm.metadata
      - when: '"options" in value'
        check: isa(value["options"], LoopOptionsAttr)
        error: "needs a #llvm.loopopts as the 'options' of '${key}'"

  noalias: {summary: No other pointer reaches the memory behind this one., placed: [argument], type: UnitAttr}
  align: {summary: The alignment of the memory behind a pointer., placed: [argument], type: IntegerAttr | BoolAttr}

  struct_attrs:
    - summary: The attributes of each member of a struct.
      placed: [argument, result]
      type: ArrayAttr
      verify:
        - check: isa(pointee_or_self(type), StructType)
          error: can have '${key}' only on a struct or a pointer to one, not on ${type}
        - check: len(value) == len(pointee_or_self(type).body)
          error: needs one entry in '${key}' for each member of ${type}
    - placed: [op]
      verify: [{check: "False", error: "can have '${key}' only on an argument or a result"}]

functions:
  pointee_or_self: {takes: {t: Type}, value: "t.element_type if isa(t, PointerType) else t"}
  metadata_entry:
    summary: The op that @metadata::@name means to an op, or None. Names between the two do not count.
    takes: {reference: SymbolRefAttr, op: Operation}
    value: >-
      lookup(reference.leaf, lookup(reference.value, op.parent))
      if isa(lookup(reference.value, op.parent), "llvm.metadata") else None
