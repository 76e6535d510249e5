"""How to play, with pictures drawn as the table draws them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from fireworks.engine import RANKS, Mode, Suit, Told
from fireworks.text.help import how_to_play
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.ink import cells, fitted, inset
from fireworks.ui.art.slot import Slot, draw_slot
from fireworks.ui.widgets.dialog import Dialog
from fireworks.ui.widgets.picture import drawn


class HelpDialog(Dialog):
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
            picture = drawn(size * self._zoom, self.devicePixelRatioF(), draw)
            page.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{name}"), picture
            )
        return page


def _draw_suit(painter: QPainter, rect: QRectF) -> None:
    faces = [face for face in Mode.STANDARD.faces if face.suit is Suit.RED]
    for cell, face in zip(cells(rect, len(faces)), faces, strict=True):
        draw_face(painter, fitted(inset(cell, 3), ASPECT), face)


def _draw_backs(painter: QPainter, rect: QRectF, mode: Mode, backs: Sequence[Told]) -> None:
    for cell, told in zip(cells(rect, 4), backs, strict=False):
        draw_slot(painter, cell, Slot(None, told, mode))


def _draw_told(painter: QPainter, rect: QRectF) -> None:
    untold = Mode.STANDARD.untold
    backs = [
        untold,
        Told(untold.suits - {Suit.RED}, untold.ranks - {3}),
        Told(frozenset({Suit.BLUE}), untold.ranks, touched=True),
        Told(untold.suits, frozenset({5}), touched=True),
    ]
    _draw_backs(painter, rect, Mode.STANDARD, backs)


def _draw_wildcards(painter: QPainter, rect: QRectF) -> None:
    ranks = frozenset(RANKS)
    backs = [
        Told(frozenset({Suit.RED, Suit.RAINBOW}), ranks, touched=True),
        Told(frozenset({Suit.RAINBOW}), ranks, touched=True),
        Told(frozenset(Suit) - {Suit.RED, Suit.RAINBOW}, ranks),
    ]
    _draw_backs(painter, rect, Mode.WILDCARDS, backs)


_PICTURES = {
    "suit": (QSize(480, 64), _draw_suit),
    "told": (QSize(380, 130), _draw_told),
    "wildcards": (QSize(380, 130), _draw_wildcards),
}
