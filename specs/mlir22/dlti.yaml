version: 1
dialect: dlti
release: 22

constraints:
  DataLayoutEntryKey: {is: AnyAttr, summary: DataLayoutEntryKey (not checked)}
  DataLayoutEntryInterface: {is: AnyAttr, summary: DataLayoutEntryInterface (not checked)}

attributes:
  dl_entry:
    class: DataLayoutEntryAttr
    parameters: {key: DataLayoutEntryKey, value: AnyAttr}
    opaque: true
    unfinished: [C++ parameter type, C++ syntax, constraint DataLayoutEntryKey]

  dl_spec:
    class: DataLayoutSpecAttr
    parameters: {entries: {type: DataLayoutEntryInterface, variadic: true}}
    traits: [data_layout]
    opaque: true
    unfinished: [C++ syntax, constraint DataLayoutEntryInterface, C++ verifier]

  function_pointer_alignment:
    parameters: {alignment: uint64, function_dependent: bool}
    syntax: "<$alignment, function_dependent = $function_dependent>"

  map:
    parameters: {entries: {type: DataLayoutEntryInterface, variadic: true}}
    opaque: true
    unfinished: [C++ syntax, constraint DataLayoutEntryInterface, C++ verifier]

  target_device_spec:
    parameters: {entries: {type: DataLayoutEntryInterface, variadic: true}}
    opaque: true
    unfinished: [C++ syntax, constraint DataLayoutEntryInterface, C++ verifier]

  target_system_spec:
    parameters: {entries: {type: DataLayoutEntryInterface, variadic: true}}
    opaque: true
    unfinished: [C++ syntax, constraint DataLayoutEntryInterface, C++ verifier]
