"""`fireworks check`: validate and score game files."""

import argparse
import json
from pathlib import Path

from fireworks.cli.arguments import Commands
from fireworks.cli.output import print_line
from fireworks.games.errors import BadGameFile
from fireworks.games.reader import read_game_argument
from fireworks.games.summary import summary
from fireworks.text.files import file_error_sentence, file_summary_sentence, printable


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "check",
        help="validate and score game files",
        description="Replay game files and say how each game stands, or why a file is refused. "
        "The exit status is 0 if every file is good, and 1 if not.",
        example="fireworks check friday.json --json",
    )
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a game file, or a share link from hanab.live"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, one line a file")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    good = [_check(path, as_json=options.json) for argument in options.files for path in _expanded(argument)]
    return 0 if all(good) else 1


def _expanded(argument: str) -> list[str]:
    """Windows shells leave `*.json` to the program."""
    path = Path(argument)
    try:
        if not {"*", "?"} & set(path.name) or path.exists():
            return [argument]
        return sorted(map(str, path.parent.glob(path.name))) or [argument]
    except (OSError, ValueError):
        return [argument]


def _check(path: str, *, as_json: bool) -> bool:
    try:
        file = read_game_argument(path)
    except BadGameFile as error:
        if as_json:
            turn = {} if error.turn is None else {"turn": error.turn}
            print_line(json.dumps({"file": path, "ok": False, **turn, "error": file_error_sentence(error)}))
        else:
            print_line(f"{printable(path)}: {file_error_sentence(error)}", stderr=True)
        return False
    if as_json:
        print_line(json.dumps({"file": path, "ok": True, **summary(file.game), "names": file.names}))
    else:
        print_line(f"{printable(path)}: {file_summary_sentence(file)}")
    return True
