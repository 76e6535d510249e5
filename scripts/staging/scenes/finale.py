"""Scenes of a game's end."""

import asyncio

from msgspec.structs import replace

from fireworks.engine import Mode
from fireworks.ui.table.share import ShareOverlay
from fireworks.ui.window import Window
from staging.games import perfect, played
from staging.scenes.stage import game_night, scene, seated

_AWKWARD_NAMES = (
    "Wilhelmina Wolstenholme",
    "W" * 24,
    "花火太郎",
    "<b>Dev</b> & co",
    "ليلى عبد الرحمن (2)",
    "Eli 🎆",
)


@scene
async def finale(window: Window) -> None:
    await seated(window, played(4, Mode.RAINBOWS, 200))


@scene
async def perfect_finale(window: Window) -> None:
    await seated(window, perfect(Mode.STANDARD))


@scene
async def finale_of_three_suits(window: Window) -> None:
    await seated(window, played(3, Mode("Pink & Brown (3 Suits)"), 200))


@scene
async def finale_after_bombs(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 24))
    while not table.session.finished_record:
        table.session.lift()
        table.session.submit(table.model.view.legal_moves()[0])


@scene
async def finale_with_no_points(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 0))
    table.session.give_up()


@scene
async def hosted_finale(window: Window) -> None:
    table, guests = await game_night(window)
    for session in filter(None, (table.session, *(guest.session for guest in guests))):
        session.give_up()
    await asyncio.sleep(0.1)


@scene
async def share(window: Window) -> None:
    record = replace(played(6, Mode.WILDCARDS, 200, names=_AWKWARD_NAMES), seed=1)
    table = await seated(window, record)
    ShareOverlay(table, record, table.model.portraits)
