hooks: [sdy_syntax.py, sdy_rules.py]

attributes:
  manual_axes:
    summary: The axes along which a computation sees only one device's part.
    parameters: {value: {type: string, variadic: true}}
    syntax: "{$value}"
    bytecode:
      code: 0
      parts: {names: {as: list of attribute, value: "[StringAttr(name) for name in value]"}}
      set: {value: "[name.value for name in names]"}
  mesh_axis:
    summary: The name of an axis, and how many devices lie along it.
    parameters: {name: string, size: int64}
    syntax: "$name=$size"
    verify: [{check: size > 0, error: needs a positive size}]
    bytecode: {code: 1, parts: {name: string, size: signed}}
  mesh:
    summary: A grid of devices with named axes. Without axes it is a placeholder, or one given device.
    parameters: {axes: {type: MeshAxisAttr, variadic: true}, device_ids: {type: int64, variadic: true}}
    derived: {is_maximal: len(axes) == 0 and len(device_ids) == 1}
    syntax:
      - "<[$axes.short]"
      - {let: order, type: int64, variadic: true, value: device_ids}
      - {optional: [", device_ids=[", {each: $order, min: 1}, "]"], when: order}
      - {set: {device_ids: "[] if axes and is_counting(order, axes) else order"}, check: false}
      - ">"
    verify:
      - {check: "unique([axis.name for axis in axes])", error: has two axes of one name}
      - {check: all(device >= 0 for device in device_ids), error: cannot have a negative device id}
      - {check: len(axes) > 0 or len(device_ids) <= 1, error: can have only one device without axes}
      - when: len(axes) > 0 and len(device_ids) > 0
        check: is_counting(sorted(device_ids), axes) and not is_counting(device_ids, axes)
        error: "needs device ids that put the numbers from 0 into another order, one for each device"
    bytecode: {code: 2, parts: {axes: list of attribute, device_ids: list of signed}}
  sub_axis_info:
    summary: A factor of an axis, and the product of the factors before it.
    parameters: {pre_size: int64, size: int64}
    syntax: "($pre_size)$size"
    bytecode: {code: 3, parts: {pre_size: signed, size: signed}}
  axis_ref:
    summary: An axis of a mesh, or a factor of one.
    parameters: {name: string, sub_axis_info: {type: SubAxisInfoAttr, optional: true}}
    syntax: ["$name", {optional: ":$sub_axis_info.short"}]
    bytecode: {code: 4, parts: {name: string, sub_axis_info: optional attribute}}
  dimension_sharding:
    summary: The axes that cut one dimension. If it is not closed, more may follow.
    parameters:
      axes: {type: AxisRefAttr, variadic: true}
      is_closed: {type: bool, default: true}
      priority: {type: int64, optional: true}
    syntax: {hook: dimension, binds: [axes, is_closed, priority], starts: "{"}
    bytecode: {code: 5, parts: {axes: list of attribute, is_closed: boolean, priority: optional varint}}
  sharding:
    summary: How a tensor is spread over a mesh.
    class: TensorShardingAttr
    parameters:
      mesh_or_ref: MeshAttr | FlatSymbolRef
      dim_shardings: {type: DimensionShardingAttr, variadic: true}
      replicated_axes: {type: AxisRefAttr, variadic: true}
      unreduced_axes: {type: AxisRefAttr, variadic: true}
    syntax:
      - "<"
      - {hook: mesh, binds: mesh_or_ref}
      - ", [$dim_shardings.short]"
      - any_order:
          - {syntax: [", replicated={", {each: $replicated_axes.short, min: 1}, "}"], when: replicated_axes}
          - {syntax: [", unreduced={", {each: $unreduced_axes.short, min: 1}, "}"], when: unreduced_axes}
      - ">"
    bytecode:
      - code: 6
        parts: {mesh_or_ref: attribute, dim_shardings: list of attribute, replicated_axes: list of attribute}
      - code: 15
        parts:
          mesh_or_ref: attribute
          dim_shardings: list of attribute
          replicated_axes: list of attribute
          unreduced_axes: list of attribute
  sharding_per_value:
    summary: A sharding for each operand or result.
    class: TensorShardingPerValueAttr
    parameters: {shardings: {type: TensorShardingAttr, variadic: true}}
    syntax: "<[$shardings.short]>"
    bytecode:
      - {code: 7, when: not any(one.unreduced_axes for one in shardings), parts: {shardings: list of attribute}}
      - {code: 16, parts: {shardings: list of attribute}}

  dim_mapping:
    summary: The factors whose product is one dimension.
    parameters: {factor_indices: {type: Factor, variadic: true}}
    syntax: {hook: product, binds: factor_indices}
    waive: {round_trip: "its text joins its name, so it can only stand inside a tensor mapping"}
    bytecode: {code: 8, parts: {factor_indices: list of signed}}
  tensor_mapping:
    summary: The factors of each dimension of a tensor.
    parameters: {dim_mappings: {type: DimMappingAttr, variadic: true}}
    syntax: {hook: mappings, binds: dim_mappings, starts: "["}
    bytecode: {code: 9, parts: {dim_mappings: list of attribute}}
  op_sharding_rule:
    summary: Which dimensions of an op's operands and results belong together, much as in an einsum.
    parameters:
      factor_sizes: {type: int64, variadic: true}
      operand_mappings: {type: TensorMappingAttr, variadic: true}
      result_mappings: {type: TensorMappingAttr, variadic: true}
      reduction_factors: {type: Factor, variadic: true}
      need_replication_factors: {type: Factor, variadic: true}
      permutation_factors: {type: Factor, variadic: true}
      blocked_propagation_factors: {type: Factor, variadic: true}
      is_custom_rule: {type: bool, default: false}
    syntax:
      - "<($operand_mappings.short)->($result_mappings.short)"
      - {hook: sizes, binds: factor_sizes}
      - hook: factor_lists
        binds: [reduction_factors, need_replication_factors, permutation_factors, blocked_propagation_factors]
      - {optional: ", custom", when: is_custom_rule}
      - ">"
    verify:
      - {check: len(operand_mappings) > 0 and len(result_mappings) > 0, error: needs an operand and a result}
    bytecode:
      code: 10
      parts:
        factor_sizes: list of signed
        operand_mappings: list of attribute
        result_mappings: list of attribute
        reduction_factors: list of signed
        need_replication_factors: list of signed
        permutation_factors: list of signed
        blocked_propagation_factors: list of signed
        is_custom_rule: boolean

  axis_ref_list:
    summary: Some axes.
    parameters: {value: {type: AxisRefAttr, variadic: true}}
    syntax: "{$value.short}"
    bytecode: {code: 11, parts: {value: list of attribute}}
  list_of_axis_ref_lists:
    summary: Some axes for each dimension.
    parameters: {value: {type: AxisRefListAttr, variadic: true}}
    syntax: "[$value.short]"
    bytecode: {code: 12, parts: {value: list of attribute}}
  all_to_all_param:
    summary: Axes that move from one dimension to another.
    parameters: {axes: {type: AxisRefAttr, variadic: true}, src_dim: int64, tgt_dim: int64}
    syntax: "{$axes.short}: $src_dim->$tgt_dim"
    verify: [{check: len(axes) > 0, error: needs an axis}]
    bytecode: {code: 13, parts: {axes: list of attribute, src_dim: signed, tgt_dim: signed}}
  all_to_all_param_list:
    summary: The moves of one all_to_all.
    parameters: {value: {type: AllToAllParamAttr, variadic: true}}
    syntax: "[$value.short]"
    bytecode: {code: 14, parts: {value: list of attribute}}

  propagation_edges:
    summary: A record, for debugging, of the steps in which axes spread between an op's operands and results.
    opaque: true

constraints:
  Factor: {is: int64, where: self >= 0, summary: the number of a factor}

functions:
  is_counting:
    takes: [ids, axes]
    value: "len(ids) == product([axis.size for axis in axes]) and same(ids, list(range(len(ids))))"
