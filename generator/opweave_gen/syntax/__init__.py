"""The one checked tree from which parser and printer are planned."""
