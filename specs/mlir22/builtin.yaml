version: 1
dialect: builtin
release: 22
summary: Modules and casts, and the definitions that all specs share.
include: [../common/prelude.yaml, ../common/builtin_ops.yaml]
hooks: builtin/builtin_references.py

overlay:
  ops:
    module:
      methods: {symbol_references: shape_libraries}
      verify:
        - when: sym_name is not None
          check: parent is None or parent.has_trait("symbol_table") or not parent.NAME
          error: must be directly inside a symbol table if it has a name
