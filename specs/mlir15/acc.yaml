version: 1
dialect: acc
release: 15

enums:
  ClauseDefaultValue: {cases: [present, none]}

  ReductionOp:
    cases: [
      redop_add, redop_mul, redop_max, redop_min, redop_and, redop_or, redop_xor, redop_leqv, redop_lneqv, redop_land,
      redop_lor
    ]

attributes:
  defaultvalue:
    class: ClauseDefaultValueAttr
    enum: ClauseDefaultValue
    syntax: " $value"

  reduction_op:
    enum: ReductionOp
    syntax: " $value"

families:
  LikeInit:
    operands:
      device_type_operands: {type: IntegerType, variadic: true}
      device_num_operand: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    syntax:
      - {optional: " device_type($device_type_operands : $device_type_operands.type)"}
      - {optional: " device_num($device_num_operand : $device_num_operand.type)"}
      - {optional: " if($if_cond)"}
      - " attributes {...}"
    unfinished: [C++ verifier]

ops:
  data:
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
    attributes: {default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}}
    regions: [region]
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
    unfinished: [C++ verifier]

  enter_data:
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      copyin_operands: {variadic: true}
      create_operands: {variadic: true}
      create_zero_operands: {variadic: true}
      attach_operands: {variadic: true}
    attributes: {async: UnitAttr, wait: UnitAttr}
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
    unfinished: [C++ verifier]

  exit_data:
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      copyout_operands: {variadic: true}
      delete_operands: {variadic: true}
      detach_operands: {variadic: true}
    attributes: {async: UnitAttr, wait: UnitAttr, finalize: UnitAttr}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " wait($wait_operands : $wait_operands.type)"}
      - {optional: " copyout($copyout_operands : $copyout_operands.type)"}
      - {optional: " delete($delete_operands : $delete_operands.type)"}
      - {optional: " detach($detach_operands : $detach_operands.type)"}
      - " attributes {...}"
    unfinished: [C++ verifier]

  init: {like: LikeInit}

  loop:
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
      exec_mapping: {type: I64Attr, default: 0}
    regions: {region: {blocks: 0..1, filled: true, implicit_terminator: acc.yield}}
    unfinished: [C++ syntax, C++ verifier]

  parallel:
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
    unfinished: [C++ syntax]

  shutdown: {like: LikeInit}

  terminator:
    traits: [terminator]
    syntax: " {...}"

  update:
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
      device_type_operands: {type: IntOrIndex, variadic: true}
      host_operands: {variadic: true}
      device_operands: {variadic: true}
    attributes: {async: UnitAttr, wait: UnitAttr, if_present: {type: UnitAttr, key: ifPresent}}
    syntax:
      - {optional: " if($if_cond)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " device_type($device_type_operands : $device_type_operands.type)"}
      - {optional: " wait($wait_operands : $wait_operands.type)"}
      - {optional: " host($host_operands : $host_operands.type)"}
      - {optional: " device($device_operands : $device_operands.type)"}
      - " attributes {...}"
    unfinished: [C++ verifier]

  wait:
    operands:
      wait_operands: {type: IntOrIndex, variadic: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}
    attributes: {async: UnitAttr}
    syntax:
      - {optional: "($wait_operands : $wait_operands.type)"}
      - {optional: " async($async_operand : $async_operand.type)"}
      - {optional: " wait_devnum($wait_devnum : $wait_devnum.type)"}
      - {optional: " if($if_cond)"}
      - " attributes {...}"
    unfinished: [C++ verifier]

  yield:
    operands: {operands: {variadic: true}}
    traits: [terminator]
    parent: [acc.parallel, acc.loop]
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
