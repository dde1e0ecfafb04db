version: 1
dialect: t
ops:
  wait:
    summary: An optional part with an else, and keywords that stand for a flag and a result.
    operands: {timeout: {type: i32, optional: true}}
    results: {token: {type: i1, optional: true}}
    attributes: {spin: UnitAttr, tries: {type: I32Attr, default: 1}}
    syntax:
      - {optional: " async", when: token}
      - {optional: " spin", when: spin}
      - {optional: " for $timeout", else: " forever"}
      - {optional: " tries($tries)"}
