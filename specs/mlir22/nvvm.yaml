version: 1
dialect: nvvm
release: 22
summary: The instructions of NVIDIA GPUs, as an addition to the llvm dialect.
imports: [llvm]
allow_unknown_ops: true
include:
  - nvvm/enums.yaml
  - nvvm/registers.yaml
  - nvvm/threads.yaml
  - nvvm/barriers.yaml
  - nvvm/memory.yaml
  - nvvm/numbers.yaml
  - nvvm/matrices.yaml
  - nvvm/tensor_cores.yaml
hooks: [nvvm/nvvm_matrices.py]

constraints:
  GenericPointer: "!llvm.ptr"
  GlobalPointer: "!llvm.ptr<1>"
  SharedPointer: "!llvm.ptr<3>"
  ConstantPointer: "!llvm.ptr<4>"
  LocalPointer: "!llvm.ptr<5>"
  TensorPointer: "!llvm.ptr<6>"
  ClusterPointer: "!llvm.ptr<7>"
  Dimensions: {is: DenseI32ArrayAttr, where: 1 <= len(self) <= 3, summary: an array of one to three i32}

attributes:
  target:
    summary: The chip for which a GPU module is compiled, and how.
    parameters:
      O: {type: int32, default: 2}
      triple: {type: string, default: nvptx64-nvidia-cuda}
      chip: {type: string, default: sm_50}
      features: {type: string, default: ""}
      flags: {type: DictionaryAttr, optional: true}
      link: {type: ArrayAttr, optional: true}
      verifyTarget: {type: bool, default: true}
    syntax:
      optional: ["<", {struct: all}, ">"]
      when: >-
        O != 2 or triple != "nvptx64-nvidia-cuda" or chip != "sm_50" or features != ""
        or flags is not None or link is not None or not verifyTarget
    verify:
      - {check: 0 <= O <= 3, error: the optimization level goes from 0 to 3}
      - {check: triple and chip, error: a target needs a triple and a chip}
      - {when: link, check: "all(isa(file, StringAttr) for file in link)", error: the files to link must be strings}

annotations:
  kernel:
    placed: [op]
    verify: [{check: 'isa(op, "llvm.func")', error: "cannot have nvvm.kernel, which is for llvm.func"}]
  maxntid: {placed: [op], type: Dimensions}
  reqntid: {placed: [op], type: Dimensions}
  cluster_dim: {placed: [op], type: Dimensions}
  minctasm: {placed: [op], type: IntegerAttr}
  maxnreg: {placed: [op], type: IntegerAttr}
  cluster_max_blocks: {placed: [op], type: IntegerAttr}
  blocksareclusters:
    placed: [op]
    verify:
      - check: '"nvvm.reqntid" in op.attributes and "nvvm.cluster_dim" in op.attributes'
        error: needs nvvm.reqntid and nvvm.cluster_dim beside ${key}
  grid_constant:
    placed: [argument]
    type: UnitAttr
    verify:
      - {check: '"nvvm.kernel" in op.attributes', error: "is no kernel, so its arguments cannot have ${key}"}
      - check: '"llvm.byval" in op.attributes["arg_attrs"][index]'
        error: needs llvm.byval on each argument that has ${key}

families:
  Bare: {syntax: " {...}"}

  # What a GPU module's #nvvm.target must be: this version or later, or one of these versions with the suffix "a".
  Sm90: {derived: {minimum_sm: 90}}
  Sm100: {derived: {minimum_sm: 100}}
  Sm90a: {derived: {exact_sms: "(90,)"}}

fragments:
  last_operand:
    summary: An optional operand. Its comma may stand without it.
    takes: [extra]
    syntax: {optional: ", $extra", starts: ",", when: extra is not None}
