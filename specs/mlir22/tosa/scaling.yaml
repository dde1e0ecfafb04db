# Ops that scale integers, and ops on small numbers of which each block shares a scale.
constraints:
  IntegerLike:
    any_of: [Integer, {is: VectorType, of: Integer, where: self.rank > 0}, {is: Filled, of: Integer}]
    summary: a signless or unsigned integer, or a vector or tensor of them
  ShiftLike: {is: IntegerLike, where: element(self) == i8, summary: "i8, or a vector or tensor of it"}
  Stored: {is: Tensor, of: Integer | Quantized, summary: a tensor of integers or quantized numbers without a size of 0}
  Multipliers: {is: RankedTensorType, of: i16 | i32, where: self.rank == 1, summary: a 1-d tensor of i16 or i32}
  Shifts: {is: RankedTensorType, of: i8, where: self.rank == 1, summary: a 1-d tensor of i8}
  BlockData: {is: WithAxes, of: f8E4M3FN | f8E5M2 | f4E2M1FN | f6E2M3FN | f6E3M2FN | Mxint8Type}
  BlockScales: {is: WithAxes, of: f8E8M0FNU}
  BlockData3D: {all_of: [BlockData, Tensor3D]}
  BlockScales3D: {all_of: [BlockScales, Tensor3D]}

functions:
  can_offset:
    summary: Whether `rescale` allows a constant zero point.
    takes: {point: Value, unsigned: bool}
    value: >-
      width(point.type) == 8 or not first_element(point)
      or (unsigned and width(point.type) == 16 and abs(first_element(point)) == 32768)
  whole_blocks: {takes: {t: Type, block: BlockSize}, value: "(dimension(t, -1) or 0) % int(block) == 0"}
  scale_type:
    summary: The type of the scales of these blocks.
    takes: {t: Type, block: int}
    value: >-
      with_element(with_axis(t, -1, [None if dimension(t, -1) is None else dimension(t, -1) // int(block)]), f8E8M0FNU)

families:
  InBlocks:
    like: Pure
    attributes: {block_size: {type: BlockSizeAttr, usual: BlockSize.BLOCK_SIZE_32}}
    syntax: {use: worded, with: [block_size]}
  BlockCast:
    takes: [data, scales]
    like: InBlocks
    verify:
      - {check: "whole_blocks(input_data.type, block_size)", error: needs its last dimension to hold whole blocks}
      - {check: "same_shape(input_data.type, output_data.type)", error: cannot change the shape}
      - {check: "same_shape(scale_type(data.type, block_size), scales.type)", error: needs one scale for each block}

ops:
  apply_scale:
    summary: Multiply integers, and shift them to the right with rounding.
    like: Pure
    operands: {value: IntegerLike, multiplier: IntegerLike, shift: ShiftLike}
    results: {output: {type: IntegerLike, usual: "with_element(value.type, i32)"}}
    attributes: {rounding_mode: RoundingModeAttr}
    traits: [elementwise]
    syntax: {use: worded, with: [rounding_mode]}

  rescale:
    summary: Move quantized numbers to another scale and zero point.
    like: Pure
    operands: {input: Stored, multiplier: Multipliers, shift: Shifts, input_zp: ZeroPoint, output_zp: ZeroPoint}
    results: {output: {type: Stored, usual: "with_element(input.type, element(output_zp.type))"}}
    attributes:
      scale32: {type: BoolAttr, usual: width(multiplier.type) == 32}
      rounding_mode: {type: RoundingModeAttr, usual: RoundingMode.SINGLE_ROUND}
      per_channel: {type: BoolAttr, usual: "dimension(multiplier.type, 0) != 1"}
      input_unsigned: {type: BoolAttr, usual: "False"}
      output_unsigned: {type: BoolAttr, usual: "False"}
    syntax: {use: worded, with: [rounding_mode]}
    verify:
      - check: all(integer_bits(t.type) == integer_bits(zp.type) for t, zp in ((input, input_zp), (output, output_zp)))
        error: needs zero points that are integers as wide as the elements of their tensors
      - check: can_offset(input_zp, input_unsigned) and can_offset(output_zp, output_unsigned)
        error: needs zero points of 0, but for any of 8 bits, and 32768 for 16 unsigned bits
      - check: scale32 == (width(multiplier.type) == 32)
        error: "needs multipliers of i32 with scale32, and of i16 without"
      - {when: per_channel, check: known_rank(input.type) != 0, error: needs a dimension of channels}
      - when: input.type.has_rank
        check: >-
          all(t.shape[0] in (None, input.type.shape[-1] if per_channel else 1)
          for t in (multiplier.type, shift.type))
        error: needs one multiplier and one shift, or with per_channel one for each channel

  cast_to_block_scaled:
    summary: Cut the last dimension into blocks of small numbers, each with a scale.
    like: BlockCast
    with: [output_data, output_scale]
    operands: {input_data: WithAxes}
    results:
      output_data: {type: BlockData, name: output_data}
      output_scale: {type: BlockScales, usual: "scale_type(input_data.type, 32)", name: output_scale}

  cast_from_block_scaled:
    summary: Multiply blocks of small numbers by their scales.
    like: BlockCast
    with: [input_data, input_scale]
    operands: {input_data: BlockData, input_scale: BlockScales}
    results: {output_data: {type: WithAxes, usual: "with_element(input_data.type, f32)"}}

  matmul_t_block_scaled:
    summary: Multiply matrices [N, H, C] by the transposes of matrices [D, W, C], both in scaled blocks.
    like: InBlocks
    operands: {a_data: BlockData3D, a_scale: BlockScales3D, b_data: BlockData3D, b_scale: BlockScales3D}
    results:
      output_data: {type: Tensor3D, usual: "with_element(with_axis(a_data.type, 2, [dimension(b_data.type, 1)]), f32)"}
    verify:
      - {check: "like_elements(a_data.type, b_data.type)", error: needs factors of one element type}
      - {hook: check_block_product}
