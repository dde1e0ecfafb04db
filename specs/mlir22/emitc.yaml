version: 1
dialect: emitc
release: 22
summary: The types, expressions and statements of C and C++, from which source code can be written.
include: [emitc/expressions.yaml, emitc/statements.yaml, emitc/declarations.yaml]
hooks: [emitc/emitc_rules.py]

constraints:
  CInteger: {is: IntegerType, where: "self.width in (1, 8, 16, 32, 64)", summary: an integer that C has}
  CFloat: {is: FloatType, where: "self.width in (16, 32, 64)", summary: "a float of 16, 32 or 64 bits"}
  PointerWide: SizeTType | SignedSizeTType | PtrDiffTType
  Integral:
    any_of: [CInteger, index, PointerWide, EmitcOpaqueType]
    summary: an integer that C has, an index, a size type or an opaque type
  Arithmetic: {any_of: [Integral, CFloat], summary: a number that C has or an opaque type}
  Scalar: {any_of: [Arithmetic, PointerType], summary: "a number that C has, a pointer or an opaque type"}
  Fundamental: {is: Scalar, not: EmitcOpaqueType, summary: a number that C has or a pointer}
  CType: {is: AnyType, where: is_supported(self), summary: a type that can be written in C or C++}
  Assignable: {is: CType, not: ArrayType, summary: a type of C or C++ that is no array}
  Place: {any_of: [ArrayType, LValueType], summary: an array or an lvalue}
  Initializer: {any_of: [EmitcOpaqueAttr, TypedAttr], summary: an opaque or a typed attribute}

functions:
  place_of:
    summary: The type by which ops refer to a variable of type `t`.
    takes: {t: Type}
    value: t if isa(t, ArrayType) else LValueType(t)
  held_by: {takes: {t: Type}, value: "t.value_type if isa(t, LValueType) else t"}

types:
  array:
    summary: An array of one or more dimensions.
    parameters: {shape: shape, elementType: Scalar}
    traits: [shaped]
    syntax: "<$shape$elementType>"
    verify:
      - {check: shape and None not in shape, error: "an array needs one or more dimensions, all of a static size"}

  lvalue:
    summary: Something that can be assigned to, and whose address can be taken.
    class: LValueType
    parameters: {valueType: Assignable}

  opaque:
    summary: A type that is given by its source text.
    class: EmitcOpaqueType
    parameters: {value: string}
    verify:
      - {check: value, error: an opaque type needs some text}
      - {check: not value.endswith("*"), error: "an opaque type cannot end with '*'; use !emitc.ptr"}

  ptr:
    summary: A pointer.
    class: PointerType
    parameters: {pointee: {type: {not: LValueType, summary: a type that is no lvalue}}}

  ptrdiff_t: {class: PtrDiffTType, summary: The signed difference of two pointers.}
  size_t: {summary: An unsigned size.}
  ssize_t: {class: SignedSizeTType, summary: A size that may be negative.}

attributes:
  opaque:
    summary: A value that is given by its source text.
    class: EmitcOpaqueAttr
    parameters: {value: string}
