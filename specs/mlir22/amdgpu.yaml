version: 1
dialect: amdgpu
release: 22
summary: Instructions of AMD GPUs, on memrefs and vectors.
include: [amdgpu/buffers.yaml, amdgpu/transfers.yaml, amdgpu/conversions.yaml, amdgpu/matrices.yaml]
hooks: [../common/memref_layouts.py]

enums:
  DPPPerm:
    cases: [
      quad_perm, row_shl, row_shr, row_ror, wave_shl, wave_shr, wave_ror, wave_rol, row_mirror, row_half_mirror,
      row_bcast_15, row_bcast_31
    ]
  SchedBarrierOpt:
    flags: true
    cases: {
      none: 0, non_mem_non_sideffect: 1, valu: 2, salu: 4, mfma_wmma: 8, all_vmem: 16, vmem_read: 32, vmem_write: 64,
      all_ds: 128, ds_read: 256, ds_write: 512, transcendental: 1024
    }

attributes:
  dpp_perm: {summary: A pattern in which lanes exchange values., class: DPPPermAttr, enum: DPPPerm, syntax: " $value"}
  sched_barrier_opt: {summary: The kinds of instruction that may cross a barrier., enum: SchedBarrierOpt}

constraints:
  Vector: VectorWithDimensions
  Float8: f8E5M2 | f8E4M3FN
  Float8NUZ: f8E5M2FNUZ | f8E4M3FNUZ
  Float6: f6E2M3FN | f6E3M2FN
  Number: SignlessIntOrFloat
  Row: {is: FixedVector, of: Number, where: self.rank == 1, summary: a fixed vector of numbers with one dimension}
  UpTo7: {is: I32Attr, where: 0 <= self <= 7, summary: a 32-bit integer from 0 to 7}
  Bit: {is: I32Attr, where: "self in (0, 1)", summary: a 32-bit 0 or 1}
  HalfWave: {is: I32Attr, where: "self in (0, 16)", summary: a 32-bit 0 or 16}
  Side: {is: I32Attr, where: "self in (16, 32)", summary: a 32-bit 16 or 32}

functions:
  space_number: {takes: {t: MemRefType}, value: "t.memory_space.value if isa(t.memory_space, IntegerAttr) else None"}
  in_global_memory:
    takes: {t: MemRefType}
    value: t.memory_space is None or word(t.memory_space) == "#gpu.address_space<global>" or space_number(t) in (0, 1)
  in_workgroup_memory:
    takes: {t: MemRefType}
    value: word(t.memory_space) == "#gpu.address_space<workgroup>" or space_number(t) == 3

families:
  Exchange:
    like: Pure
    operands: {src: Number | Row}
    results: {result: Number | Row}
    same_type: [src, result]

ops:
  dpp:
    summary: Take a value from another lane, in one of a few fixed patterns.
    class: DPPOp
    like: Pure
    operands: [old, src]
    results: [result]
    attributes:
      kind: DPPPermAttr
      perm_argument: {type: I32Attr | ArrayAttr | UnitAttr, optional: true, implied: i32, key: permArgument}
      row_mask: {type: I32Attr, default: 15}
      bank_mask: {type: I32Attr, default: 15}
      bound_ctrl: {type: BoolAttr, default: false}
    same_type: [old, src, result]
    syntax: [" $old $src $kind.short", {optional: "($perm_argument)"}, " {...} : $result.type"]
    derived: {moves_in_row: "kind in (DPPPerm.row_shl, DPPPerm.row_shr, DPPPerm.row_ror)"}
    verify:
      - {check: "isa(src.type, IntOrFloat) and width(src.type) <= 64", error: needs a number of at most 64 bits}
      - when: kind == DPPPerm.quad_perm
        check: >-
          isa(perm_argument, ArrayAttr) and len(perm_argument.value) == 4
          and all(isa(lane, IntegerAttr) and lane.value % 2**32 < 4 for lane in perm_argument.value)
        error: needs four lanes from 0 to 3 for quad_perm
      - when: self.moves_in_row
        check: 1 <= perm_argument.value <= 15 if isa(perm_argument, IntegerAttr) else perm_argument is not None
        error: needs a distance from 1 to 15 for ${kind}
      - when: kind != DPPPerm.quad_perm and not self.moves_in_row
        check: not isa(perm_argument, IntegerAttr | ArrayAttr)
        error: takes no argument for ${kind}

  swizzle_bitmode:
    summary: Take a value from the lane whose number comes from masking this lane's.
    class: SwizzleBitModeOp
    like: Exchange
    attributes: {and_mask: I32Attr, or_mask: I32Attr, xor_mask: I32Attr}
    syntax: " $src $and_mask $or_mask $xor_mask {...} : $result.type"

  permlane_swap:
    summary: Swap values between neighbouring rows of lanes.
    like: Exchange
    attributes:
      row_length: Side
      fetch_inactive: {type: BoolAttr, default: false}
      bound_ctrl: {type: BoolAttr, default: false}
    syntax: " $src $row_length {...} : $result.type"

  lds_barrier:
    summary: Wait for the workgroup, and for its accesses to the local data share.
    class: LDSBarrierOp
    syntax: " {...}"

  sched_barrier:
    summary: Limit which instructions the scheduler may move past this point.
    attributes: {opts: SchedBarrierOptAttr}
    syntax: " allow = $opts.short {...}"

  memory_counter_wait:
    summary: Wait until the counts of pending accesses are no higher than those given.
    attributes:
      load: {type: I32Attr, optional: true}
      store: {type: I32Attr, optional: true}
      ds: {type: I32Attr, optional: true}
      exp: {type: I32Attr, optional: true}
      tensor: {type: I32Attr, optional: true}
    syntax: [{any_order: [" load($load)", " store($store)", " ds($ds)", " exp($exp)", " tensor($tensor)"]}, " {...}"]
