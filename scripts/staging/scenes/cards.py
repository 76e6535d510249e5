"""Scenes that show the marks on the cards."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QTabWidget

from fireworks.bots import Conventions
from fireworks.engine import HouseRules, Mode
from fireworks.games.options import GameOptions
from fireworks.text.translation import tr
from fireworks.ui.menus import commands
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window
from staging.games import played
from staging.scenes.stage import SCENES, scene, seated


@scene
async def odd_suits(window: Window) -> None:
    screen = await seated(window, played(3, Mode("Black & Pink (6 Suits)"), 25, seed=5))
    faces = {card.id: card.face for hand in screen.model.view.hands for card in hand if card.face}
    screen.model.select(max(faces, key=lambda card: faces[card].suit == "pink"))


@scene
async def six_cards(window: Window) -> None:
    await seated(window, played(2, Mode("Special Mix (6 Suits)"), 30, rules=HouseRules(extra_cards=1)))


@scene
async def notes(window: Window) -> None:
    window.settings.aid_chops = True
    table = await seated(window, played(3, Mode.STANDARD, 4))
    view = table.model.view
    for card, note in zip(view.hand, ("cm", "r,b 2", "!g !5", "keep it", "f b1"), strict=False):
        table.model.aids.notebook.write(view.seat, card.id, note)
    table.model.select(view.hand[2].id)


@scene
async def every_aid(window: Window) -> None:
    window.settings.aid_counting = window.settings.aid_marks = True
    screen = await seated(window, played(3, Mode.STANDARD, 40, seed=5))
    view = screen.model.view
    screen.model.aids.notebook.write(view.seat, view.hand[0].id, "red 4?")
    screen.model.see_as_holder((view.seat + 2) % 3)


@scene
async def beliefs(window: Window) -> None:
    window.navigator.replay(
        replace(played(3, Mode.STANDARD, 200), options=GameOptions(conventions=Conventions.BASIC))
    )
    assert isinstance(window.current, TableScreen)
    window.current.model.go_to_the_first_disagreement()


async def _help_page(page: int, window: Window) -> None:
    window.navigator.how_to_play()
    window.findChildren(QTabWidget)[-1].setCurrentIndex(page)


for page, topic in enumerate(("hints", "aids", "decks", "conventions", "bots"), 1):
    SCENES[f"help-on-{topic}"] = partial(_help_page, page)


@scene
async def shortcuts(window: Window) -> None:
    await seated(window, played(3, Mode.STANDARD, 4))
    next(
        each for each in commands(window.menuBar().actions()) if each.text() == tr("Keyboard shortcuts")
    ).trigger()


@scene
async def note_editor(window: Window) -> None:
    table = await seated(window, played(3, Mode.WILDCARDS, 4))
    view = table.model.view
    table.model.aids.notebook.write(view.seat, view.hand[2].id, "cm !g")
    table.model.select(view.hand[2].id)
    table.keys.note.trigger()
