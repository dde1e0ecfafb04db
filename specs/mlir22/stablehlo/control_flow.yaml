hooks: [stablehlo_calls.py]

constraints:
  Part: Carried | Tuple
  External: MaybeRankedTensor | Buffer | TokenType
  ExternalValue:
    any_of: [External, FutureType, {is: TupleType, where: "all(isa(t, External) for t in leaves(self))"}]
    summary: a tensor of numbers, a memref, a token, a future or a tuple
  Indices: {is: DenseElementsAttr, of: index, where: self.type.rank == 1, summary: dense indices of rank 1}
  Layouts: {is: ArrayAttr, of: Indices, summary: an array of dense indices of rank 1}

families:
  Conditional:
    results: {outputs: {type: TensorOrToken, variadic: true}}
    traits: [pure_inside, speculatable_inside, returning]
    verify_regions:
      - {check: len(regions) > 0, error: needs a branch}
      - {check: not any(region.arguments for region in regions), error: needs branches without arguments}
      - check: all(all_compatible(returned(region), returned(regions[0])) for region in regions[1:])
        error: needs its branches to return compatible types
      - check: all_compatible(outputs.type, [least_static(*column) for column in zip(*[returned(region) for region in regions])])
        error: needs results that are compatible with what its branches return

ops:
  return:
    summary: End a region with its values.
    like: Pure
    operands: {operands: {type: Carried, variadic: true}}
    traits: [terminator]
    syntax: [" $operands {...}", {optional: " : $operands.type", when: operands}]

  if:
    summary: Run one of two regions.
    like: Conditional
    operands: {pred: "tensor<i1>"}
    regions: {true_branch: {blocks: 1}, false_branch: {blocks: 1}}

  case:
    summary: Run the region that an index picks, or the last if there is no such region.
    like: Conditional
    operands: {index: "tensor<i32>"}
    regions: {branches: {blocks: 1, variadic: true}}

  while:
    summary: Run `body` on the carried values for as long as `cond` holds of them.
    operands: {operand: {type: Carried, variadic: true}}
    results: {outputs: {type: Carried, variadic: true, implied: operand.type}}
    regions:
      cond: {blocks: 1, arguments: {tested: {variadic: true, implied: operand.type, name: iterArg, name_each: true}}}
      body: {blocks: 1, arguments: {carried: {variadic: true, implied: operand.type, name: iterArg, name_each: true}}}
    traits: [pure_inside, speculatable_inside, returning]
    implements: {LoopLike: {initial_values: operand, carried_values: carried}}
    syntax:
      - "("
      - {each: "$carried = $operand"}
      - {optional: ",", when: "False"}
      - ")"
      - {if: operand, then: " : $operand.type"}
      - {set: {tested: namesake(carried), tested.type: operand.type}, check: false}
      - " attributes {...}\ncond $cond do $body"
    verify:
      - check: all_compatible(tested.type, operand.type) and all_compatible(carried.type, operand.type)
        error: needs its regions to take types that are compatible with its operands
      - {check: "all_compatible(returned(body), operand.type)", error: needs its body to return types that are compatible with its operands}
      - {check: is_condition(cond), error: needs its condition to return one tensor<i1>}
    verify_regions:
      - {check: "all_compatible(outputs.type, operand.type)", error: needs results that are compatible with its operands}

  optimization_barrier:
    summary: Pass values on, and keep the compiler from moving work across.
    like: Pure
    operands: {operand: {type: Tensor | TokenType, variadic: true}}
    results: {result: {type: Tensor | TokenType, variadic: true, equals: operand.type}}
    syntax: [" {...}", {optional: " $operand : $operand.type", else: "()"}]

  tuple:
    summary: Bundle values.
    like: Pure
    operands: {val: {type: Part, variadic: true}}
    results: {result: {type: Tuple, implied: TupleType(val.type)}}
    syntax:
      - " $val {...} : $result.type"
      - {require: "isa(result.type, TupleType)", error: expected a tuple type}
      - {set: {val.type: result.type.types}}
    verify:
      - {check: "same(result.type.types, val.type)", error: needs a tuple of the types of its operands}

  get_tuple_element:
    summary: One value of a tuple.
    like: [Inferred, Pure]
    with: [Part, "part_type(operand.type, [index])"]
    operands: {operand: Tuple}
    attributes: {index: I32Attr}
    syntax: [" $operand[$index]", {use: functional}]

  composite:
    summary: A named op that a compiler may know, and that otherwise means a call of its decomposition.
    operands: {inputs: {type: TensorOrToken | Tuple, variadic: true}}
    attributes:
      name: StringAttr
      composite_attributes: {type: DictionaryAttr, optional: true, default: "{}"}
      decomposition: FlatSymbolRef
      version: {type: I32Attr, optional: true, default: 0}
    results: {outputs: {type: TensorOrToken | Tuple, variadic: true, usual: "lookup(decomposition).result_types"}}
    regions: {composite_regions: {variadic: true}}
    implements: {CallLike: {call_target: decomposition, call_arguments: inputs}}
    syntax: [" $name $inputs", {optional: " ($composite_regions)"}, {use: functional}]
    verify_symbols:
      - check: 'matches(name, "[a-zA-Z][a-zA-Z0-9_]*([.][a-zA-Z0-9_$]+)+")'
        error: needs a name with a prefix, such as "my.op"
      - {check: 'isa(lookup(decomposition), "func.func")', error: "finds no function @${decomposition}"}
      - {check: "same(inputs.type, lookup(decomposition).argument_types)", error: needs the operands that its decomposition takes}
      - {check: "same(outputs.type, lookup(decomposition).result_types)", error: needs the results that its decomposition gives}
    derived: {is_inlinable: "False"}  # A compiler may know it by its name.

  custom_call:
    summary: Call code that the compiler's back end knows by name.
    operands: {inputs: {type: ExternalValue, variadic: true}}
    attributes:
      call_target_name: SymbolName
      has_side_effect: {type: BoolAttr, optional: true, default: false}
      backend_config: {type: StringAttr | DictionaryAttr, optional: true}
      api_version: {type: CustomCallApiVersion, optional: true, default: API_VERSION_ORIGINAL}
      called_computations: {type: FlatSymbolRefArrayAttr, optional: true, default: "[]"}
      operand_layouts: {type: Layouts, optional: true}
      result_layouts: {type: Layouts, optional: true}
      output_operand_aliases: {type: {is: ArrayAttr, of: OutputOperandAliasAttr}, optional: true, default: "[]"}
      result_tilings: {type: {is: ArrayAttr, of: Layouts}, optional: true, encoded: apart}
    results: {outputs: {type: ExternalValue, variadic: true}}
    effects:
      - when: has_side_effect
        read: anywhere
        write: anywhere
        allocate: anywhere
        free: anywhere
    syntax: [" $call_target_name($inputs)", {use: functional}]
    verify:
      - {check: (operand_layouts is None) == (result_layouts is None), error: needs layouts for both operands and results or for neither}
      - when: backend_config is not None
        check: isa(backend_config, DictionaryAttr) == (api_version == CustomCallApiVersion.API_VERSION_TYPED_FFI)
        error: needs its backend_config to be a dictionary with api_version 4, and a string with any other
      - {hook: check_layouts}
      - {hook: check_aliases}
      - {hook: check_buffers}
    bytecode: [{result_tilings: optional}]
