"""`fireworks review`: what a game's deal allowed, and the turns that lowered it."""

import argparse
import json
import sys

import msgspec

from fireworks.analysis.review import review
from fireworks.analysis.slips import Verdict, judge
from fireworks.bots.levels import Agreement
from fireworks.cli.arguments import Commands
from fireworks.cli.output import CommandError, print_line
from fireworks.games.errors import MAX_BYTES, BadGameFile
from fireworks.games.reader import GameFile, read_game_argument, read_game_bytes
from fireworks.games.record import Player, Record
from fireworks.games.writer import game_document
from fireworks.text.files import file_error_sentence, printable
from fireworks.text.names import table_names
from fireworks.text.review import best_sentence, drop_sentence, slip_sentences


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "review",
        help="find the best score that a game's deal allowed",
        description="Find the best score with every card in sight, and the turns at which it fell.",
        example="fireworks review friday.json --json",
    )
    parser.add_argument("file", metavar="FILE", help="a game file, or - to read one from stdin")
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object, with a line that reaches the best"
    )
    parser.add_argument("--progress", action="store_true", help=argparse.SUPPRESS)  # internal, for the window
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    file = _read(options.file)
    game = file.game
    names = table_names(file.names)
    record = Record(tuple(map(Player, names)), game)
    result = review(game, progress=_print_progress) if options.progress else review(game)
    slips = [(each, judge(game, each.turn, each.move, Agreement())) for each in result.better]
    if not options.json:
        print_line(best_sentence(result, game))
        for better, slip in slips:
            print_line(drop_sentence(result, record, better.turn))
            print_line(f"  {slip_sentences(slip, record)}")
        return 0
    fields = {
        "score": game.board.score,
        "best": result.best,
        "proved": result.is_proved,
        "at_most": result.highs[0],
        "curve": result.lows,
        "curve_at_most": result.highs,
        "line": game_document(Record(record.players, result.line_in(game))),
        "slips": [
            {
                "turn": better.turn,
                "move": msgspec.to_builtins(slip.better or better.move),
                "luck": slip.verdict is Verdict.LUCK,
            }
            for better, slip in slips
        ],
    }
    print_line(json.dumps(fields))
    return 0


def _print_progress(share: float) -> None:
    print_line(json.dumps({"progress": share}))


def _read(path: str) -> GameFile:
    try:
        if path == "-":
            return read_game_bytes(sys.stdin.buffer.read(MAX_BYTES + 1))
        return read_game_argument(path)
    except BadGameFile as error:
        raise CommandError(f"{printable(path)}: {file_error_sentence(error)}") from None
