"""The rules of a game in words, for whoever may not change them."""

from PySide6.QtWidgets import QWidget

from fireworks.model.room import RoomModel
from fireworks.text.rules import (
    mode_line,
    mode_name,
)
from fireworks.text.set_up import rules_in_full
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Panel, Picture


def show_rules(parent: QWidget, room: RoomModel) -> None:
    overlay = Overlay(parent, title := tr("The rules of this game"))
    mode = room.status.mode
    deck = Picture(draw_deck_picture, mode, "rules-picture")
    goal = tr(
        "Together, build each stack from 1 to 5. In a turn you give a hint, play a card or discard one."
    )
    named = column(Text(mode_name(mode), "name"), Text(mode_line(mode), "quiet", wrap=True), gap=2)
    game = row(deck, (column(named, Text(goal, wrap=True)), 1), gap=20)
    lines = (Text(f"•  {line}", wrap=True) for line in rules_in_full(room.status, is_local=room.is_local))
    body = column(game, Panel(column(*lines, gap=6, margin=14)), gap=14)
    overlay.present(Text(title, "heading"), container(body, "options"))
