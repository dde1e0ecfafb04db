enums:
  CmpPredicate: {cases: [eq, ne, lt, le, gt, ge, three_way], stored_as: i64}

interfaces:
  CExpression:
    summary: An op that may be part of an emitc.expression.
    members:
      has_side_effects: {type: bool, summary: Whether evaluating it twice may differ from evaluating it once.}

constraints:
  Offset: IntegerType | EmitcOpaqueType
  TemplateArguments:
    is: ArrayAttr
    of: TypeAttr | IntegerAttr | FloatAttr | EmitcOpaqueAttr
    summary: a list of types, numbers and opaque attributes

functions:
  initializes:
    summary: Whether an attribute can be the value of something of type `t`.
    takes: {initial: Attribute, t: Type}
    value: isa(initial, EmitcOpaqueAttr) or initial.type == t or (initial.type == index and isa(t, PointerWide))
  item_type: {takes: {t: Type}, value: "t.pointee if isa(t, PointerType) else t.element_type"}

families:
  Harmless: {implements: {CExpression: {has_side_effects: "False"}}}
  Operator:
    summary: An op that C++ may overload, unless its operands have fundamental types.
    implements: {CExpression: {has_side_effects: "not all(isa(t, Fundamental) for t in operands.type)"}}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
  UnaryOperator:
    like: Operator
    operands: {operand: CType}
    results: {result: {type: CType, usual: operand.type}}
  BinaryOperator:
    like: Operator
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: {type: T, usual: lhs.type}}
  LogicalOperator:
    like: Operator
    results: {result: i1}
    syntax: " $operands {...} : $operands.type"
  Initialized:
    attributes: {value: Initializer}
    verify:
      - {check: "not isa(value, StringAttr)", error: "cannot have a string as its value; use #emitc.opaque"}
      - check: initializes(value, held_by(result.type))
        error: needs a value that is opaque or of the type ${held_by(result.type)}
  MemberAccess:
    attributes: {member: StringAttr}
    results: {result: Place}

