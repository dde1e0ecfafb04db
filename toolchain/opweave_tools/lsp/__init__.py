"""`opweave lsp`: a language server for MLIR files and for specs."""
