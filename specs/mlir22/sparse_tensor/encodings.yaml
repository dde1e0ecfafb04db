# How a sparse tensor is stored.
imports: [complex]
hooks:
  - sparse_tensor_levels.py
  - sparse_tensor_maps.py
  - sparse_tensor_encodings.py
  - sparse_tensor_syntax.py

enums:
  CrdTransDirectionKind: {cases: [dim_to_lvl, lvl_to_dim]}

constraints:
  BitWidth: {is: uint32, where: "self in (0, 8, 16, 32, 64)", summary: "0, 8, 16, 32 or 64"}
  Number: IntegerAttr | FloatAttr | complex.NumberAttr
  SparseSlice: {is: SparseTensor, where: self.encoding.dim_slices, summary: a slice of a sparse tensor}
  CoordinateList: {is: SparseTensor, where: is_coordinate_list(self.encoding.lvl_types), summary: a list of unique coordinates}

functions:
  ranks_along:
    summary: How many coordinates a translation takes, and how many it gives.
    takes: {direction: CrdTransDirectionKind, encoding: SparseTensorEncodingAttr}
    value: "[encoding.dim_rank, encoding.lvl_rank][::1 if direction == CrdTransDirectionKind.dim_to_lvl else -1]"
  same_numbers:
    takes: {a: Type, b: Type}
    value: all_same((t.encoding.pos_width, t.encoding.crd_width, t.element_type) for t in (a, b))

fragments:
  number_or_dynamic:
    takes: [n]
    syntax:
      optional: ["?", {set: {n: "-1"}}]
      when: n == -1
      else: [$n, {require: n >= 0, error: expected '?' or a number that is not negative}]

attributes:
  CrdTransDirection:
    summary: Whether coordinates go from dimensions to levels, or back.
    enum: CrdTransDirectionKind
    class: CrdTransDirectionKindAttr
    syntax: " $value"

  slice:
    summary: The part of a dimension that a tensor shows. A dynamic number is -1.
    class: SparseTensorDimSliceAttr
    parameters: {offset: int64, size: int64, stride: int64}
    syntax:
      - "("
      - {use: number_or_dynamic, with: [offset]}
      - ", "
      - {use: number_or_dynamic, with: [size]}
      - ", "
      - {use: number_or_dynamic, with: [stride]}
      - ")"
    verify:
      - {check: offset >= -1, error: cannot have a negative offset}
      - {check: "all(n > 0 or n == -1 for n in (size, stride))", error: needs a positive size and stride}

  encoding:
    summary: The levels in which a tensor is stored, and how its dimensions map to them.
    class: SparseTensorEncodingAttr
    alias: sparse
    waive: {round_trip: the parser fills in the maps that are left out}
    parameters:
      lvl_types: {type: uint64, variadic: true}
      dim_to_lvl: {type: AffineMapAttr, optional: true}
      lvl_to_dim: {type: AffineMapAttr, optional: true}
      pos_width: {type: BitWidth, default: 0}
      crd_width: {type: BitWidth, default: 0}
      explicit_val: {type: Number, optional: true}
      implicit_val: {type: Number, optional: true}
      dim_slices: {type: SparseTensorDimSliceAttr, variadic: true}
    derived:
      level_map: or_identity(dim_to_lvl, len(lvl_types))
      lvl_rank: len(lvl_types)
      dim_rank: self.level_map.dims
      pos_type: IntegerType(pos_width) if pos_width else index
      crd_type: IntegerType(crd_width) if crd_width else index
    traits: [tensor_encoding]
    methods: {verify_tensor: verify_tensor}
    constructors: {of: encoding_of}
    syntax:
      hook: encoding
      binds: [lvl_types, dim_to_lvl, lvl_to_dim, pos_width, crd_width, explicit_val, implicit_val, dim_slices]
    verify:
      - {check: lvl_types, error: needs one or more levels}
      - {check: len(self.level_map.results) == len(lvl_types), error: needs its map to have one result for each level}
      - {hook: check_levels}
      - {hook: check_maps}
      - {when: dim_slices, check: len(dim_slices) == self.dim_rank == self.lvl_rank, error: needs a slice and a level for each dimension}
