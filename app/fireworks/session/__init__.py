"""The Table, which is the one authority over a game, and the sessions that sit at one."""
