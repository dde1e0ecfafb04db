version: 1
dialect: vcix
release: 22
summary: SiFive's interface from RISC-V vectors to a coprocessor.
imports: [llvm]

constraints:
  Immediate: I32Attr | I64Attr

families:
  Instruction:
    results: {res: {type: llvm.CompatibleVectorType, usual: vs2.type}}
    attributes: {opcode: Immediate}

ops:
  v.iv:
    summary: Send a vector and a constant to the coprocessor, and get a vector back.
    class: BinaryImmOp
    like: Instruction
    operands: {vs2: llvm.CompatibleVectorType, vl: {type: i32 | i64, optional: true}}
    attributes: {imm: Immediate}

  v.sv:
    summary: Send a vector and a second operand to the coprocessor, and get a vector back.
    class: BinaryOp
    like: Instruction
    operands:
      vs2: llvm.CompatibleVectorType
      op: llvm.CompatibleVectorType | i32 | i64 | f16 | f32 | f64
      vl: {type: i32 | i64, optional: true}
