enums:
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

traits:
  mappable: {summary: Data clauses take values of this type directly instead of through a pointer.}

interfaces:
  PointerLikeType:
    summary: A type of another dialect through which data clauses reach a variable.
    of: types
    members:
      element_type: {type: Type | None, value: None, summary: "What it points to, unless it is opaque."}
  MappableType:
    summary: A type of another dialect whose values data clauses take directly.
    of: types

# As constraints, these two names also accept the types that MLIR gives the interfaces from outside.
constraints:
  PointerLikeType:
    any_of: [MemRefType, UnrankedMemRefType, llvm.PointerType, {is: AnyType, where: implements_pointer(self)}]
    summary: a memref or an LLVM pointer
  MappableType:
    is: AnyType
    where: self.has_trait("mappable") or implements_mappable(self)
    summary: a mappable type
  Variable: PointerLikeType | MappableType
  DeviceTypeArrayAttr: {is: ArrayAttr, of: DeviceTypeAttr}
  GangArgTypeArrayAttr: {is: ArrayAttr, of: GangArgTypeAttr}

functions:
  pointee:
    summary: The type of the data that a variable stands for, or `None` for an opaque pointer.
    takes: {t: Type}
    value: None if isa(t, llvm.PointerType) else t.element_type if isa(t, PointerLikeType) else t

types:
  data_bounds_ty: {class: DataBoundsType, summary: The bounds of one dimension of an array section.}
  declare_token: {summary: The link between the start and the end of a declare region.}

attributes:
  combined_constructs:
    summary: The compute construct with which a loop was written as one directive.
    class: CombinedConstructsTypeAttr
    enum: CombinedConstructsType

  construct: {summary: A kind of directive., enum: Construct, syntax: " $value"}
  data_clause: {summary: The clause that a data op comes from., enum: DataClause, syntax: " $value"}
  data_clause_modifier: {summary: The modifiers of a data clause., enum: DataClauseModifier, syntax: " $value"}
  device_type: {summary: The kind of device to which a clause applies., enum: DeviceType}
  gang_arg_type: {summary: The role of an argument of a gang clause., enum: GangArgType}
  par_level: {summary: A level of parallelism., enum: ParLevel}
  recipe_kind: {summary: What a recipe is for., enum: RecipeKind}
  reduction_operator: {summary: How a reduction combines two values., enum: ReductionOperator}

  declare:
    summary: The clause with which a declare directive names a variable.
    parameters: {dataClause: DataClauseAttr, implicit: {type: bool, default: false}}
    syntax: ["<", {struct: all}, ">"]

  declare_action:
    summary: The functions to call around the allocation and deallocation of a declared variable.
    parameters:
      preAlloc: {type: SymbolRefAttr, optional: true}
      postAlloc: {type: SymbolRefAttr, optional: true}
      preDealloc: {type: SymbolRefAttr, optional: true}
      postDealloc: {type: SymbolRefAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]

  routine_info:
    summary: The acc.routine ops that describe a function.
    parameters: {accRoutines: {type: SymbolRefAttr, variadic: true}}
    syntax: "<[$accRoutines]>"
    verify:
      - {check: accRoutines, error: needs at least one routine}

  specialized_routine:
    summary: The routine, level of parallelism and original name of a function's device version.
    parameters: {routine: SymbolRefAttr, level: ParLevelAttr, funcName: StringAttr}
    syntax: "<$routine, $level.short, $funcName>"

  var_name:
    summary: The name of a variable in the source program.
    parameters: {name: string}
    syntax: "<$name>"
