# The extended instruction sets of GLSL (GL) and OpenCL (CL).
constraints:
  NarrowFloats: {any_of: [f16 | f32, {is: FixedLanes, of: f16 | f32}]}
  WordIntegers: {any_of: [i32, {is: FixedLanes, of: i32}]}
  TwoSingles: {is: VectorType, of: f32, where: self.element_count == 2, summary: a vector of 2 f32}
  FourSingles: {is: FourLanes, of: f32}

families:
  FloatFunction: {like: TypeFirstUnary, with: [Floats]}
  NarrowFloatFunction: {like: TypeFirstUnary, with: [NarrowFloats]}
  GLTernary:
    takes: [T]
    operands: {x: T, y: T, z: T}
    results: {result: T}
    syntax:
      one_of:
        - syntax: "($x, $y, $z) {...} : ($x.type, $y.type, $z.type) -> $result.type.wrapped"
          when: not x.type == y.type == z.type == result.type
        - - " $x, $y, $z {...} : $result.type"
          - {set: {x.type: result.type, y.type: result.type, z.type: result.type}}
  CLTernary:
    operands: {x: Floats, y: Floats, z: Floats}
    results: {result: Floats}
    same_type: [x, y, z, result]
    syntax: " $x, $y, $z {...} : $result.type"
  Repacking:
    takes: [From, To]
    operands: {operand: From}
    results: {result: To}
    syntax: " {...} $operand : $operand.type -> $result.type"

