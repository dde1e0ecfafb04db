version: 1
dialect: wasmssa
release: 22
summary: WebAssembly modules, with SSA values in place of the stack.
include: [wasmssa/control_flow.yaml, wasmssa/numbers.yaml, wasmssa/symbols.yaml]

constraints:
  Integer: i32 | i64
  Float: f32 | f64
  Number: i32 | i64 | f32 | f64
  Reference: FuncRefType | ExternRefType
  Storable: Number | i128 | Reference
  StorableTypeAttr: {is: TypeAttr, of: Storable}

types:
  externref: {summary: A reference to an object of the host., class: ExternRefType}
  funcref: {summary: A reference to a function., class: FuncRefType}
  limit:
    summary: The least size of a memory or table, and perhaps the greatest.
    parameters: {min: uint32, max: {type: uint32, optional: true}}
    syntax: ["[$min:", {optional: " $max"}, "]"]
  local:
    summary: A variable of a function.
    class: LocalRefType
    parameters: {elementType: Storable}
    syntax: " ref to $elementType"
  tabletype:
    summary: What a table holds, and how many.
    class: TableType
    parameters: {reference: Reference, limit: LimitType}
    syntax: " $reference $limit.short"

families:
  Assignment:
    operands: {local_var: LocalRefType, value: Storable}
    syntax: " $local_var : $local_var.type.short to $value : $value.type {...}"
    verify:
      - {check: value.type == local_var.type.element_type, error: "needs a value of ${local_var.type.element_type}"}

ops:
  local:
    summary: Make a variable.
    results: {result: {type: LocalRefType, equals: LocalRefType(type_)}}
    attributes: {type: StorableTypeAttr}
    syntax: " of type $type {...}"

  local_get:
    summary: Read a variable.
    operands: {local_var: LocalRefType}
    results: {result: {type: Storable, equals: local_var.type.element_type}}
    syntax: " $local_var : $local_var.type.short {...}"

  local_set: {summary: Write a variable., like: Assignment}

  local_tee:
    summary: Write a variable, and give the value back.
    like: Assignment
    results: {result: {type: Storable, equals: local_var.type.element_type}}
