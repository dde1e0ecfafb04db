version: 1
dialect: async
release: 22
summary: Work that runs concurrently, and the coroutines and runtime calls that it is lowered to.

constraints:
  Awaitable: {any_of: [ValueType, TokenType], summary: an async value or token}
  Counted: {any_of: [ValueType, TokenType, GroupType], summary: "an async value, token or group"}

functions:
  content: {takes: {t: Type}, value: "t.value_type if isa(t, ValueType) else None"}
  all_awaited:
    summary: The types inside async values. Any other type stays as it is.
    takes: {given: "list[Type]"}
    value: "[t.value_type if isa(t, ValueType) else t for t in given]"

types:
  token: {summary: A sign that some work has ended.}
  value:
    summary: A value that will be there once some work has ended.
    parameters: {valueType: AnyType}
  group: {summary: A set of tokens and values that can be awaited together.}
  coro.id: {summary: The identity of a coroutine.}
  coro.handle: {summary: The frame of a coroutine.}
  coro.state: {summary: The saved state of a coroutine that is about to be suspended.}

families:
  OnHandle:
    operands: {handle: CoroHandleType}
    syntax: " $handle {...}"
  OnObject:
    takes: [T]
    operands: {operand: T}
    syntax: " $operand {...} : $operand.type"
  Counting:
    like: OnObject
    with: [Counted]
    attributes: {count: {type: {is: I64Attr, where: self > 0, summary: a positive i64}, usual: "1"}}
  GroupCreation:
    operands: {size: index}
    results: {result: GroupType}
    syntax: " $size : $result.type {...}"
  GroupAddition:
    operands: {operand: Awaitable, group: GroupType}
    results: {rank: index}

