version: 1
dialect: func
release: 22
summary: Functions, calls and returns.
include: ../common/func_ops.yaml

families:
  IndirectCall:
    attributes:
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
  Call: {like: IndirectCall, attributes: {no_inline: UnitAttr}}
  Func: {like: Function, attributes: {no_inline: UnitAttr}, traits: [in_symbol_table]}
