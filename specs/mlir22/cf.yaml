version: 1
dialect: cf
release: 22
summary: Branches between blocks.
include: ../common/cf_ops.yaml

ops:
  switch: {like: Switch, with: [int64], summary: Go to the block that an integer selects.}

  cond_br:
    summary: Go to one of two blocks.
    like: CondBranch
    class: CondBranchOp
    attributes: {branch_weights: {type: DenseI32ArrayAttr, optional: true}}
    syntax:
      - " $condition"
      - {optional: " weights($branch_weights)"}
      - ", "
      - {use: target, with: [true_dest, true_dest_operands]}
      - ", "
      - {use: target, with: [false_dest, false_dest_operands]}
      - " {...}"
    verify:
      - {when: branch_weights, check: len(branch_weights) == 2, error: needs one weight for each of its two targets}
      - {when: branch_weights, check: any(branch_weights), error: cannot have only weights of zero}
