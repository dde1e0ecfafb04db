functions:
  is_composite:
    summary: Whether an op is marked as one leaf of a composite construct.
    takes: {op: Operation}
    value: '"omp.composite" in op.attributes'
  only_directive:
    summary: Whether `op` is the one OpenMP op in its region, terminators aside.
    takes: {op: Operation}
    value: all(o is op or not is_openmp(o) or o.has_trait("terminator") for o in op.block.region.operations)

families:
  Standalone: {syntax: " {...}"}
  Construct: {regions: {region: {}}, syntax: " $region {...}"}

  NumThreadsClause: {operands: {num_threads: {type: IntOrIndex, optional: true}}}
  ProcBindClause: {attributes: {proc_bind_kind: {type: ClauseProcBindKindAttr, optional: true}}}
  NumTeamsClause:
    operands:
      num_teams_lower: {type: IntegerType, optional: true}
      num_teams_upper: {type: IntegerType, optional: true}
    verify:
      - check: num_teams_lower is None or num_teams_lower.type == num_teams_upper.type
        error: needs an upper bound for num_teams, of the type of the lower bound
  CopyprivateClause:
    operands: {copyprivate_vars: {type: Pointer, variadic: true}}
    attributes: {copyprivate_syms: {type: SymbolRefArrayAttr, optional: true}}
  TaskReductionClause:
    operands: {task_reduction_vars: {type: Pointer, variadic: true}}
    attributes:
      task_reduction_byref: {type: DenseBoolArrayAttr, optional: true, usual: by_value(task_reduction_vars)}
      task_reduction_syms: {type: SymbolRefArrayAttr, optional: true}

