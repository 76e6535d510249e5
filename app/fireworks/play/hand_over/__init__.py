"""Moving a room to another player's app, so that whatever fails, exactly one of the two has it.

1. The old host freezes the room and sends it to the new one, sealed under a key that it keeps to itself.
2. The new host stores it, listens on standby behind a new invite, and sends that back.
3. The old host makes sure that it can reach the new one, and saves that the room has moved.
4. It gives everyone the new invite and the key, and goes there. The key opens the room, whoever brings it.
5. Only then does the old host drop the deck. It keeps the game as far as its own seats saw it.

The save in step 3 decides. Before it, the old host has the room, and the new one can read nothing of it.
After it, the old host only ever sends people on, even after a restart.

The new host answers a hello that lacks the room's id with `Moved` and an empty invite, so that it still
recognises the computers that have seen the game.
"""
