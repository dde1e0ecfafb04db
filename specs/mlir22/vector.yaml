version: 1
dialect: vector
release: 22
imports: [arith]

enums:
  CombiningKind:
    cases: {
      add: 0, mul: 1, minui: 2, minsi: 3, minnumf: 4, maxui: 5, maxsi: 6, maxnumf: 7, and: 8, or: 9, xor: 10,
      maximumf: 12, minimumf: 11
    }

  PrintPunctuation: {cases: [no_punctuation, newline, comma, open, close]}
  IteratorType: {cases: [parallel, reduction]}

constraints:
  FixedVectorOfI1RankAbove0: {is: FixedVector, of: i1, where: self.rank > 0}
  AnyVectorOfNonZeroRank: {is: VectorType, where: self.rank > 0}
  I64Above0IsPowerOfTwo: {is: I64Attr, where: self > 0 and is_power_of_two(self)}
  VectorOfI1: {is: VectorType, of: i1}
  IteratorTypeArrayAttr: {is: ArrayAttr, of: IteratorTypeAttr}
  VectorOfFloat: {is: VectorType, of: FloatType}
  VectorOfIntegerOrIndexRankAbove0: {is: VectorType, of: IntegerType | index, where: self.rank > 0}
  VectorOfI1RankAbove0: {is: VectorType, of: i1, where: self.rank > 0}
  Rank1: {where: self.rank == 1}
  ScalableVectorRank1: {all_of: [ScalableVector, Rank1]}
  VectorRank1RankAbove0: {all_of: [VectorType, Rank1], where: self.rank > 0}
  VectorRank1OfIndexRankAbove0: {all_of: [VectorType, Rank1], of: index, where: self.rank > 0}
  MemRefHasStaticShape: {is: MemRefType, where: self.has_static_shape}

attributes:
  iterator_type: {enum: IteratorType}
  kind: {class: CombiningKindAttr, enum: CombiningKind}
  punctuation: {class: PrintPunctuationAttr, enum: PrintPunctuation}

