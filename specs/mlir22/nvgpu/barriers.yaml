# Barriers in memory, which count arriving threads and bytes.
types:
  mbarrier.group:
    summary: An array of barriers.
    class: MBarrierGroupType
    parameters: {memorySpace: AnyAttr, num_barriers: {type: uint32, default: 1}}
    syntax: ["<", {struct: all}, ">"]
  mbarrier.token: {summary: The phase in which a thread arrived at a barrier., class: MBarrierTokenType}

families:
  OnBarrier: {operands: {barriers: MBarrierGroupType}}

ops:
  mbarrier.create:
    summary: Reserve memory for barriers.
    class: MBarrierCreateOp
    results: {barriers: MBarrierGroupType}
    syntax: " {...} -> $barriers.type.short"

  mbarrier.get:
    summary: The address of a barrier.
    class: MBarrierGetOp
    like: OnBarrier
    operands: {mbar_id: index}
    results: {mbarrier_pointer: i32 | i64}
    syntax: " $barriers[$mbar_id] {...} : $barriers.type.short -> $mbarrier_pointer.type"

  mbarrier.init:
    summary: Set how many arrivals a barrier waits for.
    class: MBarrierInitOp
    like: OnBarrier
    operands: {count: index, mbar_id: index, predicate: {type: i1, optional: true}}
    syntax: [" $barriers[$mbar_id], $count", {use: predicated}, " {...} : $barriers.type.short"]

  mbarrier.arrive:
    summary: Arrive at a barrier.
    class: MBarrierArriveOp
    like: OnBarrier
    operands: {mbar_id: index}
    results: {token: MBarrierTokenType}
    syntax: " $barriers[$mbar_id] {...} : $barriers.type.short -> $token.type"

  mbarrier.arrive.nocomplete:
    summary: Arrive at a barrier a number of times, without ending its phase.
    class: MBarrierArriveNoCompleteOp
    like: OnBarrier
    operands: {mbar_id: index, count: index}
    results: {token: MBarrierTokenType}
    syntax: " $barriers[$mbar_id], $count {...} : $barriers.type.short -> $token.type"

  mbarrier.arrive.expect_tx:
    summary: Arrive at a barrier, and make it wait for a number of bytes as well.
    class: MBarrierArriveExpectTxOp
    like: OnBarrier
    operands: {txcount: index, mbar_id: index, predicate: {type: i1, optional: true}}
    syntax: [" $barriers[$mbar_id], $txcount", {use: predicated}, " {...} : $barriers.type.short"]

  mbarrier.test.wait:
    summary: Whether the phase of a token has ended.
    class: MBarrierTestWaitOp
    like: OnBarrier
    operands: {token: MBarrierTokenType, mbar_id: index}
    results: {wait_complete: i1}
    syntax: " $barriers[$mbar_id], $token {...} : $barriers.type.short, $token.type"

  mbarrier.try_wait.parity:
    summary: Wait for the end of an odd or an even phase.
    class: MBarrierTryWaitParityOp
    like: OnBarrier
    operands: {phase_parity: i1, ticks: index, mbar_id: index}
    syntax: " $barriers[$mbar_id], $phase_parity, $ticks {...} : $barriers.type.short"
