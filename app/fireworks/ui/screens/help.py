"""The Help menu's small overlays: the keyboard shortcuts, and About."""

import platform
from collections.abc import Iterable
from importlib import metadata

import PySide6
from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from fireworks import __version__
from fireworks.model.room import RoomModel
from fireworks.text.key_names import enter_key
from fireworks.text.network import protocol_name, versions_line
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.overlay import Overlay, message


class ShortcutsOverlay(Overlay):
    def __init__(self, parent: QWidget, actions: Iterable[QAction], *, is_at_a_table: bool) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        rows = {
            "Tab": tr("Move between controls"),
            "← ↑ → ↓": tr("Move between cards"),
            enter_key(): tr("Pick a card, or press a button"),
        }
        rows |= {
            each.shortcut().toString(QKeySequence.SequenceFormat.NativeText): each.text() for each in actions
        }
        rows.pop("", None)
        grid = QGridLayout()
        height = -(-len(rows) // 2)
        grid.setVerticalSpacing(0)
        for place, (keys, meaning) in enumerate(rows.items()):
            half, line = divmod(place, height)
            grid.addWidget(Text(keys, "name"), line, 2 * half)
            grid.addWidget(Text(meaning), line, 2 * half + 1)
            grid.setColumnStretch(2 * half + 1, 1)
        note = tr("At a table, this sheet lists the table’s keys too.")
        rule = tr(
            "To move: an arrow key to the card, its letter, then {enter}. Typing makes no move.",
            enter=enter_key(),
        )
        self.present(grid, Text(rule if is_at_a_table else note, "quiet", wrap=True))


class AboutOverlay(Overlay):
    def __init__(self, parent: QWidget, room: RoomModel | None = None) -> None:
        super().__init__(parent, tr("About Fireworks"))
        credit = tr(
            "Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed "
            "by the game’s author or publishers. It is built with Qt, under the LGPL."
        )
        self._copy = Button(tr("Copy details for a bug report"), self._copy_details)
        buttons = [self._copy]
        if address := source_address():
            buttons.append(Button(tr("Source code"), lambda: QDesktopServices.openUrl(QUrl(address))))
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
        self._copy.set_label(tr("Copied"))


def source_address() -> str | None:
    """The address under `[project.urls]` in pyproject.toml, if it names one."""
    try:
        entries = metadata.metadata("fireworks").get_all("Project-URL") or []
    except metadata.PackageNotFoundError:
        return None
    urls = {
        label.strip().casefold(): url.strip() for label, _, url in (entry.partition(",") for entry in entries)
    }
    return urls.get("source") or urls.get("repository") or next(iter(urls.values()), None)
