"""The game so far, in pictures: each card or hint and its places in the hand. It is spoken as sentences."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QCursor, QFocusEvent, QPainter, QPixmap, QShowEvent, QStaticText
from PySide6.QtWidgets import QStyleOptionViewItem

from fireworks.engine import Discarded, Face, Hinted, Mode, Played, Rank, Suit, Turn, View
from fireworks.games.journal import player_at
from fireworks.model.hint_history import Places, cards_of, places_of_turns, turns_since_moved
from fireworks.model.losses import last_copies_lost
from fireworks.model.table import TableModel
from fireworks.text.bots import reason_sentence
from fireworks.text.evening import journal_sentence
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_face, draw_topic
from fireworks.ui.art.primitives import box, cells, faded, inset, render_pixmap, rounded_rect
from fireworks.ui.theme import Theme, theme_of, zoom_for
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import tooltip_markup
from fireworks.ui.widgets.lists import Index, Sentence, SentenceDelegate, SentenceList, Tone, wrapped_text
from fireworks.ui.widgets.switch import Switch

_PICTURE = QSizeF(5.8, 2.6)  # in the heights of a pip


class MoveLine(Sentence, frozen=True, kw_only=True):
    number: int
    caption: str
    turn: Turn
    mode: Mode
    places: Places
    reason: str = ""
    heading: str  # above it, with a rule

    def data(self, role: int) -> str | None:
        return tooltip_markup(self.text) if role == Qt.ItemDataRole.ToolTipRole else Sentence.data(self, role)


class Log(SentenceList):
    def __init__(self, model: TableModel) -> None:
        super().__init__(tr("Log"))
        self.setItemDelegate(_MoveDelegate(self))
        self._model = model
        self.hints_only = Switch(tr("Hints only"), lambda _: self.refresh())
        self.hints_only.setObjectName("filter")
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)  # so that the top line is whole
        self._turns: list[int] = []  # by row: how many moves have been made once its line is read
        self.clicked.connect(lambda index: model.look_at(self._turns[index.row()]))
        self.setMouseTracking(True)
        self._pointer_when_shown = QPoint()
        self.entered.connect(self._follow_the_pointer)
        self.current_row_changed.connect(lambda row: self._point_at(row if shows_focus(self) else 0))
        self.activated.connect(self.clicked)

    def refresh(self) -> None:
        model = self._model
        view = model.position.timeline
        session = model.session
        seats = view.board.setup.seats
        first = view.board.setup.first
        lines = [(0, Sentence(tr("{name} goes first.", name=model.narrator_at(0).name(first)), Tone.QUIET))]
        lines += enumerate(self._moves(view), 1)
        you = model.view.viewer if isinstance(model.view.viewer, int) and model.is_live else None
        for entry in model.position.journal:
            then = [player_at(session.players, session.journal, seat, entry.turn) for seat in seats]
            lines.append((entry.turn, Sentence(journal_sentence(entry, then, you), Tone.QUIET)))
        lines.sort(key=lambda pair: pair[0])
        if session.is_from_memory:
            lines = [pair for pair in lines if pair[0] > view.board.turn - view.board.setup.players]
        self._turns = [turn for turn, _ in lines]
        self.present([line for _, line in lines])
        for place, line in enumerate(self.sentences.items):
            is_a_hint = isinstance(line, MoveLine) and isinstance(line.turn, Hinted)
            is_hidden = self.hints_only.isChecked() and not is_a_hint
            if is_hidden != self.isRowHidden(place):  # or Qt would lay every row out again
                self.setRowHidden(place, is_hidden)
        self.mark(self._turns.index(model.position.cursor) if model.position.cursor in self._turns else None)

    def turn_in(self, row: int) -> int:
        """The turn that a row tells of, counted from 0. It is -1 for a row with no move."""
        is_a_move = row in range(len(self._turns)) and isinstance(self.sentences.items[row], MoveLine)
        return self._turns[row] - 1 if is_a_move else -1

    def _moves(self, view: View) -> Iterator[MoveLine]:
        """What has happened since the viewer's last turn is the brightest."""
        model = self._model
        cursor = model.position.cursor
        line = model.position.line
        turns = view.turns
        reader = view.viewer if isinstance(view.viewer, int) else view.board.current
        old = len(turns) - len(turns_since_moved(view, reader))
        lost = last_copies_lost(view)
        for number, (turn, places) in enumerate(zip(turns, places_of_turns(view), strict=True), 1):
            narrator = model.narrator_at(number - 1)
            bomb = isinstance(turn, Played) and not turn.fits
            is_news = number > line.turn if line else number > old and cursor is None
            is_undone = line is not None and number > (cursor or 0)
            is_real = not line or (number <= line.turn and not model.position.retry)
            reason = self._reason(number - 1) if number == cursor and is_real else ""
            if is_a_loss := number - 1 in lost:
                reason = f"{tr('That was the last copy.')} {reason}".strip()
            heading = tr("Since your last turn") if number == old + 1 > 1 and model.is_live else ""
            if line and number == line.turn + 1 and not line.is_best:
                heading = tr("What if…")
            tone = Tone.WARNING if bomb or is_a_loss else Tone.NORMAL if is_news else Tone.QUIET
            yield MoveLine(
                f"{number} {narrator.sentence(turn)}" + (f"\u2028{reason}" if reason else ""),
                Tone.QUIET if is_undone else tone,
                number=number,
                caption=narrator.caption(turn),
                turn=turn,
                mode=view.board.mode,
                places=places,
                reason=reason,
                heading=heading,
            )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pointer_when_shown = QCursor.pos()

    def _follow_the_pointer(self, index: QModelIndex) -> None:
        """A log that appears under a resting pointer lights no card, which would look like advice."""
        if QCursor.pos() != self._pointer_when_shown:
            self._point_at(index.row())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(0)

    def _point_at(self, row: int) -> None:
        line = self.sentences.items[row] if row > 0 and self._model.aids.are_allowed else None
        self._model.highlight(cards_of(line.turn) if isinstance(line, MoveLine) else frozenset())

    def _reason(self, turn: int) -> str:
        """A bot's, once the game is over."""
        if whole := self._model.session.finished_record:
            for reason in (each.reason for each in whole.reasons if each.turn == turn):
                face = dict(enumerate(whole.game.deck)).get(-1 if reason.card is None else reason.card)
                is_touched = reason.card in cards_of(whole.game.turns[turn])
                return reason_sentence(reason, face, whole.board.mode, is_touched=is_touched)
        return ""


