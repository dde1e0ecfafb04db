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
  MatrixColumn:
    summary: a 1-D vector of 2 to 4 floats
    is: VectorType
    of: FloatType
    where: self.rank == 1 and 2 <= self.element_count <= 4

functions:
  arranged:
    summary: The items in the order of their keys, unless they belong to a struct with a name.
    takes: [items, keys, name]
    value: "[items[pair[1]] for pair in sorted(zip(keys, range(len(keys))))] if name is None else items"

fragments:
  decorations:
    summary: "NonWritable, MatrixStride=16"
    takes: [names, values]
    syntax: {each: [$names, {hook: decoration_value, binds: [values], starts: "="}], min: 1}

types:
  array:
    summary: A fixed number of elements, which may lie a given number of bytes apart.
    parameters: {count: dimension, element_type: Component, stride: {type: uint32, optional: true}}
    syntax: ["<$count x $element_type", {optional: ", stride=$stride", starts: ","}, ">"]
    verify:
      - {check: count > 0, error: an array needs at least one element}
      - {check: stride != 0, error: the stride of an array cannot be zero}

  rtarray:
    summary: An array whose length is known only at run time.
    class: RuntimeArrayType
    parameters: {element_type: Component, stride: {type: uint32, optional: true}}
    syntax: ["<$element_type", {optional: ", stride=$stride", starts: ","}, ">"]
    verify:
      - {check: stride != 0, error: the stride of an array cannot be zero}

  ptr:
    summary: A pointer into one class of storage.
    class: PointerType
    parameters: {pointee_type: Component, storage_class: StorageClass}
    syntax: "<$pointee_type, $storage_class>"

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

  matrix:
    summary: Two to four columns, each a vector of floats.
    parameters: {columns: dimension, column_type: MatrixColumn}
    syntax: "<$columns x $column_type>"
    derived: {rows: column_type.element_count, element_type: column_type.element_type}
    verify:
      - {check: 2 <= columns <= 4, error: "a matrix has 2, 3 or 4 columns"}

  coopmatrix:
    summary: A matrix that the invocations of a scope hold together.
    class: CooperativeMatrixType
    traits: [shaped]
    parameters: {shape: shape, element_type: Component, scope: Scope, use: CooperativeMatrixUseKHR}
    syntax: "<$shape$element_type, $scope, $use>"
    derived: {rows: "shape[0]", columns: "shape[1]"}
    verify:
      - {check: len(shape) == 2 and None not in shape, error: a cooperative matrix needs numbers of rows and columns}

  image:
    summary: An image, with its texel type, its layout and the way in which it may be sampled.
    parameters:
      element_type: Component
      dim: Dim
      depth_info: ImageDepthInfo
      arrayed_info: ImageArrayedInfo
      sampling_info: ImageSamplingInfo
      sampler_use_info: ImageSamplerUseInfo
      image_format: ImageFormat
    syntax: "<$element_type, $dim, $depth_info, $arrayed_info, $sampling_info, $sampler_use_info, $image_format>"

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
