# Ops that move vectors to and from memrefs and tensors.
constraints:
  Alignment: {is: I64Attr, where: is_power_of_two(self), summary: a 64-bit integer that is a power of two}
  FixedMask: {is: Mask, not: ScalableVector, summary: a fixed vector of i1 with at least one dimension}
  Indices: {is: Ranked, of: IntOrIndex, summary: a vector of integers or indices with at least one dimension}
  Source: RankedTensorType | MemRefType
  StaticMemRef: {is: MemRefType, where: self.has_static_shape, summary: a memref with a static shape}

functions:
  inner_rank:
    summary: The rank of the elements of a memref or tensor.
    takes: {t: ShapedType}
    value: t.element_type.rank if isa(t.element_type, VectorType) else 0
  usual_map:
    summary: The permutation map of a transfer that states none, or None if it has to state one.
    takes: {source: ShapedType, moved: ShapedType}
    value: >-
      None if source.rank == 0 and moved.shape == (1,)
      else minor_identity(source.rank, moved.rank - inner_rank(source))
  written_tensor: {takes: {t: Type}, value: "t if isa(t, TensorType) else None"}
  nested_shape:
    takes: {t: ShapedType}
    value: "t.shape + (t.element_type.shape if isa(t.element_type, VectorType) else ())"

fragments:
  transfer_attributes:
    summary: "{...}, without a permutation map or bounds that go without saying."
    takes: [moved]
    syntax:
      - let: shows_map
        type: bool
        value: >-
          permutation_map != usual_map(base.type, moved.type)
          or permutation_map != minor_identity(permutation_map.dims, len(permutation_map.results))
      - {let: shows_bounds, type: bool, value: any(in_bounds)}
      - if: shows_map
        then:
          if: shows_bounds
          then: {attributes: plain, keep: [permutation_map, in_bounds]}
          else: {attributes: plain, keep: [permutation_map]}
        else: {if: shows_bounds, then: {attributes: plain, keep: [in_bounds]}, else: " {...}"}
  transfer_defaults:
    takes: [moved]
    syntax:
      - {require: "isa(base.type, Source)", error: a transfer needs a memref or a ranked tensor}
      - {require: "isa(moved.type, VectorType)", error: a transfer needs a vector type}
      - require: permutation_map is not None or usual_map(base.type, moved.type) is not None
        error: a transfer between these ranks needs a permutation_map
      - set: {permutation_map: "permutation_map or usual_map(base.type, moved.type)"}
        check: false
      - set: {in_bounds: "[False] * len(permutation_map.results) if in_bounds is None else in_bounds"}
        check: false

