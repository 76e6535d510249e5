"""What is said about a game file: how its game stands, or why it is refused."""

import unicodedata
from collections import Counter
from typing import TYPE_CHECKING, assert_never

from fireworks.engine import MAX_HINTS, Discard, Face, Hint, Mode, Play, Refusal, Seat
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games import errors
from fireworks.games.errors import (
    BadGameFile,
    Cause,
    Expected,
    FileProblem,
    JsonPath,
    RefusedMove,
    TextPosition,
    WrongDeck,
)
from fireworks.text.names import capitalised, default_name, face_name, topic_name
from fireworks.text.rules import ending_sentence
from fireworks.text.translation import counted, tr

if TYPE_CHECKING:  # so that the home screen does not wait for it
    from fireworks.games.reader import GameFile

_LONGEST_QUOTE = 60
_MOST_FACES = 5
_REORDERS_TEXT = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def file_summary_sentence(file: "GameFile") -> str:
    """Who played, the score, and how the game ended."""
    board = file.game.board
    return tr(
        "{names} ({mode}): {score} of {perfect} after {turns}. {ending}",
        names=tr(", ").join(_name(file.names, seat) for seat in board.setup.seats),
        mode=board.mode.value,
        score=board.score,
        perfect=board.mode.perfect_score,
        turns=counted(board.turn, "{count} turn", "{count} turns"),
        ending=ending_sentence(board.ending),
    )


def file_error_sentence(error: BadGameFile) -> str:
    """One line of plain text with the place and the cause. It doesn't name the file."""
    cause = _cause(error.cause)
    if isinstance(error.place, TextPosition):
        place = tr("Line {line}, column {column}", line=error.place.line, column=error.place.column)
    elif error.turn is not None and isinstance(error.cause, RefusedMove | errors.MoveNeedsOption):
        place = tr("Turn {turn}", turn=error.turn)
    elif error.turn is not None:
        place = tr("Turn {turn}, at {keys}", turn=error.turn, keys=_json_path(error.place))
    elif error.place:
        place = tr("At {keys}", keys=_json_path(error.place))
    else:
        return capitalised(cause)
    return tr("{place}: {cause}", place=place, cause=cause)


def printable(text: str) -> str:
    """Text from outside, with an escape for each character that could break a line or steer a terminal."""
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _REORDERS_TEXT
        else character
        for character in text
    )


