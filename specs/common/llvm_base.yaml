# What the llvm dialect has in MLIR 15 and 22 alike. Each release defines the other names that it uses.
enums:
  AsmDialect: {cases: [att, intel], stored_as: i64}

  AtomicOrdering:
    cases: {not_atomic: 0, unordered: 1, monotonic: 2, acquire: 4, release: 5, acq_rel: 6, seq_cst: 7}
    stored_as: i64

  FCmpPredicate:
    cases: [_false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, _true]
    stored_as: i64

  ICmpPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}

  UnnamedAddr: {cases: ["", local_unnamed_addr, unnamed_addr], stored_as: i64}

constraints:
  IntOrPointerOrVector: IntOrVector | PointerOrVector

  AddressSpaceNumber: {is: NaturalI32, summary: an i32 that is not negative}

  FunctionResult: {not: FunctionType | MetadataType | LabelType, summary: a type that a function can return}
  FunctionParameter: {not: VoidType | FunctionType, summary: a type that a function can take}

  PointerOrVector: PointerType | PointerVector
  BoolOrVector: i1 | MaskVector
  Aggregate: StructType | ArrayType
  NonAggregate: {is: CompatibleOuterType, not: Aggregate, summary: an LLVM type other than a struct or an array}
  PrimitiveType:
    is: CompatibleOuterType
    not: VoidType | FunctionType
    summary: an LLVM type other than void or a function

  OpaqueStruct: {is: StructType, where: self.opaque, summary: a struct without a body}
  FunctionSignature: {is: TypeAttr, of: FunctionType, summary: an LLVM function type}

types:
  void: {summary: The result of a function that returns nothing.}
  token: {summary: A value that only ties intrinsics together.}
  label: {summary: The type of a code label.}
  metadata: {summary: The type of embedded metadata.}
  func:
    summary: The signature of a function.
    class: FunctionType
    parameters:
      return_type: FunctionResult
      params: {type: FunctionParameter, variadic: true}
      var_arg: {type: bool, default: false}
    syntax:
      - "<$return_type.nested ("
      - {each: $params.nested}
      - if: params
        then: {optional: ", ...", when: var_arg}
        else: {optional: "...", when: var_arg}
      - ")>"

  struct:
    summary: A record, which is known by its name if it has one and by its fields otherwise.
    identified_by: name
    parameters:
      body: {type: StorableElement, variadic: true}
      name: {type: string, optional: true}
      packed: {type: bool, default: false}
      opaque: {type: bool, default: false}
    syntax:
      - "<"
      - {optional: $name}
      - recursive:
          - {if: name is not None, then: ", "}
          - one_of:
              - {syntax: opaque, when: opaque}
              - [{optional: "packed ", when: packed}, "(", {each: $body.nested}, ")"]
        starts: [",", "(", packed, opaque]
      - ">"
    verify:
      - {when: opaque, check: name is not None and not body and not packed, error: an opaque struct has only a name}

attributes:
  cconv:
    summary: A calling convention.
    class: CConvAttr
    enum: CConv

  linkage:
    summary: How a symbol combines with others of its name.
    enum: Linkage

functions:
  is_module:
    takes: {op: Operation | None}
    value: op is None or (op.has_trait("symbol_table") and op.has_trait("isolated"))

  may_touch_memory:
    summary: An initializer does not look inside the regions of its ops.
    takes: {op: Operation}
    value: has_effects(op) or op.has_trait("pure_inside")

  returned_types:
    summary: The results of a function type, where void is no result.
    takes: {t: llvm.FunctionType}
    value: "() if isa(t.return_type, VoidType) else (t.return_type,)"

  is_address:
    takes: {v: Value}
    value: 'isa(v.defining_op, "llvm.mlir.addressof")'
  result_of:
    takes: {op: Operation}
    value: op.result_types[0] if isa(op, "llvm.func") and op.result_types else None

families:
  Cast:
    takes: [From, To]
    operands: {arg: From}
    results: {res: To}
    traits: [pure, speculatable]
    syntax: " $arg {...} : $arg.type to $res.type"

  Calling:
    summary: A call without a `callee` goes through the pointer that is its first operand.
    implements:
      CallLike:
        call_target: callee_operands[0] if callee is None else callee
        call_arguments: callee_operands[callee is None:]

  FixedValue:
    takes: [T]
    results: {res: T}
    traits: [pure, speculatable]
    syntax: " {...} : $res.type"

ops:
  srem: {like: IntArithmetic, class: SRemOp, summary: The remainder of a signed division.}
  urem: {like: IntArithmetic, class: URemOp, summary: The remainder of an unsigned division.}
  and: {like: IntArithmetic, summary: The bits that both integers have.}
  xor: {like: IntArithmetic, class: XOrOp, summary: The bits in which two integers differ.}
  fadd: {like: FloatArithmetic, class: FAddOp, summary: Add floats.}
  fsub: {like: FloatArithmetic, class: FSubOp, summary: Subtract floats.}
  fmul: {like: FloatArithmetic, class: FMulOp, summary: Multiply floats.}
  fdiv: {like: FloatArithmetic, class: FDivOp, summary: Divide floats.}
  frem: {like: FloatArithmetic, class: FRemOp, summary: The remainder of a division of floats.}
  fpext:
    like: Cast
    with: [FloatOrVector, FloatOrVector]
    class: FPExtOp
    summary: Widen a float.
    bytecode: [{fastmathFlags: optional}]
  fptrunc:
    like: Cast
    with: [FloatOrVector, FloatOrVector]
    class: FPTruncOp
    summary: Narrow a float.
    bytecode: [{fastmathFlags: optional}]
  fptosi: {like: Cast, with: [FloatOrVector, IntOrVector], class: FPToSIOp, summary: A float as a signed integer.}
  fptoui: {like: Cast, with: [FloatOrVector, IntOrVector], class: FPToUIOp, summary: A float as an unsigned integer.}
  sitofp: {like: Cast, with: [IntOrVector, FloatOrVector], class: SIToFPOp, summary: A signed integer as a float.}
  ptrtoint: {like: Cast, with: [PointerOrVector, IntOrVector], class: PtrToIntOp, summary: A pointer as an integer.}

  addrspacecast:
    summary: The same place as a pointer into another address space.
    like: Cast
    with: [PointerOrVector, PointerOrVector]
    class: AddrSpaceCastOp
    implements: {ViewLike: {view_source: arg}}

  unreachable: {summary: Mark a place that is never reached., traits: [terminator], syntax: " {...}"}

  mlir.undef: {like: FixedValue, with: [CompatibleOuterType], class: UndefOp, summary: A value of arbitrary bits.}
