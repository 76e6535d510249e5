"""The Room, which runs every game, and the client that takes part in one. It has no socket and no Qt."""
