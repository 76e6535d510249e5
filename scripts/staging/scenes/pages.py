"""Scenes of History, the review, help and Preferences."""

import asyncio

from msgspec.structs import replace

from fireworks.engine import Mode
from fireworks.games.record import Origin
from fireworks.ui.screens.doctor import DoctorOverlay
from fireworks.ui.screens.history import HistoryScreen
from fireworks.ui.screens.review import ReviewOverlay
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
async def history(window: Window) -> None:
    for seed in range(30):
        record = played(2 + seed % 3, list(Mode)[seed % 7 % 5], 200, seed)
        window.games.library.add(
            replace(
                record,
                started=record.started - (30 - seed) * 200_000,
                origin=Origin.FRESH if seed % 9 else Origin.KNOWN,
            )
        )
    window.navigator.history()


@scene
async def history_of_other_decks(window: Window) -> None:
    decks = ("4 Suits", "Special Mix (6 Suits)", "Dark Brown & Dark Null (6 Suits)", "standard")
    for seed in range(20):
        window.games.library.add(played(2 + seed % 5, Mode(decks[seed % 4]), 200, seed))
    window.navigator.history()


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


@scene
async def history_of_a_group(window: Window) -> None:
    for seed in range(15):
        window.games.library.add(played(3, list(Mode)[seed % 5], 200, seed))
    window.go(screen := HistoryScreen(window))
    screen.group.setCurrentIndex(1)


@scene
async def review(window: Window) -> None:
    window.navigator.replay(played(3, Mode.STANDARD, 200, seed=2), review=True)
    (dialog,) = window.findChildren(ReviewOverlay)
    while not dialog.slip_words.text():
        await asyncio.sleep(0.05)
