"""The wire: its messages, frames, invites, table codes and limits."""

PROTOCOL = 2  # it adds to 1 what a window needs: each status says what its reader may do
OLDEST_PROTOCOL = 1
