version: 1
dialect: t
ops:
  run:
    summary: Keyword clauses, with segment sizes.
    operands:
      async: {keyword: async, optional: true, type: IntOrIndex}
      wait: {keyword: wait, variadic: true, type: IntOrIndex}
      if_cond: {keyword: if, optional: true, type: i1}
    syntax: [{clauses: any-order}, " attributes {...}"]
