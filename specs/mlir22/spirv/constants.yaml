functions:
  spec_constant_type:
    summary: The type of a scalar or composite specialization constant; None for any other op.
    takes: {op: Operation | None}
    value: >-
      op.attributes["default_value"].type if isa(op, "spirv.SpecConstant")
      else op.attributes["type"].value if isa(op, "spirv.SpecConstantComposite") else None

families:
  CompositeSpecConstant:
    attributes: {type: TypeAttr, sym_name: SymbolName}
    traits: [symbol, in_module]
    verify:
      - {check: "isa(type, Indexable)", error: "needs a type with components, not ${type}"}

ops:
  Constant:
    summary: A constant scalar, vector, array, tensor or cooperative matrix.
    attributes: {value: {type: AnyAttr, implied: constant.type}}
    results:
      constant:
        type: ValueType
        usual: value.type
        name:
          - {when: "isa(value, BoolAttr)", name: "${word(value)}"}
          - {when: "isa(value, IntegerAttr)", name: "cst${value.value}_${constant.type}"}
          - {when: "isa(constant.type, IntOrFloat)", name: "cst_${constant.type}"}
          - when: isa(constant.type, VectorType)
            name: cst_vec_${constant.type.shape[0]}x${constant.type.element_type}
          - {name: cst}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax:
      - " $value"
      - if: not isa(value, TypedAttr) or isa(value.type, none | TensorType)
        then: " : $constant.type"
        else:
          optional:
            - " : $constant.type"
            - {require: "isa(value.type, TensorArmType)", error: this value states the type of the constant already}
          when: constant.type != value.type
          else: {set: {constant.type: value.type}}
    waive: {colon: A value that can have a type takes the first one.}
    verify: [{hook: check_constant}]

  EXT.ConstantCompositeReplicate:
    summary: A constant composite whose components are all the same.
    results: {replicated_constant: Composite}
    attributes: {value: AnyAttr}
    traits: [pure, speculatable]
    syntax: " [$value] : $replicated_constant.type {...}"
    verify: [{hook: check_replicated_constant}]

  SpecConstant:
    summary: A scalar constant that can be given another value when the pipeline is made.
    attributes:
      sym_name: SymbolName
      default_value: TypedAttr
      spec_id: {type: IntegerAttr, optional: true, discardable: true}
    traits: [symbol, in_module]
    syntax:
      - " $sym_name"
      - when: spec_id
        optional:
          - {let: number, type: int, value: int(spec_id.value)}
          - {let: number_type, type: IntOrIndex, optional: true, value: "None if spec_id.type == i64 else spec_id.type"}
          - " spec_id($number"
          - {optional: " : $number_type"}
          - ")"
          - {set: {spec_id: "IntegerAttr(number, number_type or i64)"}}
      - " = $default_value"
    verify:
      - when: spec_id is not None
        check: 0 <= spec_id.value < 2 ** ((width(spec_id.type) or 64) - 1)
        error: cannot have a negative spec_id
      - {check: "isa(default_value, IntegerAttr | FloatAttr)", error: needs a bool or a number as its default value}
      - {check: "isa(default_value.type, AnyScalar)", error: "cannot have the type ${default_value.type}"}
    bytecode: [{sym_visibility: optional}]

  SpecConstantComposite:
    summary: A composite of specialization constants.
    like: CompositeSpecConstant
    attributes: {constituents: SymbolRefArrayAttr}
    syntax:
      - {let: names, type: FlatSymbolRef, variadic: true, value: "[item.value for item in constituents]"}
      - [" $sym_name (", {each: $names, min: 1}, ") : $type"]
      - {set: {constituents: "[SymbolRefAttr(name) for name in names]"}}
    verify:
      - {check: "not isa(type, CooperativeMatrixType)", error: cannot make a cooperative matrix}
      - check: len(constituents) == component_count(type)
        error: needs one constituent for each component of ${type}
      - check: all(spec_constant_type(lookup(c)) == component_type(type, [n]) for n, c in enumerate(constituents))
        error: needs each constituent to be a specialization constant of the type of its component
    bytecode: [{sym_visibility: optional}]

  EXT.SpecConstantCompositeReplicate:
    summary: A composite whose components are all one specialization constant.
    like: CompositeSpecConstant
    attributes: {constituent: SymbolRefAttr}
    syntax:
      - " $sym_name ($constituent) : $type"
      - {require: not constituent.nested, error: the constituent is named by a plain symbol}
    verify:
      - check: isa(lookup(constituent), "spirv.SpecConstant")
        error: refers to ${constituent}, which is no spirv.SpecConstant
      - check: spec_constant_type(lookup(constituent)) == component_type(type, [0])
        error: needs a constituent of the type ${component_type(type, [0])}
    bytecode: [{sym_visibility: optional}]

  mlir.referenceof:
    summary: The value of a specialization constant.
    class: ReferenceOfOp
    results: {reference: {type: ValueType, usual: spec_constant_type(lookup(spec_const))}}
    attributes: {spec_const: FlatSymbolRef}
    traits: [pure, speculatable]
    syntax: " $spec_const {...} : $reference.type"
    verify:
      - check: spec_constant_type(lookup(spec_const)) is not None
        error: refers to @${spec_const}, which is no specialization constant
      - check: spec_constant_type(lookup(spec_const)) == reference.type
        error: does not have the type of @${spec_const}

  SpecConstantOperation:
    summary: A specialization constant that one op computes from other constants.
    results: [result]
    regions:
      body: {blocks: 1}
    traits: [in_function, pure, speculatable]
    syntax: [" wraps ", {hook: wrapped_op, binds: [body, result.type]}, " {...}"]
    verify_regions:
      - check: isa(body.entry.last_op, "spirv.mlir.yield")
        error: needs its region 'body' to end in spirv.mlir.yield
      - {check: len(body.operations) == 2, error: needs exactly one op before its terminator}
      - check: body.operations[0].has_trait("spec_constant_operation")
        error: cannot wrap ${body.operations[0].name}
      - check: >-
          all(isa(v.defining_op, "spirv.Constant") or isa(v.defining_op, "spirv.mlir.referenceof")
          or isa(v.defining_op, "spirv.SpecConstantOperation") for v in body.operations[0].operands)
        error: needs the operands of the op that it wraps to be constants

  mlir.yield:
    summary: End a spirv.SpecConstantOperation with its value.
    class: YieldOp
    operands: [operand]
    parent: spirv.SpecConstantOperation
    traits: [terminator, pure, speculatable]
    syntax: " {...} $operand : $operand.type"
