"""How this computer stands with a day's deal, and what it tells a table of that."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from fireworks.analysis.playing_on import bots_game
from fireworks.engine import Onlooker
from fireworks.games.daily_deal import deal_of
from fireworks.games.tries import Try, days_in_a_row
from fireworks.model.saved_games import SavedGames
from fireworks.model.tries import stored_tries
from fireworks.room.client import RoomClient
from fireworks.room.commands.seats import HasPlayed
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.system.worker import Worker
from fireworks.text.daily import result_to_share


class DailyModel(QObject):
    """Of the deal itself it knows only the bots' score."""

    changed = Signal()

    def __init__(self, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self.tries: Collection[Try] = ()
        self.first_try: Try | None = None
        self.run = 0
        self.bots_score: int | None = None  # until they have played
        self._library = games.library
        self._deal: tuple[date, int] | None = None
        self._bots = Worker()
        self.destroyed.connect(self._bots.cancel)

    @property
    def to_share(self) -> str:
        """Empty unless the first try has a score, and the bots have theirs."""
        first = self.first_try
        if not first or first.score is None or self.bots_score is None:
            return ""
        return result_to_share(first, self.bots_score, self.run)

    def look_at(self, day: date, players: int) -> None:
        self.tries = stored_tries(self._library)
        self.first_try = next(
            (each for each in self.tries if (each.day, each.players) == (day, players)), None
        )
        self.run = days_in_a_row(self.tries, day)
        if self._deal != (day, players):
            self._deal = day, players
            self.bots_score = None
            self._bots.run(partial(_bots_score, day, players), self._take_bots_score)
        self.changed.emit()

    def _take_bots_score(self, score: int) -> None:
        self.bots_score = score
        self.changed.emit()


class TriesExchange:
    """At a hosted table, tells the lobby which of the day's deals this computer's people have met."""

    def __init__(self, client: RoomClient, library: Library) -> None:
        self._client = client
        self._library = library
        client.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        client = self._client
        if not (client.status and (day := client.status.day)):
            return
        tries = [each for each in stored_tries(self._library) if each.day == day]
        for person in client.own_people:
            played = tuple(
                sorted(each.players for each in tries if person == client.me or person.name in each.names)
            )
            if played != person.played and client.may(HasPlayed, person):
                client.send(HasPlayed(person.id, played))
        # A watcher saves nothing of a game until its end, but has seen the cards.
        if (session := client.session) and Onlooker.WATCHER in session.views:
            watched = Try(day, len(session.players), session.key)
            first = next((each.after(watched) for each in tries if each.key == watched.key), watched)
            if first not in tries:
                with suppress(StorageError):
                    self._library.keep("dailies", first.key, first)


@lru_cache
def _bots_score(day: date, players: int) -> int:
    return bots_game(deal_of(day, players)).board.score
