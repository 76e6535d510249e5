"""The review's list: each slip with its dot, its card and what it cost, and then the summing-up."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QStaticText
from PySide6.QtWidgets import QStyleOptionViewItem

from fireworks.analysis.slips import Slip
from fireworks.engine import Face, Viewer
from fireworks.games.record import Record
from fireworks.model.review import turn_of
from fireworks.text.names import face_name
from fireworks.text.review import slip_words
from fireworks.text.translation import counted, tr
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.curve import draw_dot
from fireworks.ui.art.primitives import box, rounded_rect, set_paint, star
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.lists import Index, Sentence, SentenceDelegate, SentenceList, Tone, wrapped_text


class SlipLine(Sentence, frozen=True, kw_only=True):
    caption: str
    face: Face | None = None
    cost: str = ""
    is_a_chance: bool | None = None  # None for the summing-up


class SlipList(SentenceList):
    def __init__(self, pick: Callable[[int], object]) -> None:
        super().__init__(tr("Where it slipped away"))
        self.setItemDelegate(_SlipDelegate(self))
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self._pick = pick
        self._shown: object = None
        self.clicked.connect(lambda index: pick(index.row()))
        self.activated.connect(self.clicked)
        self.current_row_changed.connect(self._follow_the_keys)

    def show_slips(self, slips: list[Slip], record: Record, you: Viewer, picked: int) -> None:
        if (slips, record) != self._shown:
            self._shown = slips, record
            summing_up = SlipLine(tr("Summing up"), caption=tr("Summing up"))
            self.present([*(_line(slip, record, you) for slip in slips), summing_up] if slips else [])
        self.mark(min(picked, len(slips)))
        self.set_current_row(min(picked, len(slips)))

    def _follow_the_keys(self, row: int) -> None:
        if row != self.marked and shows_focus(self):
            self._pick(row)


def _line(slip: Slip, record: Record, you: Viewer) -> SlipLine:
    words = slip_words(slip, record, you)
    mode = record.board.mode
    face = None if words.card is None else record.game.deck[words.card]
    deed = f"{words.row} {face_name(face, mode)}." if face else f"{words.row}."
    spoken = [
        tr("Turn {turn}: {deed}", turn=turn_of(slip), deed=deed),
        "" if slip.cause else f"{tr('Bad luck')}.",
        counted(slip.points, "It cost {count} point.", "It cost {count} points.")
        if slip.points
        else tr("It cost a bomb."),
    ]
    cost = f"\N{MINUS SIGN}{slip.points}" if slip.points else tr("bomb")
    return SlipLine(
        " ".join(filter(None, spoken)),
        Tone.NORMAL if slip.cause else Tone.QUIET,
        caption=words.row,
        face=face and mode.shown(face),
        cost=cost if slip.cause else tr("luck"),
        is_a_chance=slip.cause is not None,
    )


class _SlipDelegate(SentenceDelegate):
    """The caption wraps, so that no word is lost."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._caption(self._line(index)).size().height()
        return QSize(1, round(max(self._unit * 2.1, height + self._unit / 2)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        theme = theme_of(view)
        unit = self._unit
        line = self._line(index)
        rect = QRectF(view.visualRect(index))
        if rect.top() > 0 and rect.bottom() > view.viewport().height():
            return  # it would be cut through its letters
        middle = rect.center().y()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == view.marked:
            rounded_rect(painter, rect, unit / 2, theme.raised, theme.focus if shows_focus(view) else None, 2)
        dot = QPointF(rect.left() + unit * 0.75, middle)
        if line.is_a_chance is None:
            set_paint(painter, theme.quiet)
            painter.drawPolygon(star(dot, 4, unit * 0.45, unit * 0.17))
        else:
            draw_dot(painter, dot, unit * 0.35, line.is_a_chance, theme)
        painter.setFont(view.font())
        painter.setPen(Tone.QUIET.colour(theme))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(rect.adjusted(0, 0, -unit / 2, 0), right, line.cost)
        caption = self._caption(line)
        left = rect.left() + unit * 1.5
        painter.setPen(line.tone.colour(theme))
        painter.drawStaticText(QPointF(left, middle - caption.size().height() / 2), caption)
        if line.face:
            left += min(view.fontMetrics().horizontalAdvance(line.caption), caption.textWidth())
            draw_face(painter, box(QPointF(left + unit, middle), unit * 1.2, unit * 1.2 * ASPECT), line.face)

    @property
    def _unit(self) -> int:
        return self._view.fontMetrics().height()

    def _line(self, index: Index) -> SlipLine:
        line = self._view.sentences.items[index.row()]
        assert isinstance(line, SlipLine)
        return line

    def _caption(self, line: SlipLine) -> QStaticText:
        """It leaves room for the dot, the card, the cost and a scroll bar."""
        view = self._view
        room = view.width() - self._unit * 4.7 - view.fontMetrics().horizontalAdvance(line.cost)
        return wrapped_text(line.caption, view.font(), round(room))
