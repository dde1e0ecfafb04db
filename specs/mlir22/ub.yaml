version: 1
dialect: ub
release: 22
summary: Undefined behavior.

interfaces:
  PoisonInterface:
    summary: An attribute of another dialect that tells which parts of a value are poison.
    of: attributes

constraints:
  Poison: {any_of: [PoisonAttr, PoisonInterface], summary: "a #ub.poison"}

attributes:
  poison: {summary: A value of which every part is poison.}

ops:
  poison:
    summary: A value that makes the program undefined when it matters.
    results: [result]
    attributes: {value: {type: Poison, default: "#ub.poison"}}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax: [" {...}", {optional: " <$value>"}, " : $result.type"]

  unreachable:
    summary: Mark a place that the program never gets to.
    traits: [terminator]
    syntax: " {...}"
    derived: {is_inlinable: "False"}  # It is no return.