def _quoted(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def _name(names: tuple[str, ...], seat: Seat) -> str:
    return _quoted(names[seat].strip()) or default_name(seat)


def _json_path(keys: JsonPath) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{_quoted(key)}" for key in keys).lstrip(".")


def _cause(cause: Cause) -> str:
    match cause:
        case FileProblem():
            return _problem(cause)
        case errors.Unreadable(reason):
            return tr("the file can't be read ({reason}).", reason=printable(reason))
        case errors.NotJson(found):
            return tr(
                "the JSON breaks at `{found}`. Check its commas, brackets and double quotes.",
                found=_quoted(found),
            )
        case errors.Missing(key):
            return tr('"{key}" is missing.', key=key)
        case errors.WrongType(wanted, found):
            return tr("this must be {wanted}, not {found}.", wanted=_expected(wanted), found=_quoted(found))
        case errors.OutOfRange(found, lowest, highest) if lowest == highest:
            return tr("this must be {wanted}, not {found}.", wanted=lowest, found=found)
        case errors.OutOfRange(found, lowest, highest):
            return tr(
                "this must be from {low} to {high}, not {found}.", low=lowest, high=highest, found=found
            )
        case errors.Contradicts(other):
            return tr("this is also given as {other}, with another value. Keep one.", other=_json_path(other))
        case errors.NewerVersion(version):
            return tr(
                "this file is version {version}, from a newer Fireworks. Update Fireworks to open it.",
                version=version,
            )
        case errors.UnknownVariant(name):
            return tr('Fireworks doesn’t play the variant "{name}".', name=_quoted(name))
        case errors.UnsupportedOption(option):
            return tr("Fireworks doesn't play with the option {option}.", option=option)
        case errors.PlayerCount(count):
            return tr(
                "a game takes {low} to {high} players, not {count}.",
                low=MIN_PLAYERS,
                high=MAX_PLAYERS,
                count=count,
            )
        case WrongDeck():
            return _wrong_deck(cause)
        case RefusedMove():
            return tr("{deed}, but {reason}.", deed=_move(cause), reason=_reason(cause.refusal))
        case errors.MoveNeedsOption(option):
            return tr(
                "this move needs the option {option}, which Fireworks doesn't play with.", option=option
            )
        case _:
            assert_never(cause)


def _problem(problem: FileProblem) -> str:
    return {
        FileProblem.NO_SUCH_FILE: tr("there is no such file."),
        FileProblem.FOLDER: tr("this is a folder, not a game file."),
        FileProblem.TOO_BIG: tr(
            "this is too big for a game file: the limit is {size} MiB.", size=errors.MAX_BYTES >> 20
        ),
        FileProblem.TOO_DEEP: tr("brackets are nested more than {depth} deep.", depth=errors.MAX_DEPTH),
        FileProblem.UNKNOWN_ENCODING: tr(
            "this can’t be read as text. If it is a game file, save it as UTF-8."
        ),
        FileProblem.EMPTY: tr("the file is empty."),
        FileProblem.CUT_SHORT: tr("the file is cut short: something that it opens is never closed."),
        FileProblem.MORE_AFTER_THE_GAME: tr("more text follows the game. A file holds one game."),
        FileProblem.NOT_A_GAME: tr(
            'this is not a game file, which is one object with "players", "deck" and "actions".'
        ),
        FileProblem.GIVEN_TWICE: tr("this is given twice, with different values. Keep one."),
        FileProblem.SEED_WITHOUT_DECK: tr(
            '"deck" is missing. A seed is not enough: the file must list its cards.'
        ),
        FileProblem.LINK_CUT_SHORT: tr("this link is cut short. Copy the whole of it again."),
        FileProblem.LINK_DAMAGED: tr(
            "this link is cut short or changed, and holds no whole game. Copy it again."
        ),
        FileProblem.NUMBERED_LINK: tr(
            "this link only names a game that is stored on hanab.live. Open it there, type /copy in the "
            "replay’s chat, and paste what that copies."
        ),
        FileProblem.HANDS_IN_A_LINK: tr("a link can’t hold larger or smaller hands. Export a file instead."),
    }[problem]


def _expected(expected: Expected) -> str:
    return {
        Expected.OBJECT: tr("an object"),
        Expected.LIST: tr("a list"),
        Expected.TEXT: tr("text"),
        Expected.NUMBER: tr("a whole number"),
        Expected.BOOLEAN: tr("true or false"),
        Expected.ACTION_TYPE: tr('0 to 5, "play", "discard", "colorClue", "rankClue", "clue" or "gameOver"'),
        Expected.HINT_TYPE: tr('"color" or "rank"'),
        Expected.CONVENTIONS: tr('"none", "basic", "finesses" or "all"'),
    }[expected]


def _wrong_deck(deck: WrongDeck) -> str:
    sentences = [
        tr(
            'these are not the {count} cards of "{variant}".',
            count=len(deck.mode.faces),
            variant=deck.mode.variant.name,
        )
    ]
    if deck.lacking:
        sentences.append(tr("Missing: {cards}.", cards=_faces(deck.lacking, deck.mode)))
    if deck.surplus:
        sentences.append(tr("Extra: {cards}.", cards=_faces(deck.surplus, deck.mode)))
    return " ".join(sentences)


def _faces(faces: tuple[Face, ...], mode: Mode) -> str:
    listed = Counter(faces).most_common(_MOST_FACES)
    names = [
        counted(count, "{face}", "{face} ({count} copies)", face=face_name(face, mode))
        for face, count in listed
    ]
    if more := len(faces) - sum(count for _, count in listed):
        names.append(tr("and {count} more", count=more))
    return tr(", ").join(names)


def _move(refused: RefusedMove) -> str:
    name = _name(refused.names, refused.seat)
    match refused.move:
        case Play(card):
            return tr("{name} plays card {card}", name=name, card=card)
        case Discard(card):
            return tr("{name} discards card {card}", name=name, card=card)
        case Hint(seat, about):
            seated = seat in range(len(refused.names))
            to = _name(refused.names, seat) if seated else tr("seat {seat}", seat=seat)
            return tr("{name} gives {to} a hint about {topic}", name=name, to=to, topic=topic_name(about))
        case _:
            assert_never(refused.move)


def _reason(refusal: Refusal) -> str:
    return {
        Refusal.GAME_OVER: tr("the game is already over"),
        Refusal.NOT_YOUR_TURN: tr("it is not their turn"),
        Refusal.CARD_NOT_IN_HAND: tr("that card is not in their hand"),
        Refusal.HINTS_ARE_FULL: tr("these rules allow no discard at {count} hint tokens", count=MAX_HINTS),
        Refusal.NO_HINTS_LEFT: tr("no hint token is left"),
        Refusal.HINT_TO_SELF: tr("nobody may hint themselves"),
        Refusal.NO_SUCH_SEAT: tr("there is no such seat"),
        Refusal.CANNOT_BE_NAMED: tr("no hint may name that in this mode"),
        Refusal.HINT_TOUCHES_NOTHING: tr("it touches no card"),
    }[refusal]
