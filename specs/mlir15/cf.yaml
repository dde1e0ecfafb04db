version: 1
dialect: cf
release: 15
summary: Branches between blocks.
include: ../common/cf_ops.yaml

ops:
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
