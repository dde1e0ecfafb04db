version: 1
dialect: xegpu
release: 22
summary: Instructions of Intel GPUs, on tiles of memrefs and on vectors.
imports: [arith]
include: [xegpu/layouts.yaml, xegpu/blocks.yaml, xegpu/scattered.yaml, xegpu/shared_memory.yaml]

enums:
  CachePolicy: {cases: [cached, uncached, streaming, read_invalidate, write_back, write_through]}
  FenceScope: {cases: [workgroup, gpu]}
  MemorySpace: {cases: {global: 0, slm: 3}}

constraints:
  Whole: i1 | i4 | i8 | i16 | i32 | i64 | si1 | si8 | si16 | si32 | si64 | ui1 | ui8 | ui16 | ui32 | ui64
  Scalar: {is: Whole | f16 | f32 | f64 | bf16 | tf32, summary: a number that the GPU can handle}
  Address: ui64 | ui32 | i64 | i32
  Data: {is: FixedVector, of: Scalar, where: self.rank > 0, summary: a fixed vector of numbers with dimensions}
  Factor: {is: Data, where: self.rank <= 3, summary: a fixed vector of numbers with one to three dimensions}
  Sum: {is: Data, where: self.rank <= 2, summary: a fixed vector of numbers with one or two dimensions}

attributes:
  cache_hint: {summary: What a level of cache does on an access., class: CachePolicyAttr, enum: CachePolicy}
  fence_scope: {summary: The threads for which a fence orders accesses., enum: FenceScope, syntax: " $value"}
  memory_space: {summary: Global memory or the shared memory of a workgroup., enum: MemorySpace, syntax: " $value"}

  block_tdesc_attr:
    summary: Makes a descriptor stand for one or more rectangular tiles.
    class: BlockTensorDescAttr
    parameters:
      memory_space: {type: MemorySpaceAttr, default: global}
      array_length: {type: IntegerAttr, default: "1 : i64"}
      boundary_check: {type: BoolAttr, default: true}
    syntax: ["<", {struct: all}, ">"]

  scatter_tdesc_attr:
    summary: Makes a descriptor stand for chunks at places of their own.
    class: ScatterTensorDescAttr
    parameters:
      memory_space: {type: MemorySpaceAttr, default: global}
      chunk_size: {type: IntegerAttr, default: "1 : i64"}
    syntax: ["<", {struct: all}, ">"]
    verify:
      - {check: chunk_size.value > 0, error: a chunk needs at least one element}

  range:
    summary: The numbers from a start up to, but without, an end.
    parameters: {start: IntegerAttr, end: IntegerAttr}
    syntax: "<[$start, $end]>"
    verify:
      - {check: start.value < end.value, error: a range must end after its start}

types:
  nbarrier: {summary: A barrier for some of the threads of a workgroup.}

  tensor_desc:
    summary: The places in memory of the elements of a vector.
    parameters:
      shape: shape
      elementType: AnyType
      encoding: {type: BlockTensorDescAttr | ScatterTensorDescAttr, default: "#xegpu.block_tdesc_attr<>"}
      layout: {type: LayoutAttr, optional: true}
    traits: [shaped]
    syntax:
      - let: options
        type: BlockTensorDescAttr | ScatterTensorDescAttr | LayoutAttr
        variadic: true
        value: present([None if encoding == BlockTensorDescAttr() else encoding, layout])
      - "<${shape}${elementType}"
      - {each: ", $options", separator: ""}
      - ">"
      - check: false
        set:
          encoding: "[BlockTensorDescAttr(), *[item for item in options if not isa(item, LayoutAttr)]][-1]"
          layout: "[None, *[item for item in options if isa(item, LayoutAttr)]][-1]"
    derived:
      is_scattered: isa(encoding, ScatterTensorDescAttr)
      chunk_size: encoding.chunk_size.value if self.is_scattered else 1
      array_length: 1 if self.is_scattered else encoding.array_length.value
      chunk_grid: shape[:-1] if self.chunk_size > 1 else shape
    verify:
      - {check: len(shape) > 0, error: a descriptor needs at least one dimension}
      - check: self.is_scattered or len(shape) == 1 or encoding.memory_space != MemorySpace.slm
        error: a tile in shared memory can only have one dimension
      - when: self.chunk_size > 1
        check: len(shape) > 1 and shape[-1] == self.chunk_size
        error: a descriptor of chunks needs two or more dimensions, of which the last is the size of a chunk
      - when: self.chunk_size > 1
        check: self.chunk_size % per_word(elementType) == 0
        error: a chunk of ${elementType} needs a multiple of ${per_word(elementType)} elements
      - when: layout is not None
        check: len(shape) == layout.rank and distributes(layout, shape)
        error: a descriptor of this shape cannot be dealt out by ${layout}
      - when: self.chunk_size > 1 and layout is not None and layout.lane_data
        check: layout.lane_data[-1] % per_word(elementType) == 0
        error: a lane needs a multiple of ${per_word(elementType)} elements of a chunk

