"""Reading a game file. docs/commands.md describes the format. Every refusal is a BadGameFile."""

import errno
import json
import os
import re
from collections import Counter
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.engine import (
    FIREWORKS,
    RANKS,
    TABLETOP,
    Discard,
    Face,
    Game,
    Hint,
    HouseRules,
    Mode,
    Move,
    Play,
    Rank,
    Setup,
    Stopped,
    Suit,
)
from fireworks.engine.cards import every_mode
from fireworks.engine.replay import ReplayError, replay
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.engine.variants import variants
from fireworks.games import errors
from fireworks.games.errors import FORMAT_VERSION, MAX_BYTES, BadGameFile, Expected, FileProblem
from fireworks.games.lenient_json import Node, decode, normalised, parse, single_value
from fireworks.games.record import Player, SeatChange
from fireworks.games.share_link import ShareLink, find_link
from fireworks.games.site_rules import TOLERATED_OPTIONS, ended_as_on_the_site, option_that_allows

_NUMBERED_TYPES = ("play", "discard", "colorclue", "rankclue", "gameover", "gameover")
_TYPES = (*_NUMBERED_TYPES, "clue")
_HINT_TYPES = ("color", "rank")

Notes: TypeAlias = tuple[tuple[str, ...], ...]


class GameFile(Struct, frozen=True):
    names: tuple[str, ...]  # as the file has them: they may be blank or alike, and hold control characters
    game: Game  # after the file's last action
    notes: Notes  # `notes[seat][card]`, which is "" where there is none
    seat_changes: tuple[SeatChange, ...] = ()  # their names are as the file has them, too
    turn: int | None = None  # at which a share link asks to be opened, from 1
    conventions: Conventions = Conventions.BASIC  # which most people who save their games play


def read_game_argument(argument: str) -> GameFile:
    """A share link, or else the path of a file."""
    link = None if os.path.lexists(argument) else find_link(argument)
    return _read_link(link) if link else read_game_file(argument)


def read_game_file(path: str | PathLike[str]) -> GameFile:
    file = Path(path)
    try:
        # Windows reports a folder as a matter of permissions.
        if file.is_dir():
            raise BadGameFile(FileProblem.FOLDER)
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last if the system can't spell it
        raise BadGameFile(FileProblem.NO_SUCH_FILE) from None
    except OSError as error:
        if error.errno == errno.EINVAL and not os.path.lexists(file):  # on Windows, a name with * or ? in it
            raise BadGameFile(FileProblem.NO_SUCH_FILE) from None
        raise BadGameFile(errors.Unreadable(error.strerror or str(error))) from None
    return read_game_bytes(content)


def read_game_bytes(content: bytes) -> GameFile:
    if len(content) > MAX_BYTES:
        raise BadGameFile(FileProblem.TOO_BIG)
    return read_game_text(decode(content))


def read_game_text(text: str) -> GameFile:
    if len(text) > MAX_BYTES:
        raise BadGameFile(FileProblem.TOO_BIG)
    try:
        return _read_game(parse(text))
    except BadGameFile:
        # A broken game file may well have a link in a note, and must still be told what is wrong with it.
        if re.search(r'"(deck|actions)"', text) or not (link := find_link(text)):
            raise
    return _read_link(link)


def mode_named(name: str) -> Mode | None:
    """By its name on hanab.live, in any letter case and spacing."""
    return _modes_by_name().get(normalised(name))


@cache
def _modes_by_name() -> dict[str, Mode]:
    return {normalised(name): mode for name, mode in every_mode().items()}


def _read_link(link: ShareLink) -> GameFile:
    """A link has no keys to point at, so only a move or a variant is named as its fault."""
    try:
        return replace(_read_game(parse(json.dumps(link.document))), turn=link.turn)
    except BadGameFile as bad:
        if isinstance(bad.cause, errors.RefusedMove | errors.UnknownVariant):
            raise BadGameFile(bad.cause, turn=bad.turn) from None
        raise BadGameFile(FileProblem.LINK_DAMAGED) from None


