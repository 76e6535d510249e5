"""`fireworks review`: what a game's deal allowed, and where it slipped away."""

import argparse
import json
import sys

from fireworks.cli.arguments import Commands
from fireworks.cli.errors import CommandError
from fireworks.cli.output import say
from fireworks.gamefile.errors import MAX_BYTES, BadGameFile
from fireworks.gamefile.reader import GameFile, read_game_bytes, read_game_file
from fireworks.gamefile.record import Player, Record
from fireworks.gamefile.writer import game_document
from fireworks.text.files import fault_sentence, printable
from fireworks.text.players import table_names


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
    from fireworks.analysis.review import review
    from fireworks.text.review import best_sentence, drop_sentence

    file = _read(options.file)
    game, names = file.game, table_names(file.names)
    result = review(game, progress=_tell_progress) if options.progress else review(game)
    if not options.json:
        for line in (
            best_sentence(result, game),
            *(drop_sentence(result, game, names, turn) for turn in result.drops),
        ):
            say(line)
        return 0
    line_of_play = game_document(Record(tuple(map(Player, names)), result.line_in(game)))
    fields = {
        "score": game.board.score,
        "best": result.best,
        "proved": result.is_proved,
        "at_most": result.highs[0],
    }
    say(json.dumps({**fields, "curve": result.lows, "curve_at_most": result.highs, "line": line_of_play}))
    return 0


def _tell_progress(share: float) -> None:
    say(json.dumps({"progress": share}))


def _read(path: str) -> GameFile:
    try:
        return read_game_bytes(sys.stdin.buffer.read(MAX_BYTES + 1)) if path == "-" else read_game_file(path)
    except BadGameFile as bad:
        raise CommandError(f"{printable(path)}: {fault_sentence(bad)}") from None
