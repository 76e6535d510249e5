"""The hands: the teammates' along the top in the order of play, and the viewer's own at the bottom.

The newest card is on the left.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Seat, Viewer
from fireworks.engine.board import still_to_move
from fireworks.model.hint_history import fresh_hints
from fireworks.model.table import TableModel
from fireworks.text.game import card_title
from fireworks.text.names import topic_name
from fireworks.text.translation import tr
from fireworks.ui.art.hand_card import SLOT_ASPECT, HandCard
from fireworks.ui.table.card import CardWidget, explanation, hand_cards
from fireworks.ui.theme import theme_of, zoom_for
from fireworks.ui.widgets.labels import ElidedText, Text, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, clear, container, dismiss, row, scale_gaps

WireCard: TypeAlias = Callable[[CardId, CardWidget], None]
"""Connects the signals of a new card's widget."""

_NAME_HEIGHT = 22
_NAME_ROOM = 4  # in cards, even over a smaller hand


class HandPanel(QWidget):
    def __init__(self, model: TableModel, seat: Seat, wire_card: WireCard) -> None:
        super().__init__()
        self._wire_card = wire_card
        self._model = model
        self.seat = seat
        self.cards: dict[CardId, CardWidget] = {}
        self._name = ElidedText(style="name", centred=True)
        self._news = ElidedText(style="name")
        self._status = Text(style="aside")
        self.clock = Text(style="clock")
        self.clock.hide()
        self._oldest = Text(tr("oldest"), "aside")
        self._name.setProperty("seat", True)
        self._news.setProperty("news", True)
        self._label = container(
            row(self._name, self.clock, self._status, STRETCH, self._news, self._oldest, gap=4)
        )
        self._label.setParent(self)

    def refresh(self) -> None:
        view = self._model.view
        narrator = self._model.narrator
        seat = self.seat
        self._name.setText(narrator.name(seat))
        set_style_flag(self._name, "moving", seat == view.board.current and not view.board.ending)
        self._show_status()
        hints = fresh_hints(view, seat)
        told = [(self._model.narrator_at(number), hint) for number, hint in hints.items()]
        news = [f"{then.name(hint.seat)}: {topic_name(hint.about)}" for then, hint in told]
        sentences = [then.sentence(hint) for then, hint in told]
        self._news.setText(" · ".join(news))
        self._oldest.setVisible(not hints and seat == view.viewer)
        set_tooltip(self._label, "\n".join([narrator.names[seat], *sentences]))
        self.setAccessibleName(narrator.seat_title(seat))

        before = self.cards
        self.cards = {}
        owner = None if seat == view.viewer else narrator.name(seat)
        for place, (card, state) in enumerate(hand_cards(self._model, seat), 1):
            widget = self.cards[card.id] = before.get(card.id) or self._new_card(card.id, state)
            widget.present(state, card_title(owner, place), explanation(self._model, seat, card, state))
        if list(before) != list(self.cards):
            for gone in before.keys() - self.cards.keys():
                dismiss(before[gone])
            self._arrange(sliding=set(before) if theme_of(self).motion else set())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(sliding=set())

    def _new_card(self, card: CardId, state: HandCard) -> CardWidget:
        widget = CardWidget(self, state)
        widget.show()
        self._wire_card(card, widget)
        return widget

    def _show_status(self) -> None:
        model = self._model
        board = model.view.board
        seat = self.seat
        is_next = still_to_move(board)[1:2] == [seat]
        warning = tr("away") if seat in model.session.away else ""
        if seat == model.seen_as_holder:
            warning = tr("as they see it")
        marks = {
            tr("you"): seat == model.view.viewer,
            tr("bot"): model.position.players[seat].bot is not None,
            tr("next"): is_next and not board.ending,
        }
        self._status.setText(warning or " · ".join(mark for mark, applies in marks.items() if applies))
        set_style_flag(self._status, "alarming", bool(warning))

    def _arrange(self, sliding: set[CardId]) -> None:
        top = round(_NAME_HEIGHT * zoom_for(self.window().size()) * theme_of(self).text_scale)
        size = self._model.view.board.setup.hand_size
        width = int(min(self.width() / size, (self.height() - top) / SLOT_ASPECT))
        left = (self.width() - width * size) // 2
        self._name.setMinimumWidth(min(self._name.sizeHint().width(), width))  # the rest gives way first
        room = min(self.width(), width * max(size, _NAME_ROOM))
        self._label.setGeometry(QRect(min(left, self.width() - room), 0, room, top))
        for place, (card, widget) in enumerate(self.cards.items()):
            widget.place(
                QRect(left + place * width, top, width, int(width * SLOT_ASPECT)), slide=card in sliding
            )


_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Hands:
    """The table lays out its two widgets. For someone with no seat, the last seat is at the bottom."""

    def __init__(self, model: TableModel, table: QWidget, wire_card: WireCard) -> None:
        self._wire_card = wire_card
        self._model = model
        self._table = table
        self._viewer: Viewer | None = None
        self._tab_order: list[CardId] = []
        self._top = row(gap=18)
        self._bottom = row()
        self.teammates = container(self._top)
        self.own = container(self._bottom)
        self.panels: list[HandPanel] = []

    @property
    def cards(self) -> dict[CardId, CardWidget]:
        return {card: widget for panel in self.panels for card, widget in panel.cards.items()}

    def refresh(self) -> None:
        """Widgets are made anew for each viewer and deleted behind the curtain, so no face can leak."""
        viewer = None if self._model.session.covered else self._model.view.viewer
        if viewer != self._viewer:
            self._viewer = viewer
            clear(self._top)
            clear(self._bottom)
            self.panels = [] if viewer is None else self._make_panels(viewer)
        for panel in self.panels:
            panel.refresh()
        if list(cards := self.cards) != self._tab_order:  # Tab leads from the table straight to the cards
            self._tab_order = list(cards)
            for first, second in pairwise([self._table, *cards.values()]):
                QWidget.setTabOrder(first, second)

    def focus_card(self, card: CardWidget) -> None:
        card.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        card.setFocus(Qt.FocusReason.TabFocusReason)

    def follow_arrow(self, key: int) -> bool:
        """Move the focus from card to card. False for any other key."""
        rows = [list(panel.cards.values()) for panel in self.panels]
        if key not in _ARROWS or not rows:
            return False
        focus = self._table.window().focusWidget()
        down, across = _ARROWS[Qt.Key(key)]
        places = (
            (line + down, cards.index(card) + across)
            for line, cards in enumerate(rows)
            for card in cards
            if card is focus
        )
        line, place = next(places, (-1, 0))
        top = range(len(rows) - 1)
        if line in top and line + across in top and place not in range(len(rows[line])):
            line += across  # on to the hand beside it
            place = 0 if across > 0 else len(rows[line])
        cards = rows[line % len(rows)]
        self.focus_card(cards[min(max(place, 0), len(cards) - 1)])
        return True

    def _make_panels(self, viewer: Viewer) -> list[HandPanel]:
        players = self._model.view.board.setup.players
        first = viewer + 1 if isinstance(viewer, int) else 0
        seats = [(first + offset) % players for offset in range(players)]
        panels = [HandPanel(self._model, seat, self._wire_card) for seat in seats]
        for panel in panels:
            (self._bottom if panel is panels[-1] else self._top).addWidget(panel, 1)
            panel.show()
            scale_gaps(panel, zoom_for(self._table.window().size()))
        self._top.activate()
        self._bottom.activate()
        return panels
