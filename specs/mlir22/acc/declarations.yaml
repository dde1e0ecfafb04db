functions:
  starts_with:
    summary: Whether a region has a block whose first arguments have these types.
    takes: {region: Region, wanted: "list[Type]"}
    value: bool(region.blocks) and same(types(region.arguments)[:len(wanted)], wanted)
  levels:
    summary: How many of the lists name a device type.
    takes: {device: DeviceType, lists: "list[list[DeviceType] | None]"}
    value: sum(device in devices for devices in present(lists))
  has_one_level:
    summary: Whether no device type is in two of the lists, where none stands for every type.
    takes: {lists: "list[list[DeviceType] | None]"}
    value: >-
      all(sum(levels(d, lists) for d in set([DeviceType.none, device])) <= 1
      for device in checked_devices(chained(lists)))

fragments:
  routine_level:
    summary: "A space and, unless it is for the device type none alone, ([#acc.device_type<host>])."
    takes: [devices]
    syntax:
      - " "
      - optional: ["([", {each: $devices.full, min: 1}, "])"]
        when: not is_bare((), devices)
        else: {set: {devices: "[DeviceType.none]"}}

  bind_clause:
    summary: 'bind(@symbol, "name" [#acc.device_type<host>]). Symbols and strings are stored apart.'
    syntax:
      - let: names
        type: SymbolRefAttr | StringAttr
        variadic: true
        value: list(bind_id_name or ()) + [StringAttr(text) for text in bind_str_name or ()]
      - let: tags
        type: DeviceTypeAttr
        variadic: true
        value: fitted(chained([bind_id_name_device_type, bind_str_name_device_type]), len(names), DeviceType.none)
      - " bind("
      - {each: [$names, {use: device_tag, with: [tags]}], min: 1}
      - ")"
      - check: false
        set:
          bind_id_name: "[n for n in names if not isa(n, StringAttr)]"
          bind_str_name: "[n.value for n in names if isa(n, StringAttr)]"
          bind_id_name_device_type: "[d for n, d in zip(names, tags) if not isa(n, StringAttr)]"
          bind_str_name_device_type: "[d for n, d in zip(names, tags) if isa(n, StringAttr)]"
      - require: >-
          len(bind_id_name or ()) == len(bind_id_name_device_type or ())
          and len(bind_str_name or ()) == len(bind_str_name_device_type or ())
        error: needs a device type for each name

  routine_gang_clause:
    summary: "gang, or gang([#acc.device_type<host>], dim: 1 : i64 [#acc.device_type<nvidia>])"
    syntax:
      - " gang"
      - {let: listed, type: DeviceTypeAttr, variadic: true, value: "() if is_bare(gang_dim, gang) else gang or ()"}
      - optional:
          - "("
          - {use: device_list, with: [listed]}
          - optional:
              - {if: listed, then: ", "}
              - let: tags
                type: DeviceTypeAttr
                variadic: true
                value: fitted(gang_dim_device_type, len(gang_dim), DeviceType.none)
              - {each: ["dim: $gang_dim.full", {use: device_tag, with: [tags]}], min: 1}
              - {set: {gang_dim_device_type: tags}}
            when: gang_dim
            starts: [",", dim]
          - {require: listed or gang_dim, error: needs device types or dimensions between the parentheses}
          - ")"
        when: listed or gang_dim
      - {set: {gang: "listed if listed or gang_dim else [DeviceType.none]"}, check: false}

families:
  Recipe:
    attributes: {sym_name: SymbolName, type: TypeAttr}
    traits: [isolated, symbol, in_symbol_table]
    verify_regions:
      - check: starts_with(init_region, [type_])
        error: needs an init region whose first argument has the type ${type_}

  PrivateRecipe:
    like: Recipe
    verify_regions:
      - when: destroy_region.blocks
        check: starts_with(destroy_region, [type_])
        error: needs the first argument of its destroy region to have the type ${type_}

  GlobalAction:
    attributes: {sym_name: SymbolName}
    regions: [region]
    traits: [isolated, symbol, in_symbol_table]
    syntax: " $sym_name $region attributes {...}"

  Declares:
    verify:
      - check: >-
          made_by(data_clause_operands, ["acc.copyin", "acc.create", "acc.deviceptr", "acc.getdeviceptr",
          "acc.present", "acc.declare_device_resident", "acc.declare_link"])
        error: needs its data operands to come from ops for the clauses of a declare directive

