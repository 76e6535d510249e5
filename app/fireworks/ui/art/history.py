"""History's pictures: a past game as its sky, the trend of the scores, and a bar of lost points."""

from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QLinearGradient, QPainter, QPixmap

from fireworks.engine import Board, Mode
from fireworks.ui.art.game_sky import draw_game_sky
from fireworks.ui.art.primitives import (
    at,
    box,
    cells,
    draw_text,
    faded,
    fitted,
    opacity,
    render_pixmap,
    rounded_rect,
    set_paint,
    stamp,
    star,
)
from fireworks.ui.art.sky import draw_firework
from fireworks.ui.theme import SMALLEST_TEXT, CardColours, Theme

_SIZE_STEP = 8  # pixels, so that resizing the window seldom draws the skies again
_LEFT = Qt.AlignmentFlag.AlignLeft


class PastGame(Struct, frozen=True):
    board: Board | None
    score: int
    perfect: int
    who: str
    when: str
    deck: str
    remark: str
    is_a_feat: bool


class TrendPlot(Struct, frozen=True):
    scores: tuple[int, ...] = ()  # oldest first
    allowed: tuple[int | None, ...] = ()  # by each deal, where that is known
    perfect: int = 25
    starred: int | None = None  # places among the scores
    ringed: int | None = None

    @property
    def lowest(self) -> int:
        """The foot of the scale."""
        return max(0, min(self.scores, default=0) - 1) // 5 * 5


def draw_past_game(painter: QPainter, rect: QRectF, game: PastGame, em: int, theme: Theme) -> None:
    """Who and when are above its sky, and how it went is below. `em` is the size of its usual text."""
    inside = rect.adjusted(em * 1.2, em * 0.6, -em * 1.2, -em * 0.7)
    head = QRectF(inside.left(), inside.top(), inside.width(), em * 1.5)
    foot = QRectF(inside.left(), inside.bottom() - em * 3, inside.width(), em * 3)
    if game.board:
        sky = QRectF(head.bottomLeft(), foot.topRight()).adjusted(-em * 0.7, -em * 0.2, em * 0.7, em * 0.2)
        ratio = painter.device().devicePixelRatioF()
        size = (sky.size() / _SIZE_STEP).toSize() * _SIZE_STEP
        stamp(painter, sky.center(), sky_pixmap(game.board, size, ratio, theme))
    _set_text_style(painter, em, theme.quiet)
    head.setRight(head.right() - _write(painter, head, game.when, Qt.AlignmentFlag.AlignRight) - em)
    _write(painter, head, game.who)
    _set_text_style(painter, em * 2.7, theme.text, is_bold=True)
    foot.setLeft(foot.left() + _write(painter, foot, str(game.score)) + em * 0.15)
    _set_text_style(painter, em, theme.quiet)
    foot.setLeft(foot.left() + _write(painter, foot.adjusted(0, em * 1.2, 0, 0), f"/{game.perfect}") + em)
    upper, lower = cells(foot, 2, downward=True)
    _set_text_style(painter, em, theme.highlight if game.is_a_feat else theme.quiet)
    _write(painter, lower, game.remark)
    _set_text_style(painter, em * 1.08, theme.text, is_bold=True)
    _write(painter, upper if game.remark else foot, game.deck)


def _set_text_style(painter: QPainter, size: float, colour: str, *, is_bold: bool = False) -> None:
    font = QFont(painter.font())
    font.setPixelSize(round(size))
    font.setBold(is_bold)
    painter.setFont(font)
    set_paint(painter, line=colour)


def _write(painter: QPainter, rect: QRectF, text: str, side: Qt.AlignmentFlag = _LEFT) -> float:
    """One line. With no room it is made smaller, and then ends in an ellipsis. Returns its width."""
    font = QFont(painter.font())
    if (needed := painter.fontMetrics().horizontalAdvance(text)) > rect.width():
        font.setPixelSize(max(SMALLEST_TEXT, int(font.pixelSize() * rect.width() / needed)))
        painter.setFont(font)
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return metrics.horizontalAdvance(shown)