class _MoveDelegate(SentenceDelegate):
    """A line has its number, its caption and its picture. The caption wraps, so that no word is lost."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.sentences.items[index.row()]
        if not isinstance(line, MoveLine):
            return super().sizeHint(option, index)
        reason = self.wrapped(line.reason).size().height() + 4 if line.reason else 0
        heading = self.wrapped(line.heading).size().height() + self._unit * 0.6 if line.heading else 0
        return QSize(1, round(heading + self._height(line) + reason))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        unit = self._unit
        theme = theme_of(self._view)
        row = view.visualRect(index)
        if row.top() > 0 and row.bottom() > view.viewport().height():
            return  # it would be cut through its letters
        if not isinstance(line := view.sentences.items[index.row()], MoveLine):
            super().paint(painter, option, index)
            return
        rect = QRectF(self.prepare(painter, index))
        rect.setWidth(self._width)
        if line.heading:
            painter.fillRect(
                QRectF(rect.left(), rect.top() + unit * 0.2, rect.width(), 1), QColor(theme.line)
            )
            painter.setPen(QColor(theme.quiet))
            painter.drawStaticText(rect.topLeft() + QPointF(0, unit * 0.5), self.wrapped(line.heading))
            rect.setTop(rect.top() + self.wrapped(line.heading).size().height() + unit * 0.6)
        rect.setHeight(self._height(line))
        painter.setPen(QColor(theme.quiet))
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, str(line.number))
        painter.setPen(line.tone.colour(theme))
        caption = self.caption(line)
        top = rect.center().y() - caption.size().height() / 2
        painter.drawStaticText(QPointF(rect.left() + self._indent(line), top), caption)
        painter.drawStaticText(rect.bottomLeft(), self.wrapped(line.reason))
        shown = line.turn.about if isinstance(line.turn, Hinted) else line.mode.shown(line.turn.face)
        picture = _picture(
            shown, isinstance(line.turn, Discarded), line.places, unit, theme, view.devicePixelRatioF()
        )
        size = picture.deviceIndependentSize()
        painter.drawPixmap(
            round(rect.right() - size.width()), round(rect.center().y() - size.height() / 2), picture
        )

    def caption(self, line: MoveLine) -> QStaticText:
        room = self._width - self._indent(line) - self._unit * _PICTURE.width()
        return wrapped_text(line.caption, self._view.font(), round(room))

    @property
    def _unit(self) -> int:
        """Of the pictures, which Larger text leaves as they are, to keep room for the words."""
        return round(12 * max(zoom_for(self._view.window().size()), 0.85))

    @property
    def _width(self) -> int:
        return self._view.width() - self._unit * 4 // 3  # clear of the scroll bar

    def _indent(self, line: MoveLine) -> int:
        return self._view.fontMetrics().horizontalAdvance(f"{line.number:02} ".replace("1", "0")) + 2

    def _height(self, line: MoveLine) -> float:
        return max(self._unit * _PICTURE.height(), self.caption(line).size().height() + 2)


@lru_cache(maxsize=64)
def _picture(
    shown: Face | Suit | Rank, is_discarded: bool, places: Places, unit: int, theme: Theme, ratio: float
) -> QPixmap:
    """A hint's topic or a card, then its places. A hinted card has a rim, and a discard is askew and dim."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        card = box(QPointF(), unit * 1.6, unit * 1.6 * ASPECT)
        painter.save()
        painter.translate(unit * 1.1, rect.center().y())
        if is_discarded:
            painter.rotate(-25)
            painter.scale(0.85, 0.85)
            painter.setOpacity(0.75)
        if isinstance(shown, Face):
            draw_face(painter, card, shown)
        else:
            draw_topic(painter, box(card.center(), unit * 1.25), shown, theme.text)
        if places.was_hinted:
            rounded_rect(painter, inset(card, -2), unit * 0.3, None, theme.text, 1.2)
        painter.restore()
        lane = rect.adjusted(unit * 2.4, 0, 0, 0)
        for cell, is_involved in zip(cells(lane, len(places.involved)), places.involved, strict=True):
            pip = box(cell.center(), cell.width() * 0.78, unit)
            rounded_rect(painter, pip, 2, theme.text if is_involved else faded(theme.quiet, 0.3))

    return render_pixmap((_PICTURE * unit).toSize(), ratio, draw)
