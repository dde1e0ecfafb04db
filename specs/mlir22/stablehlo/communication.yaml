hooks: [stablehlo_collectives.py]

constraints:
  ReplicaGroups: {any_of: [I64Elements, ReplicaGroupMeshAxesAttr], summary: "dense elements of i64, or axes of a mesh"}

functions:
  are_processes: {takes: {ids: "list[int]"}, value: unique(ids) and all(n >= 0 for n in ids)}

families:
  ProcessId:
    like: Pure
    results: {result: "tensor<ui32>"}
    syntax: " {...} : $result.type"
  Outside:
    effects: {read: anywhere, write: anywhere}
  Sending:
    like: Outside
    operands: {inputs: {type: GeneralTensor, variadic: true}, token: TokenType}
    results: {result: "!stablehlo.token"}
  Receiving:
    like: Outside
    operands: {token: TokenType}
    results: {outputs: {type: StaticTensor | TokenType, variadic: true}}
    verify:
      - check: len(outputs) > 0 and isa(outputs.type[-1], TokenType) and all(isa(t, TensorType) for t in outputs.type[:-1])
        error: needs its results to be tensors and then one token
  Channel:
    takes: [HOST]
    attributes:
      channel_handle: ChannelHandleAttr
      is_host_transfer: {type: BoolAttr, optional: true, default: false}
      source_target_pairs: {type: I64Elements, optional: true}
    verify:
      - check: channel_handle.type == (HOST if is_host_transfer else 1)
        error: needs a channel of type ${HOST if is_host_transfer else 1}
  Collective:
    summary: An op in which the processes of each of its `replica_groups` work together.
    traits: [asynchronous]
    verify_symbols:
      - when: isa(replica_groups, ReplicaGroupMeshAxesAttr) and isa(replica_groups.mesh, SymbolRefAttr)
        check: lookup(replica_groups.mesh) is not None
        error: finds no mesh ${replica_groups.mesh}
  Combining:
    like: Collective
    verify:
      - check: not use_global_device_ids or (channel_handle is not None and channel_handle.handle > 0)
        error: needs a channel with a positive handle to use global device ids
  Rooted:
    summary: With `has_dynamic_root`, its last operand holds a root for each of the others.
    derived: {data: "operands[:-1] if has_dynamic_root else operands"}
    verify:
      - {check: len(data) > 0, error: needs an operand with data}
      - when: has_dynamic_root
        check: operands.type[-1] == RankedTensorType([len(data)], i32)
        error: needs its last operand to hold one i32 for each of the others

