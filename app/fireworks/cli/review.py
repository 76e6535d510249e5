"""`fireworks review`: what a game's deal allowed, and the turns that lowered it."""

import argparse
import json
import sys

import msgspec
from msgspec.structs import replace

from fireworks.analysis.review import Review
from fireworks.analysis.reviewing import stages_of_review
from fireworks.analysis.slips import Slip
from fireworks.bots.levels import Agreement
from fireworks.cli.arguments import Commands
from fireworks.cli.output import CommandError, print_line
from fireworks.games.errors import MAX_BYTES, BadGameFile
from fireworks.games.options import GameOptions
from fireworks.games.reader import GameFile, read_game_argument, read_game_bytes
from fireworks.games.record import Player, Record
from fireworks.games.teammates import agreement_of
from fireworks.games.writer import game_document
from fireworks.text.files import file_error_sentence, printable
from fireworks.text.names import table_names
from fireworks.text.review import (
    best_sentence,
    better_move_sentence,
    bots_sentence,
    drop_sentence,
    slip_words,
)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "review",
        help="find the best score that a game's deal allowed",
        description="Find the best score with every card in sight, the turns at which it fell, and why.",
        example="fireworks review friday.json --json",
    )
    parser.add_argument("file", metavar="FILE", help="a game file, or - to read one from stdin")
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object, with a line that reaches the best"
    )
    parser.add_argument("--stages", help=argparse.SUPPRESS)  # for the window, which says how each seat plays
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    file = _read(options.file)
    players = tuple(map(Player, table_names(file.names)))
    record = Record(players, file.game, options=GameOptions(conventions=file.conventions))
    if options.stages:
        for stage in stages_of_review(file.game, msgspec.json.decode(options.stages, type=Agreement)):
            print_line(msgspec.json.encode(stage).decode())
        return 0
    stages = stages_of_review(file.game, agreement_of(players, record.options))
    curve = next(stages)
    if options.json:
        print_line(json.dumps(_fields(next(stages), record)))
    else:
        print_line(best_sentence(curve, file.game))
        _print_causes(next(stages), record)
    return 0


def _print_causes(review: Review, record: Record) -> None:
    print_line(bots_sentence(review.bots_score or 0))
    for slip in review.slips or ():
        words = slip_words(slip, record)
        print_line(drop_sentence(review, record, slip.turn))
        if cause := slip.cause:
            print_line(f"  Turn {cause.turn}: {words.headline}. {words.sentence}")
            print_line(f"  Better: {better_move_sentence(cause, record)}")
        else:
            print_line(f"  {words.headline}. {words.sentence}")


def _fields(review: Review, record: Record) -> dict[str, object]:
    return {
        "score": record.board.score,
        "best": review.best,
        "proved": review.is_proved,
        "at_most": review.highs[0],
        "bots_score": review.bots_score,
        "curve": review.lows,
        "curve_at_most": review.highs,
        "line": game_document(replace(record, game=review.line_in(record.game))),
        "slips": [_slip_fields(slip) for slip in review.slips or () if slip.points],
    }


def _slip_fields(slip: Slip) -> dict[str, object]:
    cause = slip.cause
    return {
        "turn": slip.turn,
        "move": msgspec.to_builtins(cause.move if cause and cause.turn == slip.turn else slip.move),
        "luck": not cause,
        "cause": {
            "turn": cause and cause.turn,
            "seat": cause and cause.seat,
            "move": cause and msgspec.to_builtins(cause.move),
            "kind": slip.kind.value,
        },
    }


def _read(path: str) -> GameFile:
    try:
        if path == "-":
            return read_game_bytes(sys.stdin.buffer.read(MAX_BYTES + 1))
        return read_game_argument(path)
    except BadGameFile as error:
        raise CommandError(f"{printable(path)}: {file_error_sentence(error)}") from None
