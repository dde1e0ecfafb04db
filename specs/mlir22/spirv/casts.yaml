constraints:
  ShortIntegers: {any_of: [i16, {is: FixedLanes, of: i16}]}
  SingleFloats: {any_of: [f32, {is: FixedLanes, of: f32}]}

functions:
  is_physical:
    summary: Whether a pointer has a numeric address in the spirv.module around it, if there is one.
    takes: {pointer_type: Type, module: Operation | None}
    value: >-
      module is None or module.addressing_model in (AddressingModel.Physical32, AddressingModel.Physical64)
      or (has_physical_buffers(module) and is_buffer_pointer(pointer_type))
  has_physical_buffers:
    takes: {module: Operation}
    value: module.addressing_model == AddressingModel.PhysicalStorageBuffer64

families:
  Resizing:
    takes: [T]
    like: [Conversion, SpecConstantOperation]
    with: [T, T]
    verify:
      - check: isa(operand.type, VectorType) == isa(result.type, VectorType)
        error: cannot convert between a vector and a cooperative matrix
      - {check: width(operand.type) != width(result.type), error: needs to change the number of bits}
  GenericPointerCast:
    takes: [generic, specific]
    operands: {pointer: PointerType}
    results: {result: PointerType}
    traits: [pure, speculatable]
    syntax: " $pointer {...} : $pointer.type to $result.type"
    verify:
      - check: generic.type.storage_class == StorageClass.Generic
        error: needs ${generic.type} to have the storage class Generic
      - check: >-
          specific.type.storage_class in (StorageClass.Workgroup, StorageClass.CrossWorkgroup, StorageClass.Function)
        error: needs ${specific.type} to have the storage class Workgroup, CrossWorkgroup or Function
      - {check: pointer.type.pointee_type == result.type.pointee_type, error: cannot change the type pointed to}

ops:
  ConvertFToS:
    summary: Floats as signed integers.
    like: Conversion
    with: [AnyFloatsOrMatrix, IntegersOrMatrix]
    traits: [pure, speculatable]
  ConvertFToU:
    summary: Floats as unsigned integers.
    like: Conversion
    with: [AnyFloatsOrMatrix, IntegersOrMatrix]
    traits: [pure, speculatable]
  ConvertSToF:
    summary: Signed integers as floats.
    like: Conversion
    with: [IntegersOrMatrix, AnyFloatsOrMatrix]
    traits: [pure, speculatable]
  ConvertUToF:
    summary: Unsigned integers as floats.
    like: Conversion
    with: [IntegersOrMatrix, AnyFloatsOrMatrix]
    traits: [pure, speculatable]
  FConvert: {like: Resizing, with: [AnyFloatsOrMatrix], summary: Change the width of floats.}
  SConvert: {like: Resizing, with: [IntegersOrMatrix], summary: Change the width of signed integers.}
  UConvert: {like: Resizing, with: [IntegersOrMatrix], summary: Change the width of unsigned integers.}
  INTEL.ConvertBF16ToF: {like: Conversion, with: [ShortIntegers, SingleFloats], summary: The bits of a bf16 as an f32.}
  INTEL.ConvertFToBF16: {like: Conversion, with: [SingleFloats, ShortIntegers], summary: An f32 as the bits of a bf16.}
  INTEL.RoundFToTF32: {like: Conversion, with: [SingleFloats, SingleFloats], summary: Round to the precision of tf32.}

  ConvertPtrToU:
    summary: The address of a physical pointer.
    operands: {pointer: PointerType}
    results: {result: {type: {all_of: [Integer, SignlessInteger]}}}
    syntax: " $pointer {...} : $pointer.type to $result.type"
    verify:
      - {check: 'is_physical(pointer.type, ancestor(self, "spirv.module"))', error: needs a physical pointer}

  ConvertUToPtr:
    summary: The physical pointer with an address.
    operands: {operand: {type: {all_of: [Integer, SignlessInteger]}}}
    results: {result: PointerType}
    syntax: " $operand {...} : $operand.type to $result.type"
    verify:
      - {check: 'is_physical(result.type, ancestor(self, "spirv.module"))', error: can make only a physical pointer}

  PtrCastToGeneric: {like: GenericPointerCast, with: [result, pointer], summary: Forget a pointer's storage class.}
  GenericCastToPtr: {like: GenericPointerCast, with: [pointer, result], summary: Assume a pointer's storage class.}

  GenericCastToPtrExplicit:
    summary: A generic pointer in a given storage class, or null if it is in another.
    like: GenericPointerCast
    with: [pointer, result]
