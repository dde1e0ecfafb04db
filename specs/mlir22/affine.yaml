version: 1
dialect: affine
release: 22
summary: Loops, conditions and memory accesses whose indices are affine expressions.
include: [affine/control_flow.yaml, affine/memory.yaml]
hooks: [affine/affine_scopes.py]

traits:
  affine_scope: {summary: The values that its regions define at their top level may be symbols of affine maps.}

functions:
  input_count:
    summary: How many values a map or a set is applied to.
    takes: {m: Attribute}
    value: m.dims + m.symbols

fragments:
  dims_and_symbols:
    summary: "(%i, %j)[%n]: the values to which a map or a set is applied. `exact` checks which brackets hold each."
    takes: [applied, values, exact]
    syntax:
      - {let: dim_values, type: value, variadic: true, value: "values[:applied.dims]"}
      - {let: symbol_values, type: value, variadic: true, value: "values[applied.dims:]"}
      - "($dim_values)"
      - {optional: "[$symbol_values]"}
      - require: not exact or len(dim_values) == applied.dims and len(symbol_values) == applied.symbols
        error: expected values for ${applied.dims} dimensions and ${applied.symbols} symbols
      - {set: {values: "[*dim_values, *symbol_values]"}, check: false}

families:
  Applied:
    takes: [values]
    operands: {values: {type: index, variadic: true}}
    results: {result: index}
    attributes: {map: AffineMapAttr}
    traits: [pure, speculatable]
    verify:
      - {check: len(values) == input_count(map), error: needs one operand for each dimension and symbol of its map}
    derived: {is_inlinable: is_affine_anywhere(self)}
  Extreme:
    like: Applied
    with: [operands]
    syntax: [" $map", {use: dims_and_symbols, with: [map, operands, "False"]}, " {...}"]
    verify:
      - {check: map.results, error: needs a map with at least one result}
  WithBasis:
    attributes: {static_basis: {type: DenseI64ArrayAttr, mixes: dynamic_basis}}
    traits: [pure, speculatable]
    verify:
      - check: len(multi_index.type) - len(static_basis) in (0, 1)
        error: needs one size in its basis for each index, of which only the first may go without
      - {check: static_basis.count(-2**63) == len(dynamic_basis), error: needs one operand for each dynamic size}

ops:
  apply:
    summary: The value of an affine map that has one result.
    class: AffineApplyOp
    like: Applied
    with: [map_operands]
    syntax: [" $map", {use: dims_and_symbols, with: [map, map_operands, "True"]}, " {...}"]
    verify:
      - {check: len(map.results) == 1, error: needs a map with one result}
      - check: all(is_symbol(value, self) or not is_dimension(value, self) for value in map_operands[map.dims:])
        error: cannot take a dimension as a symbol

  max: {summary: The greatest of the results of an affine map., class: AffineMaxOp, like: Extreme}
  min: {summary: The least of the results of an affine map., class: AffineMinOp, like: Extreme}

  delinearize_index:
    summary: Split a row-major position into one index for each size of a basis.
    class: AffineDelinearizeIndexOp
    like: WithBasis
    operands: {linear_index: index, dynamic_basis: {type: index, variadic: true}}
    results: {multi_index: {type: index, variadic: true, usual: "[index for _ in static_basis]"}}
    syntax:
      - " $linear_index into "
      - {use: dynamic_index_tuple, with: [dynamic_basis, static_basis]}
      - " {...} : $multi_index.type"
      - {require: multi_index.type, error: expected the type of at least one index}
    verify:
      - {check: all(n > 0 or n == -2**63 for n in static_basis), error: needs the sizes of its basis to be positive}

  linearize_index:
    summary: Join one index for each size of a basis into a row-major position.
    class: AffineLinearizeIndexOp
    like: WithBasis
    operands: {multi_index: {type: index, variadic: true}, dynamic_basis: {type: index, variadic: true}}
    results: {linear_index: index}
    attributes: {disjoint: {type: UnitAttr, native: true}}
    syntax:
      - {optional: " disjoint", when: disjoint}
      - " [$multi_index] by "
      - {use: dynamic_index_tuple, with: [dynamic_basis, static_basis]}
      - " {...} : $linear_index.type"
