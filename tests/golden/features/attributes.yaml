version: 1
dialect: t
enums:
  Axis: {cases: [x, y]}
attributes:
  axis: {enum: Axis, syntax: " $value"}
  note:
    summary: Parameters by name, and an alias.
    parameters: {text: string, weight: {type: int32, default: 1}, next: {type: NoteAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    alias: note
  zero: {typed: true}
annotations:
  level: {placed: [op, argument], type: I32Attr, verify: [{check: value < 4, error: has a level above 3}]}
