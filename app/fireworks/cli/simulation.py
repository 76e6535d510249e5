"""The running of `fireworks simulate`."""

import multiprocessing
import os
import signal
import statistics
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from fireworks.bots import Level, play
from fireworks.engine import Ending
from fireworks.engine.seeds import fresh_seed, seed_number
from fireworks.gamefile.record import Player
from fireworks.gamefile.writer import game_document, write_document
from fireworks.session.deal import Deal
from fireworks.text.bots import bot_name
from fireworks.text.players import table_names

_BAR = 30
_GAMES_A_BATCH = 4


def simulate(levels: tuple[Level, ...], deal: Deal, games: int, folder: Path | None) -> dict[str, float]:
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    deal = replace(deal, seed=str(fresh_seed() if deal.seed is None else seed_number(deal.seed)))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, -(-games // _GAMES_A_BATCH))
    scores, endings = [], []
    # The workers leave Ctrl-C to this process, which ends them.
    with multiprocessing.get_context("spawn").Pool(
        workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        for score, ending in pool.imap(
            partial(_one, levels, deal, folder), range(1, games + 1), _GAMES_A_BATCH
        ):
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


def _one(
    levels: tuple[Level, ...], deal: Deal, folder: Path | None, number: int
) -> tuple[int, Ending | None]:
    """Its deal depends on its number alone, not on which worker plays it."""
    players = tuple(map(Player, table_names(map(bot_name, levels)), levels))
    record = replace(deal, seed=f"{deal.seed}/{number}").to(players)
    game = play(record.game, [level.bot() for level in levels])
    if folder:
        write_document(game_document(replace(record, game=game)), folder / f"game-{number:05}.json")
    return game.board.score, game.board.ending


def _show_progress(done: int, games: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (_BAR * done // games):{_BAR}}] {done}/{games}"
        print(f"\r{bar if done < games else ' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)
