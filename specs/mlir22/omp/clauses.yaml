# A clause is a family for its fields and a fragment for its text. An op lists its families in the order of its
# fields. MLIR checks some clauses only on some ops, so those checks are families of their own.
constraints:
  TaskDependArrayAttr: {is: ArrayAttr, of: ClauseTaskDependAttr}

functions:
  one_each:
    summary: Whether an optional array has an item for each value.
    takes: {items: Any, values: "list[Value]"}
    value: len(items or ()) == len(values)
  or_all:
    summary: An optional array, or else `filler` for each value.
    takes: {items: "list[int] | None", filler: int, values: "list[Value]"}
    value: "[filler] * len(values) if items is None else list(items)"
  by_value: {takes: {values: "list[Value]"}, value: "[False] * len(values) or None"}

families:
  AllocateClause:
    operands: {allocate_vars: {variadic: true}, allocator_vars: {variadic: true}}
  CheckedAllocateClause:
    like: AllocateClause
    verify:
      - {check: len(allocate_vars) == len(allocator_vars), error: needs an allocator for each allocated variable}

  DependClause:
    operands: {depend_vars: {type: Pointer, variadic: true}}
    attributes: {depend_kinds: {type: TaskDependArrayAttr, optional: true}}
  CheckedDependClause:
    like: DependClause
    verify:
      - {check: "one_each(depend_kinds, depend_vars)", error: needs one kind of dependence for each depend variable}

  DeviceClause: {operands: {device: {type: IntegerType, optional: true}}}
  IfClause: {operands: {if_expr: {type: i1, optional: true}}}
  FinalClause: {operands: {final: {type: i1, optional: true}}}
  MergeableClause: {attributes: {mergeable: UnitAttr}}
  NowaitClause: {attributes: {nowait: UnitAttr}}
  PriorityClause: {operands: {priority: {type: IntegerType, optional: true}}}

  OrderClause:
    attributes:
      order: {type: ClauseOrderKindAttr, optional: true}
      order_mod: {type: OrderModifierAttr, optional: true}

  PrivateClause:
    operands: {private_vars: {variadic: true}}
    attributes: {private_syms: {type: SymbolRefArrayAttr, optional: true}, private_needs_barrier: UnitAttr}

  ReductionClause:
    operands: {reduction_vars: {type: Pointer, variadic: true}}
    attributes:
      reduction_mod: {type: ReductionModifierAttr, optional: true}
      reduction_byref: {type: DenseBoolArrayAttr, optional: true, usual: by_value(reduction_vars)}
      reduction_syms: {type: SymbolRefArrayAttr, optional: true}
  CheckedReductionClause:
    like: ReductionClause
    verify: [{hook: check_reduction}]

  InReductionClause:
    operands: {in_reduction_vars: {type: Pointer, variadic: true}}
    attributes:
      in_reduction_byref: {type: DenseBoolArrayAttr, optional: true, usual: by_value(in_reduction_vars)}
      in_reduction_syms: {type: SymbolRefArrayAttr, optional: true}
  CheckedInReductionClause:
    like: InReductionClause
    verify: [{hook: check_in_reduction}]

  BindsVariables:
    summary: Its region has an argument for each variable of some clauses. In generic form, others may follow.
    verify: [{hook: check_entry_block}]
  BindsPrivate:
    like: BindsVariables
    regions:
      region:
        arguments:
          private_args: {variadic: true, count: len(private_vars), implied: private_vars.type}
          other_args: {variadic: true}
  BindsPrivateAndReduction:
    like: BindsVariables
    regions:
      region:
        arguments:
          private_args: {variadic: true, count: len(private_vars), implied: private_vars.type}
          reduction_args: {variadic: true, count: len(reduction_vars), implied: reduction_vars.type}
          other_args: {variadic: true}

fragments:
  typed_clause:
    takes: [keyword, values]
    syntax: " keyword($values : $values.type)"

  allocate_clause:
    syntax:
      - " allocate("
      - {each: "$allocator_vars : $allocator_vars.type -> $allocate_vars : $allocate_vars.type", min: 1}
      - ")"

  depend_clause:
    syntax:
      - " depend("
      - {let: kinds, type: ClauseTaskDepend, variadic: true, value: depend_kinds or ()}
      - {each: "$kinds.word -> $depend_vars : $depend_vars.type", min: 1}
      - {set: {depend_kinds: kinds}}
      - ")"

  order_clause:
    syntax: [" order(", {optional: "$order_mod.word:"}, "$order.word)"]

  bound_clause:
    summary: " keyword(%a -> %arg0, %b -> %arg1 : i32, i64), if there are values."
    takes: [keyword, values, arguments]
    syntax:
      optional: [" keyword(", {each: "$values -> $arguments", min: 1}, " : $values.type)"]

  private_list:
    summary: " private(@p %a -> %arg0 : i32) private_barrier, with `ending` after each argument."
    takes: [ending]
    syntax:
      - " private("
      - {let: symbols, type: SymbolRefAttr, variadic: true, value: private_syms or ()}
      - {each: ["$symbols $private_vars -> $private_args", ending], min: 1}
      - {set: {private_syms: symbols}}
      - " : $private_vars.type)"
      - {optional: " private_barrier", when: private_needs_barrier}

  private_clause:
    syntax: {optional: {use: private_list, with: [""]}, when: private_vars}

  reduction_list:
    summary: "byref @add %a -> %arg0, @max %b -> %arg1 : !llvm.ptr, !llvm.ptr"
    takes: [values, arguments, flags, syms]
    syntax:
      - {let: by_reference, type: bool, variadic: true, value: "or_all(flags, False, values)"}
      - {let: symbols, type: SymbolRefAttr, variadic: true, value: syms or ()}
      - each: [{optional: "byref ", when: by_reference}, "$symbols $values -> $arguments"]
        min: 1
      - " : $values.type"
      - {set: {syms: symbols}}
      - {set: {flags: by_reference}, check: false}

  reduction_clause:
    syntax:
      optional:
        - " reduction("
        - {optional: "mod: $reduction_mod.word, "}
        - {use: reduction_list, with: [reduction_vars, reduction_args, reduction_byref, reduction_syms]}
        - ")"
      when: reduction_vars

  in_reduction_clause:
    syntax:
      optional:
        - " in_reduction("
        - {use: reduction_list, with: [in_reduction_vars, in_reduction_args, in_reduction_byref, in_reduction_syms]}
        - ")"
      when: in_reduction_vars

  bound_region:
    syntax: [{set: {other_args: "[]"}}, " $region {...}"]

  private_region:
    syntax: [{use: private_clause}, {use: bound_region}]

  private_reduction_region:
    syntax: [{use: private_clause}, {use: reduction_clause}, {use: bound_region}]
