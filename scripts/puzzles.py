#!/usr/bin/env python3
"""Mine the puzzles that the app ships from games of bots. The same bots give the same puzzles."""

import bootstrap

bootstrap.enter_venv(needs="nothing")

import argparse
import gzip
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from multiprocessing import Pool

import msgspec

from fireworks.analysis.foreseeing import Outlook
from fireworks.analysis.playing_on import all_sharp, play_on
from fireworks.analysis.puzzles import SHIPPED, Puzzle
from fireworks.bots import Conventions
from fireworks.engine import Game
from fireworks.engine.replay import moves_of, positions
from mining.fairness import is_fit_to_ship
from mining.themes import Theme, drafts

_PLAYERS = (3, 2, 3, 4)
_GAMES_FOR_RARE_THEMES = 12  # for each puzzle of a grade, before a common theme may fill it


def mine(conventions: Conventions, each_grade: int) -> list[Puzzle]:
    """One from a game at most. A grade's themes take turns."""
    found: dict[Theme, list[Puzzle]] = {theme: [] for theme in Theme if theme.occurs_under(conventions)}
    themes_in = Counter(theme.grade for theme in found)
    for number in range(100 * each_grade * len(themes_in)):
        in_grade = Counter(puzzle.grade for puzzles in found.values() for puzzle in puzzles)
        wanted = [theme for theme in found if in_grade[theme.grade] < each_grade]
        if not wanted:
            break
        if number < _GAMES_FOR_RARE_THEMES * each_grade:
            wanted = [theme for theme in wanted if len(found[theme]) < each_grade / themes_in[theme.grade]]
        candidates = sorted(_candidates(conventions, number, wanted), key=lambda each: len(found[each[0]]))
        for theme, puzzle in candidates:
            if is_fit_to_ship(puzzle, theme):
                found[theme].append(puzzle)
                break
    print(
        conventions, *(f"{theme.name.lower()}={len(puzzles)}" for theme, puzzles in found.items()), flush=True
    )
    in_turn = [puzzle for puzzles in zip_longest(*found.values()) for puzzle in puzzles if puzzle]
    return sorted(in_turn, key=lambda puzzle: puzzle.grade)


def _candidates(conventions: Conventions, number: int, wanted: list[Theme]) -> Iterator[tuple[Theme, Puzzle]]:
    dealt = Game.deal(_PLAYERS[number % len(_PLAYERS)], seed=f"puzzles/{conventions}/{number}")
    agreement = all_sharp(dealt, conventions)
    moves = moves_of(play_on(dealt, agreement))
    for turn, (game, move) in enumerate(
        zip(positions(dealt.board.setup, dealt.deck, moves), moves, strict=False)
    ):
        start = (f"{conventions}/{number}/{turn}", game.board.setup, game.deck, moves[:turn], agreement)
        for theme, kind, card, answer, tempting in drafts(
            Outlook(game.view(game.board.current), agreement), move
        ):
            if theme in wanted:
                yield theme, Puzzle(*start, kind, card, answer, tempting, theme.grade)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--each-grade", type=int, default=21, help="how many puzzles, for each set of conventions"
    )
    each_grade = parser.parse_args().each_grade
    with Pool() as pool:
        sets = pool.starmap(mine, [(conventions, each_grade) for conventions in Conventions], 1)
    puzzles = [puzzle for each in sets for puzzle in each]
    SHIPPED.write_bytes(gzip.compress(msgspec.json.encode(puzzles), mtime=0))


if __name__ == "__main__":
    main()
