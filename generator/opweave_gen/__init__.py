"""Turns YAML specs into Python dialects: load, check, plan, render, format, write."""
