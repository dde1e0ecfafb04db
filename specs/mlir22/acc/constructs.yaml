families:
  Compute:
    like: [QueuesTagged, MapsData]
    attributes:
      self_attr: {type: UnitAttr, key: selfAttr}
      default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}
      combined: UnitAttr
    regions: [region]
    traits: [compute, runs_once, pure_inside]
    effects: {read: anywhere, write: anywhere}

  SizedCompute:
    like: Compute
    operands:
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      num_gangs: {type: IntOrIndex, variadic: true}
      num_workers: {type: IntOrIndex, variadic: true}
      vector_length: {type: IntOrIndex, variadic: true}
      if_cond: {type: i1, optional: true}
      self_cond: {type: i1, optional: true}
      reduction_operands: {type: Variable, variadic: true}
      private_operands: {type: Variable, variadic: true}
      firstprivate_operands: {type: Variable, variadic: true}
      data_clause_operands: {type: Variable, variadic: true}
    attributes:
      num_gangs_segments: {type: DenseI32ArrayAttr, optional: true, key: numGangsSegments, usual: one_group(num_gangs)}
      num_gangs_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: numGangsDeviceType
        usual: for_any_device(num_gangs_segments)
      num_workers_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: numWorkersDeviceType
        usual: for_any_device(num_workers)
      vector_length_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: vectorLengthDeviceType
        usual: for_any_device(vector_length)
    syntax:
      - {optional: " combined(loop)", when: combined}
      - any_order:
          - {use: data_operands}
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - - " num_gangs("
            - {use: device_groups, with: [num_gangs, num_gangs_device_type, num_gangs_segments, ""]}
            - ")"
          - [" num_workers(", {use: device_values, with: [num_workers, num_workers_device_type]}, ")"]
          - " private($private_operands : $private_operands.type)"
          - [" vector_length(", {use: device_values, with: [vector_length, vector_length_device_type]}, ")"]
          - {syntax: {use: wait_clause}, when: wait_operands or wait_only}
          - " self($self_cond)"
          - " if($if_cond)"
          - " reduction($reduction_operands : $reduction_operands.type)"
      - " $region attributes {...}"
    verify:
      - {check: all(n <= 3 for n in num_gangs_segments or ()), error: cannot have more than three gang dimensions}
      - check: tags_groups(num_gangs_device_type, num_gangs_segments, num_gangs)
        error: needs its num_gangs values divided into groups, with a device type for each
      - check: tags_values(num_workers_device_type, num_workers)
        error: needs a device type for each value of num_workers
      - check: tags_values(vector_length_device_type, vector_length)
        error: needs a device type for each value of vector_length

  DataMove:
    like: [Queued, NeedsData]
    effects: {read: anywhere, write: anywhere}
    syntax:
      - any_order:
          - " if($if_cond)"
          - syntax: {use: plain_clause, with: [async, async_operand, async]}
            when: async_operand is not None or async_
          - " wait_devnum($wait_devnum : $wait_devnum.type)"
          - {syntax: {use: plain_clause, with: [wait, wait_operands, wait]}, when: wait_operands or wait}
          - {use: data_operands}
      - " attributes {...}"

  DeviceControl:
    operands: {device_num: {type: IntOrIndex, optional: true}, if_cond: {type: i1, optional: true}}
    attributes: {device_types: {type: DeviceTypeArrayAttr, optional: true}}
    traits: [host_only]
    derived: {is_inlinable: "False"}
    syntax: [{any_order: [" device_num($device_num : $device_num.type)", " if($if_cond)"]}, " attributes {...}"]