families:
  Access:
    takes: [moved, start]
    attributes: {alignment: {type: Alignment, optional: true}}
    verify:
      - {check: len(start) == base.type.rank, error: "needs one index for each dimension of ${base.type}"}
  Contiguous:
    takes: [moved]
    attributes: {nontemporal: {type: BoolAttr, optional: true, default: false}}
    like: Access
    with: [moved, indices]
    verify:
      - when: moved.type.is_scalable or size(moved.type) > 1
        check: has_unit_last_stride(base.type)
        error: needs a memref whose last stride is 1
      - {check: moved.type.rank <= base.type.rank, error: needs a memref of at least the rank of its vector}
      - check: base.type.element_type in (moved.type, moved.type.element_type)
        error: needs a memref of ${moved.type.element_type} or of ${moved.type}
  Selective:
    takes: [moved, start]
    like: Access
    with: [moved, start]
    verify:
      - {check: base.type.element_type == moved.type.element_type, error: cannot change the element type}
  Masked:
    takes: [moved, start]
    like: Selective
    with: [moved, start]
    verify:
      - {check: mask.type.shape == moved.type.shape, error: "needs a mask with the shape of ${moved.type}"}
  Scattered:
    takes: [moved]
    like: Masked
    with: [moved, offsets]
    operands: {base: Source, offsets: {type: index, variadic: true}, indices: Indices, mask: Mask}
    verify:
      - {check: indices.type.shape == moved.type.shape, error: "needs indices with the shape of ${moved.type}"}
  Compressed:
    takes: [moved]
    like: Selective
    with: [moved, indices]
    verify:
      - {check: "mask.type.shape[0] == moved.type.shape[0]", error: "needs a mask as long as ${moved.type}"}
  MaskedRead:
    operands: {base: MemRefType, indices: {type: index, variadic: true}, mask: Mask, pass_thru: Ranked}
    results: {result: Ranked}
    same_type: [pass_thru, result]
    effects: {read: base}
    syntax: " $base[$indices], $mask, $pass_thru {...} : $base.type, $mask.type, $pass_thru.type into $result.type"
  MaskedWrite:
    operands: {base: MemRefType, indices: {type: index, variadic: true}, mask: Mask, value_to_store: Ranked}
    effects: {write: base}
    syntax: " $base[$indices], $mask, $value_to_store {...} : $base.type, $mask.type, $value_to_store.type"
  Transfer:
    takes: [moved]
    attributes:
      permutation_map: {type: AffineMapAttr, usual: "usual_map(base.type, moved.type)"}
      in_bounds: {type: BoolArrayAttr, usual: "[False] * len(permutation_map.results)"}
    traits: [maskable, pure_on_tensors]
    derived: {mask_type: "transfer_mask(moved.type, permutation_map)"}
    verify:
      - {check: '"masked" not in self.attributes', error: "cannot have the attribute 'masked'; use in_bounds"}
      - {check: len(indices) == base.type.rank, error: "needs one index for each dimension of ${base.type}"}
      - check: row_bits(moved.type, self) % row_bits(base.type.element_type, self) == 0
        error: needs the bits in a row of ${moved.type} to be a multiple of those in ${base.type.element_type}
      - check: len(permutation_map.results) == moved.type.rank - inner_rank(base.type)
        error: needs a permutation map with one result for each dimension that it transfers
      - check: permutation_map.dims == base.type.rank and not permutation_map.symbols
        error: needs a permutation map with the dimensions of ${base.type}, and without symbols
      - check: >-
          all(dim is not None or number == 0
          for dim, number in zip(permutation_map.picked_dims, permutation_map.constant_results))
          and unique(present(permutation_map.picked_dims))
        error: needs a permutation map whose results are distinct dimensions or zeros
      - check: mask is None or not isa(base.type.element_type, VectorType)
        error: cannot have a mask where the elements are vectors
      - check: len(in_bounds) == len(permutation_map.results)
        error: needs one entry of in_bounds for each result of its permutation map

