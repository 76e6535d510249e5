"""`fireworks local`: straight onto a pass-and-play table."""

import argparse

from fireworks.cli.arguments import Commands, add_deal_options, deal_from
from fireworks.cli.window import open_window
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.records.record import Player
from fireworks.words.players import table_names


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "local",
        help="open straight onto a pass-and-play table",
        description="Open the app on a new game for people who share this computer.",
        example="fireworks local --players Ann,Bob --mode wildcards",
    )
    parser.add_argument("--players", type=_names, required=True, help="2 to 5 names, with commas between")
    add_deal_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    record = deal_from(options).to(tuple(map(Player, table_names(options.players))))
    return open_window("local_game", record)


def _names(text: str) -> tuple[str, ...]:
    names = tuple(text.split(","))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"give {MIN_PLAYERS} to {MAX_PLAYERS} names with commas between, such as Ann,Bob"
        )
    return names
