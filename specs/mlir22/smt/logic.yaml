# Truth values, quantifiers, functions and arrays.

functions:
  holds_only_terms:
    takes: {pattern: Region}
    value: all(op.name.startswith("smt.") and op.name not in ("smt.exists", "smt.forall") for op in pattern.walk())

families:
  Relation:
    like: Pure
    operands: {inputs: {type: FirstOrder, variadic: true}}
    results: {result: BoolType}
    syntax:
      - {let: compared, type: AnyType, value: "inputs.type[0]"}
      - " $inputs {...} : $compared"
      - {set: {inputs.type: "[compared for _ in inputs]"}, check: false}
    verify:
      - {check: len(inputs) >= 2 and all_same(inputs.type), error: needs two or more operands of one type}
  Quantifier:
    results: {result: BoolType}
    attributes:
      weight: {type: I32Attr, default: 0}
      no_pattern: {type: UnitAttr, key: noPattern}
      bound_var_names: {type: StrArrayAttr, optional: true, key: boundVarNames}
    regions:
      body:
        blocks: 1
        filled: true
        implicit_terminator: smt.yield
        arguments: {variables: {type: FirstOrder, variadic: true}}
      patterns: {variadic: true, blocks: 1, filled: true, implicit_terminator: smt.yield}
    traits: [pure_inside, speculatable_inside]
    syntax:
      - {optional: " $bound_var_names"}
      - {optional: " no_pattern", when: no_pattern}
      - {optional: " weight $weight"}
      - " attributes {...} $body"
      - {optional: " patterns $patterns"}
    verify:
      - {check: not (no_pattern and patterns), error: cannot have both patterns and 'no_pattern'}
    verify_regions:
      - check: bound_var_names is None or len(bound_var_names) == len(variables)
        error: needs one name for each variable
      - {check: "same(yielded(body), [BoolType()])", error: needs its body to yield one !smt.bool}
      - check: all(same(types(pattern.arguments), variables.type) and yielded(pattern) for pattern in patterns)
        error: needs each pattern to take the variables of its body, and to yield something
      - check: all(holds_only_terms(pattern) for pattern in patterns)
        error: needs its patterns to hold only ops of smt, and no quantifier

ops:
  constant:
    summary: True or false.
    class: BoolConstantOp
    like: Constant
    results: {result: {type: BoolType, name: [{when: value, name: "true"}, {name: "false"}]}}
    attributes: {value: BoolAttr}
    syntax: " $value {...}"

  not: {summary: Whether a formula does not hold., like: OfOne, with: [BoolType]}
  and: {summary: Whether all formulas hold., like: OfMany, with: [BoolType]}
  or: {summary: Whether any formula holds., like: OfMany, with: [BoolType]}
  xor: {summary: Whether an odd number of formulas hold., class: XOrOp, like: OfMany, with: [BoolType]}
  implies: {summary: Whether the second formula holds if the first does., like: OfTwo, with: [BoolType]}
  eq: {summary: Whether all values are equal., like: Relation}
  distinct: {summary: Whether no two values are equal., like: Relation}
  exists: {summary: Whether its body holds for some values of the variables., like: Quantifier}
  forall: {summary: Whether its body holds for all values of the variables., like: Quantifier}

  ite:
    summary: The first value if a formula holds, and else the second.
    like: Pure
    operands: {cond: BoolType, then_value: Term, else_value: Term}
    results: {result: Term}
    same_type: [then_value, else_value, result]
    syntax: " $cond, $then_value, $else_value {...} : $result.type"

  apply_func:
    summary: The value of a function for some arguments.
    like: Pure
    operands: {func: FuncType, args: {variadic: true, equals: func.type.domain_types}}
    results: {result: {equals: func.type.range_type}}
    syntax: " $func($args) {...} : $func.type"

  array.broadcast:
    summary: An array that has one value everywhere.
    like: Pure
    operands: {value: {equals: result.type.range_type}}
    results: {result: ArrayType}
    syntax: " $value {...} : $result.type"

  array.select:
    summary: The value of an array at an index.
    like: Pure
    operands: {array: ArrayType, index: {equals: array.type.domain_type}}
    results: {result: {equals: array.type.range_type}}
    syntax: " $array[$index] {...} : $array.type"

  array.store:
    summary: A copy of an array with another value at one index.
    like: Pure
    operands: {array: ArrayType, index: {equals: array.type.domain_type}, value: {equals: array.type.range_type}}
    results: {result: ArrayType}
    same_type: [array, result]
    syntax: " $array[$index], $value {...} : $array.type"
