"""`fireworks serve`: host a table with no window and no seat."""

import argparse

from fireworks.cli.arguments import (
    Commands,
    add_deal_options,
    add_listen_options,
    add_players_option,
    whole_number,
)
from fireworks.net.addresses import parse_address


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "serve",
        help="host a table with no window",
        description="Host a table that admits by invite only, and deals when it is full. "
        "The first person to join gets the host's controls.",
        example="fireworks serve --players 3 --public-address games.example.org",
    )
    add_players_option(parser, required=False)
    parser.add_argument(
        "--resume", action="store_true", help="open the last unfinished table again, if there is one"
    )
    parser.add_argument("--games", type=whole_number(1), metavar="K", help="close after this many games")
    parser.add_argument(
        "--public-address", type=_address, metavar="HOST[:PORT]", help="an outside address for the invite"
    )
    parser.add_argument(
        "--json", action="store_true", help="print the invite, then each game's result, as JSON lines"
    )
    add_deal_options(parser)
    add_listen_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from fireworks.cli.headless import run_until_stopped
    from fireworks.cli.server import serve

    return run_until_stopped(lambda: serve(options))


def _address(text: str) -> str:
    if parse_address(text) is None:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as 203.0.113.7 or example.org:47325"
        )
    return text
