functions:
  is_wrapper: {takes: {op: Operation | None}, value: op is not None and op.has_trait("loop_wrapper")}
  wrapped:
    summary: The op in the region of a loop wrapper.
    takes: {wrapper: Operation}
    value: wrapper.regions[0].operations[0]
  scans: {takes: {loop: Operation | None}, value: loop is not None and loop.reduction_mod == ReductionModifier.inscan}

traits:
  loop_wrapper:
    summary: It says how the omp.loop_nest runs that it holds, directly or through further wrappers.
    verify_regions:
      - check: len(regions[0].operations) == 1 and (is_wrapper(wrapped(self)) or isa(wrapped(self), "omp.loop_nest"))
        error: needs to hold exactly one op, which is an omp.loop_nest or another loop wrapper

fragments:
  linear_clause:
    syntax: [" linear(", {each: "$linear_vars = $linear_step_vars : $linear_vars.type", min: 1}, ")"]

  granularity:
    takes: [keyword, modifier, amount]
    syntax: [" keyword(", {optional: "$modifier.word, "}, "$amount: $amount.type)"]

  schedule_clause:
    summary: " schedule(dynamic = %chunk : i32, monotonic, simd). A lone simd stands for none and simd."
    syntax:
      - " schedule($schedule_kind.word"
      - optional:
          - " = $schedule_chunk : $schedule_chunk.type"
          - require: schedule_kind in (ClauseScheduleKind.static, ClauseScheduleKind.dynamic, ClauseScheduleKind.guided)
            error: only a static, dynamic or guided schedule has a chunk size
      - let: modifiers
        type: ScheduleModifier
        variadic: true
        value: present([schedule_mod, ScheduleModifier.simd if schedule_simd else None])
      - {each: ", $modifiers.word", separator: ""}
      - require: len(modifiers) < 2 or (len(modifiers) == 2 and modifiers[0] != modifiers[1] == ScheduleModifier.simd)
        error: a schedule takes one modifier, which simd may follow
      - set:
          schedule_mod: >-
            None if not modifiers else ScheduleModifier.none if modifiers[0] == ScheduleModifier.simd else modifiers[0]
          schedule_simd: ScheduleModifier.simd in modifiers
      - ")"

families:
  LoopWrapper:
    regions: {region: {blocks: 0..1, filled: true}}
    traits: [no_terminator, loop_wrapper]
  LoneWrapper:
    like: LoopWrapper
    verify_regions:
      - check: not is_wrapper(parent) and not is_wrapper(wrapped(self))
        error: cannot be combined with another loop wrapper
  OuterWrapper:
    like: LoopWrapper
    traits: [pure_inside]
    verify_regions:
      - check: is_composite(self) == is_wrapper(wrapped(self))
        error: needs the attribute omp.composite if and only if it holds another loop wrapper

  LinearClause:
    operands: {linear_vars: {variadic: true}, linear_step_vars: {type: i32, variadic: true}}
    attributes: {linear_var_types: {type: ArrayAttr, optional: true}}
    verify:
      - when: linear_vars
        check: one_each(linear_var_types, linear_vars)
        error: needs an entry of linear_var_types for each linear variable
  AlignedClause:
    operands: {aligned_vars: {type: Pointer, variadic: true}}
    attributes: {alignments: {type: I64ArrayAttr, optional: true}}
    verify:
      - check: one_each(alignments, aligned_vars) and (aligned_vars or alignments is None)
        error: needs an alignment for each aligned variable, and none without them
      - {check: unique(aligned_vars), error: cannot align a variable twice}
      - {check: all(alignment > 0 for alignment in alignments or ()), error: needs positive alignments}
  NontemporalClause:
    operands: {nontemporal_vars: {type: Pointer, variadic: true}}
    verify:
      - {check: unique(nontemporal_vars), error: cannot list a nontemporal variable twice}
  DistScheduleClause:
    operands: {dist_schedule_chunk_size: {type: IntOrIndex, optional: true}}
    attributes: {dist_schedule_static: UnitAttr}
    verify:
      - check: dist_schedule_chunk_size is None or dist_schedule_static
        error: needs dist_schedule_static when it has a chunk size
  GrainsizeClause:
    operands: {grainsize: {type: IntOrIndex, optional: true}}
    attributes: {grainsize_mod: {type: ClauseGrainsizeTypeAttr, optional: true}}
  BindClause: {attributes: {bind_kind: {type: ClauseBindKindAttr, optional: true}}}
  NogroupClause: {attributes: {nogroup: UnitAttr}}
  OrderedClause: {attributes: {ordered: {type: CountAttr, optional: true}}}
  NumTasksClause:
    operands: {num_tasks: {type: IntOrIndex, optional: true}}
    attributes: {num_tasks_mod: {type: ClauseNumTasksTypeAttr, optional: true}}

