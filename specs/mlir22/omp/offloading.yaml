constraints:
  IndexListArrayAttr: {is: ArrayAttr, of: I64ArrayAttr}

functions:
  are_maps: {takes: {values: "list[Value]"}, value: 'all(isa(value.defining_op, "omp.map.info") for value in values)'}
  any_map_has:
    takes: {maps: "list[Value]", flags: ClauseMapFlags}
    value: any(value.defining_op.map_type & flags for value in maps)

families:
  MapClause:
    operands: {map_vars: {type: Pointer, variadic: true}}
    verify:
      - {check: are_maps(map_vars), error: needs its map entries to be results of omp.map.info}
  MapsForRegion:
    like: MapClause
    verify:
      - {check: "not any_map_has(map_vars, ClauseMapFlags.del_)", error: cannot have a map of the type delete}

  DataDirective:
    like: [CheckedDependClause, DeviceClause, IfClause, MapClause, NowaitClause]
    syntax:
      - any_order:
          - {syntax: {use: depend_clause}, when: depend_vars}
          - " device($device : $device.type)"
          - " if($if_expr)"
          - " map_entries($map_vars : $map_vars.type)"
          - {syntax: " nowait", when: nowait}
      - " {...}"

  HostValueClauses:
    operands: {has_device_addr_vars: {type: Pointer, variadic: true}, host_eval_vars: {variadic: true}}
    verify:
      - {check: are_maps(has_device_addr_vars), error: needs its has_device_addr entries to be results of omp.map.info}
  BareClause: {attributes: {bare: UnitAttr}}
  IsDevicePtrClause: {operands: {is_device_ptr_vars: {type: Pointer, variadic: true}}}
  UseDeviceClauses:
    operands:
      use_device_addr_vars: {type: Pointer, variadic: true}
      use_device_ptr_vars: {type: Pointer, variadic: true}
    verify:
      - check: are_maps(use_device_addr_vars) and are_maps(use_device_ptr_vars)
        error: needs its use_device_addr and use_device_ptr entries to be results of omp.map.info

