"""A game as the library stores it, in JSON: not its positions, but what it takes to play it through again."""

import json

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict, replace

from fireworks.bots import Conventions
from fireworks.engine import Ending, Event, Face, Move, Setup, Stopped, View, Viewer
from fireworks.engine.replay import moves_of, replay
from fireworks.games.journal import fits_the_seats
from fireworks.games.options import WrittenOptions
from fireworks.games.record import BotReason, Journal, Note, Origin, PartialRecord, Player, Record, SavedGame


class _Whole(WrittenOptions, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    setup: Setup
    deck: tuple[Face, ...]
    moves: tuple[Move, ...]
    stopped: bool
    origin: Origin = field(name="mark")
    seed: int | None
    notes: tuple[Note, ...]
    key: str
    started: int
    reasons: tuple[BotReason, ...] = ()
    journal: Journal = ()
    ended_early: bool = False  # by hanab.live's rule
    suggested: tuple[int, ...] = ()


class _Seen(Struct, frozen=True):
    viewer: Viewer
    events: tuple[Event, ...]


class _Partial(Struct, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    view: _Seen
    origin: Origin = field(name="mark")
    options: WrittenOptions
    key: str
    started: int
    journal: Journal = ()


def game_text(saved: SavedGame) -> str:
    fields = asdict(saved)
    stored: _Whole | _Partial
    if isinstance(saved, PartialRecord):
        view = fields.pop("view")
        options = WrittenOptions(**asdict(fields.pop("options")))
        stored = _Partial(**fields, options=options, view=_Seen(view.viewer, view.events))
    else:
        game = fields.pop("game")
        stored = _Whole(
            **asdict(fields.pop("options")),
            **fields,
            setup=game.board.setup,
            deck=game.deck,
            moves=moves_of(game),
            stopped=game.board.ending is Ending.STOPPED,
            ended_early=game.events[-2:-1] == (Stopped(Ending.NO_PLAYABLE_CARDS),),
        )
    # Python's own JSON can write half of a surrogate pair, which a note from a file may hold.
    return json.dumps(msgspec.to_builtins(stored), separators=(",", ":"))


def game_from(text: str) -> SavedGame:
    """For the library's own text. Raises ValueError."""
    written = json.loads(text)
    if "view" not in written:
        return _record(written)
    fields = asdict(msgspec.convert(written, _Partial))
    seen = fields.pop("view")
    options = fields.pop("options").game_options
    return PartialRecord(**fields, options=options, view=View.fold(seen.viewer, seen.events))


def record_from(text: str) -> Record:
    """A whole game, held to the rules. Raises ValueError."""
    return _record(json.loads(text))


def _record(written: dict[str, object]) -> Record:
    stored = msgspec.convert(written, _Whole)
    if len(stored.players) != stored.setup.players:
        raise ValueError("the names do not match the seats")
    if not fits_the_seats(stored.journal, stored.setup.seats):
        raise ValueError("the journal does not match the seats")
    game = replay(stored.setup, stored.deck, stored.moves)
    if stored.ended_early or stored.stopped:
        game = game.stopped(Ending.NO_PLAYABLE_CARDS if stored.ended_early else Ending.STOPPED)
    kept = {name: value for name, value in asdict(stored).items() if name in Record.__struct_fields__}
    options = stored.game_options
    if stored.origin is Origin.IMPORTED and "convention_set" not in written:  # so its file named none
        options = replace(options, conventions=Conventions.BASIC)
    return Record(game=game, options=options, **kept)
