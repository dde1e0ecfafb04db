# Conversions to and from small floats, several of which share a register.
constraints:
  Wide: f32 | f16 | bf16
  Pair: {is: FixedVector, where: size(self) == 2, summary: a fixed vector of two elements}
  FloatPair: {is: Pair, of: f32, summary: a fixed vector of two f32}
  WidePair: {is: Pair, of: Wide, summary: "a fixed vector of two f32, f16 or bf16"}
  OneOrTwo: {is: Vector, of: Wide, where: size(self) <= 2, summary: "a vector of one or two f32, f16 or bf16"}
  InWord: {is: Vector, where: size(self) * width(self) <= 32, summary: a vector of at most 32 bits}
  Word: {is: FixedVector, where: size(self) * width(self) == 32, summary: a fixed vector of 32 bits}
  SomeBytes: {is: InWord, of: Float8 | Float8NUZ, summary: a vector of at most four 8-bit floats}
  FourBytes: {is: Word, of: Float8 | Float8NUZ, summary: a fixed vector of four 8-bit floats}
  SomeScaled: {is: InWord, of: Float8 | f4E2M1FN, summary: a vector of at most four 8-bit or eight 4-bit floats}
  ScaledWord: {is: Word, of: Float8 | f4E2M1FN, summary: a fixed vector of four 8-bit or eight 4-bit floats}
  PackedRow:
    is: Row
    of: f4E2M1FN | Float6 | Float8
    where: size(self) == (16 if width(self) == 6 else 8)
    summary: a row of eight 4-bit or 8-bit floats, or of sixteen 6-bit floats
  WideRow: {is: Row, of: Wide, summary: "a row of f32, f16 or bf16"}
  ScaleRow: {is: Row, of: f8E8M0FNU, where: size(self) == 4, summary: vector<4xf8E8M0FNU>}

fragments:
  or_undef: {takes: [given], syntax: {optional: " $given", else: " undef"}}
  packing_types:
    takes: [given]
    syntax: [" : $given.type to $res.type", {optional: " into $existing.type"}]

families:
  Packs:
    like: Pure
    verify:
      - {check: existing is None or existing.type == res.type, error: "needs 'existing' to have the type of its result"}

ops:
  ext_packed_fp8:
    summary: Widen one or two 8-bit floats of a word to f32.
    like: Pure
    operands: {source: Float8 | Float8NUZ | SomeBytes}
    results: {res: {type: f32 | FloatPair, usual: f32}}
    attributes: {index: UpTo3}
    syntax: " {...} $source[$index] : $source.type to $res.type"

  scaled_ext_packed:
    summary: Widen two small floats of a word, and scale them.
    like: Pure
    operands: {source: SomeScaled, scale: f32}
    results: {res: WidePair}
    attributes: {index: UpTo7}
    syntax: " {...} $source[$index], $scale : $source.type to $res.type"

  scaled_ext_packed_matrix:
    summary: Widen a matrix of small floats that is spread over a wave, with a scale for each block.
    like: Pure
    operands: {source: PackedRow, scale: ScaleRow}
    results: {res: WideRow}
    attributes:
      block_size: {type: Side, key: blockSize}
      first_scale_lane: {type: HalfWave, key: firstScaleLane}
      first_scale_byte: {type: UpTo3, key: firstScaleByte}
    syntax:
      - " {...} $source scale($scale) blockSize($block_size) firstScaleLane($first_scale_lane)"
      - " firstScaleByte($first_scale_byte) : $source.type, $scale.type -> $res.type"
    verify:
      - {check: source.type.shape == res.type.shape, error: "needs a result with the shape of ${source.type}"}
      - when: width(source.type) < 8
        check: first_scale_byte in (0, block_size // 16)
        error: needs firstScaleByte to be 0 or ${block_size // 16} for these blocks
      - when: width(source.type) == 8 and block_size == 16
        check: (first_scale_lane, first_scale_byte) in ((0, 0), (16, 2))
        error: "needs its first scale at lane 0 and byte 0, or at lane 16 and byte 2"

  packed_trunc_2xfp8:
    summary: Round two f32 to 8-bit floats, into one half of a word.
    class: PackedTrunc2xFp8Op
    like: Packs
    operands: {source_a: f32, source_b: {type: f32, optional: true}, existing: {type: FourBytes, optional: true}}
    results: {res: FourBytes}
    attributes: {word_index: {type: Bit, key: wordIndex}}
    syntax:
      - " {...} $source_a,"
      - {use: or_undef, with: [source_b]}
      - " into"
      - {use: or_undef, with: [existing]}
      - "[word $word_index]"
      - {use: packing_types, with: [source_a]}

  packed_scaled_trunc:
    summary: Scale one or two floats and round them, into a part of a word.
    like: Packs
    operands: {source: OneOrTwo, scale: f32, existing: {type: ScaledWord, optional: true}}
    results: {res: ScaledWord}
    attributes: {index: UpTo7}
    syntax:
      - " {...} $source into"
      - {use: or_undef, with: [existing]}
      - "[$index], $scale"
      - {use: packing_types, with: [source]}

  packed_stoch_round_fp8:
    summary: Round an f32 at random to an 8-bit float, into one byte of a word.
    like: Packs
    operands: {source: f32, stochiastic_param: i32, existing: {type: FourBytes, optional: true}}
    results: {res: FourBytes}
    attributes: {store_index: {type: UpTo3, key: storeIndex}}
    syntax:
      - " {...} $source + $stochiastic_param into"
      - {use: or_undef, with: [existing]}
      - "[$store_index]"
      - {use: packing_types, with: [source]}
