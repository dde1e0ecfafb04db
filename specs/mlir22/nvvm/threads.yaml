functions:
  is_flagged:
    summary: Whether a type is a struct of a value and a bit.
    takes: {t: Type, first: Type}
    value: isa(t, llvm.StructType) and len(t.body) == 2 and t.body[0] == first and is_bit(t.body[1])
  is_bit:
    takes: {t: Type}
    value: isa(t, IntegerType) and t.width == 1

ops:
  breakpoint: {summary: Stop for the debugger., like: Bare, class: Breakpoint}
  exit: {summary: End this thread., like: Bare, class: Exit}

  nanosleep:
    summary: Pause this thread for some nanoseconds.
    operands: {duration: i32}
    syntax: " {...} $duration"

  pmevent:
    summary: Signal events to the performance monitor.
    class: PMEventOp
    attributes:
      masked_event_id: {type: I16Attr, optional: true, key: maskedEventId}
      event_id: {type: I32Attr, optional: true, key: eventId}
    syntax: [" {...}", {optional: " id = $event_id"}, {optional: " mask = $masked_event_id"}]
    verify:
      - {check: (event_id is None) != (masked_event_id is None), error: needs either an id or a mask}
      - {check: event_id is None or 0 <= event_id <= 15, error: needs an id from 0 to 15}

  setmaxregister:
    summary: Change how many registers each thread of this warp has.
    class: SetMaxRegisterOp
    attributes: {reg_count: {type: I32Attr, key: regCount}, action: SetMaxRegisterActionAttr}
    syntax: " $action.short $reg_count {...}"
    verify:
      - {check: reg_count % 8 == 0 and 24 <= reg_count <= 256, error: needs a multiple of 8 from 24 to 256}

  griddepcontrol:
    summary: Wait for the grids that this one depends on, or let those that depend on it start.
    attributes: {kind: GridDepActionKindAttr}
    syntax: " $kind.short {...}"

  inline_ptx:
    summary: Run PTX code that is given as text.
    operands:
      read_only_args: {variadic: true}
      read_write_args: {variadic: true}
      predicate: {type: i1, optional: true}
    results: {write_only_args: {variadic: true}}
    attributes: {ptx_code: {type: StringAttr, key: ptxCode}}
    syntax:
      - " $ptx_code"
      - {optional: " ro($read_only_args : $read_only_args.type)"}
      - {optional: " rw($read_write_args : $read_write_args.type)"}
      - {optional: ", predicate = $predicate"}
      - " {...}"
      - {optional: " -> $write_only_args.type"}
    bytecode: [{memoryClobber: optional}]

  elect.sync:
    summary: Pick one thread of a warp.
    operands: {membermask: {type: i32, optional: true}}
    results: {pred: i1}
    syntax: [{optional: " $membermask"}, " {...} -> $pred.type"]

  match.sync:
    summary: Find the threads of a warp that have the same value.
    operands: {thread_mask: i32, val: i32 | i64}
    results:
      res:
        type: i32 | llvm.StructType
        usual: llvm.StructType([i32, i1]) if kind == MatchSyncKind.all else i32
    attributes: {kind: MatchSyncKindAttr}
    syntax: " $kind.short $thread_mask, $val {...} : $val.type -> $res.type"
    verify:
      - when: kind == MatchSyncKind.all
        check: is_flagged(res.type, i32)
        error: needs a struct of i32 and i1 as the result of 'all'
      - {when: kind == MatchSyncKind.any, check: res.type == i32, error: needs i32 as the result of 'any'}

  redux.sync:
    summary: Combine a value from each thread of a warp.
    class: ReduxOp
    operands: {val: i32 | f32, mask_and_clamp: i32}
    results: {res: i32 | f32}
    attributes: {kind: ReduxKindAttr, abs: {type: BoolAttr, default: false}, nan: {type: BoolAttr, default: false}}
    same_type: [res, val]
    derived: {minimum_sm: 80}
    syntax: " $kind.short $val, $mask_and_clamp {...} : $val.type -> $res.type"
    verify:
      - {when: self.abs or nan, check: res.type == f32, error: can have 'abs' and 'nan' only for f32}
      - check: (kind in (ReduxKind.fmin, ReduxKind.fmax)) == (res.type == f32)
        error: cannot apply '${kind}' to ${res.type}

  shfl.sync:
    summary: Read a value from another thread of the warp.
    class: ShflOp
    operands: {thread_mask: i32, val: i32 | f32, offset: i32, mask_and_clamp: i32}
    results:
      res:
        type: i32 | f32 | llvm.StructType
        usual: llvm.StructType([val.type, i1]) if return_value_and_is_valid else val.type
    attributes: {kind: ShflKindAttr, return_value_and_is_valid: UnitAttr}
    derived: {minimum_sm: 30}
    syntax: " $kind.short $thread_mask, $val, $offset, $mask_and_clamp {...} : $val.type -> $res.type"
    verify:
      - when: return_value_and_is_valid
        check: is_flagged(res.type, val.type)
        error: needs a struct of ${val.type} and i1 as its result
      - {check: return_value_and_is_valid or res.type == val.type, error: "needs ${val.type} as its result"}

  vote.sync:
    summary: Combine a predicate from each thread of a warp.
    operands: {mask: i32, pred: i1}
    results: {res: {type: i32 | i1, usual: i32 if kind == VoteSyncKind.ballot else i1}}
    attributes: {kind: VoteSyncKindAttr}
    syntax: " $kind.short $mask, $pred {...} -> $res.type"
    verify:
      - check: (kind == VoteSyncKind.ballot) == (res.type == i32)
        error: needs i32 as the result of a ballot, and i1 otherwise

  clusterlaunchcontrol.try.cancel:
    summary: Ask to cancel a cluster that has not started.
    like: Sm100
    class: ClusterLaunchControlTryCancelOp
    operands: {smem_address: SharedPointer, mbarrier: SharedPointer}
    attributes: {multicast: UnitAttr}
    syntax: [{optional: " multicast,", when: multicast}, " $smem_address, $mbarrier {...}"]

  clusterlaunchcontrol.query.cancel:
    summary: Read a part of the answer to a cancel request.
    like: Sm100
    class: ClusterLaunchControlQueryCancelOp
    operands: {try_cancel_response: i128}
    results: {res: i1 | i32}
    attributes: {query_type: ClusterLaunchControlQueryTypeAttr}
    syntax: " query = $query_type.short, $try_cancel_response {...} : $res.type"
    verify:
      - check: (query_type == ClusterLaunchControlQueryType.is_canceled) == (res.type == i1)
        error: needs i1 as the result of is_canceled, and i32 otherwise
