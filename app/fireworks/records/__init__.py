"""Game files, and what is stored on this computer."""
