"""Stepping through a game: all of one that is over, or the past of one that is not."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QSlider, QWidget

from fireworks.engine import Onlooker, Viewer
from fireworks.model.offers import holder_of
from fireworks.model.table import TableModel
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice
from fireworks.ui.widgets.labels import ElidedText, set_style, set_tooltip
from fireworks.ui.widgets.layouts import container, keep_room_for, row, show_if
from fireworks.ui.widgets.notices import Notice

_AUTOPLAY_MS = 1300


class _Slider(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt brings the handle to the pointer for the middle button only, and else moves it by a page."""
        middle = Qt.MouseButton.MiddleButton
        places = event.position(), event.globalPosition()
        super().mousePressEvent(QMouseEvent(event.type(), *places, middle, middle, event.modifiers()))


class ReplayBar(QWidget):
    def __init__(self, model: TableModel, more: Button) -> None:
        super().__init__()
        self._model = model
        self._more = more
        self.is_led = False  # by another player
        self.timer = QTimer(self, interval=_AUTOPLAY_MS)
        self.timer.timeout.connect(lambda: self.step(1))
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Turn"))
        self.slider.valueChanged.connect(model.look_at)
        viewers: dict[Viewer, str] = {Onlooker.WATCHER: tr("All hands open")}
        viewers |= {
            seat: tr("As {name} saw it", name=model.narrator.name(seat))
            for seat in model.view.board.setup.seats
        }
        self.replay_viewer = Choice(tr("Whose view"), viewers)
        self.replay_viewer.currentIndexChanged.connect(lambda: model.see_as(self.replay_viewer.value))
        self._autoplay = Button("", self._toggle_autoplay)
        self._done = Button("", lambda: model.look_at(None), "primary")
        self._back = Button("", lambda: self.step(-1))
        self._forward = Button("", lambda: self.step(1))
        self._line = Button("", model.try_a_line)
        self._prompt = ElidedText(style="quiet")
        track = container(row(self._autoplay, (self.slider, 1), (self._prompt, 1)))
        buttons = row(more, self._line, self._done)
        parts = row(self.replay_viewer, self._back, self._forward, (track, 1), buttons, margin=(4, 0))
        self._controls = container(parts)
        keep_room_for(self._controls)
        self.setLayout(row(self._controls))
        model.selection_changed.connect(self._make_way)

    def _make_way(self) -> None:
        """The choices for a card of the lowest hand open where the bar is."""
        model = self._model
        holder = None if model.selected is None else holder_of(model.view, model.selected)
        show_if(self._controls, holder != model.position.bottom_seat)

    def refresh(self) -> None:
        self._make_way()
        model = self._model
        last = model.position.timeline.board.turn
        with QSignalBlocker(self.slider), QSignalBlocker(self.replay_viewer):
            self.slider.setMaximum(last)
            self.slider.setValue(model.view.board.turn)
            self.replay_viewer.choose(model.position.replay_viewer)
        if model.view.board.turn == last:
            self.timer.stop()
        for control in (self.replay_viewer, self._line, self._more):
            control.setVisible(model.session.finished_record is not None)
        line = model.position.line
        is_tried = line is not None and not line.is_best
        for part in (self._autoplay, self.slider):  # a line that is being tried has no end to slide to
            part.setVisible(not is_tried)
        self._back.set_label(tr("Undo") if is_tried else "‹")
        self._forward.set_label(tr("Redo") if is_tried else "›")
        self._back.setAccessibleName(tr("Undo") if is_tried else tr("Previous turn"))
        self._forward.setAccessibleName(tr("Redo") if is_tried else tr("Next turn"))
        turn = model.view.board.turn
        is_mine = is_tried and not self.is_led
        show_if(self._back, not is_tried or (is_mine and line is not None and turn > line.turn))
        show_if(self._forward, not is_tried or (is_mine and turn < last))
        mover = model.narrator.shortened().name(model.view.board.current)
        may_move = is_mine and model.may_choose
        self._prompt.present(tr("Pick a card to move for {name}.", name=mover) if may_move else "")
        self._line.set_label(tr("Back to the replay") if line else tr("Try a line"))
        set_style(self._line, "primary" if line else "")
        show_if(self._done, not line)
        set_tooltip(self._line, "" if line else tr("See what other moves would have done."))
        self._autoplay.set_label(tr("Pause") if self.timer.isActive() else tr("Autoplay"))
        self._done.set_label(tr("Back to the game") if model.session.is_being_played else tr("Result"))

    def guidance(self) -> Notice | None:
        """For the first move of a line, or else for the beliefs."""
        model = self._model
        line = model.position.line
        if line and not line.moves and model.may_choose and not self.is_led:
            mover = model.narrator.shortened().name(model.view.board.current)
            how = tr("Move for {name}: pick their card to play or discard, or another to hint.", name=mover)
            return Notice(f"{how} {tr('The real game stays as it was.')}")
        if model.shows_beliefs and model.position.cursor is not None:
            return Notice(tr("The small cards are what the holder had in mind. Orange means wrong."))
        return None

    def step(self, by: int) -> None:
        self._model.look_at(self._model.view.board.turn + by)

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()

    def _toggle_autoplay(self) -> None:
        if self.timer.isActive():
            self.timer.stop()
            self.refresh()
        else:
            turn = self._model.view.board.turn
            self.timer.start()
            self._model.look_at(0 if turn == self.slider.maximum() else turn + 1)
