enums:
  AllReduceOperation:
    cases: [add, mul, minui, minsi, minnumf, maxui, maxsi, maxnumf, and, or, xor, minimumf, maximumf]
  BroadcastType: {cases: [first_active_lane, specific_lane]}

constraints:
  Scalar: SignlessIntOrFloat
  ScalarRow: {is: FixedVector, of: Scalar, where: self.rank == 1}
  LaneValue: {any_of: [Scalar, ScalarRow], summary: "a signless integer, a float, or a fixed 1-D vector of them"}
  WorkgroupBuffer:
    is: MemRefType
    where: may_be_in(self, AddressSpace.workgroup)
    summary: a memref in workgroup memory
  PrivateBuffer: {is: MemRefType, where: "may_be_in(self, AddressSpace.private)", summary: a memref in private memory}
  KnownSize: {is: DenseI32ArrayAttr, where: len(self) == 3, summary: an array of three i32}

attributes:
  broadcast:
    summary: The lane whose value a broadcast takes.
    class: BroadcastTypeAttr
    enum: BroadcastType
    syntax: " $value"

annotations:
  known_block_size: {placed: [op], type: KnownSize}
  known_cluster_size: {placed: [op], type: KnownSize}
  known_grid_size: {placed: [op], type: KnownSize}

functions:
  may_be_in:
    summary: A memory space that has been lowered to a target's own could be any.
    takes: {t: MemRefType, space: AddressSpace}
    value: not isa(t.memory_space, AddressSpaceAttr) or t.memory_space.value == space
  reduces:
    takes: {reduction: AllReduceOperation, t: Type}
    value: >-
      word(reduction) in ("add", "mul")
      or (isa(t, FloatType) if word(reduction).endswith("f") else isa(t, IntegerType))
  distributes:
    summary: Whether `part` is all of `whole`, or the share of one of so many lanes.
    takes: {whole: Type, part: Type, lanes: int}
    value: >-
      whole == part
      or (isa(whole, VectorType) and isa(part, VectorType) and tiles(part, whole) and size(whole) == size(part) * lanes)
  tiles:
    takes: {part: ShapedType, whole: ShapedType}
    value: >-
      whole.rank == part.rank and whole.element_type == part.element_type
      and all(a % b == 0 for a, b in zip(whole.shape, part.shape))

fragments:
  upper_bound:
    syntax: {optional: " upper_bound $upper_bound"}
  annotated_attributions:
    summary: "workgroup(%a : memref<4xf32> {a.b}, ...), where `dictionaries` is absent if all would be empty."
    takes: [keyword, buffers, dictionaries]
    syntax:
      - let: written
        type: DictionaryAttr
        variadic: true
        value: "[*(dictionaries or []), *[attr('{}')] * len(buffers)][:len(buffers)]"
      - optional:
          - " keyword("
          - each:
              - "$buffers : $buffers.type"
              - {optional: " $written", when: len(written) > 0, else: {set: {written: "attr('{}')"}, check: false}}
              - {use: unprinted_location, with: [buffers]}
          - ")"
      - {set: {dictionaries: written if any(written) else None}}

families:
  Bounded:
    results: {result: index}
    attributes: {upper_bound: {type: IndexAttr, optional: true}}
    traits: [pure, speculatable]

