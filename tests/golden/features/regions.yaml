version: 1
dialect: t
ops:
  loop:
    summary: Region arguments that the header names, an implicit terminator and a default dialect.
    operands: {inits: {variadic: true}}
    results: {outputs: {variadic: true, equals: inits.type}}
    regions:
      body:
        blocks: 1
        implicit_terminator: t.yield
        arguments: {step: {type: index, name: step}, carried: {variadic: true, equals: inits.type}}
    default_dialect: t
    syntax: [" $step(", {each: "$carried = $inits : $inits.type"}, ") $body"]
  yield: {like: Return, parent: t.loop}
