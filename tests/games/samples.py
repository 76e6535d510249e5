"""One small game file, for tests to vary."""

import json

import pytest

from fireworks.engine import TABLETOP, Mode, Suit
from fireworks.games.errors import BadGameFile
from fireworks.games.reader import read_game_bytes
from fireworks.text.files import file_error_sentence
from tests.pictures import after, deal

HANDS = ("r1 r3 r5 g2 b1", "r2 r4 y1 y2 y2")
GAME = after(deal(*HANDS, rules=TABLETOP), "hint 1 yellow", "hint 0 1", "play r1", "discard y2")
ACTIONS = [
    {"type": 2, "target": 1, "value": 1},
    {"type": 3, "target": 0, "value": 1},
    {"type": 0, "target": 0},
    {"type": 1, "target": 8},
]


def cards(deck, key="suitIndex"):
    return [{key: list(Suit).index(face.suit), "rank": face.rank} for face in deck]


def sample(mode=Mode.STANDARD, **changes):
    """The text of GAME's file. A key that is changed to None is left out."""
    deck = cards(deal(*HANDS, mode=mode).deck)
    fields = {"players": ["Ann", "Bob"], "deck": deck, "actions": ACTIONS} | changes
    return json.dumps({key: value for key, value in fields.items() if value is not None}, ensure_ascii=False)


def read(content):
    return read_game_bytes(content.encode() if isinstance(content, str) else content)


def refusal(content):
    with pytest.raises(BadGameFile) as raised:
        read(content)
    return file_error_sentence(raised.value)
