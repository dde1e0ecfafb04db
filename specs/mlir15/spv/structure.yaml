functions:
  as_signed:
    takes: {number: int, bits: int}
    value: (number + 2**(bits - 1)) % 2**bits - 2**(bits - 1)

ops:
  module:
    summary: A SPIR-V module, with its addressing and memory models.
    attributes:
      addressing_model: AddressingModel
      memory_model: MemoryModel
      vce_triple: {type: VerCapExtAttr, optional: true}
      sym_name: {type: SymbolName, optional: true}
    regions: {region: {arguments: {}, blocks: 1, filled: true}}
    traits: [isolated, no_terminator, symbol_table]
    syntax:
      - {optional: " $sym_name"}
      - " $addressing_model.word $memory_model.word"
      - {optional: " requires $vce_triple.full"}
      - " attributes {...} $region"
    verify:
      - when: sym_name is not None
        check: has_valid_visibility(self)
        error: needs its visibility to be public, private or nested
    verify_regions: [{hook: check_module}]

  func:
    summary: Define or declare a function.
    like: Routine
    attributes: {function_control: FunctionControl}
    syntax:
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - " $function_control.quoted attributes {...}"
      - {optional: " $body"}
    verify:
      - {check: len(function_type.results) < 2, error: can have at most one result}
      - {hook: check_returns}

  EntryPoint:
    summary: Declare a function as an entry point, with the global variables of its interface.
    attributes: {execution_model: ExecutionModel, fn: FlatSymbolRef, interface: SymbolRefArrayAttr}
    traits: [in_module]
    syntax: [" $execution_model.quoted $fn", {use: interface_variables}]

  ExecutionMode:
    summary: Set a mode in which an entry point runs.
    attributes: {fn: FlatSymbolRef, execution_mode: ExecutionMode, values: I32ArrayAttr}
    traits: [in_module]
    syntax:
      - {let: numbers, type: I32Attr, variadic: true, value: values}
      - " $fn $execution_mode.quoted"
      - {optional: [", ", {each: $numbers, min: 1}]}
      - {set: {values: numbers}, check: false}

  GlobalVariable:
    summary: Define a variable of the whole module.
    attributes:
      type: {type: {is: TypeAttr, of: PointerType}}
      sym_name: SymbolName
      initializer: {type: FlatSymbolRef, optional: true}
      location: {type: I32Attr, optional: true}
      binding: {type: I32Attr, optional: true}
      descriptor_set: {type: I32Attr, optional: true}
      builtin: {type: StringAttr, optional: true}
      built_in: {type: StringAttr, optional: true}
    traits: [symbol, in_module]
    syntax:
      - " $sym_name"
      - {optional: " initializer($initializer)"}
      # What does not fit `bind` or `built_in` stays in the dictionary.
      - when: descriptor_set is not None and binding is not None
        optional:
          - " bind($descriptor_set, $binding)"
          - {require: descriptor_set is not None and binding is not None, error: bind takes two numbers}
          - {set: {built_in: None}, check: false}
          - {attributes: plain, keep: [built_in]}
        else:
          - {optional: " built_in($built_in)"}
          - {set: {descriptor_set: None, binding: None}, check: false}
          - {attributes: plain, keep: [descriptor_set, binding]}
      - " : $type"
    verify:
      - check: type.storage_class not in (StorageClass.Generic, StorageClass.Function)
        error: cannot be in the storage class ${type.storage_class}
      - when: initializer is not None
        check: isa(lookup(initializer), "spv.GlobalVariable") or isa(lookup(initializer), "spv.SpecConstant")
        error: needs its initializer to be a spv.GlobalVariable or a spv.SpecConstant

  mlir.addressof:
    summary: The address of a global variable.
    class: AddressOfOp
    attributes: {variable: FlatSymbolRef}
    results: {pointer: {type: PointerType, name: "${variable}_addr", usual: lookup(variable).type_}}
    traits: [in_function, pure]
    syntax: " $variable {...} : $pointer.type"
    verify:
      - check: isa(lookup(variable), "spv.GlobalVariable")
        error: refers to @${variable}, which is no spv.GlobalVariable
      - {check: pointer.type == lookup(variable).type_, error: "does not have the type of @${variable}"}

  Constant:
    summary: A constant scalar, vector or array.
    attributes: {value: {type: AnyAttr, implied: constant.type}}
    results:
      constant:
        type: ValueType
        usual: value.type
        name:
          - {when: "isa(constant.type, i1) and value.value", name: "true"}
          - {when: "isa(constant.type, i1)", name: "false"}
          - when: isa(value, IntegerAttr)
            name: cst${as_signed(value.value, value.type.width)}_${constant.type}
          - {when: "isa(constant.type, FloatType)", name: "cst_${constant.type}"}
          - when: isa(constant.type, VectorType)
            name: cst_vec_${constant.type.shape[0]}x${constant.type.element_type}
          - {when: "True", name: cst}
    traits: [constant, pure]
    implements: ConstantLike
    syntax:
      - " $value"
      - if: isa(value, TypedAttr) and not isa(value.type, TensorType | none)
        then: {set: {constant.type: value.type}}
        else: " : $constant.type"
    waive: {colon: A type is written only after a value that has its own already or takes none.}
    verify: [{hook: check_constant}]

  SpecConstant:
    summary: Define a scalar constant that can be set when the module is loaded.
    attributes:
      sym_name: SymbolName
      default_value: IntegerAttr | FloatAttr
      spec_id: {type: IntegerAttr, optional: true, implied: i64}
    traits: [symbol, in_module]
    syntax: [" $sym_name", {optional: " spec_id($spec_id.untyped)"}, " = $default_value"]
    verify:
      - {check: spec_id is None or spec_id.value >= 0, error: cannot have a negative spec_id}
      - {check: "isa(default_value.type, AnyScalar)", error: "cannot have a value of ${default_value.type}"}

  SpecConstantComposite:
    summary: Define a composite of specialization constants.
    attributes:
      type: {type: {is: TypeAttr, of: Indexable}}
      sym_name: SymbolName
      constituents: FlatSymbolRefArrayAttr
    traits: [symbol, in_module]
    syntax:
      - {let: names, type: FlatSymbolRef, variadic: true, value: constituents}
      - " $sym_name ("
      - {each: $names, min: 1}
      - ") : $type"
      - {set: {constituents: names}, check: false}
    verify:
      - check: component_count(type) == len(constituents)
        error: cannot make ${type} from ${len(constituents)} constituents
      - check: all(isa(lookup(name), "spv.SpecConstant") for name in constituents)
        error: needs each constituent to be a spv.SpecConstant
      - check: all(lookup(name).default_value.type == member_type(type, i) for i, name in enumerate(constituents))
        error: needs each constituent to have the type of its member of ${type}

  mlir.referenceof:
    summary: The value of a specialization constant.
    class: ReferenceOfOp
    attributes: {spec_const: FlatSymbolRef}
    results: {reference: ValueType}
    traits: [pure]
    syntax: " $spec_const {...} : $reference.type"
    verify:
      - check: isa(lookup(spec_const), "spv.SpecConstant") or isa(lookup(spec_const), "spv.SpecConstantComposite")
        error: refers to @${spec_const}, which is no specialization constant
      - check: >-
          reference.type == (lookup(spec_const).default_value.type if isa(lookup(spec_const), "spv.SpecConstant")
          else lookup(spec_const).type_)
        error: does not have the type of @${spec_const}

  SpecConstantOperation:
    summary: A specialization constant that one op works out from other constants.
    results: {result: AnyType}
    regions: {body: {blocks: 1}}
    traits: [in_function, pure]
    syntax: [" wraps ", {hook: wrapped_op, binds: [body, result.type]}, " {...}"]
    verify_regions:
      - check: isa(body.entry.last_op, "spv.mlir.yield")
        error: needs its region 'body' to end in spv.mlir.yield
      - {check: len(body.operations) == 2, error: needs exactly one op before its terminator}
      - {check: 'body.operations[0].has_trait("spec_constant_operation")', error: "cannot wrap ${body.operations[0]}"}
      - check: >-
          all(isa(v.defining_op, "spv.Constant") or isa(v.defining_op, "spv.mlir.referenceof")
          or isa(v.defining_op, "spv.SpecConstantOperation") for v in body.operations[0].operands)
        error: needs the operands of the op that it wraps to be constants

  mlir.yield:
    summary: Give the result of a spv.SpecConstantOperation.
    class: YieldOp
    operands: {operand: AnyType}
    parent: spv.SpecConstantOperation
    traits: [terminator, pure]
    syntax: " {...} $operand : $operand.type"
