# Ops that the invocations of a workgroup or subgroup carry out together.
constraints:
  GroupValue: Floats | Integers | Bools
  Ballot: {is: FourLanes, of: NonSignedInteger}

traits:
  clustered:
    summary: Its cluster size, if it has one, is a constant power of two.
    verify:
      - when: self.cluster_size is not None
        check: constant_integer(self.cluster_size) is not None
        error: needs its cluster size to come from a spirv.Constant
      - when: self.cluster_size is not None
        check: is_power_of_two(constant_integer(self.cluster_size) % 2 ** 32)
        error: needs its cluster size to be a power of two

families:
  InGroup:
    attributes: {execution_scope: ScopeAttr}
    verify:
      - check: execution_scope in (Scope.Workgroup, Scope.Subgroup)
        error: needs the scope Workgroup or Subgroup, not ${execution_scope}
  InSubgroup:
    attributes: {execution_scope: ScopeAttr}
    verify:
      - {check: execution_scope == Scope.Subgroup, error: "needs the scope Subgroup, not ${execution_scope}"}
  GroupReduction:
    takes: [T]
    like: InGroup
    operands: {x: T}
    results: {result: T}
    attributes: {group_operation: GroupOperationAttr}
    same_type: [x, result]
    traits: [pure, speculatable]
    syntax: " $execution_scope.short $group_operation.short $x {...} : $x.type"
  ActiveReduction:
    takes: [T]
    like: InGroup
    operands: {value: T, cluster_size: {type: Integer, optional: true}}
    results: {result: {type: T, usual: value.type}}
    attributes: {group_operation: GroupOperationAttr}
    traits: [clustered]
    syntax:
      - " $execution_scope.short $group_operation.short $value"
      - {optional: " cluster_size($cluster_size)"}
      - " {...} : $value.type"
      - {optional: ", $cluster_size.type"}
      - " -> $result.type"
    verify:
      - when: group_operation == GroupOperation.ClusteredReduce
        check: cluster_size is not None
        error: needs a cluster size for ClusteredReduce
  Exchange:
    takes: [T, source, Source]
    like: InGroup
    operands: {value: T, source: Source}
    results: {result: T}
    same_type: [value, result]
    traits: [pure, speculatable]
    syntax: " $execution_scope.short $value, $source {...} : $value.type, $source.type"
  Shuffle:
    takes: [source]
    like: Exchange
    with: [Scalar | Vector, source, NonSignedInteger]
  Vote:
    like: InSubgroup
    operands: {predicate: i1}
    results: {result: i1}
    syntax: " $execution_scope.short $predicate {...} : $result.type"
  BallotSearch:
    like: InGroup
    operands: {value: Ballot}
    results: {result: NonSignedInteger}
    syntax: " $execution_scope.short $value {...} : $value.type, $result.type"

