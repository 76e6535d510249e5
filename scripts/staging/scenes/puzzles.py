"""Scenes of the puzzles."""

import asyncio
from datetime import timedelta

from fireworks.analysis.puzzles import shipped_puzzles
from fireworks.bots import Conventions
from fireworks.model.puzzle_progress import Progress
from fireworks.system import calendar
from fireworks.ui.table.puzzle import PuzzleTable
from fireworks.ui.window import Window
from staging.scenes.stage import scene


def _keys(grade: int) -> list[str]:
    return [each.key for each in shipped_puzzles(Conventions.BASIC) if each.grade == grade]


def _make_progress(window: Window) -> None:
    window.settings.own_name = "Ann"
    window.settings.puzzle_set = "basic"
    for grade, share in ((1, 1), (2, 0.6), (3, 0.2)):
        keys = _keys(grade)
        solved = round(share * len(keys))
        for key in keys[:solved]:
            window.games.library.keep("puzzles", key, Progress(is_solved=True))
        for days, key in enumerate(keys[solved : solved + 2]):
            window.games.library.keep("puzzles", key, Progress(calendar.today() + timedelta(days), 1))


def _posed(window: Window, grade: int) -> PuzzleTable:
    _make_progress(window)
    window.settings.bot_pace_ms = 0
    window.navigator.puzzles()
    window.navigator.puzzle(_keys(grade)[::-1])
    assert isinstance(window.current, PuzzleTable)
    return window.current


async def _played_out(table: PuzzleTable) -> None:
    session = table.session
    await session.changed.until(lambda: session.attempt and session.view.board == session.attempt.game.board)
    await asyncio.sleep(0.1)


@scene
async def puzzles_at_first(window: Window) -> None:
    window.navigator.puzzles()


@scene
async def puzzles(window: Window) -> None:
    _make_progress(window)
    window.navigator.puzzles()


@scene
async def puzzle(window: Window) -> None:
    _posed(window, 2)


@scene
async def puzzle_solved(window: Window) -> None:
    table = _posed(window, 2)
    table.model.submit(table.session.puzzle.answer)
    await _played_out(table)


@scene
async def puzzle_failed(window: Window) -> None:
    table = _posed(window, 2)
    table.model.submit(table.session.puzzle.tempting)
    await _played_out(table)


@scene
async def puzzle_answer(window: Window) -> None:
    table = _posed(window, 5)
    table.session.show_answer()
    await _played_out(table)
