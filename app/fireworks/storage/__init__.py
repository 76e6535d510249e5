"""What is stored on this computer: the SQLite library of games, and the settings."""
