"""The strip by a card that shows what its holder has been told."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import RANKS, Mode, Rank, Suit, Told
from fireworks.ui.art.ink import at, box, cells, inset, opacity, plate, use, write
from fireworks.ui.art.suits import draw_suit
from fireworks.ui.theme import Night


def draw_told(painter: QPainter, rect: QRectF, told: Told, mode: Mode) -> None:
    """Suits along one lane and numbers along the other. The strip may lie or stand."""
    standing = rect.height() > rect.width()
    thickness = min(rect.width(), rect.height())
    plate(painter, rect, thickness * 0.2, Night.TOLD if told.touched else Night.PLATE)
    inside = inset(rect, thickness * 0.07)
    # Shapes need more room than digits, and most of all when they are all that is known.
    share = 0.6 if len(told.suits) <= 2 < len(told.ranks) else 0.5
    suits = QRectF(inside.topLeft(), at(inside, share, 1) if standing else at(inside, 1, share))
    ranks = QRectF(suits.topRight() if standing else suits.bottomLeft(), inside.bottomRight())
    _draw_lane(painter, suits, mode.suits, told.suits, standing)
    _draw_lane(painter, ranks, RANKS, told.ranks, standing)


def _draw_lane(
    painter: QPainter,
    lane: QRectF,
    every: Sequence[Suit | Rank],
    left: Collection[Suit | Rank],
    standing: bool,
) -> None:
    """One or two options stand alone, as large as they fit. More are shown with the rest struck out."""
    thickness, length = sorted((lane.width(), lane.height()))
    settled = len(left) <= 2
    shown = [option for option in every if option in left] if settled else every
    size = thickness * 0.98 if settled else min(thickness * 0.86, length / len(every) * 0.82)
    if settled:
        length = size * 1.35 * len(shown)
        lane = box(lane.center(), thickness, length) if standing else box(lane.center(), length, thickness)
    for cell, option in zip(cells(lane, len(shown), downward=standing), shown, strict=True):
        square = box(cell.center(), size)
        with opacity(painter, 0.3 if option not in left else 0.7 if len(left) == len(every) else 1):
            if isinstance(option, Suit):
                draw_suit(painter, square, option)
            else:
                write(painter, cell, str(option), size * 1.2, Night.INK)
        if option not in left:
            use(painter, line=Night.FAINT, width=size * 0.11)
            painter.drawLine(at(square, 0.05, 0.95), at(square, 0.95, 0.05))
