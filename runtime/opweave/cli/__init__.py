"""The commands that need only the runtime."""
