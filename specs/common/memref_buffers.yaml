# Ops that make, read and write buffers.
hooks: [memref_scopes.py]

constraints:
  Alignment: {is: I64Attr, where: is_power_of_two(self), summary: a 64-bit integer that is a power of two}
  Strided: {is: MemRefType, where: has_strides(self), summary: a memref with a strided layout}
  StaticMemRef: {is: MemRefType, where: self.has_static_shape, summary: a memref with a static shape}
  AtomicValue: SignlessIntOrFloat
  AtomicMemRef: {is: MemRefType, of: AtomicValue, summary: a memref of signless integers or floats}
  PositiveI32: {is: I32Attr, where: self > 0, summary: a positive 32-bit integer}

functions:
  tensor_like:
    summary: The tensor type with the shape and the elements of a memref type.
    takes: {t: ShapedType}
    value: RankedTensorType(t.shape, t.element_type) if t.has_rank else UnrankedTensorType(t.element_type)
  release: {takes: [], value: 22}
  has_strides: {takes: {t: Type}, value: is_strided(t)}
  can_initialize:
    takes: {given: ShapedType, buffer: ShapedType}
    value: given.element_type == buffer.element_type and given.shape == buffer.shape
  ops_with_effects:
    summary: The ops in a region, at any depth, that are known or must be assumed to touch memory.
    takes: {region: Region}
    value: "[op for top in region.operations for op in top.walk() if has_effects(op)]"

families:
  Indexed:
    verify:
      - {check: len(indices) == len(memref.type.shape), error: "needs one index for each dimension of ${memref.type}"}
  Allocation:
    operands: {dynamic_sizes: {type: index, variadic: true}, symbol_operands: {type: index, variadic: true}}
    results: {memref: MemRefType}
    attributes: {alignment: {type: Alignment, optional: true}}
    effects: {allocate: memref}
    syntax: ["($dynamic_sizes)", {optional: "[$symbol_operands]"}, " {...} : $memref.type"]
    verify:
      - check: len(dynamic_sizes) == memref.type.shape.count(None)
        error: needs one size for each dynamic dimension of ${memref.type}
      - check: len(symbol_operands) == layout_symbols(memref.type)
        error: needs one operand for each symbol in the layout of ${memref.type}

