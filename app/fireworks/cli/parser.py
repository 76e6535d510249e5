"""The list of commands."""

from fireworks import __version__
from fireworks.cli import check, host, join, local, serve
from fireworks.cli.arguments import Parser
from fireworks.net.messages import PROTOCOL


def build_parser() -> Parser:
    parser = Parser(
        prog="fireworks",
        description="Hanabi for the desktop. With no command, it opens the app.",
        example="fireworks local --players Ann,Bob",
    )
    parser.add_argument(
        "--version", action="version", version=f"Fireworks {__version__} (protocol {PROTOCOL})"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (local, host, join, serve, check):
        command.add_to(commands)
    return parser
