"""Runs the tests of a dialect. Unlike the generator, this imports the code that a spec gives."""
