# How the elements of a vector are dealt out to subgroups, instructions and lanes.
hooks: xegpu_layouts.py

interfaces:
  LayoutInterface: {summary: An attribute of another dialect that deals out the elements of a vector., of: attributes}

constraints:
  DistributeLayoutAttr: {any_of: [LayoutAttr, SliceAttr, LayoutInterface], summary: "a #xegpu.layout or a #xegpu.slice"}
  Distributed:
    is: VectorType
    of: Scalar
    where: 1 <= self.rank <= 6
    summary: a vector of numbers with one to six dimensions

functions:
  without:
    takes: [numbers, dropped]
    value: None if numbers is None else tuple(n for place, n in enumerate(numbers) if place not in dropped)

attributes:
  layout:
    summary: The grids of subgroups and lanes, and the part of a vector that each of them gets.
    parameters:
      sg_layout: {type: DenseI32ArrayAttr, optional: true}
      sg_data: {type: DenseI32ArrayAttr, optional: true}
      inst_data: {type: DenseI32ArrayAttr, optional: true}
      lane_layout: {type: DenseI32ArrayAttr, optional: true}
      lane_data: {type: DenseI32ArrayAttr, optional: true}
      order: {type: DenseI32ArrayAttr, optional: true}
    syntax: ["<", {struct: all}, ">"]
    derived: {rank: "len(present([sg_layout, inst_data, lane_layout])[0])"}
    verify:
      - check: present([sg_layout, inst_data, lane_layout])
        error: a layout needs sg_layout, inst_data or lane_layout
      - {check: sg_data is None or sg_layout is not None, error: a layout with sg_data needs sg_layout}
      - {check: lane_data is None or lane_layout is not None, error: a layout with lane_data needs lane_layout}
      - check: order is None or present([sg_layout, lane_layout])
        error: a layout with an order needs sg_layout or lane_layout
      - check: all_same(len(part) for part in present([sg_layout, sg_data, inst_data, lane_layout, lane_data, order]))
        error: the lists of a layout must have one length

  slice:
    summary: A layout without some of its dimensions.
    parameters: {parent: DistributeLayoutAttr, dims: DenseI64ArrayAttr}
    syntax: "<$parent, dims = $dims>"
    derived:
      rank: parent.rank - len(dims)
      sg_layout: without(parent.sg_layout, dims)
      sg_data: without(parent.sg_data, dims)
      inst_data: without(parent.inst_data, dims)
      lane_layout: without(parent.lane_layout, dims)
      lane_data: without(parent.lane_data, dims)
    verify:
      - check: unique(dims) and all(0 <= n < parent.rank for n in dims)
        error: a slice can only drop dimensions of its parent, each once

ops:
  convert_layout:
    summary: Deal out a vector in another way.
    like: Pure
    operands: {source: Distributed}
    results: {result: Distributed}
    attributes: {input_layout: DistributeLayoutAttr, target_layout: DistributeLayoutAttr}
    same_type: [source, result]
    syntax: [" $source", {use: settings}, " : $source.type"]
    verify:
      - check: (input_layout.sg_layout is None) == (target_layout.sg_layout is None)
        error: needs both layouts to be for a workgroup, or neither
      - check: distributes(input_layout, source.type.shape) and distributes(target_layout, source.type.shape)
        error: needs both layouts to deal out ${source.type} evenly
