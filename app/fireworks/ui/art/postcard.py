"""The picture that is shared of a game: its sky, its score, who played it and how to get the same deal."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter

from fireworks.engine import Board
from fireworks.games.portraits import Portrait
from fireworks.ui.art.game_sky import draw_game_sky, draw_stacks, tops_of
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import box, cells, draw_text, set_paint
from fireworks.ui.art.sky import draw_scenery
from fireworks.ui.theme import Theme

SIZE = QSize(1600, 900)
_SKY = QRectF(0, 16, 1600, 560)
_STACKS = QRectF(0, 576, 1600, 76)
_SCORE = QRectF(70, 682, 220, 96)
_MOST = QRectF(70, 782, 220, 40)
_TEAM = QRectF(330, 690, 1220, 146)
_FOOT = QRectF(50, 846, 1500, 36)
_FACE = 84
_WIDEST_SEAT = 230


class Postcard(Struct, frozen=True):
    board: Board
    team: tuple[tuple[str, Portrait], ...]
    most: str  # under the score
    caption: str
    code: str  # empty if the deal has none


def draw_postcard(painter: QPainter, card: Postcard, theme: Theme) -> None:
    """At `SIZE`."""
    draw_scenery(painter, QRectF(QPointF(), SIZE), _STACKS.center().y() / SIZE.height(), theme)
    draw_game_sky(painter, _SKY, card.board, theme)
    draw_stacks(painter, _STACKS, tops_of(card.board), theme)
    draw_text(painter, _SCORE, str(card.board.score), 116, theme.text)
    draw_text(painter, _MOST, card.most, 32, theme.quiet)
    _draw_team(painter, card.team, theme)
    set_paint(painter, line=theme.quiet)
    _write(
        painter, _FOOT.adjusted(0, 0, -_FOOT.width() * 0.42, 0), card.caption, 23, Qt.AlignmentFlag.AlignLeft
    )
    set_paint(painter, line=theme.highlight)
    _write(painter, _FOOT.adjusted(_FOOT.width() * 0.6, 0, 0, 0), card.code, 23, Qt.AlignmentFlag.AlignRight)


def _draw_team(painter: QPainter, team: Sequence[tuple[str, Portrait]], theme: Theme) -> None:
    width = min(_TEAM.width(), _WIDEST_SEAT * len(team))
    seats = QRectF(max(_TEAM.left(), (SIZE.width() - width) / 2), _TEAM.top(), width, _TEAM.height())
    for seat, (name, portrait) in zip(cells(seats, len(team)), team, strict=True):
        draw_portrait(
            painter, box(QPointF(seat.center().x(), seat.top() + _FACE / 2), _FACE), portrait, theme
        )
        set_paint(painter, line=theme.text)
        _write(painter, seat.adjusted(8, _FACE + 6, -8, 0), name, 28, Qt.AlignmentFlag.AlignHCenter)


def _write(painter: QPainter, rect: QRectF, text: str, size: int, side: Qt.AlignmentFlag) -> None:
    """Text that is too long is wrapped and made smaller, never cut."""
    flags = side | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextWordWrap
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.DemiBold)
    for pixels in range(size, 1, -1):
        if pixels < size * 0.65:  # one long word
            flags |= Qt.TextFlag.TextWrapAnywhere
        font.setPixelSize(pixels)
        painter.setFont(font)
        needed = painter.boundingRect(rect, flags, text)
        if needed.width() <= rect.width() and needed.height() <= rect.height():
            break
    painter.drawText(rect, flags, text)
