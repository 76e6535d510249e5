"""Animates the step from one View to the next.

A card flies face up only once it has been played or discarded, when the whole room may see it. Every other
card flies face down.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from fireworks.engine import Board, CardId, Discarded, Hinted, Onlooker, Played, Seat, View, Viewer
from fireworks.model.hint_history import turns_since_moved
from fireworks.ui.art.primitives import at, inset
from fireworks.ui.table.board import BoardView, rect_of
from fireworks.ui.table.effects import (
    FLIGHT_MS,
    Effect,
    EffectsOverlay,
    flight,
    hint_flight,
    misplay,
    pause,
    rocket,
)
from fireworks.ui.table.hands import Hands
from fireworks.ui.theme import theme_of

_DEAL_MS = 500  # from the first card leaving the deck to the last
_LAST_LOOK_MS = 1400  # at the table, between the last move and the finale
_CATCH_UP_MS = 520  # for each move


class Animator:
    def __init__(self, table: QWidget, hands: Hands, board: BoardView) -> None:
        self.overlay = EffectsOverlay(table)
        self._table = table
        self._hands = hands
        self._board = board
        self._view: View | None = None
        self._newest_seen: dict[Viewer, CardId] = {}

    def step(self, view: View, redraw: Callable[[], object], afterwards: Callable[[], object]) -> None:
        """`redraw` brings the hands up to date at once. The board follows when the card has landed."""

        def unless_overtaken() -> None:
            if view == self._view:
                afterwards()

        before = self._view
        self._view = view
        if before and (view.viewer, view.board, view.events) == (before.viewer, before.board, before.events):
            redraw()
            if not self.overlay.effects:
                afterwards()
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
        if theme_of(self._table).motion and isinstance(turn, Hinted):
            effects += self._hint_effects(turn)
        if before and before.viewer is Onlooker.ROOM and not jumped and isinstance(view.viewer, int):
            effects += self._catch_up_effects(view, view.viewer)
        if effects:
            length = max(effect.end for effect in effects) + (_LAST_LOOK_MS if view.board.ending else 0)
            self.overlay.play([*effects, pause(length, unless_overtaken)])
        else:
            afterwards()

    def catch_up(self, view: View) -> None:
        """For a player who comes back to the window."""
        if isinstance(view.viewer, int) and not self.overlay.effects:
            self.overlay.play(self._catch_up_effects(view, view.viewer))

    def _deal_effects(self, view: View, *, at_once: bool) -> list[Effect]:
        """Cards that this viewer has not yet seen in a hand are dealt before their eyes."""
        cards = self._hands.cards
        seen = self._newest_seen.get(view.viewer, -1)
        if not cards:
            return []
        self._newest_seen[view.viewer] = max(cards)
        new = sorted(card for card in cards if card > seen)
        if at_once or not theme_of(self._table).motion or view.board.ending or not self._table.isVisible():
            return []
        deck = self._board.deck_rect(self._table)
        effects = []
        for order, card in enumerate(new):
            widget = cards[card]
            widget.set_arriving(True)
            start = order * min(90, _DEAL_MS // len(new))
            effects.append(
                flight(None, deck, widget.card_rect(self._table), start, partial(widget.set_arriving, False))
            )
        return effects

    def _catch_up_effects(self, view: View, seat: Seat) -> list[Effect]:
        """The moves since this player's last turn pass by once more."""
        effects: list[Effect] = []
        places = {panel.seat: rect_of(panel, self._table) for panel in self._hands.panels}
        for order, turn in enumerate(turns_since_moved(view, seat) if theme_of(self._table).motion else ()):
            start = _DEAL_MS + order * _CATCH_UP_MS
            if isinstance(turn, Hinted):
                effects += self._hint_effects(turn, start)
            else:
                fits = isinstance(turn, Played) and turn.fits
                hand = places[turn.seat]
                target = (self._board.stack_rect if fits else self._board.discard_rect)(
                    turn.face.suit, self._table
                )
                effects.append(
                    flight(view.board.mode.shown(turn.face), inset(hand, hand.height() * 0.2), target, start)
                )
        return effects

    def _hint_effects(self, hint: Hinted, start: int = 0) -> list[Effect]:
        givers = [
            rect_of(panel.face, self._table).center()
            for panel in self._hands.panels
            if panel.seat == hint.seat
        ]
        cards = [widget for card, widget in self._hands.cards.items() if card in hint.touched]
        return [
            hint_flight(hint.about, giver, card.card_rect(self._table), start + order * 60)
            for giver in givers
            for order, card in enumerate(cards)
        ]

    def _move_effects(self, turn: Played | Discarded, source: QRectF, board: Board) -> list[Effect]:
        table = self._table
        suit = turn.face.suit
        face = board.mode.shown(turn.face)
        stack = self._board.stack_rect(suit, table)
        pile = self._board.discard_rect(suit, table)
        settle = partial(self._board.present, board)
        if isinstance(turn, Discarded):
            return [flight(face, source, pile, then=settle)]
        if turn.fits:
            sky = self._board.firework_rect(suit, face.rank, table)
            return [
                flight(face, source, stack, then=partial(settle, rising=suit)),
                *rocket(face.suit, face.rank, at(stack, 0.5, 0), sky, theme_of(table), FLIGHT_MS, settle),
            ]
        return misplay(face, source, stack, pile, theme_of(table), settle)
