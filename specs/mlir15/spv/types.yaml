types:
  coopmatrix:
    summary: A matrix that the invocations of a scope hold together.
    class: CooperativeMatrixNVType
    parameters: {rows: dimension, columns: dimension, element_type: Component, scope: Scope}
    syntax: "<${rows}x${columns}x$element_type, $scope>"
    verify:
      - {check: "max(rows, columns) < 2**32", error: the sizes of a cooperative matrix must fit in 32 bits}

  sampled_image:
    summary: An image together with its sampler.
    parameters: {image_type: ImageType}

  struct:
    summary: Members with optional offsets and decorations. One that has a name may contain itself.
    identified_by: name
    parameters:
      members: {type: AnyType, variadic: true}
      offsets: {type: uint32, variadic: true}
      member_decorations: {type: Decoration, lists: 2}
      member_decoration_values: {type: uint32, optional: true, lists: 2}
      name: {type: string, optional: true}
    syntax:
      - "<"
      - {optional: $name.word}
      - recursive:
          - {if: name is not None, then: ", "}
          - {let: offset, type: uint32, optional: true, variadic: true, value: "offsets or [None] * len(members)"}
          - {let: kind, type: Decoration, lists: 2, value: member_decorations}
          - {let: number, type: uint32, optional: true, lists: 2, value: member_decoration_values}
          - "("
          - each:
              - $members
              - when: offset is not None or len(kind) > 0
                optional:
                  - " ["
                  - optional: [$offset, {optional: [", ", {use: decorations, with: [kind, number]}], when: kind}]
                    else: {optional: {use: decorations, with: [kind, number]}, when: kind}
                  - "]"
          - ")"
          - check: false
            set:
              offsets: present(offset)
              member_decorations: "[arranged(k, k, name) for k in kind]"
              member_decoration_values: "[arranged(n, k, name) for n, k in zip(number, kind)]"
      - ">"
    verify:
      - check: len(offsets) in (0, len(members))
        error: either every member of a struct has an offset, or none has
      - check: >-
          len(member_decorations) == len(members)
          and same([len(d) for d in member_decorations], [len(v) for v in member_decoration_values])
        error: a struct needs a list of decorations for each member, and a value or None for each decoration
      - when: name is not None
        check: 'matches(name, "[A-Za-z_][A-Za-z0-9_$.]*")'
        error: the name of a struct is a bare word

fragments:
  decorations:
    takes: [kinds, numbers]
    syntax: {each: [$kinds.word, {optional: "=$numbers"}], min: 1}

functions:
  scalar_of:
    summary: The element of a vector or cooperative matrix, or the scalar itself.
    takes: {t: Type}
    value: t.element_type if isa(t, VectorType | CooperativeMatrixNVType) else t

constraints:
  Numerical: Integer | Float
  Scalar: i1 | Numerical
  AnyScalar:
    any_of: [Integer, {is: IntegerType, where: self.width == 1}, {is: FloatType, not: bf16}]
    summary: an integer of 1, 8, 16, 32 or 64 bits, or a float other than bf16
  # Without ImageType, which ops that take any value refuse in this release.
  DialectType: >-
    ArrayType | RuntimeArrayType | PointerType | StructType | MatrixType | CooperativeMatrixNVType | SampledImageType
  Component:
    any_of: [AnyScalar, DialectType, ImageType, {is: VectorType, where: self.rank == 1 and self.element_count <= 4}]
    summary: a SPIR-V type or scalar, or a vector of up to 4 elements

  Bools: {any_of: [i1, {is: Vector, of: i1}], summary: i1 or a SPIR-V vector of it}
  Integers:
    any_of: [Integer, {is: Vector, of: Integer}]
    summary: an integer of 8, 16, 32 or 64 bits, or a SPIR-V vector of them
  WordIntegers: {any_of: [i32, {is: Vector, of: i32}], summary: i32 or a SPIR-V vector of it}
  Floats: {any_of: [Float, {is: Vector, of: Float}], summary: "f16, f32, f64 or a SPIR-V vector of them"}
  NarrowFloats: {is: Floats, where: width(self) < 64, summary: "f16, f32 or a SPIR-V vector of them"}
  IntegersOrMatrix:
    any_of: [Integers, {is: CooperativeMatrixNVType, of: Integer}]
    summary: an integer of 8, 16, 32 or 64 bits, or a SPIR-V vector or cooperative matrix of them
  FloatsOrMatrix:
    any_of: [Floats, {is: CooperativeMatrixNVType, of: Float}]
    summary: f16, f32, f64, or a SPIR-V vector or cooperative matrix of them
  Aggregate: ArrayType | RuntimeArrayType | StructType | CooperativeMatrixNVType | MatrixType
  Composite: {any_of: [Vector, Aggregate], summary: "a SPIR-V vector, array, struct or matrix"}
