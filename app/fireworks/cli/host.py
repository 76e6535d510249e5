"""`fireworks host`: open the app on a lobby."""

import argparse
from typing import TYPE_CHECKING

from fireworks.cli.arguments import Commands, add_deal_options, add_listen_options, deal_from
from fireworks.cli.window import open_window

if TYPE_CHECKING:
    from fireworks.ui.screen import Shell


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "host",
        help="open a lobby for friends to join",
        description="Open the app on a lobby, with an invite to send to friends.",
        example="fireworks host --name Ann --mode rainbows",
    )
    parser.add_argument("--name", default="", help="your name at the table")
    add_deal_options(parser)
    add_listen_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    def open_lobby(shell: "Shell") -> None:
        from fireworks.ui import routes

        routes.host(shell, options.name, deal_from(options), options.listen, options.port)

    return open_window(open_lobby)
