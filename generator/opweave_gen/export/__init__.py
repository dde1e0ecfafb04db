"""The back ends other than Python."""
