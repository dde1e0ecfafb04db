version: 1
dialect: t
enums:
  Rounding: {cases: [nearest, up, down], stored_as: i32}
types:
  fixed:
    summary: A fixed-point number. It has one encoding without a bias, and one with it.
    parameters: {bits: uint32, bias: {type: int64, optional: true}}
    syntax: ["<$bits", {optional: ", $bias"}, ">"]
    bytecode:
      - {code: 0, parts: {bits: varint}}
      - code: 1
        when: bits % 8 == 0
        parts: {octets: {as: varint, value: bits // 8}, bias: signed}
        set: {bits: 8 * octets}
attributes:
  table:
    summary: Named numbers.
    parameters: {name: {type: StringAttr, optional: true}, items: {type: float, variadic: true}}
    syntax: ["<[$items]", {optional: " as $name"}, ">"]
    bytecode: {code: 0, parts: {name: optional attribute, items: list of f64}}
ops:
  look_up:
    summary: Properties of each sort.
    operands: {keys: {type: FixedType, variadic: true}, fallback: {type: FixedType, optional: true}}
    attributes:
      table: TableAttr
      rounding: {type: Rounding, default: nearest, encoded: varint}
      exact: {type: UnitAttr, native: true}
      limit: {type: I32Attr, default: 8, encoded: required}
      label: {type: StringAttr, optional: true}
