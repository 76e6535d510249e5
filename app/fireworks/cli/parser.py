"""The list of commands."""

from fireworks import __version__
from fireworks.cli import check, doctor, history, host, join, local, review, serve, simulate
from fireworks.cli.arguments import Commands, Parser
from fireworks.net.protocol import PROTOCOL


def build_parser() -> tuple[Parser, Commands]:
    parser = Parser(
        prog="fireworks",
        usage="fireworks [FILE] | COMMAND ...",
        description="Hanabi for the desktop. With no command it opens the app, or a game file in it.",
        example="fireworks local --players Ann,Bob",
    )
    parser.add_argument(
        "--version", action="version", version=f"Fireworks {__version__} (protocol {PROTOCOL})"
    )
    commands = parser.add_subparsers(title="commands", prog="fireworks", metavar="COMMAND", required=True)
    for command in (local, host, join, serve, check, history, review, simulate, doctor):
        command.add_to(commands)
    return parser, commands
