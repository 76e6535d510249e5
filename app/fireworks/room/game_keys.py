"""What a hosted game is called in the library. The host and its guests call it the same."""

import os
import re

GAME_ID = re.compile(r"[0-9a-f]{32}")


def new_game_id() -> str:
    """Numbers repeat when a host goes back to a backup. An id can't, and only those in the room know it."""
    return os.urandom(16).hex()


def game_key(room_id: str, number: int, game_id: str) -> str:
    """A game that was dealt before there were ids has none, and keeps its key."""
    return "-".join(filter(None, (room_id, str(number), game_id)))


def has_an_id(key: str) -> bool:
    """Any other key could be guessed."""
    return bool(GAME_ID.fullmatch(key.rpartition("-")[2]))
