"""A game and its review as the library stores them, in JSON."""

import json
from dataclasses import dataclass
from functools import cache

from fireworks.analysis.review import BetterMove, Review
from fireworks.engine import Ending, Event, Face, Move, Setup, Stopped, View, Viewer
from fireworks.engine.replay import moves_of, replay
from fireworks.formats.codec import BOOL, INT, TEXT, Codec, added, array, at, enum, mapping, nullable
from fireworks.formats.game_values import (
    BOT_REASON,
    EVENT,
    FACE,
    JOURNAL,
    MODE,
    MOVE,
    PLAYER,
    RULES,
    SETUP,
    VIEWER,
    switches,
)
from fireworks.games.journal import fits_the_seats
from fireworks.games.options import GameOptions
from fireworks.games.record import (
    BotReason,
    Journal,
    Note,
    Origin,
    PartialRecord,
    Player,
    Record,
    SavedGame,
)


@dataclass(frozen=True, slots=True)
class _StoredGame:
    """A Record with its game taken apart into what is needed to play it through again."""

    players: tuple[Player, ...]
    setup: Setup
    deck: tuple[Face, ...]
    moves: tuple[Move, ...]
    stopped: bool
    origin: Origin
    seed: int | None
    notes: tuple[Note, ...]
    key: str
    started: int
    options: GameOptions
    reasons: tuple[BotReason, ...] = ()
    journal: Journal = ()
    ended_early: bool = False  # by hanab.live's rule
    suggested: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class _StoredView:
    viewer: Viewer
    events: tuple[Event, ...]


def _dump_view(view: View) -> object:
    return _VIEW.dump(_StoredView(view.viewer, view.events))


def _load_view(written: object) -> View:
    stored = _VIEW.load(written)
    return View.fold(stored.viewer, stored.events)


_GAME = mapping(
    _StoredGame,
    players=array(PLAYER),
    setup=SETUP,
    deck=array(FACE),
    moves=array(MOVE),
    stopped=BOOL,
    mark=at("origin", enum(Origin)),
    seed=nullable(INT),
    notes=array(mapping(Note, seat=INT, card=INT, text=TEXT)),
    key=TEXT,
    started=INT,
    reasons=array(BOT_REASON),
    **switches("options", always=["memory"]),
    journal=JOURNAL,
    ended_early=added(BOOL, False),
    suggested=added(array(INT), ()),
)
_VIEW = mapping(_StoredView, viewer=VIEWER, events=array(EVENT))
_OPTIONS = mapping(GameOptions, mode=MODE, rules=RULES, **switches(""))
_PARTIAL = mapping(
    PartialRecord,
    players=array(PLAYER),
    view=Codec(_dump_view, _load_view, dict),
    mark=at("origin", enum(Origin)),
    options=_OPTIONS,
    key=TEXT,
    started=INT,
    journal=JOURNAL,
)
BETTER_MOVES = array(mapping(BetterMove, turn=INT, move=MOVE))
REVIEW = mapping(Review, lows=array(INT), highs=array(INT), line=array(MOVE), better=added(BETTER_MOVES, ()))

_COPIED = [name for name in Record.__slots__ if name != "game"]


def game_text(record: SavedGame) -> str:
    if isinstance(record, PartialRecord):
        return _compact(_PARTIAL.dump(record))
    game = record.game
    stored = _StoredGame(
        setup=game.board.setup,
        deck=game.deck,
        moves=moves_of(game),
        stopped=game.board.ending is Ending.STOPPED,
        ended_early=game.events[-2:-1] == (Stopped(Ending.NO_PLAYABLE_CARDS),),
        **{name: getattr(record, name) for name in _COPIED},
    )
    return _compact(_GAME.dump(stored))


def game_from(text: str) -> SavedGame:
    """For the library's own text. Raises ValueError."""
    written = json.loads(text)
    return _PARTIAL.load(written) if "view" in written else _record(written)


def record_from(text: str) -> Record:
    """A whole game, held to the rules. Raises ValueError."""
    return _record(json.loads(text))


def options_text(options: GameOptions) -> str:
    return _compact(_OPTIONS.dump(options))


@cache
def options_from(text: str) -> GameOptions:
    return _OPTIONS.load(json.loads(text))


def _compact(written: object) -> str:
    return json.dumps(written, separators=(",", ":"))


def _record(written: object) -> Record:
    stored = _GAME.load(written)
    if len(stored.players) != stored.setup.players:
        raise ValueError("the names do not match the seats")
    if not fits_the_seats(stored.journal, stored.setup.seats):
        raise ValueError("the journal does not match the seats")
    game = replay(stored.setup, stored.deck, stored.moves)
    game = game.stopped(Ending.NO_PLAYABLE_CARDS) if stored.ended_early else game
    return Record(
        game=game.stopped() if stored.stopped else game, **{name: getattr(stored, name) for name in _COPIED}
    )
