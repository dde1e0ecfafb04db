constraints:
  AnyScalar:
    summary: an integer of 1, 8, 16, 32 or 64 bits, or a float of 16, 32 or 64
    any_of: [{is: IntegerType, where: "self.width in (1, 8, 16, 32, 64)"}, f16 | bf16 | f32 | f64]
  DialectType: >-
    ArrayType | RuntimeArrayType | PointerType | StructType | MatrixType | CooperativeMatrixType | ImageType
    | SampledImageType | TensorArmType
  Component:
    summary: a SPIR-V type, a float, an integer of 1, 8, 16, 32 or 64 bits, or a 1-D vector of at most 4 elements
    any_of:
      - AnyScalar | FloatType | DialectType
      - {is: VectorType, where: self.rank == 1 and self.element_count <= 4}

fragments:
  decorations:
    summary: "NonWritable, MatrixStride=16"
    takes: [names, values]
    syntax: {each: [$names.word, {hook: decoration_value, binds: [values], starts: "="}], min: 1}

types:
  struct:
    summary: A record with optional offsets and decorations. A decoration without a value has the unit attribute.
    identified_by: name
    parameters:
      members: {type: AnyType, variadic: true}
      offsets: {type: uint32, variadic: true}
      member_decorations: {type: Decoration, lists: 2}
      member_decoration_values: {type: AnyAttr, lists: 2}
      decorations: {type: Decoration, variadic: true}
      decoration_values: {type: AnyAttr, variadic: true}
      name: {type: string, optional: true}
    syntax:
      - "<"
      - {optional: $name.word}
      - starts: [",", "("]
        recursive:
          - {if: name is not None, then: ", "}
          - {let: offset, type: uint32, variadic: true, optional: true, value: "offsets or [None] * len(members)"}
          - {let: keys, type: Decoration, lists: 2, value: "member_decorations or [[] for m in members]"}
          - {let: values, type: AnyAttr, lists: 2, value: "member_decoration_values or [[] for m in members]"}
          - "("
          - each:
              - $members
              - when: offset is not None or keys
                optional:
                  - " ["
                  - optional:
                      - $offset
                      - {optional: [", ", {use: decorations, with: [keys, values]}], starts: ","}
                    else: {optional: {use: decorations, with: [keys, values]}}
                  - "]"
          - ")"
          - {let: own_keys, type: Decoration, variadic: true, value: decorations}
          - {let: own_values, type: AnyAttr, variadic: true, value: decoration_values}
          - {optional: [", ", {use: decorations, with: [own_keys, own_values]}], starts: ","}
          - check: false
            set:
              offsets: present(offset or [])
              member_decorations: "[arranged(k, k, name) for k in keys] if any(keys) else []"
              member_decoration_values: "[arranged(v, k, name) for k, v in zip(keys, values)] if any(keys) else []"
              decorations: arranged(own_keys, own_keys, name)
              decoration_values: arranged(own_values, own_keys, name)
      - ">"
    verify:
      - {check: "len(offsets) in (0, len(members))", error: "either all members of a struct have offsets, or none has"}
      - check: len(member_decorations) in (0, len(members))
        error: a struct has a list of decorations for each member, or for none
      - check: >-
          len(decorations) == len(decoration_values)
          and [len(k) for k in member_decorations] == [len(v) for v in member_decoration_values]
        error: each decoration of a struct needs one value
      - {check: members or not decorations, error: a struct without members cannot have decorations}
      - when: name is not None
        check: 'matches(name, "[A-Za-z_][A-Za-z0-9_$.]*")'
        error: the name of a struct is a bare word

  coopmatrix:
    summary: A matrix that the invocations of a scope hold together.
    class: CooperativeMatrixType
    traits: [shaped]
    parameters: {shape: shape, element_type: Component, scope: Scope, use: CooperativeMatrixUseKHR}
    syntax: "<$shape$element_type, $scope.word, $use.word>"
    derived: {rows: "shape[0]", columns: "shape[1]"}
    verify:
      - {check: len(shape) == 2 and None not in shape, error: a cooperative matrix needs numbers of rows and columns}

  sampled_image:
    summary: An image together with a sampler.
    parameters: {image_type: ImageType}
    syntax: "<$image_type>"
    verify:
      - check: image_type.dim not in (Dim.SubpassData, Dim.Buffer)
        error: an image of the dimensionality ${image_type.dim} cannot be sampled

  arm.tensor:
    summary: A tensor of Arm's graph extension. An empty shape stands for an unknown rank.
    class: TensorArmType
    traits: [shaped]
    parameters: {shape: shape, element_type: Component}
    syntax:
      - "<"
      - optional: ["*x", {set: {shape: "()"}}]
        when: not shape
        else: [$shape, {require: shape, error: "an arm.tensor needs sizes, or *"}]
      - "$element_type>"
    derived: {has_rank: len(shape) > 0}
    verify:
      - {check: 0 not in shape, error: an arm.tensor cannot have a size of zero}
      - {check: all_same(n is None for n in shape), error: the sizes of an arm.tensor are all dynamic or all static}
