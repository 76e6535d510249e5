"""The puzzles that are shipped or come from the player's own games, and the order to give them in."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple, TypeAlias

from fireworks.analysis.puzzles import Puzzle, is_fair, puzzle_from, shipped_puzzles
from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind
from fireworks.bots import Conventions, Level
from fireworks.games.history import Entry, Filter
from fireworks.games.journal import player_at
from fireworks.games.record import Player, Record
from fireworks.games.teammates import agreement_of
from fireworks.model.preferences import Preferences
from fireworks.model.puzzle_progress import Progress, stored_progress
from fireworks.model.saved_games import SavedGames
from fireworks.model.ways import Way
from fireworks.storage.errors import StorageError
from fireworks.system import calendar
from fireworks.system.worker import Worker
from fireworks.text.bots import BOT_NAMES
from fireworks.text.names import default_name

GRADES = range(1, 6)
_LATEST_GAMES = 20  # in which missed chances are looked for
_OF_HINTS = (Kind.MISSED_SAVE, Kind.MISLEADING_HINT, Kind.MISSED_HINT)  # the rest are of one's own cards

Keys: TypeAlias = list[str]


class Chance(NamedTuple):
    game: str  # its key
    cause: Cause


class Posed(NamedTuple):
    puzzle: Puzzle
    players: list[Player]
    played: int | None = None  # when its game began, if that was the player's own


class Tally(NamedTuple):
    grade: int
    solved: int = 0
    failed: int = 0  # and not solved since
    total: int = 0


class PuzzleBook:
    """It lasts as long as the window, and so does any progress that the library can't take."""

    def __init__(self, settings: Preferences, games: SavedGames) -> None:
        self.latest_games: list[Entry] = []
        self._settings = settings
        self._games = games
        self._shipped = {each.key: each for agreed in Conventions for each in shipped_puzzles(agreed)}
        self._chances: dict[str, Chance] = {}  # the newest first
        self._progress: dict[str, Progress] = {}
        self._unsaved: dict[str, Progress] = {}
        self._checker = Worker()

    @property
    def conventions(self) -> Conventions:
        """The set that the player chose for puzzles, or else that of their last game."""
        settings = self._settings
        last = settings.options_with_bots if settings.last_way == Way.BOTS else settings.game_options
        return next((each for each in Conventions if each == settings.puzzle_set), last.conventions)

    def choose(self, conventions: Conventions) -> None:
        self._settings.puzzle_set = conventions.value

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def read(self) -> None:
        """Catch up with the library."""
        self._progress = stored_progress(self._games) | self._unsaved
        self._chances = {}
        with suppress(StorageError):
            self._find_chances()
            # A later release may ship other puzzles, or review a game in another way.
            for key in self._due(self._progress.keys() - self._shipped.keys() - self._chances.keys()):
                self._keep(key, Progress())

    def progress(self, key: str) -> Progress:
        return self._progress.get(key, Progress())

    def note_try(self, key: str, *, solved: bool) -> None:
        self._keep(key, self.progress(key).after(solved=solved))

    def tally(self, grade: int, conventions: Conventions) -> Tally:
        progress = [self.progress(key) for key in _graded(grade, conventions)]
        solved = sum(each.is_solved for each in progress)
        failed = sum(each.failures > 0 for each in progress)
        return Tally(grade, solved, failed, len(progress))

    def pose(self, key: str) -> Posed | None:
        """None if its game can no longer be read."""
        if puzzle := self._shipped.get(key):
            return Posed(puzzle, self._players_for(puzzle))
        game, cause = self._chances[key]
        if not (record := self._record(game)):
            return None
        before = cause.turn - 1
        puzzle = puzzle_from(key, record.game, agreement_of(record.players, record.options), cause)
        players = [player_at(record.players, record.journal, seat, before) for seat in puzzle.setup.seats]
        return Posed(puzzle, players, record.started)

    # Which puzzles to give.

    def grade(self, grade: int) -> Keys:
        return self._to_do(_graded(grade, self.conventions))

    def own(self) -> Keys:
        """The missed chances that have proved fair, and have not been tried."""
        return [key for key in self._due(self._chances) if not self.progress(key).failures]

    def to_try_again(self) -> Keys:
        return [key for key, each in self._progress.items() if each.failures and each.is_due]

    def failed(self) -> Keys:
        """Those that are due come first. A try at any other doesn't count yet."""
        failed = [key for key, each in self._progress.items() if each.failures]
        return self._due(failed) or failed

    def next_return(self) -> date | None:
        return min((each.due for each in self._progress.values() if each.failures and each.due), default=None)

    def next_up(self) -> Keys:
        """All that is due, and then the rest of the easiest grade that has new puzzles."""
        new = next(filter(None, (self._new(_graded(grade, self.conventions)) for grade in GRADES)), [])
        return self.own() + self.to_try_again() + new

    def training(self, kind: Kind) -> Keys:
        """The player's own, of which some may be unchecked, and then the shipped ones."""
        own = [key for key, chance in self._chances.items() if chance.cause.kind is kind]
        shipped = shipped_puzzles(self.conventions)
        alike = [each.key for each in shipped if each.kind is kind]
        akin = [each.key for each in shipped if (each.kind in _OF_HINTS) == (kind in _OF_HINTS)]
        return self._due(own) + self._new(own) + self._to_do(alike or akin)

    def is_ready(self, key: str) -> bool:
        """A missed chance is no puzzle until it has proved fair."""
        return key in self._shipped or (key in self._chances and self.progress(key) != Progress())

    # Finding out which missed chances make fair puzzles.

    def unchecked(self) -> Keys:
        return self._new(self._chances)

    def check(self, then: Callable[[], object] = lambda: None, first: Container[str] = ()) -> None:
        """One at a time in the background, beginning with any among `first`. `then` follows each."""

        def take(key: str, is_a_puzzle: bool) -> None:
            self._keep(key, Progress(due=calendar.today()) if is_a_puzzle else Progress())
            self.check(then, first)
            then()

        for key in sorted(self.unchecked(), key=lambda key: key not in first):
            if posed := self.pose(key):
                self._checker.run(partial(is_fair, posed.puzzle), partial(take, key))
                return
            del self._chances[key]

    def stop_checking(self) -> None:
        self._checker.cancel()

    def _find_chances(self) -> None:
        """Those of the latest games, and the due ones of any game."""
        library = self._games.library
        self.latest_games = library.entries(Filter(own_only=True), _LATEST_GAMES)
        latest = {entry.key: entry for entry in self.latest_games}
        games = [*latest, *(key.rpartition("/")[0] for key in self._due(self._progress))]
        reviews = library.kept("reviews", Review, games)
        for game in filter(reviews.__contains__, games):
            causes = [slip.cause for slip in reviews[game].slips or () if slip.cause]
            record = self._record(game) if causes and game in latest else None
            for cause in causes:
                key = f"{game}/{cause.turn}"  # by which the library deletes it with its game
                if key in self._progress or (record and latest[game].is_own_move(record, cause.turn)):
                    self._chances.setdefault(key, Chance(game, cause))

    def _record(self, game: str) -> Record | None:
        with suppress(StorageError):
            return self._games.library.record(game)
        return None

    def _to_do(self, keys: Keys) -> Keys:
        """Those that are due and then the new ones. With none of either, all can be played again."""
        return self._due(keys) + self._new(keys) or keys

    def _due(self, keys: Iterable[str]) -> Keys:
        return [key for key in keys if self.progress(key).is_due]

    def _new(self, keys: Iterable[str]) -> Keys:
        return [key for key in keys if key not in self._progress]

    def _keep(self, key: str, progress: Progress) -> None:
        if progress != self._progress.get(key):
            self._progress[key] = self._unsaved[key] = progress
        with suppress(StorageError):
            for each in list(self._unsaved):
                self._games.library.keep("puzzles", each, self._unsaved[each])
                del self._unsaved[each]

    def _players_for(self, puzzle: Puzzle) -> list[Player]:
        own_name = self._settings.own_name or default_name(0)
        bots = [Player(name, Level.SHARP) for name in BOT_NAMES if name != own_name]
        players = bots[: puzzle.setup.players - 1]
        players.insert(puzzle.seat, Player(own_name))
        return players


def _graded(grade: int, conventions: Conventions) -> Keys:
    return [each.key for each in shipped_puzzles(conventions) if each.grade == grade]
