"""The pictures of the home screen: the ways to play, the puzzles, and the sky of a game that waits."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from fireworks.engine import Board
from fireworks.games.portraits import Portrait
from fireworks.ui.art.cards import ASPECT, draw_suit
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import (
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    inset,
    rounded_rect,
    set_paint,
)
from fireworks.ui.art.sky import draw_firework
from fireworks.ui.theme import RAINBOW, CardColours, Theme

_ASPECT = 0.44


def draw_one_computer(painter: QPainter, rect: QRectF, own: Portrait, theme: Theme) -> None:
    """Three faces round a laptop."""
    rect = fitted(rect, _ASPECT)
    unit = rect.height()
    left, right = _company(own)
    for portrait, across, down in ((left, 0.17, 0.56), (own, 0.5, 0.3), (right, 0.83, 0.56)):
        draw_portrait(painter, box(at(rect, across, down), unit * 0.6), portrait, theme)
    lid = box(at(rect, 0.5, 0.73), unit * 0.68, unit * 0.42)
    rounded_rect(painter, lid, unit * 0.06, CardColours.PLATE, CardColours.FAINT, unit * 0.03)
    rounded_rect(painter, box(at(rect, 0.5, 0.96), unit * 0.88, unit * 0.07), unit * 0.03, CardColours.FAINT)
    for cell, colour in zip(cells(inset(lid, unit * 0.1), 3), RAINBOW, strict=False):
        rounded_rect(painter, inset(cell, unit * 0.012), unit * 0.02, colour)


def draw_with_bots(painter: QPainter, rect: QRectF, own: Portrait, theme: Theme) -> None:
    rect = fitted(rect, _ASPECT)
    faces = ((Portrait.STEADY_BOT, 0.16, 0.6), (own, 0.5, 0.76), (Portrait.SHARP_BOT, 0.84, 0.6))
    for portrait, across, size in faces:
        draw_portrait(painter, box(at(rect, across, 0.52), rect.height() * size), portrait, theme)


def draw_with_friends(painter: QPainter, rect: QRectF, own: Portrait, theme: Theme) -> None:
    """Three faces far apart, with dotted lines between."""
    rect = fitted(rect, _ASPECT)
    unit = rect.height()
    left, right = _company(own)
    middle = at(rect, 0.5, 0.7)
    for portrait, place in ((left, at(rect, 0.12, 0.3)), (right, at(rect, 0.88, 0.3))):
        path = QPainterPath(middle)
        path.quadTo(QPointF((middle.x() + place.x()) / 2, rect.top()), place)
        set_paint(painter)
        painter.setPen(
            QPen(faded(theme.quiet, 1), unit * 0.035, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        )
        painter.drawPath(path)
        draw_portrait(painter, box(place, unit * 0.52), portrait, theme)
    draw_portrait(painter, box(middle, unit * 0.6), own, theme)


def draw_one_house(painter: QPainter, rect: QRectF, own: Portrait, theme: Theme) -> None:
    """Three faces under one roof."""
    rect = fitted(rect, _ASPECT)
    unit = rect.height()
    outline = ((0.12, 0.97), (0.12, 0.4), (0.5, 0.03), (0.88, 0.4), (0.88, 0.97))
    set_paint(painter, line=theme.quiet, width=unit * 0.035)
    painter.drawPolygon([at(rect, across, down) for across, down in outline])
    left, right = _company(own)
    for portrait, across in ((left, 0.27), (own, 0.5), (right, 0.73)):
        draw_portrait(painter, box(at(rect, across, 0.65), unit * 0.48), portrait, theme)


def draw_puzzle(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    """The back of a card, with a question mark."""
    height = fitted(rect, 1).height() * 0.84
    card = box(rect.center(), height / ASPECT, height)
    rounded_rect(painter, card, height * 0.12, CardColours.BACK, CardColours.TOUCHED, height * 0.04)
    draw_text(painter, card, "?", height * 0.62, CardColours.TOKEN)


def draw_progress(painter: QPainter, rect: QRectF, board: Board, theme: Theme) -> None:
    """A small firework for each stack."""
    for cell, suit in zip(cells(rect, len(board.mode.suits)), board.mode.suits, strict=True):
        largest = min(cell.width() * 0.6, cell.height() * 0.42)
        shown = board.mode.shown(suit)
        if top := board.top(suit):
            draw_firework(painter, cell.center(), largest * (0.5 + top / 10), shown, 1 + top // 4, theme)
        else:
            draw_suit(painter, box(cell.center(), largest * 0.45), shown)


def _company(own: Portrait) -> list[Portrait]:
    return [each for each in (Portrait.FOX, Portrait.PANDA, Portrait.RABBIT) if each is not own][:2]
