"""The rules of Hanabi, as immutable values. docs/api.md is the guide.

What this package exports is public and stays compatible. Its modules are internal.
"""

from fireworks.engine.board import Board
from fireworks.engine.cards import RANKS, Card, CardId, Face, Hand, Mode, Rank, Seat, Suit, Told
from fireworks.engine.events import (
    Dealt,
    Discarded,
    Drawn,
    Event,
    Hinted,
    Onlooker,
    Played,
    Revealed,
    Stopped,
    Turn,
    Viewer,
)
from fireworks.engine.game import Game
from fireworks.engine.moves import Discard, Hint, IllegalMove, Move, Play, Refusal
from fireworks.engine.rules import FIREWORKS, MAX_BOMBS, MAX_HINTS, TABLETOP, Ending, HouseRules, Setup
from fireworks.engine.view import View

__all__ = [
    "FIREWORKS",
    "MAX_BOMBS",
    "MAX_HINTS",
    "RANKS",
    "TABLETOP",
    "Board",
    "Card",
    "CardId",
    "Dealt",
    "Discard",
    "Discarded",
    "Drawn",
    "Ending",
    "Event",
    "Face",
    "Game",
    "Hand",
    "Hint",
    "Hinted",
    "HouseRules",
    "IllegalMove",
    "Mode",
    "Move",
    "Onlooker",
    "Play",
    "Played",
    "Rank",
    "Refusal",
    "Revealed",
    "Seat",
    "Setup",
    "Stopped",
    "Suit",
    "Told",
    "Turn",
    "View",
    "Viewer",
]
