# Constraints, traits, families and fragments that every spec can use without an import.
constraints:
  SignlessInteger: {is: IntegerType, where: self.is_signless, summary: a signless integer}
  SignedInteger: {is: IntegerType, where: self.is_signed, summary: a signed integer}
  UnsignedInteger: {is: IntegerType, where: self.is_unsigned, summary: an unsigned integer}
  IntOrIndex: IntegerType | index
  SignlessIntOrIndex: SignlessInteger | index
  IntOrFloat: IntegerType | FloatType
  SignlessIntOrFloat: SignlessInteger | FloatType
  StaticShape: {is: ShapedType, where: self.has_static_shape, summary: a type with a static shape}
  FixedVector: {is: VectorType, where: not self.is_scalable, summary: a vector of fixed size}
  ScalableVector: {is: VectorType, where: self.is_scalable, summary: a scalable vector}
  VectorWithDimensions: {is: VectorType, where: self.rank > 0, summary: a vector with at least one dimension}
  Natural: {is: I64Attr, where: self >= 0, summary: a 64-bit integer that is not negative}
  Positive: {is: I64Attr, where: self > 0, summary: a positive 64-bit integer}
  NaturalI32: {is: I32Attr, where: self >= 0, summary: a 32-bit integer that is not negative}
  UpTo3: {is: I32Attr, where: 0 <= self <= 3, summary: a 32-bit integer from 0 to 3}
  I32ArrayAttr: {is: ArrayAttr, of: I32Attr}
  I64ArrayAttr: {is: ArrayAttr, of: I64Attr}
  BoolArrayAttr: {is: ArrayAttr, of: BoolAttr}
  StrArrayAttr: {is: ArrayAttr, of: StringAttr}
  TypeArrayAttr: {is: ArrayAttr, of: TypeAttr}
  DictArrayAttr: {is: ArrayAttr, of: DictionaryAttr}
  SymbolRefArrayAttr: {is: ArrayAttr, of: SymbolRefAttr}
  FlatSymbolRefArrayAttr: {is: ArrayAttr, of: FlatSymbolRef}
  DenseIntElements: {is: DenseElementsAttr, of: IntOrIndex, summary: dense elements of integers}
  DenseI32Elements: {is: DenseElementsAttr, of: i32, summary: dense elements of i32}
  DenseFloatElements: {is: DenseElementsAttr, of: FloatType, summary: dense elements of floats}
  FunctionTypeAttr: {is: TypeAttr, of: FunctionType}

