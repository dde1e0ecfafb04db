version: 1
dialect: t
enums:
  Mode: {cases: [on, no, 2d], stored_as: i32}
  Flags: {flags: true, cases: {none: 0, a: 1, b: 2, both: 3}, separator: ", ", prefer_groups: true, stored_as: i32}
ops:
  pick:
    summary: One of several parts, a part chosen by a field, and parts in any order.
    operands: {value: {type: i32, optional: true}}
    attributes: {name: {type: SymbolName, optional: true}, mode: Mode, flags: {type: Flags, optional: true}, fast: UnitAttr}
    syntax:
      - one_of: [" by $value", " named $name", " nothing"]
      - " $mode"
      - {if: mode == Mode.on, then: " now"}
      - any_order: [" flags<$flags>", {syntax: " fast", when: fast}]
