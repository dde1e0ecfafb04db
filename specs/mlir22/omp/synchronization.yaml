functions:
  hints_in:
    takes: {bits: int}
    value: >-
      [h for h in (SyncHint.uncontended, SyncHint.contended, SyncHint.nonspeculative, SyncHint.speculative) if bits & h]
  construct_of:
    summary: The op around the nearest enclosing directive, such as the omp.wsloop of an omp.loop_nest.
    takes: {op: Operation}
    value: enclosing_directive(op).parent
  loop_wrapper_of: {takes: {op: Operation}, value: 'ancestor(op, "omp.loop_nest").parent'}

fragments:
  hint_clause:
    syntax:
      - " hint("
      - {let: hints, type: SyncHint, variadic: true, value: hints_in(hint)}
      - {optional: "none", when: not hints, else: {each: $hints.word, min: 1}}
      - {set: {hint: sum(set(hints))}}
      - ")"

  atomic_clauses:
    syntax: {any_order: [{syntax: {use: hint_clause}, when: hint}, " memory_order($memory_order.word)"]}

families:
  HintClause:
    attributes: {hint: {type: I64Attr, optional: true, default: 0}}
    verify:
      - {check: hint & 3 != 3, error: cannot be both contended and uncontended}
      - {check: hint & 12 != 12, error: cannot be both speculative and nonspeculative}
  Named: {attributes: {sym_name: SymbolName}}
  TypedRead: {attributes: {element_type: {type: TypeAttr, usual: x.type.element_type}}}
  Controlled: {attributes: {atomic_control: {type: AtomicControlAttr, optional: true}}}
  Atomic:
    like: HintClause
    attributes: {memory_order: {type: ClauseMemoryOrderKindAttr, optional: true}}
  AtomicStore:
    like: Atomic
    verify:
      - check: memory_order not in (ClauseMemoryOrderKind.acq_rel, ClauseMemoryOrderKind.acquire)
        error: cannot have the memory order ${word(memory_order)}

  Cancellation:
    attributes: {cancel_directive: ClauseCancellationConstructTypeAttr}
    verify:
      - {check: enclosing_directive(self) is not None, error: must be inside an OpenMP construct}
      - when: cancel_directive == ClauseCancellationConstructType.parallel
        check: isa(enclosing_directive(self), "omp.parallel")
        error: must be closely inside an omp.parallel
      - when: cancel_directive == ClauseCancellationConstructType.loop
        check: isa(construct_of(self), "omp.wsloop")
        error: must be closely inside the loop of an omp.wsloop
      - when: cancel_directive == ClauseCancellationConstructType.sections
        check: isa(construct_of(self), "omp.sections")
        error: must be closely inside an omp.section
      - when: cancel_directive == ClauseCancellationConstructType.taskgroup
        check: isa(enclosing_directive(self), "omp.task") or isa(construct_of(self), "omp.taskloop")
        error: must be closely inside an omp.task or the loop of an omp.taskloop

  InOrderedLoop:
    verify:
      - when: ancestor(self, "omp.loop_nest") is not None
        check: isa(loop_wrapper_of(self), "omp.simd") or isa(loop_wrapper_of(self), "omp.wsloop")
        error: needs its loop to be that of an omp.wsloop or an omp.simd
    derived: {is_inlinable: "False"}

