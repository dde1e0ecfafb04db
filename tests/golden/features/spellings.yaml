version: 1
dialect: t
enums:
  Mode: {cases: [up, down]}
attributes:
  mode: {summary: A direction., enum: Mode}
ops:
  round:
    summary: Writes an enum as a bare word in its dictionary.
    attributes: {mode: ModeAttr}
    syntax: [{attributes: plain, words: [mode]}]
  wait:
    summary: The generic form shows these attributes even when they are absent.
    attributes: {eager: {type: UnitAttr, native: true}, limit: {type: I64Attr, optional: true, native: true}}
    syntax: [{optional: " eager", when: eager}, {optional: " for $limit"}]
  touch:
    summary: Writes a map with its operands in the place of its dimensions and symbols.
    operands: {indices: {type: index, variadic: true}}
    attributes: {map: AffineMapAttr}
    syntax:
      - {let: at, type: applied_map, value: "applied_map(map, indices)"}
      - " [$at]"
      - {set: {map: at.map, indices: at.operands}, check: false}
