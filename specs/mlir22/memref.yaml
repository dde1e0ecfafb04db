version: 1
dialect: memref
release: 22

enums:
  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]
    stored_as: i64

constraints:
  I64Above0IsPowerOfTwo: {is: I64Attr, where: self > 0 and is_power_of_two(self)}
  I32Above0: {is: I32Attr, where: self > 0}
  MemRefOfSignlessIntegerOrFloat: {is: MemRefType, of: SignlessInteger | FloatType}
  ArrayOfI64: {is: ArrayAttr, of: I64Attr}
  IndexListArrayAttr: {is: ArrayAttr, of: ArrayOfI64}
  MemRefHasRankRankMin1: {is: MemRefType, where: self.has_rank and self.rank >= 1}
  AnyNon0RankedOrUnrankedMemRef: UnrankedMemRefType | MemRefHasRankRankMin1
  Rank0: {where: self.rank == 0}
  MemRefRank0HasRank: {all_of: [MemRefType, Rank0], where: self.has_rank}
  AnyStaticShapeMemRef: {is: MemRefType, where: self.has_static_shape}
  MemRefTypeAttr: {is: TypeAttr, of: MemRefType}
  I32Min0Max3: {is: I32Attr, where: self >= 0 and self <= 3}
  Rank1: {where: self.rank == 1}
  MemRefRank1HasRank: {all_of: [MemRefType, Rank1], where: self.has_rank}

  MemRefRank1OfSignlessIntegerOrIndexHasRa:
    all_of: [MemRefType, Rank1]
    of: SignlessInteger | index
    where: self.has_rank

  MemRefRank1OfI8HasRank: {all_of: [MemRefType, Rank1], of: i8, where: self.has_rank}

families:
  LikeAlloc:
    operands: {dynamic_sizes: {type: index, variadic: true}, symbol_operands: {type: index, variadic: true}}
    results: {memref: MemRefType}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: ["($dynamic_sizes)", {optional: "[$symbol_operands]"}, " {...} : $memref.type"]
    unfinished: [C++ names of values, C++ verifier]

