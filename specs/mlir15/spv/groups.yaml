constraints:
  Ballot: {is: FourLanes, of: {is: Integer, not: SignedInteger}, summary: a vector of 4 signless or unsigned integers}
  Ballot32: {is: FourLanes, of: i32 | si32 | ui32, summary: a vector of 4 32-bit integers}

families:
  Group:
    attributes: {execution_scope: Scope}
    verify:
      - check: execution_scope in (Scope.Workgroup, Scope.Subgroup)
        error: needs the scope Workgroup or Subgroup
  Reduction:
    takes: [T]
    like: Group
    operands: {value: T, cluster_size: {type: Integer, optional: true, implied: i32}}
    results: {result: {type: T, implied: value.type}}
    attributes: {group_operation: GroupOperation}
    syntax:
      - " $execution_scope.quoted $group_operation.quoted $value"
      - {optional: " cluster_size($cluster_size)"}
      - " : $value.type"
    verify:
      - check: cluster_size is not None or group_operation != GroupOperation.ClusteredReduce
        error: needs a cluster size for ClusteredReduce
      - when: cluster_size is not None
        check: is_power_of_two(constant_index(cluster_size) or 0)
        error: needs its cluster size to be a spv.Constant that is a power of two
  FloatReduction: {like: Reduction, with: [Floats]}
  IntegerReduction: {like: Reduction, with: [Integers]}

ops:
  GroupBroadcast:
    summary: Give every invocation of a group the value of one of them.
    like: Group
    operands: {value: ValueType, localid: Integers}
    results: {result: ValueType}
    same_type: [value, result]
    traits: [pure]
    syntax: " $execution_scope $value, $localid {...} : $value.type, $localid.type"
    verify:
      - {check: size(localid.type) <= 3, error: needs a local id of at most 3 components}

  GroupNonUniformBroadcast:
    summary: Give the active invocations of a group the value of one of them.
    like: Group
    operands: {value: ValueType, id: Integer}
    results: {result: ValueType}
    same_type: [value, result]
    traits: [pure]
    syntax: " $execution_scope $value, $id {...} : $value.type, $id.type"
    verify:
      - when: target_version(self) < Version.v1_5
        check: isa(id.defining_op, "spv.Constant") or isa(id.defining_op, "spv.mlir.referenceof")
        error: needs a constant id before SPIR-V 1.5

  GroupNonUniformBallot:
    summary: One bit for each invocation of a group, set where its predicate holds.
    like: Group
    operands: {predicate: i1}
    results: {result: Ballot}
    syntax: " $execution_scope $predicate {...} : $result.type"

  GroupNonUniformElect:
    summary: True in only the first active invocation of a group.
    like: Group
    results: {result: i1}
    syntax: " $execution_scope {...} : $result.type"

  GroupNonUniformFAdd: {like: FloatReduction, summary: Add floats across a group.}
  GroupNonUniformFMul: {like: FloatReduction, summary: Multiply floats across a group.}
  GroupNonUniformFMax: {like: FloatReduction, summary: The greatest float in a group.}
  GroupNonUniformFMin: {like: FloatReduction, summary: The least float in a group.}
  GroupNonUniformIAdd: {like: IntegerReduction, summary: Add integers across a group.}
  GroupNonUniformIMul: {like: IntegerReduction, summary: Multiply integers across a group.}
  GroupNonUniformSMax: {like: IntegerReduction, summary: The greatest signed integer in a group.}
  GroupNonUniformSMin: {like: IntegerReduction, summary: The least signed integer in a group.}
  GroupNonUniformUMax: {like: IntegerReduction, summary: The greatest unsigned integer in a group.}
  GroupNonUniformUMin: {like: IntegerReduction, summary: The least unsigned integer in a group.}

  SubgroupBallotKHR:
    summary: One bit for each invocation of a subgroup, set where its predicate holds.
    operands: {predicate: i1}
    results: {result: Ballot32}
    syntax: " $predicate {...} : $result.type"

  # mlir-opt prints these two without the storage class, and then cannot read them. Here it is printed.
  SubgroupBlockReadINTEL:
    summary: Read a block of memory, a part for each invocation of a subgroup.
    like: BlockAccess
    operands: {ptr: PointerType}
    results: {value: ValueType}
    syntax:
      - {let: storage, type: StorageClass, value: ptr.type.storage_class}
      - " $storage.quoted $ptr : $value.type"
      - {set: {ptr.type: "PointerType(element(value.type), storage)"}, check: false}

  SubgroupBlockWriteINTEL:
    summary: Write a block of memory, a part from each invocation of a subgroup.
    like: BlockAccess
    operands: {ptr: PointerType, value: ValueType}
    syntax:
      - {let: storage, type: StorageClass, value: ptr.type.storage_class}
      - " $storage.quoted $ptr, $value : $value.type"
      - {set: {ptr.type: "PointerType(element(value.type), storage)"}, check: false}
