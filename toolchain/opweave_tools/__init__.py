"""Tools that stand on the runtime and the generator: `opweave ir` and `opweave lsp`."""
