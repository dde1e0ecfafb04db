version: 1
dialect: transform
release: 22
summary: Scripts, written as IR, that change other IR, which is called the payload.
imports: [scf]
include:
  - transform/control.yaml
  - transform/handles.yaml
  - transform/passes.yaml
  - transform/patterns.yaml
  - transform/matchers.yaml
  - transform/structured.yaml
  - transform/tiling.yaml
  - transform/loops.yaml
  - transform/buffers.yaml
  - transform/devices.yaml
  - transform/embedded.yaml
hooks: [transform/transform_consumption.py, transform/transform_calls.py]

enums:
  FailurePropagationMode: {cases: {propagate: 1, suppress: 2}, stored_as: i32}

types:
  any_op: {summary: A handle to ops of any name.}
  op:
    summary: A handle to ops of one name.
    class: OperationType
    parameters: {operation_name: string}
  any_value: {summary: A handle to values.}
  any_param: {summary: A list of attributes of any kind.}
  param:
    summary: A list of integers of one type.
    parameters: {type: AnyType}
    verify:
      - check: "isa(type, IntegerType) and type.width <= 64"
        error: a parameter needs an integer type of at most 64 bits
  affine_map: {class: AffineMapParamType, summary: A list of affine maps.}
  type: {class: TypeParamType, summary: A list of types.}

constraints:
  # It is told by its name, so that transform does not have to load pdl.
  PdlOperation: {is: AnyType, where: word(self) == "!pdl.operation", summary: "!pdl.operation"}
  OpHandle:
    any_of: [AnyOpType, OperationType, PdlOperation, OpHandleInterface]
    implied: "!transform.any_op"
    summary: a handle to ops
  ValueHandle:
    any_of: [AnyValueType, ValueHandleInterface]
    implied: "!transform.any_value"
    summary: "!transform.any_value"
  Param:
    any_of: [AnyParamType, ParamType, AffineMapParamType, TypeParamType, ParamInterface]
    implied: "!transform.any_param"
    summary: a parameter
  Count: {is: Param, implied: "!transform.param<i64>", summary: a parameter}
  Handle: {any_of: [OpHandle, ValueHandle], implied: "!transform.any_value", summary: a handle to ops or values}
  HandleOrParam: {any_of: [OpHandle, ValueHandle, Param], summary: a handle or a parameter}
  Size: {any_of: [OpHandle, Param], implied: "!transform.any_op", summary: a handle to ops or a parameter}

annotations:
  with_named_sequence:
    placed: [op]
    verify:
      - {check: op.has_trait("symbol_table"), error: "can have ${key} only if it is a symbol table"}
      - {hook: check_no_recursion}
  target_tag: {placed: [op], type: StringAttr}
  consumed: {placed: [op], type: UnitAttr}
  readonly: {placed: [op], type: UnitAttr}
  silence_tracking_failures: {placed: [op], type: UnitAttr}
  "*": {placed: [op], verify: [{check: "False", error: "has the unknown attribute ${key}"}]}

interfaces:
  OpHandleInterface: {summary: A type of another dialect whose values are handles to ops., of: types}
  ValueHandleInterface: {summary: A type of another dialect whose values are handles to values., of: types}
  ParamInterface: {summary: A type of another dialect whose values are parameters., of: types}
  TransformStep:
    summary: An op that the interpreter of a script can run.
    members:
      consumed_handles: {type: "list[Value]", summary: The handles that must not be used after it.}
      modifies_payload: {type: bool, summary: Whether it may change the payload.}

traits:
  transform_step: {summary: It is a `TransformStep`.}
  payload_matcher: {summary: It may stand in the body of `transform.match.structured`.}

functions:
  kind_of:
    summary: A number that is the same for all handles to ops, for all handles to values, and for all parameters.
    takes: {t: Type}
    value: 1 if isa(t, OpHandle) else 2 if isa(t, ValueHandle) else 3 if isa(t, Param) else 0
  same_kinds:
    takes: {these: "list[Type]", those: "list[Type]"}
    value: len(these) == len(those) and all(kind_of(a) == kind_of(b) != 0 for a, b in zip(these, those))
  is_permutation: {takes: {numbers: "list[int]"}, value: "sorted(numbers) == list(range(len(numbers)))"}
  merged:
    summary: The mixed list, or none if marks and operands do not pair up. MLIR does not verify that they do.
    takes: {static: "list[int]", dynamic: "list[Value]"}
    value: merge(static, dynamic, -2**63) if list(static).count(-2**63) == len(dynamic) else []
  yielded:
    summary: The types that the last op of a region takes.
    takes: {region: Region}
    value: types(region.entry.last_op.operands)

fragments:
  mixed_list:
    summary: "[%a, 4]"
    takes: [dynamic, static]
    syntax:
      - {let: items, type: mixed, variadic: true, value: "merged(static, dynamic)"}
      - "[$items]"
      - {set: {dynamic: dynamic_part(items), static: "static_part(items, -2**63)"}}
  positions:
    summary: "[all], [0, -1] or [except(0)]"
    takes: [listed]
    syntax:
      - {let: items, type: int64, variadic: true, value: listed}
      - "["
      - one_of:
          - {syntax: all, when: is_all}
          - {syntax: ["except(", {each: $items, min: 1}, ")"], when: is_inverted}
          - {each: $items, min: 1}
      - "]"
      - {set: {listed: items}}

families:
  Step:
    traits: [transform_step]
    implements: TransformStep
    effects:
      - {read: anywhere, allocate: results, write: results, free: self.consumed_handles}
      - {when: self.modifies_payload, write: anywhere}
  Query:
    summary: A step that only looks.
    like: Step
    derived: {consumed_handles: "[]", modifies_payload: "False"}
  Matcher: {like: Query, traits: [payload_matcher]}
  Edit:
    summary: A step that changes the payload, and after which its handles stay valid.
    like: Step
    derived: {consumed_handles: "[]", modifies_payload: "True"}
  Rewrite:
    summary: A step that changes the payload, and uses up its first handle.
    like: Step
    derived: {consumed_handles: "list(operands[:1])", modifies_payload: "True"}
  JointRewrite:
    summary: A step that changes the payload, and uses up all its handles.
    like: Step
    derived: {consumed_handles: list(operands), modifies_payload: "True"}
  TargetTyped:
    operands: {target: OpHandle}
    syntax: " $target {...} : $target.type"
  FullyTyped:
    operands: {target: OpHandle}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"
  Replacement:
    like: [Rewrite, FullyTyped]
    results: {transformed: OpHandle}
  Positions:
    takes: [listed]
    attributes: {listed: {type: DenseI64ArrayAttr, usual: "[]"}, is_inverted: UnitAttr, is_all: UnitAttr}
    verify:
      - {check: not (is_all and is_inverted), error: cannot ask for all positions and leave some out}
      - {check: is_all != bool(listed), error: needs either all positions or a list of them}
      - {check: "all(a != b for a, b in zip(listed, listed[1:]))", error: cannot list a position twice in a row}
