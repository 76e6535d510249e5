"""This computer's tries at today's deal. Home reads them, so nothing here deals or plays a game."""

from collections.abc import Collection
from contextlib import suppress

from fireworks.games.tries import Try
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library


def stored_tries(library: Library) -> Collection[Try]:
    """The one that was played last comes last. Empty if the library can't be read."""
    with suppress(StorageError):
        return library.kept("dailies", Try).values()
    return ()
