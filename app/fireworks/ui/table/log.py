"""The game so far, in sentences."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent

from fireworks.engine import Played
from fireworks.model.aids import Aid
from fireworks.model.hint_history import cards_of, turns_since_moved
from fireworks.model.table import TableModel
from fireworks.text.bots import reason_sentence
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import shows_focus
from fireworks.ui.widgets.lists import Sentence, SentenceList, Tone


class Log(SentenceList):
    def __init__(self, model: TableModel) -> None:
        super().__init__(tr("Log"), numbered=True)
        self._model = model
        self.clicked.connect(lambda index: model.look_at(index.row()))
        self.setMouseTracking(True)
        self.entered.connect(lambda index: self._point_at(index.row()))
        self.current_row_changed.connect(lambda row: self._point_at(row if shows_focus(self) else 0))
        self.activated.connect(lambda index: model.look_at(index.row()))

    def refresh(self) -> None:
        """What has happened since the viewer's last turn is the brightest."""
        view, cursor = self._model.session.view, self._model.cursor
        turns, narrator = view.turns, self._model.narrator
        reader = view.viewer if isinstance(view.viewer, int) else view.board.current
        old = len(turns) - len(turns_since_moved(view, reader))
        lines = [Sentence(tr("{name} goes first.", name=narrator.name(view.board.setup.first)), Tone.QUIET)]
        for number, turn in enumerate(turns, 1):
            bomb = isinstance(turn, Played) and not turn.fits
            tone = Tone.WARNING if bomb else Tone.NORMAL if number > old and cursor is None else Tone.QUIET
            reason = self._reason(number - 1) if number == cursor else ""
            lines.append(Sentence(narrator.sentence(turn) + reason, tone, str(number)))
        self.present(lines[-view.board.setup.players :] if self._model.session.is_from_memory else lines)
        self.mark(cursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(0)

    def _point_at(self, row: int) -> None:
        turns = self._model.session.view.turns
        lights = 0 < row <= len(turns) and self._model.aids.has(Aid.HISTORY)
        self._model.highlight(cards_of(turns[row - 1]) if lights else frozenset())

    def _reason(self, turn: int) -> str:
        """A bot's, on a line of its own, once the game is over."""
        if whole := self._model.session.finished_record:
            for reason in (each.reason for each in whole.reasons if each.turn == turn):
                face = dict(enumerate(whole.game.deck)).get(-1 if reason.card is None else reason.card)
                return f"\u2028{reason_sentence(reason, face)}"
        return ""
