version: 1
dialect: acc
summary: OpenACC directives, which move data and computation to an accelerator.
release: 22
imports: [llvm]
include:
  - ../common/acc_shared.yaml
  - acc/attributes.yaml
  - acc/clauses.yaml
  - acc/data_clauses.yaml
  - acc/constructs.yaml
  - acc/loop.yaml
  - acc/atomics.yaml
  - acc/declarations.yaml
hooks: [acc/acc_loops.py, acc/acc_types.py]
