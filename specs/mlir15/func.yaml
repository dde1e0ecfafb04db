version: 1
dialect: func
release: 15
summary: Functions, calls and returns.
include: ../common/func_ops.yaml
