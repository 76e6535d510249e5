"""`fireworks simulate`: bots play many games."""

import argparse
import json
from pathlib import Path

from fireworks.bots import Level
from fireworks.cli.arguments import (
    Commands,
    add_deal_options,
    add_players_option,
    bot_level,
    deal_from,
    whole_number,
)
from fireworks.cli.errors import USAGE, CommandError
from fireworks.cli.output import say
from fireworks.engine.rules import MAX_PLAYERS


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "simulate",
        help="let bots play many games",
        description="Let bots play on every core, and report their scores. One seed gives one result.",
        example="fireworks simulate --bots sharp --players 3 --games 200 --seed 1",
    )
    parser.add_argument(
        "--bots",
        type=_levels,
        default="sharp",
        metavar="LEVEL[,LEVEL...]",
        help="steady or sharp; the list repeats",
    )
    add_players_option(parser, required=False)
    parser.add_argument(
        "--games", type=whole_number(1), default=100, metavar="K", help="(default: %(default)s)"
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep each game there, as a game file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_deal_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from fireworks.cli.simulation import simulate

    levels = options.bots
    players = options.players or (len(levels) if len(levels) > 1 else 3)
    if len(levels) > min(players, MAX_PLAYERS):
        raise CommandError(f"{len(levels)} bots are more than the table seats", USAGE)
    deal = deal_from(options)
    try:
        result = simulate(tuple(levels * players)[:players], deal, options.games, options.save)
    except OSError as error:
        raise CommandError(f"the games can't be saved in {options.save} ({error.strerror})") from None
    say(
        json.dumps(result)
        if options.json
        else f"{result['games']} games: mean {result['mean']:.2f} ± {result['stderr']:.2f} "
        f"of {deal.mode.perfect_score}, "
        f"{result['perfect']:.1%} perfect, {result['bombed']:.1%} lost to bombs."
    )
    return 0


def _levels(text: str) -> list[Level]:
    return list(map(bot_level, text.split(",")))
