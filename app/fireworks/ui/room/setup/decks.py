"""The decks, as pictures. Whoever may not choose sees only the chosen one."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.engine import Mode
from fireworks.model.saved_games import SavedGames
from fireworks.model.set_up import SetUp
from fireworks.room.commands.deals import Configure
from fireworks.text.decks import best_sentence, site_name_sentence
from fireworks.text.rules import mode_line, mode_name
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.room.setup.deck_picture import DeckPicture
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import column, container, row, show_if
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import picture_tile

_SAMPLE = Mode("Black & Pink (6 Suits)")  # on the tile that leads to the other decks


class Decks(QWidget):
    def __init__(self, set_up: SetUp, games: SavedGames) -> None:
        super().__init__()
        self._games = games
        self._bests: dict[Mode, int] = {}
        self._has_been_painted = False
        self._set_up = set_up
        self._room = set_up.room
        self._pictures = {mode: DeckPicture(mode) for mode in Mode}
        self.tiles = {
            mode: picture_tile(mode_name(mode), picture, partial(self._choose, mode))
            for mode, picture in self._pictures.items()
        }
        self._other = DeckPicture(_SAMPLE)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """The library is read after the first paint, which must not wait for it."""
        if not self._has_been_painted:
            self._has_been_painted = True
            QTimer.singleShot(0, self, self._show_bests)

    def _show_bests(self) -> None:
        self._bests = self._games.bests_by_deck()
        for mode, picture in self._pictures.items():
            picture.show_best(self._bests)
            set_tooltip(self.tiles[mode], f"{mode_line(mode)}\n{best_sentence(mode, self._bests)}")
        self._refresh()

    def _refresh(self) -> None:
        mode = self._room.status.mode
        may_choose = self._room.may(Configure)
        is_usual = mode in self.tiles
        for each, tile in self.tiles.items():
            tile.setChecked(each is mode)
        self.more.setChecked(not is_usual)
        self._other.state = _SAMPLE if is_usual else mode
        self._other.show_best({} if is_usual else self._bests)
        self._chosen.state = mode
        show_if(self._tiles, may_choose)
        self._chosen.setVisible(not may_choose)
        self._name.present("" if is_usual and may_choose else mode_name(mode))
        set_tooltip(self._name, "" if is_usual else site_name_sentence(mode))
        self._line.present(mode_line(mode) if may_choose or mode is not Mode.STANDARD else "")
        self.update()

    def _choose(self, mode: Mode) -> None:
        if self._room.may(Configure):
            self._set_up.choose_deck(mode)
        self._refresh()

    def _ask_for_more(self) -> None:
        from fireworks.ui.room.setup.more_decks import DecksOverlay  # noqa: PLC0415

        self._refresh()  # the click has ticked its tile, and nothing is chosen yet
        DecksOverlay(self, self._room.status.mode, self._bests, self._choose)