ops:
  all_reduce:
    summary: Combine a value from all threads of the block.
    like: AllReduce
    with: [Scalar]
    attributes: {uniform: UnitAttr}
    syntax:
      - " "
      - {optional: " $op.word"}
      - " $value"
      - {optional: " uniform", when: uniform}
      - " $body {...} : ($operands.type) -> $results.type.wrapped"

  cluster_block_id: {like: Index, summary: The place of this block in its cluster along one dimension.}
  cluster_dim: {like: Index, summary: The number of clusters in the grid along one dimension.}
  cluster_dim_blocks: {like: Index, summary: The number of blocks in a cluster along one dimension.}
  cluster_id: {like: Index, summary: The place of this cluster in the grid along one dimension.}

  dynamic_shared_memory:
    summary: The workgroup memory whose size the launch gave, as bytes.
    results:
      result_memref:
        type: {is: MemRefType, of: i8}
        usual: MemRefType([None], i8, None, AddressSpaceAttr(AddressSpace.workgroup))
    traits: [pure, speculatable]
    syntax: " {...} : $result_memref.type"
    verify:
      - {check: 'ancestor(self, "symbol_table")', error: must be somewhere inside a symbol table}
      - {check: "same(result_memref.type.shape, [None])", error: "needs a result of one dimension, of the size '?'"}
      - check: result_memref.type.memory_space == AddressSpaceAttr(AddressSpace.workgroup)
        error: "needs a result in #gpu.address_space<workgroup>"

  func:
    summary: Define a kernel, or a function that kernels call.
    class: GPUFuncOp
    like: DeviceFunction
    attributes:
      workgroup_attrib_attrs: {type: DictArrayAttr, optional: true}
      private_attrib_attrs: {type: DictArrayAttr, optional: true}
      known_block_size: {type: KnownSize, optional: true}
      known_grid_size: {type: KnownSize, optional: true}
      known_cluster_size: {type: KnownSize, optional: true}
      workgroup_attributions: {type: I64Attr, default: 0, discardable: true, usual: len(workgroup_buffers.type)}
    syntax:
      - {use: kernel_header}
      - {use: annotated_attributions, with: [workgroup, workgroup_buffers, workgroup_attrib_attrs]}
      - {set: {workgroup_attributions: len(workgroup_buffers)}}
      - {use: annotated_attributions, with: [private, private_buffers, private_attrib_attrs]}
      - {optional: " kernel", when: kernel}
      - {attributes: with-keyword, refuse: [workgroup_attributions]}
      - " $body"
    verify:
      - {check: body.blocks, error: needs a body}
    bytecode:
      - {workgroup_attributions: optional, kernel: optional}
      - {sym_name: required, sym_visibility: optional, workgroup_attributions: optional, kernel: optional}

  lane_id:
    summary: The place of this thread in its subgroup.
    like: Bounded
    syntax: [{use: upper_bound}, " {...}"]

  printf:
    summary: Print formatted text from the device.
    like: Print
    syntax: [" $format {...}", {optional: ", $args : $args.type"}]

  rotate:
    summary: Read a value from the lane so many places on, in a ring of lanes.
    operands: {value: LaneValue}
    results: {rotate_result: {type: LaneValue, name: rotateResult}, valid: {type: i1, name: valid}}
    attributes: {offset: I32Attr, width: I32Attr}
    same_type: [value, rotate_result]
    traits: [pure, speculatable]
    syntax: " $value, $offset, $width {...} : $value.type"
    verify:
      - {check: is_power_of_two(self.width), error: needs a width that is a power of two}
      - {check: 0 <= offset < self.width, error: needs an offset from 0 to below its width}

  shuffle:
    summary: Read a value from another lane of the subgroup.
    operands: {value: LaneValue, offset: i32, width: i32}
    results: {shuffle_result: {type: LaneValue, name: shuffleResult}, valid: {type: i1, name: valid}}
    attributes: {mode: ShuffleModeAttr}
    same_type: [value, shuffle_result]
    traits: [pure, speculatable]
    syntax: " $mode.short $value, $offset, $width {...} : $value.type"

  subgroup_broadcast:
    summary: Give all lanes of the subgroup the value of one.
    operands: {src: AnyType, lane: {type: i32, optional: true}}
    results: [result]
    attributes: {broadcast_type: BroadcastTypeAttr}
    traits: [elementwise, pure]
    same_type: [result, src]
    syntax: [" $src, $broadcast_type.short", {optional: " $lane"}, " {...} : $result.type"]
    verify:
      - check: (lane is not None) == (broadcast_type == BroadcastType.specific_lane)
        error: needs a lane with 'specific_lane', and takes none otherwise

  subgroup_reduce:
    summary: Combine a value from all lanes of the subgroup, or of each cluster of lanes.
    operands: {value: LaneValue}
    results: {result: LaneValue}
    attributes:
      op: AllReduceOperationAttr
      uniform: UnitAttr
      cluster_size: {type: I32Attr, optional: true}
      cluster_stride: {type: I32Attr, default: 1}
    same_type: [value, result]
    syntax:
      - "  $op.word $value"
      - {optional: " uniform", when: uniform}
      - {optional: [" cluster(size = $cluster_size", {optional: ", stride = $cluster_stride"}, ")"]}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: "reduces(op, element(result.type))", error: "cannot reduce ${result.type} with '${op}'"}
      - {check: cluster_size is not None or cluster_stride == 1, error: cannot have a stride without a cluster size}
      - check: all(is_power_of_two(n % 2**32) for n in present([cluster_size, cluster_stride]))
        error: needs the size and the stride of its clusters to be powers of two

  warp_execute_on_lane_0:
    summary: Run a region on the first lane alone, on vectors that the lanes share out.
    operands: {laneid: index, args: {variadic: true}}
    results: {results: {variadic: true}}
    attributes: {warp_size: I64Attr}
    regions: {warp_region: {blocks: 1, filled: true, implicit_terminator: gpu.yield}}
    traits: [pure_inside]
    syntax:
      - "($laneid.name)[$warp_size]"
      - optional: [" args($args : $args.type)", {require: args, error: "'args' needs at least one value"}]
      - optional:
          - " -> "
          - one_of: [{syntax: "($results.type)", when: "True"}, $results.type.wrapped]
        when: len(results) > 0
      - " $warp_region {...}"
    waive: {opener: a parenthesis opens the list of results and never a function type}
    derived: {yielded: "warp_region.blocks[0].operations[-1].operands"}
    verify:
      - {check: len(args) == len(warp_region.arguments), error: needs one argument in its region for each operand}
      - {check: len(results) == len(self.yielded), error: needs its region to yield one value for each result}
      - check: all(distributes(a.type, b.type, warp_size) for a, b in zip(warp_region.arguments, args))
        error: needs each operand to be the region's argument, or its share for one of ${warp_size} lanes
      - check: all(distributes(a.type, b.type, warp_size) for a, b in zip(self.yielded, results))
        error: needs each result to be the yielded value, or its share for one of ${warp_size} lanes

  yield:
    summary: Give values from a region to the op that holds it.
    like: Yield
    syntax: [" {...}", {optional: " $values : $values.type"}]

overlay:
  families:
    Index:
      add: {attributes: {upper_bound: {type: IndexAttr, optional: true}}}
      results: {result: {name: "${self.name[4:]}_${dimension}"}}
      syntax: [" $dimension.short", {use: upper_bound}, " {...}"]
    SubgroupIndex: {like: Bounded, syntax: [{use: upper_bound}, " {...} : $result.type"]}
