version: 1
dialect: quant
release: 22
summary: Types that store real numbers as scaled integers, and casts to and from them.
hooks: [quant/quant_scales.py]

constraints:
  StorageType: {is: IntegerType, where: 1 <= self.width <= 32, summary: an integer type of 1 to 32 bits}
  QuantizedType:
    any_of: [AnyQuantizedType, UniformQuantizedType, CalibratedQuantizedType]
    summary: a quantized type
  PerTensorType:
    is: UniformQuantizedType
    where: self.quantized_dimension is None and not self.scales_shape
    summary: a quantized type with one scale
  PerAxisType:
    is: UniformQuantizedType
    where: self.quantized_dimension is not None
    summary: a quantized type with scales along one axis
  SubChannelType:
    is: UniformQuantizedType
    where: len(self.scales_shape) > 0
    summary: a quantized type with a scale for each block
  Floats: {any_of: [FloatType, {is: TensorType, of: FloatType}], summary: a float or a tensor of floats}
  Integers:
    any_of: [SignlessInteger, {is: TensorType, of: SignlessInteger}]
    summary: a signless integer or a tensor of them
  Quantized:
    any_of: [QuantizedType, {is: TensorType, of: QuantizedType}]
    summary: a quantized type or a tensor of one

functions:
  full_range:
    summary: The lowest and the highest number of a storage type.
    takes: {t: IntegerType, unsigned: bool}
    value: "(0, 2**t.width - 1) if unsigned or t.is_unsigned else (-2**(t.width - 1), 2**(t.width - 1) - 1)"
  fits_bounds:
    takes: {bounds: "list[int]", full: "list[int]"}
    value: "not bounds or (len(bounds) == 2 and full[0] <= bounds[0] < bounds[1] <= full[1])"
  needs_unsigned:
    summary: Whether numbers are unsigned though their storage type does not say so. Bit 0 of `flags` means signed.
    takes: {t: IntegerType, flags: int}
    value: flags % 2 == 0 and not t.is_unsigned
  narrowed:
    summary: The bounds, unless they leave out nothing.
    takes: {t: IntegerType, flags: int, low: int, high: int}
    value: "() if (low, high) == full_range(t, flags % 2 == 0) else (low, high)"
  form_of: {takes: {t: Type}, value: "(isa(t, TensorType), shape(t) if isa(t, RankedTensorType) else None)"}

fragments:
  storage:
    summary: "i8, u8 or i8<-127:127>. Bounds that leave out nothing are dropped."
    syntax:
      - {hook: storage, binds: [storage_type, unsigned]}
      - {let: low, type: int64, optional: true, value: "bounds[0] if bounds else None"}
      - {let: high, type: int64, optional: true, value: "bounds[1] if bounds else None"}
      - {optional: "<$low:$high>", when: low is not None}
      - check: false
        set: {bounds: "() if low is None or (low, high) == full_range(storage_type, unsigned) else (low, high)"}

