# Reads and writes of a block of memory by a whole subgroup, which has 16 lanes.
constraints:
  Word: i8 | i16 | i32 | i64
  Words:
    is: Row
    of: Word
    where: size(self) in (2, 4, 8) or (size(self), width(self)) == (16, 8)
    summary: a row of 2, 4 or 8 integers, or of 16 bytes

functions:
  lane_part:
    summary: What one lane gets of a number of elements, as integers of some width.
    takes: {count: int, bits: int, word_bits: int}
    value: VectorType([count * bits // 16 // word_bits], IntegerType(word_bits))

fragments:
  access: {syntax: [" $operands ", {attributes: properties}, " {...} : ($operands.type)"]}

families:
  Tile:
    operands: {ptr: llvm.PointerType, base_width: i32, base_height: i32, base_pitch: i32, x: i32, y: i32}
    attributes: {elem_size_in_bits: I32Attr, tile_width: I32Attr, tile_height: I32Attr}
    syntax: {use: access}
    verify:
      - {check: "elem_size_in_bits in (8, 16, 32)", error: "needs elements of 8, 16 or 32 bits"}
      - check: is_power_of_two(tile_height) and tile_height <= 32
        error: needs a height that is a power of two up to 32
      - when: known_integer(base_width) is not None and known_integer(base_pitch) is not None
        check: known_integer(base_width) <= known_integer(base_pitch)
        error: needs a pitch that is at least the width of the matrix

ops:
  blockload:
    summary: Read neighbouring elements, and deal them out to the lanes.
    class: BlockLoadOp
    operands: {ptr: llvm.PointerType}
    results: {res: Word | Words}
    attributes: {cache_control: {type: LoadCacheControlAttr, optional: true}}
    effects: {read: ptr}
    syntax: [{use: access}, " -> $results.type.wrapped"]

  blockstore:
    summary: Write the values of the lanes to neighbouring elements.
    class: BlockStoreOp
    operands: {ptr: llvm.PointerType, val: Word | Words}
    attributes: {cache_control: {type: StoreCacheControlAttr, optional: true}}
    effects: {write: ptr}
    syntax: {use: access}

  blockload2d:
    summary: Read tiles of a matrix, and deal them out to the lanes.
    class: BlockLoad2dOp
    like: Tile
    results:
      res:
        type: Fragment
        usual: >-
          lane_part(tile_width * tile_height * v_blocks, elem_size_in_bits, 32 if pack_register else elem_size_in_bits)
    attributes:
      v_blocks: {type: I32Attr, usual: 1}
      transpose: {type: I1Attr, usual: False}
      pack_register: {type: I1Attr, usual: False}
      cache_control: {type: LoadCacheControlAttr, optional: true}
    effects: {read: ptr}
    syntax: [{use: access}, " -> $results.type.wrapped"]
    derived: {row_bits: elem_size_in_bits * tile_width * v_blocks}
    verify:
      - {check: "v_blocks in (1, 2, 4)", error: "needs 1, 2 or 4 blocks"}
      - check: elem_size_in_bits * tile_width >= 32 and self.row_bits <= 512
        error: needs rows of at least 32 bits in each block, and of at most 512 in all
      - {check: elem_size_in_bits < 32 or v_blocks <= 2, error: needs at most 2 blocks of 32-bit elements}
      - check: size(res.type) * width(res.type) == self.row_bits * tile_height // 16
        error: needs a result of ${self.row_bits * tile_height // 16} bits
      - when: elem_size_in_bits == 32 or pack_register
        check: width(res.type) == 32
        error: needs a result of 32-bit elements
      - when: transpose
        check: elem_size_in_bits == 32 and tile_width <= 8 and v_blocks == 1
        error: can only transpose one block of 32-bit elements that is at most 8 wide
      - when: pack_register
        check: elem_size_in_bits < 32 and tile_width == 16 and elem_size_in_bits * tile_height >= 32
        error: can only pack tiles of 8-bit or 16-bit elements that are 16 wide, with columns of at least 32 bits

  blockstore2d:
    summary: Write the values of the lanes to a tile of a matrix.
    class: BlockStore2dOp
    like: Tile
    operands: {stored_val: Fragment}
    attributes: {cache_control: {type: StoreCacheControlAttr, optional: true}}
    effects: {write: ptr}
    verify:
      - {check: tile_height <= 8, error: needs a height of at most 8}
      - check: tile_width == 16 or (tile_width, elem_size_in_bits) == (32, 8)
        error: needs a width of 16 elements, or of 32 bytes

  blockprefetch2d:
    summary: Bring tiles of a matrix into the cache.
    class: BlockPrefetch2dOp
    like: Tile
    attributes: {v_blocks: {type: I32Attr, usual: 1}, cache_control: {type: LoadCacheControlAttr, optional: true}}
    verify:
      - {check: "v_blocks in (1, 2, 4, 8)", error: "needs 1, 2, 4 or 8 blocks"}
      - check: tile_width == 16 or tile_width * elem_size_in_bits == 256
        error: "needs a width of 16 elements, or of 32 bytes"
