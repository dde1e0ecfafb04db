"""What the classes of a generated dialect are made of."""
