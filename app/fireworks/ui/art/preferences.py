"""The pictures of Preferences: a theme's sky, and a hand with a preset's aids."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from fireworks.engine import Face, Mode, Suit
from fireworks.engine.deductions import Count
from fireworks.model.aids import Aid
from fireworks.ui.art.hand_card import SLOT_ASPECT, HandCard, draw_hand_card
from fireworks.ui.art.primitives import at, cells, fitted
from fireworks.ui.art.sky import draw_firework, draw_scenery
from fireworks.ui.theme import Theme

_SKY_HEIGHT = 200  # at which a sky is drawn before it is shrunk, so that its stars shrink too


def draw_theme(painter: QPainter, rect: QRectF, shown: Theme, _: Theme) -> None:
    scale = max(1, rect.height()) / _SKY_HEIGHT
    sky = QRectF(0, 0, rect.width() / scale, _SKY_HEIGHT)
    frame = QPainterPath()
    frame.addRoundedRect(sky, 22, 22)
    painter.scale(scale, scale)
    painter.setClipPath(frame)
    draw_scenery(painter, sky, 0.8, shown)
    draw_firework(painter, at(sky, 0.33, 0.42), 62, Suit.RED, 3, shown)
    draw_firework(painter, at(sky, 0.72, 0.32), 42, Suit.BLUE, 2, shown)


def draw_aids(painter: QPainter, rect: QRectF, aids: frozenset[Aid], theme: Theme) -> None:
    mode = Mode.STANDARD
    odds = ((Face(Suit.GREEN, 2), 0.6), (Face(Suit.BLUE, 2), 0.4))
    count = Count(odds, 0.6, useless=False, last_copy=False) if Aid.COUNTING in aids else None
    hand = (
        HandCard(None, mode.untold, mode, count=count),
        HandCard(Face(Suit.YELLOW, 5), mode.untold, mode, last_copy=Aid.MARKS in aids),
        HandCard(Face(Suit.BLUE, 1), mode.untold, mode, useless=Aid.MARKS in aids, chop=Aid.CHOPS in aids),
    )
    slots = fitted(rect, SLOT_ASPECT / len(hand))
    for slot, card in zip(cells(slots, len(hand)), hand, strict=True):
        draw_hand_card(painter, slot, card, theme)
