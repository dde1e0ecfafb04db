families:
  Halt:
    syntax: " {...}"

  InvariantGroupBarrier:
    operands: {ptr: PointerType}
    results: {res: PointerType}
    same_type: [ptr, res]
    syntax: " $ptr {...} : $ptr.type"

  PointerUse:
    operands: {ptr: PointerType}
    syntax: " $ptr {...} : $ptr.type"

  MemoryCopy:
    like: [WithAliasInfo, WithParameterAttributes]
    operands: {dst: PointerType, src: PointerType, len: SignlessInteger}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}}
    effects: {read: src, write: dst}

  ArgumentListUse:
    operands: {arg_list: PointerType}
    syntax: " $arg_list {...} : $arg_list.type"

ops:
  intr.debugtrap: {like: Halt, class: DebugTrap, summary: Stop in the debugger.}
  intr.trap: {like: Halt, class: Trap, summary: Abort the program.}

  intr.launder.invariant.group:
    summary: The same pointer in a fresh invariant group.
    like: InvariantGroupBarrier
    class: LaunderInvariantGroupOp

  intr.strip.invariant.group:
    summary: The same pointer in no invariant group.
    like: InvariantGroupBarrier
    class: StripInvariantGroupOp

  intr.lifetime.end: {like: PointerUse, class: LifetimeEndOp, summary: Mark where stack memory goes out of use.}
  intr.lifetime.start: {like: PointerUse, class: LifetimeStartOp, summary: Mark where stack memory comes into use.}
  intr.stackrestore: {like: PointerUse, class: StackRestoreOp, summary: Put the stack pointer back.}
  intr.annotation:
    summary: Attach a string to an integer.
    class: Annotation
    operands: {integer: SignlessInteger, annotation: PointerType, file_name: PointerType, line: i32}
    results: {res: SignlessInteger}
    same_type: [[res, integer], [annotation, file_name]]

  intr.assume:
    summary: Promise the optimizer that a condition holds.
    like: Bundled
    class: AssumeOp
    operands: {cond: i1, op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}}
    syntax: [" $cond", {use: operand_bundles}, " : $cond.type {...}"]
    waive: {round_trip: "an empty list of bundle tags is dropped"}

  intr.coro.begin:
    summary: Set up the frame of a coroutine.
    class: CoroBeginOp
    operands: {token: TokenType, mem: PointerType}
    results: {res: {type: CompatibleOuterType, usual: PointerType()}}
    syntax: " $token, $mem {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.end:
    summary: Mark where a coroutine is done with its frame.
    class: CoroEndOp
    operands: {handle: PointerType, unwind: i1, retvals: TokenType}
    results: {res: {type: CompatibleOuterType, usual: i1}}
    syntax: " $handle, $unwind, $retvals {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.free:
    summary: The memory of a coroutine's frame, if it has to be freed.
    class: CoroFreeOp
    operands: {id: TokenType, handle: PointerType}
    results: {res: {type: CompatibleOuterType, usual: PointerType()}}
    syntax: " $id, $handle {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.id:
    summary: The token that identifies a coroutine.
    class: CoroIdOp
    operands: {align: i32, promise: PointerType, coroaddr: PointerType, fnaddrs: PointerType}
    results: {res: {type: CompatibleOuterType, usual: TokenType()}}
    syntax: " $align, $promise, $coroaddr, $fnaddrs {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.promise:
    summary: Convert between the handle of a coroutine and its promise.
    class: CoroPromiseOp
    operands: {handle: PointerType, align: i32, from: i1}
    results: {res: {type: PointerType, usual: PointerType()}}
    syntax: " $handle, $align, $from {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.resume:
    summary: Continue a suspended coroutine.
    class: CoroResumeOp
    operands: {handle: PointerType}
    syntax: " $handle {...} : $handle.type"

  intr.coro.save:
    summary: Mark where a coroutine counts as suspended.
    class: CoroSaveOp
    operands: {handle: PointerType}
    results: {res: {type: CompatibleOuterType, usual: TokenType()}}
    syntax: " $handle {...} : ($operands.type) -> $results.type.wrapped"

  intr.coro.suspend:
    summary: Suspend a coroutine.
    class: CoroSuspendOp
    operands: {save: "!llvm.token", final: i1}
    results: {res: {type: CompatibleOuterType, usual: i8}}
    syntax: " $save, $final {...} : $res.type"

  intr.dbg.declare:
    summary: Say where a variable of the source is kept.
    class: DbgDeclareOp
    operands: {addr: PointerType}
    attributes:
      var_info: {type: DILocalVariableAttr, key: varInfo}
      location_expr: {type: DIExpressionAttr, default: "#llvm.di_expression<>", key: locationExpr}
    syntax: [" $var_info.full", {optional: " $location_expr.full"}, " = $addr : $addr.type {...}"]

  intr.dbg.label:
    summary: Mark the place of a label of the source.
    class: DbgLabelOp
    attributes: {label: DILabelAttr}
    syntax: " $label.short {...}"

  intr.dbg.value:
    summary: Say which value a variable of the source has from here on.
    class: DbgValueOp
    operands: {value: CompatibleOuterType}
    attributes:
      var_info: {type: DILocalVariableAttr, key: varInfo}
      location_expr: {type: DIExpressionAttr, default: "#llvm.di_expression<>", key: locationExpr}
    syntax: [" $var_info.full", {optional: " $location_expr.full"}, " = $value : $value.type {...}"]

  intr.eh.typeid.for:
    summary: The number by which a landing pad knows a type.
    class: EhTypeidForOp
    operands: {type_info: PointerType}
    results: {res: {type: CompatibleOuterType, usual: i32}}
    syntax: " $type_info {...} : ($operands.type) -> $results.type.wrapped"

  intr.expect:
    summary: Say which value an integer is likely to have.
    class: ExpectOp
    operands: {val: SignlessInteger, expected: SignlessInteger}
    results: {res: CompatibleOuterType}
    same_type: [val, expected, res]
    traits: [pure, speculatable]
    syntax: " $val, $expected {...} : $val.type"

  intr.expect.with.probability:
    summary: Say how likely an integer is to have a value.
    class: ExpectWithProbabilityOp
    operands: {val: SignlessInteger, expected: SignlessInteger}
    results: {res: CompatibleOuterType}
    attributes: {prob: F64Attr}
    same_type: [val, expected, res]
    traits: [pure, speculatable]
    syntax: " $val, $expected, $prob {...} : $val.type"

  intr.experimental.noalias.scope.decl:
    summary: Mark where an alias scope begins.
    class: NoAliasScopeDeclOp
    attributes: {scope: AliasScopeAttr}
    syntax: " $scope.short {...}"

  intr.invariant.end:
    summary: Mark where memory may change again.
    class: InvariantEndOp
    operands: {start: "!llvm.ptr", ptr: PointerType}
    attributes: {size: I64Attr}
    syntax: " $start, $size, $ptr {...} : $ptr.type"

  intr.invariant.start:
    summary: Mark where memory stops changing.
    class: InvariantStartOp
    operands: {ptr: PointerType}
    results: {res: "!llvm.ptr"}
    attributes: {size: I64Attr}
    syntax: " $size, $ptr {...} : $ptr.type"

  intr.is.constant:
    summary: Whether a value is known at compile time.
    class: IsConstantOp
    operands: {val: CompatibleOuterType}
    results: {res: i1}
    traits: [pure, speculatable]

  intr.memcpy.inline:
    summary: Copy a fixed number of bytes without a library call.
    like: [WithAliasInfo, WithParameterAttributes]
    class: MemcpyInlineOp
    operands: {dst: PointerType, src: PointerType}
    attributes: {len: IntegerAttr, is_volatile: {type: I1Attr, key: isVolatile}}
    effects: {read: src, write: dst}

  intr.memset:
    summary: Fill memory with a byte.
    like: [WithAliasInfo, WithParameterAttributes]
    class: MemsetOp
    operands: {dst: PointerType, val: i8, len: SignlessInteger}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}}
    effects: {write: dst}

  intr.memset.inline:
    summary: Fill a fixed number of bytes without a library call.
    like: [WithAliasInfo, WithParameterAttributes]
    class: MemsetInlineOp
    operands: {dst: PointerType, val: i8}
    attributes: {len: IntegerAttr, is_volatile: {type: I1Attr, key: isVolatile}}
    effects: {write: dst}

  intr.prefetch:
    summary: Ask for memory to be brought into a cache.
    class: Prefetch
    operands: {addr: PointerType}
    attributes: {rw: I32Attr, hint: I32Attr, cache: I32Attr}

  intr.ptr.annotation:
    summary: Attach a string to a pointer.
    class: PtrAnnotation
    operands: {ptr: PointerType, annotation: PointerType, file_name: PointerType, line: i32, attr: PointerType}
    results: {res: PointerType}
    same_type: [[res, ptr], [annotation, file_name, attr]]

  intr.ptrmask:
    summary: Clear some bits of a pointer.
    class: PtrMaskOp
    operands: {ptr: PointerOrVector, mask: IntegerType | IntVector}
    results: {res: PointerOrVector}
    same_type: [ptr, res]
    traits: [pure, speculatable]
    syntax: " $ptr, $mask {...} : ($operands.type) -> $results.type.wrapped"

  intr.ssa.copy:
    summary: The same value under a new name.
    class: SSACopyOp
    operands: [operand]
    results: {res: CompatibleOuterType}
    same_type: [operand, res]
    traits: [pure, speculatable]
    syntax: " $operand {...} : $operand.type"

  intr.threadlocal.address:
    summary: The address of this thread's copy of a global.
    class: ThreadlocalAddressOp
    operands: {global: PointerType}
    results: {res: {type: CompatibleOuterType, usual: global_.type}}
    traits: [pure, speculatable]

  intr.ubsantrap:
    summary: Abort the program for a kind of undefined behavior.
    class: UBSanTrap
    attributes: {failure_kind: {type: I8Attr, key: failureKind}}
    syntax: [" ", {attributes: properties}, " {...}"]

  intr.vacopy:
    summary: Copy a list of variable arguments.
    class: VaCopyOp
    operands: {dest_list: PointerType, src_list: PointerType}
    syntax: " $src_list to $dest_list {...} : $operands.type"

  intr.var.annotation:
    summary: Attach a string to a local variable.
    class: VarAnnotation
    operands: {val: PointerType, annotation: PointerType, file_name: PointerType, line: i32, attr: PointerType}
    same_type: [annotation, file_name, attr]
