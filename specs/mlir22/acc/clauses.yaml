# Most clauses can differ by device type. An array of device types then has an entry for each value of the clause, or
# for each group of values, and a second array lists the device types for which the clause has no values.
functions:
  fitted:
    summary: Exactly `count` items, so that the printer can pair them with values before it finds a mismatch.
    takes: {items: Any, count: int, filler: Any}
    value: (list(items or ()) + [filler] * count)[:count]
  is_bare:
    summary: Whether a clause is just its keyword.
    takes: {values: Any, devices: "list[DeviceType] | None"}
    value: not values and same(devices or (), [DeviceType.none])
  for_any_device:
    summary: The device types of values that are given without any.
    takes: [values]
    value: "[DeviceType.none] * len(values) if values else None"
  one_group:
    takes: {values: "list[Value]"}
    value: "[len(values)] if values else None"
  tags_values:
    takes: {devices: Any, values: "list[Value]"}
    value: not values or len(devices or ()) == len(values)
  tags_groups:
    takes: {devices: "list[DeviceType] | None", sizes: "list[int] | None", values: "list[Value]"}
    value: >-
      sum(sizes or ()) == len(values) and (not values if devices is None else len(devices) == len(sizes or ()))
  checked_devices:
    summary: MLIR leaves radeon out when it looks for clauses that conflict.
    takes: {devices: "list[DeviceType] | None"}
    value: "[d for d in devices or () if d != DeviceType.radeon]"
  overlap:
    takes: {some: "list[DeviceType] | None", others: "list[DeviceType] | None"}
    value: any(d in (others or ()) for d in some or ())
  made_by:
    takes: {values: "list[Value]", names: "list[str]"}
    value: all(v.defining_op is not None and v.defining_op.name in names for v in values)
  exits_with:
    summary: Whether each terminator that leaves the region passes values of these types.
    takes: {region: Region, wanted: "list[Type]"}
    value: >-
      all(same(types(b.last_op.operands), wanted) for b in region.blocks
      if b.last_op is not None and b.last_op.name in ("acc.yield", "acc.terminator", "llvm.return"))

traits:
  runs_once:
    summary: Control passes through its region once and brings back nothing.
    verify_regions:
      - {check: "exits_with(regions[0], [])", error: "has no results, so its region cannot yield values"}

fragments:
  device_tag:
    summary: " [#acc.device_type<host>], which is left out for none."
    takes: [device]
    syntax:
      optional: " [$device.full]"
      when: device != DeviceType.none
      else: {set: {device: DeviceType.none}, check: false}

  device_list:
    summary: "[#acc.device_type<host>, ...], if there are any."
    takes: [devices]
    syntax: {optional: ["[", {each: $devices.full, min: 1}, "]"]}

  device_values:
    summary: "%a : i32, %b : i32 [#acc.device_type<host>]"
    takes: [values, devices]
    syntax:
      - {let: tags, type: DeviceTypeAttr, variadic: true, value: "fitted(devices, len(values), DeviceType.none)"}
      - {each: ["$values : $values.type", {use: device_tag, with: [tags]}], min: 1}
      - {set: {devices: tags}}

  device_groups:
    summary: "{%a : i32, %b : i32}, {%c : i32} [#acc.device_type<host>], with `opening` at the start of each group."
    takes: [values, devices, sizes, opening]
    syntax:
      - {let: members, type: value, lists: 2, value: "split(values, sizes or ())"}
      - {let: member_types, type: AnyType, lists: 2, value: "split(values.type, sizes or ())"}
      - {let: tags, type: DeviceTypeAttr, variadic: true, value: "fitted(devices, len(members), DeviceType.none)"}
      - each: ["{", opening, {each: "$members : $member_types", min: 1}, "}", {use: device_tag, with: [tags]}]
        min: 1
      - set:
          values: flatten(members)
          values.type: flatten(member_types)
          devices: tags
          sizes: "[len(group) for group in members]"

  device_clause:
    summary: "Nothing, or ([#acc.device_type<host>], %a : i32) with either half left out."
    takes: [value_list, devices, bare]
    syntax:
      - {let: listed, type: DeviceTypeAttr, variadic: true, value: "() if is_bare(value_list, bare) else bare or ()"}
      - optional:
          - "("
          - {use: device_list, with: [listed]}
          - optional: [{if: listed, then: ", "}, {use: device_values, with: [value_list, devices]}]
            when: value_list
            starts: [",", "%"]
          - {require: listed or value_list, error: needs device types or value_list between the parentheses}
          - ")"
        when: listed or value_list
      - {set: {bare: "listed or (None if value_list else [DeviceType.none])"}, check: false}

  async_clause:
    syntax: [" async", {use: device_clause, with: [async_operands, async_operands_device_type, async_only]}]

  wait_clause:
    syntax:
      - " wait"
      - let: listed
        type: DeviceTypeAttr
        variadic: true
        value: () if is_bare(wait_operands, wait_only) else wait_only or ()
      - optional:
          - "("
          - {use: device_list, with: [listed]}
          - optional:
              - {if: listed, then: ", "}
              - let: numbered
                type: bool
                variadic: true
                value: fitted(has_wait_devnum, len(wait_operands_segments or ()), False)
              - use: device_groups
                with:
                  - wait_operands
                  - wait_operands_device_type
                  - wait_operands_segments
                  - {optional: "devnum: ", when: numbered}
              - {set: {has_wait_devnum: numbered}}
            when: wait_operands
            starts: [",", "{"]
          - {require: listed or wait_operands, error: needs device types or queues between the parentheses}
          - ")"
        when: listed or wait_operands
      - {set: {wait_only: "listed if listed or wait_operands else [DeviceType.none]"}, check: false}

  plain_clause:
    summary: "A keyword with (%a, %b : i32, i64), or on its own, which sets `flag`. It knows no device types."
    takes: [keyword, values, flag]
    syntax:
      - " keyword"
      - {optional: "($values : $values.type)", else: {set: {flag: "True"}}}

  data_operands: {syntax: " dataOperands($data_clause_operands : $data_clause_operands.type)"}