ops:
  GL.Sin: {like: NarrowFloatFunction, summary: The sine.}
  GL.Cos: {like: NarrowFloatFunction, summary: The cosine.}
  GL.Tan: {like: NarrowFloatFunction, summary: The tangent.}
  GL.Asin: {like: NarrowFloatFunction, summary: The inverse sine.}
  GL.Acos: {like: NarrowFloatFunction, summary: The inverse cosine.}
  GL.Atan: {like: NarrowFloatFunction, summary: The inverse tangent.}
  GL.Sinh: {like: NarrowFloatFunction, summary: The hyperbolic sine.}
  GL.Cosh: {like: NarrowFloatFunction, summary: The hyperbolic cosine.}
  GL.Tanh: {like: NarrowFloatFunction, summary: The hyperbolic tangent.}
  GL.Asinh: {like: NarrowFloatFunction, summary: The inverse hyperbolic sine.}
  GL.Acosh: {like: NarrowFloatFunction, summary: The inverse hyperbolic cosine.}
  GL.Atanh: {like: NarrowFloatFunction, summary: The inverse hyperbolic tangent.}
  GL.Exp: {like: NarrowFloatFunction, summary: A power of e.}
  GL.Exp2: {like: NarrowFloatFunction, summary: A power of 2.}
  GL.Log: {like: NarrowFloatFunction, summary: The logarithm to the base e.}
  GL.Log2: {like: NarrowFloatFunction, summary: The logarithm to the base 2.}
  GL.Pow: {like: Binary, with: [NarrowFloats], summary: Raise a float to a power.}
  GL.Sqrt: {like: FloatFunction, summary: The square root.}
  GL.InverseSqrt: {like: FloatFunction, summary: One over the square root.}
  GL.Ceil: {like: FloatFunction, summary: Round up.}
  GL.Floor: {like: FloatFunction, summary: Round down.}
  GL.Round: {like: FloatFunction, summary: "Round to the nearest, with ties in either direction."}
  GL.RoundEven: {like: FloatFunction, summary: "Round to the nearest, with ties to even."}
  GL.Fract: {like: FloatFunction, summary: What rounding down takes away.}
  GL.FAbs: {like: FloatFunction, summary: The magnitude of a float.}
  GL.FSign: {like: FloatFunction, summary: "The sign of a float, as -1, 0 or 1."}
  GL.Normalize: {like: FloatFunction, summary: Scale a vector to the length 1.}
  GL.SAbs: {like: TypeFirstUnary, with: [Integers], summary: The magnitude of a signed integer.}
  GL.SSign: {like: TypeFirstUnary, with: [Integers], summary: "The sign of an integer, as -1, 0 or 1."}
  GL.FindILsb: {like: TypeFirstUnary, with: [Integers], summary: The position of the lowest set bit.}
  GL.FindUMsb: {like: TypeFirstUnary, with: [WordIntegers], summary: The position of the highest set bit.}
  GL.FindSMsb: {like: TypeFirstUnary, with: [WordIntegers], summary: The position of the highest bit unlike the sign.}
  GL.FMax: {like: Binary, with: [Floats], summary: The greater of two floats.}
  GL.FMin: {like: Binary, with: [Floats], summary: The lesser of two floats.}
  GL.SMax: {like: Binary, with: [Integers], summary: The greater of two signed integers.}
  GL.SMin: {like: Binary, with: [Integers], summary: The lesser of two signed integers.}
  GL.UMax: {like: Binary, with: [Integers], summary: The greater of two unsigned integers.}
  GL.UMin: {like: Binary, with: [Integers], summary: The lesser of two unsigned integers.}
  GL.Cross: {like: Binary, with: [Floats], summary: The cross product.}
  GL.Reflect: {like: Binary, with: [Floats], summary: Mirror a direction at the surface with a given normal.}
  GL.FClamp: {like: GLTernary, with: [Floats], summary: Keep a float between two bounds.}
  GL.SClamp: {like: GLTernary, with: [Integers], summary: Keep a signed integer between two bounds.}
  GL.UClamp: {like: GLTernary, with: [Integers], summary: Keep an unsigned integer between two bounds.}
  GL.Fma: {like: GLTernary, with: [Floats], summary: Multiply and add in one step.}
  GL.PackHalf2x16: {like: Repacking, with: [TwoSingles, i32], summary: Pack two floats into an integer as halves.}
  GL.PackSnorm4x8: {like: Repacking, with: [FourSingles, i32], summary: Pack four floats from -1 to 1 into bytes.}
  GL.UnpackHalf2x16: {like: Repacking, with: [i32, TwoSingles], summary: The two halves in an integer as floats.}
  GL.UnpackSnorm4x8: {like: Repacking, with: [i32, FourSingles], summary: Four bytes as floats from -1 to 1.}

  GL.Length:
    summary: The Euclidean length of a vector.
    operands: {operand: Floats}
    results: {result: {type: Float, equals: element(operand.type)}}
    syntax: " $operand {...} : $operand.type -> $result.type"

  GL.Distance:
    summary: The Euclidean distance of two points.
    operands: {p0: Floats, p1: Floats}
    results: {result: {type: Float, equals: element(p0.type)}}
    same_type: [p0, p1]
    syntax: " $p0, $p1 {...} : $p0.type, $p1.type -> $result.type"

  GL.FMix:
    summary: Interpolate linearly between two floats.
    operands: {x: Floats, y: Floats, a: Floats}
    results: {result: Floats}
    same_type: [x, y, a, result]
    syntax: " {...} $x : $x.type, $y : $y.type, $a : $a.type -> $result.type"

  GL.FrexpStruct:
    summary: Split a float into a fraction and an exponent of two.
    like: Repacking
    with: [Floats, StructType]
    verify:
      - {check: len(result.type.members) == 2, error: needs a result with two members}
      - {check: "result.type.members[0] == operand.type", error: needs the first member to have the operand's type}
      - check: isa(lane_type(result.type.members[1]), i32 | si32 | ui32)
        error: needs the second member to hold integers of 32 bits
      - check: >-
          isa(result.type.members[1], VectorType) == isa(operand.type, VectorType)
          and size(result.type.members[1]) == size(operand.type)
        error: needs the second member to have as many elements as the operand

  GL.Ldexp:
    summary: Multiply a float by a power of two.
    operands: {x: Floats, exp: Integers}
    results: {y: Floats}
    same_type: [x, y]
    syntax: " {...} $x : $x.type, $exp : $exp.type -> $y.type"
    verify:
      - {check: size(x.type) == size(exp.type), error: needs one exponent for each float}

  CL.sin: {like: FloatFunction, summary: The sine.}
  CL.cos: {like: FloatFunction, summary: The cosine.}
  CL.tan: {like: FloatFunction, summary: The tangent.}
  CL.asin: {like: FloatFunction, summary: The inverse sine.}
  CL.acos: {like: FloatFunction, summary: The inverse cosine.}
  CL.atan: {like: FloatFunction, summary: The inverse tangent.}
  CL.atan2: {like: Binary, with: [Floats], summary: "The angle of a point, from its y and x."}
  CL.sinh: {like: FloatFunction, summary: The hyperbolic sine.}
  CL.cosh: {like: FloatFunction, summary: The hyperbolic cosine.}
  CL.tanh: {like: FloatFunction, summary: The hyperbolic tangent.}
  CL.asinh: {like: FloatFunction, summary: The inverse hyperbolic sine.}
  CL.acosh: {like: FloatFunction, summary: The inverse hyperbolic cosine.}
  CL.atanh: {like: FloatFunction, summary: The inverse hyperbolic tangent.}
  CL.erf: {like: FloatFunction, summary: The Gaussian error function.}
  CL.exp: {like: FloatFunction, summary: A power of e.}
  CL.log: {like: FloatFunction, summary: The logarithm to the base e.}
  CL.pow: {like: Binary, with: [Floats], summary: Raise a float to a power.}
  CL.sqrt: {like: FloatFunction, summary: The square root.}
  CL.rsqrt: {like: FloatFunction, summary: One over the square root.}
  CL.ceil: {like: FloatFunction, summary: Round up.}
  CL.floor: {like: FloatFunction, summary: Round down.}
  CL.rint: {like: FloatFunction, summary: "Round to the nearest, with ties to even."}
  CL.round: {like: FloatFunction, summary: "Round to the nearest, with ties away from zero."}
  CL.fabs: {like: FloatFunction, class: CLFAbsOp, summary: The magnitude of a float.}
  CL.fmax: {like: Binary, with: [Floats], class: CLFMaxOp, summary: The greater of two floats.}
  CL.fmin: {like: Binary, with: [Floats], class: CLFMinOp, summary: The lesser of two floats.}
  CL.fma: {like: CLTernary, summary: Multiply and add in one step.}
  CL.mix: {like: CLTernary, summary: Interpolate linearly between two floats.}
  CL.s_abs: {like: TypeFirstUnary, with: [Integers], summary: The magnitude of a signed integer.}
  CL.s_max: {like: Binary, with: [Integers], summary: The greater of two signed integers.}
  CL.s_min: {like: Binary, with: [Integers], summary: The lesser of two signed integers.}
  CL.u_max: {like: Binary, with: [Integers], summary: The greater of two unsigned integers.}
  CL.u_min: {like: Binary, with: [Integers], summary: The lesser of two unsigned integers.}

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