ops:
  alloc:
    summary: Allocate a buffer on the heap.
    like: Allocation

  alloca:
    summary: Allocate a buffer that lives until the enclosing scope ends.
    like: Allocation
    verify:
      - check: has_allocation_scope(self, release())
        error: must be inside an op that frees it, such as a function
    derived: {is_inlinable: 'ancestor(self, "memref.alloca_scope") is not None'}  # It would outlive the call.

  alloca_scope:
    summary: Run a region and then free what it has allocated on the stack.
    results: {results: {variadic: true}}
    regions: {body_region: {blocks: 1, filled: true, implicit_terminator: memref.alloca_scope.return, arguments: {}}}
    traits: [pure_inside]
    syntax:
      - " "
      - when: results.type
        optional: [" -> ", {one_of: [{syntax: "($results.type)", when: "True"}, $results.type]}]
      - " $body_region {...}"
    waive: {opener: "as in a function type, a parenthesis after the arrow starts a list"}
    verify:
      - check: same(types(body_region.blocks[0].operations[-1].operands), results.type)
        error: needs its region to return ${results.type}

  alloca_scope.return:
    summary: Leave an allocation scope with its results.
    operands: {results: {variadic: true}}
    parent: memref.alloca_scope
    traits: [terminator, pure, speculatable]
    syntax: [" {...}", {optional: " $results : $results.type"}]

  assume_alignment:
    summary: Promise that a buffer is aligned.
    operands: {memref: MemRefType}
    attributes: {alignment: PositiveI32}
    syntax: " $memref, $alignment {...} : $memref.type"
    verify:
      - {check: is_power_of_two(alignment), error: needs an alignment that is a power of two}

  atomic_rmw:
    summary: Combine an element with a value in one atomic step.
    class: AtomicRMWOp
    like: Indexed
    operands:
      value: {type: AtomicValue, equals: memref.type.element_type}
      memref: AtomicMemRef
      indices: {type: index, variadic: true}
    results: {result: AtomicValue}
    attributes: {kind: AtomicRMWKind}
    same_type: [value, result]
    effects: {read: memref, write: memref}
    syntax: " $kind $value, $memref[$indices] {...} : ($value.type, $memref.type) -> $result.type"
    verify:
      - when: isa(value.type, FloatType)
        check: word(kind) not in ("addi", "andi", "maxs", "maxu", "mins", "minu", "muli", "ori", "xori")
        error: cannot apply ${kind} to floats
      - when: isa(value.type, IntegerType)
        check: word(kind) not in ("addf", "mulf", "maxf", "minf", "maximumf", "minimumf")
        error: cannot apply ${kind} to integers

  generic_atomic_rmw:
    summary: Replace an element, in one atomic step, with what a region makes of it.
    class: GenericAtomicRMWOp
    operands: {memref: AtomicMemRef, indices: {type: index, variadic: true}}
    results: {result: {type: AtomicValue, equals: memref.type.element_type}}
    regions: {atomic_body: {blocks: 1}}
    effects: {read: memref, write: memref}
    syntax: " $memref[$indices] : $memref.type $atomic_body {...}"
    verify:
      - check: same(types(atomic_body.arguments), [result.type])
        error: needs its region to take one argument of type ${result.type}
      - check: not ops_with_effects(atomic_body)
        # The innermost op is to blame.
        at: "[op for op in ops_with_effects(atomic_body) if not any(ops_with_effects(r) for r in op.regions)][0]"
        error: has side effects, so it cannot be inside memref.generic_atomic_rmw
    verify_regions:
      - check: isa(atomic_body.blocks[0].operations[-1], "memref.atomic_yield")
        error: needs its region to end with memref.atomic_yield

  atomic_yield:
    summary: Give the new value of an atomically updated element.
    operands: [result]
    parent: memref.generic_atomic_rmw
    traits: [terminator, pure, speculatable]
    syntax: " $result {...} : $result.type"
    verify:
      - {check: "result.type == parent.results[0].type", error: "needs a value of type ${parent.results[0].type}"}

  copy:
    summary: Copy the elements of one buffer to another.
    operands: {source: BaseMemRefType, target: BaseMemRefType}
    traits: [same_operands_element_type, same_operands_shape]
    effects: {read: source, write: target}
    syntax: " $source, $target {...} : $source.type to $target.type"

  dealloc:
    summary: Free a buffer.
    operands: {memref: BaseMemRefType}
    effects: {free: memref}
    syntax: " $memref {...} : $memref.type"

  dim:
    summary: The size of one dimension.
    operands: {source: BaseMemRefType, index: index}
    results: {result: index}
    traits: [pure]
    syntax: " {...} $source, $index : $source.type"

  rank:
    summary: The number of dimensions.
    operands: {memref: BaseMemRefType}
    results: {result: index}
    traits: [pure, speculatable]
    syntax: " $memref {...} : $memref.type"

  dma_start:
    summary: Start a transfer between two buffers.
    operands: {operands: {variadic: true}}
    # The operands are three memrefs, each followed by its indices, with the count before the third.
    derived:
      target_position: operands[0].type.rank + 1
      tag_position: self.target_position + operands[self.target_position].type.rank + 2
      stride_position: self.tag_position + operands[self.tag_position].type.rank + 1
    syntax:
      - {let: source, type: value, value: "operands[0]"}
      - {let: source_indices, type: value, variadic: true, value: "operands[1:self.target_position]"}
      - {let: target, type: value, value: "operands[self.target_position]"}
      - let: target_indices
        type: value
        variadic: true
        value: operands[self.target_position + 1:self.tag_position - 1]
      - {let: count, type: value, value: "operands[self.tag_position - 1]"}
      - {let: tag, type: value, value: "operands[self.tag_position]"}
      - {let: tag_indices, type: value, variadic: true, value: "operands[self.tag_position + 1:self.stride_position]"}
      - {let: stride, type: value, variadic: true, value: "operands[self.stride_position:]"}
      - {let: source_type, type: AnyType, value: "operands[0].type"}
      - {let: target_type, type: AnyType, value: "operands[self.target_position].type"}
      - {let: tag_type, type: AnyType, value: "operands[self.tag_position].type"}
      - " $source[$source_indices], $target[$target_indices], $count, $tag[$tag_indices]"
      - {optional: ", $stride"}
      - {require: "len(stride) in (0, 2)", error: a stride comes with the number of elements per stride}
      - " : $source_type, $target_type, $tag_type"
      - set:
          operands: "[source, *source_indices, target, *target_indices, count, tag, *tag_indices, *stride]"
          operands.type: >-
            [source_type] + [index] * len(source_indices) + [target_type] + [index] * (len(target_indices) + 1)
            + [tag_type] + [index] * (len(tag_indices) + len(stride))
    verify:
      - check: all(isa(operands[n].type, MemRefType) for n in (0, self.target_position, self.tag_position))
        error: needs ranked memrefs as source, target and tag, each with one index for each dimension
      - check: len(operands) - self.stride_position in (0, 2)
        error: needs the indices of its tag, and then nothing or a stride and the number of elements per stride
      - check: operands.type.count(index) == len(operands) - 3
        error: needs the type index for its indices, counts and stride

  dma_wait:
    summary: Wait for a transfer to end.
    operands: {tag_mem_ref: MemRefType, tag_indices: {type: index, variadic: true}, num_elements: index}
    syntax: " $tag_mem_ref[$tag_indices], $num_elements {...} : $tag_mem_ref.type"
    verify:
      - {check: len(tag_indices) == tag_mem_ref.type.rank, error: needs one index for each dimension of its tag}

  global:
    summary: Define or declare a buffer with a name.
    attributes:
      sym_name: SymbolName
      sym_visibility: {type: StringAttr, optional: true}
      type: {type: {is: TypeAttr, of: MemRefType}}
      initial_value: {type: AnyAttr, optional: true, implied: tensor_like(type)}
      constant: UnitAttr
      alignment: {type: I64Attr, optional: true}
    traits: [symbol]
    syntax:
      - {optional: " $sym_visibility"}
      - {optional: " constant", when: constant}
      - " $sym_name : $type"
      - {require: "isa(type, StaticMemRef)", error: a global needs a memref type with a static shape}
      - when: initial_value is not None
        optional:
          - " = "
          - one_of:
              - {syntax: [uninitialized, {set: {initial_value: attr("unit")}}], when: initial_value == attr("unit")}
              - - $initial_value.untyped
                - {require: "isa(initial_value, ElementsAttr)", error: a global starts from an elements attribute}
      - " {...}"
    waive: {brace: an initial value is never a dictionary, read_back: MLIR's syntax ends in a part that may be absent}
    verify:
      - {check: type.has_static_shape, error: needs a static shape}
      - check: initial_value is None or initial_value == attr("unit") or isa(initial_value, ElementsAttr)
        error: needs a unit or an elements attribute as its initial value
      - when: isa(initial_value, ElementsAttr)
        check: can_initialize(initial_value.type, type)
        error: cannot fill ${type} with a value of type ${initial_value.type}
      - when: alignment is not None
        check: is_power_of_two(alignment)
        error: needs an alignment that is a power of two

  get_global:
    summary: The buffer of a global.
    results: {result: {type: StaticMemRef, usual: lookup(name).type_}}
    attributes: {name: {type: FlatSymbolRef, refers_to: memref.global}}
    traits: [pure, speculatable]
    syntax: " $name : $result.type {...}"
    verify_symbols:
      - {check: 'name_op.attributes["type"].value == result.type', error: "does not have the type of @${name}"}

  load:
    summary: Read one element.
    like: Indexed
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    results: {result: {equals: memref.type.element_type}}
    effects: {read: memref}
    syntax: " $memref[$indices] {...} : $memref.type"
    bytecode: [{invariant: optional}]

  store:
    summary: Write one element.
    like: Indexed
    operands: {value: {equals: memref.type.element_type}, memref: MemRefType, indices: {type: index, variadic: true}}
    effects: {write: memref}
    syntax: " $value, $memref[$indices] {...} : $memref.type"

  prefetch:
    summary: Ask for an element to be brought into a cache.
    like: Indexed
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      is_write: {type: BoolAttr, key: isWrite}
      locality_hint: {type: UpTo3, key: localityHint}
      is_data_cache: {type: BoolAttr, key: isDataCache}
    effects: {write: memref}
    syntax:
      - " $memref[$indices], "
      - one_of:
          - {syntax: [write, {set: {is_write: "True"}}], when: is_write}
          - [read, {set: {is_write: "False"}}]
      - ", locality<$locality_hint>, "
      - one_of:
          - {syntax: [data, {set: {is_data_cache: "True"}}], when: is_data_cache}
          - [instr, {set: {is_data_cache: "False"}}]
      - " : $memref.type"
