"""`fireworks local`: straight into a game at this computer."""

import argparse

from fireworks.bots import Level
from fireworks.cli.arguments import Commands, add_deal_options, bot_level, deal_from
from fireworks.cli.window import open_window
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.record import Player
from fireworks.model.launch_requests import PlayLocally
from fireworks.text.bots import bot_name
from fireworks.text.names import table_names


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "local",
        help="start a game at this computer",
        description="Open the app on a new game for people and bots at this computer.",
        example="fireworks local --players Ann,Bob,bot:sharp --mode wildcards",
    )
    parser.add_argument(
        "--players",
        type=_players,
        required=True,
        help="2 to 6 names, with commas between; bot:steady or bot:sharp seats a bot",
    )
    add_deal_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    record = deal_from(options).make_record(options.players)
    return open_window(PlayLocally(record))


def _players(text: str) -> tuple[Player, ...]:
    names = tuple(text.split(","))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"give {MIN_PLAYERS} to {MAX_PLAYERS} names with commas between, such as Ann,Bob"
        )
    levels = [_level(name.strip()) for name in names]
    named = table_names(bot_name(level) if level else name for name, level in zip(names, levels, strict=True))
    return tuple(map(Player, named, levels))


def _level(name: str) -> Level | None:
    prefix, colon, level = name.partition(":")
    return bot_level(level) if colon and prefix.casefold() == "bot" else None
