"""Scenes of the review: a chance, trying its turn again, and the summing-up."""

import asyncio
from collections.abc import Callable

from fireworks.engine import Mode
from fireworks.games.record import Record
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window
from staging.games import perfect, played
from staging.scenes.stage import scene


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.02)


async def _reviewed(window: Window, record: Record | None = None) -> TableScreen:
    window.settings.own_name = "Bob"
    window.settings.bot_pace_ms = 0
    window.navigator.replay(record or played(3, Mode.STANDARD, 200, seed=2), review=True)
    table = window.current
    assert isinstance(table, TableScreen)
    await _until(lambda: table.review.is_whole)
    return table


@scene
async def review(window: Window) -> None:
    await _reviewed(window)


@scene
async def review_of_five(window: Window) -> None:
    await _reviewed(window, played(5, Mode.WILDCARDS, 200, seed=2))


@scene
async def review_of_a_perfect_game(window: Window) -> None:
    await _reviewed(window, perfect(Mode.STANDARD))


@scene
async def summing_up(window: Window) -> None:
    table = await _reviewed(window)
    table.review.show(len(table.review.slips))


@scene
async def trying_again(window: Window) -> None:
    table = await _reviewed(window)
    table.review.try_again()


@scene
async def not_quite(window: Window) -> None:
    table = await _reviewed(window)
    table.review.try_again()
    assert table.review.puzzle
    table.model.submit(table.review.puzzle.tempting)
    await _until(lambda: table.review.attempt and not table.lines.is_playing)


@scene
async def better_move(window: Window) -> None:
    table = await _reviewed(window)
    table.review.show_the_better_move()
    await _until(lambda: table.review.attempt and not table.lines.is_playing)
