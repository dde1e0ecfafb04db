version: 1
dialect: func
release: 22
summary: Functions, calls and returns.
include: ../common/func_ops.yaml

families:
  Annotated:
    attributes:
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}

overlay:
  ops:
    func:
      add: {attributes: {no_inline: UnitAttr}}
      traits: [in_symbol_table]
      derived: {is_inlinable: not no_inline and only_returns(body)}
    call: {like: Annotated, add: {attributes: {no_inline: UnitAttr}}, derived: {is_inlinable: not no_inline}}
    call_indirect: {like: Annotated}
