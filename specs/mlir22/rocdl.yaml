version: 1
dialect: rocdl
summary: The intrinsics of LLVM's back end for AMD GPUs.
allow_unknown_ops: true
release: 22
imports: [llvm]
include:
  - ../common/rocdl_shared.yaml
  - rocdl/lanes.yaml
  - rocdl/scheduling.yaml
  - rocdl/memory.yaml
  - rocdl/conversions.yaml
  - rocdl/packed.yaml
  - rocdl/stochastic.yaml
  - rocdl/mfma.yaml
  - rocdl/wmma.yaml

constraints:
  FlatPointer:
    is: llvm.PointerType
    where: self.address_space == 0
    implied: llvm.PointerType(0)
    summary: a pointer in address space 0
  GlobalPointer:
    is: llvm.PointerType
    where: self.address_space == 1
    implied: llvm.PointerType(1)
    summary: a pointer in address space 1
  LDSPointer:
    is: llvm.PointerType
    where: self.address_space == 3
    implied: llvm.PointerType(3)
    summary: a pointer in address space 3
  BufferResource:
    is: llvm.PointerType
    where: self.address_space == 8
    implied: llvm.PointerType(8)
    summary: a pointer in address space 8
  I32Pair: {is: llvm.StructType, where: "same(self.body[:2], [i32, i32])", summary: a struct that starts with two i32}

  Ints:
    any_of: [IntegerType, {is: llvm.CompatibleVectorType, of: IntegerType}]
    summary: an integer or a vector of them
  BF16s: {any_of: [bf16, {is: llvm.CompatibleVectorType, of: bf16}], summary: a bf16 or a vector of them}
  F16s: {any_of: [f16, {is: llvm.CompatibleVectorType, of: f16}], summary: an f16 or a vector of them}
  F32s: {any_of: [f32, {is: llvm.CompatibleVectorType, of: f32}], summary: an f32 or a vector of them}
  Floats:
    any_of: [llvm.CompatibleFloatingPointType, {is: llvm.CompatibleVectorType, of: llvm.CompatibleFloatingPointType}]
    summary: a float or a vector of them

  V2BF16: {is: FixedVector, of: bf16, where: size(self) == 2, implied: vector<2xbf16>, summary: 2 bf16 in a vector}
  V2F16: {is: FixedVector, of: f16, where: size(self) == 2, implied: vector<2xf16>, summary: 2 f16 in a vector}
  V2F32: {is: FixedVector, of: f32, where: size(self) == 2, implied: vector<2xf32>, summary: 2 f32 in a vector}
  V2I16: {is: FixedVector, of: i16, where: size(self) == 2, implied: vector<2xi16>, summary: 2 i16 in a vector}
  V2I32: {is: FixedVector, of: i32, where: size(self) == 2, implied: vector<2xi32>, summary: 2 i32 in a vector}
  V3I32: {is: FixedVector, of: i32, where: size(self) == 3, implied: vector<3xi32>, summary: 3 i32 in a vector}
  V4I32: {is: FixedVector, of: i32, where: size(self) == 4, implied: vector<4xi32>, summary: 4 i32 in a vector}
  V6I32: {is: FixedVector, of: i32, where: size(self) == 6, implied: vector<6xi32>, summary: 6 i32 in a vector}
  V8BF16: {is: FixedVector, of: bf16, where: size(self) == 8, implied: vector<8xbf16>, summary: 8 bf16 in a vector}
  V8F16: {is: FixedVector, of: f16, where: size(self) == 8, implied: vector<8xf16>, summary: 8 f16 in a vector}
  V8F32: {is: FixedVector, of: f32, where: size(self) == 8, implied: vector<8xf32>, summary: 8 f32 in a vector}
  V8I32: {is: FixedVector, of: i32, where: size(self) == 8, implied: vector<8xi32>, summary: 8 i32 in a vector}
  V16BF16: {is: FixedVector, of: bf16, where: size(self) == 16, implied: vector<16xbf16>, summary: 16 bf16 in a vector}
  V16F16: {is: FixedVector, of: f16, where: size(self) == 16, implied: vector<16xf16>, summary: 16 f16 in a vector}
  V16F32: {is: FixedVector, of: f32, where: size(self) == 16, implied: vector<16xf32>, summary: 16 f32 in a vector}
  V32BF16: {is: FixedVector, of: bf16, where: size(self) == 32, implied: vector<32xbf16>, summary: 32 bf16 in a vector}
  V32F16: {is: FixedVector, of: f16, where: size(self) == 32, implied: vector<32xf16>, summary: 32 f16 in a vector}
  V32F32: {is: FixedVector, of: f32, where: size(self) == 32, implied: vector<32xf32>, summary: 32 f32 in a vector}

attributes:
  target:
    summary: The AMD GPU and the options for which a gpu.module is compiled.
    parameters:
      O: {type: int32, default: 2}
      triple: {type: string, default: amdgcn-amd-amdhsa}
      chip: {type: string, default: gfx900}
      features: {type: string, default: ""}
      abi: {type: string, default: 600}
      flags: {type: DictionaryAttr, optional: true}
      link: {type: ArrayAttr, optional: true}
    syntax:
      optional: ["<", {struct: all}, ">"]
      when: >-
        (O, triple, chip, features, abi, flags, link) != (2, "amdgcn-amd-amdhsa", "gfx900", "", "600", None, None)

ops:
  cluster.id.x: {summary: The index of this cluster along x., like: Register}
  cluster.id.y: {summary: The index of this cluster along y., like: Register}
  cluster.id.z: {summary: The index of this cluster along z., like: Register}
  wavefrontsize: {summary: The number of lanes in a wavefront., class: WavefrontSizeOp, like: Register}

overlay:
  families:
    Register:
      add: {attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}}
      syntax: [{optional: " range $range.short"}, " {...} : $res.type"]