ops:
  alloc: {like: LikeAlloc}
  alloca: {like: LikeAlloc}

  alloca_scope:
    results: {results: {variadic: true}}
    regions: {body_region: {blocks: 1, filled: true, implicit_terminator: memref.alloca_scope.return, arguments: {}}}
    unfinished: [C++ syntax]

  alloca_scope.return:
    operands: {results: {variadic: true}}
    parent: memref.alloca_scope
    traits: [terminator]
    syntax: [" {...}", {optional: " $results : $results.type"}]

  assume_alignment:
    operands: {memref: MemRefType}
    results: {result: MemRefType}
    attributes: {alignment: I32Above0}
    same_type: [memref, result]
    syntax: " $memref, $alignment {...} : $memref.type"
    unfinished: [C++ names of values, C++ verifier]

  atomic_rmw:
    class: AtomicRMWOp
    operands:
      value: {type: SignlessInteger | FloatType, equals: memref.type.element_type}
      memref: MemRefOfSignlessIntegerOrFloat
      indices: {type: index, variadic: true}
    results: {result: SignlessInteger | FloatType}
    attributes: {kind: AtomicRMWKind}
    same_type: [value, result]
    syntax: " $kind $value, $memref[$indices] {...} : ($value.type, $memref.type) -> $result.type"
    unfinished: [C++ verifier]

  atomic_yield:
    operands: [result]
    parent: memref.generic_atomic_rmw
    traits: [terminator]
    syntax: " $result {...} : $result.type"
    unfinished: [C++ verifier]

  cast:
    operands: {source: BaseMemRefType}
    results: {dest: BaseMemRefType}
    traits: [same_operands_and_result_shape]
    syntax: " $source {...} : $source.type to $dest.type"
    unfinished: [C++ names of values]

  collapse_shape:
    operands: {src: MemRefType}
    results: {result: MemRefType}
    attributes: {reassociation: IndexListArrayAttr}
    syntax: " $src $reassociation {...} : $src.type into $result.type"
    unfinished: [C++ names of values, C++ predicate, C++ verifier]

  copy:
    operands: {source: BaseMemRefType, target: BaseMemRefType}
    traits: [same_operands_element_type, same_operands_shape]
    syntax: " $source, $target {...} : $source.type to $target.type"

  dealloc:
    operands: {memref: BaseMemRefType}
    syntax: " $memref {...} : $memref.type"

  dim:
    operands: {source: AnyNon0RankedOrUnrankedMemRef, index: index}
    results: {result: index}
    syntax: " {...} $source, $index : $source.type"
    unfinished: [C++ names of values, trait ShapedDimOpInterface]

  distinct_objects:
    operands: {operands: {type: MemRefType, variadic: true}}
    results: {results: {type: MemRefType, variadic: true}}
    unfinished: [trait DistinctObjectsTrait, C++ verifier, C++ type inference]
    draft_syntax: " $operands {...} : $operands.type"

  dma_start: {operands: {operands: {variadic: true}}, unfinished: [C++ syntax, C++ verifier]}

  dma_wait:
    operands: {tag_mem_ref: MemRefType, tag_indices: {type: index, variadic: true}, num_elements: index}
    syntax: " $tag_mem_ref[$tag_indices], $num_elements {...} : $tag_mem_ref.type"
    unfinished: [C++ verifier]

  expand_shape:
    operands: {src: MemRefType, output_shape: {type: index, variadic: true}}
    results: {result: MemRefType}
    attributes: {reassociation: IndexListArrayAttr, static_output_shape: DenseI64ArrayAttr}
    syntax:
      - " $src $reassociation output_shape "
      - {use: dynamic_index_list, with: [output_shape, static_output_shape]}
      - " {...} : $src.type into $result.type"
    unfinished: [C++ names of values, C++ predicate, C++ verifier]

  extract_aligned_pointer_as_index:
    operands: {source: BaseMemRefType}
    results: {aligned_pointer: index}
    result_segments: equal
    syntax: " $source : $source.type -> $results.type {...}"
    unfinished: [C++ names of values]

  extract_strided_metadata:
    operands: {source: MemRefType}
    results:
      base_buffer: MemRefRank0HasRank
      offset: index
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    result_segments: equal
    syntax: " $source : $source.type -> $results.type {...}"
    unfinished: [C++ names of values, trait InferTypeOpAdaptor, C++ predicate]

  generic_atomic_rmw:
    class: GenericAtomicRMWOp
    operands: {memref: MemRefOfSignlessIntegerOrFloat, indices: {type: index, variadic: true}}
    results: {result: {type: SignlessInteger | FloatType, equals: memref.type.element_type}}
    regions: {atomic_body: {blocks: 0..1, filled: true, implicit_terminator: memref.atomic_yield}}
    unfinished: [C++ syntax, C++ verifier]

  get_global:
    results: {result: AnyStaticShapeMemRef}
    attributes: {name: FlatSymbolRef}
    syntax: " $name : $result.type {...}"
    unfinished: [trait SymbolUserOpInterface]

  global:
    attributes:
      sym_name: SymbolName
      sym_visibility: {type: StringAttr, optional: true}
      type: MemRefTypeAttr
      initial_value: {type: AnyAttr, optional: true}
      constant: UnitAttr
      alignment: {type: I64Above0IsPowerOfTwo, optional: true}
    traits: [symbol, in_symbol_table]
    draft_syntax:
      - {optional: " $sym_visibility"}
      - {optional: " constant", when: constant}
      - " $sym_name : "
      - {use: global_memref_op_type_and_initial_value, with: [type, initial_value]}
      - " {...}"
    unfinished: [directive GlobalMemrefOpTypeAndInitialValue, C++ verifier]

  load:
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    results: {result: {equals: memref.type.element_type}}
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: I64Above0IsPowerOfTwo, optional: true}
    syntax: " $memref[$indices] {...} : $memref.type"
    unfinished: [C++ verifier]

  memory_space_cast:
    operands: {source: BaseMemRefType}
    results: {dest: BaseMemRefType}
    traits: [same_operands_and_result_element_type, same_operands_and_result_shape]
    syntax: " $source {...} : $source.type to $dest.type"
    unfinished: [C++ names of values, trait MemorySpaceCastOpInterface]

  prefetch:
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      is_write: {type: BoolAttr, key: isWrite}
      locality_hint: {type: I32Min0Max3, key: localityHint}
      is_data_cache: {type: BoolAttr, key: isDataCache}
    unfinished: [C++ syntax, C++ verifier]

  rank:
    operands: {memref: BaseMemRefType}
    results: {result: index}
    syntax: " $memref {...} : $memref.type"

  realloc:
    operands: {source: MemRefRank1HasRank, dynamic_result_size: {type: index, optional: true}}
    results: {result: MemRefRank1HasRank}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: [" $source", {optional: "($dynamic_result_size)"}, " {...} : $source.type to $results.type"]
    unfinished: [C++ verifier]

  reinterpret_cast:
    operands:
      source: BaseMemRefType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    results: {result: MemRefType}
    attributes: {static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr}
    syntax:
      - " $source to offset: "
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - ", sizes: "
      - {use: dynamic_index_list, with: [sizes, static_sizes]}
      - ", strides: "
      - {use: dynamic_index_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"
    unfinished: [C++ names of values, trait OffsetSizeAndStrideOpInterface, C++ predicate, C++ verifier]

  reshape:
    operands: {source: BaseMemRefType, shape: MemRefRank1OfSignlessIntegerOrIndexHasRa}
    results: {result: BaseMemRefType}
    syntax: " $source($shape) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [C++ names of values, C++ verifier]

  store:
    operands: {value: {equals: memref.type.element_type}, memref: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: I64Above0IsPowerOfTwo, optional: true}
    syntax: " $value, $memref[$indices] {...} : $memref.type"
    unfinished: [C++ verifier]

  subview:
    class: SubViewOp
    operands:
      source: MemRefType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    results: {result: MemRefType}
    attributes: {static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr}
    syntax:
      - " $source"
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - " "
      - {use: dynamic_index_list, with: [sizes, static_sizes]}
      - " "
      - {use: dynamic_index_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"
    unfinished: [C++ names of values, trait OffsetSizeAndStrideOpInterface, C++ verifier]

  transpose:
    operands: {in: MemRefType}
    results: {result: MemRefType}
    attributes: {permutation: AffineMapAttr}
    unfinished: [C++ names of values, C++ syntax, C++ predicate, C++ verifier]

  view:
    operands: {source: MemRefRank1OfI8HasRank, byte_shift: index, sizes: {type: index, variadic: true}}
    results: {result: MemRefType}
    syntax: " $source[$byte_shift][$sizes] {...} : $source.type to $results.type"
    unfinished: [C++ names of values, C++ verifier]
