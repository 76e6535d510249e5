"""Hanabi for the desktop. `fireworks.engine` is the public API; the other packages are internal."""

__version__ = "0.2.0"
