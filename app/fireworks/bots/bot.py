"""What a bot is: a seat's View in, a move and its reason out."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from fireworks.engine import CardId, Game, Move, View


class Why(StrEnum):
    KNOWN_TO_FIT = "known-to-fit"
    POINTED_AT = "pointed-at"
    FINESSED = "finessed"
    PUSHED = "pushed"
    PLACED = "placed"
    GAMBLE = "gamble"
    TO_PLAY = "to-play"
    TO_PROMPT = "to-prompt"
    TO_FINESSE = "to-finesse"
    TO_BLUFF = "to-bluff"
    TO_PUSH = "to-push"
    TO_SAVE = "to-save"
    TO_SPARE = "to-spare"
    TO_KEEP = "to-keep"
    TO_TELL = "to-tell"
    TO_CORRECT = "to-correct"
    TO_WAIT = "to-wait"
    USELESS = "useless"
    OLDEST = "oldest"
    TO_WARN = "to-warn"
    TO_POINT = "to-point"
    LAST_ROUNDS = "last-rounds"
    LEAST_RISK = "least-risk"
    UNSAID = "unsaid"

    @classmethod
    def _missing_(cls, value: object) -> "Why":
        """A reason from a newer release."""
        return cls.UNSAID


class Reason(Struct, frozen=True):
    why: Why = Why.UNSAID
    card: CardId | None = None  # the teammate's card that a hint is for


class Decision(Struct, frozen=True):
    move: Move
    reason: Reason = Reason()


class Bot(Protocol):
    def decide(self, view: View) -> Decision:
        """Called on the viewer's turn."""


def play(game: Game, bots: Sequence[Bot]) -> Game:
    """The game played to its end, with one bot a seat."""
    *_, last = game, *moves_by(bots, game)
    return last


def moves_by(bots: Sequence[Bot], game: Game) -> Iterator[Game]:
    """The game after each move, until it is over."""
    views = [game.view(seat) for seat in game.board.setup.seats]
    while not game.board.ending:
        seat = game.board.current
        for event in game.events_for(seat, len(views[seat].events)):
            views[seat] = views[seat].after(event)
        yield (game := game.after(bots[seat].decide(views[seat]).move))
