"""The app, with a player who deals at once. It prints a line when the table has been painted."""

import asyncio

from fireworks.cli.window import prepare_for_a_quick_start

prepare_for_a_quick_start()

from fireworks.ui.application import run_with
from fireworks.ui.window import Window

tasks: list[asyncio.Future[None]] = []


async def deal_at_once(window: Window) -> None:
    while not window.windowHandle().isExposed():
        await asyncio.sleep(0)
    window.repaint()
    window.navigator.new_game()
    window.repaint()
    from fireworks.ui.room.lobby import LobbyScreen

    assert isinstance(window.current, LobbyScreen)
    window.current.set_up.deal()
    await asyncio.sleep(0)
    window.repaint()
    print("dealt", flush=True)


if __name__ == "__main__":
    run_with(lambda window: tasks.append(asyncio.ensure_future(deal_at_once(window))))
