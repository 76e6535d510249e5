"""Writing a game file, for Fireworks or for hanab.live."""

import json
from bisect import bisect_right
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.engine import TABLETOP, Discard, Ending, Game, Hint, Mode, Move, Play, Stopped, Suit
from fireworks.engine.replay import ReplayError, moves_of, replay
from fireworks.games.credit import holders, seat_names
from fireworks.games.errors import FORMAT_VERSION, BadGameFile, FileProblem, RefusedMove
from fireworks.games.record import Record
from fireworks.games.share_link import write_link
from fireworks.system.whole_files import ORDINARY, drafting

_STOP = {"type": 4, "target": 0, "value": 4}  # hanab.live's "ended by a player"
# The site sends a game to its server without white space, with a few more keys, in at most 8,192 bytes.
_HANAB_LIVE_BYTES = 8000
_HAND_OPTIONS: dict[int, dict[str, object]] = {-1: {"oneLessCard": True}, 0: {}, 1: {"oneExtraCard": True}}


def game_document(record: Record) -> dict[str, object]:
    rules = record.game.board.setup.rules
    switches = {
        "fiveReturnsHint": rules.five_returns_hint,
        "discardAtMaxHints": rules.discard_at_max_hints,
        "bombsZeroScore": rules.bombs_zero_score,
    }
    ours: dict[str, object] = {"version": FORMAT_VERSION, "rules": switches}
    if (conventions := record.options.conventions) is not Conventions.BASIC:  # which is assumed
        ours["conventions"] = conventions.value
    if Stopped(Ending.NO_PLAYABLE_CARDS) in record.game.events:
        ours["endedEarly"] = True
    if changes := _seat_changes(record):
        ours["seatChanges"] = changes
    return {**_common(record), "fireworks": ours}


def _seat_changes(record: Record) -> list[dict[str, object]]:
    return [
        {"afterTurn": after.since, "seat": seat, "from": before.name, "to": after.name}
        for seat in record.board.setup.seats
        for before, after in pairwise(holders(record, seat))
    ]


def hanab_live_document(record: Record) -> dict[str, object]:
    """For hanab.live. Raises BadGameFile at the first move that its rules forbid."""
    game = record.game
    setup = game.board.setup
    tabletop = replace(TABLETOP, extra_cards=setup.rules.extra_cards)
    try:
        replay(replace(setup, rules=tabletop), game.deck, moves_of(game))
    except ReplayError as error:
        names = tuple(player.name for player in record.players)
        cause = RefusedMove(names, error.game.board.current, error.move, error.refusal)
        raise BadGameFile(cause, turn=error.index + 1) from None
    return _common(fitted_to_hanab_live(record))


def fitted_to_hanab_live(record: Record) -> Record:
    """With its longest notes cut as little as will let the site take the game."""

    def cut_to(length: int) -> Record:
        notes = (replace(note, text=_shortened(note.text, length)) for note in record.notes)
        return replace(record, notes=tuple(note for note in notes if note.text))

    def size_at(length: int) -> int:
        return len(msgspec.json.encode(_common(cut_to(length))))

    lengths = range(max((len(note.text) for note in record.notes), default=0) + 1)
    return cut_to(bisect_right(lengths, _HANAB_LIVE_BYTES, lo=1, key=size_at) - 1)


def _shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    return f"{text[:length]}…" if length else ""


def hanab_live_link(record: Record) -> str:
    """Raises BadGameFile if the site could not replay the game."""
    setup = record.game.board.setup
    if setup.rules.extra_cards:
        raise BadGameFile(FileProblem.HANDS_IN_A_LINK)
    hanab_live_document(record)  # first as it stands, so that a refusal names the right player
    return write_link(_common(replace(record, game=_from_seat_0(record.game))), setup.mode.variant.id)


def _from_seat_0(game: Game) -> Game:
    """The same game with its seats turned, since a link can't say who goes first."""
    setup = game.board.setup
    dealt = setup.players * setup.hand_size
    shift = setup.first * setup.hand_size

    def turned(move: Move) -> Move:
        if isinstance(move, Hint):
            return Hint((move.seat - setup.first) % setup.players, move.about)
        kind = Play if isinstance(move, Play) else Discard
        return kind((move.card - shift) % dealt if move.card < dealt else move.card)

    deck = (*game.deck[shift:dealt], *game.deck[:shift], *game.deck[dealt:])
    again = replay(replace(setup, first=0), deck, map(turned, moves_of(game)))
    return again.stopped() if game.board.ending is Ending.STOPPED else again


def write_document(document: dict[str, object], path: Path) -> None:
    """A file that is there already is replaced only by a whole one. Raises OSError."""
    lines = (
        f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in document.items()
    )
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or a device; a folder raises
        return
    with drafting(path.resolve(), ORDINARY) as draft:
        draft.write_bytes(content)


def _common(record: Record) -> dict[str, object]:
    game = record.game
    setup = game.board.setup
    actions = [_action(turn.move, setup.mode) for turn in game.turns]
    if game.board.ending is Ending.STOPPED:
        actions.append(_STOP)
    document: dict[str, object] = {
        "players": list(seat_names(record)),
        "deck": [{"suitIndex": setup.mode.places[face.suit], "rank": face.rank} for face in game.deck],
        "actions": actions,
        "options": {"variant": setup.mode.variant.name}
        | ({"startingPlayer": setup.first} if setup.first else {})
        | _HAND_OPTIONS[setup.rules.extra_cards],
    }
    if record.notes:
        texts = {(note.seat, note.card): note.text for note in record.notes}
        document["notes"] = [
            [texts.get((seat, card), "") for card in range(len(game.deck))] for seat in setup.seats
        ]
    return document


def _action(move: Move, mode: Mode) -> dict[str, int]:
    if not isinstance(move, Hint):
        return {"type": 0 if isinstance(move, Play) else 1, "target": move.card}
    if isinstance(move.about, Suit):
        return {"type": 2, "target": move.seat, "value": mode.colours.index(move.about)}
    return {"type": 3, "target": move.seat, "value": move.about}
