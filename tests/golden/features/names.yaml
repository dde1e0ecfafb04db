version: 1
dialect: t
ops:
  split:
    summary: Names each of its results, where `name` alone would name a group.
    results: {parts: {variadic: true, name: part, name_each: true}}
    syntax: " : $parts.type"
  inside:
    summary: Its region knows the operands by their own names, and nothing else from outside.
    operands: {inputs: {variadic: true}}
    regions: {body: {blocks: 1, shadows: inputs, arguments: {arguments: {variadic: true, equals: inputs.type}}}}
    traits: [isolated, no_terminator]
    syntax: " $inputs : $inputs.type $body"
