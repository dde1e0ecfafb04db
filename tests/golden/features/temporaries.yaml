version: 1
dialect: t
ops:
  slice:
    summary: Text that is not shaped like the fields, from a fragment.
    operands: {sizes: {type: index, variadic: true}}
    attributes: {static_sizes: DenseI64ArrayAttr}
    syntax: [" ", {use: dynamic_index_list, with: [sizes, static_sizes]}, " {...}"]
