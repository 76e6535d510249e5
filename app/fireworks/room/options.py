"""What the captain may change at any time. `games/options.py` has what is fixed by a deal."""

from msgspec import Struct


class ClockOptions(Struct, frozen=True):
    bank: int  # seconds
    per_turn: int
    bot_moves: bool = False  # for a player whose time has run out; otherwise that is only shown

    def __post_init__(self) -> None:
        if not (0 <= self.bank <= 36_000 and 0 < self.per_turn <= 3_600):
            raise ValueError("no such clock")


class RoomOptions(Struct, frozen=True):
    """Each field is a key on the wire and in a saved room, so a new one needs a default."""

    chat_in_play: bool = True
    watchers: bool = False
    suggestions: bool = False
    take_backs: bool = True
    clock: ClockOptions | None = None
    coach: bool = True  # players may ask what a hint might mean
    hint_preview: bool = True  # a player who chooses a hint is shown what its receiver would make of it
