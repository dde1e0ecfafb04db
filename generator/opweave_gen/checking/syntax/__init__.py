"""Reads a syntax, and checks that it is complete and unambiguous."""
