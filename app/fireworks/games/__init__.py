"""A game's record and options, and the files and links in which people exchange it."""
