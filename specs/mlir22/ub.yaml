version: 1
dialect: ub
release: 22

constraints:
  PoisonAttrInterface: {is: AnyAttr, summary: PoisonAttrInterface (not checked)}

attributes:
  poison: {}

ops:
  poison:
    results: [result]
    attributes: {value: {type: PoisonAttrInterface, optional: true}}
    traits: [constant]
    syntax: [" {...}", {optional: "<$value>"}, " : $result.type"]
    unfinished: [C++ default value, constraint PoisonAttrInterface]

  unreachable:
    traits: [terminator]
    syntax: " {...}"
