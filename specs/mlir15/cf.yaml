version: 1
dialect: cf
release: 15
summary: Branches between blocks.
include: ../common/cf_ops.yaml

ops:
  switch: {like: Switch, with: [int], summary: Go to the block that an integer selects.}

  cond_br:
    summary: Go to one of two blocks.
    like: CondBranch
    class: CondBranchOp
    syntax:
      - " $condition, "
      - {use: target, with: [true_dest, true_dest_operands]}
      - ", "
      - {use: target, with: [false_dest, false_dest_operands]}
      - " {...}"

overlay:
  functions:
    is_label: {takes: [n], value: -2**63 < n < 2**64}
    label: {summary: A case as it is printed., takes: [n, bits], value: "n % 2**min(bits, 64)"}
    label_bits: {summary: A case as a wider flag sees it., takes: [n], value: n % 2**64}
