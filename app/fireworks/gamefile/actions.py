"""Every way in which game files spell a card or a move."""

from dataclasses import dataclass
from typing import TypeAlias

from fireworks.engine import RANKS, Discard, Face, Hint, Move, Play, Rank, Stopped, Suit
from fireworks.gamefile.errors import BadGameFile, Keys, Kind, Missing
from fireworks.gamefile.nodes import Node, folded

SUITS = tuple(Suit)
"""A file gives a suit as its place here."""

_NUMBERED_TYPES = ("play", "discard", "colorclue", "rankclue", "gameover", "gameover")
_TYPES = (*_NUMBERED_TYPES, "clue")
_HINT_TYPES = ("color", "rank")

Deed: TypeAlias = Move | Stopped


@dataclass(frozen=True, slots=True)
class Action:
    deed: Deed
    place: Keys


def read_deck(deck: Node) -> tuple[Face, ...]:
    return tuple(
        Face(card.required(_suit, "suitIndex", "suit"), card.required(_rank, "rank")) for card in deck.items()
    )


def read_actions(actions: Node) -> tuple[Action, ...]:
    read = []
    for index, action in enumerate(actions.items()):
        try:
            read.append(Action(_deed(action), action.keys))
        except BadGameFile as bad:
            raise BadGameFile(bad.cause, bad.place, turn=index + 1) from None
    return tuple(read)


def _deed(action: Node) -> Deed:
    match action.required(_action_type, "type"):
        case "play":
            return Play(action.required(Node.number, "target", "order"))
        case "discard":
            return Discard(action.required(Node.number, "target", "order"))
        case "colorclue":
            return Hint(_receiver(action), _colour_named(action))
        case "rankclue":
            return Hint(_receiver(action), _rank_named(action))
        case "clue":
            if not action.find("clue"):
                raise action.fault(Missing("clue"))
            hint = action.section("clue")
            named = _colour_named if hint.required(_hint_type, "type") == "color" else _rank_named
            return Hint(_receiver(action), named(hint))
        case _:
            return Stopped()


def _action_type(node: Node) -> str:
    if node.is_number():
        return _NUMBERED_TYPES[node.number_in(range(len(_NUMBERED_TYPES)))]
    return _word(node, _TYPES, Kind.ACTION_TYPE)


def _hint_type(node: Node) -> str:
    return _word(node, _HINT_TYPES, Kind.HINT_TYPE)


def _word(node: Node, words: tuple[str, ...], kind: Kind) -> str:
    if not isinstance(node.value, str) or folded(node.value) not in words:
        raise node.wrong_kind(kind)
    return folded(node.value)


def _receiver(action: Node) -> int:
    return action.required(Node.number, "target", "receiverIndex")


def _colour_named(hint: Node) -> Suit:
    return hint.required(_suit, "value", "colorIndex", "color")


def _rank_named(hint: Node) -> Rank:
    return hint.required(_rank, "value", "rank")


def _suit(node: Node) -> Suit:
    return SUITS[node.number_in(range(len(SUITS)))]


def _rank(node: Node) -> Rank:
    return node.number_in(range(RANKS[0], RANKS[-1] + 1))