ops:
  barrier: {like: Standalone, summary: Wait until all threads of the team are here.}

  flush:
    summary: Make the thread's view of some or all variables consistent with memory.
    operands: {var_list: {variadic: true}}
    syntax: [{optional: "($var_list : $var_list.type)"}, " {...}"]

  critical.declare:
    summary: Declare the name of critical regions.
    like: [Named, HintClause]
    traits: [symbol, in_symbol_table]
    syntax: [" $sym_name", {optional: {use: hint_clause}, when: hint}, " {...}"]

  critical:
    summary: Run a region on one thread at a time.
    attributes: {name: {type: FlatSymbolRef, optional: true, refers_to: omp.critical.declare}}
    regions: [region]
    syntax: [{optional: "($name)"}, " $region {...}"]

  ordered:
    summary: Wait for other iterations of a loop, or let them go on.
    like: InOrderedLoop
    operands: {doacross_depend_vars: {variadic: true}}
    attributes:
      doacross_depend_type: {type: ClauseDependAttr, optional: true}
      doacross_num_loops: {type: CountAttr, optional: true}
    syntax:
      - {optional: " depend_type$doacross_depend_type.short"}
      - {optional: " depend_vec($doacross_depend_vars : $doacross_depend_vars.type)"}
      - " {...}"
    verify:
      - check: ancestor(self, "omp.loop_nest") is not None and ancestor(self, "omp.wsloop") is not None
        error: must be inside the loop of an omp.wsloop
      - when: isa(loop_wrapper_of(self), "omp.wsloop")
        check: loop_wrapper_of(self).ordered
        error: needs its omp.wsloop to have an ordered clause with a number of loops
      - check: doacross_num_loops is not None and doacross_num_loops == ancestor(self, "omp.wsloop").ordered
        error: needs doacross_num_loops to be the number in the ordered clause of its omp.wsloop

  ordered.region:
    summary: Run a region in the order of the loop's iterations.
    like: InOrderedLoop
    attributes: {par_level_simd: UnitAttr}
    regions: [region]
    syntax: [{optional: " par_level_simd", when: par_level_simd}, " $region {...}"]
    verify:
      - when: ancestor(self, "omp.loop_nest") is not None and isa(loop_wrapper_of(self), "omp.wsloop")
        check: loop_wrapper_of(self).ordered == 0
        error: needs its omp.wsloop to have the clause ordered(0)

  atomic.read:
    summary: Read `x` atomically and store the value in `v`.
    like: [TypedRead, Atomic]
    operands: {x: Pointer, v: Pointer}
    syntax: [" $v = $x", {use: atomic_clauses}, " : $v.type, $x.type, $element_type {...}"]
    verify:
      - {check: x is not v, error: cannot store to the location that it reads}
      - check: memory_order not in (ClauseMemoryOrderKind.acq_rel, ClauseMemoryOrderKind.release)
        error: cannot have the memory order ${word(memory_order)}

  atomic.write:
    summary: Store a value atomically.
    like: AtomicStore
    operands: {x: Pointer, expr: AnyType}
    syntax: [" $x = $expr", {use: atomic_clauses}, " : $x.type, $expr.type {...}"]
    verify:
      - {check: "points_to(x.type, expr.type)", error: "cannot store ${expr.type} in ${x.type}"}

  atomic.update:
    summary: Replace a stored value atomically with what a region makes of it.
    like: [Controlled, AtomicStore]
    operands: {x: Pointer}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: omp.yield
        arguments: {old_value: {usual: x.type.element_type}}
    traits: [pure_inside]
    effects: {read: x, write: x}
    syntax: [{use: atomic_clauses}, " $x : $x.type $region {...}"]
    verify:
      - check: points_to(x.type, old_value.type)
        error: needs the argument of its region to have the type that ${x.type} holds
    verify_regions:
      - check: same(types(region.blocks[0].last_op.operands), [old_value.type])
        error: needs its region to yield one value, of the type of its argument

  atomic.capture:
    summary: Read and change one location in a single atomic step.
    like: Atomic
    regions: {region: {blocks: 1, filled: true, implicit_terminator: omp.terminator}}
    traits: [pure_inside]
    syntax: [{use: atomic_clauses}, " $region {...}"]
    verify_regions:
      - {check: len(region.operations) == 3, error: needs exactly two ops before its terminator}
      - check: >-
          (region.operations[0].name, region.operations[1].name) in [("omp.atomic.update", "omp.atomic.read"),
          ("omp.atomic.read", "omp.atomic.update"), ("omp.atomic.read", "omp.atomic.write")]
        at: region.operations[0]
        error: must be an atomic update before a read, or an atomic read before an update or a write, to be captured
      - check: region.operations[0].operands[0] is region.operations[1].operands[0]
        at: region.operations[0]
        error: needs to access the same location as the op that it is captured with
      - check: not any(key in op.attributes for op in region.operations[:2] for key in ("hint", "memory_order"))
        error: cannot hold ops with a hint or a memory order of their own

  cancel:
    summary: Cancel the innermost construct of a kind.
    like: [Cancellation, IfClause]
    syntax: [" cancellation_construct_type($cancel_directive.word)", {optional: " if($if_expr)"}, " {...}"]
    verify:
      - when: cancel_directive in (ClauseCancellationConstructType.loop, ClauseCancellationConstructType.sections)
        check: not construct_of(self).nowait
        error: cannot cancel a construct that has nowait
      - when: cancel_directive == ClauseCancellationConstructType.loop
        check: construct_of(self).ordered is None
        error: cannot cancel an ordered loop

  cancellation_point:
    summary: Leave the innermost construct of a kind if it has been cancelled.
    like: Cancellation
    syntax: " cancellation_construct_type($cancel_directive.word) {...}"
