"""A room is in its lobby, playing a game, or looking at one that is over."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct, field
from msgspec.structs import asdict

from fireworks.engine import Viewer
from fireworks.games.deal import Deal, Rerun
from fireworks.games.record import Record
from fireworks.room.updates import ChatLine, Progress
from fireworks.system.structs import base_part


class Lobby(Struct):
    unwinnable: tuple[Deal, int] | None = None  # no winnable deal was found for this many players
    rerun: Rerun | None = None  # is dealt next, so its rules and its number of seats are settled


class GrantedView(Struct, frozen=True):
    """A computer has been given this view of the running game."""

    client: bytes
    viewer: Viewer


class TimeLeftAt(NamedTuple):
    """The clocks at the moment when the move of this turn was made."""

    turn: int
    time_left: tuple[int, ...]


class SavedPlay(Struct, kw_only=True):
    """What is saved of a running game besides its Record, which the library keeps like any other."""

    granted_views: list[GrantedView] = field(default_factory=list)
    held_chat: list[ChatLine] = field(default_factory=list)  # that the players read only afterwards
    time_left: list[int] = field(default_factory=list)  # milliseconds by seat, while clocks are in use
    time_left_at: list[TimeLeftAt] = field(default_factory=list)  # for take-backs
    paused_by: str = ""
    rewound_to: int | None = None  # the turn that the game went back to, because later ones were not saved


class Playing(SavedPlay):
    record: Record
    last_nudge: tuple[Progress, float] | None = None  # in which position, and when


class Over(Struct):
    record: Record


Phase: TypeAlias = Lobby | Playing | Over


def phase_for(record: Record, saved: SavedPlay) -> Playing | Over:
    """Of a room that opens with this game on its table."""
    return Over(record) if record.board.ending else Playing(record, **asdict(base_part(saved, SavedPlay)))


def saved_play(phase: Phase) -> SavedPlay:
    return base_part(phase, SavedPlay) if isinstance(phase, Playing) else SavedPlay()
