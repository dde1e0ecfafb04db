version: 1
dialect: dlti
release: 22
summary: Attributes that describe how data is laid out in memory, and the devices that code runs on.
include: ../common/dlti_entries.yaml

interfaces:
  DeviceSpecInterface: {summary: An attribute of another dialect that holds the properties of a device., of: attributes}

attributes:
  dl_spec:
    summary: The data layout inside a module.
    class: DataLayoutSpecAttr
    parameters: {entries: {type: DataLayoutEntryAttr, variadic: true}}
    traits: [data_layout]
    syntax: {use: entry_list, with: [entries]}
    waive: {opener: a key never starts with a hash}
    verify:
      - {check: has_valid_keys(entries), error: a data layout cannot have an empty or a repeated key}

  function_pointer_alignment:
    summary: The alignment of function pointers, and whether that of the function counts too.
    parameters: {alignment: uint64, function_dependent: bool}
    syntax: "<$alignment, function_dependent = $function_dependent>"

  map:
    summary: Any properties, by string or by type.
    parameters: {entries: {type: DataLayoutEntryAttr, variadic: true}}
    syntax: {use: entry_list, with: [entries]}
    waive: {opener: a key never starts with a hash}
    verify:
      - {check: has_valid_keys(entries), error: a map cannot have an empty or a repeated key}

  target_device_spec:
    summary: The properties of one device.
    parameters: {entries: {type: DataLayoutEntryAttr, variadic: true}}
    syntax: {use: entry_list, with: [entries]}
    waive: {opener: a key never starts with a hash}
    verify:
      - {check: entries, error: a device needs at least one property}
      - {check: "all(isa(entry.key, StringAttr) for entry in entries)", error: a device needs strings as its keys}
      - {check: has_valid_keys(entries), error: a device cannot have an empty or a repeated key}

  target_system_spec:
    summary: The devices of a system, by name.
    parameters: {entries: {type: DataLayoutEntryAttr, variadic: true}}
    syntax: {use: entry_list, with: [entries]}
    waive: {opener: a key never starts with a hash}
    verify:
      - {check: entries, error: a system needs at least one device}
      - {check: "all(isa(entry.key, StringAttr) for entry in entries)", error: a system needs strings as its keys}
      - check: all(isa(entry.value, TargetDeviceSpecAttr) or isa(entry.value, DeviceSpecInterface) for entry in entries)
        error: "a system needs a #dlti.target_device_spec for each key"
      - {check: unique(entry.key for entry in entries), error: a system cannot name a device twice}

annotations:
  map: {placed: [op], type: MapAttr}
  target_system_spec: {placed: [op], type: TargetSystemSpecAttr}

fragments:
  entry_list:
    summary: "<key = value, ...>, where an entry may also be written as a #dlti.dl_entry."
    takes: [items]
    syntax:
      - "<"
      - each:
          one_of:
            - {syntax: $items.full, when: "False"}
            - - {let: key, type: Key, value: items.key}
              - {let: setting, type: AnyAttr, value: items.value}
              - "$key.plain = $setting"
              - {set: {items: "DataLayoutEntryAttr(key, setting)"}, check: false}
      - ">"

functions:
  has_valid_keys:
    takes: {entries: "list[Attribute]"}
    value: unique(entry.key for entry in entries) and all(entry.key != StringAttr("") for entry in entries)
  is_memory_space_key:
    takes: {key: str}
    value: matches(key, "dlti[.](default|alloca|program|global)_memory_space")
  is_known_key:
    takes: {key: str}
    value: >-
      is_memory_space_key(key)
      or key[5:] in ("endianness", "mangling_mode", "stack_alignment", "function_pointer_alignment", "legal_int_widths")
  has_layout_numbers:
    takes: {key: Type, numbers: Attribute}
    value: >-
      key == index or not isa(numbers, DenseElementsAttr) or is_llvm_array(key)
      or (element(numbers.type) == i64 if isa(key, IntOrFloat) else width(numbers.type) == 64)
