"""One player's place at the table: their cards, face, name and clock, and the hint that they have just given.

The newest card is on the left.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.engine import CardId, Seat
from fireworks.engine.board import still_to_move
from fireworks.games.journal import changes_to
from fireworks.model.speech import speeches
from fireworks.model.table import TableModel
from fireworks.text.game import card_title
from fireworks.text.speech import spoken_hint
from fireworks.text.translation import tr
from fireworks.ui.art.hand_card import HandCard
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.art.primitives import box, draw_text, faded, rounded_rect
from fireworks.ui.table.bubble import Bubble, Voice
from fireworks.ui.table.card import CardWidget, explanation, hand_cards, tooltip
from fireworks.ui.table.places import SeatPlace
from fireworks.ui.theme import Theme, theme_of, zoom_for
from fireworks.ui.widgets.labels import ElidedText, Text, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, dismiss, row
from fireworks.ui.widgets.painted import Canvas, Picture

WireCard: TypeAlias = Callable[[CardId, CardWidget], None]
"""Connects the signals of a new card's widget."""


class HandPanel(QWidget):
    held = Signal(bool)  # the mouse is down on it, or on one of its cards

    def __init__(
        self, table: QWidget, model: TableModel, seat: Seat, place: SeatPlace, wire_card: WireCard
    ) -> None:
        super().__init__(table)
        self._wire_card = wire_card
        self._model = model
        self._place = place
        self._canvas = Canvas(_draw_seat)
        self._is_moving = False
        self._is_speaking = False
        self.seat = seat
        self.cards: dict[CardId, CardWidget] = {}
        self.face = Picture(draw_portrait, model.portraits[seat])
        self.bubble = Bubble(table)
        self.bubble.pointed_at.connect(self._point_at_the_hint)
        self._name = ElidedText(style="name", centred=place.is_own)
        self._status = Text(style="aside")
        self.clock = Text(style="clock")
        self.oldest = Picture(_draw_sideways, tr("oldest"))
        self.oldest.setAccessibleName(self.oldest.state)
        if place.is_own:
            self._plate = container(
                column(self._name, row(STRETCH, self.clock, self._status, STRETCH), gap=0)
            )
        else:
            self._plate = container(row(self._name, self._status, STRETCH, self.clock, gap=6))
        for part in (self.face, self._plate, self.oldest):
            part.setParent(self)
        self.move_to(place)

    def move_to(self, place: SeatPlace) -> None:
        self._place = place
        self.setGeometry(place.panel)
        self.face.setGeometry(self._inside(place.face))
        self._plate.setGeometry(self._inside(place.name))
        self._arrange(sliding=set())
        self._fit_the_plate()
        self._speak()

    def refresh(self) -> None:
        model = self._model
        board = model.view.board
        is_moving = self.seat == board.current and not board.ending
        portrait = model.portraits[self.seat]
        if (is_moving, portrait) != (self._is_moving, self.face.state):
            self._is_moving = is_moving
            self.face.state = portrait
            self.update()
        self._name.setText(model.narrator.name(self.seat))
        self.setAccessibleName(model.narrator.seat_title(self.seat))
        self._show_status()
        self._speak()
        self._show_cards()

    def show_time(self, time: str, *, is_running: bool, is_short: bool) -> None:
        set_style_flag(self.clock, "running", is_running)
        set_style_flag(self.clock, "alarming", is_short)
        if time != self.clock.text():
            self.clock.setText(time)
            self._fit_the_plate()

    def speak_around(self, covers: Sequence[QRect]) -> None:
        """A bubble that would be half covered is left out."""
        is_covered = any(cover.intersects(self.bubble.geometry()) for cover in covers)
        self.bubble.setVisible(self._is_speaking and not is_covered)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._canvas.paint(self, (self._is_moving, zoom_for(self.window().size())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.held.emit(event.button() is Qt.MouseButton.LeftButton)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.held.emit(False)

    def _show_cards(self) -> None:
        model = self._model
        seat = self.seat
        before = self.cards
        self.cards = {}
        owner = None if seat == model.view.viewer else model.narrator.name(seat)
        for place, (card, state) in enumerate(hand_cards(model, seat), 1):
            widget = self.cards[card.id] = before.get(card.id) or self._new_card(card.id, state)
            widget.can_be_held = model.may_see_as_holder(seat)
            details = explanation(model, seat, card, state)
            widget.present(state, card_title(owner, place), details, tooltip(model, seat, card, state))
        if list(before) != list(self.cards):
            for gone in before.keys() - self.cards.keys():
                dismiss(before[gone])
            self._arrange(sliding=set(before) if theme_of(self).motion else set())

    def _new_card(self, card: CardId, state: HandCard) -> CardWidget:
        widget = CardWidget(self, state)
        widget.show()
        widget.held.connect(self.held)
        self._wire_card(card, widget)
        return widget

    def _show_status(self) -> None:
        model = self._model
        board = model.view.board
        seat = self.seat
        is_viewer = seat == model.view.viewer
        is_a_strangers = not model.position.own_seats
        is_home = seat == model.position.home_seat and not is_a_strangers
        marks = {
            tr("you"): is_viewer and is_home,
            tr("bot"): model.position.players[seat].bot is not None,
            tr("next"): still_to_move(board)[1:2] == [seat] and not board.ending,
        }
        warning = tr("away") if seat in model.session.away else ""
        if seat == model.seen_as_holder or (is_viewer and not is_home):
            warning = tr("as they see it")
        self._status.setText(warning or " · ".join(mark for mark, applies in marks.items() if applies))
        set_style_flag(self._status, "alarming", bool(warning))
        set_tooltip(self._plate, f"{model.narrator.names[seat]}\n{self._status.text()}".strip())
        self._fit_the_plate()

    def _fit_the_plate(self) -> None:
        """Where there is no room for all, a warning comes first, then the clock, the name and the status."""
        gap = self.fontMetrics().averageCharWidth()
        room = self._place.name.width()
        name = 0 if self._place.is_own else self._name.sizeHint().width() + gap
        status = self._status.sizeHint().width()
        clock = self.clock.sizeHint().width() + gap if self.clock.text() else 0
        is_warned = bool(self._status.property("alarming")) and status <= room
        has_room = (min(name, 4 * gap) if is_warned else name) + status + clock <= room
        self._status.setVisible(is_warned or has_room)
        self.clock.setVisible(bool(clock) and (has_room or not is_warned))

    def _speak(self) -> None:
        model = self._model
        speech = speeches(model.view).get(self.seat)
        self._is_speaking = speech is not None and not self._has_changed_hands_since(speech.turn)
        if speech:
            hint = speech.hint
            to = model.narrator.shortened().name(hint.to)
            voice = Voice.TO_THE_VIEWER if hint.to == model.view.viewer else Voice.TO_ANOTHER
            text = spoken_hint(hint, to, is_past=speech.is_past)
            self.bubble.say(text, Voice.PAST if speech.is_past else voice, self._place)

    def _has_changed_hands_since(self, turn: int) -> bool:
        changes = changes_to(self.seat, self._model.position.journal)
        now = self._model.view.board.turn
        return any(turn < each.turn <= now and each.before.name != each.after.name for each in changes)

    def _point_at_the_hint(self, is_pointed_at: bool) -> None:
        speech = speeches(self._model.view).get(self.seat) if is_pointed_at else None
        self._model.highlight(frozenset(speech.hint.touched if speech else ()))

    def _arrange(self, sliding: set[CardId]) -> None:
        first = self._inside(self._place.first_card)
        for place, (card, widget) in enumerate(self.cards.items()):
            widget.place(first.translated(place * first.width(), 0), slide=card in sliding)
        beside = first.translated(len(self.cards) * first.width(), 0)
        beside.setWidth(self.fontMetrics().height() * 4 // 5)
        self.oldest.setGeometry(beside)
        self.oldest.setVisible(self._place.is_own and bool(self.cards))

    def _inside(self, rect: QRect) -> QRect:
        return rect.translated(-self._place.panel.topLeft())


def _draw_sideways(painter: QPainter, rect: QRectF, word: str, theme: Theme) -> None:
    painter.translate(rect.center())
    painter.rotate(90)
    draw_text(painter, box(QPointF(), rect.height(), rect.width()), word, rect.width() * 0.95, theme.quiet)


def _draw_seat(painter: QPainter, rect: QRectF, look: tuple[bool, float], theme: Theme) -> None:
    """The mover's is lit, and not gold, which is for what the player should press."""
    is_moving, zoom = look
    if is_moving:
        rounded_rect(painter, rect, 14 * zoom, theme.panel, theme.text, 2.5 * zoom)
    else:
        rounded_rect(painter, rect, 14 * zoom, faded(theme.panel, 0.7), theme.line)
