fragments:
  cache_hint:
    syntax: {optional: " l2_cache_hint = $l2_cache_hint"}

families:
  TensorAccess:
    verify:
      - {check: 1 <= len(coordinates) <= 5, error: needs one to five coordinates}
      - when: word(mode).startswith("im2col")
        check: len(coordinates) >= 3
        error: needs at least three coordinates in the mode ${mode}
      - when: word(mode) in ("tile_gather4", "tile_scatter4")
        check: len(coordinates) == 5
        error: needs five coordinates in the mode ${mode}
  TensorLoad:
    like: TensorAccess
    attributes: {mode: {type: TMALoadModeAttr, default: tile}}
    verify:
      - check: len(im2col_offsets) == offset_count(mode, len(coordinates))
        error: needs ${offset_count(mode, len(coordinates))} im2col offsets

functions:
  offset_count:
    takes: {mode: TMALoadMode, rank: int}
    value: >-
      rank - 2 if mode == TMALoadMode.im2col else 2 if mode in (TMALoadMode.im2col_w, TMALoadMode.im2col_w_128) else 0

ops:
  mapa:
    summary: The address of a shared variable in another block of the cluster.
    like: Sm90
    operands: {a: GenericPointer | SharedPointer, b: i32}
    results: {res: GenericPointer | ClusterPointer}
    syntax: " $a, $b {...} : $a.type -> $res.type"
    verify:
      - check: isa(a.type, GenericPointer) == isa(res.type, GenericPointer)
        error: needs both of its pointers to be generic, or neither

  st.bulk:
    summary: Fill shared memory with zeros.
    class: BulkStoreOp
    operands: {addr: GenericPointer | SharedPointer, size: i64}
    attributes: {init_val: {type: I64Attr, default: 0, key: initVal}}
    syntax: [" $addr, size = $size", {optional: ", init = $init_val"}, " {...} : $addr.type"]
    verify:
      - {check: init_val == 0, error: can only store 0}

  prefetch:
    summary: Bring memory or a tensor map into a cache.
    operands:
      addr: GlobalPointer | LocalPointer | GenericPointer | ConstantPointer
      predicate: {type: i1, optional: true}
    attributes:
      cache_level: {type: PrefetchCacheLevelAttr, optional: true, key: cacheLevel}
      evict_priority: {type: CacheEvictionPriorityAttr, optional: true, key: evictPriority}
      tensormap: UnitAttr
      uniform: UnitAttr
      in_param_space: UnitAttr
    syntax:
      - {optional: [" level = $cache_level.short", {optional: " uniform", when: uniform}, ","]}
      - {optional: [" tensormap", {optional: " in_param_space", when: in_param_space}, ","], when: tensormap}
      - {optional: " evict_priority = $evict_priority.short,"}
      - " $addr"
      - {optional: ", predicate = $predicate"}
      - " {...} : $operands.type"
    verify:
      - {check: tensormap == (cache_level is None), error: needs either a cache level or 'tensormap'}
      - when: tensormap
        check: isa(addr.type, GenericPointer) or (isa(addr.type, ConstantPointer) and not in_param_space)
        error: needs a generic pointer to a tensor map, or a constant one without 'in_param_space'
      - when: not tensormap
        check: not isa(addr.type, ConstantPointer) and predicate is None
        error: can have a constant pointer or a predicate only for a tensor map
      - when: uniform and not tensormap
        check: cache_level == PrefetchCacheLevel.L1 and isa(addr.type, GenericPointer)
        error: needs the level L1 and a generic pointer to be uniform
      - when: evict_priority is not None
        check: cache_level == PrefetchCacheLevel.L2 and isa(addr.type, GlobalPointer)
        error: needs the level L2 and a global pointer to have an eviction priority
      - check: evict_priority in (None, CacheEvictionPriority.evict_normal, CacheEvictionPriority.evict_last)
        error: cannot have the priority ${evict_priority}

  cp.async.shared.global:
    summary: Start copying a few bytes from global to shared memory.
    class: CpAsyncOp
    operands: {dst: SharedPointer, src: GlobalPointer, cp_size: {type: i32, optional: true}}
    attributes: {size: I32Attr, modifier: LoadCacheModifierKindAttr}
    syntax:
      - " $dst, $src, $size, cache = $modifier.short"
      - {use: last_operand, with: [cp_size]}
      - " {...} : $operands.type"
    verify:
      - check: modifier in (LoadCacheModifierKind.ca, LoadCacheModifierKind.cg)
        error: needs the cache modifier ca or cg
      - {check: "self.size in (4, 8, 16)", error: "can only copy 4, 8 or 16 bytes"}
      - {when: modifier == LoadCacheModifierKind.cg, check: self.size == 16, error: can only copy 16 bytes with cg}

  cp.async.commit.group: {summary: Close a group of copies., like: Bare}

  cp.async.wait.group:
    summary: Wait until at most so many groups of copies are pending.
    attributes: {n: I32Attr}
    syntax: " $n {...}"

  cp.async.bulk.commit.group: {summary: Close a group of bulk copies., like: Bare}

  cp.async.bulk.wait_group:
    summary: Wait until at most so many groups of bulk copies are pending.
    like: Sm90
    attributes:
      group: {type: {is: I32Attr, where: self >= 0, summary: an i32 that is not negative}}
      read: UnitAttr
    syntax: " $group {...}"

  cp.async.bulk.prefetch:
    summary: Start bringing a range of global memory into the L2 cache.
    operands: {src_mem: GlobalPointer, size: i32, l2_cache_hint: {type: i64, optional: true}}
    syntax: [" $src_mem, $size", {use: cache_hint}, " {...} : $src_mem.type.short"]

  cp.async.bulk.global.shared.cta:
    summary: Start copying a range from shared to global memory.
    class: CpAsyncBulkSharedCTAToGlobalOp
    operands:
      dst_mem: GlobalPointer
      src_mem: SharedPointer
      size: i32
      l2_cache_hint: {type: i64, optional: true}
      byte_mask: {type: i16, optional: true}
    syntax:
      - " $dst_mem, $src_mem, $size"
      - {use: cache_hint}
      - {optional: " byte_mask = $byte_mask"}
      - " {...} : $dst_mem.type.short, $src_mem.type.short"

  cp.async.bulk.shared.cluster.global:
    summary: Start copying a range from global to shared memory.
    class: CpAsyncBulkGlobalToSharedClusterOp
    operands:
      dst_mem: SharedPointer | ClusterPointer
      src_mem: GlobalPointer
      mbar: SharedPointer
      size: i32
      multicast_mask: {type: i16, optional: true}
      l2_cache_hint: {type: i64, optional: true}
    syntax:
      - " $dst_mem, $src_mem, $mbar, $size"
      - {optional: " multicast_mask = $multicast_mask"}
      - {use: cache_hint}
      - " {...} : $dst_mem.type, $src_mem.type.short"
    verify:
      - check: multicast_mask is None or isa(dst_mem.type, ClusterPointer)
        error: can only multicast to the cluster's memory

  cp.async.bulk.shared.cluster.shared.cta:
    summary: Start copying a range from the block's shared memory to the cluster's.
    class: CpAsyncBulkSharedCTAToSharedClusterOp
    operands: {dst_mem: ClusterPointer, src_mem: SharedPointer, mbar: SharedPointer, size: i32}
    syntax: " $dst_mem, $src_mem, $mbar, $size {...} : $dst_mem.type.short, $src_mem.type.short"

  cp.async.bulk.tensor.prefetch:
    summary: Start bringing a box of a tensor into the L2 cache.
    like: TensorLoad
    operands:
      tma_descriptor: GenericPointer
      coordinates: {type: i32, variadic: true}
      im2col_offsets: {type: i16, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
    syntax:
      - " $tma_descriptor, box[$coordinates]"
      - {optional: " im2col[$im2col_offsets]"}
      - {use: cache_hint}
      - " {...} : $tma_descriptor.type.short"

  cp.async.bulk.tensor.shared.cluster.global:
    summary: Start copying a box of a tensor from global to shared memory.
    like: [TensorLoad, Sm90]
    class: CpAsyncBulkTensorGlobalToSharedClusterOp
    operands:
      dst_mem: SharedPointer | ClusterPointer
      tma_descriptor: GenericPointer
      coordinates: {type: i32, variadic: true}
      mbar: SharedPointer
      im2col_offsets: {type: i16, variadic: true}
      multicast_mask: {type: i16, optional: true}
      l2_cache_hint: {type: i64, optional: true}
      predicate: {type: i1, optional: true}
    attributes:
      is_cta_only: {type: BoolAttr, default: false, key: isCTAOnly}
      group: {type: CTAGroupKindAttr, optional: true}
    syntax:
      - " $dst_mem, $tma_descriptor, $mbar, box[$coordinates]"
      - {optional: " im2col[$im2col_offsets]"}
      - {optional: " multicast_mask = $multicast_mask"}
      - {use: cache_hint}
      - {optional: " predicate = $predicate"}
      - " {...} : $dst_mem.type, $tma_descriptor.type.short"
    verify:
      - when: predicate is not None
        check: not is_cta_only and mode in (TMALoadMode.tile, TMALoadMode.im2col)
        error: can have a predicate only when it copies to the cluster, in the mode tile or im2col
      - when: predicate is None
        check: is_cta_only == isa(dst_mem.type, SharedPointer)
        error: needs a destination in address space ${3 if is_cta_only else 7}
      - when: is_cta_only
        check: multicast_mask is None and group is None
        error: cannot have a multicast mask or a group when it copies to its block only

  cp.async.bulk.tensor.global.shared.cta:
    summary: Start copying a box of a tensor from shared to global memory.
    like: TensorAccess
    class: CpAsyncBulkTensorSharedCTAToGlobalOp
    operands:
      tma_descriptor: GenericPointer
      src_mem: SharedPointer
      coordinates: {type: i32, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
      predicate: {type: i1, optional: true}
    attributes: {mode: {type: TMAStoreModeAttr, default: tile}}
    syntax:
      - " $tma_descriptor, $src_mem, box[$coordinates]"
      - {use: cache_hint}
      - {optional: ", predicate = $predicate"}
      - " {...} : $tma_descriptor.type.short, $src_mem.type.short"
    verify:
      - when: predicate is not None
        check: mode == TMAStoreMode.tile and l2_cache_hint is None
        error: can have a predicate only in the mode tile, and without a cache hint

  cp.async.bulk.tensor.reduce:
    summary: Start combining a box in shared memory into a tensor in global memory.
    like: TensorAccess
    operands:
      tma_descriptor: llvm.PointerType
      src_mem: SharedPointer
      coordinates: {type: i32, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
    attributes: {red_kind: {type: TMAReduxKindAttr, key: redKind}, mode: {type: TMAStoreModeAttr, default: tile}}
    syntax:
      - " $tma_descriptor, $src_mem, box[$coordinates]"
      - {use: cache_hint}
      - " {...} : $tma_descriptor.type.short, $src_mem.type.short"
    verify:
      - {check: mode != TMAStoreMode.tile_scatter4, error: cannot scatter}
