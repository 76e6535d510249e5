"""A Record as the library stores it. A later release may add fields, each with a default."""

import json
from dataclasses import dataclass
from functools import reduce

from fireworks.codec import codec
from fireworks.engine import Ending, Face, Game, Move, Setup
from fireworks.gamefile.record import Explained, Note, Origin, Player, Record


@dataclass(frozen=True, slots=True)
class _Stored:
    players: tuple[Player, ...]
    setup: Setup
    deck: tuple[Face, ...]
    moves: tuple[Move, ...]
    stopped: bool
    mark: Origin
    seed: int | None
    notes: tuple[Note, ...]
    key: str
    started: int
    reasons: tuple[Explained, ...] = ()
    memory: bool = False


OPENING = b'{"players":[{'  # how every stored record starts

_CODEC = codec(_Stored)
_COPIED = [name for name in Record.__slots__ if name != "game"]


def record_text(record: Record) -> str:
    game = record.game
    stored = _Stored(
        setup=game.board.setup,
        deck=game.deck,
        moves=tuple([turn.move for turn in game.turns]),
        stopped=game.board.ending is Ending.STOPPED,
        **{name: getattr(record, name) for name in _COPIED},
    )
    return json.dumps(_CODEC.dump(stored), separators=(",", ":"))


def record_from(text: str) -> Record:
    """Raises ValueError."""
    stored: _Stored = _CODEC.load(json.loads(text))
    if len(stored.players) != stored.setup.players:
        raise ValueError("the names do not match the seats")
    game = reduce(Game.after, stored.moves, Game.from_deck(stored.setup, stored.deck))
    return Record(
        game=game.stopped() if stored.stopped else game, **{name: getattr(stored, name) for name in _COPIED}
    )
