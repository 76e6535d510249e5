"""Scenes of History, and of the best scores in the set-up."""

import time

from msgspec.structs import replace

from fireworks.engine import Mode, Play
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Record
from fireworks.system import calendar
from fireworks.ui.screens.history import HistoryScreen
from fireworks.ui.window import Window
from staging.games import LONG_NAMES, made_up_review, perfect, played
from staging.scenes.stage import scene

_DAY = 24 * 60 * 60


def _history_of(window: Window, *records: Record) -> HistoryScreen:
    """Two games a day, up to today."""
    for place, record in enumerate(records, 1):
        window.games.library.add(
            replace(record, started=int(time.time()) - (len(records) - place) // 2 * _DAY)
        )
        window.games.library.keep_review(record.key, made_up_review(record))
    window.go(screen := HistoryScreen(window))
    return screen


def _bombed() -> Record:
    record = played(2, Mode.STANDARD, 22)
    game = record.game
    while not game.board.ending:
        game = game.after(Play(game.hands[game.board.current][0].id))
    return replace(record, game=game)


def _a_season() -> list[Record]:
    """Of three friends who get better, with a few other games among their latest."""
    seeds = 6, 37, 60, 21, 1, 25, 4, 2, 3, 7, 0, 9, 13, 42
    *earlier, good, better, best = (played(3, Mode.STANDARD, 200, seed) for seed in seeds)
    imported = replace(played(4, Mode.WILDCARDS, 200), origin=Origin.IMPORTED)
    return [*earlier, good, imported, played(2, Mode.RAINBOWS, 200), _bombed(), better, best]


@scene
async def history(window: Window) -> None:
    _history_of(window, *_a_season())


@scene
async def history_with_no_game(window: Window) -> None:
    _history_of(window)


@scene
async def history_of_one_game(window: Window) -> None:
    _history_of(window, played(3, Mode.STANDARD, 200))


@scene
async def history_under_review(window: Window) -> None:
    for seed in range(4):
        window.games.library.add(played(2, Mode.STANDARD, 200, seed))
    window.navigator.history()


@scene
async def history_of_other_decks(window: Window) -> None:
    decks = ("4 Suits", "Special Mix (6 Suits)", "Dark Brown & Dark Null (6 Suits)", "limited-wildcards")
    games = [played(2 + seed % 5, Mode(decks[seed % 4]), 200, seed, LONG_NAMES) for seed in range(7)]
    daily = replace(perfect(Mode.STANDARD), origin=Origin.KNOWN, options=GameOptions(day=calendar.today()))
    _history_of(window, *games, daily, played(3, Mode.STANDARD, 20)).filtering.click()


@scene
async def best_scores(window: Window) -> None:
    _history_of(window, *_a_season()).bests.click()


@scene
async def new_game_with_bests(window: Window) -> None:
    _history_of(window, *_a_season(), played(2, Mode.LIMITED_WILDCARDS, 200))
    window.navigator.new_game()