traits:
  terminator: {summary: It ends a block.}
  no_terminator: {summary: Its single-block regions need no terminator.}
  isolated: {summary: Its regions use no value from outside.}
  graph: {summary: "Its regions have one block, in which order does not matter."}
  constant: {summary: Its result is its attribute `value`.}
  pure: {summary: It has no side effects.}
  pure_inside: {summary: It has no side effects but those of the ops in its regions.}
  speculatable: {summary: "It may run where it would not have, since it always ends and is never undefined."}
  speculatable_inside: {summary: It is speculatable if all the ops in its regions are.}
  commutative: {summary: The order of its operands does not matter.}
  pure_on_tensors: {summary: It has side effects only if an operand is a memref.}
  pure_unless_marked: {summary: It has side effects only if it has the attribute `has_side_effects`.}
  memref_element: {summary: A memref may hold this type.}
  vector_element: {summary: A vector may hold this type.}
  shaped: {summary: This type has a `shape` and an `element_type`.}
  memref_layout: {summary: This attribute is the layout of a memref.}
  tensor_encoding: {summary: This attribute's method `verify_tensor` checks each tensor type that has it.}
  second_spelling: {summary: This type or attribute is read as its derived value `meaning`.}
  data_layout: {summary: This attribute describes the data layout inside a module.}
  function:
    summary: It has `argument_types` and `result_types`, and its first region is its body.
    verify:
      - when: regions[0].blocks
        check: same(types(regions[0].arguments)[:len(self.argument_types)], self.argument_types)
        error: needs the arguments of its body to start with the types ${self.argument_types}
  symbol:
    summary: It is named by `sym_name`.
    verify:
      - {check: 'isa(self.attributes.get("sym_name"), StringAttr)', error: needs a string as its attribute 'sym_name'}
      - {check: has_valid_visibility(self), error: "needs its visibility to be public, private or nested"}
  symbol_table:
    summary: It holds uniquely named symbols.
    verify:
      - {check: "len(regions) == 1 and len(regions[0].blocks) == 1", error: needs one region of one block}
  in_symbol_table:
    summary: The op that holds it is a symbol table, or is unregistered.
    verify:
      - check: parent is None or parent.has_trait("symbol_table") or not parent.NAME
        error: must be directly inside a symbol table
  same_operands_shape:
    summary: All operands have compatible shapes.
    verify:
      - {check: same_shape(*operands.type), error: needs operands of one shape}
  same_operands_and_result_shape:
    summary: All operands and results have compatible shapes.
    verify:
      - {check: "same_shape(*operands.type, *results.type)", error: needs operands and results of one shape}
  same_operands_element_type:
    summary: All operands have one element type.
    verify:
      - {check: "all_same(element(t) for t in operands.type)", error: needs operands of one element type}
  same_operands_and_result_element_type:
    summary: All operands and results have one element type.
    verify:
      - check: all_same(element(t) for t in operands.type + results.type)
        error: needs operands and results of one element type
  elementwise:
    summary: It works on each element of vectors or tensors of one shape.
    verify:
      - check: maps_elements(operands.type, results.type)
        error: needs its results, and all its operands that are no scalars, to have one kind and shape

interfaces:
  FunctionLike:
    summary: An op that defines or declares a function.
    members:
      sym_name: str
      argument_types: list[Type]
      result_types: list[Type]
      body_region: {type: Region, value: "regions[0]"}
      is_declaration: {type: bool, value: "not regions[0].blocks"}
  CallLike:
    summary: An op that calls a function.
    members:
      call_target: {type: Any, summary: "The name or `SymbolRefAttr` of the function, or the value that holds it."}
      call_arguments: list[Value]
      called_op:
        type: Operation | None
        summary: The function, unless that is a value or cannot be found.
        value: None if self.call_target in operands else lookup(self.call_target)
  BranchLike:
    summary: An op that passes values to other blocks.
    members:
      successor_operands: {type: "list[list[Value]]", summary: One list for each successor.}
  LoopLike:
    summary: An op that runs its regions again and again.
    members:
      loop_regions: {type: "list[Region]", value: regions}
      induction_variables: {type: "list[Value]", value: "[]"}
      initial_values: {type: "list[Value]", value: "[]", summary: What the first round starts with.}
      carried_values: {type: "list[Value]", value: "[]", summary: The arguments that take one round's values to the next.}
  ViewLike:
    summary: An op whose result is the memory of one of its operands.
    members:
      view_source: Value
  ConstantLike:
    summary: An op whose result is known before the program runs.
    members:
      constant_value: {type: Attribute | None, value: 'self.attributes.get("value")'}

functions:
  has_valid_visibility:
    takes: {op: Operation}
    value: >-
      "sym_visibility" not in op.attributes or (isa(op.attributes["sym_visibility"], StringAttr)
      and op.attributes["sym_visibility"].value in ("public", "private", "nested"))
  is_public:
    summary: Whether a symbol is visible from outside its table.
    takes: {op: Operation}
    value: '"sym_visibility" not in op.attributes or op.attributes["sym_visibility"].value == "public"'
  has_effects:
    summary: Whether an op is known, or must be assumed, to have side effects.
    takes: {op: Operation}
    value: not is_pure(op)
  known_integer:
    summary: The integer that a value is, or None if it is no such constant.
    takes: {value: Value}
    value: constant(value).value if isa(constant(value), IntegerAttr) else None
  maps_elements:
    takes: {given: "list[Type]", made: "list[Type]"}
    value: >-
      len(set(given + made)) < 2 or not shaped_among(given + made)
      or (shaped_among(given) and 0 < len(made) == len(shaped_among(made)) and shaped_alike(shaped_among(given + made)))
  shaped_among:
    takes: {ts: "list[Type]"}
    value: "[t for t in ts if isa(t, ShapedType)]"
  shaped_alike:
    takes: [ts]
    value: >-
      all_same((isa(t, VectorType), isa(t, TensorType), t.has_rank) for t in ts)
      and all_same(t.is_scalable for t in ts if isa(t, VectorType)) and same_shape(*ts)

families:
  Pure: {traits: [pure, speculatable]}
  Unary:
    takes: [T]
    operands: {operand: T}
    results: {result: T}
    same_type: [operand, result]
    syntax: " $operand {...} : $result.type"
  Binary:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: T}
    same_type: [lhs, rhs, result]
    syntax: " $lhs, $rhs {...} : $result.type"
  Return:
    operands: {operands: {variadic: true}}
    traits: [terminator]
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
  Function:
    attributes:
      sym_name: SymbolName
      function_type: FunctionTypeAttr
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    derived: {argument_types: function_type.inputs, result_types: function_type.results}
    traits: [symbol, function, isolated]
    implements: FunctionLike

fragments:
  function_signature:
    summary: "(%arg0: i32 {a.b}) -> f32, for an op like Function. It names the region's variadic `arguments`."
    takes: [parameters]
    syntax:
      - let: header
        type: signature
        value: signature(function_type.inputs, function_type.results, arg_attrs, res_attrs, parameters)
      - $header
      - {require: not header.variadic, error: "this function cannot take '...'"}
      - check: false
        set: {function_type: "FunctionType(header.inputs, header.results)", parameters: header.arguments}
      # A list of empty dictionaries, as JAX writes it, says no more than none.
      - {set: {arg_attrs: header.arg_attrs, res_attrs: header.res_attrs}, check: false}
  function_body:
    summary: A region that is absent for a declaration, and is otherwise not empty.
    takes: [region]
    syntax:
      - optional: [" $region", {require: region.blocks, error: the body of a function cannot be empty}]
  bool_or_digit:
    summary: "true or false, which may also be written 1 or 0."
    takes: [flag]
    syntax:
      one_of:
        - {syntax: $flag, when: "True"}
        - - {let: digit, type: int, value: int(flag)}
          - $digit
          - {require: "digit in (0, 1)", error: a truth value is 0 or 1}
          - {set: {flag: digit == 1}}
  typed_list:
    summary: "%a : i32, %b : f32"
    takes: [values]
    syntax: {each: "$values : $values.type"}
  branch_target:
    summary: "^bb1(%a, %b : i32, f32)"
    takes: [block, values]
    syntax: [$block, {optional: "($values : $values.type)"}]
  dynamic_index_list:
    summary: "[%a, 4], where the lowest 64-bit number in `static` marks the place of each of `dynamic`."
    directive: DynamicIndexList
    takes: [dynamic, static]
    syntax:
      - {let: items, type: mixed, variadic: true, value: "merge(static, dynamic, -2**63)"}
      - "[$items]"
      - {set: {dynamic: dynamic_part(items), static: "static_part(items, -2**63)"}, check: false}
  dynamic_index_tuple:
    summary: "(%a, 4): the same in round brackets."
    directive: DynamicIndexList Paren
    takes: [dynamic, static]
    syntax:
      - {let: items, type: mixed, variadic: true, value: "merge(static, dynamic, -2**63)"}
      - "($items)"
      - {set: {dynamic: dynamic_part(items), static: "static_part(items, -2**63)"}, check: false}
