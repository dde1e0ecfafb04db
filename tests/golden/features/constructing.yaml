version: 1
dialect: t
ops:
  window:
    summary: Its constructor takes values among the offsets, and assumes a type and a step.
    operands: {source: MemRefType, offsets: {type: index, variadic: true}}
    attributes:
      static_offsets: {type: DenseI64ArrayAttr, mixes: offsets}
      step: {type: I64Attr, usual: source.type.rank}
    results: {result: {type: MemRefType, usual: source.type}}
    syntax:
      - " $source"
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - " step $step : $source.type to $result.type"
  scope:
    summary: Its constructor gives the block arguments and an end, and the text may give others.
    operands: {inputs: {variadic: true}}
    regions: {body: {blocks: 1.., usual_terminator: t.end, arguments: {arguments: {variadic: true, usual: inputs.type}}}}
  end: {summary: Ends a scope., traits: [terminator], syntax: ""}
