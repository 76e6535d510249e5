"""Turns the step from one View to the next into movement.

A card flies face up only once it has been played or discarded, when the whole room may see it. Every other
card flies face down.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from fireworks.engine import RANKS, Board, CardId, Discarded, Ending, Played, View, Viewer
from fireworks.ui.art.cards import suit_colours
from fireworks.ui.art.primitives import at
from fireworks.ui.table.board import BoardView, rect_of
from fireworks.ui.table.effects import FLIGHT_MS, Effect, EffectsOverlay, blast, burst, flight, glow
from fireworks.ui.table.hands import Hands
from fireworks.ui.theme import theme_of

_DEAL_MS = 500  # from the first card leaving the deck to the last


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
        effects = self._arrivals(view, at_once=jumped)
        if theme_of(self._table).motion and isinstance(turn, Played | Discarded):
            source = places.get(turn.card) or self._board.deck_rect(self._table)
            effects += self._departure(turn, source, view.board)
        else:
            self._board.present(view.board)
        self.overlay.play(effects)

    def _arrivals(self, view: View, *, at_once: bool) -> list[Effect]:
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

    def _departure(self, turn: Played | Discarded, source: QRectF, board: Board) -> list[Effect]:
        table, face = self._table, turn.face
        stack, pile = self._board.stack_rect(face.suit, table), self._board.discard_rect(face, table)
        landed = partial(self._board.present, board)
        if isinstance(turn, Discarded):
            return [flight(face, source, pile, then=landed)]
        effects = [flight(face, source, stack, then=landed)]
        if not turn.fits:
            effects.append(glow(rect_of(self._board, table), FLIGHT_MS))
            effects.append(flight(face, stack, pile, FLIGHT_MS))
            effects.append(blast(stack.center(), stack.height() * 1.4, FLIGHT_MS))
        else:
            size = 2.2 if face.rank == RANKS[-1] else 0.85
            effects.append(burst(stack.center(), stack.height() * size, suit_colours(face.suit), FLIGHT_MS))
        return effects + (self._finale(board) if board.ending is Ending.PERFECT else [])

    def _finale(self, board: Board) -> list[Effect]:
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
