"""From IR to text."""
