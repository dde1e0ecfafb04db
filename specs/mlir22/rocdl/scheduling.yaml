families:
  SizedBarrier:
    operands: {ptr: LDSPointer}
    attributes: {member_cnt: {type: I32Attr, key: memberCnt}}
    syntax: " $ptr member_cnt = $member_cnt {...} : $ptr.type"

  NamedBarrier:
    operands: {ptr: LDSPointer}
    syntax: " $ptr {...} : $ptr.type"

  NumberedBarrier:
    takes: [Id]
    attributes: {id: Id}
    syntax: " id = $id {...}"

  BarrierQuery:
    takes: [T]
    results: {res: T}
    attributes: {id: I32Attr}
    syntax: " id = $id {...} -> $res.type"

  CounterWait:
    attributes: {count: I16Attr}
    syntax: " $count {...}"

ops:
  iglp.opt:
    summary: Choose a strategy for interleaving instructions.
    class: IglpOpt
    attributes: {variant: I32Attr}
    syntax: " $variant {...}"

  s.barrier: {summary: "Wait for the whole workgroup, without memory fences.", syntax: " {...}"}
  s.barrier.init: {summary: Set up a named barrier., class: BarrierInitOp, like: SizedBarrier}
  s.barrier.join: {summary: Become a member of a named barrier., class: BarrierJoinOp, like: NamedBarrier}

  s.barrier.leave:
    summary: Stop being a member of a barrier.
    class: BarrierLeaveOp
    like: NumberedBarrier
    with: [I16Attr]

  s.barrier.signal:
    summary: Arrive at a barrier without waiting.
    class: BarrierSignalOp
    like: NumberedBarrier
    with: [I32Attr]

  s.barrier.signal.isfirst:
    summary: Arrive at a barrier and learn whether this wave came first.
    class: BarrierSignalIsfirstOp
    like: BarrierQuery
    with: [i1]

  s.barrier.signal.var:
    summary: Arrive at a named barrier without waiting.
    class: BarrierSignalVarOp
    like: SizedBarrier

  s.barrier.wait:
    summary: Wait until a barrier completes.
    class: BarrierWaitOp
    like: NumberedBarrier
    with: [I16Attr]

  s.get.barrier.state:
    summary: The state of a numbered barrier.
    class: GetBarrierStateOp
    like: BarrierQuery
    with: [i32]

  s.get.named.barrier.state:
    summary: The state of a named barrier.
    class: GetNamedBarrierStateOp
    operands: {ptr: LDSPointer}
    results: {res: i32}
    syntax: " $ptr {...} : $ptr.type -> $res.type"

  s.nop: {summary: Idle for some cycles., attributes: {count: I16Attr}, syntax: " {...} $count"}

  s.setprio:
    summary: Set the priority of this wave.
    class: SetPrioOp
    attributes: {priority: I16Attr}
    syntax: " $priority {...}"

  s.sleep: {summary: Put this wave to sleep for a while., attributes: {count: I32Attr}, syntax: " {...} $count"}

  s.wait.asynccnt:
    summary: Wait until few enough asynchronous copies are pending.
    class: WaitAsynccntOp
    like: CounterWait

  s.wait.dscnt: {summary: Wait until few enough LDS accesses are pending., class: WaitDscntOp, like: CounterWait}
  s.wait.expcnt: {summary: Wait until few enough exports are pending., class: WaitExpcntOp, like: CounterWait}
  s.wait.loadcnt: {summary: Wait until few enough loads are pending., class: WaitLoadcntOp, like: CounterWait}
  s.wait.storecnt: {summary: Wait until few enough stores are pending., class: WaitStorecntOp, like: CounterWait}

  s.wait.tensorcnt:
    summary: Wait until few enough tensor copies are pending.
    class: WaitTensorcntOp
    like: CounterWait

  s.waitcnt:
    summary: Wait until several counters fall to given values.
    attributes: {bitfield: I32Attr}
    syntax: " {...} $bitfield"

  s.wakeup.barrier:
    summary: Wake the sleeping members of a named barrier.
    class: WakeupBarrierOp
    like: NamedBarrier

  sched.barrier:
    summary: Limit which instructions the scheduler may move across this point.
    class: SchedBarrier
    attributes: {mask: I32Attr}
    syntax: " $mask {...}"

  sched.group.barrier:
    summary: Ask the scheduler for a group of instructions of one kind.
    class: SchedGroupBarrier
    attributes: {mask: I32Attr, size: I32Attr, group_id: {type: I32Attr, key: groupId}}
    syntax: " $mask, $size, $group_id {...}"
