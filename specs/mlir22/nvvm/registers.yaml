families:
  Register:
    results: {res: {type: llvm.CompatibleOuterType, usual: i32}}
    syntax: " {...} : $res.type"
  WideRegister: {like: Register, results: {res: {usual: i64}}}
  FixedRegister: {like: Register, traits: [pure, speculatable]}
  RangedRegister:
    like: FixedRegister
    attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}
    syntax: [{optional: " range $range.short"}, " {...} : $res.type"]
    verify:
      - when: self.range is not None and self.range.lower == self.range.upper
        check: self.range.lower in (0, -1)
        error: can have a range with equal ends only if their bits are all clear or all set
  Sm90Register: {like: [Register, Sm90]}
  ClusterRegister: {like: [RangedRegister, Sm90]}

ops:
  read.ptx.sreg.aggr.smem.size:
    summary: The shared memory of a block, with what is reserved.
    like: Sm90Register
    class: AggrSmemSize
    traits: [pure, speculatable]
  read.ptx.sreg.clock: {summary: The 32-bit cycle counter., like: Register, class: ClockOp}
  read.ptx.sreg.clock64: {summary: The 64-bit cycle counter., like: WideRegister, class: Clock64Op}
  read.ptx.sreg.cluster.ctaid.x:
    summary: The block's x in its cluster.
    like: ClusterRegister
    class: BlockInClusterIdXOp
  read.ptx.sreg.cluster.ctaid.y:
    summary: The block's y in its cluster.
    like: ClusterRegister
    class: BlockInClusterIdYOp
  read.ptx.sreg.cluster.ctaid.z:
    summary: The block's z in its cluster.
    like: ClusterRegister
    class: BlockInClusterIdZOp
  read.ptx.sreg.cluster.ctarank: {summary: The block's number in its cluster., like: ClusterRegister, class: ClusterId}
  read.ptx.sreg.cluster.nctaid.x:
    summary: The blocks of a cluster along x.
    like: ClusterRegister
    class: ClusterDimBlocksXOp
  read.ptx.sreg.cluster.nctaid.y:
    summary: The blocks of a cluster along y.
    like: ClusterRegister
    class: ClusterDimBlocksYOp
  read.ptx.sreg.cluster.nctaid.z:
    summary: The blocks of a cluster along z.
    like: RangedRegister
    class: ClusterDimBlocksZOp
  read.ptx.sreg.cluster.nctarank:
    summary: The number of blocks in a cluster.
    like: RangedRegister
    class: ClusterDim
  read.ptx.sreg.clusterid.x: {summary: The cluster's x in the grid., like: ClusterRegister, class: ClusterIdXOp}
  read.ptx.sreg.clusterid.y: {summary: The cluster's y in the grid., like: RangedRegister, class: ClusterIdYOp}
  read.ptx.sreg.clusterid.z: {summary: The cluster's z in the grid., like: RangedRegister, class: ClusterIdZOp}
  read.ptx.sreg.ctaid.x: {summary: The block's x in the grid., like: RangedRegister, class: BlockIdXOp}
  read.ptx.sreg.ctaid.y: {summary: The block's y in the grid., like: RangedRegister, class: BlockIdYOp}
  read.ptx.sreg.ctaid.z: {summary: The block's z in the grid., like: RangedRegister, class: BlockIdZOp}
  read.ptx.sreg.dynamic.smem.size:
    summary: The shared memory that was asked for at launch.
    like: FixedRegister
    class: DynamicSmemSize
  read.ptx.sreg.envreg0: {summary: The driver's register 0., like: FixedRegister, class: EnvReg0Op}
  read.ptx.sreg.envreg1: {summary: The driver's register 1., like: FixedRegister, class: EnvReg1Op}
  read.ptx.sreg.envreg2: {summary: The driver's register 2., like: FixedRegister, class: EnvReg2Op}
  read.ptx.sreg.envreg3: {summary: The driver's register 3., like: FixedRegister, class: EnvReg3Op}
  read.ptx.sreg.envreg4: {summary: The driver's register 4., like: FixedRegister, class: EnvReg4Op}
  read.ptx.sreg.envreg5: {summary: The driver's register 5., like: FixedRegister, class: EnvReg5Op}
  read.ptx.sreg.envreg6: {summary: The driver's register 6., like: FixedRegister, class: EnvReg6Op}
  read.ptx.sreg.envreg7: {summary: The driver's register 7., like: FixedRegister, class: EnvReg7Op}
  read.ptx.sreg.envreg8: {summary: The driver's register 8., like: FixedRegister, class: EnvReg8Op}
  read.ptx.sreg.envreg9: {summary: The driver's register 9., like: FixedRegister, class: EnvReg9Op}
  read.ptx.sreg.envreg10: {summary: The driver's register 10., like: FixedRegister, class: EnvReg10Op}
  read.ptx.sreg.envreg11: {summary: The driver's register 11., like: FixedRegister, class: EnvReg11Op}
  read.ptx.sreg.envreg12: {summary: The driver's register 12., like: FixedRegister, class: EnvReg12Op}
  read.ptx.sreg.envreg13: {summary: The driver's register 13., like: FixedRegister, class: EnvReg13Op}
  read.ptx.sreg.envreg14: {summary: The driver's register 14., like: FixedRegister, class: EnvReg14Op}
  read.ptx.sreg.envreg15: {summary: The driver's register 15., like: FixedRegister, class: EnvReg15Op}
  read.ptx.sreg.envreg16: {summary: The driver's register 16., like: FixedRegister, class: EnvReg16Op}
  read.ptx.sreg.envreg17: {summary: The driver's register 17., like: FixedRegister, class: EnvReg17Op}
  read.ptx.sreg.envreg18: {summary: The driver's register 18., like: FixedRegister, class: EnvReg18Op}
  read.ptx.sreg.envreg19: {summary: The driver's register 19., like: FixedRegister, class: EnvReg19Op}
  read.ptx.sreg.envreg20: {summary: The driver's register 20., like: FixedRegister, class: EnvReg20Op}
  read.ptx.sreg.envreg21: {summary: The driver's register 21., like: FixedRegister, class: EnvReg21Op}
  read.ptx.sreg.envreg22: {summary: The driver's register 22., like: FixedRegister, class: EnvReg22Op}
  read.ptx.sreg.envreg23: {summary: The driver's register 23., like: FixedRegister, class: EnvReg23Op}
  read.ptx.sreg.envreg24: {summary: The driver's register 24., like: FixedRegister, class: EnvReg24Op}
  read.ptx.sreg.envreg25: {summary: The driver's register 25., like: FixedRegister, class: EnvReg25Op}
  read.ptx.sreg.envreg26: {summary: The driver's register 26., like: FixedRegister, class: EnvReg26Op}
  read.ptx.sreg.envreg27: {summary: The driver's register 27., like: FixedRegister, class: EnvReg27Op}
  read.ptx.sreg.envreg28: {summary: The driver's register 28., like: FixedRegister, class: EnvReg28Op}
  read.ptx.sreg.envreg29: {summary: The driver's register 29., like: FixedRegister, class: EnvReg29Op}
  read.ptx.sreg.envreg30: {summary: The driver's register 30., like: FixedRegister, class: EnvReg30Op}
  read.ptx.sreg.envreg31: {summary: The driver's register 31., like: FixedRegister, class: EnvReg31Op}
  read.ptx.sreg.globaltimer: {summary: The time in nanoseconds., like: WideRegister, class: GlobalTimerOp}
  read.ptx.sreg.globaltimer.lo:
    summary: The low half of the time in nanoseconds.
    like: Register
    class: GlobalTimerLoOp
  read.ptx.sreg.gridid: {summary: The number of this launch., like: RangedRegister, class: GridIdOp}
  read.ptx.sreg.laneid: {summary: The thread's number in its warp., like: RangedRegister, class: LaneIdOp}
  read.ptx.sreg.lanemask.eq: {summary: The bit of this lane., like: FixedRegister, class: LaneMaskEqOp}
  read.ptx.sreg.lanemask.ge: {summary: The lanes from this one up., like: FixedRegister, class: LaneMaskGeOp}
  read.ptx.sreg.lanemask.gt: {summary: The lanes above this one., like: FixedRegister, class: LaneMaskGtOp}
  read.ptx.sreg.lanemask.le: {summary: The lanes up to this one., like: FixedRegister, class: LaneMaskLeOp}
  read.ptx.sreg.lanemask.lt: {summary: The lanes below this one., like: FixedRegister, class: LaneMaskLtOp}
  read.ptx.sreg.nclusterid.x: {summary: The clusters of the grid along x., like: RangedRegister, class: ClusterDimXOp}
  read.ptx.sreg.nclusterid.y: {summary: The clusters of the grid along y., like: RangedRegister, class: ClusterDimYOp}
  read.ptx.sreg.nclusterid.z: {summary: The clusters of the grid along z., like: RangedRegister, class: ClusterDimZOp}
  read.ptx.sreg.nctaid.x: {summary: The blocks of the grid along x., like: RangedRegister, class: GridDimXOp}
  read.ptx.sreg.nctaid.y: {summary: The blocks of the grid along y., like: RangedRegister, class: GridDimYOp}
  read.ptx.sreg.nctaid.z: {summary: The blocks of the grid along z., like: RangedRegister, class: GridDimZOp}
  read.ptx.sreg.nsmid: {summary: The number of multiprocessors., like: RangedRegister, class: SmDimOp}
  read.ptx.sreg.ntid.x: {summary: The threads of a block along x., like: RangedRegister, class: BlockDimXOp}
  read.ptx.sreg.ntid.y: {summary: The threads of a block along y., like: RangedRegister, class: BlockDimYOp}
  read.ptx.sreg.ntid.z: {summary: The threads of a block along z., like: RangedRegister, class: BlockDimZOp}
  read.ptx.sreg.nwarpid: {summary: The most warps that a multiprocessor holds., like: RangedRegister, class: WarpDimOp}
  read.ptx.sreg.smid: {summary: The number of this multiprocessor., like: RangedRegister, class: SmIdOp}
  read.ptx.sreg.tid.x: {summary: The thread's x in its block., like: RangedRegister, class: ThreadIdXOp}
  read.ptx.sreg.tid.y: {summary: The thread's y in its block., like: RangedRegister, class: ThreadIdYOp}
  read.ptx.sreg.tid.z: {summary: The thread's z in its block., like: RangedRegister, class: ThreadIdZOp}
  read.ptx.sreg.total.smem.size:
    summary: The static and dynamic shared memory of a block.
    like: FixedRegister
    class: TotalSmemSize
  read.ptx.sreg.warpid: {summary: The warp's number in its block., like: RangedRegister, class: WarpIdOp}
  read.ptx.sreg.warpsize: {summary: The number of threads in a warp., like: RangedRegister, class: WarpSizeOp}
