# Matrices in the shared memory of a workgroup.
hooks: xegpu_matrices.py

constraints:
  # Other dialects' spaces are told by their text, so that those dialects need not be loaded.
  Shared:
    is: MemRefType
    where: >-
      space_number(self) == 3 or word(self.memory_space) in ("#gpu.address_space<workgroup>", "#xevm.addr_space<shared>")
    summary: a memref in shared memory
  Store:
    is: Shared
    of: Scalar
    where: self.rank in (1, 2) and self.has_static_shape
    summary: a memref of numbers in shared memory, with one or two static sizes

attributes:
  mem_layout:
    summary: Named facts about how a matrix lies in memory, such as `stride` and `block`.
    parameters: {attrs: DictionaryAttr}
    syntax: ["<", {hook: layout_entries, binds: [attrs]}, ">"]
    verify:
      - check: attrs.keys() and all(matches(name, "[A-Za-z_][A-Za-z0-9_$.]*") for name in attrs.keys())
        error: a layout needs one or more entries, whose names are words

types:
  mem_desc:
    summary: A matrix in shared memory.
    parameters: {shape: shape, elementType: AnyType, mem_layout: {type: MemLayoutAttr, optional: true}}
    traits: [shaped]
    syntax: ["<${shape}${elementType}", {optional: ", $mem_layout"}, ">"]
    verify:
      - {check: None not in shape, error: a matrix in shared memory needs static sizes}

families:
  MovesMatrix:
    takes: [moved]
    operands: {mem_desc: MemDescType, offsets: {type: index, variadic: true}}
    attributes:
      const_offsets: {type: DenseI64ArrayAttr, mixes: offsets}
      subgroup_block_io: UnitAttr
      layout: {type: DistributeLayoutAttr, optional: true}
    verify:
      - {check: "has_values(const_offsets, offsets)", error: needs an operand for each dynamic offset}
      - {check: element(moved.type) == element(mem_desc.type), error: needs a value with the elements of its matrix}
      - {when: "isa(moved.type, VectorType)", check: mem_desc.type.rank == 2, error: needs a matrix of two dimensions}
      - when: len(shape(moved.type)) == 2
        check: all(part <= whole for part, whole in zip(moved.type.shape, mem_desc.type.shape))
        error: needs a vector that is no larger than its matrix
      - {when: subgroup_block_io, check: "isa(moved.type, VectorType)", error: needs a vector for 'subgroup_block_io'}
      - when: subgroup_block_io and moved.type.rank != 2
        check: stated(mem_desc.type, "stride")[:1] != [1]
        error: needs a matrix that is stored row by row for 'subgroup_block_io'
      - when: subgroup_block_io and layout is not None and layout.lane_data
        check: >-
          all(count == 1 for count in layout.lane_data[:-1])
          and same(layout.lane_layout, stated(mem_desc.type, "block")[:len(layout.lane_layout)])
          and all(1 in pair for pair in zip(layout.lane_layout, stated(mem_desc.type, "stride")))
        error: needs its lanes to cover one block of the matrix without gaps for 'subgroup_block_io'
  TakesMatrix: {operands: {data: Data | Scalar}}
  MatrixWrite: {like: MovesMatrix, with: [data]}

ops:
  create_mem_desc:
    summary: View a memref as a matrix.
    like: Pure
    operands: {source: Store}
    results: {mem_desc: {type: MemDescType, usual: "MemDescType(source.type.shape, element(source.type))"}}
    syntax: [" $source", {use: settings}, ": $source.type -> $mem_desc.type"]
    verify:
      - check: size(source.type) * width(source.type) == size(mem_desc.type) * width(mem_desc.type)
        error: needs a matrix with as many bits as ${source.type}

  load_matrix:
    summary: Read a part of a matrix.
    like: MovesMatrix
    with: [res]
    results: {res: Data | Scalar}
    effects: {read: anywhere}
    syntax:
      - " $mem_desc"
      - {use: dynamic_index_list, with: [offsets, const_offsets]}
      - {use: settings}
      - ": $operands.type -> $res.type"

  store_matrix:
    summary: Write a part of a matrix.
    like: [TakesMatrix, MatrixWrite]
    effects: {write: anywhere}
    syntax:
      - " $data, $mem_desc"
      - {use: dynamic_index_list, with: [offsets, const_offsets]}
      - {use: settings}
      - ": $operands.type"
