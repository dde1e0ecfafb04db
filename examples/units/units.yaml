version: 1
dialect: units
release: 22
summary: Numbers with physical units, so that the verifier finds a length that is added to a time.

types:
  quantity:
    summary: An f64 in a product of powers of metres, kilograms and seconds.
    parameters:
      m: {type: int32, default: 0}
      kg: {type: int32, default: 0}
      s: {type: int32, default: 0}
    syntax: ["<", {struct: all}, ">"]

functions:
  combined:
    takes: [a, b, sign]
    value: QuantityType(a.m + sign * b.m, a.kg + sign * b.kg, a.s + sign * b.s)

families:
  Product:
    takes: [SIGN]
    operands: {lhs: QuantityType, rhs: QuantityType}
    results: {result: {type: QuantityType, equals: "combined(lhs.type, rhs.type, SIGN)"}}
    syntax: " $lhs, $rhs {...} : $lhs.type, $rhs.type"

ops:
  attach:
    summary: Give a number a unit.
    operands: {number: f64}
    results: {result: QuantityType}
    syntax: " $number {...} : $result.type"

  strip:
    summary: The number without its unit.
    operands: {quantity: QuantityType}
    results: {result: f64}
    syntax: " $quantity {...} : $quantity.type"

  add: {like: Binary, with: [QuantityType], summary: Add two quantities of one unit.}
  mul: {like: Product, with: [1], summary: Multiply two quantities and their units.}
  div: {like: Product, with: [-1], summary: Divide two quantities and their units.}
