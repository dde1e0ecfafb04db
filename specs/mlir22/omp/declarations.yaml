functions:
  takes_values:
    summary: Whether a region has `count` arguments, all of type `t`.
    takes: {region: Region, count: int, t: Type}
    value: same(types(region.arguments), [t] * count)
  yields_value:
    takes: {region: Region, t: Type}
    value: all(same(types(op.operands), [t]) for op in ops_named(region, "omp.yield"))

families:
  Declaration:
    attributes: {sym_name: SymbolName, type: TypeAttr}
    traits: [isolated]

ops:
  private:
    summary: Say how the private copies of a variable are set up, filled and released.
    class: PrivateClauseOp
    like: Declaration
    attributes: {data_sharing_type: {type: DataSharingClauseTypeAttr, usual: DataSharingClauseType.private}}
    regions: [init_region, copy_region, dealloc_region]
    derived:
      argument_types: "[argument.type for region in regions for argument in region.arguments]"
    syntax:
      - " $data_sharing_type.short $sym_name : $type"
      - {optional: " init $init_region"}
      - {optional: " copy $copy_region"}
      - {optional: " dealloc $dealloc_region"}
      - " {...}"
    verify_regions:
      - {check: all_same(self.argument_types), error: needs the arguments of all its regions to have one type}
      - {hook: check_privatizer_regions}

  declare_reduction:
    summary: Say how the partial results of a reduction start and are combined.
    like: Declaration
    attributes: {byref_element_type: {type: TypeAttr, optional: true}}
    regions:
      alloc_region: {blocks: 0..1}
      initializer_region: {}
      reduction_region: {}
      atomic_reduction_region: {}
      cleanup_region: {}
      data_ptr_ptr_region: {blocks: 0..1}
    traits: [symbol, in_symbol_table]
    syntax:
      - " $sym_name : $type attributes {...}"
      - {optional: " alloc $alloc_region"}
      - " init $initializer_region combiner $reduction_region"
      - {optional: " atomic $atomic_reduction_region"}
      - {optional: " cleanup $cleanup_region"}
      - {optional: " data_ptr_ptr $data_ptr_ptr_region"}
    verify_regions:
      - check: all(yields_value(region, type) for region in (alloc_region, initializer_region, reduction_region))
        error: needs its alloc, init and combiner regions to yield one ${type}
      - check: takes_values(initializer_region, 2 if alloc_region.blocks else 1, type)
        error: needs its init region to take one ${type}, or two if it has an alloc region
      - {check: "takes_values(reduction_region, 2, type)", error: "needs its combiner to take two of ${type}"}
      - when: atomic_reduction_region.blocks
        check: len(atomic_reduction_region.arguments) == 2 and all_same(types(atomic_reduction_region.arguments))
        error: needs its atomic region to take two arguments of one type
      - check: all(isa(t, Pointer) and points_to(t, type) for t in types(atomic_reduction_region.arguments))
        error: needs its atomic region to take pointers to ${type}
      - when: cleanup_region.blocks
        check: takes_values(cleanup_region, 1, type)
        error: needs its cleanup region to take one ${type}

  declare_mapper:
    summary: Say how the variables of a type are mapped to a device.
    like: Declaration
    regions: {body: {blocks: 0..1, filled: true}}
    traits: [symbol, in_symbol_table]
    syntax: " $sym_name : $type $body {...}"
    verify_regions:
      - check: body.blocks and isa(body.blocks[0].last_op, "omp.declare_mapper.info")
        error: needs its region to end with omp.declare_mapper.info

  declare_mapper.info:
    summary: End a mapper with the maps that it stands for.
    operands: {map_vars: {type: Pointer, variadic: true}}
    parent: omp.declare_mapper
    traits: [terminator]
    syntax: [{optional: " map_entries($map_vars : $map_vars.type)"}, " {...}"]
    verify:
      - {check: all(value.defining_op is not None for value in map_vars), error: cannot have a block argument as a map}

  threadprivate:
    summary: The address of this thread's copy of a global.
    operands: {sym_addr: Pointer}
    results: {tls_addr: Pointer}
    same_type: [sym_addr, tls_addr]
    syntax: " $sym_addr : $sym_addr.type -> $tls_addr.type {...}"

  allocate_dir:
    summary: Say with which allocator and alignment variables are allocated.
    operands: {var_list: {variadic: true}, allocator: {type: i64, optional: true}}
    attributes: {align: {type: PositiveI64Attr, optional: true}}
    syntax:
      - "($var_list : $var_list.type)"
      - {require: var_list, error: needs at least one variable}
      - {any_order: [" align($align)", " allocator($allocator)"]}
      - " {...}"
    verify:
      - {check: align is None or is_power_of_two(align), error: needs its alignment to be a power of two}
