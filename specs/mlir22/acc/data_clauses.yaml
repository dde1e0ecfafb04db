# The choice of device, and the counters of the runtime, count as memory that may be anywhere.
fragments:
  host_variable:
    syntax:
      - one_of: [{syntax: " varPtr", when: "isa(var.type, PointerLikeType)"}, " var"]
      - "($var : $var.type)"
      - optional: " varType($var_type)"
        when: var_type != pointee(var.type)
        else:
          - {require: pointee(var.type) is not None, error: an opaque pointer needs varType(...) after it}
          - {set: {var_type: pointee(var.type)}}

  device_variable:
    syntax:
      - one_of: [{syntax: " accPtr", when: "isa(acc_var.type, PointerLikeType)"}, " accVar"]
      - "($acc_var : $acc_var.type)"
      - {optional: " bounds($bounds)"}
      - {optional: {use: async_clause}, when: async_operands or async_only}

families:
  BoundsPart:
    operands: {bounds: DataBoundsType}
    results: {result: index}
    traits: [pure]
    syntax: " $bounds {...} : ($bounds.type) -> $result.type"

  # `Clause` is the clause that the op is made for.
  DataClauseOp:
    takes: [Clause]
    like: Async
    attributes:
      data_clause: {type: DataClauseAttr, default: Clause, key: dataClause}
      structured: {type: BoolAttr, default: true}
      implicit: {type: BoolAttr, default: false}
      modifiers: {type: DataClauseModifierAttr, default: none}
      name: {type: StringAttr, optional: true}

  Entry:
    takes: [Clause]
    like: DataClauseOp
    with: [Clause]
    operands:
      var: Variable
      var_ptr_ptr: {type: PointerLikeType, optional: true}
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    results: {acc_var: {type: Variable, usual: var.type}}
    attributes:
      var_type: {type: TypeAttr, key: varType, usual: pointee(var.type)}
      recipe: {type: SymbolRefAttr, optional: true}
    syntax:
      - {use: host_variable}
      - any_order:
          - " varPtrPtr($var_ptr_ptr : $var_ptr_ptr.type)"
          - " bounds($bounds)"
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - " recipe($recipe)"
      - " -> $acc_var.type {...}"

  Exit:
    takes: [Clause]
    like: DataClauseOp
    with: [Clause]
    operands:
      acc_var: Variable
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    effects: [{read: anywhere, write: anywhere}, {read: acc_var}]
    syntax: [{use: device_variable}, " {...}"]

  ExitToHost:
    takes: [Clause]
    like: [DataClauseOp, Pointee, KeepsType]
    with: [Clause]
    operands:
      acc_var: Variable
      var: Variable
      bounds: {type: DataBoundsType, variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
    attributes: {var_type: {type: TypeAttr, key: varType, usual: pointee(var.type)}}
    effects: [{read: anywhere, write: anywhere}, {read: acc_var, write: var}]
    syntax: [{use: device_variable}, " to", {use: host_variable}, " {...}"]

  Pointee:
    verify:
      - when: isa(var.type, PointerLikeType)
        check: var_type != var.type
        error: needs varType to be the type of the data, not of the pointer

  KeepsType:
    verify:
      - {check: var.type == acc_var.type, error: needs one type for the variable on the host and on the device}

  Unmodified:
    verify:
      - {check: modifiers == DataClauseModifier.none, error: cannot have modifiers}

  NotReadonly:
    verify:
      - {check: DataClauseModifier.readonly not in modifiers, error: cannot have the modifier readonly}

  OneClauseEntry:
    takes: [Clause]
    like: [Entry, Pointee, Unmodified]
    with: [Clause]
    verify:
      - {check: 'word(data_clause) == "Clause"', error: can only come from the clause Clause}

  Mapping:
    takes: [Clause]
    like: [OneClauseEntry, KeepsType]
    with: [Clause]

  PrivateCopy:
    takes: [Clause, Recipe]
    like: OneClauseEntry
    with: [Clause]
    verify:
      - when: data_clause == DataClause.acc_reduction or not isa(var.type, MappableType)
        check: recipe is not None and isa(lookup(recipe), "Recipe")
        error: needs a recipe that names an Recipe

functions:
  is_among:
    summary: Whether a clause is one of those named, without their prefix.
    takes: {clause: DataClause, names: "list[str]"}
    value: word(clause)[len("acc_"):] in names

ops:
  bounds:
    summary: Describe one dimension of an array section.
    class: DataBoundsOp
    operands:
      lowerbound: {type: IntOrIndex, optional: true}
      upperbound: {type: IntOrIndex, optional: true}
      extent: {type: IntOrIndex, optional: true}
      stride: {type: IntOrIndex, optional: true}
      start_idx: {type: IntOrIndex, optional: true}
    results: {result: DataBoundsType}
    attributes: {stride_in_bytes: {type: BoolAttr, default: false, key: strideInBytes}}
    traits: [pure]
    syntax:
      - any_order:
          - " lowerbound($lowerbound : $lowerbound.type)"
          - " upperbound($upperbound : $upperbound.type)"
          - " extent($extent : $extent.type)"
          - " stride($stride : $stride.type)"
          - " startIdx($start_idx : $start_idx.type)"
      - " {...}"
    verify:
      - {check: extent is not None or upperbound is not None, error: needs an extent or an upper bound}

  get_extent: {like: BoundsPart, summary: The number of elements within bounds.}
  get_lowerbound: {like: BoundsPart, summary: The first index within bounds.}
  get_stride: {like: BoundsPart, summary: The distance between the elements within bounds.}
  get_upperbound: {like: BoundsPart, summary: The last index within bounds.}

  private:
    summary: Make an uninitialized private copy of a variable.
    like: PrivateCopy
    with: [acc_private, acc.private.recipe]
    effects: {read: anywhere, write: acc_var}

  firstprivate:
    summary: Make a private copy of a variable that starts with its value.
    like: PrivateCopy
    with: [acc_firstprivate, acc.firstprivate.recipe]
    effects: [{read: anywhere}, {read: var, write: acc_var}]

  reduction:
    summary: Make private copies of a variable that are combined at the end.
    like: PrivateCopy
    with: [acc_reduction, acc.reduction.recipe]
    effects: [{read: anywhere}, {read: var, write: acc_var}]

  firstprivate_map:
    summary: Bring the initial value of a firstprivate variable to the device.
    class: FirstprivateMapInitialOp
    like: OneClauseEntry
    with: [acc_firstprivate]
    effects: [{read: anywhere}, {read: var, write: acc_var}]

  attach:
    summary: Point a pointer on the device at the device copy of its target.
    like: Mapping
    with: [acc_attach]
    effects: [{read: anywhere, write: anywhere}, {read: var}]

  present:
    summary: Use a variable that must be on the device already.
    like: Mapping
    with: [acc_present]
    effects: {read: anywhere, write: anywhere}

  update_device:
    summary: Refresh the device copy of a variable.
    like: Mapping
    with: [acc_update_device]
    effects: [{read: anywhere}, {read: var, write: acc_var}]

  use_device:
    summary: Give host code the device address of a variable.
    like: Mapping
    with: [acc_use_device]
    effects: {read: anywhere}

  declare_link:
    summary: Put only a link to a global on the device.
    like: Mapping
    with: [acc_declare_link]
    effects: [{read: anywhere, write: anywhere}, {read: var}]

  declare_device_resident:
    summary: Allocate a variable on the device alone.
    like: Mapping
    with: [acc_declare_device_resident]
    effects: [{read: anywhere, write: anywhere}, {read: var}]

  deviceptr:
    summary: Use a pointer that holds a device address already.
    class: DevicePtrOp
    like: Mapping
    with: [acc_deviceptr]
    effects: {read: anywhere}

  nocreate:
    summary: Use the device copy of a variable if there is one, and else the variable itself.
    class: NoCreateOp
    like: Mapping
    with: [acc_no_create]
    effects: {read: anywhere, write: anywhere}

  getdeviceptr:
    summary: Look up the device address of a variable for an op that ends its mapping.
    class: GetDevicePtrOp
    like: Entry
    with: [acc_getdeviceptr]
    effects: {read: anywhere}

  copyin:
    summary: Copy a variable to the device.
    like: [Entry, Pointee, KeepsType]
    with: [acc_copyin]
    effects: [{read: anywhere, write: anywhere}, {read: var, write: acc_var}]
    verify:
      - check: implicit or is_among(data_clause, ["copyin", "copyin_readonly", "copy", "reduction"])
        error: cannot come from the clause ${word(data_clause)}
      - {check: DataClauseModifier.zero not in modifiers, error: cannot have the modifier zero}

  create:
    summary: Allocate a variable on the device without copying it.
    like: [Entry, Pointee, KeepsType, NotReadonly]
    with: [acc_create]
    effects: [{read: anywhere, write: anywhere}, {write: acc_var}]
    verify:
      - check: is_among(data_clause, ["create", "create_zero", "copyout", "copyout_zero"])
        error: cannot come from the clause ${word(data_clause)}

  cache:
    summary: Ask that a variable be kept in the fastest memory during a loop.
    like: [Entry, Pointee, KeepsType]
    with: [acc_cache]
    effects: {read: anywhere}
    verify:
      - check: is_among(data_clause, ["cache", "cache_readonly"])
        error: cannot come from the clause ${word(data_clause)}
      - check: modifiers in (DataClauseModifier.none, DataClauseModifier.readonly)
        error: can have no modifier but readonly

  copyout:
    summary: Copy a variable back to the host and end its mapping.
    like: [ExitToHost, NotReadonly]
    with: [acc_copyout]
    verify:
      - check: is_among(data_clause, ["copyout", "copyout_zero", "copy", "reduction"])
        error: cannot come from the clause ${word(data_clause)}

  update_host:
    summary: Refresh a variable from its device copy.
    like: [ExitToHost, Unmodified]
    with: [acc_update_host]
    verify:
      - check: is_among(data_clause, ["update_host", "update_self"])
        error: cannot come from the clause ${word(data_clause)}

  delete:
    summary: End the mapping of a variable without copying it back.
    like: Exit
    with: [acc_delete]
    verify:
      - check: >-
          is_among(data_clause, ["delete", "create", "create_zero", "copyin", "copyin_readonly", "present",
          "no_create", "declare_device_resident", "declare_link"])
        error: cannot come from the clause ${word(data_clause)}

  detach:
    summary: Undo the attachment of a pointer.
    like: [Exit, Unmodified]
    with: [acc_detach]
    verify:
      - check: is_among(data_clause, ["detach", "attach"])
        error: cannot come from the clause ${word(data_clause)}
