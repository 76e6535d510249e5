"""`fireworks join`: take a place at someone's table."""

import argparse

from fireworks.cli.arguments import Commands
from fireworks.cli.mistakes import USAGE, Mistake
from fireworks.cli.window import open_window


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "join",
        help="join a friend's table",
        description="Join by invite, or knock at an address.",
        example="fireworks join fireworks://join/aequcsxy... --name Bob",
    )
    parser.add_argument(
        "invite", nargs="+", metavar="INVITE", help="an invite, or HOST or HOST:PORT to knock"
    )
    parser.add_argument("--name", default="", help="your name at the table")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from fireworks.net.invite import BadInvite, read_invite
    from fireworks.words.network import unreadable_sentence

    text = " ".join(options.invite)
    try:
        read_invite(text)
    except BadInvite as bad:
        raise Mistake(unreadable_sentence(bad.why), USAGE) from None
    return open_window("join", text, options.name, at_once=True)
