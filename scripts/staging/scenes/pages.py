"""Scenes of help and Preferences."""

from fireworks.engine import Mode
from fireworks.ui.screens.doctor import DoctorOverlay
from fireworks.ui.widgets.disclosure import Disclosure
from fireworks.ui.window import Window
from staging.games import played
from staging.scenes.stage import scene, seated, settled


@scene
async def how_to_play(window: Window) -> None:
    window.navigator.how_to_play()


@scene
async def about(window: Window) -> None:
    window.navigator.about()


@scene
async def doctor(window: Window) -> None:
    dialog = DoctorOverlay(window, window.settings)
    while not dialog.findings:
        await settled()


@scene
async def preferences(window: Window) -> None:
    window.navigator.preferences()


@scene
async def preferences_unfolded(window: Window) -> None:
    window.navigator.preferences()
    for each in window.findChildren(Disclosure):
        each.button.click()


@scene
async def lessons(window: Window) -> None:
    window.settings.finished_lessons = ["first", "wildcards", "chop"]
    window.navigator.lessons()


@scene
async def question(window: Window) -> None:
    (await seated(window, played(4, Mode.STANDARD, 20))).ask_to_give_up()
