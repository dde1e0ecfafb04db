"""Reads expressions, and checks their names and types."""
