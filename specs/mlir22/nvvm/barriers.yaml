constraints:
  LocalBarrier: GenericPointer | SharedPointer
  AnyBarrier: GenericPointer | SharedPointer | ClusterPointer

families:
  ClusterBarrier: {like: Bare, attributes: {aligned: UnitAttr}}

  Scoped:
    attributes: {scope: {type: MemScopeKindAttr, default: cta}}
    verify:
      - {check: "scope in (MemScopeKind.cta, MemScopeKind.cluster)", error: needs the scope cta or cluster}
  Relaxable:
    like: Scoped
    attributes: {relaxed: {type: BoolAttr, default: false}}
  Arrival:
    like: Relaxable
    operands: {addr: AnyBarrier}
    results: {res: {type: i64, optional: true}}
    verify:
      - when: isa(addr.type, ClusterPointer)
        check: res is None
        error: cannot give the state of a barrier in the cluster's memory
  CountedArrival:
    like: Arrival
    operands: {count: {type: i32, optional: true}}
    syntax: [" $addr", {use: last_operand, with: [count]}, " {...} : $addr.type", {optional: " -> $res.type"}]
  IncompleteArrival:
    operands: {addr: LocalBarrier, count: i32}
    results: {res: i64}
    syntax: " $addr, $count {...} : $operands.type -> $res.type"
  Transaction:
    like: Scoped
    operands: {addr: SharedPointer | ClusterPointer, txcount: i32}
    syntax: " $addr, $txcount {...} : $operands.type"
  Wait:
    like: Relaxable
    operands: {addr: LocalBarrier, state_or_phase: i64 | i32}
    results: {res: i1}

  TensorMapFence:
    attributes:
      scope: MemScopeKindAttr
      from_proxy: {type: ProxyKindAttr, default: generic, key: fromProxy}
      to_proxy: {type: ProxyKindAttr, default: tensormap, key: toProxy}
    verify:
      - check: from_proxy == ProxyKind.generic and to_proxy == ProxyKind.tensormap
        error: can only go from the generic proxy to the tensormap proxy
  RestrictedFence:
    like: Bare
    attributes: {order: MemOrderKindAttr}
    verify:
      - {check: "order in (MemOrderKind.acquire, MemOrderKind.release)", error: needs the order acquire or release}

fragments:
  proxies:
    syntax:
      - {optional: " from_proxy = $from_proxy.short"}
      - {optional: " to_proxy = $to_proxy.short"}

