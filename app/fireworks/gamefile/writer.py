"""Writing a game file, for Fireworks or for hanab.live."""

import json
import os
from dataclasses import replace
from pathlib import Path

from fireworks.engine import TABLETOP, Ending, Hint, Move, Play, Suit
from fireworks.engine.replay import ReplayError, moves_of, replay
from fireworks.gamefile.errors import FORMAT_VERSION, BadGameFile, RefusedMove
from fireworks.gamefile.reader import SUITS, VARIANT_NAMES
from fireworks.gamefile.record import Record

_STOP = {"type": 4, "target": 0, "value": 4}  # hanab.live's "ended by a player"


def game_document(record: Record) -> dict[str, object]:
    rules = record.game.board.setup.rules
    switches = {
        "fiveReturnsHint": rules.five_returns_hint,
        "discardAtMaxHints": rules.discard_at_max_hints,
        "bombsZeroScore": rules.bombs_zero_score,
    }
    return {**_common(record), "fireworks": {"version": FORMAT_VERSION, "rules": switches}}


def hanab_live_document(record: Record) -> dict[str, object]:
    """For hanab.live. Raises BadGameFile at the first move that its rules forbid."""
    game = record.game
    try:
        replay(replace(game.board.setup, rules=TABLETOP), game.deck, moves_of(game))
    except ReplayError as error:
        names = tuple(player.name for player in record.players)
        cause = RefusedMove(names, error.game.board.current, error.move, error.refusal)
        raise BadGameFile(cause, turn=error.index + 1) from None
    return _common(record)


def write_document(document: dict[str, object], path: Path) -> None:
    """A file that is there already is replaced only by a whole one. Raises OSError."""
    lines = (
        f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in document.items()
    )
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or a device; a folder raises
        return
    target = path.resolve()
    draft = target.with_name(f".fireworks-{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _common(record: Record) -> dict[str, object]:
    game, setup = record.game, record.game.board.setup
    document: dict[str, object] = {
        "players": [player.name for player in record.players],
        "deck": [{"suitIndex": SUITS.index(face.suit), "rank": face.rank} for face in game.deck],
        "actions": [_action(turn.move) for turn in game.turns]
        + [_STOP] * (game.board.ending is Ending.STOPPED),
        "options": {"variant": VARIANT_NAMES[setup.mode]}
        | ({"startingPlayer": setup.first} if setup.first else {}),
    }
    if record.notes:
        texts = {(note.seat, note.card): note.text for note in record.notes}
        document["notes"] = [
            [texts.get((seat, card), "") for card in range(len(game.deck))] for seat in setup.seats
        ]
    return document


def _action(move: Move) -> dict[str, int]:
    if not isinstance(move, Hint):
        return {"type": 0 if isinstance(move, Play) else 1, "target": move.card}
    if isinstance(move.about, Suit):
        return {"type": 2, "target": move.seat, "value": SUITS.index(move.about)}
    return {"type": 3, "target": move.seat, "value": move.about}
