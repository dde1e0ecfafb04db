# Comparisons and operations on booleans.
ops:
  IsFinite: {like: Test, with: [Floats], summary: Whether a float is neither infinite nor NaN.}