ops:
  loop_nest:
    summary: A rectangular nest of loops, which the wrappers around it share out.
    operands:
      loop_lower_bounds: {type: IntOrIndex, variadic: true}
      loop_upper_bounds: {type: IntOrIndex, variadic: true}
      loop_steps: {type: IntOrIndex, variadic: true}
    operand_segments: equal
    attributes:
      collapse_num_loops: {type: PositiveI64Attr, optional: true, default: 1}
      loop_inclusive: UnitAttr
      tile_sizes: {type: DenseI64ArrayAttr, optional: true}
    regions: {region: {arguments: {induction_variables: {variadic: true, equals: loop_lower_bounds.type}}}}
    traits: [pure_inside]
    syntax:
      - {let: counter, type: AnyType, value: "loop_lower_bounds.type[0]"}
      - " ($induction_variables) : $counter = ($loop_lower_bounds) to ($loop_upper_bounds)"
      - {optional: " inclusive", when: loop_inclusive}
      - " step ($loop_steps)"
      - require: len(induction_variables) == len(loop_lower_bounds) == len(loop_upper_bounds) == len(loop_steps)
        error: needs two bounds and a step for each induction variable
      - set:
          loop_lower_bounds.type: "[counter] * len(loop_lower_bounds)"
          loop_upper_bounds.type: "[counter] * len(loop_upper_bounds)"
          loop_steps.type: "[counter] * len(loop_steps)"
      - optional:
          - {let: depth, type: int64, value: collapse_num_loops}
          - " collapse($depth)"
          - {set: {collapse_num_loops: depth if depth > 1 else None}}
        when: collapse_num_loops > 1
      - optional:
          - {let: tiles, type: int64, variadic: true, value: tile_sizes or ()}
          - [" tiles(", {each: $tiles, min: 1}, ")"]
          - {set: {tile_sizes: tiles}}
        when: tile_sizes
      - " $region {...}"
    verify:
      - {check: loop_lower_bounds and region.blocks, error: needs at least one loop and a body}
      - check: same(loop_lower_bounds.type, loop_upper_bounds.type) and same(loop_lower_bounds.type, loop_steps.type)
        error: needs the bounds and the step of each loop to have one type
      - {check: collapse_num_loops <= len(loop_steps), error: cannot collapse more loops than it has}
      - {check: len(tile_sizes or ()) <= len(loop_steps), error: cannot tile more loops than it has}
      - {check: is_wrapper(parent), error: must be directly inside a loop wrapper such as omp.wsloop}

  wsloop:
    summary: Share the iterations of a loop among the threads of a team.
    like:
      - AllocateClause
      - LinearClause
      - NowaitClause
      - OrderClause
      - OrderedClause
      - PrivateClause
      - CheckedReductionClause
      - BindsPrivateAndReduction
      - LoopWrapper
    operands: {schedule_chunk: {optional: true}}
    attributes:
      schedule_kind: {type: ClauseScheduleKindAttr, optional: true}
      schedule_mod: {type: ScheduleModifierAttr, optional: true}
      schedule_simd: UnitAttr
    traits: [pure_inside]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - {use: linear_clause}
          - {syntax: " nowait", when: nowait}
          - {syntax: {use: order_clause}, when: order}
          - " ordered($ordered)"
          - {use: schedule_clause}
      - {use: private_reduction_region}
    verify_regions:
      - check: is_composite(self) == (is_wrapper(parent) or is_wrapper(wrapped(self)))
        error: needs the attribute omp.composite if and only if it is combined with another loop wrapper
      - {check: 'wrapped(self).name in ("omp.loop_nest", "omp.simd")', error: can wrap only omp.loop_nest or omp.simd}
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional, linear_modifiers: optional}]

  simd:
    summary: Run several iterations of a loop at once, in the lanes of vectors.
    like:
      - AlignedClause
      - IfClause
      - LinearClause
      - NontemporalClause
      - OrderClause
      - PrivateClause
      - ReductionClause
      - BindsPrivateAndReduction
      - LoopWrapper
    attributes:
      safelen: {type: PositiveI64Attr, optional: true}
      simdlen: {type: PositiveI64Attr, optional: true}
    traits: [pure_inside]
    syntax:
      - any_order:
          - syntax:
              - " aligned("
              - {let: amounts, type: I64Attr, variadic: true, value: alignments or ()}
              - {each: "$aligned_vars : $aligned_vars.type -> $amounts.full", min: 1}
              - {set: {alignments: amounts}}
              - ")"
            when: aligned_vars
          - " if($if_expr)"
          - {use: linear_clause}
          - " nontemporal($nontemporal_vars : $nontemporal_vars.type)"
          - {syntax: {use: order_clause}, when: order}
          - " safelen($safelen)"
          - " simdlen($simdlen)"
      - {use: private_reduction_region}
    verify:
      - {check: simdlen is None or safelen is None or simdlen <= safelen, error: needs simdlen to be at most safelen}
      - check: is_composite(self) == is_wrapper(parent)
        error: needs the attribute omp.composite if and only if it is inside another loop wrapper
      - check: all(isa(lookup(symbol), "omp.private") for symbol in private_syms or ())
        error: needs each of its private symbols to name an omp.private
      - check: all(lookup(symbol).data_sharing_type == DataSharingClauseType.private for symbol in private_syms or ())
        error: cannot have firstprivate variables
    verify_regions:
      - {check: not is_wrapper(wrapped(self)), error: can wrap only omp.loop_nest}
    bytecode: [{linear_modifiers: optional}]

  distribute:
    summary: Share the iterations of a loop among the teams of a league.
    like: [CheckedAllocateClause, DistScheduleClause, OrderClause, PrivateClause, BindsPrivate, OuterWrapper]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - {syntax: " dist_schedule_static", when: dist_schedule_static}
          - " dist_schedule_chunk_size($dist_schedule_chunk_size : $dist_schedule_chunk_size.type)"
          - {syntax: {use: order_clause}, when: order}
      - {use: private_region}
    verify_regions:
      - check: wrapped(self).name in ("omp.loop_nest", "omp.simd", "omp.wsloop")
        error: can wrap only omp.loop_nest, omp.simd or omp.wsloop
      - when: isa(wrapped(self), "omp.wsloop")
        check: isa(parent, "omp.parallel") and is_composite(parent)
        error: must be directly inside a composite omp.parallel to wrap an omp.wsloop
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional}]

  taskloop:
    summary: Divide the iterations of a loop among new tasks.
    like:
      - CheckedAllocateClause
      - FinalClause
      - GrainsizeClause
      - IfClause
      - CheckedInReductionClause
      - MergeableClause
      - NogroupClause
      - NumTasksClause
      - PriorityClause
      - PrivateClause
      - CheckedReductionClause
      - BindsVariables
      - OuterWrapper
    attributes: {untied: UnitAttr}
    regions:
      region:
        arguments:
          in_reduction_args: {variadic: true, count: len(in_reduction_vars), implied: in_reduction_vars.type}
          private_args: {variadic: true, count: len(private_vars), implied: private_vars.type}
          reduction_args: {variadic: true, count: len(reduction_vars), implied: reduction_vars.type}
          other_args: {variadic: true}
    syntax:
      - any_order:
          - {use: allocate_clause}
          - " final($final)"
          - {syntax: {use: granularity, with: [grainsize, grainsize_mod, grainsize]}, when: grainsize}
          - " if($if_expr)"
          - {syntax: " mergeable", when: mergeable}
          - {syntax: " nogroup", when: nogroup}
          - {syntax: {use: granularity, with: [num_tasks, num_tasks_mod, num_tasks]}, when: num_tasks}
          - " priority($priority : $priority.type)"
          - {syntax: " untied", when: untied}
      - {use: in_reduction_clause}
      - {use: private_reduction_region}
    verify:
      - {check: not (reduction_vars and nogroup), error: cannot have both a reduction and nogroup}
      - check: not any(variable in in_reduction_vars for variable in reduction_vars)
        error: cannot have one variable in both reduction and in_reduction
      - {check: grainsize is None or num_tasks is None, error: cannot have both grainsize and num_tasks}
    verify_regions:
      - {check: 'wrapped(self).name in ("omp.loop_nest", "omp.simd")', error: can wrap only omp.loop_nest or omp.simd}

  loop:
    summary: Let the iterations of a loop run concurrently, in a way that the compiler chooses.
    like: [BindClause, PrivateClause, OrderClause, CheckedReductionClause, BindsPrivateAndReduction, LoneWrapper]
    syntax:
      - {any_order: [" bind($bind_kind.word)", {syntax: {use: order_clause}, when: order}]}
      - {use: private_reduction_region}

  workshare.loop_wrapper:
    summary: Mark a loop whose iterations the enclosing omp.workshare divides.
    like: LoneWrapper
    traits: [pure_inside]
    syntax: " $region {...}"
    verify:
      - {check: 'ancestor(self, "omp.workshare") is not None', error: must be inside an omp.workshare}

  scan:
    summary: Divide the body of a loop into the input phase and the scan phase of a prefix reduction.
    operands: {inclusive_vars: {variadic: true}, exclusive_vars: {variadic: true}}
    effects: {write: anywhere}
    syntax:
      - any_order:
          - " inclusive($inclusive_vars : $inclusive_vars.type)"
          - " exclusive($exclusive_vars : $exclusive_vars.type)"
      - " {...}"
    verify:
      - {check: bool(inclusive_vars) != bool(exclusive_vars), error: needs either inclusive or exclusive variables}
      - check: scans(ancestor(self, "omp.wsloop")) or scans(ancestor(self, "omp.simd"))
        error: must be inside an omp.wsloop or omp.simd whose reduction has the modifier inscan

  new_cli:
    summary: Make a handle for a loop, which one op defines and at most one transforms.
    like: Standalone
    results: {result: {type: CanonicalLoopInfoType, name: "${handle_name(self)}"}}
    verify: [{hook: check_handle_uses}]

  canonical_loop:
    summary: A loop that counts from zero up to its trip count.
    operands: {trip_count: IntOrIndex, cli: {type: CanonicalLoopInfoType, optional: true}}
    regions:
      region: {arguments: {induction_variable: {type: IntOrIndex, name: "iv${nesting_suffix(self)}"}}}
    same_type: [trip_count, induction_variable]
    syntax:
      - {optional: "($cli)"}
      - " $induction_variable : $trip_count.type"
      - {optional: $induction_variable.loc, when: "False", starts: loc}
      - " in range($trip_count) $region {...}"

  unroll_heuristic:
    summary: Unroll a canonical loop as far as the compiler sees fit.
    operands: {applyee: CanonicalLoopInfoType}
    syntax: ["($applyee)", {optional: " -> ()", when: "False"}, " {...}"]

  tile:
    summary: Turn a nest of canonical loops into loops over tiles and loops within a tile.
    operands:
      generatees: {type: CanonicalLoopInfoType, variadic: true}
      applyees: {type: CanonicalLoopInfoType, variadic: true}
      sizes: {type: IntOrIndex, variadic: true}
    syntax: [" ", {optional: "($generatees)"}, " <- ($applyees)", {optional: " sizes($sizes : $sizes.type)"}, " {...}"]
    verify:
      - {check: 0 < len(applyees) == len(sizes), error: "needs at least one loop, and a size for each"}
      - {check: "len(generatees) in (0, 2 * len(applyees))", error: needs two generated loops for each that it tiles}
      - {hook: check_tiled_nest}
