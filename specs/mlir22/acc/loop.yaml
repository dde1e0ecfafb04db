fragments:
  enum_word:
    summary: A keyword that stands for one value of a field.
    takes: [keyword, field, case]
    syntax: [keyword, {set: {field: case}, check: false}]

  gang_clause:
    summary: "gang, or gang([#acc.device_type<host>], {num=%a : i32, static=%b : i32} [#acc.device_type<nvidia>])"
    syntax:
      - " gang"
      - {let: listed, type: DeviceTypeAttr, variadic: true, value: "() if is_bare(gang_operands, gang) else gang or ()"}
      - {let: members, type: value, lists: 2, value: "split(gang_operands, gang_operands_segments or ())"}
      - {let: member_types, type: AnyType, lists: 2, value: "[types(group) for group in members]"}
      - let: roles
        type: GangArgType
        lists: 2
        value: split(gang_operands_arg_type or (), gang_operands_segments or ())
      - let: tags
        type: DeviceTypeAttr
        variadic: true
        value: fitted(gang_operands_device_type, len(members), DeviceType.none)
      - optional:
          - "("
          - {use: device_list, with: [listed]}
          - optional:
              - {if: listed, then: ", "}
              - min: 1
                each:
                  - "{"
                  - min: 1
                    each:
                      - one_of:
                          - syntax: {use: enum_word, with: [num, roles, GangArgType.Num]}
                            when: roles == GangArgType.Num
                          - syntax: {use: enum_word, with: [dim, roles, GangArgType.Dim]}
                            when: roles == GangArgType.Dim
                          - {use: enum_word, with: [static, roles, GangArgType.Static]}
                      - "=$members : $member_types"
                  - "}"
                  - {use: device_tag, with: [tags]}
            when: members
            starts: [",", "{"]
          - {require: listed or members, error: needs device types or values between the parentheses}
          - ")"
        when: listed or members
      - check: false
        set:
          gang: listed if listed or members else [DeviceType.none]
          gang_operands: flatten(members)
          gang_operands.type: flatten(member_types)
          gang_operands_arg_type: flatten(roles) if listed or members else None
          gang_operands_device_type: tags if listed or members else None
          gang_operands_segments: "[len(group) for group in members] if listed or members else None"

  loop_control:
    syntax:
      optional:
        - " control("
        - {each: "$induction_variables : $induction_variables.type", min: 1}
        - ") = ($lowerbound : $lowerbound.type) to ($upperbound : $upperbound.type)  step ($step : $step.type)"
        - require: len(induction_variables) == len(lowerbound) == len(upperbound) == len(step)
          error: needs two bounds and a step for each induction variable

functions:
  chained:
    takes: {lists: "list[list[DeviceType] | None]"}
    value: flatten(present(lists))

