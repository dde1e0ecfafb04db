enums:
  AtomicBinOp:
    cases: [
      xchg, add, sub, _and, nand, _or, _xor, max, min, umax, umin, fadd, fsub, fmax, fmin, uinc_wrap, udec_wrap,
      usub_cond, usub_sat, fmaximum, fminimum
    ]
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

  IntegerOverflowFlags:
    flags: true
    cases: {none: 0, nsw: 1, nuw: 2}
    separator: ", "
    prefer_groups: true
    stored_as: i32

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
  Visibility: {cases: ["", hidden, protected], stored_as: i64}
