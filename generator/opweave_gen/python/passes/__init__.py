"""Improvements of finished plans."""