ops:
  create_token:
    summary: A token that waits for nothing.
    like: Pure
    results: {output: "!stablehlo.token"}
    syntax: " {...} : $output.type"

  after_all:
    summary: A token that waits for all of these.
    like: [Pure, Abbreviated]
    operands: {inputs: {type: TokenType, variadic: true}}
    results: {result: "!stablehlo.token"}
    syntax:
      - " $inputs {...} : "
      - one_of:
          - {syntax: "($inputs.type) -> $result.type.wrapped", when: any(t != result.type for t in inputs.type)}
          - [$result.type, {set: {inputs.type: "[result.type for _ in inputs]"}, check: false}]

  replica_id: {like: ProcessId, summary: The number of this replica.}
  partition_id: {like: ProcessId, summary: The number of this partition.}

  infeed:
    summary: Read tensors from the host's queue.
    like: Receiving
    attributes: {infeed_config: {type: StringAttr, default: ""}, layout: {type: ArrayAttr, optional: true}}
    verify:
      - {check: layout is None or len(layout) == len(outputs) - 1, error: needs one layout for each tensor}
      - check: all(isa(order, ArrayAttr) and all(isa(n, IntegerAttr) for n in order.value) for order in layout or ())
        error: needs each layout to be an array of integers

  outfeed:
    summary: Write tensors to the host's queue.
    like: Sending
    attributes: {outfeed_config: {type: StringAttr, default: ""}}

  send: {like: [Channel, Sending], with: ["2"], summary: Send tensors over a channel.}
  recv: {like: [Channel, Receiving], with: ["3"], summary: Receive tensors from a channel.}

  all_gather:
    summary: Join the tensors of all processes of a group along one dimension.
    like: Collective
    operands: {operands: {type: Tensor, variadic: true}}
    attributes:
      all_gather_dim: Natural
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
      use_global_device_ids: UnitAttr
    results: {outputs: {type: Tensor, variadic: true}}
    verify:
      - check: same([element(t) for t in operands.type], [element(t) for t in outputs.type])
        error: needs a result with the element type of each operand
      - check: not use_global_device_ids or channel_handle is None or channel_handle.handle >= 0
        error: cannot use global device ids with a negative channel handle
      - {hook: check_all_gather}

  all_reduce:
    summary: Combine the tensors of all processes of a group, and give each the outcome.
    like: Combining
    operands: {operands: {type: Tensor, variadic: true}}
    attributes:
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
      use_global_device_ids: UnitAttr
    results: {outputs: {type: Tensor, variadic: true, usual: operands.type}}
    regions: {computation: {blocks: 1, arguments: {combined: {variadic: true, usual: "scalars(operands.type[:1]) * 2"}}}}
    traits: [returning]
    verify:
      - {hook: check_all_reduce}
    verify_regions:
      - check: all_compatible(outputs.type, [accumulated([t], computation)[0] for t in operands.type])
        error: needs results with the shapes of its operands, and the elements that its region returns

  collective_reduce:
    summary: Combine the tensors of all processes of a group, and give one of them the outcome.
    like: [Combining, Rooted]
    operands: {operands: {type: Tensor, variadic: true}}
    attributes:
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
      use_global_device_ids: UnitAttr
      has_dynamic_root: UnitAttr
    results: {outputs: {type: Tensor, variadic: true, usual: "operands.type[:-1] if has_dynamic_root else operands.type"}}
    regions: {computation: {blocks: 1, arguments: {combined: {variadic: true, usual: "scalars(operands.type[:1]) * 2"}}}}
    traits: [returning]
    verify:
      - {hook: check_all_reduce}
    verify_regions:
      - check: all_compatible(outputs.type, [accumulated([t], computation)[0] for t in types(data)])
        error: needs results with the shapes of its operands, and the elements that its region returns

  reduce_scatter:
    summary: Combine the tensors of all processes of a group, and give each a part of the outcome.
    like: Combining
    operands: {operand: Tensor}
    attributes:
      scatter_dimension: Natural
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
      use_global_device_ids: UnitAttr
    results: {result: Tensor}
    regions: {computation: {blocks: 1, arguments: {combined: {variadic: true, usual: "scalars([operand.type]) * 2"}}}}
    verify:
      - {check: operand.type.rank == result.type.rank, error: cannot change the rank}
      - {check: scatter_dimension < operand.type.rank, error: "has no dimension ${scatter_dimension}"}
      - {hook: check_reduce_scatter}

  all_to_all:
    summary: Cut tensors into parts, send one to each process of a group, and join those that arrive.
    like: Collective
    operands: {operands: {type: Tensor, variadic: true}}
    attributes:
      split_dimension: Natural
      concat_dimension: Natural
      split_count: Positive
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
    results:
      outputs: {type: Tensor, variadic: true, usual: "exchanged_types(operands.type, split_dimension, concat_dimension, split_count)"}
    verify:
      - check: same([element(t) for t in operands.type], [element(t) for t in outputs.type])
        error: needs a result with the element type of each operand
      - {hook: check_all_to_all}

  collective_broadcast:
    summary: Give all processes of a group the tensors of one.
    like: [Collective, Rooted]
    operands: {operands: {type: Tensor, variadic: true}}
    attributes:
      replica_groups: ReplicaGroups
      channel_handle: {type: ChannelHandleAttr, optional: true}
      has_dynamic_root: {type: UnitAttr, encoded: apart}
    results: {outputs: {type: Tensor, variadic: true, usual: "operands.type[:-1] if has_dynamic_root else operands.type"}}
    verify:
      - when: isa(replica_groups, DenseElementsAttr)
        check: replica_groups.type.rank == 2 and are_processes(integers(replica_groups))
        error: needs rows of different ids that are not negative
      - {check: "all_compatible(outputs.type, types(data))", error: needs results that are compatible with its operands}
    bytecode: [{has_dynamic_root: optional}]

  collective_permute:
    summary: Send a tensor from the first process of each pair to the second.
    like: Inferred
    with: [Tensor, operand.type]
    operands: {operand: Tensor}
    attributes: {source_target_pairs: I64Elements, channel_handle: {type: ChannelHandleAttr, optional: true}}
    traits: [asynchronous, same_operands_and_result_element_type]
    verify:
      - {check: "same(source_target_pairs.type.shape[1:], [2])", error: needs rows of a source and a target}
      - check: are_processes(integers(source_target_pairs)[::2]) and are_processes(integers(source_target_pairs)[1::2])
        error: needs different sources and different targets, none of them negative

  cross-replica-sum:
    summary: Add up a tensor over the replicas of each group.
    class: CrossReplicaSumOp
    like: [Inferred, Pure]
    with: [Tensor, operand.type]
    operands: {operand: Tensor}
    attributes: {replica_groups: I64Elements}

  async_start:
    summary: Start the one collective or slice in its region, without waiting for it.
    operands: {operands: {type: Tensor, variadic: true}}
    results: {result: FutureType}
    regions: {body: {blocks: 1, arguments: {inputs: {variadic: true, usual: operands.type}}}}
    traits: [isolated, returning]
    verify_regions:
      - {check: len(body.operations) == 2, error: needs one op before the end of its region}
      - {check: 'body.operations[0].has_trait("asynchronous")', error: "cannot start ${body.operations[0].name}"}
      - {check: "same(inputs.type, operands.type)", error: needs its region to take the types of its operands}
      - {check: len(returned(body)) == 1, error: needs its region to return one value}
      - {check: "same(result.type.types, returned(body))", error: needs a future of what its region returns}

  async_done:
    summary: Wait for a future, and give its tensor.
    like: Inferred
    with: [Tensor, "operand.type.types[0]"]
    operands: {operand: FutureType}
    verify:
      - {check: len(operand.type.types) == 1, error: needs a future of one tensor}
