enums:
  ClauseDefaultValue: {cases: [present, none]}

attributes:
  defaultvalue:
    summary: The argument of a default clause.
    class: ClauseDefaultValueAttr
    enum: ClauseDefaultValue
    syntax: " $value"

traits:
  compute: {summary: Its region runs on the device.}
  host_only:
    summary: It is not inside a compute construct or a loop.
    verify:
      - {check: 'ancestor(self, "compute") is None', error: cannot be inside a compute construct or a loop}

families:
  QueueRules:
    attributes: {async: UnitAttr}
    verify:
      - {check: async_operand is None or not async_, error: cannot have async both with and without a queue}
      - {check: wait_devnum is None or wait_operands, error: needs queues to wait for when it has wait_devnum}

  Queued:
    like: QueueRules
    operands:
      if_cond: {type: i1, optional: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      wait_operands: {type: IntOrIndex, variadic: true}
    attributes: {wait: UnitAttr}
    verify:
      - {check: not (wait_operands and wait), error: cannot have wait both with and without queues}

  Wait:
    like: QueueRules
    summary: Wait until asynchronous work has finished.
    operands:
      wait_operands: {type: IntOrIndex, variadic: true}
      async_operand: {type: IntOrIndex, optional: true}
      wait_devnum: {type: IntOrIndex, optional: true}
      if_cond: {type: i1, optional: true}

  DataRegion:
    summary: Keep data on the device while a region runs.
    attributes: {default_attr: {type: ClauseDefaultValueAttr, optional: true, key: defaultAttr}}
    regions: [region]
    verify:
      - {check: operands or default_attr is not None, error: needs an operand or the attribute defaultAttr}

ops:
  terminator:
    summary: End a region that yields nothing.
    traits: [terminator]
    syntax: " {...}"
