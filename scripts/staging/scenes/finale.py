"""Scenes of a game's end."""

from fireworks.engine import Mode
from fireworks.ui.window import Window
from staging.games import played
from staging.scenes.stage import scene, seated


@scene
async def finale_of_three_suits(window: Window) -> None:
    await seated(window, played(3, Mode("Pink & Brown (3 Suits)"), 200))


@scene
async def finale(window: Window) -> None:
    await seated(window, played(4, Mode.RAINBOWS, 200))


@scene
async def finale_after_bombs(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 24))
    while not table.session.finished_record:
        table.session.lift()
        table.session.submit(table.model.view.legal_moves()[0])
