"""The decks, as pictures. Whoever may not choose sees only the chosen one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.engine import Mode
from fireworks.model.set_up import SetUp
from fireworks.room.commands.deals import Configure
from fireworks.text.decks import site_name_sentence
from fireworks.text.rules import mode_line, mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import column, container, row, show_if
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import Tile, picture_tile

_SAMPLE = Mode("Black & Pink (6 Suits)")  # on the tile that leads to the other decks


class Decks(QWidget):
    def __init__(self, set_up: SetUp) -> None:
        super().__init__()
        self._set_up = set_up
        self._room = set_up.room
        self.tiles = {mode: self._usual_tile(mode) for mode in Mode}
        self._other = Picture(draw_deck_picture, _SAMPLE)
        self.more = picture_tile(tr("More decks…"), self._other, self._ask_for_more)
        self._tiles = container(
            row(*((each, 1) for each in (*self.tiles.values(), self.more)), gap=10), "deck-row"
        )
        self._chosen = Picture(draw_deck_picture, Mode.STANDARD)
        self._chosen.setObjectName("deck")
        self._name = Text(style="heading", wrap=True, centred=True)
        self._line = Text(wrap=True, centred=True)
        self.setLayout(column((self._tiles, 1), (self._chosen, 1), self._name, self._line, gap=6))
        self._room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        mode = self._room.status.mode
        may_choose = self._room.may(Configure)
        is_usual = mode in self.tiles
        for each, tile in self.tiles.items():
            tile.setChecked(each is mode)
        self.more.setChecked(not is_usual)
        self._other.state = _SAMPLE if is_usual else mode
        self._chosen.state = mode
        show_if(self._tiles, may_choose)
        self._chosen.setVisible(not may_choose)
        self._name.present("" if is_usual and may_choose else mode_name(mode))
        set_tooltip(self._name, "" if is_usual else site_name_sentence(mode))
        self._line.present(mode_line(mode) if may_choose or mode is not Mode.STANDARD else "")
        self.update()

    def _usual_tile(self, mode: Mode) -> Tile:
        tile = picture_tile(mode_name(mode), Picture(draw_deck_picture, mode), partial(self._choose, mode))
        set_tooltip(tile, mode_line(mode))
        return tile

    def _choose(self, mode: Mode) -> None:
        if self._room.may(Configure):
            self._set_up.choose_deck(mode)
        self._refresh()

    def _ask_for_more(self) -> None:
        from fireworks.ui.room.setup.more_decks import DecksOverlay  # noqa: PLC0415

        self._refresh()  # the click has ticked its tile, and nothing is chosen yet
        DecksOverlay(self, self._room.status.mode, self._choose)