ops:
  execute:
    summary: Run a region concurrently, once its dependencies and operands are ready.
    operands:
      dependencies: {type: TokenType, variadic: true}
      body_operands: {type: Awaitable, variadic: true}
    results:
      token: {type: TokenType, equals: TokenType(), name: token}
      body_results: {type: ValueType, variadic: true, name: bodyResults}
    regions:
      body_region:
        blocks: 1
        usual_terminator: async.yield
        arguments: {unwrapped: {variadic: true, equals: all_awaited(body_operands.type)}}
    traits: [pure_inside]
    syntax:
      - {optional: " [$dependencies]"}
      - optional: [" (", {each: "$body_operands as $unwrapped: $body_operands.type"}, ")"]
      - {optional: " -> $body_results.type.wrapped", when: body_results}
      - " attributes {...} $body_region"
    verify:
      - {check: "all(isa(t, ValueType) for t in body_operands.type)", error: can wait for a token only as a dependency}
    verify_regions:
      - {check: 'isa(body_region.entry.last_op, "async.yield")', error: needs its region to end with async.yield}
      - check: same(all_awaited(types(body_region.entry.last_op.operands)), all_awaited(body_results.type))
        error: needs its region to yield what its async values hold

  yield:
    summary: End the region of an async.execute with the contents of its values.
    operands: {operands: {variadic: true}}
    parent: async.execute
    traits: [terminator, pure, speculatable]
    syntax: [{optional: " $operands : $operands.type"}, " {...}"]

  func:
    summary: Define or declare a function that runs concurrently with its caller.
    like: Function
    attributes: {sym_visibility: {type: StringAttr, optional: true}}
    regions: {body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    default_dialect: async
    derived: {value_types: "[t.value_type for t in function_type.results if isa(t, ValueType)]"}
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - {check: body.blocks or not is_public(self), error: "has no body, so it cannot be public"}
      - check: function_type.results and all(isa(t, Awaitable) for t in function_type.results)
        error: needs one or more results, all async values or tokens
      - check: all(isa(t, ValueType) for t in function_type.results[1:])
        error: can have a token only as its first result

  call:
    summary: Call an async.func.
    operands: {operands: {variadic: true}}
    results:
      results: {type: Awaitable, variadic: true, usual: "lookup(callee).result_types if lookup(callee) else ()"}
    attributes:
      callee: {type: FlatSymbolRef, refers_to: async.func, error: "calls @${callee}, which is no async.func"}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    implements: {CallLike: {call_target: callee, call_arguments: operands}}
    syntax: " $callee($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify_symbols:
      - check: callee_op.function_type == FunctionType(operands.type, results.type)
        error: does not match the type ${callee_op.function_type} of @${callee}
    derived: {is_inlinable: "False"}  # The callee runs concurrently.

  return:
    summary: Leave an async.func with the contents of its values.
    like: Return
    parent: async.func
    traits: [pure, speculatable]
    verify:
      - check: same(operands.type, parent.value_types)
        error: returns ${operands.type}, but the values of its function hold ${parent.value_types}

  await:
    summary: Wait until a token or a value is ready, and give what the value holds.
    operands: {operand: Awaitable}
    results: {result: {optional: true, usual: content(operand.type)}}
    syntax: [" $operand : $operand.type {...}", {set: {result.type: content(operand.type)}}]
    verify:
      - check: result.type == content(operand.type)
        error: needs what a value holds as its result, and no result for a token
    derived: {is_inlinable: "False"}  # It blocks or suspends, depending on what holds it.

  create_group: {like: GroupCreation, summary: Make an empty group of a given size., traits: [pure, speculatable]}
  add_to_group:
    summary: Put a token or a value in a group, and give its place there.
    like: GroupAddition
    syntax: " $operand, $group : $operand.type {...}"
  await_all:
    summary: Wait until all that is in a group is ready.
    operands: {operand: GroupType}
    syntax: " $operand {...}"
    derived: {is_inlinable: "False"}

  coro.id:
    summary: Make the identity of a coroutine.
    results: {id: CoroIdType}
    syntax: " {...}"
    derived: {is_inlinable: "False"}
  coro.begin:
    summary: Allocate the frame of a coroutine.
    operands: {id: CoroIdType}
    results: {handle: CoroHandleType}
    syntax: " $id {...}"
  coro.free:
    summary: Release the frame of a coroutine.
    operands: {id: CoroIdType, handle: CoroHandleType}
    syntax: " $id, $handle {...}"
  coro.end: {like: OnHandle, summary: Mark where a coroutine gives control back to its caller.}
  coro.save: {like: OnHandle, summary: Save the state of a coroutine., results: {state: CoroStateType}}
  coro.suspend:
    summary: Suspend a coroutine, and say where it goes on now, when it is resumed and when it is destroyed.
    operands: {state: CoroStateType}
    successors: [suspend_dest, resume_dest, cleanup_dest]
    traits: [terminator]
    syntax: " $state, $suspend_dest, $resume_dest, $cleanup_dest {...}"

  runtime.create:
    summary: Make a token or a value that is not ready yet.
    results: {result: {type: Awaitable, usual: TokenType()}}
    syntax: " {...} : $result.type"
  runtime.create_group: {like: GroupCreation, summary: Have the runtime make an empty group.}
  runtime.add_to_group:
    summary: Have the runtime put a token or a value in a group.
    like: GroupAddition
    syntax: " $operand, $group {...} : $operand.type"
  runtime.set_available: {like: OnObject, with: [Awaitable], summary: Mark a token or a value as ready.}
  runtime.set_error: {like: OnObject, with: [Awaitable], summary: Mark a token or a value as failed.}
  runtime.is_error:
    summary: Whether a token, a value or something in a group has failed.
    like: OnObject
    with: [Counted]
    results: {is_error: i1}
  runtime.await: {like: OnObject, with: [Counted], summary: Block the thread until the operand is ready.}
  runtime.resume: {like: OnHandle, summary: Resume a coroutine on a thread of the runtime.}
  runtime.await_and_resume:
    summary: Resume a coroutine once the operand is ready.
    operands: {operand: Counted, handle: CoroHandleType}
    syntax: " $operand, $handle {...} : $operand.type"
  runtime.store:
    summary: Give an async value its content.
    operands: {value: {equals: storage.type.value_type}, storage: ValueType}
    syntax: " $value, $storage {...} : $storage.type.short"
  runtime.load:
    summary: Read the content of an async value.
    operands: {storage: ValueType}
    results: {result: {equals: storage.type.value_type}}
    syntax: " $storage {...} : $storage.type.short"
  runtime.add_ref: {like: Counting, summary: Raise the reference count of an object of the runtime.}
  runtime.drop_ref: {like: Counting, summary: Lower the reference count of an object of the runtime.}
  runtime.num_worker_threads:
    summary: How many threads the runtime has.
    results: {result: index}
    syntax: " {...} : $result.type"
