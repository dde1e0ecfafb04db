version: 1
dialect: builtin
release: 22
summary: Modules and casts, and the definitions that all specs share.
include: [../common/prelude.yaml, ../common/builtin_ops.yaml]