ops:
  load:
    summary: Read a vector from a memref.
    like: Contiguous
    with: [result]
    operands: {base: MemRefType, indices: {type: index, variadic: true}}
    results: {result: VectorType}
    effects: {read: base}
    syntax: " $base[$indices] {...} : $base.type, $result.type"

  store:
    summary: Write a vector to a memref.
    like: Contiguous
    with: [value_to_store]
    operands: {value_to_store: VectorType, base: MemRefType, indices: {type: index, variadic: true}}
    effects: {write: base}
    syntax: " $value_to_store, $base[$indices] {...} : $base.type, $value_to_store.type"

  maskedload:
    summary: Read the elements that a mask selects.
    class: MaskedLoadOp
    like: [Masked, MaskedRead]
    with: [result, indices]

  maskedstore:
    summary: Write the elements that a mask selects.
    class: MaskedStoreOp
    like: [Masked, MaskedWrite]
    with: [value_to_store, indices]

  expandload:
    summary: Read consecutive elements into the places that a mask selects.
    class: ExpandLoadOp
    like: [Compressed, MaskedRead]
    with: [result]
    operands: {mask: FixedMask}

  compressstore:
    summary: Write the elements that a mask selects one after another.
    class: CompressStoreOp
    like: [Compressed, MaskedWrite]
    with: [value_to_store]
    operands: {mask: FixedMask}

  gather:
    summary: Read each element from an index of its own.
    like: Scattered
    with: [result]
    operands: {pass_thru: Ranked}
    results: {result: Ranked}
    same_type: [pass_thru, result]
    traits: [maskable]
    derived: {mask_type: "with_element(indices.type, i1)"}
    effects: {read: base}
    syntax:
      - " $base[$offsets] [$indices], $mask, $pass_thru {...}"
      - " : $base.type, $indices.type, $mask.type, $pass_thru.type into $result.type"

  scatter:
    summary: Write each element to an index of its own.
    like: Scattered
    with: [value_to_store]
    operands: {value_to_store: Ranked}
    results: {result: {type: RankedTensorType, optional: true, usual: written_tensor(base.type)}}
    effects: {write: base}
    syntax:
      - " $base[$offsets] [$indices], $mask, $value_to_store {...}"
      - " : $base.type, $indices.type, $mask.type, $value_to_store.type"
      - {optional: " -> $result.type"}

  transfer_read:
    summary: Read a block of a memref or tensor, with padding outside its bounds.
    like: Transfer
    with: [vector]
    operands:
      base: Source
      indices: {type: index, variadic: true}
      padding: {equals: base.type.element_type}
      mask: {type: Mask, optional: true, equals: "transfer_mask(vector.type, permutation_map)"}
    results: {vector: VectorType}
    effects: {when: "isa(base.type, MemRefType)", read: base}
    syntax:
      - " $base[$indices], $padding"
      - {optional: ", $mask"}
      - {use: transfer_attributes, with: [vector]}
      - " : $base.type, $vector.type"
      - {use: transfer_defaults, with: [vector]}
    verify:
      - check: isa(padding.type, VectorType) or isa(padding.type, OpaqueType) or padding.type.has_trait("vector_element")
        error: cannot read elements of type ${padding.type}

  transfer_write:
    summary: Write a block of a memref or tensor, as far as its bounds allow.
    like: Transfer
    with: [value_to_store]
    operands:
      value_to_store: VectorType
      base: Source
      indices: {type: index, variadic: true}
      mask: {type: Mask, optional: true, equals: "transfer_mask(value_to_store.type, permutation_map)"}
    results: {result: {type: RankedTensorType, optional: true, usual: written_tensor(base.type)}}
    effects: {when: "isa(base.type, MemRefType)", write: base}
    syntax:
      - " $value_to_store, $base[$indices]"
      - {optional: ", $mask"}
      - {use: transfer_attributes, with: [value_to_store]}
      - " : $value_to_store.type, $base.type"
      - {use: transfer_defaults, with: [value_to_store]}
      - set: {result.type: written_tensor(base.type)}
    verify:
      - {check: None not in permutation_map.picked_dims, error: cannot broadcast}
      - check: result.type == written_tensor(base.type)
        error: needs a result of the type of its destination exactly when that is a tensor

  type_cast:
    summary: View a memref as one whose last dimensions are a vector.
    operands: {memref: StaticMemRef}
    results:
      result:
        type: MemRefType
        usual: >-
          MemRefType([], VectorType(nested_shape(memref.type), element(memref.type.element_type)), None,
          memref.type.memory_space)
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: memref}}
    syntax: " $memref {...} : $memref.type to $result.type"
    verify:
      - {check: is_packed(memref.type) and has_plain_layout(result.type), error: needs identity layouts}
      - {check: memref.type.memory_space == result.type.memory_space, error: cannot change the memory space}
      - check: element(memref.type.element_type) == element(result.type.element_type)
        error: cannot change the scalar type
      - check: nested_shape(memref.type) == nested_shape(result.type)
        error: needs the sizes of memref and vector together to stay the same
