"""MLIR's bytecode, in both directions."""