ops:
  barrier0: {summary: Wait for all threads of the block., like: Bare}

  bar.warp.sync:
    summary: Wait for some threads of the warp.
    class: SyncWarpOp
    operands: {mask: i32}
    syntax: " $mask {...} : $mask.type"

  barrier:
    summary: Wait at one of the block's barriers, perhaps combining a predicate.
    operands:
      barrier_id: {type: i32, optional: true}
      number_of_threads: {type: i32, optional: true}
      reduction_predicate: {type: i32, optional: true}
    results: {res: {type: i32, optional: true}}
    attributes: {reduction_op: {type: BarrierReductionAttr, optional: true, key: reductionOp}}
    syntax:
      - {optional: " id = $barrier_id"}
      - {optional: " number_of_threads = $number_of_threads"}
      - {optional: " $reduction_op.full $reduction_predicate"}
      - {optional: " -> $res.type"}
      - " {...}"
    verify:
      - {check: number_of_threads is None or barrier_id is not None, error: needs an id to count threads}
      - check: (reduction_op is None) == (reduction_predicate is None)
        error: needs a reduction and its predicate together
      - {check: barrier_id is None or reduction_op is None, error: cannot have both an id and a reduction}
    bytecode: [{reductionOp: absent}, {aligned: optional, reductionOp: absent}]

  barrier.arrive:
    summary: Reach one of the block's barriers without waiting.
    operands: {barrier_id: {type: i32, optional: true}, number_of_threads: i32}
    syntax: [{optional: " id = $barrier_id"}, " number_of_threads = $number_of_threads {...}"]
    bytecode: [{aligned: optional}]

  cluster.arrive: {summary: Reach the cluster's barrier., like: ClusterBarrier}
  cluster.arrive.relaxed: {summary: Reach the cluster's barrier without ordering memory., like: [ClusterBarrier, Sm90]}
  cluster.wait: {summary: Wait until the whole cluster has reached its barrier., like: [ClusterBarrier, Sm90]}

  mbarrier.init:
    summary: Set up a barrier in memory for a number of arrivals.
    class: MBarrierInitOp
    operands: {addr: LocalBarrier, count: i32, predicate: {type: i1, optional: true}}
    syntax: [" $addr, $count", {optional: ", predicate = $predicate"}, " {...} : $operands.type"]
    bytecode: [{layout: optional}]

  mbarrier.inval:
    summary: End the life of a barrier in memory.
    class: MBarrierInvalOp
    operands: {addr: LocalBarrier}
    syntax: " $addr {...} : $operands.type"

  mbarrier.arrive: {summary: Arrive at a barrier in memory., like: CountedArrival, class: MBarrierArriveOp}

  mbarrier.arrive_drop:
    summary: Arrive at a barrier, and leave it for later phases.
    like: CountedArrival
    class: MBarrierArriveDropOp

  mbarrier.arrive.nocomplete:
    summary: Arrive at a barrier without completing its phase.
    like: IncompleteArrival
    class: MBarrierArriveNocompleteOp

  mbarrier.arrive_drop.nocomplete:
    summary: Arrive at a barrier and leave it, without completing its phase.
    like: IncompleteArrival
    class: MBarrierArriveDropNocompleteOp

  mbarrier.arrive.expect_tx:
    summary: Announce a transfer to a barrier, and arrive at it.
    like: Arrival
    class: MBarrierArriveExpectTxOp
    operands: {txcount: i32, predicate: {type: i1, optional: true}}
    syntax:
      - " $addr, $txcount"
      - {optional: ", predicate = $predicate"}
      - " {...} : $operands.type"
      - {optional: " -> $res.type"}
    verify:
      - when: predicate is not None
        check: scope == MemScopeKind.cta and not isa(addr.type, ClusterPointer)
        error: cannot have a predicate when it reaches beyond its block
      - when: predicate is not None
        check: res is None and not relaxed
        error: cannot have a predicate when it is relaxed or has a result

  mbarrier.arrive_drop.expect_tx:
    summary: Announce a transfer to a barrier, arrive at it and leave it.
    like: Arrival
    class: MBarrierArriveDropExpectTxOp
    operands: {txcount: i32}
    syntax: [" $addr, $txcount {...} : $operands.type", {optional: " -> $res.type"}]

  mbarrier.expect_tx: {summary: Announce a transfer to a barrier., like: Transaction, class: MBarrierExpectTxOp}
  mbarrier.complete_tx: {summary: Report a transfer as done., like: Transaction, class: MBarrierCompleteTxOp}

  mbarrier.test.wait:
    summary: Whether a barrier's phase is complete.
    like: Wait
    class: MBarrierTestWaitOp
    syntax: " $addr, $state_or_phase {...} : $operands.type -> $res.type"

  mbarrier.try_wait:
    summary: Wait a while for a barrier's phase, and say whether it is complete.
    like: Wait
    class: MBarrierTryWaitOp
    operands: {ticks: {type: i32, optional: true}}
    syntax: [" $addr, $state_or_phase", {use: last_operand, with: [ticks]}, " {...} : $operands.type -> $res.type"]

  mbarrier.try_wait.parity:
    summary: Wait until the phase of this parity is complete.
    class: MBarrierTryWaitParityOp
    operands: {addr: LocalBarrier, phase: i32, ticks: i32}
    syntax: " $addr, $phase, $ticks {...} : $operands.type"

  cp.async.mbarrier.arrive:
    summary: Arrive at a barrier once this thread's copies are done.
    class: CpAsyncMBarrierArriveOp
    operands: {addr: LocalBarrier}
    attributes: {noinc: {type: BoolAttr, default: false}}
    syntax: " $addr {...} : $operands.type"

  memory.barrier:
    summary: Order this thread's memory accesses within a scope.
    class: MembarOp
    attributes: {scope: MemScopeKindAttr}
    syntax: " $scope.short {...}"

  fence.mbarrier.init: {summary: Make the setup of barriers visible to the cluster., like: Bare}
  fence.sc.cluster: {summary: A sequentially consistent fence for the cluster., like: Bare}
  fence.sync_restrict: {summary: A one-way fence for the cluster's shared memory., like: RestrictedFence}

  fence.proxy:
    summary: Order accesses between the generic proxy and another, both ways.
    like: Bare
    attributes: {kind: ProxyKindAttr, space: {type: SharedSpaceAttr, optional: true}}
    verify:
      - check: kind not in (ProxyKind.tensormap, ProxyKind.generic)
        error: cannot be of the kind ${kind}
      - check: (kind == ProxyKind.async_shared) == (space is not None)
        error: needs a space if its kind is async.shared, and only then

  fence.proxy.acquire:
    summary: See earlier changes to a tensor map.
    like: TensorMapFence
    operands: {addr: GenericPointer, size: i32}
    syntax: [" $scope.short $addr, $size", {use: proxies}, " {...}"]

  fence.proxy.release:
    summary: Publish changes to tensor maps.
    like: TensorMapFence
    syntax: [" $scope.short", {use: proxies}, " {...}"]

  fence.proxy.sync_restrict:
    summary: A one-way fence for shared memory, from the generic proxy to the async one.
    like: RestrictedFence
    attributes:
      from_proxy: {type: ProxyKindAttr, default: generic, key: fromProxy}
      to_proxy: {type: ProxyKindAttr, default: async, key: toProxy}
    verify:
      - check: from_proxy == ProxyKind.generic and to_proxy == ProxyKind.async_
        error: can only go from the generic proxy to the async proxy
