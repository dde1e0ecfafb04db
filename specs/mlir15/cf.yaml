version: 1
dialect: cf
release: 15

constraints:
  I32ElementsAttr: {is: DenseIntElements, where: "isa(self.type.element_type, i32)"}

ops:
  assert:
    operands: {arg: i1}
    attributes: {msg: StringAttr}
    syntax: " $arg, $msg {...}"

  br:
    class: BranchOp
    operands: {dest_operands: {variadic: true}}
    successors: [dest]
    traits: [terminator]
    syntax: [" $dest", {optional: "($dest_operands : $dest_operands.type)"}, " {...}"]

  cond_br:
    class: CondBranchOp
    operands: {condition: i1, true_dest_operands: {variadic: true}, false_dest_operands: {variadic: true}}
    successors: [true_dest, false_dest]
    traits: [terminator]
    syntax:
      - " $condition, $true_dest"
      - {optional: "($true_dest_operands : $true_dest_operands.type)"}
      - ", $false_dest"
      - {optional: "($false_dest_operands : $false_dest_operands.type)"}
      - " {...}"

  switch:
    operands: {flag: IntegerType, default_operands: {variadic: true}, case_operands: {groups: case_operand_segments}}
    attributes: {case_values: {type: DenseIntElements, optional: true}}
    successors: {default_destination: {}, case_destinations: {variadic: true}}
    traits: [terminator]
    draft_syntax:
      - " $flag : $flag.type, [\n"
      - use: switch_op_cases
        with: [flag, default_destination, default_operands, case_values, case_destinations, case_operands]
      - "] {...}"
    unfinished: [directive SwitchOpCases, C++ verifier]
