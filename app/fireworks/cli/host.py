"""`fireworks host`: open the app on a lobby."""

import argparse

from msgspec.structs import replace

from fireworks.cli.arguments import Commands, add_deal_options, add_listen_options, deal_from, network_from
from fireworks.cli.window import open_window
from fireworks.games.deal import Deal
from fireworks.model.launch_requests import HostGame


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "host",
        help="open a lobby for friends to join",
        description="Open the app on a lobby, with an invite to send to friends. "
        "A game that was cut off while you hosted it is opened again, unless you ask for a deal.",
        example="fireworks host --name Ann --mode rainbows",
    )
    parser.add_argument("--name", default="", help="your name at the table")
    add_deal_options(parser)
    add_listen_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    deal = deal_from(options)
    network = network_from(options)
    network = replace(network, outsiders=bool(network.relays))
    return open_window(HostGame(options.name, network, deal, recover=deal == Deal()))
