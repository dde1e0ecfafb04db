"""Bounds on input."""

REGION_DEPTH = 1000
ATTRIBUTE_DEPTH = 1000
INTEGER_WIDTH = 2**24 - 1
# Of a plain integer in a spec's syntax. Python refuses to spell much longer ones.
PARAMETER_BITS = 2**13
PACK_SIZE = 2**20
ALIAS_PARTS = 2**20
# For one file.
MOST_ERRORS = 20
