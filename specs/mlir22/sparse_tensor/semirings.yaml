# Ops that say what a computation does where elements are stored, and where they are not.
functions:
  gives:
    summary: Whether a region is empty, or yields one value of this type.
    takes: {region: Region, made: Type}
    value: not region.blocks or yields(region.entry.last_op, [made])
  yields:
    takes: {op: Operation, wanted: "list[Type]"}
    value: isa(op, "sparse_tensor.yield") and same(types(op.operands), wanted)
  is_invariant:
    summary: Whether a value is an arith.constant, or comes from outside these blocks.
    takes: {value: Value, blocks: Any}
    value: isa(value.defining_op, "arith.constant") or value.block not in blocks

ops:
  binary:
    summary: Combine two elements, with a region each for when both, the left or the right is stored.
    like: Pure
    operands: [x, y]
    results: {output: {usual: x.type}}
    attributes: {left_identity: UnitAttr, right_identity: UnitAttr}
    regions:
      overlap_region: {arguments: {both_x: {equals: x.type}, both_y: {equals: y.type}}}
      left_region: {arguments: {only_x: {equals: x.type}}}
      right_region: {arguments: {only_y: {equals: y.type}}}
    syntax:
      - " $x, $y : {...} $x.type, $y.type to $output.type\n overlap = $overlap_region\n left ="
      - {optional: " identity", when: left_identity, else: " $left_region"}
      - "\n right ="
      - {optional: " identity", when: right_identity, else: " $right_region"}
    verify:
      - {check: "all(gives(region, output.type) for region in regions)", error: "needs each region to yield one ${output.type}"}
      - when: left_identity and not left_region.blocks
        check: x.type == output.type
        error: needs its left operand to have the type of its result, to pass it on
      - when: right_identity and not right_region.blocks
        check: y.type == output.type
        error: needs its right operand to have the type of its result, to pass it on

  unary:
    summary: Map an element, with a region each for when it is stored and when it is not.
    like: Pure
    operands: [x]
    results: {output: {usual: x.type}}
    regions:
      present_region: {arguments: {stored: {equals: x.type}}}
      absent_region: {arguments: {}}
    syntax: " $x {...} : $x.type to $output.type\n present = $present_region\n absent = $absent_region"
    verify:
      - {check: "all(gives(region, output.type) for region in regions)", error: "needs each region to yield one ${output.type}"}
      - when: absent_region.blocks
        check: is_invariant(absent_region.entry.last_op.operands[0], [absent_region.entry, self.block])
        error: needs the value for absent elements to be a constant, or to come from outside its block

  reduce:
    summary: One step of a reduction that a region defines.
    like: Pure
    operands: [x, y, identity]
    results: [output]
    regions: {region: {blocks: 1, arguments: {lhs: {equals: x.type}, rhs: {equals: x.type}}}}
    same_type: [x, y, identity, output]
    syntax: " $x, $y, $identity {...} : $output.type $region"
    verify:
      - {check: "gives(region, x.type)", error: "needs its region to yield one ${x.type}"}

  select:
    summary: Keep an element only if a region says so.
    like: Pure
    operands: [x]
    results: [output]
    regions: {region: {blocks: 1, arguments: {stored: {equals: x.type}}}}
    same_type: [x, output]
    syntax: " $x {...} : $x.type $region"
    verify:
      - {check: "gives(region, i1)", error: needs its region to yield one i1}