@lru_cache(maxsize=32)
def sky_pixmap(board: Board, size: QSize, ratio: float, theme: Theme) -> QPixmap:
    return render_pixmap(size, ratio, lambda painter, rect: draw_game_sky(painter, rect, board, theme))


def draw_unlit_sky(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    """Where the fireworks of a first game will be."""
    sky = fitted(rect, 1 / 4)
    for place, (cell, suit) in enumerate(
        zip(cells(box(sky.center(), sky.width() * 0.7), 5), Mode.STANDARD.suits, strict=True)
    ):
        with opacity(painter, 0.35):
            draw_firework(
                painter, at(cell, 0.5, 0.56 if place % 2 else 0.52), cell.width() * 0.45, suit, 3, theme
            )


def draw_trend(painter: QPainter, rect: QRectF, plot: TrendPlot, theme: Theme) -> None:
    """A dash above each score is what its deal allowed."""
    unit = max(11.0, rect.width() / 28) * theme.text_scale
    area = rect.adjusted(unit * 2, unit * 1.2, 0, -unit)
    if area.isEmpty() or not plot.scores:
        return
    span = plot.perfect - plot.lowest

    def point(place: int, score: int) -> QPointF:
        return at(area, (place + 0.5) / len(plot.scores), (plot.perfect - score) / span)

    step = 5 if area.height() * 5 / span > unit * 1.3 else span
    for score in range(plot.perfect, plot.lowest - 1, -step):
        y = point(0, score).y()
        draw_text(painter, box(QPointF(unit * 0.7, y), unit * 1.5), str(score), unit, theme.quiet)
        set_paint(painter, line=theme.line)
        painter.drawLine(QLineF(area.left(), y, area.right(), y))
    points = [point(place, score) for place, score in enumerate(plot.scores)]
    if not theme.is_plain:
        glow = QLinearGradient(area.topLeft(), area.bottomLeft())
        glow.setStops([(0, faded(CardColours.SPOTLIGHT, 0.55)), (1, faded(CardColours.SPOTLIGHT, 0.03))])
        set_paint(painter, QBrush(glow))
        painter.drawPolygon([point(0, plot.lowest), *points, point(len(points) - 1, plot.lowest)])
    for place, allowed in enumerate(plot.allowed):
        if allowed is not None:
            width = min(unit * 1.4, area.width() / len(points) * 0.62)
            set_paint(painter, line=faded(CardColours.SPOTLIGHT, 0.5))
            painter.drawLine(points[place], point(place, allowed))
            draw_allowed(painter, box(point(place, allowed), width, unit * 0.3), None, theme)
    set_paint(painter, line=theme.text, width=unit * 0.15)
    painter.drawPolyline(points)
    set_paint(painter, theme.text)
    for each in points:
        painter.drawEllipse(each, unit * 0.25, unit * 0.25)
    if plot.ringed is not None:
        set_paint(painter, line=theme.text, width=unit * 0.1)
        painter.drawEllipse(points[plot.ringed], unit * 0.6, unit * 0.6)
    if plot.starred is not None:
        set_paint(painter, theme.highlight, theme.panel)
        painter.drawPolygon(star(points[plot.starred], 5, unit * 0.7, unit * 0.33))


def draw_allowed(painter: QPainter, rect: QRectF, _: None, theme: Theme) -> None:
    rounded_rect(painter, rect, rect.height() / 2, CardColours.SPOTLIGHT)


def draw_bar(painter: QPainter, rect: QRectF, bar: tuple[float, bool], theme: Theme) -> None:
    """`bar` is its share of the width, and whether the points were the player's own to keep."""
    share, is_own = bar
    rect.setWidth(max(rect.height(), rect.width() * share))
    rounded_rect(painter, rect, rect.height() / 2, CardColours.FLAME if is_own else theme.faint)
