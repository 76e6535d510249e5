"""How events change the hands."""

from functools import cache
from typing import TypeAlias

from fireworks.engine.cards import Card, Face, Hand, Rank, Suit, Told
from fireworks.engine.events import Dealt, Hinted, Turn
from fireworks.engine.modes import Mode

Hands: TypeAlias = tuple[Hand, ...]


def opening_hands(dealt: Dealt) -> Hands:
    untold = dealt.setup.mode.untold
    return tuple([tuple([Card(card, face, untold) for card, face in hand]) for hand in dealt.hands])


def hands_after(hands: Hands, turn: Turn, mode: Mode) -> Hands:
    if isinstance(turn, Hinted):
        seat = turn.to
        hand = [
            Card(card.id, card.face, _told_after(card.told, turn.about, card.id in turn.touched, mode))
            for card in hands[seat]
        ]
    else:
        seat = turn.seat
        hand = [card for card in hands[seat] if card.id != turn.card]
        if turn.drawn:
            hand.append(Card(turn.drawn.id, turn.drawn.face, mode.untold))
    return (*hands[:seat], tuple(hand), *hands[seat + 1 :])


def face_up(hands: Hands, deck: tuple[Face, ...]) -> Hands:
    return tuple([tuple([Card(card.id, deck[card.id], card.told) for card in hand]) for hand in hands])


@cache
def _told_after(told: Told, about: Suit | Rank, touched: bool, mode: Mode) -> Told:
    """A hint speaks of every card in the hand: of those it touches, and of those it misses."""
    left = [face for face in told.candidates if mode.touches(about, face) == touched]
    suits = frozenset(face.suit for face in left)
    ranks = frozenset(face.rank for face in left)
    return Told(suits, ranks, told.touched or touched)
