# Each release says which buffers are workgroup and private ones, and what it `reduces`.
fragments:
  attribution:
    summary: "%a : memref<4xf32>, whose location is read but never printed."
    takes: [buffer]
    syntax: ["$buffer : $buffer.type", {use: unprinted_location, with: [buffer]}]
  unprinted_location:
    takes: [buffer]
    syntax: {optional: $buffer.loc, starts: loc, when: "False"}
  kernel_header:
    syntax:
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {require: len(arguments) == len(function_type.inputs), error: a gpu.func needs names for its arguments}

families:
  DeviceFunction:
    like: Function
    attributes:
      sym_name: {type: SymbolName, discardable: true}
      kernel: {type: UnitAttr, key: gpu.kernel, discardable: true}
    regions:
      body:
        arguments:
          arguments: {variadic: true, count: len(function_type.inputs), equals: function_type.inputs}
          workgroup_buffers: {type: WorkgroupBuffer, variadic: true, count: workgroup_attributions}
          private_buffers: {type: PrivateBuffer, variadic: true}
    parent: gpu.module
    verify:
      - {check: not (kernel and function_type.results), error: "is a kernel, so it cannot have results"}
  AllReduce:
    takes: [T]
    operands: {value: T}
    results: {result: T}
    attributes: {op: {type: AllReduceOperationAttr, optional: true}}
    regions: [body]
    traits: [isolated]
    same_type: [value, result]
    verify_regions:
      - {check: (op is None) == bool(body.blocks), error: "needs either a named reduction or a body, but not both"}
      - when: op is not None
        check: reduces(op, result.type)
        error: cannot reduce ${result.type} with '${op}'
      - when: body.blocks
        check: same(types(body.arguments), [result.type, result.type])
        error: needs two arguments of the type ${result.type} in its body
      - when: body.blocks
        check: yields(body) and all(same(types(last.operands), [result.type]) for last in yields(body))
        error: needs its body to yield one ${result.type}
  Index:
    results: {result: index}
    attributes: {dimension: DimensionAttr}
    traits: [pure, speculatable]
    syntax: " $dimension.short {...}"
  SubgroupIndex:
    results: {result: index}
    traits: [pure, speculatable]
    syntax: " {...} : $result.type"
  Yield:
    operands: {values: {variadic: true}}
    traits: [terminator, pure, speculatable]
  Print:
    operands: {args: {type: IntegerType | index | FloatType, variadic: true}}
    attributes: {format: StringAttr}
    effects: {write: anywhere}

functions:
  yields: {takes: {region: Region}, value: '[last for last in last_ops(region) if isa(last, "gpu.yield")]'}

ops:
  barrier:
    summary: Wait for all threads of the block.
    syntax: " {...}"
    bytecode: [{address_spaces: optional, scope: optional}]

  block_dim: {like: Index, summary: The number of threads in a block along one dimension.}
  block_id: {like: Index, summary: The place of this block in the grid along one dimension.}
  global_id: {like: Index, summary: The place of this thread in the whole grid along one dimension.}
  grid_dim: {like: Index, summary: The number of blocks in the grid along one dimension.}
  thread_id: {like: Index, summary: The place of this thread in its block along one dimension.}

  num_subgroups: {like: SubgroupIndex, summary: The number of subgroups in a block.}
  subgroup_id: {like: SubgroupIndex, summary: The place of this subgroup in its block.}
  subgroup_size: {like: SubgroupIndex, summary: The number of threads in a subgroup.}

  return:
    summary: Leave a gpu.func with its results.
    like: Return
    parent: gpu.func
    traits: [pure, speculatable]
    verify:
      - check: same(operands.type, parent.result_types)
        error: returns ${operands.type}, but its function returns ${parent.result_types}
