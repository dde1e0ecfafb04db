version: 1
dialect: memref
release: 15

enums:
  AtomicRMWKind:
    cases: [addf, addi, assign, maxf, maxs, maxu, minf, mins, minu, mulf, muli, ori, andi]
    stored_as: i64

constraints:
  I64Min0: {is: I64Attr, where: self >= 0}
  I32Above0: {is: I32Attr, where: self > 0}
  MemRefOfSignlessIntegerOrFloat: {is: MemRefType, of: SignlessInteger | FloatType}
  AnyRankedOrUnrankedMemRef: UnrankedMemRefType | MemRefType
  ArrayOfI64: {is: ArrayAttr, of: I64Attr}
  IndexListArrayAttr: {is: ArrayAttr, of: ArrayOfI64}
  AnyStaticShapeMemRef: {is: MemRefType, where: self.has_static_shape}
  MemRefTypeAttr: {is: TypeAttr, of: MemRefType}
  I32Min0Max3: {is: I32Attr, where: self >= 0 and self <= 3}
  Rank1: {where: self.rank == 1}

  MemRefRank1OfSignlessIntegerOrIndexHasRa:
    all_of: [MemRefType, Rank1]
    of: SignlessInteger | index
    where: self.has_rank

  MemRefRank1OfI8HasRank: {all_of: [MemRefType, Rank1], of: i8, where: self.has_rank}

families:
  LikeAlloc:
    operands: {dynamic_sizes: {type: index, variadic: true}, symbol_operands: {type: index, variadic: true}}
    results: {memref: MemRefType}
    attributes: {alignment: {type: I64Min0, optional: true}}
    syntax: ["($dynamic_sizes)", {optional: "[$symbol_operands]"}, " {...} : $memref.type"]
    unfinished: [C++ verifier]

  ReassociativeReshape:
    operands: {src: MemRefType}
    results: {result: MemRefType}
    attributes: {reassociation: IndexListArrayAttr}
    syntax: " $src $reassociation {...} : $src.type into $result.type"
    unfinished: [C++ predicate, C++ verifier]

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
    attributes: {alignment: I32Above0}
    syntax: " $memref, $alignment {...} : $memref.type"
    unfinished: [C++ verifier]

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
    operands: {source: AnyRankedOrUnrankedMemRef}
    results: {dest: AnyRankedOrUnrankedMemRef}
    traits: [same_operands_and_result_shape]
    syntax: " $source {...} : $source.type to $dest.type"

  collapse_shape: {like: ReassociativeReshape}

  copy:
    operands: {source: AnyRankedOrUnrankedMemRef, target: AnyRankedOrUnrankedMemRef}
    traits: [same_operands_element_type, same_operands_shape]
    syntax: " $source, $target {...} : $source.type to $target.type"

  dealloc:
    operands: {memref: AnyRankedOrUnrankedMemRef}
    syntax: " $memref {...} : $memref.type"

  dim:
    operands: {source: AnyRankedOrUnrankedMemRef, index: index}
    results: {result: index}
    syntax: " {...} $source, $index : $source.type"
    unfinished: [C++ verifier]

  dma_start: {operands: {operands: {variadic: true}}, unfinished: [C++ syntax, C++ verifier]}

  dma_wait:
    operands: {tag_mem_ref: MemRefType, tag_indices: {type: index, variadic: true}, num_elements: index}
    syntax: " $tag_mem_ref[$tag_indices], $num_elements {...} : $tag_mem_ref.type"
    unfinished: [C++ verifier]

  expand_shape: {like: ReassociativeReshape}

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
      alignment: {type: I64Attr, optional: true}
    traits: [symbol]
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
    syntax: " $memref[$indices] {...} : $memref.type"
    unfinished: [C++ verifier]

  prefetch:
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      is_write: {type: BoolAttr, key: isWrite}
      locality_hint: {type: I32Min0Max3, key: localityHint}
      is_data_cache: {type: BoolAttr, key: isDataCache}
    unfinished: [C++ syntax, C++ verifier]

  rank:
    operands: {memref: AnyRankedOrUnrankedMemRef}
    results: {result: index}
    syntax: " $memref {...} : $memref.type"

  reinterpret_cast:
    operands:
      source: AnyRankedOrUnrankedMemRef
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    results: {result: MemRefType}
    attributes: {static_offsets: I64ArrayAttr, static_sizes: I64ArrayAttr, static_strides: I64ArrayAttr}
    draft_syntax:
      - " $source to offset: "
      - {use: operands_or_integers_offsets_or_strides_list, with: [offsets, static_offsets]}
      - ", sizes: "
      - {use: operands_or_integers_sizes_list, with: [sizes, static_sizes]}
      - ", strides: "
      - {use: operands_or_integers_offsets_or_strides_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"
    unfinished:
      - trait OffsetSizeAndStrideOpInterface
      - directive OperandsOrIntegersOffsetsOrStridesList
      - directive OperandsOrIntegersSizesList
      - C++ verifier

  reshape:
    operands: {source: AnyRankedOrUnrankedMemRef, shape: MemRefRank1OfSignlessIntegerOrIndexHasRa}
    results: {result: AnyRankedOrUnrankedMemRef}
    syntax: " $source($shape) {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [C++ verifier]

  store:
    operands: {value: {equals: memref.type.element_type}, memref: MemRefType, indices: {type: index, variadic: true}}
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
    attributes: {static_offsets: I64ArrayAttr, static_sizes: I64ArrayAttr, static_strides: I64ArrayAttr}
    draft_syntax:
      - " $source"
      - {use: operands_or_integers_offsets_or_strides_list, with: [offsets, static_offsets]}
      - " "
      - {use: operands_or_integers_sizes_list, with: [sizes, static_sizes]}
      - " "
      - {use: operands_or_integers_offsets_or_strides_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"
    unfinished:
      - trait OffsetSizeAndStrideOpInterface
      - directive OperandsOrIntegersOffsetsOrStridesList
      - directive OperandsOrIntegersSizesList
      - C++ verifier

  tensor_store:
    operands: {tensor: TensorType, memref: AnyRankedOrUnrankedMemRef}
    traits: [same_operands_shape, same_operands_element_type]
    unfinished: [C++ relation of memref and tensor, C++ type inference]
    draft_syntax: " $tensor, $memref {...} : $memref.type"

  transpose:
    operands: {in: MemRefType}
    results: {result: MemRefType}
    attributes: {permutation: AffineMapAttr}
    unfinished: [C++ syntax, C++ predicate, C++ verifier]

  view:
    operands: {source: MemRefRank1OfI8HasRank, byte_shift: index, sizes: {type: index, variadic: true}}
    results: {result: MemRefType}
    syntax: " $source[$byte_shift][$sizes] {...} : $source.type to $results.type"
    unfinished: [C++ verifier]
