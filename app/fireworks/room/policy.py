"""The three kinds of room, and all that they do differently."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from fireworks.engine.rules import MAX_PLAYERS


class _Policy(Struct, frozen=True):
    capacity: int = MAX_PLAYERS

    takes_guests: ClassVar[bool] = True
    takes_knocks: ClassVar[bool] = True  # from those who have no invite
    keeps_absent_people: ClassVar[bool] = True  # in its lobby, and from one game to the next
    deals_when_full: ClassVar[bool] = False
    chains_seeds: ClassVar[bool] = False  # a chosen seed decides every later deal too
    can_be_handed_over: ClassVar[bool] = False


class OneComputer(_Policy, frozen=True, tag="local"):
    takes_guests = False


class Hosted(_Policy, frozen=True, tag="hosted"):
    """A player's app runs it for friends."""

    can_be_handed_over = True


class Server(_Policy, frozen=True, tag="server"):
    """`fireworks serve` runs it. Nobody owns it, so it must not count on a captain to tidy up."""

    last_game: int | None = None  # it closes after this one

    takes_knocks = False
    keeps_absent_people = False
    deals_when_full = True
    chains_seeds = True


Policy: TypeAlias = OneComputer | Hosted | Server
