enums:
  Dimension: {cases: [x, y, z]}
  ShuffleMode: {cases: {xor: 0, up: 2, down: 1, idx: 3}}
  Processor: {cases: [block_x, block_y, block_z, thread_x, thread_y, thread_z, sequential]}

types:
  async.token:
    summary: Stands for work on the device that later work can wait for.
    class: AsyncTokenType

  mma_matrix:
    summary: A matrix that the threads of a subgroup hold together, and its role in `C += A * B`.
    class: MMAMatrixType
    parameters: {shape: shape, element_type: MatrixElement, operand: string}
    syntax: "<$shape$element_type, $operand>"
    verify:
      - {check: len(shape) == 2 and None not in shape, error: a matrix needs two static sizes}
      - {check: 'operand in ("AOp", "BOp", "COp")', error: 'the role of a matrix is "AOp", "BOp" or "COp"'}

attributes:
  all_reduce_op:
    summary: How a reduction combines two values.
    class: AllReduceOperationAttr
    enum: AllReduceOperation
    syntax: " $value"

  dim:
    summary: One of the three dimensions of a launch.
    class: DimensionAttr
    enum: Dimension
    syntax: " $value"

  loop_dim_map:
    summary: The hardware index that runs one dimension of a parallel loop.
    class: ParallelLoopDimMappingAttr
    parameters: {processor: Processor, map: AffineMapAttr, bound: AffineMapAttr}
    syntax: ["<", {struct: [processor, map.bare, bound.bare]}, ">"]

  mma_element_wise:
    summary: What is done to each element of a matrix.
    class: MMAElementwiseOpAttr
    enum: MMAElementwiseOp
    syntax: " $value"

  shuffle_mode:
    summary: How a shuffle finds the lane to read from.
    enum: ShuffleMode
    syntax: " $value"
