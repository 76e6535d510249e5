"""Each scene takes a fresh window to one screen."""

import asyncio
from collections.abc import Awaitable, Callable

from PySide6.QtWidgets import QApplication

from fireworks.engine import Mode
from fireworks.records.record import Record
from fireworks.ui import routes
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window
from staging.games import largest, played

Scene = Callable[[Window], Awaitable[object]]
SCENES: dict[str, Scene] = {}


def scene(stage: Scene) -> Scene:
    SCENES[stage.__name__.replace("_", "-")] = stage
    return stage


def application() -> QApplication:
    app = QApplication.instance()
    return app if isinstance(app, QApplication) else QApplication([])


async def settled() -> None:
    for _ in range(20):
        await asyncio.sleep(0)


async def seated(window: Window, record: Record, *, lifted: bool = True) -> TableScreen:
    routes.local_game(window, record)
    table = window.current
    assert isinstance(table, TableScreen)
    await settled()
    if lifted:
        table.session.lift()
    await settled()
    return table


@scene
async def home(window: Window) -> None:
    pass


@scene
async def new_game(window: Window) -> None:
    routes.new_game(window)


@scene
async def table(window: Window) -> None:
    screen = await seated(window, played(3, Mode.WILDCARDS, 31, seed=3))
    screen.model.select(list(screen.hands.cards)[1])


@scene
async def curtain(window: Window) -> None:
    await seated(window, played(3, Mode.WILDCARDS, 26, seed=3), lifted=False)


@scene
async def two_players(window: Window) -> None:
    screen = await seated(window, played(2, Mode.STANDARD, 21))
    screen.model.select(screen.model.view.hand[1].id)


@scene
async def largest_table(window: Window) -> None:
    screen = await seated(window, largest())
    cards = [card for hand in screen.model.view.hands for card in hand if card.face]
    screen.model.select(max(cards, key=lambda card: card.face is not None and card.face.suit == "rainbow").id)


@scene
async def game_over(window: Window) -> None:
    await seated(window, played(4, Mode.RAINBOWS, 200))


@scene
async def how_to_play(window: Window) -> None:
    window.show_help()


@scene
async def about(window: Window) -> None:
    routes.about(window)
