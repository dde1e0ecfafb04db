"""Writes a spec from the records of a TableGen file."""
