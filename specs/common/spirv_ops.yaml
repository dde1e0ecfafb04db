# Shared by spv (15) and spirv (22). Branches, memory and composites.
constraints:
  ShortFloatVector:
    summary: a vector of 2 to 4 elements of f16, f32 or f64
    is: VectorType
    of: Float
    where: 2 <= self.element_count <= 4

functions:
  is_aligned:
    takes: [flags]
    value: flags is not None and MemoryAccess.Aligned in flags

fragments:
  interface_variables:
    summary: ", @a, @b"
    syntax:
      - {let: names, type: FlatSymbolRef, variadic: true, value: "[item.value for item in interface]"}
      - {optional: [", ", {each: $names, min: 1}], starts: ","}
      - {set: {interface: "[SymbolRefAttr(name) for name in names]"}}


  conditional_target:
    summary: Like `branch_target`, but the parentheses may be empty.
    takes: [block, values]
    syntax: [$block, {optional: ["(", {optional: "$values : $values.type"}, ")"], when: values}]

  memory_operands:
    summary: '["Aligned", 4]'
    takes: [flags, bytes]
    syntax:
      optional:
        - " [$flags.quoted"
        - if: is_aligned(flags)
          then:
            - {let: unsigned_alignment, type: int, value: (bytes or 0) % 0x100000000}
            - ", $unsigned_alignment"
            - {set: {bytes: unsigned_alignment}, check: false}
            - {require: bytes is not None, error: Aligned takes an alignment}
        - "]"

families:
  Routine:
    like: Function
    regions:
      body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}
    traits: [in_module]

  FunctionTerminator:
    traits: [terminator, in_function]
  LoadOrStore:
    like: MemoryAccessing
    verify:
      - {check: ptr.type.pointee_type == value.type, error: "cannot access ${value.type} through ${ptr.type}"}
  BlockAccess:
    verify:
      - check: ptr.type.pointee_type == lane_type(value.type)
        error: cannot access ${value.type} through ${ptr.type}

