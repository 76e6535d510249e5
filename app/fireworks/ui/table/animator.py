"""Animates the step from one View to the next, on a transparent overlay that clicks pass through.

A card flies face up only once it has been played or discarded, when the whole room may see it. Every other
card flies face down.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QAbstractAnimation, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from fireworks.engine import RANKS, Board, CardId, Discarded, Ending, Face, Played, View, Viewer
from fireworks.ui.art.board import draw_blast
from fireworks.ui.art.cards import ASPECT, draw_card, suit_colours
from fireworks.ui.art.primitives import at, box, faded, fitted, inset, rounded_rect
from fireworks.ui.art.sky import draw_burst
from fireworks.ui.table.board import BoardView, rect_of
from fireworks.ui.table.hands import Hands
from fireworks.ui.theme import CardColours, theme_of

_FLIGHT_MS = 420
_DEAL_MS = 500  # from the first card leaving the deck to the last

Frame: TypeAlias = Callable[[QPainter, float], None]
"""Paints an effect, given how far it has got from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Effect:
    frame: Frame
    bounds: QRectF
    start: int  # in milliseconds
    length: int
    then: Callable[[], object] | None = None

    @property
    def end(self) -> int:
        return self.start + self.length


class _Clock(QAbstractAnimation):
    def __init__(self, overlay: "EffectsOverlay") -> None:
        super().__init__(overlay)
        self._overlay = overlay

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        self._overlay.advance(now)


