#!/usr/bin/env python3
"""Improve sharp's chooser for one size of table by self-play, and write its weights back.

It needs NumPy (`.venv/bin/pip install numpy`), and starts from the present weights.
Measure the result with scores.py, whose deals are never trained on.
"""

import os

import bootstrap

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the cores are for the games
bootstrap.enter_venv(dev=True, needs="nothing")

import argparse
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

import msgspec

from fireworks.bots import chooser
from fireworks.games.reader import read_game_file
from training.games import choices_of_people, self_play
from training.learning import CRITIC_HEAD_START, Learner
from training.networks import Policy

GAMES_A_STEP = 128


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=range(2, chooser.MOST_PLAYERS + 1))
    parser.add_argument("--games", type=int, default=30_000, help="how many to play")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("--seed", default="train", help="names the deals")
    parser.add_argument(
        "--people", type=Path, help="a folder of people's game files, whose moves it also imitates"
    )
    options = parser.parse_args()
    if options.games < 2 * CRITIC_HEAD_START:
        parser.error(
            f"--games must be at least {2 * CRITIC_HEAD_START}, since the first only teach the critic"
        )

    policy = Policy(chooser.network_for(options.players))
    files = sorted(options.people.glob("*.json")) if options.people else []
    examples = [each for file in files for each in choices_of_people(policy, read_game_file(file).game)]
    learner = Learner(policy, examples)
    steps = options.games // GAMES_A_STEP
    with Pool(options.cores) as pool:
        for step in range(steps):
            seeds = [f"{options.seed}/{step}/{number}" for number in range(GAMES_A_STEP)]
            games = pool.map(partial(self_play, policy, options.players), seeds)
            learner.learn(games, progress=step / steps)
            print(f"{(step + 1) * GAMES_A_STEP} games: {fmean(game.score for game in games):.2f}", flush=True)
    save(options.players, policy.rounded())


def save(players: int, network: chooser.Network) -> None:
    """One feature to a line, so that the file can be read."""
    chooser.networks.cache_clear()
    text = msgspec.json.encode(chooser.networks() | {players: network}).decode()
    chooser.WEIGHTS.write_text(text.replace("],", "],\n").replace('"rows":{', '"rows":{\n') + "\n", "utf-8")


if __name__ == "__main__":
    main()
