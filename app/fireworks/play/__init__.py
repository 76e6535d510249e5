"""What a player sets going: a local game, hosting, joining, a lesson. The window and the commands call it."""