ops:
  terminator:
    summary: End the region of a construct.
    like: Standalone
    traits: [terminator, pure, speculatable]

  yield:
    summary: End a region and pass values to the op that holds it.
    operands: {results: {variadic: true}}
    parent: [omp.atomic.update, omp.declare_reduction, omp.loop_nest, omp.private]
    traits: [terminator, pure, speculatable]
    syntax: [{optional: "($results : $results.type)"}, " {...}"]

  parallel:
    summary: Run a region on each thread of a new team.
    like:
      - CheckedAllocateClause
      - IfClause
      - NumThreadsClause
      - PrivateClause
      - ProcBindClause
      - CheckedReductionClause
      - BindsPrivateAndReduction
    traits: [pure_inside]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - " if($if_expr)"
          - " num_threads($num_threads : $num_threads.type)"
          - " proc_bind($proc_bind_kind.word)"
      - {use: private_reduction_region}
    verify: [{hook: check_privatizers}]
    verify_regions:
      - check: is_composite(self) == bool(ops_named(region, "omp.distribute"))
        error: needs the attribute omp.composite if and only if it holds an omp.distribute
      - check: all(only_directive(op) for op in ops_named(region, "omp.distribute"))
        error: cannot hold another directive beside an omp.distribute
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional}]

  teams:
    summary: Run a region on the first thread of each team of a league.
    like:
      - CheckedAllocateClause
      - IfClause
      - NumTeamsClause
      - PrivateClause
      - CheckedReductionClause
      - BindsPrivateAndReduction
    operands: {thread_limit: {type: IntegerType, optional: true}}
    traits: [pure_inside]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - " if($if_expr)"
          - syntax:
              - " num_teams("
              - {optional: "$num_teams_lower : $num_teams_lower.type"}
              - " to $num_teams_upper : $num_teams_upper.type)"
            when: [num_teams_lower, num_teams_upper]
          - " thread_limit($thread_limit : $thread_limit.type)"
      - {use: private_reduction_region}
    verify:
      - check: isa(parent, "omp.target") or enclosing_directive(self) is None
        error: must be directly inside an omp.target, or outside every OpenMP construct
    bytecode:
      - {allocate_alignments: optional, allocate_private_indices: optional, dyn_groupprivate_access_group: optional,
         dyn_groupprivate_fallback: optional, dyn_groupprivate_size: operand 2}
    derived: {is_inlinable: "False"}

  sections:
    summary: Share the sections in its region among the threads of a team.
    like: [CheckedAllocateClause, NowaitClause, PrivateClause, CheckedReductionClause, BindsPrivateAndReduction]
    regions: {region: {blocks: 1}}
    syntax:
      - {any_order: [{use: allocate_clause}, {syntax: " nowait", when: nowait}]}
      - {use: private_reduction_region}
    verify_regions:
      - check: all(op.name in ("omp.section", "omp.terminator") for op in region.operations)
        error: can hold only omp.section and omp.terminator
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional}]

  section:
    summary: One piece of work in an omp.sections.
    like: Construct
    parent: omp.sections
    verify:
      - check: len(region.arguments) >= len(parent.private_vars) + len(parent.reduction_vars)
        error: needs an argument for each private and reduction variable of its omp.sections

  single:
    summary: Run a region on just one thread of the team.
    like: [CheckedAllocateClause, CopyprivateClause, NowaitClause, PrivateClause, BindsPrivate]
    syntax:
      - any_order:
          - {use: allocate_clause}
          - syntax:
              - " copyprivate("
              - {let: copiers, type: SymbolRefAttr, variadic: true, value: copyprivate_syms or ()}
              - {each: "$copyprivate_vars -> $copiers : $copyprivate_vars.type", min: 1}
              - {set: {copyprivate_syms: copiers}}
              - ")"
            when: copyprivate_vars
          - {syntax: " nowait", when: nowait}
      - {use: private_region}
    verify:
      - {check: "one_each(copyprivate_syms, copyprivate_vars)", error: needs a function for each copyprivate variable}
      - {hook: check_copy_functions}
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional}]

  master: {like: Construct, summary: Run a region on the primary thread only.}

  masked:
    summary: Run a region only on the thread with a given number.
    operands: {filtered_thread_id: {type: IntOrIndex, optional: true}}
    regions: [region]
    syntax: [{optional: " filter($filtered_thread_id : $filtered_thread_id.type)"}, " $region {...}"]

  workshare:
    summary: Divide the statements of a region among the threads of a team.
    like: NowaitClause
    regions: [region]
    traits: [pure_inside]
    syntax: [{optional: " nowait", when: nowait}, " $region {...}"]

  workdistribute:
    summary: Divide the statements of a region among the teams of a league.
    like: Construct
    parent: omp.teams
    verify:
      - check: len([block for block in region.blocks if isa(block.last_op, "omp.terminator")]) == 1
        error: needs exactly one block that ends with omp.terminator
      - {check: "region.blocks[0].operations", error: cannot start with an empty block}
      - check: not any(inner.name in ("omp.barrier", "omp.parallel", "omp.teams") for inner in self.walk())
        error: cannot hold omp.barrier, omp.parallel or omp.teams

  task:
    summary: Make a region a task, which any thread of the team may run.
    like:
      - AllocateClause
      - CheckedDependClause
      - FinalClause
      - IfClause
      - CheckedInReductionClause
      - MergeableClause
      - PriorityClause
      - PrivateClause
      - BindsVariables
    operands: {event_handle: {type: Pointer, optional: true}}
    attributes: {untied: UnitAttr}
    regions:
      region:
        arguments:
          in_reduction_args: {variadic: true, count: len(in_reduction_vars), implied: in_reduction_vars.type}
          private_args: {variadic: true, count: len(private_vars), implied: private_vars.type}
          other_args: {variadic: true}
    syntax:
      - any_order:
          - {use: allocate_clause}
          - {syntax: {use: depend_clause}, when: depend_vars}
          - " final($final)"
          - " if($if_expr)"
          - {syntax: " mergeable", when: mergeable}
          - " priority($priority : $priority.type)"
          - {syntax: " untied", when: untied}
          - " detach($event_handle : $event_handle.type)"
      - {use: in_reduction_clause}
      - {use: private_region}
    bytecode:
      - {allocate_alignments: optional, allocate_private_indices: optional, depend_iterated_kinds: optional,
         iterated: operand 0, affinity_vars: operand 1, depend_iterated: operand 5}

  taskgroup:
    summary: Run a region, and wait for all the tasks that it makes.
    like: [AllocateClause, TaskReductionClause, BindsVariables]
    regions:
      region:
        arguments:
          task_reduction_args: {variadic: true, count: len(task_reduction_vars), implied: task_reduction_vars.type}
          other_args: {variadic: true}
    syntax:
      - {optional: {use: allocate_clause}}
      - optional:
          - " task_reduction("
          - use: reduction_list
            with: [task_reduction_vars, task_reduction_args, task_reduction_byref, task_reduction_syms]
          - ")"
        when: task_reduction_vars
      - {use: bound_region}
    verify: [{hook: check_task_reduction}]
    bytecode: [{allocate_alignments: optional, allocate_private_indices: optional}]

  taskwait:
    summary: Wait for the children of the current task.
    like: [DependClause, NowaitClause]
    syntax:
      - {any_order: [{syntax: {use: depend_clause}, when: depend_vars}, {syntax: " nowait", when: nowait}]}
      - " {...}"

  taskyield: {like: Standalone, summary: Let the thread turn to another task.}
