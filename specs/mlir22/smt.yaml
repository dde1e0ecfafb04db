version: 1
dialect: smt
release: 22
summary: Formulas for an SMT solver, and the commands that drive it.
include: [smt/logic.yaml, smt/numbers.yaml]

constraints:
  FirstOrder:
    is: BoolType | IntType | BitVectorType | ArrayType | SortType
    summary: an SMT type that is no function
  Term: {is: FirstOrder | FuncType, summary: an SMT type}
  Foreign: {not: Term, summary: no SMT type}

types:
  bool: {summary: True or false.}
  int: {summary: An integer of any size.}
  bv:
    summary: A fixed number of bits.
    class: BitVectorType
    parameters: {width: int64}
    verify:
      - {check: width > 0, error: a bit-vector needs at least one bit}
  array:
    summary: A value for each value of another type.
    parameters: {domainType: Term, rangeType: Term}
    syntax: "<[$domainType -> $rangeType]>"
  func:
    summary: A function of which only what is asserted is known.
    parameters: {domainTypes: {type: FirstOrder, variadic: true}, rangeType: FirstOrder}
    syntax: "<($domainTypes) $rangeType>"
    verify:
      - {check: len(domainTypes) > 0, error: a function needs at least one argument}
  sort:
    summary: A type of which only the name and the parameters are known.
    parameters: {identifier: StringAttr, sortParams: {type: FirstOrder, variadic: true, optional: true}}
    syntax: ["<$identifier", {optional: ["[", {each: $sortParams, min: 1}, "]"]}, ">"]

functions:
  yielded: {takes: {region: Region}, value: types(region.entry.last_op.operands)}

families:
  Constant: {like: Pure, traits: [constant], implements: ConstantLike}
  OfOne: {takes: [T], like: Pure, operands: {input: T}, results: {result: T}, syntax: " $input {...}"}
  OfTwo: {takes: [T], like: Pure, operands: {lhs: T, rhs: T}, results: {result: T}, syntax: " $lhs, $rhs {...}"}
  OfMany:
    takes: [T]
    like: Pure
    operands: {inputs: {type: T, variadic: true}}
    results: {result: T}
    syntax: " $inputs {...}"
    waive: {read_back: MLIR's syntax ends in a list that may be empty}
  Levels: {attributes: {count: NaturalI32}, syntax: " $count {...}"}

ops:
  solver:
    summary: Run a region with a solver of its own, which no SMT value enters or leaves.
    operands: {inputs: {type: Foreign, variadic: true}}
    results: {results: {type: Foreign, variadic: true}}
    regions:
      body_region:
        blocks: 1
        filled: true
        implicit_terminator: smt.yield
        arguments: {arguments: {variadic: true, equals: inputs.type}}
    traits: [isolated]
    syntax: "($inputs) {...} : ($inputs.type) -> $results.type.wrapped $body_region"
    verify_regions:
      - {check: "same(yielded(body_region), results.type)", error: "needs its region to yield ${results.type}"}

  set_logic:
    summary: Tell the solver which theories it needs.
    attributes: {logic: StringAttr}
    parent: smt.solver
    syntax: " $logic {...}"

  declare_fun:
    summary: A new unknown.
    results: {result: {type: Term, name: [{when: name_prefix, name: "${name_prefix}"}]}}
    attributes: {name_prefix: {type: StringAttr, optional: true, key: namePrefix}}
    effects: {allocate: result}
    syntax: [{optional: " $name_prefix"}, " {...} : $result.type"]
    waive: {colon: a name is read without a type}

  assert: {summary: Demand that a formula holds., operands: {input: BoolType}, syntax: " $input {...}"}
  push: {summary: Open levels for further assertions., like: Levels}
  pop: {summary: Forget the latest levels of assertions., like: Levels}
  reset: {summary: Forget all assertions., syntax: " {...}"}

  check:
    summary: Ask whether all assertions can hold, and run the region for the answer.
    results: {results: {variadic: true}}
    regions:
      sat_region: {blocks: 1, arguments: {}, filled: true, implicit_terminator: smt.yield}
      unknown_region: {blocks: 1, arguments: {}, filled: true, implicit_terminator: smt.yield}
      unsat_region: {blocks: 1, arguments: {}, filled: true, implicit_terminator: smt.yield}
    syntax: [" {...} sat $sat_region unknown $unknown_region unsat $unsat_region", {optional: " -> $results.type"}]
    verify_regions:
      - check: all(same(yielded(region), results.type) for region in regions)
        error: needs each of its regions to yield ${results.type}

  yield:
    summary: End a region with its values.
    like: Pure
    operands: {values: {variadic: true}}
    traits: [terminator]
    syntax: [{optional: " $values : $values.type"}, " {...}"]
