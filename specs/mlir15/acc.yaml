version: 1
dialect: acc
summary: OpenACC directives, which move data and computation to an accelerator.
release: 15
include: [../common/acc_shared.yaml]

enums:
  ReductionOp:
    cases: [
      redop_add, redop_mul, redop_max, redop_min, redop_and, redop_or, redop_xor, redop_leqv, redop_lneqv, redop_land,
      redop_lor
    ]

attributes:
  reduction_op: {summary: How a reduction combines two values., enum: ReductionOp, syntax: " $value"}

fragments:
  operand_list:
    summary: "keyword(%a: i32, %b: f32), if there are any."
    takes: [keyword, values]
    syntax: {optional: [" keyword(", {each: "$values.name: $values.type"}, ")"]}

families:
  DeviceControl:
    operands:
      device_type_operands: {type: IntegerType, variadic: true}
      device_num_operand: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    syntax:
      - {optional: " device_type($device_type_operands : $device_type_operands.type)"}
      - {optional: " device_num($device_num_operand : $device_num_operand.type)"}
      - {optional: " if($if_cond)"}
      - " attributes {...}"
    traits: [host_only]
    derived: {is_inlinable: "False"}

ops:
  parallel:
    summary: Run a region on the device in several gangs at once.
    operands:
      async: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      num_gangs: {type: IntOrIndex, optional: true}
      num_workers: {type: IntOrIndex, optional: true}
      vector_length: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
      self_cond: {type: i1, optional: true}
      reduction_operands: {variadic: true}
      copy_operands: {variadic: true}
      copyin_operands: {variadic: true}
      copyin_readonly_operands: {variadic: true}
      copyout_operands: {variadic: true}
      copyout_zero_operands: {variadic: true}
      create_operands: {variadic: true}
      create_zero_operands: {variadic: true}
      no_create_operands: {variadic: true}
      present_operands: {variadic: true}
      device_ptr_operands: {variadic: true}
      attach_operands: {variadic: true}
      gang_private_operands: {variadic: true}
      gang_first_private_operands: {variadic: true}
    attributes:
      async_attr: {type: UnitAttr, key: asyncAttr}
      wait_attr: {type: UnitAttr, key: waitAttr}
      self_attr: {type: UnitAttr, key: selfAttr}
      reduction_op: {type: ReductionOpAttr, optional: true, key: reductionOp}
      default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}
    regions: [region]
    traits: [compute]
    syntax:
      - {optional: " async($async: $async.type)"}
      - {use: operand_list, with: [wait, wait_operands]}
      - {optional: " num_gangs($num_gangs: $num_gangs.type)"}
      - {optional: " num_workers($num_workers: $num_workers.type)"}
      - {optional: " vector_length($vector_length: $vector_length.type)"}
      - {optional: " if($if_cond)"}
      - {optional: " self($self_cond)"}
      - {use: operand_list, with: [reduction, reduction_operands]}
      - {use: operand_list, with: [copy, copy_operands]}
      - {use: operand_list, with: [copyin, copyin_operands]}
      - {use: operand_list, with: [copyin_readonly, copyin_readonly_operands]}
      - {use: operand_list, with: [copyout, copyout_operands]}
      - {use: operand_list, with: [copyout_zero, copyout_zero_operands]}
      - {use: operand_list, with: [create, create_operands]}
      - {use: operand_list, with: [create_zero, create_zero_operands]}
      - {use: operand_list, with: [no_create, no_create_operands]}
      - {use: operand_list, with: [present, present_operands]}
      - {use: operand_list, with: [deviceptr, device_ptr_operands]}
      - {use: operand_list, with: [attach, attach_operands]}
      - {use: operand_list, with: [private, gang_private_operands]}
      - {use: operand_list, with: [firstprivate, gang_first_private_operands]}
      - " $region attributes {...}"

  loop:
    summary: Say how the iterations of the loops inside are shared among gangs, workers and vector lanes.
    operands:
      gang_num: {type: IntOrIndex, optional: true}
      gang_static: {type: IntOrIndex, optional: true}
      worker_num: {type: IntOrIndex, optional: true}
      vector_length: {type: IntOrIndex, optional: true}
      tile_operands: {type: IntOrIndex, variadic: true}
      private_operands: {variadic: true}
      reduction_operands: {variadic: true}
    results: {results: {variadic: true}}
    attributes:
      collapse: {type: I64Attr, optional: true}
      seq: UnitAttr
      independent: UnitAttr
      auto_: UnitAttr
      reduction_op: {type: ReductionOpAttr, optional: true, key: reductionOp}
      exec_mapping: {type: I64Attr, default: 0, optional: true}
    regions: {region: {blocks: 1}}
    traits: [compute]
    syntax:
      # The bits of exec_mapping are 4 for gang, 2 for worker and 1 for vector.
      - {let: by_gang, type: bool, value: exec_mapping // 4 % 2 == 1}
      - {let: by_worker, type: bool, value: exec_mapping // 2 % 2 == 1}
      - {let: by_vector, type: bool, value: exec_mapping % 2 == 1}
      - optional:
          - " gang"
          - optional:
              - "("
              - {optional: "num=$gang_num: $gang_num.type"}
              - {optional: ", ", when: gang_num is not None and gang_static is not None}
              - {optional: "static=$gang_static: $gang_static.type"}
              - ")"
            when: gang_num is not None or gang_static is not None
        when: by_gang
      - {optional: [" worker", {optional: "($worker_num: $worker_num.type)"}], when: by_worker}
      - {optional: [" vector", {optional: "($vector_length: $vector_length.type)"}], when: by_vector}
      - {set: {exec_mapping: 4 * by_gang + 2 * by_worker + by_vector or None}}
      - {use: operand_list, with: [tile, tile_operands]}
      - {use: operand_list, with: [private, private_operands]}
      - {use: operand_list, with: [reduction, reduction_operands]}
      - optional:
          - " -> "
          - {optional: "($results.type)", when: "True", else: $results.type.wrapped}
      - " $region attributes {...}"
    waive: {opener: "A single result is read without parentheses too, but is always printed with them."}
    verify:
      - {check: auto_ + independent + seq <= 1, error: "can be only one of auto, independent and seq"}
      - {check: not (seq and exec_mapping), error: "cannot have gang, worker or vector when it is seq"}
    verify_regions:
      - {check: 'isa(region.blocks[0].last_op, "acc.yield")', error: needs its region to end in acc.yield}

  yield:
    summary: End a region and pass values to the op that holds it.
    like: Return
    parent: [acc.parallel, acc.loop]

  data:
    like: DataRegion
    operands:
      if_cond: {type: i1, optional: true}
      copy_operands: {variadic: true}
      copyin_operands: {variadic: true}
      copyin_readonly_operands: {variadic: true}
      copyout_operands: {variadic: true}
      copyout_zero_operands: {variadic: true}
      create_operands: {variadic: true}
      create_zero_operands: {variadic: true}
      no_create_operands: {variadic: true}
      present_operands: {variadic: true}
      deviceptr_operands: {variadic: true}
      attach_operands: {variadic: true}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " copy($copy_operands : $copy_operands.type)"}
      - {optional: " copyin($copyin_operands : $copyin_operands.type)"}
      - {optional: " copyin_readonly($copyin_readonly_operands : $copyin_readonly_operands.type)"}
      - {optional: " copyout($copyout_operands : $copyout_operands.type)"}
      - {optional: " copyout_zero($copyout_zero_operands : $copyout_zero_operands.type)"}
      - {optional: " create($create_operands : $create_operands.type)"}
      - {optional: " create_zero($create_zero_operands : $create_zero_operands.type)"}
      - {optional: " no_create($no_create_operands : $no_create_operands.type)"}
      - {optional: " present($present_operands : $present_operands.type)"}
      - {optional: " deviceptr($deviceptr_operands : $deviceptr_operands.type)"}
      - {optional: " attach($attach_operands : $attach_operands.type)"}
      - " $region attributes {...}"

  enter_data:
    summary: Put data on the device until an acc.exit_data removes it.
    like: Queued
    operands:
      copyin_operands: {variadic: true}
      create_operands: {variadic: true}
      create_zero_operands: {variadic: true}
      attach_operands: {variadic: true}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " wait($wait_operands : $wait_operands.type)"}
      - {optional: " copyin($copyin_operands : $copyin_operands.type)"}
      - {optional: " create($create_operands : $create_operands.type)"}
      - {optional: " create_zero($create_zero_operands : $create_zero_operands.type)"}
      - {optional: " attach($attach_operands : $attach_operands.type)"}
      - " attributes {...}"
    verify:
      - check: copyin_operands or create_operands or create_zero_operands or attach_operands
        error: needs an operand in copyin, create, create_zero or attach

  exit_data:
    summary: Remove data from the device.
    like: Queued
    operands:
      copyout_operands: {variadic: true}
      delete_operands: {variadic: true}
      detach_operands: {variadic: true}
    attributes: {finalize: UnitAttr}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " wait($wait_operands : $wait_operands.type)"}
      - {optional: " copyout($copyout_operands : $copyout_operands.type)"}
      - {optional: " delete($delete_operands : $delete_operands.type)"}
      - {optional: " detach($detach_operands : $detach_operands.type)"}
      - " attributes {...}"
    verify:
      - check: copyout_operands or delete_operands or detach_operands
        error: needs an operand in copyout, delete or detach

  update:
    summary: Copy mapped data between host and device.
    like: Queued
    operands:
      device_type_operands: {type: IntOrIndex, variadic: true}
      host_operands: {variadic: true}
      device_operands: {variadic: true}
    attributes: {if_present: {type: UnitAttr, key: ifPresent}}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " device_type($device_type_operands : $device_type_operands.type)"}
      - {optional: " wait($wait_operands : $wait_operands.type)"}
      - {optional: " host($host_operands : $host_operands.type)"}
      - {optional: " device($device_operands : $device_operands.type)"}
      - " attributes {...}"
    verify:
      - {check: host_operands or device_operands, error: needs an operand in host or device}

  wait:
    like: Wait
    syntax:
      - {optional: "($wait_operands : $wait_operands.type)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " if($if_cond)"}
      - " attributes {...}"

  init: {like: DeviceControl, summary: Start the runtime for devices.}
  shutdown: {like: DeviceControl, summary: Stop the runtime for devices.}
