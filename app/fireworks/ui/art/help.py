"""The pictures of How to play, made of the table's own cards and tokens."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fireworks.bots import Level
from fireworks.engine import RANKS, Card, Face, Mode, Rank, Suit, Told
from fireworks.engine.deductions import Count
from fireworks.games.lesson_plans import ConventionName
from fireworks.games.portraits import OF_BOTS
from fireworks.model.guesses import read_note
from fireworks.text.help import Figure, Illustration
from fireworks.text.translation import tr
from fireworks.ui.art.board import Loss, LostCards, draw_blast, draw_lantern, draw_lost_cards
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
        case Figure.DISCARDS:
            losses = ((1, Loss.HARMLESS), (3, Loss.ONE_LEFT), (5, Loss.FOR_GOOD))
            draw_lost_cards(
                painter, fitted(inset(rect, rect.height() * 0.2), 0.42), LostCards(_GREEN, losses), theme
            )
        case _:
            hand = _hands()[shown] if isinstance(shown, Figure) else _hand_of(shown)
            for slot, card in zip(cells(fitted(rect, SLOT_ASPECT / len(hand)), len(hand)), hand, strict=True):
                draw_hand_card(painter, slot, card, theme)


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
        Figure.BADGE: [_card(Face(_GREEN, 2), hints=[_GREEN]), _card(Face(_YELLOW, 5), misses=[_GREEN])],
        Figure.GUESSES: [_saying(tr("keep")), _card(note="!g !5"), _card(note="r2")],
        Figure.TAGS: [_card(note="f"), _card(note="cm"), _card(note="kt")],
        Figure.ODDS: [replace(_card(), count=Count((), 0.4, useless=False, last_copy=False))],
        Figure.CHOP: [_card(), replace(_card(), chop=True), _card(hints=[5])],
        Figure.VALUES: [
            replace(_card(Face(_BLUE, 5)), last_copy=True),
            replace(_card(Face(_RED, 1)), useless=True),
        ],
        Figure.WILDCARDS: [
            _card(hints=[_RED], mode=wild),
            _card(hints=[_RED, _BLUE], mode=wild),
            _card(misses=[_RED], mode=wild),
        ],
    }


def _hand_of(convention: ConventionName) -> list[HandCard]:
    """Your hand, with a note on the card that the convention is about."""
    play, keep = tr("play"), tr("keep")
    blank = _card()
    return {
        "chop": [blank, blank, replace(blank, chop=True), _card(hints=[5])],
        "play-hints": [blank, _saying(play, _GREEN), blank, blank],
        "focus": [_saying(play, _RED), blank, _card(hints=[_RED]), blank],
        "good-touch": [blank, _saying(keep, 4), _saying(keep, 4), blank],
        "saves": [blank, blank, blank, _saying(keep, 5)],
        "prompt": [blank, blank, _saying(play, _BLUE), blank],
        "finesse": [_saying(play), blank, blank, blank],
        "reverse-finesse": [blank, _saying(tr("wait"), _RED), blank, blank],
        "bluff": [blank, _saying(keep, _YELLOW), blank, blank],
        "layered-call": [_saying(play), blank, _saying(play, _GREEN), blank],
        "warning": [blank, blank, replace(blank, chop=True), _saying(keep)],
        "trash-push": [blank, _saying(play), _card(hints=[1], note="kt"), blank],
        "positional-discard": [blank, blank, _saying(play), blank],
    }[convention]


def _saying(words: str, *hints: Suit | Rank) -> HandCard:
    return replace(_card(hints=hints), slips=(Slip(words),))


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
    return HandCard(face, told, mode, guess=read.guess, tags=read.tags)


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
