constraints:
  Texel: {is: FourLanes, of: Integer | Float}

traits:
  implicit_lod: {summary: It samples at the level of detail that neighbouring invocations imply.}
  explicit_lod: {summary: It samples at a level of detail that its operands give.}

fragments:
  image_operands:
    summary: '["Lod"], %level'
    syntax:
      - {optional: "[$image_operands.quoted]"}
      - {optional: ", $operand_arguments", starts: ","}
      - " {...} : $operands.type"

families:
  ImageAccess:
    takes: [picture, data]
    attributes: {image_operands: {type: ImageOperandsAttr, optional: true}}
    verify:
      - check: element(data.type) == picture.element_type
        error: needs ${data.type} to have the element type of its image, ${picture.element_type}
      - {hook: check_image_operands}
  StorageAccess:
    takes: [data]
    like: ImageAccess
    with: [image.type, data]
    verify:
      - check: image.type.sampler_use_info != ImageSamplerUseInfo.NeedSampler
        error: cannot access an image that needs a sampler
  Sampling:
    like: ImageAccess
    with: [sampled_image.type.image_type, result]
    verify:
      - check: sampled_image.type.image_type.sampling_info == ImageSamplingInfo.SingleSampled
        error: needs an image that is SingleSampled

ops:
  Image:
    summary: The image of a sampled image.
    operands: {sampled_image: SampledImageType}
    results: {result: {type: ImageType, equals: sampled_image.type.image_type}}
    traits: [pure, speculatable]
    syntax: " $sampled_image {...} : $sampled_image.type"

  ImageQuerySize:
    summary: The size of an image, and its number of layers if it has them.
    operands: {image: ImageType}
    results: {result: Integers}
    traits: [pure, speculatable]
    syntax: " $image {...} : $image.type -> $result.type"
    verify:
      - {check: image.type.dim != Dim.SubpassData, error: cannot measure subpass data}
      - when: image.type.dim not in (Dim.Buffer, Dim.Rect)
        check: >-
          image.type.sampling_info == ImageSamplingInfo.MultiSampled
          or image.type.sampler_use_info != ImageSamplerUseInfo.NeedSampler
        error: needs an image of this dimensionality to be MultiSampled, or to need no sampler
      - check: >-
          size(result.type) - int(image.type.arrayed_info == ImageArrayedInfo.Arrayed)
          == (1 if image.type.dim in (Dim.Dim1D, Dim.Buffer) else 3 if image.type.dim == Dim.Dim3D else 2)
        error: needs a result with an element for each dimension of its image, and one for any layers

  ImageRead:
    summary: Read a texel of an image that has no sampler.
    like: StorageAccess
    with: [result]
    operands:
      image: ImageType
      coordinate: Floats | Integers
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Floats | Integers}
    syntax: [" $image, $coordinate ", {use: image_operands}, " -> $result.type"]

  ImageWrite:
    summary: Write a texel of an image that has no sampler.
    like: StorageAccess
    with: [texel]
    operands:
      image: ImageType
      coordinate: Floats | Integers
      texel: Floats | Integers
      operand_arguments: {type: ValueType, variadic: true}
    syntax: [" $image, $coordinate, $texel ", {use: image_operands}]
    verify:
      - {check: image.type.dim != Dim.SubpassData, error: cannot write subpass data}

  ImageFetch:
    summary: Read a texel of an image that is meant for sampling, without filtering.
    like: ImageAccess
    with: [image.type, result]
    operands: {image: ImageType, coordinate: Integers, operand_arguments: {type: ValueType, variadic: true}}
    results: {result: Texel}
    syntax: [" $image, $coordinate ", {use: image_operands}, " -> $result.type"]
    verify:
      - {check: image.type.dim != Dim.Cube, error: cannot fetch from a cube}
      - check: image.type.sampler_use_info == ImageSamplerUseInfo.NeedSampler
        error: needs an image that is marked NeedSampler

  ImageDrefGather:
    summary: Compare a depth with each of the four texels around a point.
    like: Sampling
    operands:
      sampled_image: SampledImageType
      coordinate: Floats
      dref: f32
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Texel}
    traits: [pure, speculatable]
    syntax: [" $sampled_image, $coordinate, $dref ", {use: image_operands}, " -> $result.type"]
    verify:
      - check: sampled_image.type.image_type.dim in (Dim.Dim2D, Dim.Cube, Dim.Rect)
        error: needs an image of the dimensionality Dim2D, Cube or Rect

  ImageSampleImplicitLod:
    summary: Sample an image at the level of detail that neighbouring invocations imply.
    like: Sampling
    operands:
      sampled_image: SampledImageType
      coordinate: Floats
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Texel}
    traits: [implicit_lod]
    syntax: [" $sampled_image, $coordinate ", {use: image_operands}, " -> $result.type"]

  ImageSampleExplicitLod:
    summary: Sample an image at a given level of detail, or with given gradients.
    like: Sampling
    operands:
      sampled_image: SampledImageType
      coordinate: Floats | Integers
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Texel}
    attributes: {image_operands: {optional: false}}
    traits: [explicit_lod]
    syntax:
      - " $sampled_image, $coordinate [$image_operands.quoted]"
      - {optional: ", $operand_arguments", starts: ","}
      - " {...} : $operands.type -> $result.type"
    verify:
      - {check: image_operands & (ImageOperands.Lod | ImageOperands.Grad), error: needs the image operand Lod or Grad}

  ImageSampleProjDrefImplicitLod:
    summary: Compare a depth with a sample at a projected coordinate.
    like: Sampling
    operands:
      sampled_image: SampledImageType
      coordinate: Floats | Integers
      dref: f32
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Integer | Float}
    traits: [implicit_lod]
    syntax: [" $sampled_image, $coordinate, $dref ", {use: image_operands}, " -> $result.type"]