ops:
  Branch:
    summary: Go to a block.
    like: FunctionTerminator
    operands: {target_operands: {type: ValueType, variadic: true}}
    successors: {target: {operands: target_operands}}
    traits: [pure, speculatable]
    implements: {BranchLike: {successor_operands: "[target_operands]"}}
    syntax: [" ", {use: branch_target, with: [target, target_operands]}, " {...}"]

  BranchConditional:
    summary: Go to one of two blocks.
    like: FunctionTerminator
    operands:
      condition: i1
      true_target_operands: {type: ValueType, variadic: true}
      false_target_operands: {type: ValueType, variadic: true}
    attributes: {branch_weights: {type: I32ArrayAttr, optional: true}}
    successors: {true_target: {operands: true_target_operands}, false_target: {operands: false_target_operands}}
    traits: [pure, speculatable]
    implements: {BranchLike: {successor_operands: "[true_target_operands, false_target_operands]"}}
    syntax:
      - " $condition"
      - when: branch_weights
        optional:
          - {let: true_weight, type: I32Attr, value: "branch_weights[0]"}
          - {let: false_weight, type: I32Attr, value: "branch_weights[1]"}
          - " [$true_weight, $false_weight]"
          - {set: {branch_weights: "(true_weight, false_weight)"}}
      - ", "
      - {use: conditional_target, with: [true_target, true_target_operands]}
      - ", "
      - {use: conditional_target, with: [false_target, false_target_operands]}
    verify:
      - {when: branch_weights is not None, check: len(branch_weights) == 2, error: needs two weights or none}
      - {when: branch_weights is not None, check: any(branch_weights), error: needs a weight that is not zero}

  Return:
    summary: Leave a function that has no result.
    like: FunctionTerminator
    syntax: " {...}"
    traits: [pure, speculatable]
    derived: {is_inlinable: "False"}

  ReturnValue:
    summary: Leave a function with its result.
    like: FunctionTerminator
    operands: {value: ValueType}
    traits: [pure, speculatable]
    syntax: " $value {...} : $value.type"
    derived: {is_inlinable: "False"}

  Unreachable:
    summary: End a block that is never run.
    like: FunctionTerminator
    syntax: " {...}"
    verify:
      - {check: "self.block != self.block.region.blocks[0]", error: cannot be in an entry block}

  Undef:
    summary: A value whose bits are arbitrary.
    results: {result: ValueType}
    traits: [pure, speculatable]
    syntax: " {...} : $result.type"

  Load:
    summary: Read through a pointer.
    like: LoadOrStore
    operands: {ptr: PointerType}
    results: {value: {type: ValueType, usual: ptr.type.pointee_type}}
    syntax:
      - {let: storage, type: StorageClass, value: ptr.type.storage_class}
      - " $storage.quoted $ptr"
      - {use: memory_operands, with: [memory_access, alignment]}
      - " {...} : $value.type"
      - {set: {ptr.type: "PointerType(value.type, storage)"}, check: false}

  Store:
    summary: Write through a pointer.
    like: LoadOrStore
    operands: {ptr: PointerType, value: ValueType}
    syntax:
      - {let: storage, type: StorageClass, value: ptr.type.storage_class}
      - " $storage.quoted $ptr, $value"
      - {use: memory_operands, with: [memory_access, alignment]}
      - " : $value.type"
      - {set: {ptr.type: "PointerType(value.type, storage)"}, check: false}

  CompositeExtract:
    summary: A component of a composite, at any depth.
    like: SpecConstantOperation
    operands: {composite: Composite}
    results: {component: {type: ValueType, equals: "component_type(composite.type, indices)"}}
    attributes: {indices: I32ArrayAttr}
    syntax: " $composite$indices : $composite.type"
    waive: {colon: An array has no type.}

  CompositeInsert:
    summary: A composite with one component replaced, at any depth.
    like: SpecConstantOperation
    operands: {object: {type: ValueType, equals: "component_type(composite.type, indices)"}, composite: Composite}
    results: {result: Composite}
    attributes: {indices: I32ArrayAttr}
    same_type: [composite, result]
    syntax: " $object, $composite$indices : $object.type into $composite.type"
    waive: {colon: An array has no type.}

  VectorExtractDynamic:
    summary: The element of a vector at a position that is computed.
    operands: {vector: Vector, index: Integer}
    results: {result: {type: Scalar, equals: vector.type.element_type}}
    traits: [pure, speculatable]
    syntax: " $vector[$index] {...} : $vector.type, $index.type"

  VectorInsertDynamic:
    summary: A vector with the element at a computed position replaced.
    operands: {vector: Vector, component: {type: Scalar, equals: vector.type.element_type}, index: Integer}
    results: {result: Vector}
    same_type: [vector, result]
    traits: [pure, speculatable]
    syntax: " $component, $vector[$index] {...} : $vector.type, $index.type"

  VectorTimesScalar:
    summary: Scale a vector of floats.
    operands: {vector: ShortFloatVector, scalar: {type: Float, equals: element(vector.type)}}
    results: {result: ShortFloatVector}
    same_type: [vector, result]
    traits: [pure, speculatable]
    syntax: " $vector, $scalar {...} : ($vector.type, $scalar.type) -> $result.type"

  MatrixTimesMatrix:
    summary: Multiply two matrices.
    operands: {leftmatrix: MatrixType, rightmatrix: MatrixType}
    results: {result: {type: MatrixType, usual: "MatrixType(rightmatrix.type.columns, leftmatrix.type.column_type)"}}
    traits: [pure, speculatable]
    syntax: " $leftmatrix, $rightmatrix {...} : $leftmatrix.type, $rightmatrix.type -> $result.type"
    verify:
      - check: leftmatrix.type.element_type == rightmatrix.type.element_type == result.type.element_type
        error: needs one element type
      - check: leftmatrix.type.columns == rightmatrix.type.rows
        error: needs as many columns on the left as rows on the right
      - check: result.type.rows == leftmatrix.type.rows and result.type.columns == rightmatrix.type.columns
        error: needs a result with the rows of the left matrix and the columns of the right

  Transpose:
    summary: Swap the rows and columns of a matrix.
    operands: {matrix: MatrixType}
    results:
      result:
        type: MatrixType
        usual: MatrixType(matrix.type.rows, VectorType([matrix.type.columns], matrix.type.element_type))
    traits: [pure, speculatable]
    syntax: " $matrix {...} : $matrix.type -> $result.type"
    verify:
      - {check: matrix.type.element_type == result.type.element_type, error: cannot change the element type}
      - check: result.type.rows == matrix.type.columns and result.type.columns == matrix.type.rows
        error: needs a result with the numbers of rows and columns swapped
