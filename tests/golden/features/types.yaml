version: 1
dialect: t
types:
  grid:
    summary: Sizes joined by x.
    parameters: {rows: dimension, columns: dimension, element: AnyType}
    syntax: "<${rows}x${columns}x$element.nested>"
    verify: [{check: rows * columns > 0, error: needs at least one cell}]
  record:
    summary: A named type, which may hold itself.
    parameters: {name: {type: string, optional: true}, members: {type: AnyType, variadic: true}}
    identified_by: name
    syntax: ["<$name", {recursive: "($members.nested)"}, ">"]
