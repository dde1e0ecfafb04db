"""What the server says about specs."""