ops:
  private.recipe:
    summary: Say how to make and destroy a private copy of a type.
    like: PrivateRecipe
    regions: [init_region, destroy_region]
    syntax: [" $sym_name : $type attributes {...} init $init_region", {optional: " destroy $destroy_region"}]

  firstprivate.recipe:
    summary: Say how to make, fill and destroy a private copy of a type.
    like: PrivateRecipe
    regions: [init_region, copy_region, destroy_region]
    syntax:
      - " $sym_name : $type attributes {...} init $init_region copy $copy_region"
      - {optional: " destroy $destroy_region"}
    verify_regions:
      - check: starts_with(copy_region, [type_]) and len(copy_region.arguments) >= 2
        error: needs a copy region with two or more arguments, the first of the type ${type_}

  reduction.recipe:
    summary: Say how to start and combine the partial results of a reduction.
    like: Recipe
    attributes: {reduction_operator: {type: ReductionOperatorAttr, key: reductionOperator}}
    regions: [init_region, combiner_region, destroy_region]
    syntax:
      - " $sym_name : $type attributes {...} reduction_operator $reduction_operator.short"
      - " init $init_region combiner $combiner_region"
      - {optional: " destroy $destroy_region"}
    verify_regions:
      - check: starts_with(combiner_region, [type_, type_])
        error: needs a combiner region whose first two arguments have the type ${type_}
      - check: >-
          all(same(types(b.last_op.operands), [type_]) for b in combiner_region.blocks if isa(b.last_op, "acc.yield"))
        error: needs its combiner region to yield one ${type_}

  global_ctor: {like: GlobalAction, class: GlobalConstructorOp, summary: Map declared globals when the program starts.}
  global_dtor: {like: GlobalAction, class: GlobalDestructorOp, summary: Unmap declared globals when the program ends.}

  declare:
    summary: Keep declared data on the device while a region runs.
    like: [NeedsData, Declares]
    regions: [region]
    traits: [pure_inside]
    effects: {write: anywhere}
    syntax: [{use: data_operands}, " $region attributes {...}"]

  declare_enter:
    summary: Start the lifetime of declared data on the device.
    like: [NeedsData, Declares]
    results: {token: DeclareTokenType}
    effects: {read: anywhere, write: anywhere}
    syntax: [{optional: {use: data_operands}}, " attributes {...}"]

  declare_exit:
    summary: End the lifetime of declared data on the device.
    like: Declares
    operands:
      token: {type: DeclareTokenType, optional: true}
      data_clause_operands: {type: Variable, variadic: true}
    effects: {read: anywhere, write: anywhere}
    syntax: [{any_order: [" token($token)", {use: data_operands}]}, " attributes {...}"]
    verify:
      - {check: operands, error: needs a token or a data operand}

  routine:
    summary: Say that a function is compiled for the device, and with what parallelism.
    attributes:
      sym_name: SymbolName
      func_name: SymbolRefAttr
      bind_id_name: {type: SymbolRefArrayAttr, optional: true, key: bindIdName}
      bind_str_name: {type: StrArrayAttr, optional: true, key: bindStrName}
      bind_id_name_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: bindIdNameDeviceType
        usual: for_any_device(bind_id_name)
      bind_str_name_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: bindStrNameDeviceType
        usual: for_any_device(bind_str_name)
      worker: {type: DeviceTypeArrayAttr, optional: true}
      vector: {type: DeviceTypeArrayAttr, optional: true}
      seq: {type: DeviceTypeArrayAttr, optional: true}
      nohost: UnitAttr
      implicit: UnitAttr
      gang: {type: DeviceTypeArrayAttr, optional: true}
      gang_dim: {type: I64ArrayAttr, optional: true, key: gangDim}
      gang_dim_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: gangDimDeviceType
        usual: for_any_device(gang_dim)
    traits: [isolated]
    syntax:
      - " $sym_name func($func_name)"
      - any_order:
          - {syntax: {use: bind_clause}, when: bind_id_name or bind_str_name}
          - {syntax: {use: routine_gang_clause}, when: gang or gang_dim}
          - [" worker", {use: routine_level, with: [worker]}]
          - [" vector", {use: routine_level, with: [vector]}]
          - [" seq", {use: routine_level, with: [seq]}]
          - {syntax: " nohost", when: nohost}
          - {syntax: " implicit", when: implicit}
      - " attributes {...}"
    verify:
      - check: has_one_level([chained([gang, gang_dim_device_type]), worker, vector, seq])
        error: can have only one of gang, worker, vector and seq for each device type, counting those for none