def _read_game(top: Node) -> GameFile:
    if not isinstance(top.value, tuple) or not top.find("players", "playerNames", "deck", "fireworks"):
        raise top.error(FileProblem.NOT_A_GAME)
    # The version and the options come first: they explain whatever else would look wrong.
    is_ours = bool(top.find("fireworks"))
    ours = top.section("fireworks")
    ours.optional(_version, "version", default=FORMAT_VERSION)
    rules = _rules(ours.section("rules")) if is_ours else TABLETOP
    options = top.section("options")
    mode = _mode(top, options)
    for node in options.find("detrimentalCharacters"):
        if node.boolean():
            raise node.error(errors.UnsupportedOption("detrimentalCharacters"))
    tolerated = list(filter(options.switch, TOLERATED_OPTIONS))
    rules = replace(rules, extra_cards=options.switch("oneExtraCard") - options.switch("oneLessCard"))

    names = top.required(_names, "players", "playerNames")
    first = options.optional(lambda node: node.number_in(range(len(names))), "startingPlayer", default=0)
    if top.find("seed") and not top.find("deck"):
        raise top.error(FileProblem.SEED_WITHOUT_DECK)
    deck = top.required(lambda node: _deck(node, mode), "deck")
    moves = top.required(lambda node: _moves(node, mode), "actions")
    notes = _padded(top.optional(_notes, "notes", default=()), len(names), len(deck))

    setup = Setup(len(names), mode, rules, first)
    try:
        game = replay(setup, deck, moves)
    except ReplayError as error:
        raise _refusal(error, names, tolerated) from None
    if not is_ours:
        needs_a_perfect_score = "allOrNothing" in tolerated or _is_a_speedrun(options)
        game = ended_as_on_the_site(game, needs_a_perfect_score=needs_a_perfect_score)
    elif ours.switch("endedEarly"):
        game = ended_as_on_the_site(game, needs_a_perfect_score=False)
    changes: list[SeatChange] = ours.optional(
        lambda node: _seat_changes(node, setup), "seatChanges", default=[]
    )
    conventions = ours.optional(_conventions, "conventions", default=Conventions.BASIC)
    return GameFile(names, game, notes, tuple(changes), conventions=conventions)


def _conventions(node: Node) -> Conventions:
    return Conventions(_word(node, tuple(Conventions), Expected.CONVENTIONS))


def _refusal(error: ReplayError, names: tuple[str, ...], tolerated: list[str]) -> BadGameFile:
    board = error.game.board
    if (needed := option_that_allows(error)) and needed in tolerated:
        return BadGameFile(errors.MoveNeedsOption(needed), turn=board.turn + 1)
    cause = errors.RefusedMove(names, board.current, error.move, error.refusal)
    return BadGameFile(cause, turn=board.turn + 1)


def _seat_changes(changes: Node, setup: Setup) -> list[SeatChange]:
    read = [
        SeatChange(
            change.required(Node.number, "afterTurn"),
            change.required(lambda node: node.number_in(setup.seats), "seat"),
            Player(change.required(Node.text, "from")),
            Player(change.required(Node.text, "to")),
        )
        for change in changes.items()
    ]
    return sorted(read, key=lambda change: change.turn)


def _is_a_speedrun(options: Node) -> bool:
    """It changes no rule of a move, so a value that is no switch is no reason to refuse the file."""
    try:
        return options.switch("speedrun")
    except BadGameFile:
        return False


def _rules(rules: Node) -> HouseRules:
    return HouseRules(
        five_returns_hint=rules.switch("fiveReturnsHint", FIREWORKS.five_returns_hint),
        discard_at_max_hints=rules.switch("discardAtMaxHints", FIREWORKS.discard_at_max_hints),
        bombs_zero_score=rules.switch("bombsZeroScore", FIREWORKS.bombs_zero_score),
    )


def _version(node: Node) -> int:
    if node.number() > FORMAT_VERSION:
        raise node.error(errors.NewerVersion(node.number()))
    return node.number_in(range(1, FORMAT_VERSION + 1))


