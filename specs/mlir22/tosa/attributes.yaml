enums:
  Profile: {cases: [none, pro_int, pro_fp]}
  Extension:
    cases: [
      none, int16, int4, bf16, fp8e4m3, fp8e5m2, fft, variable, controlflow, doubleround, inexactround, dynamic, mxfp,
      int64, shape
    ]
  Level: {cases: [none, 8k]}
  SpecificationVersion: {cases: [1.0, 1.1.draft]}
  ResizeMode: {cases: {NEAREST_NEIGHBOR: 1, BILINEAR: 2}}
  NanPropagationMode: {cases: {PROPAGATE: 1, IGNORE: 2}}
  RoundingMode: {cases: {SINGLE_ROUND: 1, INEXACT_ROUND: 2, DOUBLE_ROUND: 3}}
  BlockSize: {cases: {BLOCK_SIZE_32: 32}}

attributes:
  block_size: {summary: How many elements share a scale., enum: BlockSize}
  nan_mode: {summary: Whether a NaN wins or is skipped., class: NanPropagationModeAttr, enum: NanPropagationMode}
  resize_mode: {summary: How new pixels are worked out., enum: ResizeMode}
  rounding_mode: {summary: How a scaled integer is rounded., enum: RoundingMode}

  prof: {summary: A basic set of operators and types., class: ProfileAttr, enum: Profile}
  ext: {summary: An optional set of operators and types., class: ExtensionAttr, enum: Extension}
  level: {summary: A set of limits on sizes., enum: Level}
  specification_version: {summary: A version of the standard., enum: SpecificationVersion}
  target_env:
    summary: What an implementation supports.
    parameters:
      specification_version: SpecificationVersion
      level: Level
      profiles: {type: Profile, variadic: true}
      extensions: {type: Extension, variadic: true}
    syntax:
      - "<specification_version = $specification_version, level = $level"
      - [", profiles = [", {each: $profiles, min: 1}, "], extensions = [", {each: $extensions, min: 1}, "]>"]
    verify:
      - {check: profiles and extensions, error: "needs a profile and an extension, each of which may be none"}

  conv_quant:
    summary: The zero points of a convolution.
    class: ConvOpQuantizationAttr
    parameters: {input_zp: int64, weight_zp: int64}
    syntax: ["<", {struct: all}, ">"]
  matmul_quant:
    summary: The zero points of a matrix product.
    class: MatMulOpQuantizationAttr
    parameters: {a_zp: int64, b_zp: int64}
    syntax: ["<", {struct: all}, ">"]
  pad_quant:
    summary: The zero point of a padded tensor.
    class: PadOpQuantizationAttr
    parameters: {input_zp: int64}
    syntax: ["<", {struct: all}, ">"]
  unary_quant:
    summary: The zero points of an op with one operand.
    class: UnaryOpQuantizationAttr
    parameters: {input_zp: int64, output_zp: int64}
    syntax: ["<", {struct: all}, ">"]
