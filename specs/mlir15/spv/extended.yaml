# The extended instruction sets of GLSL (GL) and OpenCL (CL).
families:
  FloatMap: {like: Map, with: [Floats]}
  NarrowMap: {like: Map, with: [NarrowFloats]}
  Ternary:
    takes: [T]
    operands: {x: T, y: T, z: T}
    results: {result: T}
    syntax:
      one_of:
        - syntax: "($x, $y, $z) {...} : ($x.type, $y.type, $z.type) -> $result.type.wrapped"
          when: not all_same([x.type, y.type, z.type, result.type])
        - - " $x, $y, $z {...} : $result.type"
          - {set: {x.type: result.type, y.type: result.type, z.type: result.type}, check: false}

ops:
  GL.Acos: {like: NarrowMap, summary: The inverse cosine.}
  GL.Asin: {like: NarrowMap, summary: The inverse sine.}
  GL.Atan: {like: NarrowMap, summary: The inverse tangent.}
  GL.Cos: {like: NarrowMap, summary: The cosine.}
  GL.Sin: {like: NarrowMap, summary: The sine.}
  GL.Tan: {like: NarrowMap, summary: The tangent.}
  GL.Cosh: {like: NarrowMap, summary: The hyperbolic cosine.}
  GL.Sinh: {like: NarrowMap, summary: The hyperbolic sine.}
  GL.Tanh: {like: NarrowMap, summary: The hyperbolic tangent.}
  GL.Exp: {like: NarrowMap, summary: e to a power.}
  GL.Log: {like: NarrowMap, summary: The logarithm to base e.}
  GL.Ceil: {like: FloatMap, summary: Round up to a whole number.}
  GL.Floor: {like: FloatMap, summary: Round down to a whole number.}
  GL.Round: {like: FloatMap, summary: Round to the closest whole number.}
  GL.FAbs: {like: FloatMap, summary: The magnitude of a float.}
  GL.FSign: {like: FloatMap, summary: "-1, 0 or 1, by the sign of a float."}
  GL.Sqrt: {like: FloatMap, summary: The square root.}
  GL.InverseSqrt: {like: FloatMap, summary: One over the square root.}
  GL.SAbs: {like: Map, with: [Integers], summary: The magnitude of a signed integer.}
  GL.SSign: {like: Map, with: [Integers], summary: "-1, 0 or 1, by the sign of an integer."}
  GL.FindUMsb: {like: Map, with: [Int32s], summary: The position of the highest bit that is set.}
  GL.Pow: {like: Binary, with: [NarrowFloats], summary: One float to the power of another.}
  GL.FMax: {like: Binary, with: [Floats], summary: The greater of two floats.}
  GL.FMin: {like: Binary, with: [Floats], summary: The lesser of two floats.}
  GL.SMax: {like: Binary, with: [Integers], summary: The greater of two signed integers.}
  GL.SMin: {like: Binary, with: [Integers], summary: The lesser of two signed integers.}
  GL.UMax: {like: Binary, with: [Integers], summary: The greater of two unsigned integers.}
  GL.UMin: {like: Binary, with: [Integers], summary: The lesser of two unsigned integers.}
  GL.FClamp: {like: Ternary, with: [Floats], summary: Keep a float between two bounds.}
  GL.SClamp: {like: Ternary, with: [Integers], summary: Keep a signed integer between two bounds.}
  GL.UClamp: {like: Ternary, with: [Integers], summary: Keep an unsigned integer between two bounds.}
  GL.Fma: {like: Ternary, with: [Floats], summary: x * y + z.}

  GL.FMix:
    summary: x * (1 - a) + y * a.
    operands: {x: Floats, y: Floats, a: Floats}
    results: {result: Floats}
    same_type: [x, y, a, result]
    syntax: " {...} $x : $x.type, $y : $y.type, $a : $a.type -> $result.type"

  GL.FrexpStruct:
    summary: Split a float into a significand and a power of two.
    operands: {operand: Floats}
    results: {result: StructType}
    syntax: " {...} $operand : $operand.type -> $result.type"
    verify:
      - check: len(result.type.element_types) == 2 and result.type.element_types[0] == operand.type
        error: needs its result to be a struct of ${operand.type} and an exponent
      - check: isa(element(result.type.element_types[1]), i32 | si32 | ui32)
        error: needs its exponent to be of 32-bit integers
      - check: >-
          isa(result.type.element_types[1], VectorType) == isa(operand.type, VectorType)
          and size(result.type.element_types[1]) == size(operand.type)
        error: needs one exponent for each element of its operand

  GL.Ldexp:
    summary: Multiply a float by a power of two.
    operands: {x: Floats, exp: Integers}
    results: {y: Floats}
    same_type: [x, y]
    syntax: " {...} $x : $x.type, $exp : $exp.type -> $y.type"
    verify:
      - {check: size(x.type) == size(exp.type), error: needs one exponent for each element of x}

  CL.cos: {like: FloatMap, summary: The cosine.}
  CL.sin: {like: FloatMap, summary: The sine.}
  CL.tanh: {like: FloatMap, summary: The hyperbolic tangent.}
  CL.erf: {like: FloatMap, summary: The Gauss error function.}
  CL.exp: {like: FloatMap, summary: e to a power.}
  CL.log: {like: FloatMap, summary: The logarithm to base e.}
  CL.ceil: {like: FloatMap, summary: Round up to a whole number.}
  CL.floor: {like: FloatMap, summary: Round down to a whole number.}
  CL.round: {like: FloatMap, summary: "Round to the closest whole number, and halves away from zero."}
  CL.fabs: {like: FloatMap, class: CLFAbsOp, summary: The magnitude of a float.}
  CL.sqrt: {like: FloatMap, summary: The square root.}
  CL.rsqrt: {like: FloatMap, summary: One over the square root.}
  CL.s_abs: {like: Map, with: [Integers], summary: The magnitude of a signed integer.}
  CL.pow: {like: Binary, with: [Floats], summary: One float to the power of another.}

  CL.fma:
    summary: x * y + z, rounded once.
    operands: {x: Floats, y: Floats, z: Floats}
    results: {result: Floats}
    same_type: [x, y, z, result]
    syntax: " $operands {...} : $result.type"
