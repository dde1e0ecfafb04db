version: 1
dialect: t
ops:
  load:
    summary: Fixed types, a variadic operand and a derived result.
    operands: {from: MemRefType, indices: {type: index, variadic: true}}
    results: {value: {equals: from_.type.element_type}}
    attributes: {alignment: {type: I64Attr, optional: true}}
    syntax: " $from[$indices] {...} : $from.type"
