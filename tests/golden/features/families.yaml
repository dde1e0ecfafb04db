version: 1
dialect: t
constraints:
  Small: {is: SignlessInteger, where: self.width <= 8, summary: an integer of at most 8 bits}
functions:
  twice: {takes: [t], value: IntegerType(2 * t.width)}
traits:
  in_function:
    verify: [{check: 'ancestor(self, "function")', error: must be inside a function}]
families:
  Widening:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {wide: {equals: twice(lhs.type), name: "wide${wide.type.width}"}}
    same_type: [lhs, rhs]
    traits: [in_function]
    syntax: " $lhs, $rhs : $lhs.type"
ops:
  add: {like: Widening, with: [Small], summary: Ops of one shape share a base class.}
  mul: {like: Widening, with: [Small], summary: As this one does.}
