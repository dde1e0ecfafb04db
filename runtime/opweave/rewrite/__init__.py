"""Changing IR as a whole: patterns, passes, and what they ask of ops."""
