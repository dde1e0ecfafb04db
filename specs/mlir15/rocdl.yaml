version: 1
dialect: rocdl
summary: The intrinsics of LLVM's back end for AMD GPUs.
allow_unknown_ops: true
release: 15
imports: [llvm]
include: [../common/rocdl_shared.yaml]

constraints:
  Bit: {is: LLVMType, implied: i1}

ops:
  buffer.load:
    summary: Load from an indexed buffer.
    class: MubufLoadOp
    operands: {rsrc: Descriptor, vindex: Word, offset: Word, glc: Bit, slc: Bit}
    results: {res: LLVMType}
    syntax: " $operands : $res.type"

  buffer.store:
    summary: Store to an indexed buffer.
    class: MubufStoreOp
    operands: {vdata: LLVMType, rsrc: Descriptor, vindex: Word, offset: Word, glc: Bit, slc: Bit}
    syntax: " $operands : $vdata.type"
