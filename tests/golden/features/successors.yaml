version: 1
dialect: t
ops:
  switch:
    summary: Variadic successors, whose operands are a list of lists.
    operands: {passed: {groups: sizes}}
    attributes: {values: DenseI32ArrayAttr}
    successors: {targets: {variadic: true, operands: passed}}
    traits: [terminator]
    syntax: [" [", {each: ["$values: $targets", {optional: "($passed : $passed.type)"}]}, "]"]
