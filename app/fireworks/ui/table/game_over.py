"""What can be done with a game once it is over."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from fireworks.games.deal_code import deal_code
from fireworks.games.record import Record
from fireworks.model.table import TableModel
from fireworks.room.updates import Line
from fireworks.text.translation import tr
from fireworks.ui.export import copy_link, export
from fireworks.ui.menus import action
from fireworks.ui.screen import Screen
from fireworks.ui.table.share import ShareOverlay
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.menu import Menu
from fireworks.ui.widgets.overlay import show_message


class GameOverActions(QObject):
    def __init__(
        self,
        screen: Screen,
        model: TableModel,
        review: Callable[[], object],
        play_on: Callable[[Record, Line], object],
    ) -> None:
        super().__init__(screen)
        self._screen = screen
        self._model = model
        sections: list[dict[str, Callable[[Record], object]]] = [
            {tr("Review"): lambda record: review(), tr("Share a picture…"): self._share},
            {
                tr("Play on from here…"): lambda record: play_on(record, model.position.branch),
                tr("Play this deal again…"): lambda record: play_on(record, Line(0)),
            },
            {
                tr("Copy the deal code"): self._copy_code,
                tr("Copy as hanab.live link"): partial(copy_link, screen),
                tr("Export…"): partial(self._export, for_the_site=False),
                tr("Export for hanab.live…"): partial(self._export, for_the_site=True),
            },
        ]
        self.sections = looks, games, exports = [
            [action(self, text, self._with_record(command)) for text, command in each.items()]
            for each in sections
        ]
        self.actions = [*looks, *games, *exports]
        self._menu = Menu(screen)
        self._menu.add_sections(looks, games)
        self._menu.addSeparator()
        self._menu.add_group(tr("Copy or export"), exports)

    def offer_first(self, actions: list[QAction]) -> None:
        """In the menu of More."""
        self._menu.insertActions(self._menu.insertSeparator(self.actions[0]), actions)

    def refresh(self) -> None:
        for each in self.actions:
            each.setVisible(self._model.session.finished_record is not None)

    def buttons(self) -> list[Button]:
        """Those that stand beside Play again."""
        return [
            SingleClickButton(tr("Replay"), lambda: self._model.look_at(0)),
            SingleClickButton(tr("Share"), self._with_record(self._share)),
        ]

    def menu_button(self) -> Button:
        def open_it() -> None:
            """Above the button, which is at the foot of the window."""
            size = self._menu.sizeHint()
            self._menu.popup(
                button.mapToGlobal(button.rect().topRight()) - QPoint(size.width(), size.height() + 4)
            )

        button = Button(tr("More…"), open_it)
        return button

    def _with_record(self, command: Callable[[Record], object]) -> Callable[[], object]:
        return lambda: self._model.session.finished_record and command(self._model.session.finished_record)

    def _share(self, record: Record) -> None:
        ShareOverlay(self._screen, record, self._model.portraits)

    def _export(self, record: Record, *, for_the_site: bool) -> None:
        export(self._screen, self._model.aids.notebook.added_to(record), for_the_site=for_the_site)

    def _copy_code(self, record: Record) -> None:
        if record.seed is None:
            advice = tr("Export the game instead, and send the file.")
            if record.options.day:
                advice = tr("On its day, your friends find it on Home.")
            show_message(self._screen, tr("This deal has no code"), advice)
            return
        code = deal_code(record.seed, record.game.board.mode)
        QApplication.clipboard().setText(code)
        text = tr(
            "Copied. A friend who types it as the seed of a game for {count} gets the same cards.",
            count=len(record.players),
        )
        show_message(self._screen, code, text)
