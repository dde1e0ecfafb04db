version: 1
dialect: nvgpu
release: 22
summary: Instructions of NVIDIA GPUs, on memrefs and vectors.
include: [nvgpu/barriers.yaml, nvgpu/copies.yaml, nvgpu/matrices.yaml]
hooks: [../common/memref_layouts.py]

enums:
  RcpRoundingMode: {cases: [approx, rn, rz, rm, rp]}

attributes:
  rcp_rounding_mode: {summary: How a reciprocal is rounded., enum: RcpRoundingMode, syntax: " $value"}

constraints:
  Vector: VectorWithDimensions
  Floats: {is: Vector, of: f32, summary: a vector of f32 with at least one dimension}
  Shared:
    is: MemRefType
    where: >-
      self.memory_space.value == 3 if isa(self.memory_space, IntegerAttr)
      else word(self.memory_space) == "#gpu.address_space<workgroup>"
    summary: a memref in shared memory

fragments:
  predicated: {syntax: {optional: ", predicate = $predicate"}}

ops:
  rcp:
    summary: The reciprocal of each element.
    operands: {in: Floats}
    results: {out: Floats}
    attributes: {rounding: {type: RcpRoundingModeAttr, default: approx}, ftz: {type: UnitAttr, usual: True}}
    same_type: [in, out]
    traits: [pure, speculatable]
    syntax: [" $in{rounding = $rounding.short", {optional: ", ftz", when: ftz}, "} {...} : $out.type"]
    verify:
      - {check: rounding == RcpRoundingMode.approx and ftz, error: "needs the rounding approx, and ftz"}
    bytecode: [{approx: optional}]
