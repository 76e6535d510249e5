"""The pictures of How to play, made of the table's own cards and tokens."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fireworks.bots import Level
from fireworks.engine import RANKS, Card, Face, Mode, Rank, Suit, Told
from fireworks.engine.deductions import Count
from fireworks.games.portraits import OF_BOTS
from fireworks.model.guesses import read_note
from fireworks.text.help import Figure, Illustration
from fireworks.ui.art.board import draw_blast, draw_lantern
from fireworks.ui.art.card_aids import Slip
from fireworks.ui.art.cards import ASPECT, draw_back, draw_face
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.art.hand_card import SLOT_ASPECT, HandCard, draw_hand_card
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import at, box, cells, fitted, inset, set_paint
from fireworks.ui.art.sky import draw_firework
from fireworks.ui.theme import Theme

_RED, _YELLOW, _GREEN, _BLUE = Mode.STANDARD.suits[:4]


def draw_illustration(painter: QPainter, rect: QRectF, shown: Illustration, theme: Theme) -> None:
    match shown:
        case Mode():
            draw_deck_picture(painter, rect, shown, theme)
        case Level():
            draw_portrait(painter, rect, OF_BOTS[shown], theme)
        case Figure.STACK:
            _draw_stack(painter, fitted(rect, 0.42), theme)
        case Figure.PLAY:
            _draw_play(painter, fitted(rect, 0.4), theme)
        case Figure.DISCARD:
            _draw_discard(painter, fitted(rect, 0.4), theme)
        case Figure():
            hand = _hands()[shown]
            for slot, card in zip(cells(fitted(rect, SLOT_ASPECT / len(hand)), len(hand)), hand, strict=True):
                draw_hand_card(painter, slot, card, theme)
        case _:
            assert_never(shown)


def _hands() -> dict[Figure, list[HandCard]]:
    wild = Mode.WILDCARDS
    return {
        Figure.HINT: [
            _card(Face(_RED, 1), hints=[1]),
            _card(Face(_GREEN, 4)),
            _card(Face(_BLUE, 1), hints=[1]),
            _card(Face(_YELLOW, 3)),
        ],
        Figure.TOUCHED: [_card(hints=[_BLUE]), replace(_card(hints=[5]), fresh=True), _card()],
        Figure.MISSED: [_card(misses=[_RED]), _card(misses=[_RED, 3])],
        Figure.BADGE: [_card(Face(_GREEN, 2), hints=[_GREEN]), _card(Face(_YELLOW, 5), hints=[5])],
        Figure.GUESSES: [_card(note="r2"), _card(note="r1, b2"), _card(note="?!")],
        Figure.TAGS: [_card(note="f"), _card(note="cm"), _card(note="kt")],
        Figure.AIDS: [
            replace(_card(), count=Count((), 0.4, useless=False, last_copy=False)),
            replace(_card(Face(_YELLOW, 3)), chop=True),
            replace(_card(Face(_BLUE, 5)), last_copy=True),
            replace(_card(Face(_RED, 1)), useless=True),
        ],
        Figure.WILDCARDS: [
            _card(hints=[_RED], mode=wild),
            _card(hints=[_RED, _BLUE], mode=wild),
            _card(misses=[_RED], mode=wild),
        ],
    }


def _card(
    face: Face | None = None,
    *,
    hints: Sequence[Suit | Rank] = (),
    misses: Sequence[Suit | Rank] = (),
    note: str = "",
    mode: Mode = Mode.STANDARD,
) -> HandCard:
    faces = mode.untold.candidates.intersection(*(mode.touched[hint] for hint in hints))
    told = Told.of(faces.difference(*(mode.touched[hint] for hint in misses)), bool(hints))
    read = read_note(note, Card(0, face, told), mode)
    slips = (Slip(read.words),) if read.words else ()
    return HandCard(face, told, mode, guess=read.guess, tags=read.tags, slips=slips)


def _draw_stack(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """The five cards of a suit climb towards its firework."""
    width = rect.height() * 0.42
    draw_firework(painter, at(rect, 0.8, 0.46), rect.height() * 0.42, _RED, len(RANKS), theme)
    for rank in RANKS:
        card = box(at(rect, 0.115 * rank - 0.025, 0.77 - 0.065 * rank), width, width * ASPECT)
        draw_face(painter, card, Face(_RED, rank))


def _draw_play(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """A 3 goes on a 2, and a 5 explodes."""
    width = rect.height() * 0.5
    for across, rank in ((0.2, 3), (0.72, 5)):
        draw_face(painter, box(at(rect, across - 0.06, 0.6), width, width * ASPECT), Face(_GREEN, 2))
        draw_face(painter, box(at(rect, across + 0.08, 0.42), width, width * ASPECT), Face(_GREEN, rank))
    draw_blast(painter, at(rect, 0.9, 0.72), rect.height() * 0.24)


def _draw_discard(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """A card becomes a token."""
    card, arrow, token = cells(rect, 3)
    draw_back(painter, fitted(inset(card, rect.height() * 0.14), ASPECT))
    set_paint(painter, line=theme.quiet, width=rect.height() * 0.04)
    painter.drawLine(at(arrow, 0.2, 0.5), at(arrow, 0.8, 0.5))
    painter.drawPolyline([at(arrow, 0.62, 0.36), at(arrow, 0.8, 0.5), at(arrow, 0.62, 0.64)])
    draw_lantern(painter, box(token.center(), rect.height() * 0.52, rect.height() * 0.65), theme, is_lit=True)
