"""Completes games that were left early, whenever two apps meet and one has an ending that the other lacks.

A game is asked for by a claim: a hash of its key and of the host's fingerprint. Only someone who sat at its
room can make one, and it tells an app that lacks the game nothing. A host answers the claims in a hello
before anything else, even if it then refuses that guest.
"""

import hmac
import logging
import zlib
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from fireworks.games.deal import seed_behind
from fireworks.games.journal import cleaned_record
from fireworks.games.record import PartialRecord, Record, as_seen_from
from fireworks.net.endings import Endings
from fireworks.net.protocol import limits
from fireworks.net.protocol.messages import FinishedGame
from fireworks.room.game_keys import has_an_id
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.save_slot import complete_game
from fireworks.storage.stored_game import game_text, record_from

log = logging.getLogger(__name__)


class SavedEndings(Endings):
    """A library that can't be used asks for nothing and answers nothing. The next meeting makes up for it."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.completed: set[str] = set()  # the keys of those that have come

    def missing(self, fingerprint: bytes) -> tuple[bytes, ...]:
        with suppress(StorageError):
            keys = [entry.key for entry in self._library.lacking_their_endings()]
            return tuple(_claim(key, fingerprint) for key in keys[: limits.MOST_MISSING])
        return ()

    def answer(self, claims: Collection[bytes], fingerprint: bytes) -> list[FinishedGame]:
        found = []
        with suppress(StorageError):
            for key in filter(has_an_id, self._library.finished_keys() if claims else ()):
                if _claim(key, fingerprint) in claims:
                    record = self._library.record(key)
                    public = replace(record, seed=record.public_seed, notes=())
                    found.append(FinishedGame(zlib.compress(game_text(public).encode(), 9)))
        return found

    def take(self, finished: FinishedGame) -> None:
        """Only an ending that was missing, of the very deal that was seen here."""
        try:
            text = zlib.decompressobj().decompress(finished.packed, limits.FINISHED_GAME_BYTES).decode()
            self._complete(record_from(text))
        except (ValueError, zlib.error, RecursionError, StorageError):
            log.warning("The ending of a game could not be kept.")

    def _complete(self, record: Record) -> None:
        for entry in self._library.lacking_their_endings():
            if entry.key != record.key or not record.board.ending:
                continue
            seen = self._library.to_watch(entry.key)
            deal = as_seen_from(record, entry.hidden_seats).view.events[0]
            if isinstance(seen, PartialRecord) and seen.view.events[0] == deal:
                seed = seed_behind(record.game, record.seed)
                whole = replace(cleaned_record(record), origin=seen.origin, options=seen.options, seed=seed)
                complete_game(self._library, whole)
                self.completed.add(record.key)


def _claim(key: str, fingerprint: bytes) -> bytes:
    return hmac.digest(key.encode(), fingerprint, "sha256")[: limits.TOKEN_BYTES]
