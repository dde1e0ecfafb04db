hooks: [switches.py, cf_patterns.py]

fragments:
  target:
    summary: "^bb1(%a, %b : i32, f32)"
    takes: [block, values]
    syntax: [$block, {optional: "($values : $values.type)"}]

functions:
  is_label: {takes: {n: int}, value: -2**63 <= n < 2**63}
  label:
    summary: A case as it is printed. A wide one keeps its sign, or it could not be read back.
    takes: {n: int, bits: int}
    value: n % 2**bits if bits < 64 else n
  label_bits: {summary: A case as a wider flag sees it., takes: {n: int}, value: n}

families:
  CondBranch:
    operands: {condition: i1, true_dest_operands: {variadic: true}, false_dest_operands: {variadic: true}}
    successors: {true_dest: {operands: true_dest_operands}, false_dest: {operands: false_dest_operands}}
    traits: [terminator, pure, speculatable]
    implements: {BranchLike: {successor_operands: "[true_dest_operands, false_dest_operands]"}}
    patterns: take_known_branch

  # `Label` is the kind that reads a case.
  Switch:
    takes: [Label]
    operands: {flag: IntegerType, default_operands: {variadic: true}, case_operands: {groups: case_operand_segments}}
    attributes: {case_values: {type: DenseIntElements, optional: true}}
    successors:
      default_destination: {operands: default_operands}
      case_destinations: {variadic: true, operands: case_operands}
    traits: [terminator, pure, speculatable]
    implements: {BranchLike: {successor_operands: "[default_operands, *case_operands]"}}
    constructors: {from_cases: switch_from_cases}
    syntax:
      - " $flag : $flag.type, [\n  default: "
      - {use: target, with: [default_destination, default_operands]}
      - let: labels
        type: Label
        variadic: true
        value: "[label(n, width(flag.type)) for n in case_values.values] if case_values is not None else []"
      - each: [",\n  $labels: ", {use: target, with: [case_destinations, case_operands]}]
        separator: ""
      - {require: all(is_label(n) for n in labels), error: a case does not fit in 64 bits}
      - {if: labels, then: "\n"}
      - "] {...}"
      - set:
          case_values: >-
            DenseElementsAttr([label_bits(n) % 2**width(flag.type) for n in labels],
            VectorType([len(labels)], flag.type)) if labels else None
    verify:
      - when: case_values is not None
        check: element(case_values.type) == flag.type
        error: needs case values of the type of its flag, ${flag.type}
      - check: (0 if case_values is None else len(case_values)) == len(case_destinations)
        error: needs one destination for each case value
    patterns: take_known_case

ops:
  assert:
    summary: Stop the program with a message unless a condition holds.
    operands: {arg: i1}
    attributes: {msg: StringAttr}
    effects: {write: anywhere}
    syntax: " $arg, $msg {...}"

  br:
    summary: Go to a block.
    class: BranchOp
    operands: {dest_operands: {variadic: true}}
    successors: {dest: {operands: dest_operands}}
    traits: [terminator, pure, speculatable]
    implements: {BranchLike: {successor_operands: "[dest_operands]"}}
    syntax: [" ", {use: target, with: [dest, dest_operands]}, " {...}"]
    patterns: merge_with_destination
