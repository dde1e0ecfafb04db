version: 1
dialect: arm_sme
release: 22
summary: Arm's Scalable Matrix Extension, which sums outer products in square tiles.
include: [arm_sme/outer_products.yaml, arm_sme/intrinsics.yaml]

enums:
  CombiningKind: {cases: [add, sub]}
  TileSliceLayout: {cases: [horizontal, vertical]}
  TypeSize: {cases: [byte, half, word, double]}

attributes:
  kind: {summary: Whether a product is added to a tile or taken from it., class: CombiningKindAttr, enum: CombiningKind}
  layout: {summary: Whether a slice is a row or a column., class: TileSliceLayoutAttr, enum: TileSliceLayout}
  type_size: {summary: The size of an element., enum: TypeSize}

constraints:
  Element: i8 | i16 | i32 | i64 | i128 | f16 | bf16 | f32 | f64
  Tile:
    is: VectorType
    of: Element
    where: self == tile_of(self.element_type)
    summary: "a tile, such as vector<[4]x[4]xf32>, with 128 bits in a row"
  Lanes: {is: ScalableVector, where: "self.rank == 1 and size(self) in (1, 2, 4, 8, 16)"}
  Slice: {is: Lanes, of: Element, summary: "a 1-d scalable vector of 1, 2, 4, 8 or 16 numbers"}
  Predicate: {is: Lanes, of: i1, summary: "a 1-d scalable vector of 1, 2, 4, 8 or 16 i1"}
  Matrix: {is: MemRefType, where: self.rank == 2, summary: a 2-d memref}

functions:
  square: {takes: {lanes: int, item: Type}, value: "VectorType([lanes, lanes], item, [True, True])"}
  tile_of: {takes: {item: Type}, value: "square(128 // width(item), item)"}
  slice_of: {takes: {tile: VectorType}, value: "VectorType(tile.shape[1:], tile.element_type, tile.scalable[1:])"}

interfaces:
  UsesTile:
    summary: An op that works on one tile.
    members:
      tile_type: VectorType
      assigned_tile:
        type: Attribute | None
        value: 'self.attributes.get("tile_id")'
        summary: "Its number, once allocated."

fragments:
  slice_layout:
    syntax: {optional: " layout$layout.short"}

families:
  OnTile:
    takes: [held]
    implements: {UsesTile: {tile_type: held.type}}
    verify:
      - when: isa(self.assigned_tile, IntegerAttr)
        check: isa(self.assigned_tile, I32Attr)
        error: needs its tile_id to be an i32
  Oriented:
    attributes: {layout: {type: TileSliceLayoutAttr, default: horizontal}}
  Transfer:
    takes: [held]
    like: [OnTile, Oriented]
    with: [held]
    verify:
      - {check: element(held.type) == element(base.type), error: needs a tile and a memref of one element type}

ops:
  get_tile:
    summary: A tile whose elements are undefined.
    like: [OnTile, Pure]
    with: [tile]
    results: {tile: Tile}
    syntax: " {...} : $tile.type"

  zero:
    summary: A tile of zeros.
    like: [OnTile, Pure]
    with: [res]
    results: {res: Tile}
    syntax: " {...} : $res.type"

  copy_tile:
    summary: The same elements in a tile of their own.
    like: [OnTile, Pure]
    with: [result]
    operands: {tile: Tile}
    results: {result: Tile}
    same_type: [tile, result]
    syntax: " $tile {...} : $result.type"

  tile_load:
    summary: Read a tile from memory. Where the mask is false, it gets the padding.
    like: Transfer
    with: [result]
    operands:
      base: Matrix
      indices: {type: index, variadic: true}
      padding: {optional: true, equals: result.type.element_type}
      mask: {optional: true, equals: "with_element(result.type, i1)"}
    results: {result: {type: Tile, usual: tile_of(element(base.type))}}
    effects: {read: base}
    syntax:
      - " $base[$indices]"
      - {optional: ", $padding, $mask", when: mask}
      - {use: slice_layout}
      - " {...} : $base.type, $result.type"
    verify:
      - {check: (padding is None) == (mask is None), error: "needs both a padding and a mask, or neither"}

  tile_store:
    summary: Write a tile to memory.
    like: Transfer
    with: [value_to_store]
    operands:
      value_to_store: Tile
      base: Matrix
      indices: {type: index, variadic: true}
      mask: {optional: true, equals: "with_element(value_to_store.type, i1)"}
    effects: {write: base}
    syntax:
      - " $value_to_store, $base[$indices]"
      - {optional: ", $mask"}
      - {use: slice_layout}
      - " {...} : $base.type, $value_to_store.type"

  load_tile_slice:
    summary: Replace a row or column of a tile by elements from memory.
    like: Transfer
    with: [result]
    operands:
      base: MemRefType
      mask: {type: Predicate, equals: "with_element(slice_of(result.type), i1)"}
      tile: Tile
      indices: {type: index, variadic: true}
      tile_slice_index: index
    results: {result: Tile}
    same_type: [tile, result]
    effects: {read: base}
    syntax:
      - " $base[$indices], $mask, $tile, $tile_slice_index"
      - {use: slice_layout}
      - " {...} : $base.type, $mask.type, $result.type"

  store_tile_slice:
    summary: Write a row or column of a tile to memory.
    like: Transfer
    with: [tile]
    operands:
      tile: Tile
      tile_slice_index: index
      mask: {type: Predicate, equals: "with_element(slice_of(tile.type), i1)"}
      base: MemRefType
      indices: {type: index, variadic: true}
    effects: {write: base}
    syntax:
      - " $tile, $tile_slice_index, $mask, $base[$indices]"
      - {use: slice_layout}
      - " {...} : $base.type, $mask.type, $tile.type"

  insert_tile_slice:
    summary: Replace a row or column of a tile by a vector.
    like: [OnTile, Oriented, Pure]
    with: [tile]
    operands: {vector: {type: Slice, equals: slice_of(tile.type)}, tile: Tile, tile_slice_index: index}
    results: {result: Tile}
    same_type: [tile, result]
    syntax: [" $vector, $tile[$tile_slice_index]", {use: slice_layout}, " {...} : $vector.type into $result.type"]

  extract_tile_slice:
    summary: A row or column of a tile.
    like: [OnTile, Oriented, Pure]
    with: [tile]
    operands: {tile: Tile, tile_slice_index: index}
    results: {result: {type: Slice, equals: slice_of(tile.type)}}
    syntax: [" $tile[$tile_slice_index]", {use: slice_layout}, " {...} : $result.type from $tile.type"]

  streaming_vl:
    summary: How many elements of a size a vector holds in streaming mode.
    class: StreamingVLOp
    like: Pure
    results: {result: index}
    attributes: {type_size: TypeSizeAttr}
    syntax: " $type_size.short {...}"