types:
  any:
    summary: Real numbers that are stored as integers in a way that is left open.
    class: AnyQuantizedType
    parameters:
      storage_type: StorageType
      expressed_type: {type: FloatType, optional: true}
      unsigned: {type: bool, default: false}
      bounds: {type: int64, variadic: true}
    derived:
      is_signed: not (unsigned or storage_type.is_unsigned)
      storage_min: "(bounds or full_range(storage_type, unsigned))[0]"
      storage_max: "(bounds or full_range(storage_type, unsigned))[1]"
    syntax: ["<", {use: storage}, {optional: ":$expressed_type"}, ">"]
    verify:
      - check: fits_bounds(bounds, full_range(storage_type, unsigned))
        error: needs rising bounds that its storage type can hold
    bytecode:
      - code: 1
        parts:
          flags: {as: varint, value: int(is_signed)}
          storage_type: type
          low: {as: signed, value: storage_min}
          high: {as: signed, value: storage_max}
        set:
          unsigned: needs_unsigned(storage_type, flags)
          bounds: narrowed(storage_type, flags, low, high)
      - code: 2
        parts:
          flags: {as: varint, value: int(is_signed)}
          storage_type: type
          expressed_type: type
          low: {as: signed, value: storage_min}
          high: {as: signed, value: storage_max}
        set:
          unsigned: needs_unsigned(storage_type, flags)
          bounds: narrowed(storage_type, flags, low, high)

  uniform:
    summary: Real numbers `(stored - zero_point) * scale`, with one scale, or scales along an axis or for blocks.
    class: UniformQuantizedType
    parameters:
      storage_type: StorageType
      expressed_type: FloatType
      scales: {type: float, variadic: true}
      zero_points: {type: int64, variadic: true}
      quantized_dimension: {type: int32, optional: true}
      block_dimensions: {type: int32, variadic: true}
      block_sizes: {type: int64, variadic: true}
      scales_shape: {type: int64, variadic: true}
      unsigned: {type: bool, default: false}
      bounds: {type: int64, variadic: true}
    derived:
      is_signed: not (unsigned or storage_type.is_unsigned)
      storage_min: "(bounds or full_range(storage_type, unsigned))[0]"
      storage_max: "(bounds or full_range(storage_type, unsigned))[1]"
    syntax:
      - "<"
      - {use: storage}
      - ":$expressed_type"
      - hook: scales
        binds: [scales, zero_points, quantized_dimension, block_dimensions, block_sizes, scales_shape]
        reads: [storage_type, expressed_type]
      - ">"
    verify:
      - check: fits_bounds(bounds, full_range(storage_type, unsigned))
        error: needs rising bounds that its storage type can hold
      - {check: len(scales) == len(zero_points) > 0, error: "needs a scale, and a zero point for each scale"}
      - check: all(can_scale(expressed_type, scale) for scale in scales)
        error: needs positive scales in the range of ${expressed_type}
      - when: quantized_dimension is None
        check: len(scales) == product(scales_shape)
        error: needs one scale, or as many as the shape of its scales says
      - when: quantized_dimension is not None
        check: quantized_dimension >= 0 and not scales_shape
        error: needs an axis that is not negative, and no blocks beside it
      - check: len(block_dimensions) == len(block_sizes) and (scales_shape or not block_sizes)
        error: needs a dimension for each block size, and a shape for the scales of blocks
      - check: all(n >= 0 for n in block_dimensions) and all(n > 0 for n in block_sizes + scales_shape)
        error: needs positive block sizes, in dimensions that are not negative
    bytecode:
      - code: 4
        parts:
          flags: {as: varint, value: int(is_signed)}
          storage_type: type
          expressed_type: type
          scale: {as: f64, value: "scales[0]"}
          zero_point: {as: signed, value: "zero_points[0]"}
          low: {as: signed, value: storage_min}
          high: {as: signed, value: storage_max}
        set:
          unsigned: needs_unsigned(storage_type, flags)
          bounds: narrowed(storage_type, flags, low, high)
          scales: "[scale]"
          zero_points: "[zero_point]"
      - code: 5
        parts:
          flags: {as: varint, value: int(is_signed)}
          storage_type: type
          expressed_type: type
          quantized_dimension: varint
          low: {as: signed, value: storage_min}
          high: {as: signed, value: storage_max}
          scales: list of f64
          zero_points: list of signed
        set:
          unsigned: needs_unsigned(storage_type, flags)
          bounds: narrowed(storage_type, flags, low, high)
      - code: 6
        parts:
          flags: {as: varint, value: int(is_signed)}
          storage_type: type
          expressed_type: type
          low: {as: signed, value: storage_min}
          high: {as: signed, value: storage_max}
          block_dimensions: list of signed
          block_sizes: list of signed
          factors: {as: attribute, value: "as_table(scales, scales_shape, expressed_type)"}
          offsets: {as: attribute, value: "as_table(zero_points, scales_shape, storage_type)"}
        set:
          unsigned: needs_unsigned(storage_type, flags)
          bounds: narrowed(storage_type, flags, low, high)
          scales: from_table(factors, factors)
          zero_points: as_signed(from_table(offsets, factors), storage_type)
          scales_shape: factors.type.shape

  calibrated:
    summary: Real numbers of which only the range is known so far.
    class: CalibratedQuantizedType
    parameters: {expressed_type: FloatType, min: float, max: float}
    syntax: "<$expressed_type<$min:$max>>"
    verify:
      - {check: not max <= min, error: needs a minimum below its maximum}
    bytecode: {code: 3, parts: {expressed_type: type, min: f64, max: f64}}

families:
  Cast:
    traits: [pure, speculatable]
    syntax: " $input {...} : $input.type to $result.type"
    verify:
      - check: form_of(input.type) == form_of(result.type)
        error: needs two scalars, or two tensors of one shape
  RealCast:
    takes: [real, stored]
    like: Cast
    verify:
      - check: element(stored.type).expressed_type == element(real.type)
        error: needs a quantized type that expresses ${element(real.type)}
      - {hook: check_scales_fit}

ops:
  qcast:
    summary: Quantize real numbers.
    class: QuantizeCastOp
    like: RealCast
    with: [input, result]
    operands: {input: Floats}
    results: {result: Quantized}

  dcast:
    summary: Give the real numbers that quantized ones stand for.
    class: DequantizeCastOp
    like: RealCast
    with: [result, input]
    operands: {input: Quantized}
    results: {result: {type: Floats, usual: "with_element(input.type, element(input.type).expressed_type)"}}

  scast:
    summary: Take quantized numbers as the integers that store them, or the reverse.
    class: StorageCastOp
    like: Cast
    operands: {input: Integers | Quantized}
    results: {result: Integers | Quantized}
    verify:
      - check: "isa(input.type, Quantized) != isa(result.type, Quantized)"
        error: needs one side to be quantized and the other not
      - check: >-
          all_same(t if isa(t, IntegerType) else t.storage_type
          for t in (element(input.type), element(result.type)))
        error: needs its integers to have the storage type of its quantized type
      - {hook: check_scales_fit}