functions:
  per_word: {summary: How many elements share 32 bits., takes: {t: Type}, value: "max(32 // (width(t) or 32), 1)"}
  space_number:
    summary: The number of the memory space of a memref or an address.
    takes: {t: Type}
    value: int(t.memory_space.value) if isa(t, MemRefType) and isa(t.memory_space, IntegerAttr | MemorySpaceAttr) else 0

fragments:
  settings: {syntax: [" ", {attributes: properties}, " {...}"]}

families:
  LaidOut: {attributes: {layout: {type: DistributeLayoutAttr, optional: true}}}
  Cached:
    attributes:
      l1_hint: {type: CachePolicyAttr, optional: true}
      l2_hint: {type: CachePolicyAttr, optional: true}
      l3_hint: {type: CachePolicyAttr, optional: true}
  Reads:
    like: Cached
    verify:
      - check: >-
          all(hint not in (CachePolicy.write_back, CachePolicy.write_through) for hint in (l1_hint, l2_hint, l3_hint))
        error: cannot have a cache hint that is for writing
  Writes:
    like: Cached
    effects: {write: anywhere}
    verify:
      - check: >-
          all(hint not in (CachePolicy.streaming, CachePolicy.read_invalidate) for hint in (l1_hint, l2_hint, l3_hint))
        error: cannot have a cache hint that is for reading
  Describes:
    like: Pure
    results: {tensor_desc: TensorDescType}
    implements: {ViewLike: {view_source: source}}
    verify:
      - check: space_number(source.type) == int(tensor_desc.type.encoding.memory_space)
        error: needs a descriptor for the memory space of ${source.type}
  OnBarrier: {operands: {nbarrier: NbarrierType}, syntax: " $nbarrier {...} : $nbarrier.type"}

ops:
  dpas:
    summary: Multiply matrices and add a third.
    like: Pure
    operands: {lhs: Factor, rhs: Factor, acc: {type: Sum, optional: true}}
    results:
      result:
        type: Sum
        usual: >-
          acc.type if acc
          else VectorType([lhs.type.shape[0], rhs.type.shape[1]], f32 if isa(element(lhs.type), FloatType) else i32)
    attributes:
      layout_a: {type: DistributeLayoutAttr, optional: true}
      layout_b: {type: DistributeLayoutAttr, optional: true}
      layout_cd: {type: DistributeLayoutAttr, optional: true}
    syntax:
      - " $lhs, $rhs"
      - {optional: ", $acc"}
      - " {...} : $lhs.type, $rhs.type"
      - {optional: ", $acc.type"}
      - " -> $result.type"
    derived: {is_per_lane: lhs.type.rank == rhs.type.rank == result.type.rank == 1}
    verify:
      - {check: element(lhs.type) == element(rhs.type), error: needs factors of one element type}
      - {check: acc is None or acc.type == result.type, error: "needs 'acc' to have the type of its result"}
      - when: self.is_per_lane
        check: size(rhs.type) % per_word(rhs.type) == 0
        error: needs its second factor to fill words of 32 bits
      - when: not self.is_per_lane
        check: >-
          rhs.type.rank > 1 and lhs.type.shape == (result.type.shape[0], size(rhs.type) // rhs.type.shape[1])
          and result.type.shape[1:] == rhs.type.shape[1:2]
        error: needs matrices of M by K, K by N and M by N elements, of which the second may be packed

  fence:
    summary: Keep accesses to a kind of memory on their side of this point.
    attributes: {memory_kind: MemorySpaceAttr, fence_scope: FenceScopeAttr}
    syntax: " memory_kind =$memory_kind.short, fence_scope =$fence_scope.short {...}"

  alloc_nbarrier:
    summary: Reserve a number of barriers.
    attributes: {nbarrier_num: I64Attr}
    syntax: " $nbarrier_num {...}"

  init_nbarrier:
    summary: Set up a barrier for a number of threads.
    operands: {nbarrier_id: i8, participant_thread_num: i8}
    results: {result: NbarrierType}
    syntax:
      - " $nbarrier_id, $participant_thread_num {...}"
      - " : $nbarrier_id.type, $participant_thread_num.type -> $result.type"

  nbarrier_arrive: {summary: Report that this thread has reached a barrier., like: OnBarrier}
  nbarrier_wait: {summary: Wait until all threads have reached a barrier., like: OnBarrier}
