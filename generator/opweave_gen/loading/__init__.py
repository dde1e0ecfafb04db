"""From files to specs whose shape is known to be right."""
