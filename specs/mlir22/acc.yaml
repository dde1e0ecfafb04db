version: 1
dialect: acc
release: 22
allow_unknown_types: true

enums:
  ClauseDefaultValue: {cases: [present, none]}
  CombinedConstructsType: {cases: {kernels_loop: 1, parallel_loop: 2, serial_loop: 3}}

  Construct:
    cases: [
      acc_construct_parallel, acc_construct_kernels, acc_construct_loop, acc_construct_data, acc_construct_enter_data,
      acc_construct_exit_data, acc_construct_host_data, acc_construct_atomic, acc_construct_declare, acc_construct_init,
      acc_construct_shutdown, acc_construct_set, acc_construct_update, acc_construct_routine, acc_construct_wait,
      acc_construct_runtime_api, acc_construct_serial
    ]

  DataClause:
    cases: {
      acc_copyin: 1, acc_copyin_readonly: 2, acc_copy: 3, acc_copyout: 4, acc_copyout_zero: 5, acc_present: 6,
      acc_create: 7, acc_create_zero: 8, acc_delete: 9, acc_attach: 10, acc_detach: 11, acc_no_create: 12,
      acc_private: 13, acc_firstprivate: 14, acc_deviceptr: 15, acc_getdeviceptr: 16, acc_update_host: 17,
      acc_update_self: 18, acc_update_device: 19, acc_use_device: 20, acc_reduction: 21,
      acc_declare_device_resident: 22, acc_declare_link: 23, acc_cache: 24, acc_cache_readonly: 25
    }

  DataClauseModifier:
    flags: true
    cases: {none: 0, zero: 1, readonly: 2, alwaysin: 4, alwaysout: 8, always: 12, capture: 16}
    separator: ","
    prefer_groups: true

  DeviceType: {cases: [none, star, default, host, multicore, nvidia, radeon]}
  GangArgType: {cases: [Num, Dim, Static]}
  LoopParMode: {cases: {loop_auto: 1, loop_independent: 2, loop_seq: 0}}
  ParLevel: {cases: [seq, gang_dim1, gang_dim2, gang_dim3, worker, vector]}
  RecipeKind: {cases: [private_recipe, firstprivate_recipe, reduction_recipe]}
  ReductionOperator: {cases: [none, add, mul, max, min, iand, ior, xor, eqv, neqv, land, lor]}

  VariableTypeCategory:
    flags: true
    cases: {uncategorized: 0, scalar: 1, array: 2, composite: 4, nonscalar: 8, aggregate: 14}
    separator: ","
    prefer_groups: true

constraints:
  PointerLikeType: {is: AnyType, summary: PointerLikeType (not checked)}
  MappableType: {is: AnyType, summary: MappableType (not checked)}
  AnyPointerOrMappableType: PointerLikeType | MappableType
  DeviceTypeArrayAttr: {is: ArrayAttr, of: DeviceTypeAttr}
  GangArgTypeArrayAttr: {is: ArrayAttr, of: GangArgTypeAttr}

types:
  data_bounds_ty: {class: DataBoundsType}
  declare_token: {}

