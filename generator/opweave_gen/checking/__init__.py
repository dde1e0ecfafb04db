"""From a loaded spec to its model, or to diagnostics."""