ops:
  expression:
    summary: Ops that are written as one expression.
    operands: {defs: {type: CType | LValueType, variadic: true}}
    results: {result: CType}
    attributes: {do_not_inline: UnitAttr}
    regions:
      region:
        blocks: 1
        implicit_terminator: emitc.yield
        print_terminator: true
        shadows: defs
        arguments: {arguments: {variadic: true, implied: defs.type}}
    traits: [isolated]
    default_dialect: emitc
    syntax:
      - " $defs"
      - {optional: " noinline", when: do_not_inline}
      - " : ($defs.type) -> $result.type.wrapped $region"
    verify:
      - check: isa(region.entry.last_op, "emitc.yield") and same(types(region.entry.last_op.operands), [result.type])
        error: needs its region to yield one ${result.type}
      - {hook: check_expression}

  constant:
    summary: A constant.
    like: Initialized
    attributes: {value: {implied: result.type}}
    results: {result: {type: CType, usual: value.type}}
    traits: [constant]
    implements: {ConstantLike: {}, CExpression: {has_side_effects: "not isa(result.type, Fundamental)"}}
    verify:
      - {check: 'value != EmitcOpaqueAttr("")', error: cannot have an empty value}

  literal:
    summary: A value that is given by its source text.
    attributes: {value: StringAttr}
    results: {result: CType}
    traits: [pure, speculatable]
    syntax: " $value {...} : $result.type"
    verify:
      - {check: value, error: cannot have an empty value}

  variable:
    summary: Define a local variable.
    like: Initialized
    attributes: {value: {implied: held_by(result.type)}}
    results: {result: {type: Place, usual: place_of(value.type)}}
    effects: {allocate: result}

  add:
    summary: "`a + b`"
    like: BinaryOperator
    with: [CType]
    results: {result: {usual: "rhs.type if isa(rhs.type, PointerType) else lhs.type"}}
    verify:
      - check: all(isa(b, Offset) for a, b in (operands.type, operands.type[::-1]) if isa(a, PointerType))
        error: can add only an integer or an opaque value to a pointer

  sub:
    summary: "`a - b`"
    like: BinaryOperator
    with: [CType]
    results: {result: {usual: "PtrDiffTType() if isa(rhs.type, PointerType) else lhs.type"}}
    verify:
      - when: isa(lhs.type, PointerType)
        check: isa(rhs.type, Offset | PointerType)
        error: can subtract only an integer, a pointer or an opaque value from a pointer
      - when: isa(rhs.type, PointerType)
        check: isa(lhs.type, PointerType)
        error: can subtract a pointer only from a pointer
      - when: isa(rhs.type, PointerType)
        check: isa(result.type, Offset | PtrDiffTType)
        error: needs the difference of two pointers to be an integer, a ptrdiff_t or opaque

  mul: {like: BinaryOperator, with: [Arithmetic], summary: "`a * b`"}
  div: {like: BinaryOperator, with: [Arithmetic], summary: "`a / b`"}
  rem: {like: BinaryOperator, with: [Integral], summary: "`a % b`"}
  unary_minus: {like: UnaryOperator, summary: "`-a`"}
  unary_plus: {like: UnaryOperator, summary: "`+a`"}

  bitwise_and: {like: BinaryOperator, with: [CType], summary: "`a & b`"}
  bitwise_or: {like: BinaryOperator, with: [CType], summary: The bits that are set in either operand.}
  bitwise_xor: {like: BinaryOperator, with: [CType], summary: "`a ^ b`"}
  bitwise_left_shift: {like: BinaryOperator, with: [CType], summary: "`a << b`"}
  bitwise_right_shift: {like: BinaryOperator, with: [CType], summary: "`a >> b`"}
  bitwise_not: {like: UnaryOperator, summary: "`~a`"}

  logical_and: {like: LogicalOperator, operands: {lhs: CType, rhs: CType}, summary: "`a && b`"}
  logical_or: {like: LogicalOperator, operands: {lhs: CType, rhs: CType}, summary: Whether either operand is true.}
  logical_not: {like: LogicalOperator, operands: {operand: CType}, summary: "`!a`"}

  cmp:
    summary: Compare two values.
    like: BinaryOperator
    with: [CType]
    attributes: {predicate: CmpPredicate}
    results: {result: {usual: i1}}
    syntax: " $predicate, $operands {...} : ($operands.type) -> $results.type.wrapped"

  conditional:
    summary: "`a ? b : c`"
    like: Harmless
    operands: {condition: i1, true_value: CType, false_value: CType}
    results: {result: CType}
    same_type: [true_value, false_value, result]
    syntax: " $condition, $true_value, $false_value {...} : $result.type"

  cast:
    summary: Convert a value to another type.
    like: Harmless
    operands: {source: CType}
    results: {dest: CType}
    syntax: " $source {...} : $source.type to $dest.type"
    verify:
      - when: isa(source.type, ArrayType)
        check: source.type.rank == 1 and size(source.type) > 0 and dest.type == PointerType(element(source.type))
        error: can convert an array only if it is flat and not empty, and only to a pointer to its elements
      - check: isa(source.type, Scalar | ArrayType) and isa(dest.type, Scalar)
        error: cannot convert ${source.type} to ${dest.type}
    bytecode: [{pure: optional}]

  apply:
    summary: Take an address with `&`, or follow one with `*`.
    operands: {operand: CType | LValueType}
    results:
      result:
        type: CType
        usual: operand.type.pointee if applicable_operator == "*" else PointerType(held_by(operand.type))
    attributes: {applicable_operator: {type: StringAttr, key: applicableOperator}}
    implements: {CExpression: {has_side_effects: applicable_operator == "*"}}
    syntax: " $applicable_operator($operand) {...} : ($operand.type) -> $result.type.wrapped"
    verify:
      - {check: 'applicable_operator in ("&", "*")', error: 'needs "&" or "*" as its operator'}
      - when: applicable_operator == "&"
        check: isa(operand.type, LValueType) and isa(result.type, PointerType)
        error: needs an lvalue and a pointer as its result to take an address
      - {when: applicable_operator == "*", check: "isa(operand.type, PointerType)", error: can follow only a pointer}

  address_of:
    summary: "`&a`"
    like: Harmless
    operands: {reference: LValueType}
    results: {result: {type: PointerType, equals: PointerType(reference.type.value_type)}}
    syntax: " $reference : $reference.type {...}"

  dereference:
    summary: "`*a`"
    operands: {pointer: PointerType}
    results: {result: {type: LValueType, equals: LValueType(pointer.type.pointee)}}
    syntax: " $pointer : $pointer.type {...}"

  load:
    summary: The value that an lvalue has now.
    operands: {operand: LValueType}
    results: {result: {equals: operand.type.value_type}}
    effects: {read: operand}
    implements: {CExpression: {has_side_effects: "True"}}
    syntax: " $operand {...} : $operand.type.short"

  subscript:
    summary: "`a[i]`"
    operands: {value: ArrayType | EmitcOpaqueType | PointerType, indices: {type: CType, variadic: true}}
    results: {result: {type: LValueType, implied: LValueType(item_type(value.type))}}
    syntax: " $value[$indices] {...} : ($operands.type) -> $result.type.wrapped"
    verify:
      - when: not isa(value.type, EmitcOpaqueType)
        check: len(indices) == (value.type.rank if isa(value.type, ArrayType) else 1)
        error: needs one index for a pointer, or for each dimension of an array
      - when: not isa(value.type, EmitcOpaqueType)
        check: all(isa(t, Integral) for t in indices.type)
        error: needs its indices to be integers or opaque
      - when: not isa(value.type, EmitcOpaqueType)
        check: result.type.value_type == item_type(value.type)
        error: needs its result to be an lvalue of ${item_type(value.type)}

  member:
    summary: "`a.b`"
    like: MemberAccess
    operands:
      operand: {type: {is: LValueType, where: "isa(self.value_type, EmitcOpaqueType)", summary: an opaque lvalue}}

  member_of_ptr:
    summary: "`a->b`"
    like: MemberAccess
    operands:
      operand:
        type:
          is: LValueType
          where: isa(self.value_type, EmitcOpaqueType | PointerType)
          summary: an lvalue of a pointer or an opaque type

  call:
    summary: Call an emitc.func.
    operands: {operands: {type: CType, variadic: true}}
    results: {results: {type: CType, variadic: true, usual: "lookup(callee).result_types if lookup(callee) else ()"}}
    attributes:
      callee: {type: FlatSymbolRef, refers_to: emitc.func, error: "calls @${callee}, which is no emitc.func"}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    implements: {CallLike: {call_target: callee, call_arguments: operands}, CExpression: {has_side_effects: "False"}}
    syntax: " $callee($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify_symbols:
      - check: callee_op.function_type == FunctionType(operands.type, results.type)
        error: does not match the type ${callee_op.function_type} of @${callee}
    derived: {is_inlinable: "False"}  # An emitc.expression cannot hold statements.

  call_opaque:
    summary: Call a function that is known only by its source text.
    operands: {operands: {type: CType, variadic: true}}
    results: {results: {type: Assignable, variadic: true}}
    attributes:
      callee: StringAttr
      args: {type: ArrayAttr, optional: true}
      template_args: {type: TemplateArguments, optional: true}
    implements: {CExpression: {has_side_effects: "True"}}
    syntax: " $callee($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: callee, error: cannot have an empty callee}
      - {check: "not any(isa(item, ArrayAttr) for item in args or ())", error: cannot have a list among its args}
      - check: all(0 <= item.value < len(operands) for item in args or () if isa(item, IndexAttr))
        error: needs each index among its args to be the position of an operand
