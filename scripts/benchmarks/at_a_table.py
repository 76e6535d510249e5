"""The app at its largest table. It prints a line once the cards are dealt, and stays open."""

import asyncio

from fireworks.cli.window import prepare_for_a_quick_start

prepare_for_a_quick_start()

from fireworks.ui.application import run_with
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window
from staging.games import largest

tasks: list[asyncio.Future[None]] = []


async def sit_down(window: Window) -> None:
    window.navigator.local_game(largest())
    await asyncio.sleep(0.2)
    assert isinstance(window.current, TableScreen)
    window.current.session.lift()
    await asyncio.sleep(2)
    print("seated", flush=True)


if __name__ == "__main__":
    run_with(lambda window: tasks.append(asyncio.ensure_future(sit_down(window))))
