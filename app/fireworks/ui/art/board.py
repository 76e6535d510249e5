"""The middle of the table: stacks with their fireworks, lost cards, tokens, bombs and the deck."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from fireworks.engine import MAX_BOMBS, MAX_HINTS, Board, Face, Suit
from fireworks.engine.deductions import is_last_copy, reach
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_empty_space, draw_face, suit_brush
from fireworks.ui.art.primitives import (
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    rounded_rect,
    set_paint,
    star,
)
from fireworks.ui.art.sky import draw_firework, firework_radius
from fireworks.ui.theme import CardColours, Theme


class Stack(Struct, frozen=True):
    suit: Suit
    rank: int  # of its top card; 0 while it is empty
    rings: int  # of its firework, which is one behind while a rocket climbs


def stack_rect(column: QRectF) -> QRectF:
    width = min(column.width() * 0.46, column.height() * 0.36 / ASPECT)
    return QRectF(column.center().x() - width / 2, column.bottom() - width * ASPECT, width, width * ASPECT)


def firework_rect(column: QRectF, rings: int) -> QRectF:
    """A small firework hangs low, and a whole one fills the sky above its stack."""
    top = stack_rect(column).top()
    radius = firework_radius(min(column.width() / 2.12, (top - column.top()) / 2.16), rings)
    spare = top - column.top() - 2.16 * radius
    return box(QPointF(column.center().x(), top - radius * 1.06 - spare * 0.3), 2 * radius)


def draw_stack(painter: QPainter, column: QRectF, stack: Stack, theme: Theme) -> None:
    card = stack_rect(column)
    if stack.rings:
        firework = firework_rect(column, stack.rings)
        set_paint(painter, line=suit_brush(stack.suit, card, 0.4), width=max(1.5, card.width() * 0.03))
        trail = painter.pen()
        trail.setStyle(Qt.PenStyle.DotLine)
        painter.setPen(trail)
        painter.drawLine(at(card, 0.5, 0), at(firework, 0.5, 1))
        draw_firework(painter, firework.center(), firework.width() / 2, stack.suit, stack.rings, theme)
    if stack.rank:
        draw_face(painter, card, Face(stack.suit, stack.rank))
    else:
        draw_empty_space(painter, card, theme, stack.suit)


class Loss(Enum):
    HARMLESS = auto()
    ONE_LEFT = auto()
    FOR_GOOD = auto()  # the stack stops below it


class LostCards(Struct, frozen=True):
    suit: Suit
    cards: tuple[tuple[int, Loss], ...]

    @staticmethod
    def of(board: Board, suit: Suit) -> "LostCards":
        def loss(face: Face) -> Loss:
            if face.rank == reach(board, suit) + 1:
                return Loss.FOR_GOOD
            return Loss.ONE_LEFT if is_last_copy(board, face) else Loss.HARMLESS

        faces = sorted(face for face in board.discards if face.suit is suit)
        return LostCards(board.mode.shown(suit), tuple((face.rank, loss(face)) for face in faces))


def draw_lost_cards(painter: QPainter, rect: QRectF, lost: LostCards, theme: Theme) -> None:
    """Bright where only one copy is left, and struck through where none is."""
    if not lost.cards:
        return
    step = min(rect.height() * 0.7, rect.width() * 0.96 / len(lost.cards))
    lane = box(rect.center(), step * len(lost.cards), rect.height() * 0.8)
    for cell, (rank, loss) in zip(cells(lane, len(lost.cards)), lost.cards, strict=True):
        card = box(cell.center(), step * 0.9, cell.height())
        _draw_lost_card(painter, card, Face(lost.suit, rank), loss, theme)


def draw_faces(painter: QPainter, rect: QRectF, faces: list[Face]) -> None:
    for cell, face in zip(cells(rect, len(faces)), faces, strict=True):
        draw_face(painter, fitted(box(cell.center(), cell.width() * 0.9, cell.height()), ASPECT), face)


def draw_discard_tray(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    rounded_rect(painter, rect, rect.height() * 0.3, faded(theme.panel, 0.7), theme.line)


def _draw_lost_card(painter: QPainter, card: QRectF, face: Face, loss: Loss, theme: Theme) -> None:
    is_bright = loss is Loss.ONE_LEFT
    rim = {Loss.HARMLESS: None, Loss.ONE_LEFT: theme.text, Loss.FOR_GOOD: theme.danger}[loss]
    fill = suit_brush(face.suit, card, 1 if is_bright else 0.24)
    rounded_rect(painter, card, card.width() * 0.2, fill, rim, 1.4)
    ink = CardColours.ON_FACE if is_bright else theme.text
    draw_text(painter, card, str(face.rank), card.height() * 0.62, ink)
    if loss is Loss.FOR_GOOD:
        set_paint(painter, line=theme.danger, width=1.3)
        painter.drawLine(at(card, 0, 0.7), at(card, 1, 0.3))


def draw_hints(painter: QPainter, rect: QRectF, hints: int, theme: Theme) -> None:
    """Lanterns, lit for each token."""
    for number, cell in enumerate(cells(_at_the_left(rect, MAX_HINTS * 0.8), MAX_HINTS)):
        draw_lantern(painter, cell, theme, is_lit=number < hints)


def draw_lantern(painter: QPainter, cell: QRectF, theme: Theme, *, is_lit: bool) -> None:
    unit = cell.width()
    lantern = box(at(cell, 0.5, 0.54), unit * 0.7, cell.height() * 0.72)
    rounded_rect(
        painter, box(at(lantern, 0.5, -0.04), unit * 0.36, unit * 0.12), unit * 0.05, CardColours.BACK_EDGE
    )
    if is_lit:
        light = QRadialGradient(lantern.center(), unit * 0.55)
        light.setStops([(0, faded("white", 1)), (0.7, faded(CardColours.TOKEN, 1))])
        rounded_rect(painter, lantern, unit * 0.28, QBrush(light), CardColours.BACK_EDGE)
    else:
        rounded_rect(painter, lantern, unit * 0.28, None, faded(theme.quiet, 0.55), max(1, unit * 0.05))


def draw_bombs(painter: QPainter, rect: QRectF, exploded: int, theme: Theme) -> None:
    for left, cell in enumerate(cells(_at_the_left(rect, MAX_BOMBS * 1.1), MAX_BOMBS), 1):
        size = cell.height()
        if left > MAX_BOMBS - exploded:
            draw_blast(painter, cell.center(), size * 0.48)
            continue
        set_paint(painter, line=theme.text, width=size * 0.06)
        painter.drawPolyline([at(cell, 0.56, 0.35), at(cell, 0.66, 0.16), at(cell, 0.78, 0.12)])
        set_paint(painter, CardColours.BACK_EDGE, theme.quiet, size * 0.03)
        painter.drawEllipse(at(cell, 0.42, 0.6), size * 0.34, size * 0.34)
        set_paint(painter, faded("white", 0.45))
        painter.drawEllipse(at(cell, 0.32, 0.48), size * 0.08, size * 0.08)


def _at_the_left(rect: QRectF, width_per_height: float) -> QRectF:
    lane = fitted(rect, 1 / width_per_height)
    lane.moveTopLeft(rect.topLeft())
    return lane


def draw_blast(painter: QPainter, centre: QPointF, radius: float) -> None:
    for colour, share in ((CardColours.FLAME, 1), (CardColours.SPARK, 0.58)):
        set_paint(painter, colour)
        painter.drawPolygon(star(centre, 9, radius * share, radius * share * 0.52))


def deck_rect(rect: QRectF) -> QRectF:
    return fitted(box(rect.center(), rect.width() * 0.8, rect.height() * 0.62), ASPECT)


def draw_deck(painter: QPainter, rect: QRectF, cards: int, theme: Theme) -> None:
    card = deck_rect(rect)
    unit = card.width()
    for depth in reversed(range(min(cards, 3))):
        layer = card.translated(unit * 0.05 * depth, unit * 0.04 * depth)
        rounded_rect(painter, layer, unit * 0.11, CardColours.BACK, CardColours.BACK_EDGE, 1.5)
    if not cards:
        draw_empty_space(painter, card, theme)
    ink = CardColours.INK if cards else theme.quiet
    draw_text(painter, box(at(card, 0.5, 0.42), unit), str(cards), unit * 0.46, ink)
    draw_text(painter, box(at(card, 0.5, 0.7), unit * 0.86), tr("to draw"), unit * 0.19, ink)