ops:
  loop:
    summary: A loop nest, and how its iterations are shared among gangs, workers and vector lanes.
    like: Privatizes
    operands:
      lowerbound: {type: IntOrIndex, variadic: true}
      upperbound: {type: IntOrIndex, variadic: true}
      step: {type: IntOrIndex, variadic: true}
      gang_operands: {type: IntOrIndex, variadic: true}
      worker_num_operands: {type: IntOrIndex, variadic: true}
      vector_operands: {type: IntOrIndex, variadic: true}
      tile_operands: {type: IntOrIndex, variadic: true}
      cache_operands: {type: Variable, variadic: true}
      private_operands: {type: Variable, variadic: true}
      firstprivate_operands: {type: Variable, variadic: true}
      reduction_operands: {variadic: true}
    results: {results: {variadic: true}}
    attributes:
      inclusive_upperbound: {type: DenseBoolArrayAttr, optional: true, key: inclusiveUpperbound}
      collapse: {type: I64ArrayAttr, optional: true}
      collapse_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: collapseDeviceType
        usual: for_any_device(collapse)
      gang_operands_arg_type:
        type: GangArgTypeArrayAttr
        optional: true
        key: gangOperandsArgType
        usual: "[GangArgType.Num] * len(gang_operands) if gang_operands else None"
      gang_operands_segments:
        type: DenseI32ArrayAttr
        optional: true
        key: gangOperandsSegments
        usual: one_group(gang_operands)
      gang_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: gangOperandsDeviceType
        usual: for_any_device(gang_operands_segments)
      worker_num_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: workerNumOperandsDeviceType
        usual: for_any_device(worker_num_operands)
      vector_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: vectorOperandsDeviceType
        usual: for_any_device(vector_operands)
      seq: {type: DeviceTypeArrayAttr, optional: true}
      independent: {type: DeviceTypeArrayAttr, optional: true}
      auto_:
        type: DeviceTypeArrayAttr
        optional: true
        usual: None if DeviceType.none in chained([independent, seq]) else [DeviceType.none]
      gang: {type: DeviceTypeArrayAttr, optional: true}
      worker: {type: DeviceTypeArrayAttr, optional: true}
      vector: {type: DeviceTypeArrayAttr, optional: true}
      tile_operands_segments:
        type: DenseI32ArrayAttr
        optional: true
        key: tileOperandsSegments
        usual: one_group(tile_operands)
      tile_operands_device_type:
        type: DeviceTypeArrayAttr
        optional: true
        key: tileOperandsDeviceType
        usual: for_any_device(tile_operands_segments)
      combined: {type: CombinedConstructsTypeAttr, optional: true}
      unstructured: UnitAttr
    regions:
      region:
        blocks: 1..
        usual_terminator: acc.yield
        arguments: {induction_variables: {variadic: true, usual: lowerbound.type}}
    traits: [compute, pure_inside]
    effects: {write: anywhere}
    implements: LoopLike
    syntax:
      - optional:
          - " combined("
          - one_of:
              - syntax: {use: enum_word, with: [kernels, combined, CombinedConstructsType.kernels_loop]}
                when: combined == CombinedConstructsType.kernels_loop
              - syntax: {use: enum_word, with: [parallel, combined, CombinedConstructsType.parallel_loop]}
                when: combined == CombinedConstructsType.parallel_loop
              - {use: enum_word, with: [serial, combined, CombinedConstructsType.serial_loop]}
          - ")"
      - any_order:
          - {syntax: {use: gang_clause}, when: gang_operands or gang}
          - syntax:
              - " worker"
              - {use: device_clause, with: [worker_num_operands, worker_num_operands_device_type, worker]}
            when: worker_num_operands or worker
          - syntax: [" vector", {use: device_clause, with: [vector_operands, vector_operands_device_type, vector]}]
            when: vector_operands or vector
          - " private($private_operands : $private_operands.type)"
          - " firstprivate($firstprivate_operands : $firstprivate_operands.type)"
          - - " tile("
            - {use: device_groups, with: [tile_operands, tile_operands_device_type, tile_operands_segments, ""]}
            - ")"
          - " reduction($reduction_operands : $reduction_operands.type)"
          - " cache($cache_operands : $cache_operands.type)"
      - {use: loop_control}
      - " $region"
      - {optional: "($results.type)"}
      - " attributes {...}"
    verify:
      - {check: len(lowerbound) == len(upperbound) == len(step), error: needs as many steps as lower and upper bounds}
      - when: upperbound and inclusive_upperbound is not None
        check: len(inclusive_upperbound) == len(upperbound)
        error: needs an entry in inclusiveUpperbound for each upper bound
      - when: collapse is not None
        check: collapse_device_type is not None and len(collapse_device_type) == len(collapse)
        error: needs a device type for each collapse count
      - {check: "tags_values(gang_operands_arg_type, gang_operands)", error: needs a role for each gang operand}
      - check: tags_groups(gang_operands_device_type, gang_operands_segments, gang_operands)
        error: needs its gang operands divided into groups, with a device type for each
      - check: tags_values(worker_num_operands_device_type, worker_num_operands)
        error: needs a device type for each worker count
      - check: tags_values(vector_operands_device_type, vector_operands)
        error: needs a device type for each vector length
      - check: tags_groups(tile_operands_device_type, tile_operands_segments, tile_operands)
        error: needs its tile sizes divided into groups, with a device type for each
      - check: >-
          all(unique(devices) for devices in present([collapse_device_type, gang, worker,
          worker_num_operands_device_type, vector, vector_operands_device_type]))
        error: cannot repeat a device type in collapse, gang, worker or vector
      - check: unique(chained([auto_, independent, seq]))
        error: can be only one of auto, independent and seq for each device type
      - check: DeviceType.none in chained([auto_, independent, seq])
        error: needs to be auto, independent or seq for the device type none
      - check: >-
          not overlap(seq, chained([gang, gang_operands_device_type, worker, worker_num_operands_device_type,
          vector, vector_operands_device_type]))
        error: cannot have gang, worker or vector for a device type for which it is seq
      - {check: not (unstructured and lowerbound), error: cannot have bounds when it is unstructured}
      - {when: not unstructured and not lowerbound, hook: check_contained_loops}
    verify_regions:
      - {check: unstructured or not results, error: can have results only when it is unstructured}
      - {check: "exits_with(region, results.type)", error: "needs its region to yield ${results.type}"}
