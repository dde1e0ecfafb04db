version: 1
dialect: t
ops:
  new:
    summary: An effect on a result.
    results: {buffer: memref<4xf32>}
    effects: {allocate: buffer}
    syntax: ""
  copy:
    summary: Effects that add up, one of them under a condition.
    operands: {source: memref<4xf32>, targets: {type: memref<4xf32>, variadic: true}}
    attributes: {volatile: UnitAttr}
    effects: [{read: source, write: targets}, {when: volatile, write: anywhere}]
    syntax: " $source to [$targets] {...}"
  anything:
    summary: Passes leave it alone.
    effects: unknown
    syntax: ""
