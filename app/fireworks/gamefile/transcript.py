"""What a game file says, in the engine's terms, before any move is tried."""

from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from fireworks.engine import FIREWORKS, TABLETOP, Face, HouseRules, Mode, Setup
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.gamefile.actions import Action, read_actions, read_deck
from fireworks.gamefile.errors import (
    FORMAT_VERSION,
    Flaw,
    NewerVersion,
    PlayerCount,
    UnknownVariant,
    UnsupportedOption,
    WrongDeck,
)
from fireworks.gamefile.nodes import Node, agreed, folded

VARIANT_NAMES = {
    Mode.STANDARD: "No Variant",
    Mode.RAINBOWS: "6 Suits",
    Mode.LIMITED_RAINBOWS: "Black (6 Suits)",
    Mode.WILDCARDS: "Rainbow (6 Suits)",
    Mode.LIMITED_WILDCARDS: "Dark Rainbow (6 Suits)",
}
_MODES_BY_NAME = {folded(name): mode for mode, name in VARIANT_NAMES.items()}
_MODES_BY_ID = dict(zip((0, 1, 2, 3, 11), Mode, strict=True))

_REFUSED_OPTIONS = ("oneExtraCard", "oneLessCard", "detrimentalCharacters")
_TOLERATED_OPTIONS = ("deckPlays", "emptyClues", "allOrNothing")

Notes: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Transcript:
    names: tuple[str, ...]
    setup: Setup
    deck: tuple[Face, ...]
    actions: tuple[Action, ...]
    notes: Notes
    options: frozenset[str]  # the tolerated options that are on


def read_transcript(top: Node) -> Transcript:
    if not isinstance(top.value, tuple) or not top.find("players", "playerNames", "deck", "fireworks"):
        raise top.fault(Flaw.NOT_A_GAME)
    # The version and the options come first: they explain whatever else would look wrong.
    rules = _rules(top)
    options = top.section("options")
    mode = _mode(top, options)
    for option in _REFUSED_OPTIONS:
        for node in options.find(option):
            if node.switch():
                raise node.fault(UnsupportedOption(option))
    tolerated = [name for name in _TOLERATED_OPTIONS if options.optional(Node.switch, name, default=False)]

    names = top.required(_names, "players", "playerNames")
    first = options.optional(lambda node: node.number_in(range(len(names))), "startingPlayer", default=0)
    if top.find("seed") and not top.find("deck"):
        raise top.fault(Flaw.SEED_WITHOUT_DECK)
    deck = top.required(lambda node: _deck(node, mode), "deck")
    actions = top.required(read_actions, "actions")
    notes = _padded(top.optional(_notes, "notes", default=()), len(names), len(deck))
    return Transcript(
        names, Setup(len(names), mode, rules, first), deck, actions, notes, frozenset(tolerated)
    )


def _rules(top: Node) -> HouseRules:
    if not top.find("fireworks"):
        return TABLETOP
    ours = top.section("fireworks")
    ours.optional(_version, "version", default=FORMAT_VERSION)
    rules = ours.section("rules")

    def switch(key: str, default: bool) -> bool:
        return rules.optional(Node.switch, key, default=default)

    return HouseRules(
        five_returns_hint=switch("fiveReturnsHint", FIREWORKS.five_returns_hint),
        discard_at_max_hints=switch("discardAtMaxHints", FIREWORKS.discard_at_max_hints),
        bombs_zero_score=switch("bombsZeroScore", FIREWORKS.bombs_zero_score),
    )


def _version(node: Node) -> int:
    if node.number() > FORMAT_VERSION:
        raise node.fault(NewerVersion(node.number()))
    return node.number_in(range(1, FORMAT_VERSION + 1))


def _mode(top: Node, options: Node) -> Mode:
    named = options.find("variant", "variantName") + top.find("variant")
    readings = [(node, _MODES_BY_NAME.get(folded(node.text()))) for node in named]
    readings += [(node, _MODES_BY_ID.get(node.number())) for node in options.find("variantId")]
    known = []
    for node, mode in readings:
        if mode is None:
            raise node.fault(UnknownVariant(node.text()))
        known.append((node, mode))
    return agreed(known, Mode.STANDARD)


def _names(players: Node) -> tuple[str, ...]:
    names = players.items()
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise players.fault(PlayerCount(len(names)))
    return tuple(name.text() for name in names)


def _deck(node: Node, mode: Mode) -> tuple[Face, ...]:
    deck = read_deck(node)
    found, wanted = Counter(deck), Counter(mode.faces)
    if found != wanted:
        raise node.fault(
            WrongDeck(mode, tuple((wanted - found).elements()), tuple((found - wanted).elements()))
        )
    return deck


def _notes(notes: Node) -> Notes:
    return tuple(
        ()
        if seat.value is None
        else tuple("" if note.value is None else note.text() for note in seat.items())
        for seat in notes.items()
    )


def _padded(notes: Notes, seats: int, cards: int) -> Notes:
    notes += ((),) * (seats - len(notes))
    return tuple(texts + ("",) * (cards - len(texts)) for texts in notes[:seats]) + notes[seats:]