ops:
  GroupFAdd: {like: GroupReduction, with: [Floats], summary: Sum floats over a group.}
  GroupFMax: {like: GroupReduction, with: [Floats], summary: The greatest float in a group.}
  GroupFMin: {like: GroupReduction, with: [Floats], summary: The least float in a group.}
  GroupIAdd: {like: GroupReduction, with: [Integers], summary: Sum integers over a group.}
  GroupSMax: {like: GroupReduction, with: [Integers], summary: The greatest signed integer in a group.}
  GroupSMin: {like: GroupReduction, with: [Integers], summary: The least signed integer in a group.}
  GroupUMax: {like: GroupReduction, with: [Integers], summary: The greatest unsigned integer in a group.}
  GroupUMin: {like: GroupReduction, with: [Integers], summary: The least unsigned integer in a group.}
  KHR.GroupFMul: {like: GroupReduction, with: [Floats], class: GroupFMulKHROp, summary: Multiply a group's floats.}
  KHR.GroupIMul: {like: GroupReduction, with: [Integers], class: GroupIMulKHROp, summary: Multiply a group's integers.}

  GroupNonUniformFAdd: {like: ActiveReduction, with: [Floats], summary: Sum floats over the active invocations.}
  GroupNonUniformFMul: {like: ActiveReduction, with: [Floats], summary: Multiply the active invocations' floats.}
  GroupNonUniformFMax: {like: ActiveReduction, with: [Floats], summary: The active invocations' greatest float.}
  GroupNonUniformFMin: {like: ActiveReduction, with: [Floats], summary: The active invocations' least float.}
  GroupNonUniformIAdd: {like: ActiveReduction, with: [Integers], summary: Sum integers over the active invocations.}
  GroupNonUniformIMul: {like: ActiveReduction, with: [Integers], summary: Multiply the active invocations' integers.}
  GroupNonUniformSMax: {like: ActiveReduction, with: [Integers], summary: The active invocations' signed maximum.}
  GroupNonUniformSMin: {like: ActiveReduction, with: [Integers], summary: The active invocations' signed minimum.}
  GroupNonUniformUMax: {like: ActiveReduction, with: [Integers], summary: The active invocations' unsigned maximum.}
  GroupNonUniformUMin: {like: ActiveReduction, with: [Integers], summary: The active invocations' unsigned minimum.}
  GroupNonUniformBitwiseAnd: {like: ActiveReduction, with: [Integers], summary: Bitwise and over active invocations.}
  GroupNonUniformBitwiseOr: {like: ActiveReduction, with: [Integers], summary: Bitwise or over active invocations.}
  GroupNonUniformBitwiseXor: {like: ActiveReduction, with: [Integers], summary: Bitwise xor over active invocations.}
  GroupNonUniformLogicalAnd: {like: ActiveReduction, with: [Bools], summary: Logical and over active invocations.}
  GroupNonUniformLogicalOr: {like: ActiveReduction, with: [Bools], summary: Logical or over active invocations.}
  GroupNonUniformLogicalXor: {like: ActiveReduction, with: [Bools], summary: Logical xor over active invocations.}

  GroupBroadcast:
    summary: Give a whole group the value of one invocation.
    like: Exchange
    with: [ValueType, localid, Integers]
    verify:
      - {check: size(localid.type) <= 3, error: needs a local id of at most three elements}

  GroupNonUniformBroadcast:
    summary: Give the active invocations the value of one of them.
    like: Exchange
    with: [ValueType, id, Integer]
    verify:
      - when: target_version(self) < Version.v1_5
        check: isa(id.defining_op, "spirv.Constant") or isa(id.defining_op, "spirv.mlir.referenceof")
        error: needs a constant id before SPIR-V 1.5

  GroupNonUniformShuffle: {like: Shuffle, with: [id], summary: The value of the invocation with an id.}
  GroupNonUniformShuffleDown: {like: Shuffle, with: [delta], summary: The value of an invocation with a higher id.}
  GroupNonUniformShuffleUp: {like: Shuffle, with: [delta], summary: The value of an invocation with a lower id.}
  GroupNonUniformShuffleXor: {like: Shuffle, with: [mask], summary: The value of the invocation at an id xor a mask.}

  GroupNonUniformRotateKHR:
    summary: Rotate values among the invocations of a group or of a cluster.
    like: InGroup
    operands: {value: GroupValue, delta: NonSignedInteger, cluster_size: {type: NonSignedInteger, optional: true}}
    results: {result: GroupValue}
    same_type: [value, result]
    traits: [clustered, pure, speculatable]
    syntax:
      - " $execution_scope.short $value, $delta"
      - {optional: ", cluster_size($cluster_size)"}
      - " {...} : $value.type, $delta.type"
      - {optional: ", $cluster_size.type"}
      - " -> $result.type"

  GroupNonUniformQuadSwap:
    summary: Swap values across a quad in a given direction.
    like: InSubgroup
    operands: {value: GroupValue, direction: NonSignedInteger}
    results: {result: GroupValue}
    same_type: [value, result]
    syntax: " $execution_scope.short $value $direction {...} : $value.type, $direction.type"

  GroupNonUniformAll: {like: Vote, summary: Whether a condition holds in all active invocations.}
  GroupNonUniformAny: {like: Vote, summary: Whether a condition holds in some active invocation.}

  GroupNonUniformAllEqual:
    summary: Whether all active invocations have the same value.
    like: InSubgroup
    operands: {value: GroupValue}
    results: {result: i1}
    syntax: " $execution_scope.short $value {...} : $value.type, $result.type"

  GroupNonUniformElect:
    summary: Whether this is the first active invocation.
    like: InGroup
    results: {result: i1}
    syntax: " $execution_scope.short {...} : $result.type"

  GroupNonUniformBallot:
    summary: Gather a condition from the active invocations, as one bit of each.
    like: InGroup
    operands: {predicate: i1}
    results: {result: {type: Ballot, usual: "VectorType([4], i32)"}}
    syntax: " $execution_scope.short $predicate {...} : $result.type"

  GroupNonUniformBallotFindLSB: {like: BallotSearch, summary: The position of the lowest set bit of a ballot.}
  GroupNonUniformBallotFindMSB: {like: BallotSearch, summary: The position of the highest set bit of a ballot.}

  GroupNonUniformBallotBitCount:
    summary: How many bits of a ballot are set.
    like: InSubgroup
    operands: {value: {type: {is: FourLanes, of: i32 | ui32}}}
    results: {result: NonSignedInteger}
    attributes: {group_operation: GroupOperationAttr}
    syntax: " $execution_scope.short $group_operation.short $value {...} : $value.type -> $result.type"

  KHR.SubgroupBallot:
    summary: Gather a condition from a subgroup, as one bit of each invocation.
    operands: {predicate: i1}
    results: {result: {type: {is: FourLanes, of: i32 | si32 | ui32}, usual: "VectorType([4], i32)"}}
    syntax: " $predicate {...} : $result.type"
