"""What the server says about MLIR files."""
