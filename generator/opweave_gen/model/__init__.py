"""What a checked spec means: frozen trees that know no output language."""
