# Each release defines `is_known_key` and `has_layout_numbers`.
hooks: [data_layouts.py, dlti_layouts.py]

constraints:
  Key: {any_of: [StringAttr, TypeAttr], summary: a string or a type}

attributes:
  dl_entry:
    summary: One property, with a string or a type as its key.
    class: DataLayoutEntryAttr
    parameters: {key: Key, value: AnyAttr}
    syntax: "<$key.plain, $value>"
    verify:
      - {check: "isa(key, TypeAttr) or key == StringAttr(key.value)", error: a string that is a key has no type}

annotations:
  dl_spec:
    placed: [op]
    type: DataLayoutSpecAttr
    # It has the op's layout checked, which in a module may be another attribute.
    verify:
      - when: is_layout_scope(op)
        check: all(is_known_key(e.key.value) for e in own_entries(op) if is_own_key(e.key))
        error: has a data layout with a key that dlti does not define
      - when: is_layout_scope(op)
        check: all(is_byte_order(e.value) for e in own_entries(op) if e.key == StringAttr("dlti.endianness"))
        error: needs "big" or "little" as its dlti.endianness
      - when: is_layout_scope(op)
        check: all(has_layout_numbers(e.key.value, e.value) for e in own_entries(op) if isa(e.key, TypeAttr))
        error: has a data layout whose sizes and alignments have the wrong type
      - {when: is_layout_scope(op), hook: check_layout}
  "*":
    placed: [op]
    verify:
      - {check: "False", error: "cannot have the attribute '${key}', which dlti does not define"}

functions:
  is_layout_scope:
    summary: Whether the op's layout applies to its body. On other ops it means nothing.
    takes: {op: Operation}
    value: isa(op, "builtin.module") or isa(op, "gpu.module")
  is_own_key: {takes: {key: Attribute}, value: "isa(key, StringAttr) and matches(key.value, 'dlti[.].+')"}
  is_byte_order: {takes: {order: Attribute}, value: 'isa(order, StringAttr) and order.value in ("big", "little")'}
