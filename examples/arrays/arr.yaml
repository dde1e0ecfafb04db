dialect: arr
summary: Matrices of f64, in functions that take any shape. Constants and elementwise ops come from arith.
imports: [arith, func, memref, scf, vector]
hooks: [arr_shapes.py, arr_loops.py]

constraints:
  Matrix:
    is: TensorType
    of: f64
    where: not self.has_rank or (self.rank == 2 and self.has_static_shape)
    summary: a matrix of f64, or an unranked tensor of them

interfaces:
  InfersShape:
    summary: An op whose result's shape follows from those of its operands.
    methods: {inferred_type: {type: Type}}

families:
  Computation:
    results: {result: Matrix}
    traits: [pure]
    implements: InfersShape
    syntax: " $operands {...} : $operands.type -> $result.type"

ops:
  transpose:
    like: Computation
    operands: {input: Matrix}
    methods: {inferred_type: transposed_type}
    fold: {when: 'isa(self.input.defining_op, "arr.transpose")', value: input.defining_op.input}
  matmul:
    like: Computation
    operands: {lhs: Matrix, rhs: Matrix}
    methods: {inferred_type: product_type}
  call:
    summary: Unlike func.call, it may pass matrices of any shape.
    operands: {arguments: {type: Matrix, variadic: true}}
    results: {result: Matrix}
    attributes: {callee: {type: FlatSymbolRef, refers_to: func.func}}
    implements: {CallLike: {call_target: callee, call_arguments: arguments}}
    syntax: " $callee($arguments) {...} : ($arguments.type) -> $result.type"
  print:
    operands: {input: Matrix}
    syntax: " $input {...} : $input.type"
