"""The list of commands."""

from fireworks import __version__
from fireworks.cli import check, local
from fireworks.cli.arguments import Parser


def build_parser() -> Parser:
    parser = Parser(
        prog="fireworks",
        description="Hanabi for the desktop. With no command, it opens the app.",
        example="fireworks local --players Ann,Bob",
    )
    parser.add_argument("--version", action="version", version=f"Fireworks {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (local, check):
        command.add_to(commands)
    return parser
