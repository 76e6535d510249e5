"""What happens in a game, and how much of it each viewer is shown."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias, assert_never

from msgspec import Struct

from fireworks.engine.cards import CardId, Face, Rank, Seat, Suit
from fireworks.engine.moves import Discard, Hint, Play
from fireworks.engine.rules import Ending, Setup


class Onlooker(StrEnum):
    """A viewer without a seat."""

    ROOM = "room"  # sees no hand
    WATCHER = "watcher"  # sees every hand


Viewer: TypeAlias = Seat | Onlooker


class Drawn(NamedTuple):
    id: CardId
    face: Face | None


class Dealt(Struct, frozen=True, tag="dealt"):
    setup: Setup
    hands: tuple[tuple[Drawn, ...], ...]


class Played(Struct, frozen=True, tag="played"):
    """A card that does not fit explodes a bomb."""

    seat: Seat
    card: CardId
    face: Face
    fits: bool
    drawn: Drawn | None

    @property
    def move(self) -> Play:
        return Play(self.card)


class Discarded(Struct, frozen=True, tag="discarded"):
    seat: Seat
    card: CardId
    face: Face
    drawn: Drawn | None

    @property
    def move(self) -> Discard:
        return Discard(self.card)


class Hinted(Struct, frozen=True, tag="hinted"):
    seat: Seat
    to: Seat
    about: Suit | Rank
    touched: tuple[CardId, ...]

    @property
    def move(self) -> Hint:
        return Hint(self.to, self.about)


class Stopped(Struct, frozen=True, tag="stopped", omit_defaults=True, repr_omit_defaults=True):
    """The players gave the game up or, with another `ending`, hanab.live ended it early."""

    ending: Ending = Ending.STOPPED


class Revealed(Struct, frozen=True, tag="revealed"):
    """The last event of every game: nothing is secret any more."""

    deck: tuple[Face, ...]


Turn: TypeAlias = Played | Discarded | Hinted
Event: TypeAlias = Dealt | Turn | Stopped | Revealed


def seen_by(viewer: Viewer, event: Event) -> Event:
    """The event as one viewer may know it. This is the only place where cards are hidden.

    Each event is rebuilt field by field, so a new field stays secret until it is listed here.
    """

    def shown(card: Drawn, holder: Seat) -> Drawn:
        return Drawn(card.id, None if viewer in (holder, Onlooker.ROOM) else card.face)

    match event:
        case Dealt(setup, hands):
            return Dealt(setup, tuple(tuple(shown(card, s) for card in hand) for s, hand in enumerate(hands)))
        case Played(seat, card, face, fits, drawn):
            return Played(seat, card, face, fits, drawn and shown(drawn, seat))
        case Discarded(seat, card, face, drawn):
            return Discarded(seat, card, face, drawn and shown(drawn, seat))
        case Hinted(seat, to, about, touched):
            return Hinted(seat, to, about, touched)
        case Stopped(ending):
            return Stopped(ending)
        case Revealed(deck):
            return Revealed(deck)
        case _:
            assert_never(event)