ops:
  bitcast:
    class: BitCastOp
    operands: {source: VectorType}
    results: {result: VectorType}
    syntax: " $source {...} : $source.type to $result.type"
    verify: [{check: "(source.type.rank == result.type.rank) and (result.type.rank == source.type.rank)"}]
    unfinished: [C++ verifier]

  broadcast:
    operands: [source]
    results: {vector: VectorType}
    syntax: " $source {...} : $source.type to $vector.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  compressstore:
    class: CompressStoreOp
    operands:
      base: MemRefType
      indices: {type: index, variadic: true}
      mask: FixedVectorOfI1RankAbove0
      value_to_store: AnyVectorOfNonZeroRank
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: " $base[$indices], $mask, $value_to_store {...} : $base.type, $mask.type, $value_to_store.type"
    unfinished: [C++ verifier]

  constant_mask:
    results: {result: VectorOfI1}
    attributes: {mask_dim_sizes: DenseI64ArrayAttr}
    syntax: " $mask_dim_sizes {...} : $results.type"
    unfinished: [C++ verifier]

  contract:
    class: ContractionOp
    operands: {lhs: AnyVectorOfNonZeroRank, rhs: AnyVectorOfNonZeroRank, acc: AnyType}
    results: [result]
    attributes:
      indexing_maps: ArrayAttr
      iterator_types: IteratorTypeArrayAttr
      kind: {type: CombiningKindAttr, default: add}
    verify:
      - check: "(((len(self.operands) > 1) and isa(self.operands[0].type, ShapedType)) and isa(self.operands[1].type, ShapedType)) and (element(self.operands[0].type) == element(self.operands[1].type))"
      - {check: "element(self.results[0].type) == element(self.operands[2].type)"}
    unfinished: [C++ syntax, C++ verifier]

  create_mask:
    operands: {operands: {type: index, variadic: true}}
    results: {result: VectorOfI1}
    syntax: " $operands {...} : $results.type"
    unfinished: [C++ verifier]

  deinterleave:
    operands: {source: AnyVectorOfNonZeroRank}
    results: {res1: AnyVectorOfNonZeroRank, res2: AnyVectorOfNonZeroRank}
    same_type: [res1, res2]
    syntax: " $source {...} : $source.type -> $res1.type"
    unfinished: [trait SourceVectorEvenElementCount, C++ relation of source and res1]

  expandload:
    class: ExpandLoadOp
    operands:
      base: MemRefType
      indices: {type: index, variadic: true}
      mask: FixedVectorOfI1RankAbove0
      pass_thru: AnyVectorOfNonZeroRank
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: " $base[$indices], $mask, $pass_thru {...} : $base.type, $mask.type, $pass_thru.type into $result.type"
    unfinished: [C++ verifier]

  extract:
    operands: {source: VectorType, dynamic_position: {type: index, variadic: true}}
    results: [result]
    attributes: {static_position: DenseI64ArrayAttr}
    syntax:
      - " $source"
      - {use: dynamic_index_list, with: [dynamic_position, static_position]}
      - " {...} : $result.type from $source.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [trait InferTypeOpAdaptor, C++ verifier]

  extract_strided_slice:
    operands: {source: AnyVectorOfNonZeroRank}
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {offsets: I64ArrayAttr, sizes: I64ArrayAttr, strides: I64ArrayAttr}
    syntax: " $source {...} : $source.type to $results.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  fma:
    class: FMAOp
    operands: {lhs: VectorOfFloat, rhs: VectorOfFloat, acc: VectorOfFloat}
    results: {result: VectorOfFloat}
    traits: [elementwise]
    same_type: [lhs, rhs, acc, result]
    syntax: " $lhs, $rhs, $acc {...} : $lhs.type"

  from_elements:
    operands: {elements: {variadic: true}}
    results: {dest: FixedVector}
    unfinished: [trait ShapedTypeMatchesElementCountAndTypes, C++ type inference]
    draft_syntax: " $elements {...} : $dest.type"

  gather:
    operands:
      base: TensorType | MemRefType
      offsets: {type: index, variadic: true}
      indices: VectorOfIntegerOrIndexRankAbove0
      mask: VectorOfI1RankAbove0
      pass_thru: AnyVectorOfNonZeroRank
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: " $base[$offsets] [$indices], $mask, $pass_thru {...} : $base.type, $indices.type, $mask.type, $pass_thru.type into $result.type"
    unfinished: [C++ verifier]

  insert:
    operands: {value_to_store: AnyType, dest: VectorType, dynamic_position: {type: index, variadic: true}}
    results: {result: VectorType}
    attributes: {static_position: DenseI64ArrayAttr}
    same_type: [dest, result]
    syntax:
      - " $value_to_store, $dest "
      - {use: dynamic_index_list, with: [dynamic_position, static_position]}
      - " {...} : $value_to_store.type into $dest.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  insert_strided_slice:
    operands: {value_to_store: AnyVectorOfNonZeroRank, dest: AnyVectorOfNonZeroRank}
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {offsets: I64ArrayAttr, strides: I64ArrayAttr}
    same_type: [dest, result]
    syntax: " $value_to_store, $dest {...} : $value_to_store.type into $dest.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  interleave:
    operands: {lhs: VectorType, rhs: VectorType}
    results: {result: AnyVectorOfNonZeroRank}
    same_type: [lhs, rhs]
    syntax: " $lhs, $rhs {...} : $lhs.type -> $result.type"
    unfinished: [C++ relation of lhs and result]

  load:
    operands: {base: MemRefType, indices: {type: index, variadic: true}}
    results: {result: VectorType}
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: I64Above0IsPowerOfTwo, optional: true}
    syntax: " $base[$indices] {...} : $base.type, $result.type"
    unfinished: [C++ verifier]

  mask:
    operands: {mask: VectorOfI1RankAbove0, passthru: {optional: true}}
    results: {results: {variadic: true}}
    regions: {mask_region: {blocks: 1, filled: true, implicit_terminator: vector.yield, arguments: {}}}
    unfinished: [C++ syntax, C++ verifier]

  maskedload:
    class: MaskedLoadOp
    operands:
      base: MemRefType
      indices: {type: index, variadic: true}
      mask: VectorOfI1RankAbove0
      pass_thru: AnyVectorOfNonZeroRank
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: " $base[$indices], $mask, $pass_thru {...} : $base.type, $mask.type, $pass_thru.type into $result.type"
    unfinished: [C++ verifier]

  maskedstore:
    class: MaskedStoreOp
    operands:
      base: MemRefType
      indices: {type: index, variadic: true}
      mask: VectorOfI1RankAbove0
      value_to_store: AnyVectorOfNonZeroRank
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax: " $base[$indices], $mask, $value_to_store {...} : $base.type, $mask.type, $value_to_store.type"
    unfinished: [C++ verifier]

  multi_reduction:
    class: MultiDimReductionOp
    operands: {source: AnyVectorOfNonZeroRank, acc: AnyType}
    results: [dest]
    attributes: {kind: CombiningKindAttr, reduction_dims: DenseI64ArrayAttr}
    same_type: [dest, acc]
    syntax: " $kind.short, $source, $acc {...} $reduction_dims : $source.type to $dest.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  outerproduct:
    class: OuterProductOp
    operands: {lhs: AnyVectorOfNonZeroRank, rhs: AnyType, acc: {type: AnyVectorOfNonZeroRank, optional: true}}
    results: {result: AnyVectorOfNonZeroRank}
    attributes: {kind: {type: CombiningKindAttr, default: add}}
    verify:
      - {check: "element(self.results[0].type) == element(self.operands[0].type)"}
      - {check: "element(self.results[0].type) == element(self.operands[1].type)"}
    unfinished: [C++ syntax, C++ verifier]

  print:
    operands: {source: {type: VectorType | IntegerType | index | FloatType, optional: true}}
    attributes:
      punctuation: {type: PrintPunctuationAttr, default: newline}
      string_literal: {type: StringAttr, optional: true, key: stringLiteral}
    syntax:
      - {optional: " $source : $source.type"}
      - {any_order: [" str $string_literal.full", " punctuation $punctuation.short"]}
      - " {...}"
    unfinished: [C++ predicate]

  reduction:
    operands: {vector: VectorType, acc: {optional: true}}
    results: [dest]
    attributes: {kind: CombiningKindAttr, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    same_type: [dest, acc]
    syntax:
      - " $kind.short, $vector"
      - {optional: ", $acc"}
      - {optional: " fastmath$fastmath.short"}
      - " {...} : $vector.type into $dest.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  scalable.extract:
    operands: {source: ScalableVectorRank1}
    results: {result: VectorRank1RankAbove0}
    attributes: {pos: I64Attr}
    syntax: " $source[$pos] {...} : $result.type from $source.type"
    verify:
      - check: "all_same(element(t) for t in present(flatten([source.type, result.type])))"
        error: needs source and result to have one element type
    unfinished: [C++ predicate]

  scalable.insert:
    operands: {value_to_store: VectorRank1RankAbove0, dest: ScalableVectorRank1}
    results: {result: ScalableVectorRank1}
    attributes: {pos: I64Attr}
    same_type: [dest, result]
    syntax: " $value_to_store, $dest[$pos] {...} : $value_to_store.type into $dest.type"
    verify:
      - check: "all_same(element(t) for t in present(flatten([value_to_store.type, dest.type])))"
        error: needs value_to_store and dest to have one element type
    unfinished: [C++ predicate]

  scan:
    operands: {source: AnyVectorOfNonZeroRank, initial_value: VectorType}
    results: {dest: AnyVectorOfNonZeroRank, accumulated_value: VectorType}
    attributes: {kind: CombiningKindAttr, reduction_dim: I64Attr, inclusive: BoolAttr}
    same_type: [[source, dest], [initial_value, accumulated_value]]
    syntax: " $kind.short, $source, $initial_value {...} : $source.type, $initial_value.type"
    unfinished: [C++ verifier]

  scatter:
    operands:
      base: TensorType | MemRefType
      offsets: {type: index, variadic: true}
      indices: VectorOfIntegerOrIndexRankAbove0
      mask: VectorOfI1RankAbove0
      value_to_store: AnyVectorOfNonZeroRank
    results: {result: {type: RankedTensorType, optional: true}}
    attributes: {alignment: {type: I64Above0IsPowerOfTwo, optional: true}}
    syntax:
      - " $base[$offsets] [$indices], $mask, $value_to_store {...} : $base.type, $indices.type, $mask.type, $value_to_store.type"
      - {optional: " -> $result.type"}
    unfinished: [C++ verifier]

  shape_cast:
    operands: {source: VectorType}
    results: {result: VectorType}
    syntax: " $source {...} : $source.type to $result.type"
    unfinished: [C++ verifier]

  shuffle:
    operands: {v1: FixedVector, v2: FixedVector}
    results: {vector: AnyVectorOfNonZeroRank}
    attributes: {mask: DenseI64ArrayAttr}
    verify:
      - {check: "element(self.results[0].type) == element(self.operands[0].type)"}
      - {check: "element(self.results[0].type) == element(self.operands[1].type)"}
    unfinished: [trait InferTypeOpAdaptor, C++ verifier, C++ type inference]
    draft_syntax: " $operands $mask {...} : $operands.type"

  step:
    results: {result: VectorRank1OfIndexRankAbove0}
    syntax: " {...} : $result.type"

  store:
    operands: {value_to_store: VectorType, base: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      nontemporal: {type: BoolAttr, optional: true, default: false}
      alignment: {type: I64Above0IsPowerOfTwo, optional: true}
    syntax: " $value_to_store, $base[$indices] {...} : $base.type, $value_to_store.type"
    unfinished: [C++ verifier]

  to_elements:
    operands: {source: VectorType}
    results: {elements: {variadic: true}}
    unfinished: [trait InferTypeOpAdaptor, trait ShapedTypeMatchesElementCountAndTypes, C++ type inference]
    draft_syntax: " $source {...} : $source.type"

  transfer_read:
    operands:
      base: ShapedType
      indices: {type: index, variadic: true}
      padding: AnyType
      mask: {type: VectorOfI1RankAbove0, optional: true}
    results: {vector: VectorType}
    attributes: {permutation_map: AffineMapAttr, in_bounds: BoolArrayAttr}
    unfinished: [trait DestinationStyleOpInterface, C++ syntax, C++ verifier]

  transfer_write:
    operands:
      value_to_store: VectorType
      base: ShapedType
      indices: {type: index, variadic: true}
      mask: {type: VectorOfI1RankAbove0, optional: true}
    results: {result: {type: RankedTensorType, optional: true}}
    attributes: {permutation_map: AffineMapAttr, in_bounds: BoolArrayAttr}
    unfinished: [trait DestinationStyleOpInterface, C++ syntax, C++ verifier]

  transpose:
    operands: {vector: VectorType}
    results: {result: VectorType}
    attributes: {permutation: DenseI64ArrayAttr}
    syntax: " $vector, $permutation {...} : $vector.type to $result.type"
    verify: [{check: "element(self.results[0].type) == element(self.operands[0].type)"}]
    unfinished: [C++ verifier]

  type_cast:
    operands: {memref: MemRefHasStaticShape}
    results: {result: MemRefType}
    syntax: " $memref {...} : $memref.type to $result.type"
    unfinished: [C++ verifier]

  vscale:
    class: VectorScaleOp
    results: {res: index}
    syntax: " {...}"
    unfinished: [C++ names of values]

  yield:
    operands: {operands: {variadic: true}}
    traits: [terminator]
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