families:
  Async:
    attributes:
      async_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: asyncOperandsDeviceType
        usual: for_any_device(async_operands)
      async_only: {type: DeviceTypeArrayAttr, optional: true, key: asyncOnly}

  AsyncAndWait:
    like: Async
    attributes:
      wait_operands_segments:
        type: DenseI32ArrayAttr
        optional: true
        key: waitOperandsSegments
        usual: one_group(wait_operands)
      wait_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: waitOperandsDeviceType
        usual: for_any_device(wait_operands_segments)
      has_wait_devnum:
        type: BoolArrayAttr
        optional: true
        key: hasWaitDevnum
        usual: "[False] * len(wait_operands_segments) if wait_operands else None"
      wait_only: {type: DeviceTypeArrayAttr, optional: true, key: waitOnly}

  QueuesAgree:
    like: AsyncAndWait
    verify:
      - check: not overlap(checked_devices(async_only), async_operands_device_type)
        error: cannot have async both with and without a queue for one device type
      - check: not overlap(checked_devices(wait_only), wait_operands_device_type)
        error: cannot have wait both with and without queues for one device type

  QueuesTagged:
    like: QueuesAgree
    verify:
      - check: tags_values(async_operands_device_type, async_operands)
        error: needs a device type for each async queue
      - check: tags_groups(wait_operands_device_type, wait_operands_segments, wait_operands)
        error: needs its wait queues divided into groups, with a device type for each

  Privatizes:
    verify:
      - check: made_by(private_operands, ["acc.private"]) and unique(private_operands)
        error: needs its private operands to be distinct results of acc.private
      - check: made_by(firstprivate_operands, ["acc.firstprivate"]) and unique(firstprivate_operands)
        error: needs its firstprivate operands to be distinct results of acc.firstprivate
      - check: made_by(reduction_operands, ["acc.reduction"]) and unique(reduction_operands)
        error: needs its reduction operands to be distinct results of acc.reduction

  MapsData:
    verify:
      - check: >-
          made_by(data_clause_operands, ["acc.attach", "acc.copyin", "acc.create", "acc.deviceptr",
          "acc.getdeviceptr", "acc.nocreate", "acc.present"])
        error: needs its data operands to come from ops that map data, such as acc.copyin

  NeedsData:
    operands: {data_clause_operands: {type: Variable, variadic: true}}
    verify:
      - {check: data_clause_operands, error: needs at least one data operand}