ops:
  map.bounds:
    summary: Describe one dimension of an array section that is to be mapped.
    operands:
      lower_bound: {type: IntOrIndex, optional: true}
      upper_bound: {type: IntOrIndex, optional: true}
      extent: {type: IntOrIndex, optional: true}
      stride: {type: IntOrIndex, optional: true}
      start_idx: {type: IntOrIndex, optional: true}
    results: {result: MapBoundsType}
    attributes: {stride_in_bytes: {type: BoolAttr, default: false}}
    traits: [pure]
    syntax:
      - any_order:
          - " lower_bound($lower_bound : $lower_bound.type)"
          - " upper_bound($upper_bound : $upper_bound.type)"
          - " extent($extent : $extent.type)"
          - " stride($stride : $stride.type)"
          - " start_idx($start_idx : $start_idx.type)"
      - " {...}"
    verify:
      - {check: extent is not None or upper_bound is not None, error: needs an extent or an upper bound}

  map.info:
    summary: Describe how a variable is mapped to a device.
    operands:
      var_ptr: Pointer
      var_ptr_ptr: {type: Pointer, optional: true}
      members: {type: Pointer, variadic: true}
      bounds: {type: MapBoundsType, variadic: true}
    results: {omp_ptr: {type: Pointer, usual: var_ptr.type}}
    attributes:
      var_type: TypeAttr
      map_type: ClauseMapFlagsAttr
      map_capture_type: {type: VariableCaptureKindAttr, usual: VariableCaptureKind.ByRef}
      members_index: {type: IndexListArrayAttr, optional: true}
      mapper_id: {type: FlatSymbolRef, optional: true}
      name: {type: StringAttr, optional: true}
      partial_map: {type: BoolAttr, default: false}
    syntax:
      - " var_ptr($var_ptr : $var_ptr.type, $var_type) map_clauses("
      - {let: words, type: string, variadic: true, value: map_words(map_type)}
      - {each: $words.word, min: 1}
      - {set: {map_type: map_flags(words)}, check: false}
      - ") capture($map_capture_type.word)"
      - any_order:
          - " var_ptr_ptr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " mapper($mapper_id)"
          - syntax:
              - " members($members : "
              - {let: paths, type: int64, lists: 2, value: members_index or ()}
              - {each: ["[", {each: $paths, min: 1}, "]"], min: 1}
              - {set: {members_index: paths}}
              - " : $members.type)"
            when: [members, members_index]
          - " bounds($bounds)"
      - " -> $omp_ptr.type {...}"
    verify:
      - check: mapper_id is None or isa(lookup(mapper_id), "omp.declare_mapper")
        error: refers to @${mapper_id}, which is no omp.declare_mapper
      - {check: are_maps(members), error: needs its members to be results of omp.map.info}
    bytecode: [{var_ptr_type: required, var_ptr_ptr_type: optional, var_type: absent}]

  target:
    summary: Run a region on a device.
    like:
      - AllocateClause
      - BareClause
      - CheckedDependClause
      - DeviceClause
      - HostValueClauses
      - IfClause
      - InReductionClause
      - IsDevicePtrClause
      - MapsForRegion
      - NowaitClause
      - PrivateClause
      - BindsVariables
    operands: {thread_limit: {type: IntegerType, optional: true}}
    attributes:
      private_maps: {type: DenseI64ArrayAttr, optional: true, usual: "[-1] * len(private_vars) or None"}
    regions:
      region:
        arguments:
          has_device_addr_args: {variadic: true, count: len(has_device_addr_vars), implied: has_device_addr_vars.type}
          host_eval_args: {variadic: true, count: len(host_eval_vars), implied: host_eval_vars.type}
          in_reduction_args: {variadic: true, count: len(in_reduction_vars), implied: in_reduction_vars.type}
          map_args: {variadic: true, count: len(map_vars), implied: map_vars.type}
          private_args: {variadic: true, count: len(private_vars), implied: private_vars.type}
          other_args: {variadic: true}
    traits: [isolated]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - {syntax: " ompx_bare", when: bare}
          - {syntax: {use: depend_clause}, when: depend_vars}
          - " device($device : $device.type)"
          - " if($if_expr)"
          - " is_device_ptr($is_device_ptr_vars : $is_device_ptr_vars.type)"
          - {syntax: " nowait", when: nowait}
          - " thread_limit($thread_limit : $thread_limit.type)"
      - {use: bound_clause, with: [has_device_addr, has_device_addr_vars, has_device_addr_args]}
      - {use: bound_clause, with: [host_eval, host_eval_vars, host_eval_args]}
      - {use: in_reduction_clause}
      - {use: bound_clause, with: [map_entries, map_vars, map_args]}
      - optional:
          - {let: places, type: int64, variadic: true, value: "or_all(private_maps, -1, private_vars)"}
          - use: private_list
            with: [{optional: " [map_idx=$places]", when: places != -1, else: {set: {places: "-1"}, check: false}}]
          - {set: {private_maps: places}, check: false}
        when: private_vars
      - {use: bound_region}
    verify:
      - check: private_maps is None or one_each(private_maps, private_vars)
        error: needs an entry of private_maps for each private variable
    verify_regions:
      - {check: 'len(ops_named(region, "omp.teams")) < 2', error: can hold only one omp.teams}
      - {hook: check_host_values, when: host_eval_vars}
    bytecode:
      - {allocate_alignments: optional, allocate_private_indices: optional, depend_iterated_kinds: optional,
         dyn_groupprivate_access_group: optional, dyn_groupprivate_fallback: optional, kernel_type: required,
         bare: absent, depend_iterated: operand 3, dyn_groupprivate_size: operand 5, map_iterated: operand 12}

  target_data:
    summary: Keep data on a device while a region runs on the host.
    like: [DeviceClause, IfClause, MapsForRegion, UseDeviceClauses, BindsVariables]
    regions:
      region:
        arguments:
          use_device_addr_args: {variadic: true, count: len(use_device_addr_vars), implied: use_device_addr_vars.type}
          use_device_ptr_args: {variadic: true, count: len(use_device_ptr_vars), implied: use_device_ptr_vars.type}
          other_args: {variadic: true}
    syntax:
      - {any_order: [" device($device : $device.type)", " if($if_expr)", " map_entries($map_vars : $map_vars.type)"]}
      - {use: bound_clause, with: [use_device_addr, use_device_addr_vars, use_device_addr_args]}
      - {use: bound_clause, with: [use_device_ptr, use_device_ptr_vars, use_device_ptr_args]}
      - {use: bound_region}
    verify:
      - check: map_vars or use_device_addr_vars or use_device_ptr_vars
        error: needs map_entries, use_device_addr or use_device_ptr
    bytecode: [{map_iterated: operand 3}]

  target_enter_data:
    summary: Map data to a device.
    like: DataDirective
    verify:
      - check: not any_map_has(map_vars, ClauseMapFlags.from_ | ClauseMapFlags.del_)
        error: cannot have a map of the type from or delete
    bytecode: [{depend_iterated_kinds: optional, depend_iterated: operand 1, map_iterated: operand 5}]

  target_exit_data:
    summary: Unmap data from a device.
    like: DataDirective
    verify:
      - {check: "not any_map_has(map_vars, ClauseMapFlags.to)", error: cannot have a map of the type to}
    bytecode: [{depend_iterated_kinds: optional, depend_iterated: operand 1, map_iterated: operand 5}]

  target_update:
    summary: Copy mapped data to or from a device.
    like: DataDirective
    verify:
      - check: >-
          not any_map_has(map_vars,
          ClauseMapFlags.del_ | ClauseMapFlags.always | ClauseMapFlags.close | ClauseMapFlags.implicit)
        error: cannot have a map with delete, always, close or implicit
      - {hook: check_directions}
    bytecode: [{depend_iterated_kinds: optional, depend_iterated: operand 1, map_iterated: operand 5}]

  target_allocmem:
    summary: Allocate memory on a device.
    class: TargetAllocMemOp
    operands:
      device: IntegerType
      typeparams: {type: IntOrIndex, variadic: true}
      shape: {type: IntOrIndex, variadic: true, implied: index}
    results: {result: i64}
    attributes:
      in_type: TypeAttr
      uniq_name: {type: StringAttr, optional: true}
      bindc_name: {type: StringAttr, optional: true}
    effects: {allocate: anywhere}
    syntax:
      - " $device : $device.type, $in_type"
      - {optional: "($typeparams : $typeparams.type)"}
      - {optional: ", $shape"}
      - " {...}"

  target_freemem:
    summary: Free memory on a device.
    class: TargetFreeMemOp
    operands: {device: IntegerType, heapref: i64}
    effects: [{free: [device, heapref]}, {free: anywhere}]
    syntax: " $device, $heapref {...} : $device.type, $heapref.type"
