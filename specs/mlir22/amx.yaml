version: 1
dialect: amx
release: 22
summary: Intel's Advanced Matrix Extensions, which multiply small matrices in registers.
hooks: [../common/memref_layouts.py]

types:
  tile:
    summary: A matrix in a register.
    traits: [shaped]
    parameters: {shape: shape, element_type: f32 | f16 | bf16 | i32 | i8}
    syntax: "<$shape$element_type>"
    verify:
      - {check: None not in shape, error: a tile needs static sizes}

constraints:
  Tile:
    is: TileType
    where: "self.rank == 2 and self.shape[0] <= 16 and self.shape[1] * width(self) in range(0, 513, 32)"
    summary: "a tile of up to 16 rows, each a multiple of 4 bytes up to 64"
  HalfTile: {is: Tile, of: f16 | bf16}
  FloatTile: {is: Tile, of: f32}
  ByteTile: {is: Tile, of: i8}
  IntegerTile: {is: Tile, of: i32}

families:
  Transfer:
    verify:
      - {check: len(indices) == base.type.rank, error: "needs one index for each dimension of ${base.type}"}
      - when: stride is None
        check: base.type.rank > 1 and has_unit_last_stride(base.type)
        error: needs a stride, or a memref with rows whose elements are next to each other
  Product:
    takes: [Factor, Total]
    operands: {lhs: Factor, rhs: Factor, acc: Total}
    results: {res: Total}
    same_type: [acc, res]
    traits: [pure, speculatable]
    verify:
      - {check: element(lhs.type) == element(rhs.type), error: needs factors of one element type}
      - check: same(acc.type.shape, [lhs.type.shape[0], words(rhs.type)]) and words(lhs.type) == rhs.type.shape[0]
        error: needs factors [M, K] and [K, N] for sums [M, N], where a column is 4 bytes

functions:
  words:
    summary: How many times 4 bytes a row has.
    takes: {tile: TileType}
    value: "tile.shape[1] * width(tile) // 32"

ops:
  # Making a tile counts as a write, so that each use keeps a register of its own.
  tile_zero:
    summary: A tile of zeros.
    results: {res: Tile}
    effects: {write: anywhere}
    syntax: " {...} : $res.type"

  tile_load:
    summary: Read a tile from memory.
    like: Transfer
    operands: {base: MemRefType, indices: {type: index, variadic: true}, stride: {type: index, optional: true}}
    results: {res: Tile}
    effects: {write: anywhere, read: base}
    syntax: [" $base[$indices]", {optional: ", $stride"}, " {...} : $base.type into $res.type"]

  tile_store:
    summary: Write a tile to memory.
    like: Transfer
    operands:
      base: MemRefType
      indices: {type: index, variadic: true}
      val: Tile
      stride: {type: index, optional: true}
    effects: {write: base}
    syntax: [" $base[$indices], $val", {optional: ", $stride"}, " {...} : $base.type, $val.type"]

  tile_mulf:
    summary: Add a product of matrices of floats.
    class: TileMulFOp
    like: Product
    with: [HalfTile, FloatTile]
    syntax: " $lhs, $rhs, $acc {...} : $lhs.type, $rhs.type, $acc.type"

  tile_muli:
    summary: Add a product of matrices of bytes, which are signed unless marked.
    class: TileMulIOp
    like: Product
    with: [ByteTile, IntegerTile]
    attributes: {is_zext_lhs: {type: UnitAttr, key: isZextLhs}, is_zext_rhs: {type: UnitAttr, key: isZextRhs}}
    syntax:
      - [" $lhs", {optional: " zext", when: is_zext_lhs}]
      - [", $rhs", {optional: " zext", when: is_zext_rhs}]
      - ", $acc {...} : $lhs.type, $rhs.type, $acc.type"
