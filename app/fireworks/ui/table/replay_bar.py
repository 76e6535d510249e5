"""Stepping through a game: all of one that is over, or the past of one that is not."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from fireworks.engine import Onlooker, Viewer
from fireworks.model.lines import Lines
from fireworks.model.offers import holder_of
from fireworks.model.review import ReviewModel, turn_of
from fireworks.model.table import TableModel
from fireworks.text.review import score_range
from fireworks.text.translation import tr
from fireworks.ui.art.curve import Curve, Dot
from fireworks.ui.table.prompt import how_to_move
from fireworks.ui.table.turn_slider import TurnSlider
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import Choice
from fireworks.ui.widgets.labels import Text, set_spoken_description, set_style, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, keep_room_for, row, show_if
from fireworks.ui.widgets.notices import Notice


class ReplayBar(QWidget):
    def __init__(self, model: TableModel, lines: Lines, review: ReviewModel, more: Button) -> None:
        super().__init__()
        self._model = model
        self._lines = lines
        self._review = review
        self._more = more
        self.slider = TurnSlider()
        self.slider.valueChanged.connect(model.look_at)
        self.slider.dot_picked.connect(review.show)
        viewers: dict[Viewer, str] = {Onlooker.WATCHER: tr("All hands open")}
        viewers |= {
            seat: tr("As {name} saw it", name=model.narrator.name(seat))
            for seat in model.view.board.setup.seats
        }
        self.replay_viewer = Choice(tr("Whose view"), viewers)
        self.replay_viewer.currentIndexChanged.connect(lambda: model.see_as(self.replay_viewer.value))
        self._autoplay = Button("", lines.toggle_autoplay)
        self._done = Button("", lambda: model.look_at(None))
        self._back = Button("", lambda: self.step(-1))
        self._forward = Button("", lambda: self.step(1))
        self._line = SingleClickButton("", self.enter_or_leave_a_line)
        self._prompt = Text(style="quiet", wrap=True, centred=True)
        steps = row(self._back, self._forward, self._autoplay, gap=4)
        left = column(STRETCH, self.replay_viewer, steps, STRETCH, gap=2)
        right = column(STRETCH, self._line, row(more, self._done, gap=4), STRETCH, gap=2)
        track = container(row((self.slider, 1), (self._prompt, 1), margin=(0, 3)))
        self._controls = container(row(left, (track, 1), right, margin=(4, 0)))
        keep_room_for(self._controls)
        self.setLayout(row(self._controls))
        model.selection_changed.connect(self._make_way)
        lines.changed.connect(self._label_autoplay)
        review.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._make_way()
        model = self._model
        position = model.position
        with QSignalBlocker(self.slider), QSignalBlocker(self.replay_viewer):
            self.slider.setMaximum(position.timeline.board.turn)
            self.slider.setValue(model.view.board.turn)
            self.replay_viewer.choose(position.replay_viewer)
        is_over = model.session.finished_record is not None
        show_if(self._line, is_over)
        for control in (self.replay_viewer, self._more):  # which would give a turn's answer away
            show_if(control, is_over and not position.retry)
        self._show_the_curve()
        self._show_steps()
        self._label_autoplay()
        self._prompt.present(self._what_to_do())
        back = tr("Back to the replay") if position.review_row is None else tr("Back to the review")
        self._line.set_label(back if position.line else tr("Try a line"))
        what_if = tr("What if someone had moved differently? Make other moves from this turn on.")
        set_tooltip(self._line, "" if position.line else what_if)
        set_style(self._line, "primary" if position.line and not position.retry else "")
        show_if(self._done, not position.line)
        set_style(self._done, "primary" if position.review_row is None else "")
        self._done.set_label(tr("Back to the game") if model.session.is_being_played else tr("Result"))

    def guidance(self) -> Notice | None:
        if self._model.shows_beliefs and self._model.position.cursor is not None:
            return Notice(tr("The small cards are what the holder had in mind. Orange means wrong."))
        return None

    def step(self, by: int) -> None:
        self._model.look_at(self._model.view.board.turn + by)

    def enter_or_leave_a_line(self) -> None:
        position = self._model.position
        if position.line and position.review_row is not None:
            self._review.show(position.review_row)
        else:
            self._model.try_a_line()

    def _make_way(self) -> None:
        """The choices for a card of the lowest hand open where the bar is."""
        model = self._model
        holder = None if model.selected is None else holder_of(model.view, model.selected)
        show_if(self._controls, holder != model.position.bottom_seat)

    def _what_to_do(self) -> str:
        model = self._model
        if not (model.position.is_tried and model.may_choose) or model.is_led:
            return ""
        if model.position.retry:
            return how_to_move(model.view.board)
        mover = model.narrator.shortened().name(model.view.board.current)
        return tr("Pick a card to move for {name}.", name=mover)

    def _show_the_curve(self) -> None:
        position = self._model.position
        review = self._review.review
        curve = None
        spoken = ""
        if review and self._model.session.finished_record and not position.line:
            dots = tuple(Dot(turn_of(slip) - 1, slip.cause is not None) for slip in self._review.slips)
            curve = Curve(review.lows, review.highs, dots, tr("The best score, turn by turn"))
            spoken = tr("Still in reach: {score}", score=score_range(review, self.slider.value()))
            if dots:
                spoken += "\n" + tr("Page Up and Page Down go to the turns that mattered.")
        self.slider.present(curve, position.review_row)
        set_spoken_description(self.slider, spoken)

    def _show_steps(self) -> None:
        """A line that is being tried has no end to slide to."""
        position = self._model.position
        turn = self._model.view.board.turn
        undoes = position.is_a_what_if
        for part in (self._autoplay, self.slider):
            show_if(part, not position.is_tried)
        self._back.set_label(tr("Undo") if undoes else "‹")
        self._forward.set_label(tr("Redo") if undoes else "›")
        self._back.setAccessibleName(tr("Undo") if undoes else tr("Previous turn"))
        self._forward.setAccessibleName(tr("Redo") if undoes else tr("Next turn"))
        is_mine = not self._model.is_led
        start = position.line.turn if position.line else 0
        show_if(self._back, not undoes or (is_mine and turn > start))
        show_if(self._forward, not undoes or (is_mine and turn < self.slider.maximum()))

    def _label_autoplay(self) -> None:
        self._autoplay.set_label(tr("Pause") if self._lines.is_playing else tr("Autoplay"))
