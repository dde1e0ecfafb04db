"""What all layers use: errors, limits, interning, floats and strings."""
