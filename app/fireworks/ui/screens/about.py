"""The version, the credits, and what a bug report needs."""

import platform
from importlib import metadata

import PySide6
from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from fireworks import __version__
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.dialog import Dialog, message
from fireworks.ui.widgets.labels import Text


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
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
        self.present(
            message(title, credit), Text(self._details(), "quiet", wrap=True), buttons=tuple(buttons)
        )

    def _details(self) -> str:
        """In English whatever the language, for whoever reads the report."""
        size = self.screen().size()
        return (
            f"Fireworks {__version__}, Python {platform.python_version()}\n"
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
