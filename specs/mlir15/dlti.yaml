version: 1
dialect: dlti
release: 15
summary: Attributes that describe how data is laid out in memory.
include: ../common/dlti_entries.yaml

attributes:
  dl_spec:
    summary: The data layout inside a module.
    class: DataLayoutSpecAttr
    parameters: {entries: {type: DataLayoutEntryAttr, variadic: true}}
    traits: [data_layout]
    syntax: "<$entries.full>"
    verify:
      - {check: unique(entry.key for entry in entries), error: a data layout cannot repeat a key}

functions:
  is_known_key: {takes: {key: str}, value: key == "dlti.endianness"}
  has_layout_numbers:
    takes: {key: Type, numbers: Attribute}
    value: not isa(key, IntOrFloat) or (isa(numbers, DenseElementsAttr) and element(numbers.type) == i32)

overlay:
  attributes:
    dl_entry: {syntax: "<$key.plain, $value.plain>"}
