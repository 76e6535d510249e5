"""A game's record, and reading and writing it as a file that people exchange."""
