"""A deck's picture, with the player's best score in its corner."""

from collections.abc import Mapping

from fireworks.engine import Mode
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.painted import Picture


class DeckPicture(Picture[Mode]):
    """The badge lies over the picture, so nothing moves when it appears."""

    def __init__(self, mode: Mode, style: str = "") -> None:
        super().__init__(draw_deck_picture, mode, style)
        self.badge = Text(style="badge")
        self.setLayout(column(row(self.badge, STRETCH, margin=(4, 0)), STRETCH))
        self.badge.hide()

    def show_best(self, bests: Mapping[Mode, int]) -> None:
        self.badge.present(tr("Best {score}", score=bests[self.state]) if self.state in bests else "")
