version: 1
dialect: xevm
release: 22
summary: Instructions of Intel GPUs, at the level of LLVM.
imports: [llvm]
include: xevm/blocks.yaml

enums:
  AddrSpace: {cases: [private, global, constant, shared, generic]}
  ElemType: {cases: {bf16: 8, f16: 9, s8: 10, u8: 11, s4: 12, u4: 13, tf32: 14, f32: 15, s32: 16}}
  LoadCacheControl:
    cases: {
      L1uc_L2uc_L3uc: 1, L1uc_L2uc_L3c: 2, L1uc_L2c_L3uc: 3, L1uc_L2c_L3c: 4, L1c_L2uc_L3uc: 5, L1c_L2uc_L3c: 6,
      L1c_L2c_L3uc: 7, L1c_L2c_L3c: 8, L1s_L2uc_L3uc: 9, L1s_L2uc_L3c: 10, L1s_L2c_L3uc: 11, L1s_L2c_L3c: 12, ir: 13
    }
  MemScope: {cases: [lane, subgroup, workgroup, cluster, device, system]}
  StoreCacheControl:
    cases: {
      L1uc_L2uc_L3uc: 1, L1uc_L2uc_L3wb: 2, L1uc_L2wb_L3uc: 3, L1uc_L2wb_L3wb: 4, L1wt_L2uc_L3uc: 5, L1wt_L2uc_L3wb: 6,
      L1wt_L2wb_L3uc: 7, L1wt_L2wb_L3wb: 8, L1s_L2uc_L3uc: 9, L1s_L2uc_L3wb: 10, L1s_L2wb_L3uc: 11, L1s_L2wb_L3wb: 12,
      L1wb_L2uc_L3uc: 13, L1wb_L2wb_L3uc: 14, L1wb_L2uc_L3wb: 15
    }

constraints:
  Row: {is: FixedVector, where: self.rank == 1, summary: a fixed vector with one dimension}
  Fragment:
    is: Row
    of: i8 | si8 | ui8 | i16 | si16 | ui16 | i32 | si32 | ui32 | f32 | tf32 | f16 | bf16
    summary: a row of 8-bit, 16-bit or 32-bit numbers
  GlobalPointer:
    is: llvm.PointerType
    where: self.address_space in (1, 4)
    summary: a pointer to global or generic memory

attributes:
  addr_space: {summary: A kind of memory., enum: AddrSpace}
  mem_scope: {summary: The work-items for which accesses are ordered., enum: MemScope}
  load_cache_control: {summary: What each level of cache does on a read., enum: LoadCacheControl}
  store_cache_control: {summary: What each level of cache does on a write., enum: StoreCacheControl}
  mma_shape:
    summary: The sizes of a product of matrices.
    class: MMAShapeAttr
    parameters: {m: int32, n: int32, k: int32}
    syntax: ["<", {struct: all}, ">"]
  mma_types:
    summary: The elements of the matrices in d = a * b + c.
    class: MMATypesAttr
    parameters: {d: ElemType, a: ElemType, b: ElemType, c: {type: ElemType, optional: true}}
    syntax: ["<", {struct: all}, ">"]
  target:
    summary: The Intel GPU and the options for which a gpu.module is compiled.
    class: XeVMTargetAttr
    parameters:
      O: {type: int32, default: 2}
      triple: {type: string, default: spirv64-unknown-unknown}
      chip: {type: string, default: bmg}
      flags: {type: DictionaryAttr, optional: true}
      linkFiles: {type: ArrayAttr, optional: true}
    syntax: {optional: ["<", {struct: all}, ">"], when: [O, triple, chip, flags, linkFiles]}

families:
  Register:
    results: {res: {type: i32 | i64, usual: i32}}
    attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}
    syntax: [{optional: " range $range.short"}, " {...} : $res.type"]

ops:
  memfence:
    summary: Keep accesses to memory on their side of this point.
    attributes: {scope: MemScopeAttr, addrspace: {type: AddrSpaceAttr, default: generic}}
    syntax: [" ", {attributes: properties}, " {...}"]

  prefetch:
    summary: Bring memory into the cache.
    operands: {ptr: GlobalPointer}
    attributes: {cache_control: {type: LoadCacheControlAttr, optional: true}}
    syntax: {use: access}

  mma:
    summary: Multiply matrices and add a third, in a subgroup.
    class: MMAOp
    operands: {a: Fragment, b: Fragment, c: {type: Fragment, optional: true}}
    results: {d: {type: Fragment, usual: c.type}}
    attributes: {shape: MMAShapeAttr, types: MMATypesAttr}
    syntax:
      - " $a, $b"
      - {optional: ", $c"}
      - " {shape = $shape.short, types = $types.short} {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: c is None or c.type == d.type, error: "needs 'c' to have the type of its result"}

  lane_id: {summary: The place of this work-item in its subgroup., like: Register}
  subgroup_id: {summary: The place of this subgroup in its workgroup., like: Register}
  subgroup_size: {summary: How many work-items a subgroup has., like: Register}
  local_id.x: {summary: The place of this work-item in its workgroup along x., class: WorkitemIdXOp, like: Register}
  local_id.y: {summary: The place of this work-item in its workgroup along y., class: WorkitemIdYOp, like: Register}
  local_id.z: {summary: The place of this work-item in its workgroup along z., class: WorkitemIdZOp, like: Register}
  local_size.x: {summary: The size of a workgroup along x., class: WorkgroupDimXOp, like: Register}
  local_size.y: {summary: The size of a workgroup along y., class: WorkgroupDimYOp, like: Register}
  local_size.z: {summary: The size of a workgroup along z., class: WorkgroupDimZOp, like: Register}
  group_id.x: {summary: The place of this workgroup in the grid along x., class: WorkgroupIdXOp, like: Register}
  group_id.y: {summary: The place of this workgroup in the grid along y., class: WorkgroupIdYOp, like: Register}
  group_id.z: {summary: The place of this workgroup in the grid along z., class: WorkgroupIdZOp, like: Register}
  group_count.x: {summary: The number of workgroups along x., class: GridDimXOp, like: Register}
  group_count.y: {summary: The number of workgroups along y., class: GridDimYOp, like: Register}
  group_count.z: {summary: The number of workgroups along z., class: GridDimZOp, like: Register}
