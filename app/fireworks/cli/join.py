"""`fireworks join`: take a place at someone's table."""

import argparse
import contextlib

from fireworks.cli.arguments import Commands, bot_level
from fireworks.cli.output import USAGE, CommandError
from fireworks.cli.window import open_window
from fireworks.ui.launch import JoinTable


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
    parser.add_argument(
        "--bot", type=bot_level, metavar="LEVEL", help="seat a steady or sharp bot, with no window"
    )
    parser.add_argument(
        "--pace",
        type=_seconds,
        default=1.5,
        metavar="SECONDS",
        help="before each of its moves (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from fireworks.net.invite import BadInvite, read_invite
    from fireworks.text.network import unreadable_sentence

    text = " ".join(options.invite)
    try:
        invite = read_invite(text)
    except BadInvite as bad:
        raise CommandError(unreadable_sentence(bad.why), USAGE) from None
    if options.bot:
        from fireworks.cli.bot_seat import take_a_seat
        from fireworks.cli.headless import run_until_stopped

        return run_until_stopped(lambda: take_a_seat(invite, options.name, options.bot, options.pace))
    return open_window(JoinTable(text, options.name, at_once=True))


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 3600:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 3600")
