"""A game and its review as the library stores them, in JSON."""

import json
from dataclasses import dataclass

from fireworks.analysis.review import BetterMove, Review
from fireworks.engine import Ending, Face, Move, Setup, Stopped
from fireworks.engine.replay import moves_of, replay
from fireworks.formats.codec import BOOL, INT, TEXT, added, array, at, enum, mapping, nullable
from fireworks.formats.game_values import BOT_REASON, FACE, JOURNAL, MOVE, PLAYER, SETUP, switches
from fireworks.gamefile.journal import fits_the_seats
from fireworks.gamefile.options import GameOptions
from fireworks.gamefile.record import BotReason, Journal, Note, Origin, Player, Record

OPENING = b'{"players":[{'  # how every stored record starts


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
)
BETTER_MOVES = array(mapping(BetterMove, turn=INT, move=MOVE))
REVIEW = mapping(Review, lows=array(INT), highs=array(INT), line=array(MOVE), better=added(BETTER_MOVES, ()))

_COPIED = [name for name in Record.__slots__ if name != "game"]


def record_text(record: Record) -> str:
    game = record.game
    stored = _StoredGame(
        setup=game.board.setup,
        deck=game.deck,
        moves=moves_of(game),
        stopped=game.board.ending is Ending.STOPPED,
        ended_early=game.events[-2:-1] == (Stopped(Ending.NO_PLAYABLE_CARDS),),
        **{name: getattr(record, name) for name in _COPIED},
    )
    return json.dumps(_GAME.dump(stored), separators=(",", ":"))


def record_from(text: str) -> Record:
    """Raises ValueError."""
    stored = _GAME.load(json.loads(text))
    if len(stored.players) != stored.setup.players:
        raise ValueError("the names do not match the seats")
    if not fits_the_seats(stored.journal, stored.setup.seats):
        raise ValueError("the journal does not match the seats")
    game = replay(stored.setup, stored.deck, stored.moves)
    game = game.stopped(Ending.NO_PLAYABLE_CARDS) if stored.ended_early else game
    return Record(
        game=game.stopped() if stored.stopped else game, **{name: getattr(stored, name) for name in _COPIED}
    )