ops:
  parallel: {like: [SizedCompute, Privatizes], summary: Run a region on the device in several gangs at once.}
  kernels: {like: SizedCompute, summary: Run a region on the device as kernels that the compiler chooses.}

  serial:
    summary: Run a region on the device in one thread.
    like: [Compute, Privatizes]
    operands:
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      if_cond: {type: i1, optional: true}
      self_cond: {type: i1, optional: true}
      reduction_operands: {type: Variable, variadic: true}
      private_operands: {type: Variable, variadic: true}
      firstprivate_operands: {type: Variable, variadic: true}
      data_clause_operands: {type: Variable, variadic: true}
    syntax:
      - {optional: " combined(loop)", when: combined}
      - any_order:
          - {use: data_operands}
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - " private($private_operands : $private_operands.type)"
          - {syntax: {use: wait_clause}, when: wait_operands or wait_only}
          - " self($self_cond)"
          - " if($if_cond)"
          - " reduction($reduction_operands : $reduction_operands.type)"
      - " $region attributes {...}"

  kernel_environment:
    summary: Hold the data mappings and queues of a compute construct around its launch.
    like: AsyncAndWait
    operands:
      data_clause_operands: {variadic: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
    regions: {region: {blocks: 1, filled: true}}
    traits: [no_terminator, runs_once, pure_inside]
    effects: {read: anywhere, write: anywhere}
    syntax:
      - any_order:
          - {use: data_operands}
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - {syntax: {use: wait_clause}, when: wait_operands or wait_only}
      - " $region {...}"

  yield:
    summary: End a region and pass values to the op that holds it.
    like: Return
    parent:
      - acc.firstprivate.recipe
      - acc.loop
      - acc.parallel
      - acc.private.recipe
      - acc.reduction.recipe
      - acc.serial
      - acc.atomic.update
    traits: [pure, speculatable]

  data:
    like: [DataRegion, QueuesAgree, MapsData]
    operands:
      if_cond: {type: i1, optional: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: Variable, variadic: true}
    traits: [runs_once, pure_inside]
    effects: {read: anywhere, write: anywhere}
    syntax:
      - any_order:
          - " if($if_cond)"
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - {use: data_operands}
          - {syntax: {use: wait_clause}, when: wait_operands or wait_only}
      - " $region attributes {...}"

  host_data:
    summary: Run a region on the host with the device addresses of variables.
    operands:
      if_cond: {type: i1, optional: true}
      data_clause_operands: {type: Variable, variadic: true}
    attributes: {if_present: {type: UnitAttr, key: ifPresent}}
    regions: [region]
    traits: [runs_once]
    effects: {read: anywhere, write: anywhere}
    syntax: [{any_order: [" if($if_cond)", {use: data_operands}]}, " $region attributes {...}"]
    verify:
      - check: data_clause_operands and made_by(data_clause_operands, ["acc.use_device"])
        error: needs one or more data operands, all from acc.use_device

  enter_data:
    summary: Put data on the device until an acc.exit_data removes it.
    like: DataMove
    verify:
      - check: made_by(data_clause_operands, ["acc.attach", "acc.copyin", "acc.create"])
        error: needs its data operands to come from acc.attach, acc.copyin or acc.create

  exit_data:
    summary: Remove data from the device.
    like: DataMove
    attributes: {finalize: UnitAttr}

  update:
    summary: Copy mapped data between host and device.
    like: QueuesTagged
    operands:
      if_cond: {type: i1, optional: true}
      async_operands: {type: IntOrIndex, variadic: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      data_clause_operands: {type: Variable, variadic: true}
    attributes: {if_present: {type: UnitAttr, key: ifPresent}}
    effects: {read: anywhere, write: anywhere}
    syntax:
      - any_order:
          - " if($if_cond)"
          - {syntax: {use: async_clause}, when: async_operands or async_only}
          - {syntax: {use: wait_clause}, when: wait_operands or wait_only}
          - {use: data_operands}
      - " attributes {...}"
    verify:
      - check: data_clause_operands and made_by(data_clause_operands, ["acc.update_device", "acc.getdeviceptr"])
        error: needs one or more data operands, all from acc.update_device or acc.getdeviceptr

  wait:
    like: Wait
    syntax:
      - {optional: "($wait_operands : $wait_operands.type)"}
      - any_order:
          - syntax: {use: plain_clause, with: [async, async_operand, async]}
            when: async_operand is not None or async_
          - " wait_devnum($wait_devnum : $wait_devnum.type)"
          - " if($if_cond)"
      - " attributes {...}"

  init: {like: DeviceControl, summary: Start the runtime for devices.}
  shutdown: {like: DeviceControl, summary: Stop the runtime for devices.}

  set:
    summary: Choose the current device or the default queue.
    operands:
      default_async: {type: IntOrIndex, optional: true}
      device_num: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    attributes: {device_type: {type: DeviceTypeAttr, optional: true}}
    traits: [host_only]
    derived: {is_inlinable: "False"}
    effects: {write: anywhere}
    syntax:
      - any_order:
          - " default_async($default_async : $default_async.type)"
          - " device_num($device_num : $device_num.type)"
          - " if($if_cond)"
      - " attributes {...}"
    verify:
      - check: present([default_async, device_num, device_type])
        error: needs default_async, device_num or device_type

overlay:
  ops:
    terminator: {traits: [pure, speculatable]}
