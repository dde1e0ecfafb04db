"""What the names in a spec mean."""
