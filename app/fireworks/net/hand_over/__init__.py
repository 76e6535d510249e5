"""Moving a table to another player's app, so that whatever fails, exactly one of the two has it.

1. The old host freezes the table and sends it to the new one.
2. The new host stores it, listens on standby behind a new invite, and sends that back.
3. The old host makes sure that it can reach the new one, and saves that the table has moved.
4. It sends everyone to the new invite, and goes there itself. The first to arrive ends the standby.

The save in step 3 decides. Before it, the old host has the table and nobody else knows the new invite.
After it, the old host only ever sends people on, even after a restart.
"""
