# Shared by spv (15) and spirv (22). The extended instruction sets of GLSL (GL) and OpenCL (CL).
families:
  FloatFunction: {like: TypeFirstUnary, with: [Floats]}
  NarrowFloatFunction: {like: TypeFirstUnary, with: [NarrowFloats]}
  GLTernary:
    takes: [T]
    operands: {x: T, y: T, z: T}
    results: {result: {type: T, usual: x.type}}
    traits: [pure, speculatable]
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
    traits: [pure, speculatable]
    syntax: " $x, $y, $z {...} : $result.type"
  Repacking:
    takes: [From, To]
    operands: {operand: From}
    results: {result: To}
    traits: [pure, speculatable]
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
  GL.Exp: {like: NarrowFloatFunction, summary: A power of e.}
  GL.Log: {like: NarrowFloatFunction, summary: The logarithm to the base e.}
  GL.Pow: {like: Binary, with: [NarrowFloats], summary: Raise a float to a power., traits: [pure, speculatable]}
  GL.Sqrt: {like: FloatFunction, summary: The square root.}
  GL.InverseSqrt: {like: FloatFunction, summary: One over the square root.}
  GL.Ceil: {like: FloatFunction, summary: Round up.}
  GL.Floor: {like: FloatFunction, summary: Round down.}
  GL.Round: {like: FloatFunction, summary: "Round to the nearest, with ties in either direction."}
  GL.FAbs: {like: FloatFunction, summary: The magnitude of a float.}
  GL.FSign: {like: FloatFunction, summary: "The sign of a float, as -1, 0 or 1."}
  GL.SAbs: {like: TypeFirstUnary, with: [Integers], summary: The magnitude of a signed integer.}
  GL.SSign: {like: TypeFirstUnary, with: [Integers], summary: "The sign of an integer, as -1, 0 or 1."}
  GL.FindUMsb: {like: TypeFirstUnary, with: [WordIntegers], summary: The position of the highest set bit.}
  GL.FMax: {like: Binary, with: [Floats], summary: The greater of two floats., traits: [pure, speculatable]}
  GL.FMin: {like: Binary, with: [Floats], summary: The lesser of two floats., traits: [pure, speculatable]}
  GL.SMax: {like: Binary, with: [Integers], summary: The greater of two signed integers., traits: [pure, speculatable]}
  GL.SMin: {like: Binary, with: [Integers], summary: The lesser of two signed integers., traits: [pure, speculatable]}

  GL.UMax:
    summary: The greater of two unsigned integers.
    like: Binary
    with: [Integers]
    traits: [pure, speculatable]

  GL.UMin: {like: Binary, with: [Integers], summary: The lesser of two unsigned integers., traits: [pure, speculatable]}
  GL.FClamp: {like: GLTernary, with: [Floats], summary: Keep a float between two bounds.}
  GL.SClamp: {like: GLTernary, with: [Integers], summary: Keep a signed integer between two bounds.}
  GL.UClamp: {like: GLTernary, with: [Integers], summary: Keep an unsigned integer between two bounds.}
  GL.Fma: {like: GLTernary, with: [Floats], summary: Multiply and add in one step.}

  GL.FMix:
    summary: Interpolate linearly between two floats.
    operands: {x: Floats, y: Floats, a: Floats}
    results: {result: Floats}
    same_type: [x, y, a, result]
    traits: [pure, speculatable]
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
    traits: [pure, speculatable]
    syntax: " {...} $x : $x.type, $exp : $exp.type -> $y.type"
    verify:
      - {check: size(x.type) == size(exp.type), error: needs one exponent for each float}

  CL.sin: {like: FloatFunction, summary: The sine.}
  CL.cos: {like: FloatFunction, summary: The cosine.}
  CL.tanh: {like: FloatFunction, summary: The hyperbolic tangent.}
  CL.erf: {like: FloatFunction, summary: The Gaussian error function.}
  CL.exp: {like: FloatFunction, summary: A power of e.}
  CL.log: {like: FloatFunction, summary: The logarithm to the base e.}
  CL.pow: {like: Binary, with: [Floats], summary: Raise a float to a power., traits: [pure, speculatable]}
  CL.sqrt: {like: FloatFunction, summary: The square root.}
  CL.rsqrt: {like: FloatFunction, summary: One over the square root.}
  CL.ceil: {like: FloatFunction, summary: Round up.}
  CL.floor: {like: FloatFunction, summary: Round down.}
  CL.round: {like: FloatFunction, summary: "Round to the nearest, with ties away from zero."}
  CL.fabs: {like: FloatFunction, class: CLFAbsOp, summary: The magnitude of a float.}
  CL.fma: {like: CLTernary, summary: Multiply and add in one step.}
  CL.s_abs: {like: TypeFirstUnary, with: [Integers], summary: The magnitude of a signed integer.}