class EffectsOverlay(QWidget):
    """It is hidden, and its clock is stopped, whenever nothing moves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.effects: list[Effect] = []
        self._now = 0
        self._clock = _Clock(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, effects: list[Effect]) -> None:
        self.finish()
        if effects and (table := self.parentWidget()):
            self.effects = effects
            self.setGeometry(table.rect())
            self.raise_()
            self.show()
            self._clock.start()

    def finish(self) -> None:
        """Jump to the end."""
        self.advance(max((effect.end for effect in self.effects), default=0))

    def advance(self, now: int) -> None:
        self._now = now
        moving = QRegion()
        for effect in self.effects:
            if effect.start <= now:
                moving = moving.united(effect.bounds.toAlignedRect())
        self.update(moving)
        done = [effect for effect in self.effects if effect.end <= now]
        self.effects = [effect for effect in self.effects if effect.end > now]
        for effect in done:
            if effect.then:
                effect.then()
        if not self.effects:
            self._clock.stop()
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for effect in self.effects:
                if effect.start <= self._now:
                    painter.save()
                    effect.frame(painter, (self._now - effect.start) / effect.length)
                    painter.restore()


def flight(
    face: Face | None,
    source: QRectF,
    target: QRectF,
    start: int = 0,
    then: Callable[[], object] | None = None,
) -> Effect:
    source, target = fitted(source, ASPECT), fitted(target, ASPECT)

    def frame(painter: QPainter, progress: float) -> None:
        share = progress * progress * (3 - 2 * progress)
        width = source.width() + (target.width() - source.width()) * share
        centre = source.center() + (target.center() - source.center()) * share
        draw_card(painter, box(centre, width, width * ASPECT), face)

    return Effect(frame, inset(source.united(target), -4), start, _FLIGHT_MS, then)


def burst(centre: QPointF, radius: float, colours: Sequence[str], start: int) -> Effect:
    def frame(painter: QPainter, progress: float) -> None:
        painter.setOpacity(1 - progress**3)
        draw_burst(painter, centre, radius * (0.2 + 0.8 * _ease_out(progress)), colours, rays=28)

    return Effect(frame, box(centre, radius * 2.1), start, 900)


def blast(centre: QPointF, radius: float, start: int) -> Effect:
    def frame(painter: QPainter, progress: float) -> None:
        painter.setOpacity(1 - progress**2)
        draw_blast(painter, centre, radius * (0.3 + 0.7 * _ease_out(progress)))

    return Effect(frame, box(centre, radius * 2.1), start, 600)


def glow(rect: QRectF, start: int) -> Effect:
    """Tints the board once and fades, with no flicker."""

    def frame(painter: QPainter, progress: float) -> None:
        rounded_rect(painter, rect, 12, faded(CardColours.FLAME, 0.3 * (1 - progress)))

    return Effect(frame, rect, start, 600)


def _ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Animator:
    def __init__(self, table: QWidget, hands: Hands, board: BoardView) -> None:
        self.overlay = EffectsOverlay(table)
        self._table = table
        self._hands = hands
        self._board = board
        self._view: View | None = None
        self._newest_seen: dict[Viewer, CardId] = {}

    def step(self, view: View, redraw: Callable[[], object]) -> None:
        """Call `redraw` to bring the hands up to date. The board follows once the card has landed."""
        before, self._view = self._view, view
        if before and (view.viewer, view.board, view.events) == (before.viewer, before.board, before.events):
            redraw()
            return
        self.overlay.finish()
        places = {card: widget.card_rect(self._table) for card, widget in self._hands.cards.items()}
        redraw()
        moved = before is not None and view.board.turn == before.board.turn + 1
        turn = view.turns[-1] if moved else None
        jumped = before is not None and not moved and view.board.turn != before.board.turn
        effects = self._deal_effects(view, at_once=jumped)
        if theme_of(self._table).motion and isinstance(turn, Played | Discarded):
            source = places.get(turn.card) or self._board.deck_rect(self._table)
            effects += self._move_effects(turn, source, view.board)
        else:
            self._board.present(view.board)
        self.overlay.play(effects)

    def _deal_effects(self, view: View, *, at_once: bool) -> list[Effect]:
        """Cards that this viewer has not yet seen in a hand are dealt before their eyes."""
        cards, seen = self._hands.cards, self._newest_seen.get(view.viewer, -1)
        if not cards:
            return []
        self._newest_seen[view.viewer] = max(cards)
        new = sorted(card for card in cards if card > seen)
        if at_once or not theme_of(self._table).motion or view.board.ending or not self._table.isVisible():
            return []
        deck, effects = self._board.deck_rect(self._table), []
        for order, card in enumerate(new):
            widget = cards[card]
            widget.set_arriving(True)
            start = order * min(90, _DEAL_MS // len(new))
            effects.append(
                flight(None, deck, widget.card_rect(self._table), start, partial(widget.set_arriving, False))
            )
        return effects

    def _move_effects(self, turn: Played | Discarded, source: QRectF, board: Board) -> list[Effect]:
        table, face = self._table, turn.face
        stack, pile = self._board.stack_rect(face.suit, table), self._board.discard_rect(face, table)
        landed = partial(self._board.present, board)
        if isinstance(turn, Discarded):
            return [flight(face, source, pile, then=landed)]
        effects = [flight(face, source, stack, then=landed)]
        if not turn.fits:
            effects.append(glow(rect_of(self._board, table), _FLIGHT_MS))
            effects.append(flight(face, stack, pile, _FLIGHT_MS))
            effects.append(blast(stack.center(), stack.height() * 1.4, _FLIGHT_MS))
        else:
            size = 2.2 if face.rank == RANKS[-1] else 0.85
            effects.append(burst(stack.center(), stack.height() * size, suit_colours(face.suit), _FLIGHT_MS))
        return effects + (self._perfect_score_effects(board) if board.ending is Ending.PERFECT else [])

    def _perfect_score_effects(self, board: Board) -> list[Effect]:
        sky = QRectF(self._table.rect())
        return [
            burst(
                at(sky, 0.15 + n * 0.618 % 0.7, 0.25 + n * 0.37 % 0.4),
                sky.height() / 4,
                suit_colours(suit),
                700 + n * 220,
            )
            for n, suit in enumerate(board.mode.suits * 2)
        ]