attributes:
  combined_constructs: {class: CombinedConstructsTypeAttr, enum: CombinedConstructsType}

  construct:
    enum: Construct
    syntax: " $value"

  data_clause:
    enum: DataClause
    syntax: " $value"

  data_clause_modifier:
    enum: DataClauseModifier
    syntax: " $value"

  declare:
    parameters: {dataClause: DataClauseAttr, implicit: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  declare_action:
    parameters:
      preAlloc: {type: SymbolRefAttr, optional: true}
      postAlloc: {type: SymbolRefAttr, optional: true}
      preDealloc: {type: SymbolRefAttr, optional: true}
      postDealloc: {type: SymbolRefAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  defaultvalue:
    class: ClauseDefaultValueAttr
    enum: ClauseDefaultValue
    syntax: " $value"

  device_type: {enum: DeviceType}
  gang_arg_type: {enum: GangArgType}
  par_level: {enum: ParLevel}
  recipe_kind: {enum: RecipeKind}
  reduction_operator: {enum: ReductionOperator}

  routine_info:
    parameters: {accRoutines: {type: SymbolRefAttr, variadic: true}}
    syntax: "<[$accRoutines]>"

  specialized_routine:
    parameters: {routine: SymbolRefAttr, level: ParLevelAttr, funcName: StringAttr}
    syntax: "<$routine, $level.short, $funcName>"

  var_name:
    parameters: {name: string}
    syntax: "<$name>"

families:
  DataEntry:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_firstprivate, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  LikeGetExtent:
    operands: {bounds: DataBoundsType}
    results: {result: index}
    syntax: " $bounds {...} : ($bounds.type) -> $result.type"

  LikeGlobalConstructor:
    attributes: {sym_name: SymbolName}
    regions: [region]
    traits: [isolated, symbol, in_symbol_table]
    syntax: " $sym_name $region attributes {...}"

  LikeInit:
    operands: {device_num: {type: IntOrIndex, optional: true}, if_cond: {type: i1, optional: true}}
    attributes: {device_types: {type: DeviceTypeArrayAttr, optional: true}}
    syntax: [{any_order: [" device_num($device_num : $device_num.type)", " if($if_cond)"]}, " attributes {...}"]
    unfinished: [C++ verifier]

  LikeKernels:
    operands:
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      num_gangs: {type: IntOrIndex, variadic: true}
      num_workers: {type: IntOrIndex, variadic: true}
      vector_length: {type: IntOrIndex, variadic: true}
      if_cond: {type: i1, optional: true}
      self_cond: {type: i1, optional: true}
      reduction_operands: {type: AnyPointerOrMappableType, variadic: true}
      private_operands: {type: AnyPointerOrMappableType, variadic: true}
      firstprivate_operands: {type: AnyPointerOrMappableType, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      wait_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: waitOperandsSegments}
      wait_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: waitOperandsDeviceType}
      has_wait_devnum: {type: BoolArrayAttr, optional: true, key: hasWaitDevnum}
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}
      num_gangs_segments: {type: DenseI32ArrayAttr, optional: true, key: numGangsSegments}
      num_gangs_device_type: {type: DeviceTypeArrayAttr, optional: true, key: numGangsDeviceType}
      num_workers_device_type: {type: DeviceTypeArrayAttr, optional: true, key: numWorkersDeviceType}
      vector_length_device_type: {type: DeviceTypeArrayAttr, optional: true, key: vectorLengthDeviceType}
      self_attr: {type: UnitAttr, key: selfAttr}
      default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}
      combined: UnitAttr
    regions: [region]
    draft_syntax:
      - {optional: " combined(loop)", when: combined}
      - any_order:
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - syntax: [" num_gangs(", {use: num_gangs, with: [num_gangs, num_gangs_device_type, num_gangs_segments]}, ")"]
            when: num_gangs or num_gangs_device_type or num_gangs_segments
          - syntax: [" num_workers(", {use: device_type_operands, with: [num_workers, num_workers_device_type]}, ")"]
            when: num_workers or num_workers_device_type
          - " private($private_operands : $private_operands.type)"
          - syntax:
              - " vector_length("
              - {use: device_type_operands, with: [vector_length, vector_length_device_type]}
              - ")"
            when: vector_length or vector_length_device_type
          - syntax:
              - " wait"
              - use: wait_clause
                with: [wait_operands, wait_operands_device_type, wait_operands_segments, has_wait_devnum, wait_only]
            when: wait_operands or wait_operands_device_type or wait_operands_segments or has_wait_devnum or wait_only
          - " self($self_cond)"
          - " if($if_cond)"
          - " reduction($reduction_operands : $reduction_operands.type)"
      - " $region attributes {...}"
    unfinished:
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive NumGangs
      - directive DeviceTypeOperands
      - directive WaitClause
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

