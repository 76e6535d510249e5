"""`fireworks simulate`: bots play many games."""

import argparse
import json
import multiprocessing
import os
import signal
import statistics
import sys
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from fireworks.bots import Conventions, Level, play
from fireworks.cli.arguments import (
    Commands,
    add_deal_options,
    add_players_option,
    bot_level,
    deal_from,
    whole_number,
)
from fireworks.cli.output import USAGE, CommandError, print_line
from fireworks.engine import Ending
from fireworks.engine.rules import MAX_PLAYERS
from fireworks.engine.seeds import fresh_seed, seed_number
from fireworks.games.deal import Deal
from fireworks.games.record import Player
from fireworks.games.writer import game_document, write_document
from fireworks.text.bots import bot_name
from fireworks.text.names import table_names

_BAR_WIDTH = 30
_BATCH_SIZE = 4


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
        help="steady or sharp; the list repeats (default: %(default)s)",
    )
    add_players_option(parser, "default: 3, or one for each of several --bots")
    parser.add_argument(
        "--games", type=whole_number(1), default=100, metavar="K", help="(default: %(default)s)"
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep each game there, as a game file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_deal_options(parser, Conventions.ALL)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    levels = options.bots
    players = options.players or (len(levels) if len(levels) > 1 else 3)
    if len(levels) > min(players, MAX_PLAYERS):
        raise CommandError(f"{len(levels)} bots are more than the table seats", USAGE)
    deal = deal_from(options)
    seated = tuple(levels * players)[:players]
    try:
        result = simulate(seated, deal, options.games, options.save, conventions=options.conventions)
    except OSError as error:
        raise CommandError(f"the games can't be saved in {options.save} ({error.strerror})") from None
    if options.json:
        print_line(json.dumps({**result, "convention_set": options.conventions}))
    else:
        mean = f"{result['mean']:.2f} ± {result['stderr']:.2f} of {deal.options.mode.perfect_score}"
        shares = f"{result['perfect']:.1%} perfect, {result['bombed']:.1%} lost to bombs"
        print_line(f"{result['games']} games: mean {mean}, {shares}.")
    return 0


def _levels(text: str) -> list[Level]:
    return list(map(bot_level, text.split(",")))


def simulate(
    levels: tuple[Level, ...],
    deal: Deal,
    games: int,
    folder: Path | None,
    *,
    conventions: Conventions = Conventions.ALL,
) -> dict[str, float]:
    """`conventions` takes the place of the deal's own set."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    seed = fresh_seed() if deal.seed is None else seed_number(deal.seed)
    deal = Deal(replace(deal.options, conventions=conventions), str(seed))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, -(-games // _BATCH_SIZE))
    scores = []
    endings = []
    play_game = partial(_play_game, levels, deal, folder)
    processes = multiprocessing.get_context("spawn")
    # The workers leave Ctrl-C to this process, which ends them.
    with processes.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for score, ending in pool.imap(play_game, range(1, games + 1), _BATCH_SIZE):
            scores.append(score)
            endings.append(ending)
            _show_progress(len(scores), games)
    return {
        "games": games,
        "mean": statistics.fmean(scores),
        "stderr": statistics.stdev(scores) / games**0.5 if games > 1 else 0.0,
        "perfect": endings.count(Ending.PERFECT) / games,
        "bombed": endings.count(Ending.BOMBS) / games,
    }


def _play_game(
    levels: tuple[Level, ...], deal: Deal, folder: Path | None, number: int
) -> tuple[int, Ending | None]:
    """Its deal depends on its number alone, not on which worker plays it."""
    players = tuple(map(Player, table_names(map(bot_name, levels)), levels))
    record = replace(deal, seed=f"{deal.seed}/{number}").make_record(players)
    bots = [level.bot(dict(enumerate(levels)), conventions=deal.options.conventions) for level in levels]
    game = play(record.game, bots)
    if folder:
        write_document(game_document(replace(record, game=game)), folder / f"game-{number:05}.json")
    return game.board.score, game.board.ending


def _show_progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR_WIDTH * done // games):{_BAR_WIDTH}}] {done}/{games}"
        print(f"\r{bar if done < games else ' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)
