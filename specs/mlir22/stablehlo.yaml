version: 1
dialect: stablehlo
release: 22
summary: The portable tensor programs that JAX and other frameworks give to compilers, in version 1.20.
imports: [quant]
include:
  - stablehlo/attributes.yaml
  - stablehlo/elementwise.yaml
  - stablehlo/shapes.yaml
  - stablehlo/slices.yaml
  - stablehlo/algebra.yaml
  - stablehlo/reductions.yaml
  - stablehlo/control_flow.yaml
  - stablehlo/communication.yaml
hooks:
  - stablehlo/stablehlo_types.py
  - stablehlo/stablehlo_quantization.py

types:
  token:
    summary: A value without data that puts side effects in order.
    bytecode: {code: 0}
  future:
    summary: Tensors that are still being worked out.
    parameters: {types: {type: RankedTensorType, variadic: true}}
    syntax: "<$types>"
    verify:
      - {check: len(types) > 0, error: needs at least one type}
    bytecode: {code: 1, parts: {types: list of type}}

constraints:
  Signed: i2 | i4 | i8 | i16 | i32 | i64
  Integer: {any_of: [Signed, ui2, ui4, ui8, ui16, ui32, ui64], summary: a signless or unsigned integer of 2 to 64 bits}
  Float: {is: FloatType, not: tf32 | f80 | f128, summary: "a float other than tf32, f80 and f128"}
  Complex: {is: ComplexType, where: "self.element_type in (f32, f64)", summary: a complex number of f32 or f64}
  Number: Float | Integer | i1 | Complex
  Storable:
    is: quant.UniformQuantizedType
    where: >-
      self.storage_type.width in (2, 4, 8, 16, 32) and not (self.is_signed and self.storage_type.is_signed)
      and holds_zero_points(self)
  Quantized: {all_of: [quant.PerTensorType, Storable], summary: a quantized type with one scale}
  AxisQuantized: {all_of: [quant.PerAxisType, Storable], summary: a quantized type with scales along one axis}
  Element: Number | Quantized

  Tensor: {is: RankedTensorType, of: Element, summary: "a ranked tensor of booleans, numbers or quantized numbers with one scale"}
  GeneralTensor:
    is: RankedTensorType
    of: Element | AxisQuantized
    where: scales_fit(self)
    summary: a ranked tensor of booleans, numbers or quantized numbers
  MaybeRankedTensor:
    is: TensorType
    of: Element | AxisQuantized
    where: scales_fit(self)
    summary: a tensor of booleans, numbers or quantized numbers
  StaticTensor: {is: GeneralTensor, where: self.has_static_shape, summary: a tensor of numbers with a static shape}
  Scalar: {is: Tensor, where: self.rank == 0, summary: a tensor of rank 0}
  NumberTensor: {is: RankedTensorType, of: Number, summary: a ranked tensor of booleans or numbers that are not quantized}
  BoolTensor: {is: RankedTensorType, of: i1, summary: a ranked tensor of i1}
  IntTensor: {is: RankedTensorType, of: Integer, summary: a ranked tensor of signless or unsigned integers}
  BitsTensor: {is: RankedTensorType, of: Integer | i1, summary: a ranked tensor of booleans or integers}
  FloatTensor: {is: RankedTensorType, of: Float, summary: a ranked tensor of floats}
  RealTensor: {is: RankedTensorType, of: Float | Quantized, summary: a ranked tensor of floats or quantized numbers}
  FloatOrComplexTensor: {is: RankedTensorType, of: Float | Complex, summary: a ranked tensor of floats or complex numbers}
  InexactTensor:
    is: RankedTensorType
    of: Float | Complex | Quantized
    summary: a ranked tensor of floats, or of complex or quantized numbers
  ArithmeticTensor: {is: RankedTensorType, of: Float | Integer | Complex | Quantized, summary: a ranked tensor of numbers}
  Sizes: {is: RankedTensorType, of: Integer | index, where: self.rank == 1, summary: a tensor of integers of rank 1}
  StaticSizes: {is: Sizes, where: self.has_static_shape, summary: a tensor of integers of rank 1 and static size}

  Buffer: {is: MemRefType, of: Element, summary: a memref of numbers}
  TensorOrToken: GeneralTensor | TokenType
  Carried: {any_of: [GeneralTensor, TokenType, Buffer], summary: "a ranked tensor of numbers, a token or a memref"}
  Tuple:
    is: TupleType
    where: all(isa(t, Carried) for t in leaves(self))
    summary: a tuple of tensors, tokens, memrefs and such tuples

  I64Elements: {is: DenseElementsAttr, of: i64, summary: dense elements of i64}

functions:
  holds_zero_points:
    takes: [t]
    value: all(t.storage_min <= point <= t.storage_max for point in t.zero_points)
  scales_fit:
    summary: Whether a tensor that is quantized along an axis has a scale for each position there.
    takes: {t: TensorType}
    value: >-
      not (t.has_rank and isa(element(t), quant.PerAxisType))
      or t.shape[element(t).quantized_dimension] == len(element(t).scales)
  fits:
    summary: Whether a value may have both types.
    takes: {a: Type, b: Type}
    value: compatible(a, b)
  scalars:
    summary: For each type, the tensor of one of its elements.
    takes: {tensors: "list[Type]"}
    value: "[RankedTensorType([], element(t)) for t in tensors]"
  is_condition:
    takes: {region: Region}
    value: >-
      len(returned(region)) == 1
      and all(isa(t, RankedTensorType) and compatible(t, scalar_of(i1)) for t in returned(region))

traits:
  tensor_encoding: {summary: It checks each tensor type that it is the encoding of.}
  # This hides the prelude's trait: its ops check their shapes only where their types differ, which is faster.
  elementwise: {summary: It works on each element of tensors of one shape.}
  compatible_elements:
    summary: Its operands and results have one element type, apart from the scales of quantized ones.
    verify:
      - {check: "elements_compatible(*operands.type, *results.type)", error: needs operands and results of one element type}
  asynchronous: {summary: It may stand in a stablehlo.async_start.}
  returning:
    summary: Each of its regions ends with stablehlo.return.
    verify_regions:
      - check: all(isa(region.entry.last_op, "stablehlo.return") for region in regions)
        error: needs each region to end with stablehlo.return

families:
  Abbreviated:
    summary: An op that writes one type instead of a function type where it can.
    waive: {opener: its results never have a function type}
  Inferred:
    summary: An op whose result type follows from its operands. It may state one that is more or less static.
    takes: [Kind, Inference]
    results: {result: {type: Kind, implied: Inference}}
    verify:
      - check: result.type == Inference or compatible(result.type, Inference)
        error: needs a result that is compatible with ${Inference}, not ${result.type}

fragments:
  functional:
    summary: "{a.b} : (tensor<f32>) -> tensor<i32>"
    syntax: " {...} : ($operands.type) -> $results.type.wrapped"
  from_one:
    summary: The same as `functional` for the commonest ops, and faster to read.
    syntax: " {...} : ($operand.type) -> $result.type.wrapped"
  from_two: {syntax: " {...} : ($lhs.type, $rhs.type) -> $result.type.wrapped"}
  unary_type:
    summary: One type for operand and result, or a function type if they differ.
    takes: [given, made]
    syntax:
      - " {...} : "
      - one_of:
          - {syntax: "($given.type) -> $made.type.wrapped", when: given.type != made.type}
          - [$made.type, {set: {given.type: made.type}, check: false}]
