version: 1
dialect: tosa
release: 22
summary: The Tensor Operator Set Architecture, the operators of neural networks on whole tensors.
imports: [quant]
include:
  - tosa/attributes.yaml
  - tosa/elementwise.yaml
  - tosa/networks.yaml
  - tosa/layout.yaml
  - tosa/scaling.yaml
  - tosa/shapes.yaml
  - tosa/control_flow.yaml
hooks:
  - tosa/tosa_values.py
  - tosa/tosa_sizes.py
  - tosa/tosa_syntax.py

types:
  mxint8: {summary: An 8-bit integer that stands for a 64th of its value.}
  shape:
    summary: A list of sizes that is known before the program runs.
    parameters: {rank: int32}
    verify:
      - {check: rank >= 0, error: cannot have a negative rank}

constraints:
  Integer: {any_of: [SignlessInteger, UnsignedInteger], summary: a signless or unsigned integer}
  Quantized:
    is: quant.AnyQuantizedType | quant.UniformQuantizedType
    where: self.storage_type.width in (4, 8, 16, 32)
    summary: a quantized type of 4, 8, 16 or 32 bits
  Number: {any_of: [FloatType, Integer, Quantized, Mxint8Type], summary: numbers}
  Comparable: IntOrFloat | quant.PerTensorType
  Filled: {is: TensorType, where: not self.has_rank or 0 not in self.shape, summary: a tensor without a size of 0}
  Tensor: {is: Filled, of: Number, summary: a tensor of numbers without a size of 0}
  BoolTensor: {is: Filled, of: i1, summary: a tensor of i1 without a size of 0}
  FloatTensor: {is: Filled, of: FloatType, summary: a tensor of floats without a size of 0}
  IndexTensor: {is: Filled, of: i32 | i64, summary: a tensor of i32 or i64 without a size of 0}
  WithAxes: {is: Tensor, where: known_rank(self) != 0, summary: "a tensor of numbers with one or more sizes, none 0"}
  Tensor1D: {is: Tensor, where: "known_rank(self) in (1, None)", summary: a 1-d tensor of numbers without a size of 0}
  Tensor3D: {is: Tensor, where: "known_rank(self) in (3, None)", summary: a 3-d tensor of numbers without a size of 0}
  Tensor4D: {is: Tensor, where: "known_rank(self) in (4, None)", summary: a 4-d tensor of numbers without a size of 0}
  Tensor5D: {is: Tensor, where: "known_rank(self) in (5, None)", summary: a 5-d tensor of numbers without a size of 0}
  Single: {is: TensorType, where: "not self.has_rank or same(self.shape, [1])", summary: "a tensor of the shape [1]"}
  ZeroPoint: {is: Single, of: FloatType | Integer, summary: "a tensor of integers or floats of the shape [1]"}

functions:
  known_rank: {takes: {t: ShapedType}, value: t.rank if t.has_rank else None}
  one_rank: {takes: [tensors], value: all_same(t.rank for t in tensors if t.has_rank)}
  has_axis: {takes: {t: ShapedType, axis: int}, value: axis >= 0 and (not t.has_rank or axis < t.rank)}
  like_elements:
    summary: Whether two tensors have one element type. Most quantized types, and mxint8, pass for any.
    takes: {a: Type, b: Type}
    value: element(a) == element(b) or not isa(element(a), Comparable) or not isa(element(b), Comparable)
  fits_zero_point:
    summary: Whether it has the stored type of the tensor, and is 0 unless that is an integer of 8 bits.
    takes: {tensor: Value, point: Value}
    value: stored(tensor.type) == element(point.type) and (integer_bits(point.type) == 8 or not first_element(point))
  integer_bits: {takes: {t: Type}, value: "stored(t).width if isa(stored(t), IntegerType) else 0"}

fragments:
  worded:
    summary: "The usual form, with the attribute `mode` as a bare word: `%a {nan_mode = IGNORE} : (...) -> ...`."
    takes: [mode]
    syntax: [" $operands", {attributes: plain, words: [mode]}, " : ($operands.type) -> $results.type.wrapped"]

families:
  Plain:
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
  Pure:
    like: Plain
    traits: [pure, speculatable]
  WithNanMode:
    attributes: {nan_mode: {type: NanPropagationModeAttr, default: PROPAGATE}}
    syntax: {use: worded, with: [nan_mode]}
  KeepsElements:
    takes: [given]
    like: Pure
    verify:
      - {check: "like_elements(given.type, output.type)", error: cannot change the element type}

ops:
  const:
    summary: A constant tensor.
    results: {output: {type: Tensor, usual: values.type}}
    attributes: {values: ElementsAttr}
    traits: [constant, pure, speculatable]
    implements: {ConstantLike: {constant_value: values}}
    verify:
      - check: >-
          isa(values.type, TensorType)
          and same(values.type.shape, output.type.shape if output.type.has_rank else ())
        error: needs its values to be a tensor of the shape of its result
      - check: element(values.type) in (element(output.type), stored(output.type))
        error: needs values of its element type, or of the type that stores it

  identity:
    summary: Its operand, unchanged.
    like: Pure
    operands: {input1: Tensor}
    results: {output: {type: Tensor, usual: input1.type}}

  custom:
    summary: An operator that the implementation defines.
    like: Plain
    operands: {input_list: {type: Tensor, variadic: true}}
    results: {output_list: {type: Tensor, variadic: true}}
    attributes: {operator_name: StringAttr, domain_name: StringAttr, implementation_attrs: StringAttr}
