"""The Help menu's small overlays: the keyboard shortcuts, and About."""

import platform
import re
from collections.abc import Iterable
from itertools import groupby

import PySide6
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from fireworks import __version__
from fireworks.model.room import RoomModel
from fireworks.text.key_names import enter_key
from fireworks.text.network import protocol_name, versions_line
from fireworks.text.translation import tr
from fireworks.ui.assets import download_address
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import Button, CopyButton, link_button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, row
from fireworks.ui.widgets.overlay import Overlay, message


class ShortcutsOverlay(Overlay):
    """The keys of the menus, under the menus' titles."""

    def __init__(self, parent: QWidget, menus: dict[str, list[QAction]], *, is_at_a_table: bool) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        getting_around = {
            "Tab": tr("Move between controls"),
            "← ↑ → ↓": tr("Move between cards"),
            enter_key(): tr("Pick a card, or press a button"),
        }
        groups = {tr("Getting around"): getting_around}
        groups |= {title: keys for title, actions in menus.items() if (keys := _keys_of(actions))}
        note = tr("At a table, this sheet lists the table’s keys too.")
        rule = tr(
            "To move: go to a card with the arrow keys, press P, D, C or N, and confirm with {enter}.",
            enter=enter_key(),
        )
        count = 3 if is_at_a_table and theme_of(self).text_scale == 1 else 2
        heading = Text(self.windowTitle(), "heading")
        top = column(heading, Text(rule if is_at_a_table else note, "quiet", wrap=True), gap=2)
        self.present(top, row(*_columns(groups, count), gap=28))


class _Meaning(Text):
    def sizeHint(self) -> QSize:
        """It asks for one line, and wraps only in a window that is too narrow."""
        return self.fontMetrics().size(0, f"{self.text()} ")


def _keys_of(actions: Iterable[QAction]) -> dict[str, str]:
    """Keys that differ only in a number share a line."""
    keys = {}
    with_keys = [each for each in actions if not each.shortcut().isEmpty()]
    for _, (first, *others) in groupby(with_keys, lambda each: re.sub(r"\d", "", each.text())):
        key = first.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        span = f"1–{len(others) + 1}" if others else "1"
        keys[key.replace("1", span)] = first.text().replace("1", span).removesuffix("…")
    return keys


def _columns(groups: dict[str, dict[str, str]], count: int) -> list[QGridLayout]:
    """Each group goes into the column that is shortest so far."""
    grids = [QGridLayout() for _ in range(count)]
    for title, keys in groups.items():
        grid = min(grids, key=QGridLayout.rowCount)
        grid.addWidget(Text(title, "group"), grid.rowCount(), 0, 1, 2)
        for key, meaning in keys.items():
            line = grid.rowCount()
            grid.addWidget(
                Text(key, "key"), line, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
            )
            grid.addWidget(_Meaning(meaning, "meaning", wrap=True), line, 1)
    for grid in grids:
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(grid.rowCount(), 1)
    return grids


class AboutOverlay(Overlay):
    def __init__(self, parent: QWidget, room: RoomModel | None = None) -> None:
        super().__init__(parent, tr("About Fireworks"))
        credit = tr(
            "Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed "
            "by the game’s author or publishers. It is built with Qt, under the LGPL."
        )
        buttons: list[Button] = [CopyButton(tr("Copy details for a bug report"), self._copy_details)]
        if address := download_address():
            buttons.append(link_button(tr("Downloads"), address))
        title = tr("Fireworks {version}", version=__version__)
        versions = [Text(versions_line(room.hosts_version), wrap=True)] if room and room.hosts_version else []
        details = Text(self._details(), "quiet", wrap=True)
        self.present(message(title, credit), *versions, details, buttons=buttons)

    def _details(self) -> str:
        """In English whatever the language, for whoever reads the report."""
        size = self.screen().size()
        return (
            f"Fireworks {__version__}, {protocol_name()}, Python {platform.python_version()}\n"
            f"Qt {qVersion()}, PySide6 {PySide6.__version__}, {QApplication.platformName()}\n"
            f"{platform.system()} {platform.release()} {platform.machine()}\n"
            f"{size.width()}×{size.height()} at {self.devicePixelRatioF():g}×"
        )

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self._details())
