"""Random playouts (list the legal moves, apply one), beside hanabi-learning-environment's C++ engine."""

import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from random import Random
from time import perf_counter

from benchmarks import Figure, Unavailable, in_turn
from bootstrap import ROOT
from fireworks.engine import TABLETOP, Game

RIVAL = "hanabi-learning-environment==0.0.4"
RIVAL_FOLDER = ROOT / "build" / "rival"
PLAYERS = 3
GAMES = 1000


def measure(options: Namespace) -> Iterator[Figure]:
    rival = _rival()
    ours, theirs = in_turn(7, lambda: _moves_a_second(_playout), lambda: _moves_a_second(rival))
    yield Figure("Random playouts", ours, theirs, f"moves/s for {RIVAL}", 2.5, at_least=True)


def _moves_a_second(playout: Callable[[Random], int]) -> float:
    rng, start = Random(0), perf_counter()
    return sum(playout(rng) for _ in range(GAMES)) / (perf_counter() - start)


def _playout(rng: Random) -> int:
    game = Game.deal(PLAYERS, rules=TABLETOP, seed=rng.getrandbits(64))
    while not game.board.ending:
        game = game.after(rng.choice(game.legal_moves()))
    return game.board.turn


def _rival() -> Callable[[Random], int]:
    if not RIVAL_FOLDER.exists():
        command = [sys.executable, "-m", "pip", "install", "-q", "--target", str(RIVAL_FOLDER), RIVAL]
        if subprocess.run(command, env=os.environ | {"CMAKE_POLICY_VERSION_MINIMUM": "3.5"}).returncode:
            raise Unavailable(f"{RIVAL} did not build; it needs a C++ compiler")
    sys.path.append(str(RIVAL_FOLDER))
    from hanabi_learning_environment import pyhanabi

    rules = pyhanabi.HanabiGame({"players": PLAYERS, "seed": 0})

    def playout(rng: Random) -> int:
        state, moves = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.cur_player() == pyhanabi.CHANCE_PLAYER_ID:
                state.deal_random_card()
            else:
                state.apply_move(rng.choice(state.legal_moves()))
                moves += 1
        return moves

    return playout
