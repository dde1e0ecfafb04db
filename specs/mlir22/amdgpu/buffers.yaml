# Access to global memory through buffer descriptors, which can check bounds.
hooks: [amdgpu_buffers.py]

enums:
  AddressSpace: {cases: [fat_raw_buffer, buffer_rsrc, fat_structured_buffer]}

attributes:
  address_space: {summary: The memory space of a memref that is reached through a descriptor., enum: AddressSpace}

constraints:
  HalfPair: {is: Vector, of: f16 | bf16, where: size(self) == 2, summary: a vector of two f16 or bf16}

fragments:
  buffer_place: {syntax: [" $memref[$indices]", {optional: " sgprOffset $sgpr_offset"}]}

families:
  BufferAccess:
    operands: {memref: MemRefType, indices: {type: i32, variadic: true}, sgpr_offset: {type: i32, optional: true}}
    attributes:
      bounds_check: {type: BoolAttr, default: true, key: boundsCheck}
      index_offset: {type: I32Attr, optional: true, key: indexOffset}
    verify:
      - {check: in_global_memory(memref.type), error: needs a memref in global memory}
      - {check: len(indices) == memref.type.rank, error: "needs one index for each dimension of ${memref.type}"}
  MovesElements:
    verify:
      - {check: element(value.type) == element(memref.type), error: "needs a value with the elements of ${memref.type}"}
  Writes: {takes: [T], operands: {value: T}}
  Compares: {operands: [src, cmp]}
  Atomic:
    like: BufferAccess
    effects: {read: memref, write: memref}
    syntax: [" {...} $value ->", {use: buffer_place}, " : $value.type -> $memref.type, $indices.type"]

ops:
  fat_raw_buffer_cast:
    summary: View a memref through a buffer descriptor.
    like: Pure
    operands:
      source: MemRefType
      valid_bytes: {type: i64, optional: true}
      cache_swizzle_stride: {type: i14, optional: true}
    results: {result: {type: MemRefType, usual: "fat_buffer_type(source.type, reset_offset)"}}
    attributes:
      bounds_check: {type: BoolAttr, default: true, key: boundsCheck}
      reset_offset: {type: UnitAttr, key: resetOffset}
    implements: {ViewLike: {view_source: source}}
    syntax:
      - " $source"
      - any_order:
          - " validBytes($valid_bytes)"
          - " cacheSwizzleStride($cache_swizzle_stride)"
          - " boundsCheck($bounds_check)"
          - {syntax: " resetOffset", when: reset_offset}
      - " {...} : $source.type to $result.type"
    verify:
      - check: result.type == fat_buffer_type(source.type, reset_offset)
        error: needs a result of the type ${fat_buffer_type(source.type, reset_offset)}

  raw_buffer_load:
    summary: Read from a buffer.
    like: [BufferAccess, MovesElements]
    results: {value: {usual: memref.type.element_type}}
    effects: {read: memref}
    syntax: [" {...}", {use: buffer_place}, " : $memref.type", {optional: ", $indices.type"}, " -> $value.type"]

  raw_buffer_store:
    summary: Write to a buffer.
    like: [Writes, BufferAccess, MovesElements]
    with: [AnyType]
    effects: {write: memref}
    syntax: [" {...} $value ->", {use: buffer_place}, " : $value.type -> $memref.type", {optional: ", $indices.type"}]

  raw_buffer_atomic_cmpswap:
    summary: Atomically replace a value in a buffer if it is the expected one, and give the old value.
    like: [Compares, Atomic, MovesElements]
    results: [value]
    same_type: [src, cmp, value]
    syntax: [" {...} $src, $cmp ->", {use: buffer_place}, " : $value.type -> $memref.type, $indices.type"]

  raw_buffer_atomic_fadd:
    summary: Atomically add to floats in a buffer.
    like: [Writes, Atomic, MovesElements]
    with: [f32 | HalfPair]
  raw_buffer_atomic_fmax:
    summary: Atomically keep the larger float in a buffer.
    like: [Writes, Atomic, MovesElements]
    with: [f32 | f64]
  raw_buffer_atomic_smax:
    summary: Atomically keep the larger signed integer in a buffer.
    like: [Writes, Atomic]
    with: [i32]
  raw_buffer_atomic_umin:
    summary: Atomically keep the smaller unsigned integer in a buffer.
    like: [Writes, Atomic]
    with: [i32]
