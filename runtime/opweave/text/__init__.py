"""The text format, in both directions."""
