"""hanab.live's share links, each of which holds a whole game.

Hyphens in the code mean nothing, and a digit counts in the order a-z, 0-9, A-Z. Commas divide it in three:

1. Decimal figures give the number of players, the lowest number and the highest. One digit for each card
   follows: suit × 5 + number - 1.
2. Decimal figures give the lowest and the highest action `type`. Two digits for each move follow. The first
   is (`value` + 1) × the number of types in that range + `type` - the lowest, where no `value` counts as -1.
   The second is `target`.
3. The last part is the variant's id. Anything after it is ignored.
"""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from fireworks.engine import RANKS
from fireworks.games.errors import BadGameFile, FileProblem

ADDRESS = "https://hanab.live/shared-replay-json/"

_DIGITS = ascii_lowercase + digits + ascii_uppercase
_LINE = 20  # the site puts a hyphen after this many characters, so that a chat can wrap the link
_CODE = r"(?:[\w,-]|(?<=-)\s+(?=[\w,-]))*"
_TURN = r"(?:#(?P<turn>\d{1,4}))?"
_LINK = re.compile(rf"replay-json/(?P<code>{_CODE}){_TURN}", re.ASCII)
_BARE = re.compile(rf"(?<![\w/-])(?P<code>[2-6]15[A-Za-z0-9-]{{{_LINE}}}{_CODE}){_TURN}", re.ASCII)
_NUMBERED = re.compile(r"hanabi?\.\w+/(?:shared-)?replay/\d", re.IGNORECASE)
_PARTS = re.compile(r"(\d)(\d)(\d)([A-Za-z0-9]*),(?:(\d)(\d))?((?:[A-Za-z0-9]{2})*),(\d{1,6})(?:,|$)")


class ShareLink(Struct, frozen=True):
    document: dict[str, object]  # as a game file would have it
    turn: int | None  # at which it opens, from 1


def find_link(text: str) -> ShareLink | None:
    """With whatever a chat has put around it. Raises BadGameFile for one that holds no whole game."""
    text = unquote(text) if "%2C" in text.upper() else text
    if not (found := _LINK.search(text) or _BARE.search(text)):
        if _NUMBERED.search(text):
            raise BadGameFile(FileProblem.NUMBERED_LINK)
        return None
    code = re.sub(r"[-\s]", "", found["code"])
    if not (parts := _PARTS.match(code)):
        is_short = not any(code.split(",")[2:])
        raise BadGameFile(FileProblem.LINK_CUT_SHORT if is_short else FileProblem.LINK_DAMAGED)
    return ShareLink(_document(parts), int(found["turn"]) if found["turn"] else None)


def write_link(document: dict[str, Any], variant_id: int) -> str:
    """`document` is a file for hanab.live in which seat 0 moves first."""
    types = [action["type"] for action in document["actions"]] or [0]
    lowest = min(types)
    span = max(types) - min(types) + 1
    cards = "".join(_DIGITS[card["suitIndex"] * len(RANKS) + card["rank"] - 1] for card in document["deck"])
    moves = "".join(
        _DIGITS[(action.get("value", -1) + 1) * span + action["type"] - lowest] + _DIGITS[action["target"]]
        for action in document["actions"]
    )
    code = f"{len(document['players'])}{RANKS[0]}{RANKS[-1]}{cards},{lowest}{max(types)}{moves},{variant_id}"
    return ADDRESS + "-".join(code[start : start + _LINE] for start in range(0, len(code), _LINE))


def _document(parts: re.Match[str]) -> dict[str, object]:
    players, low, high, cards, first_type, last_type, moves, variant_id = parts.groups("0")
    ranks = int(high) - int(low) + 1
    types = int(last_type) - int(first_type) + 1
    if ranks < 1 or types < 1:
        raise BadGameFile(FileProblem.LINK_DAMAGED)
    deck = [divmod(_DIGITS.index(card), ranks) for card in cards]
    actions = [
        (*divmod(_DIGITS.index(kind), types), _DIGITS.index(target))
        for kind, target in zip(moves[::2], moves[1::2], strict=True)
    ]
    return {
        "players": [""] * int(players),
        "deck": [{"suitIndex": suit, "rank": rank + int(low)} for suit, rank in deck],
        "actions": [
            {"type": kind + int(first_type), "target": to, "value": value - 1} for value, kind, to in actions
        ],
        "options": {"variantId": int(variant_id)},
    }
