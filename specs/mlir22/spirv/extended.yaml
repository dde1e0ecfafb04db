# The extended instruction sets of GLSL (GL) and OpenCL (CL).
constraints:
  NarrowFloats: {any_of: [f16 | f32, {is: FixedLanes, of: f16 | f32}]}
  WordIntegers: {any_of: [i32, {is: FixedLanes, of: i32}]}
  TwoSingles: {is: VectorType, of: f32, where: self.element_count == 2, summary: a vector of 2 f32}
  FourSingles: {is: FourLanes, of: f32}

ops:
  GL.Asinh: {like: NarrowFloatFunction, summary: The inverse hyperbolic sine.}
  GL.Acosh: {like: NarrowFloatFunction, summary: The inverse hyperbolic cosine.}
  GL.Atanh: {like: NarrowFloatFunction, summary: The inverse hyperbolic tangent.}
  GL.Exp2: {like: NarrowFloatFunction, summary: A power of 2.}
  GL.Log2: {like: NarrowFloatFunction, summary: The logarithm to the base 2.}
  GL.RoundEven: {like: FloatFunction, summary: "Round to the nearest, with ties to even."}
  GL.Fract: {like: FloatFunction, summary: What rounding down takes away.}
  GL.Normalize: {like: FloatFunction, summary: Scale a vector to the length 1.}
  GL.FindILsb: {like: TypeFirstUnary, with: [Integers], summary: The position of the lowest set bit.}
  GL.FindSMsb: {like: TypeFirstUnary, with: [WordIntegers], summary: The position of the highest bit unlike the sign.}
  GL.Cross: {like: Binary, with: [Floats], summary: The cross product., traits: [pure, speculatable]}
  GL.Reflect:
    summary: Mirror a direction at the surface with a given normal.
    like: Binary
    with: [Floats]
    traits: [pure, speculatable]
  GL.PackHalf2x16: {like: Repacking, with: [TwoSingles, i32], summary: Pack two floats into an integer as halves.}
  GL.PackSnorm4x8: {like: Repacking, with: [FourSingles, i32], summary: Pack four floats from -1 to 1 into bytes.}
  GL.UnpackHalf2x16: {like: Repacking, with: [i32, TwoSingles], summary: The two halves in an integer as floats.}
  GL.UnpackSnorm4x8: {like: Repacking, with: [i32, FourSingles], summary: Four bytes as floats from -1 to 1.}

  GL.Length:
    summary: The Euclidean length of a vector.
    operands: {operand: Floats}
    results: {result: {type: Float, equals: element(operand.type)}}
    traits: [pure, speculatable]
    syntax: " $operand {...} : $operand.type -> $result.type"

  GL.Distance:
    summary: The Euclidean distance of two points.
    operands: {p0: Floats, p1: Floats}
    results: {result: {type: Float, equals: element(p0.type)}}
    same_type: [p0, p1]
    traits: [pure, speculatable]
    syntax: " $p0, $p1 {...} : $p0.type, $p1.type -> $result.type"

  CL.tan: {like: FloatFunction, summary: The tangent.}
  CL.asin: {like: FloatFunction, summary: The inverse sine.}
  CL.acos: {like: FloatFunction, summary: The inverse cosine.}
  CL.atan: {like: FloatFunction, summary: The inverse tangent.}

  CL.atan2:
    summary: "The angle of a point, from its y and x."
    like: Binary
    with: [Floats]
    traits: [pure, speculatable]

  CL.sinh: {like: FloatFunction, summary: The hyperbolic sine.}
  CL.cosh: {like: FloatFunction, summary: The hyperbolic cosine.}
  CL.asinh: {like: FloatFunction, summary: The inverse hyperbolic sine.}
  CL.acosh: {like: FloatFunction, summary: The inverse hyperbolic cosine.}
  CL.atanh: {like: FloatFunction, summary: The inverse hyperbolic tangent.}
  CL.rint: {like: FloatFunction, summary: "Round to the nearest, with ties to even."}

  CL.fmax:
    summary: The greater of two floats.
    like: Binary
    with: [Floats]
    class: CLFMaxOp
    traits: [pure, speculatable]

  CL.fmin:
    summary: The lesser of two floats.
    like: Binary
    with: [Floats]
    class: CLFMinOp
    traits: [pure, speculatable]

  CL.mix: {like: CLTernary, summary: Interpolate linearly between two floats.}
  CL.s_max: {like: Binary, with: [Integers], summary: The greater of two signed integers., traits: [pure, speculatable]}
  CL.s_min: {like: Binary, with: [Integers], summary: The lesser of two signed integers., traits: [pure, speculatable]}

  CL.u_max:
    summary: The greater of two unsigned integers.
    like: Binary
    with: [Integers]
    traits: [pure, speculatable]

  CL.u_min:
    summary: The lesser of two unsigned integers.
    like: Binary
    with: [Integers]
    traits: [pure, speculatable]

  CL.printf:
    summary: Print values by a format string.
    operands: {format: PointerType, arguments: {type: ValueType, variadic: true}}
    results: {result: Integer}
    syntax:
      - " $format"
      - {optional: " $arguments"}
      - " {...} : $format.type"
      - {optional: ", $arguments.type"}
      - " -> $result.type"
