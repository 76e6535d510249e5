"""The middle of the table: stacks, tokens, bombs, the deck and the discards."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fireworks.engine import MAX_BOMBS, MAX_HINTS, RANKS, Board, Face, Suit
from fireworks.engine.deductions import reach
from fireworks.ui.art.cards import ASPECT, draw_back, draw_empty_space, draw_face, draw_suit, suit_brush
from fireworks.ui.art.hand_card import draw_value_mark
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
    star,
)
from fireworks.ui.theme import CardColours, Theme


def stack_rect(rect: QRectF) -> QRectF:
    return fitted(inset(rect, rect.width() * 0.05), ASPECT)


def draw_stack(painter: QPainter, rect: QRectF, top: Face, theme: Theme) -> None:
    """An empty stack's top is a 0."""
    card = stack_rect(rect)
    if not top.rank:
        draw_empty_space(painter, card, theme, top.suit)
        return
    draw_face(painter, card, top)
    if top.rank == RANKS[-1]:
        size = card.width() * 0.3
        tick = box(at(card, 0.78, 0.16), size)
        rounded_rect(painter, tick, size / 2, CardColours.SPARK)
        set_paint(painter, line=CardColours.FACE, width=size * 0.14)
        painter.drawPolyline([at(tick, 0.27, 0.52), at(tick, 0.44, 0.68), at(tick, 0.73, 0.34)])


def draw_hints(painter: QPainter, rect: QRectF, hints: int, theme: Theme) -> None:
    rows = cells(fitted(rect, 0.5), 2, downward=True)
    for number, cell in enumerate(cell for row in rows for cell in cells(row, MAX_HINTS // 2)):
        token = inset(cell, cell.width() * 0.08)
        if number < hints:
            rounded_rect(painter, token, token.width() / 2, CardColours.TOKEN, CardColours.PLATE)
            draw_text(painter, token, "i", token.width() * 0.62, CardColours.PLATE)
        else:
            rounded_rect(
                painter, token, token.width() / 2, None, faded(theme.quiet, 0.5), token.width() * 0.05
            )


def bomb_rect(rect: QRectF, number: int) -> QRectF:
    return cells(fitted(rect, 1 / MAX_BOMBS), MAX_BOMBS)[number]


def draw_bombs(painter: QPainter, rect: QRectF, exploded: int, theme: Theme) -> None:
    for number in range(MAX_BOMBS):
        cell = bomb_rect(rect, number)
        size = cell.width()
        if number < exploded:
            draw_blast(painter, cell.center(), size / 2)
            continue
        set_paint(painter, line=theme.quiet, width=size * 0.06)
        painter.drawPolyline([at(cell, 0.6, 0.35), at(cell, 0.72, 0.16), at(cell, 0.86, 0.14)])
        set_paint(painter, CardColours.BACK, theme.quiet, size * 0.05)
        painter.drawEllipse(at(cell, 0.46, 0.58), size * 0.32, size * 0.32)


def draw_blast(painter: QPainter, centre: QPointF, radius: float) -> None:
    for colour, share in ((CardColours.FLAME, 1), (CardColours.SPARK, 0.58)):
        set_paint(painter, colour)
        painter.drawPolygon(star(centre, 9, radius * share, radius * share * 0.52))


def deck_rect(rect: QRectF) -> QRectF:
    return fitted(inset(rect, rect.height() * 0.04), ASPECT)


def draw_deck(painter: QPainter, rect: QRectF, cards: int, theme: Theme) -> None:
    card = deck_rect(rect)
    if cards > 1:
        draw_back(painter, card.translated(card.width() * 0.07, card.width() * 0.04))
    if cards:
        draw_back(painter, card)
    else:
        draw_empty_space(painter, card, theme)
    draw_text(painter, card, str(cards), card.width() * 0.46, CardColours.INK if cards else theme.quiet)


@dataclass(frozen=True, slots=True)
class DiscardRow:
    suit: Suit
    top: int
    copies: tuple[int, ...]  # by number
    lost: tuple[int, ...]
    reach: int | None  # how high its stack can get, if that is to be marked

    @staticmethod
    def of(board: Board, suit: Suit, *, marked: bool = False) -> "DiscardRow":
        faces = [Face(suit, rank) for rank in RANKS]
        copies, lost = map(board.mode.copies, faces), map(board.discards.count, faces)
        return DiscardRow(
            suit, board.top(suit), tuple(copies), tuple(lost), reach(board, suit) if marked else None
        )


def discard_rect(rect: QRectF, rank: int) -> QRectF:
    grid = rect.adjusted(rect.width() * 0.085, 0, 0, 0)
    cell = cells(grid, len(RANKS))[rank - 1]
    return box(cell.center(), cell.width() * 0.93, min(cell.height() * 0.88, cell.width() * 0.62))


def draw_discards(painter: QPainter, rect: QRectF, row: DiscardRow, theme: Theme) -> None:
    """A cell for each number, with a pip for each copy, filled once that copy is lost."""
    draw_suit(painter, box(at(rect, 0.032, 0.5), min(rect.width() * 0.055, rect.height() * 0.7)), row.suit)
    for rank, copies, lost in zip(RANKS, row.copies, row.lost, strict=True):
        cell = discard_rect(rect, rank)
        unit = cell.width()
        rounded_rect(painter, cell, unit * 0.1, CardColours.PLATE if lost else faded(theme.raised, 0.35))
        if lost:
            rounded_rect(painter, cell, unit * 0.1, suit_brush(row.suit, cell, 0.22))
        ink = CardColours.INK if lost else theme.quiet
        draw_text(painter, box(at(cell, 0.19, 0.5), unit), str(rank), unit * 0.27, ink)
        if row.reach is not None and rank > row.top and (rank > row.reach or 0 < lost == copies - 1):
            draw_value_mark(painter, box(at(cell, 0.92, 0.12), unit * 0.22), last_copy=rank <= row.reach)
        for copy in range(copies):
            pip = box(at(cell, 0.44 + copy * 0.19, 0.5), unit * 0.16)
            if copy < lost:
                rounded_rect(painter, pip, unit * 0.08, suit_brush(row.suit, pip))
            else:
                rounded_rect(painter, pip, unit * 0.08, None, faded(ink, 0.55), unit * 0.02)
