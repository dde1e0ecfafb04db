version: 1
dialect: t
hooks: hooks_of_t.py
ops:
  say:
    summary: Syntax and a check that are written in Python.
    attributes: {words: StrArrayAttr}
    syntax: [{hook: words, binds: words}]
    verify: [{hook: check_polite}]
