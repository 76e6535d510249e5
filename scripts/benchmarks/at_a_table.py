"""The app at its largest table. It prints a line once the cards are dealt, and stays open."""

import asyncio

from fireworks.ui.application import run
from fireworks.ui.window import Window
from staging.games import largest
from staging.scenes import seated

tasks: list[asyncio.Future[None]] = []


async def sit_down(window: Window) -> None:
    await seated(window, largest())
    await asyncio.sleep(2)
    print("seated", flush=True)


if __name__ == "__main__":
    run(lambda window: tasks.append(asyncio.ensure_future(sit_down(window))))
