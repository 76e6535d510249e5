"""The Help menu's dialogs: how to play, the keyboard shortcuts, and About."""

import platform
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import metadata

import PySide6
from PySide6.QtCore import QRectF, QSize, QUrl, qVersion
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence, QPainter, QTextDocument
from PySide6.QtWidgets import QApplication, QGridLayout, QTabWidget, QTextBrowser, QWidget

from fireworks import __version__
from fireworks.engine import Mode, Suit, Told
from fireworks.text.help import how_to_play
from fireworks.text.key_names import enter_key
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.hand_card import HandCard, draw_hand_card
from fireworks.ui.art.primitives import cells, fitted, inset, render_pixmap
from fireworks.ui.theme import Theme, theme_of
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.overlay import Overlay, message


class HelpOverlay(Overlay):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("How to play"))
        pages = QTabWidget()
        for title, paragraphs in how_to_play().items():
            pages.addTab(self._page(title, paragraphs), title)
        self.present(pages)

    def _page(self, title: str, paragraphs: list[str]) -> QTextBrowser:
        page = QTextBrowser(openLinks=False)
        page.setObjectName("reading")
        page.setAccessibleName(title)
        page.setMarkdown("\n\n".join(paragraphs))
        for name, (size, draw) in _PICTURES.items():
            picture = render_pixmap(
                size * self._zoom, self.devicePixelRatioF(), partial(draw, theme=theme_of(self))
            )
            page.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{name}"), picture
            )
        return page


def _draw_suit(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    faces = [face for face in Mode.STANDARD.faces if face.suit is Suit.RED]
    for cell, face in zip(cells(rect, len(faces)), faces, strict=True):
        draw_face(painter, fitted(inset(cell, 3), ASPECT), face)


def _draw_backs(mode: Mode, backs: Sequence[Told], painter: QPainter, rect: QRectF, theme: Theme) -> None:
    for cell, told in zip(cells(rect, 4), backs, strict=False):
        draw_hand_card(painter, cell, HandCard(None, told, mode), theme)


_UNTOLD = Mode.STANDARD.untold
_HINTED_BACKS = [
    _UNTOLD,
    Told(_UNTOLD.suits - {Suit.RED}, _UNTOLD.ranks - {3}),
    Told(frozenset({Suit.BLUE}), _UNTOLD.ranks, touched=True),
    Told(_UNTOLD.suits, frozenset({5}), touched=True),
]
_WILDCARD_BACKS = [
    Told(frozenset({Suit.RED, Suit.RAINBOW}), _UNTOLD.ranks, touched=True),
    Told(frozenset({Suit.RAINBOW}), _UNTOLD.ranks, touched=True),
    Told(frozenset(Suit) - {Suit.RED, Suit.RAINBOW}, _UNTOLD.ranks),
]
_PICTURES: dict[str, tuple[QSize, Callable[..., None]]] = {
    "suit": (QSize(480, 64), _draw_suit),
    "told": (QSize(380, 130), partial(_draw_backs, Mode.STANDARD, _HINTED_BACKS)),
    "wildcards": (QSize(380, 130), partial(_draw_backs, Mode.WILDCARDS, _WILDCARD_BACKS)),
}


class ShortcutsOverlay(Overlay):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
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
        grid.setVerticalSpacing(2)
        for place, (keys, meaning) in enumerate(rows.items()):
            half, line = divmod(place, height)
            grid.addWidget(Text(keys, "name"), line, 2 * half)
            grid.addWidget(Text(meaning), line, 2 * half + 1)
        note = Text(tr("At a table, this sheet lists the table’s keys too."), "quiet")
        rule = tr(
            "To move: an arrow key to the card, its letter, then {enter}. Typing makes no move.",
            enter=enter_key(),
        )
        self.present(grid, column(Text(rule, "quiet"), note, gap=2))


class AboutOverlay(Overlay):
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
        self.present(message(title, credit), Text(self._details(), "quiet", wrap=True), buttons=buttons)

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