def _mode(top: Node, options: Node) -> Mode:
    named = options.find("variant", "variantName") + top.find("variant")
    readings = [(node, mode_named(node.text())) for node in named]
    for node in options.find("variantId"):
        number = node.number()
        readings.append((node, next((Mode(each.name) for each in variants() if each.id == number), None)))
    known = []
    for node, mode in readings:
        if mode is None:
            raise node.error(errors.UnknownVariant(node.text()))
        known.append((node, mode))
    return single_value(known, Mode.STANDARD)


def _names(players: Node) -> tuple[str, ...]:
    names = players.items()
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise players.error(errors.PlayerCount(len(names)))
    return tuple(name.text() for name in names)


def _deck(node: Node, mode: Mode) -> tuple[Face, ...]:
    deck = tuple(
        Face(card.required(lambda node: _suit(node, mode), "suitIndex", "suit"), card.required(_rank, "rank"))
        for card in node.items()
    )
    found = Counter(deck)
    wanted = Counter(mode.faces)
    if found != wanted:
        raise node.error(
            errors.WrongDeck(mode, tuple((wanted - found).elements()), tuple((found - wanted).elements()))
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


def _moves(actions: Node, mode: Mode) -> list[Move | Stopped]:
    moves = []
    for index, action in enumerate(actions.items()):
        try:
            moves.append(_move(action, mode))
        except BadGameFile as error:
            raise BadGameFile(error.cause, error.place, turn=index + 1) from None
    return moves


def _move(action: Node, mode: Mode) -> Move | Stopped:
    match action.required(_action_type, "type"):
        case "play":
            return Play(action.required(Node.number, "target", "order"))
        case "discard":
            return Discard(action.required(Node.number, "target", "order"))
        case "colorclue":
            return Hint(_receiver(action), _colour_named(action, mode))
        case "rankclue":
            return Hint(_receiver(action), _rank_named(action))
        case "clue":
            if not action.find("clue"):
                raise action.error(errors.Missing("clue"))
            hint = action.section("clue")
            is_a_colour = hint.required(_hint_type, "type") == "color"
            return Hint(_receiver(action), _colour_named(hint, mode) if is_a_colour else _rank_named(hint))
        case _:
            return Stopped()


def _action_type(node: Node) -> str:
    if node.is_number():
        return _NUMBERED_TYPES[node.number_in(range(len(_NUMBERED_TYPES)))]
    return _word(node, _TYPES, Expected.ACTION_TYPE)


def _hint_type(node: Node) -> str:
    return _word(node, _HINT_TYPES, Expected.HINT_TYPE)


def _word(node: Node, words: tuple[str, ...], expected: Expected) -> str:
    if not isinstance(node.value, str) or normalised(node.value) not in words:
        raise node.wrong_type(expected)
    return normalised(node.value)


def _receiver(action: Node) -> int:
    return action.required(Node.number, "target", "receiverIndex")


def _colour_named(hint: Node, mode: Mode) -> Suit:
    """The colours that can be named come first. The rest are read only so that the refusal can name them."""
    suits = [*mode.colours, *(suit for suit in _suits_of(mode) if suit not in mode.colours)]
    return hint.required(
        lambda node: suits[node.number_in(range(len(suits)))], "value", "colorIndex", "color"
    )


def _rank_named(hint: Node) -> Rank:
    return hint.required(_rank, "value", "rank")


def _suit(node: Node, mode: Mode) -> Suit:
    return _suits_of(mode)[node.number_in(range(len(_suits_of(mode))))]


def _suits_of(mode: Mode) -> tuple[Suit, ...]:
    """A sixth suit in a standard deck is most likely a forgotten variant, which its name helps to see."""
    return tuple(Suit) if mode is Mode.STANDARD else mode.suits


def _rank(node: Node) -> Rank:
    return node.number_in(range(RANKS[0], RANKS[-1] + 1))