ops:
  atomic.capture:
    operands: {if_cond: {type: i1, optional: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: acc.terminator}}
    syntax: [{any_order: [" if($if_cond)"]}, " $region {...}"]
    unfinished: [C++ verifier]

  atomic.read:
    operands: {x: PointerLikeType, v: PointerLikeType, if_cond: {type: i1, optional: true}}
    attributes: {element_type: TypeAttr}
    syntax: [{any_order: [" if($if_cond)"]}, " $v = $x : $v.type, $x.type, $element_type {...}"]
    unfinished: [constraint PointerLikeType, C++ verifier]

  atomic.update:
    operands: {x: PointerLikeType, if_cond: {type: i1, optional: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: acc.yield}}
    syntax: [{any_order: [" if($if_cond)"]}, " $x : $x.type $region {...}"]
    unfinished: [constraint PointerLikeType, C++ verifier]

  atomic.write:
    operands: {x: PointerLikeType, expr: AnyType, if_cond: {type: i1, optional: true}}
    syntax: [{any_order: [" if($if_cond)"]}, " $x = $expr : $x.type, $expr.type {...}"]
    unfinished: [constraint PointerLikeType, C++ verifier]

  attach:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_attach, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  bounds:
    class: DataBoundsOp
    operands:
      lowerbound: {type: IntOrIndex, optional: true}
      upperbound: {type: IntOrIndex, optional: true}
      extent: {type: IntOrIndex, optional: true}
      stride: {type: IntOrIndex, optional: true}
      start_idx: {type: IntOrIndex, optional: true}
    results: {result: DataBoundsType}
    attributes: {stride_in_bytes: {type: BoolAttr, default: false, key: strideInBytes}}
    syntax:
      - any_order:
          - " lowerbound($lowerbound : $lowerbound.type)"
          - " upperbound($upperbound : $upperbound.type)"
          - " extent($extent : $extent.type)"
          - " stride($stride : $stride.type)"
          - " startIdx($start_idx : $start_idx.type)"
      - " {...}"
    unfinished: [trait OutlineRematerializationOpInterface, C++ verifier]

  cache:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_cache, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  copyin:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_copyin, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  copyout:
    operands:
      acc_var: AnyPointerOrMappableType
      var: AnyPointerOrMappableType
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_copyout, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
    draft_syntax:
      - " "
      - {use: acc_var, with: [acc_var]}
      - {optional: " bounds($bounds)"}
      - optional:
          - " async"
          - use: device_type_operands_with_keyword_only
            with: [async_operands, async_operands_device_type, async_only]
        when: async_operands or async_operands_device_type or async_only
      - " to "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - " {...}"
    unfinished:
      - directive AccVar
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive Var
      - directive VarPtrType
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  create:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_create, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  data:
    operands:
      if_cond: {type: i1, optional: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      wait_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: waitOperandsSegments}
      wait_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: waitOperandsDeviceType}
      has_wait_devnum: {type: BoolArrayAttr, optional: true, key: hasWaitDevnum}
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}
      default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}
    regions: [region]
    draft_syntax:
      - any_order:
          - " if($if_cond)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
          - syntax:
              - " wait"
              - use: wait_clause
                with: [wait_operands, wait_operands_device_type, wait_operands_segments, has_wait_devnum, wait_only]
            when: wait_operands or wait_operands_device_type or wait_operands_segments or has_wait_devnum or wait_only
      - " $region attributes {...}"
    unfinished:
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive WaitClause
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  declare:
    operands: {data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}}
    regions: [region]
    syntax: " dataOperands($data_clause_operands : $data_clause_operands.type) $region attributes {...}"
    unfinished: [constraint MappableType, constraint PointerLikeType, C++ verifier]

  declare_device_resident:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_declare_device_resident, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  declare_enter:
    operands: {data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}}
    results: {token: DeclareTokenType}
    syntax: [{any_order: [" dataOperands($data_clause_operands : $data_clause_operands.type)"]}, " attributes {...}"]
    unfinished: [constraint MappableType, constraint PointerLikeType, C++ verifier]

  declare_exit:
    operands:
      token: {type: DeclareTokenType, optional: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    syntax:
      - {any_order: [" token($token)", " dataOperands($data_clause_operands : $data_clause_operands.type)"]}
      - " attributes {...}"
    unfinished: [constraint MappableType, constraint PointerLikeType, C++ verifier]

  declare_link:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_declare_link, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  delete:
    operands:
      acc_var: AnyPointerOrMappableType
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_delete, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
    draft_syntax:
      - " "
      - {use: acc_var, with: [acc_var]}
      - {optional: " bounds($bounds)"}
      - optional:
          - " async"
          - use: device_type_operands_with_keyword_only
            with: [async_operands, async_operands_device_type, async_only]
        when: async_operands or async_operands_device_type or async_only
      - " {...}"
    unfinished:
      - directive AccVar
      - directive DeviceTypeOperandsWithKeywordOnly
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  detach:
    operands:
      acc_var: AnyPointerOrMappableType
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_detach, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
    draft_syntax:
      - " "
      - {use: acc_var, with: [acc_var]}
      - {optional: " bounds($bounds)"}
      - optional:
          - " async"
          - use: device_type_operands_with_keyword_only
            with: [async_operands, async_operands_device_type, async_only]
        when: async_operands or async_operands_device_type or async_only
      - " {...}"
    unfinished:
      - directive AccVar
      - directive DeviceTypeOperandsWithKeywordOnly
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  deviceptr:
    class: DevicePtrOp
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_deviceptr, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  enter_data:
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes: {async: UnitAttr, wait: UnitAttr}
    draft_syntax:
      - any_order:
          - " if($if_cond)"
          - syntax: [" async", {use: operand_with_keyword_only, with: [async_operand, async]}]
            when: async_operand or async
          - " wait_devnum($wait_devnum : $wait_devnum.type)"
          - syntax: [" wait", {use: operands_with_keyword_only, with: [wait_operands, wait]}]
            when: wait_operands or wait
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
      - " attributes {...}"
    unfinished:
      - directive OperandWithKeywordOnly
      - directive OperandsWithKeywordOnly
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  exit_data:
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes: {async: UnitAttr, wait: UnitAttr, finalize: UnitAttr}
    draft_syntax:
      - any_order:
          - " if($if_cond)"
          - syntax: [" async", {use: operand_with_keyword_only, with: [async_operand, async]}]
            when: async_operand or async
          - " wait_devnum($wait_devnum : $wait_devnum.type)"
          - syntax: [" wait", {use: operands_with_keyword_only, with: [wait_operands, wait]}]
            when: wait_operands or wait
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
      - " attributes {...}"
    unfinished:
      - directive OperandWithKeywordOnly
      - directive OperandsWithKeywordOnly
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  firstprivate: {like: DataEntry}

  firstprivate.recipe:
    attributes: {sym_name: SymbolName, type: TypeAttr}
    regions: [init_region, copy_region, destroy_region]
    traits: [isolated, symbol, in_symbol_table]
    syntax:
      - " $sym_name : $type attributes {...} init $init_region copy $copy_region"
      - {optional: " destroy $destroy_region"}
    unfinished: [C++ verifier]

  firstprivate_map: {like: DataEntry, class: FirstprivateMapInitialOp}
  get_extent: {like: LikeGetExtent}
  get_lowerbound: {like: LikeGetExtent}
  get_stride: {like: LikeGetExtent}
  get_upperbound: {like: LikeGetExtent}

  getdeviceptr:
    class: GetDevicePtrOp
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_getdeviceptr, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType

  global_ctor: {like: LikeGlobalConstructor, class: GlobalConstructorOp}
  global_dtor: {like: LikeGlobalConstructor, class: GlobalDestructorOp}

  host_data:
    operands:
      if_cond: {type: i1, optional: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes: {if_present: {type: UnitAttr, key: ifPresent}}
    regions: [region]
    syntax:
      - {any_order: [" if($if_cond)", " dataOperands($data_clause_operands : $data_clause_operands.type)"]}
      - " $region attributes {...}"
    unfinished: [constraint MappableType, constraint PointerLikeType, C++ verifier]

  init: {like: LikeInit}

  kernel_environment:
    operands:
      data_clause_operands: {variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      wait_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: waitOperandsSegments}
      wait_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: waitOperandsDeviceType}
      has_wait_devnum: {type: BoolArrayAttr, optional: true, key: hasWaitDevnum}
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}
    regions: {region: {blocks: 1, filled: true}}
    traits: [no_terminator]
    draft_syntax:
      - any_order:
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - syntax:
              - " wait"
              - use: wait_clause
                with: [wait_operands, wait_operands_device_type, wait_operands_segments, has_wait_devnum, wait_only]
            when: wait_operands or wait_operands_device_type or wait_operands_segments or has_wait_devnum or wait_only
      - " $region {...}"
    unfinished: [directive DeviceTypeOperandsWithKeywordOnly, directive WaitClause]

  kernels: {like: LikeKernels}

  loop:
    operands:
      lowerbound: {type: IntOrIndex, variadic: true}
      upperbound: {type: IntOrIndex, variadic: true}
      step: {type: IntOrIndex, variadic: true}
      gang_operands: {type: IntOrIndex, variadic: true}
      worker_num_operands: {type: IntOrIndex, variadic: true}
      vector_operands: {type: IntOrIndex, variadic: true}
      tile_operands: {type: IntOrIndex, variadic: true}
      cache_operands: {type: AnyPointerOrMappableType, variadic: true}
      private_operands: {type: AnyPointerOrMappableType, variadic: true}
      firstprivate_operands: {type: AnyPointerOrMappableType, variadic: true}
      reduction_operands: {variadic: true}
    results: {results: {variadic: true}}
    attributes:
      inclusive_upperbound: {type: DenseBoolArrayAttr, optional: true, key: inclusiveUpperbound}
      collapse: {type: I64ArrayAttr, optional: true}
      collapse_device_type: {type: DeviceTypeArrayAttr, optional: true, key: collapseDeviceType}
      gang_operands_arg_type: {type: GangArgTypeArrayAttr, optional: true, key: gangOperandsArgType}
      gang_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: gangOperandsSegments}
      gang_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: gangOperandsDeviceType}
      worker_num_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: workerNumOperandsDeviceType}
      vector_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: vectorOperandsDeviceType}
      seq: {type: DeviceTypeArrayAttr, optional: true}
      independent: {type: DeviceTypeArrayAttr, optional: true}
      auto_: {type: DeviceTypeArrayAttr, optional: true}
      gang: {type: DeviceTypeArrayAttr, optional: true}
      worker: {type: DeviceTypeArrayAttr, optional: true}
      vector: {type: DeviceTypeArrayAttr, optional: true}
      tile_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: tileOperandsSegments}
      tile_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: tileOperandsDeviceType}
      combined: {type: CombinedConstructsTypeAttr, optional: true}
      unstructured: UnitAttr
    regions: [region]
    draft_syntax:
      - {optional: [" combined(", {use: combined_constructs_loop, with: [combined]}, ")"], when: combined}
      - any_order:
          - syntax:
              - " gang"
              - use: gang_clause
                with: [gang_operands, gang_operands_arg_type, gang_operands_device_type, gang_operands_segments, gang]
            when: gang_operands or gang_operands_arg_type or gang_operands_device_type or gang_operands_segments or gang
          - syntax:
              - " worker"
              - use: device_type_operands_with_keyword_only
                with: [worker_num_operands, worker_num_operands_device_type, worker]
            when: worker_num_operands or worker_num_operands_device_type or worker
          - syntax:
              - " vector"
              - use: device_type_operands_with_keyword_only
                with: [vector_operands, vector_operands_device_type, vector]
            when: vector_operands or vector_operands_device_type or vector
          - " private($private_operands : $private_operands.type)"
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - syntax:
              - " tile("
              - use: device_type_operands_with_segment
                with: [tile_operands, tile_operands_device_type, tile_operands_segments]
              - ")"
            when: tile_operands or tile_operands_device_type or tile_operands_segments
          - " reduction($reduction_operands : $reduction_operands.type)"
          - " cache($cache_operands : $cache_operands.type)"
      - " "
      - {use: loop_control, with: [region, lowerbound, upperbound, step]}
      - {optional: "($results.type)"}
      - " attributes {...}"
    unfinished:
      - directive CombinedConstructsLoop
      - directive GangClause
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive DeviceTypeOperandsWithSegment
      - directive LoopControl
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  nocreate:
    class: NoCreateOp
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_no_create, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  parallel: {like: LikeKernels}

  present:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_present, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  private:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_private, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  private.recipe:
    attributes: {sym_name: SymbolName, type: TypeAttr}
    regions: [init_region, destroy_region]
    traits: [isolated, symbol, in_symbol_table]
    syntax: [" $sym_name : $type attributes {...} init $init_region", {optional: " destroy $destroy_region"}]
    unfinished: [C++ verifier]

  reduction:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_reduction, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  reduction.recipe:
    attributes:
      sym_name: SymbolName
      type: TypeAttr
      reduction_operator: {type: ReductionOperatorAttr, key: reductionOperator}
    regions: [init_region, combiner_region, destroy_region]
    traits: [isolated, symbol, in_symbol_table]
    syntax:
      - " $sym_name : $type attributes {...} reduction_operator $reduction_operator.short init $init_region combiner $combiner_region"
      - {optional: " destroy $destroy_region"}
    unfinished: [C++ verifier]

  routine:
    attributes:
      sym_name: SymbolName
      func_name: SymbolRefAttr
      bind_id_name: {type: SymbolRefArrayAttr, optional: true, key: bindIdName}
      bind_str_name: {type: StrArrayAttr, optional: true, key: bindStrName}
      bind_id_name_device_type: {type: DeviceTypeArrayAttr, optional: true, key: bindIdNameDeviceType}
      bind_str_name_device_type: {type: DeviceTypeArrayAttr, optional: true, key: bindStrNameDeviceType}
      worker: {type: DeviceTypeArrayAttr, optional: true}
      vector: {type: DeviceTypeArrayAttr, optional: true}
      seq: {type: DeviceTypeArrayAttr, optional: true}
      nohost: UnitAttr
      implicit: UnitAttr
      gang: {type: DeviceTypeArrayAttr, optional: true}
      gang_dim: {type: I64ArrayAttr, optional: true, key: gangDim}
      gang_dim_device_type: {type: DeviceTypeArrayAttr, optional: true, key: gangDimDeviceType}
    traits: [isolated]
    draft_syntax:
      - " $sym_name func($func_name)"
      - any_order:
          - syntax:
              - " bind("
              - use: bind_name
                with: [bind_id_name, bind_str_name, bind_id_name_device_type, bind_str_name_device_type]
              - ")"
            when: bind_id_name or bind_str_name or bind_id_name_device_type or bind_str_name_device_type
          - syntax: [" gang", {use: routine_gang_clause, with: [gang, gang_dim, gang_dim_device_type]}]
            when: gang or gang_dim or gang_dim_device_type
          - {syntax: [" worker ", {use: device_type_array_attr, with: [worker]}], when: worker}
          - {syntax: [" vector ", {use: device_type_array_attr, with: [vector]}], when: vector}
          - {syntax: [" seq ", {use: device_type_array_attr, with: [seq]}], when: seq}
          - {syntax: " nohost", when: nohost}
          - {syntax: " implicit", when: implicit}
      - " attributes {...}"
    unfinished: [directive BindName, directive RoutineGangClause, directive DeviceTypeArrayAttr, C++ verifier]

  serial:
    operands:
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      if_cond: {type: i1, optional: true}
      self_cond: {type: i1, optional: true}
      reduction_operands: {type: AnyPointerOrMappableType, variadic: true}
      private_operands: {type: AnyPointerOrMappableType, variadic: true}
      firstprivate_operands: {type: AnyPointerOrMappableType, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      wait_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: waitOperandsSegments}
      wait_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: waitOperandsDeviceType}
      has_wait_devnum: {type: BoolArrayAttr, optional: true, key: hasWaitDevnum}
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}
      self_attr: {type: UnitAttr, key: selfAttr}
      default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}
      combined: UnitAttr
    regions: [region]
    draft_syntax:
      - {optional: " combined(loop)", when: combined}
      - any_order:
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - " private($private_operands : $private_operands.type)"
          - syntax:
              - " wait"
              - use: wait_clause
                with: [wait_operands, wait_operands_device_type, wait_operands_segments, has_wait_devnum, wait_only]
            when: wait_operands or wait_operands_device_type or wait_operands_segments or has_wait_devnum or wait_only
          - " self($self_cond)"
          - " if($if_cond)"
          - " reduction($reduction_operands : $reduction_operands.type)"
      - " $region attributes {...}"
    unfinished:
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive WaitClause
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  set:
    operands:
      default_async: {type: IntOrIndex, optional: true}
      device_num: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    attributes: {device_type: {type: DeviceTypeAttr, optional: true}}
    syntax:
      - any_order:
          - " default_async($default_async : $default_async.type)"
          - " device_num($device_num : $device_num.type)"
          - " if($if_cond)"
      - " attributes {...}"
    unfinished: [C++ verifier]

  shutdown: {like: LikeInit}

  terminator:
    traits: [terminator]
    syntax: " {...}"

  update:
    operands:
      if_cond: {type: i1, optional: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: AnyPointerOrMappableType, variadic: true}
    attributes:
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      wait_operands_segments: {type: DenseI32ArrayAttr, optional: true, key: waitOperandsSegments}
      wait_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: waitOperandsDeviceType}
      has_wait_devnum: {type: BoolArrayAttr, optional: true, key: hasWaitDevnum}
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}
      if_present: {type: UnitAttr, key: ifPresent}
    draft_syntax:
      - any_order:
          - " if($if_cond)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - syntax:
              - " wait"
              - use: wait_clause
                with: [wait_operands, wait_operands_device_type, wait_operands_segments, has_wait_devnum, wait_only]
            when: wait_operands or wait_operands_device_type or wait_operands_segments or has_wait_devnum or wait_only
          - " dataOperands($data_clause_operands : $data_clause_operands.type)"
      - " attributes {...}"
    unfinished:
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive WaitClause
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  update_device:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_update_device, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  update_host:
    operands:
      acc_var: AnyPointerOrMappableType
      var: AnyPointerOrMappableType
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_update_host, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
    draft_syntax:
      - " "
      - {use: acc_var, with: [acc_var]}
      - {optional: " bounds($bounds)"}
      - optional:
          - " async"
          - use: device_type_operands_with_keyword_only
            with: [async_operands, async_operands_device_type, async_only]
        when: async_operands or async_operands_device_type or async_only
      - " to "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - " {...}"
    unfinished:
      - directive AccVar
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive Var
      - directive VarPtrType
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  use_device:
    operands:
      var: AnyPointerOrMappableType
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: AnyPointerOrMappableType}
    attributes:
      var_type: {type: TypeAttr, key: varType}
      async_operands_device_type: {type: DeviceTypeArrayAttr, optional: true, key: asyncOperandsDeviceType}
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}
      data_clause: {type: DataClauseAttr, default: acc_use_device, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}
      recipe: {type: SymbolRefAttr, optional: true}
    draft_syntax:
      - " "
      - {use: var, with: [var]}
      - " : "
      - {use: var_ptr_type, with: [var, var_type]}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - syntax:
              - " async"
              - use: device_type_operands_with_keyword_only
                with: [async_operands, async_operands_device_type, async_only]
            when: async_operands or async_operands_device_type or async_only
          - {syntax: [" recipe(", {use: recipe_sym, with: [recipe]}, ")"], when: recipe}
      - " -> $acc_var.type {...}"
    unfinished:
      - directive Var
      - directive VarPtrType
      - directive DeviceTypeOperandsWithKeywordOnly
      - directive RecipeSym
      - constraint MappableType
      - constraint PointerLikeType
      - C++ verifier

  wait:
    operands:
      wait_operands: {type: IntOrIndex, variadic: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    attributes: {async: UnitAttr}
    draft_syntax:
      - {optional: "($wait_operands : $wait_operands.type)"}
      - any_order:
          - syntax: [" async", {use: operand_with_keyword_only, with: [async_operand, async]}]
            when: async_operand or async
          - " wait_devnum($wait_devnum : $wait_devnum.type)"
          - " if($if_cond)"
      - " attributes {...}"
    unfinished: [directive OperandWithKeywordOnly, C++ verifier]

  yield:
    operands: {operands: {variadic: true}}
    traits: [terminator]
    parent:
      - acc.firstprivate.recipe
      - acc.loop
      - acc.parallel
      - acc.private.recipe
      - acc.reduction.recipe
      - acc.serial
      - acc.atomic.update
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
