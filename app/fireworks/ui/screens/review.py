"""The review of a game that is over. It is an overlay, so that a hosted table stays open behind it."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QProgressBar

from fireworks.analysis.review import Review
from fireworks.games.record import Record
from fireworks.model.reviewer import Reviewer
from fireworks.model.table import TableModel
from fireworks.room.updates import Bookmark, Line
from fireworks.text.review import best_sentence, drop_sentence, tallies
from fireworks.text.translation import tr
from fireworks.ui.art.plot import Plot, draw_plot, plot_point
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.labels import ElidedText, Text, announce
from fireworks.ui.widgets.layouts import column, container, row
from fireworks.ui.widgets.lists import Sentence, SentenceList
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture


class ScoreCurve(Picture[Plot]):
    picked = Signal(int)  # which of the marked points

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self.state
        places = [plot_point(QRectF(self.rect()), plot, turn, plot.scores[turn]).x() for turn in plot.marked]
        if places:
            self.picked.emit(
                min(range(len(places)), key=lambda drop: abs(places[drop] - event.position().x()))
            )


class ReviewOverlay(Overlay):
    def __init__(self, screen: Screen, model: TableModel, record: Record) -> None:
        super().__init__(screen, tr("Review"))
        self._model = model
        self._record = record
        self.review: Review | None = None
        self._verdict = Text(tr("Working out what this deal allowed…"), "heading", wrap=True)
        self._progress = QProgressBar(textVisible=False)
        self.curve = ScoreCurve(draw_plot, Plot((), 0, 25), "scores")
        self.drops = SentenceList(tr("Where it slipped away"))
        self.slip_words = Text(wrap=True)
        self._what_was_known = Text(style="aside", wrap=True)
        self._turn_button = self.accepting(tr("See that turn"), self._show_the_turn, "")
        self._line_button = self.accepting(tr("Watch the best line"), self._watch_the_line)
        hindsight = tr(
            "This is hindsight: the best score after each turn, had everyone seen every card and the order "
            "of the deck. A drop may be nobody’s fault."
        )
        left = column((self.curve, 1), Text(hindsight, "aside", wrap=True), self._tallies())
        right = column(
            Text(tr("WHERE IT SLIPPED AWAY"), "caption"),
            (self.drops, 1),
            self.slip_words,
            self._what_was_known,
        )
        body = container(row((left, 1), (right, 1), gap=24), "review")
        self.present(self._verdict, self._progress, (body, 1), buttons=(self._turn_button, self._line_button))
        self._turn_button.setEnabled(False)
        self._line_button.setEnabled(False)

        self.drops.current_row_changed.connect(self._select_drop)
        self.curve.picked.connect(self.drops.set_current_row)
        self.reviewer = Reviewer(record, screen.context.games, self)
        self.reviewer.reviewed.connect(self._show)
        self.reviewer.failed.connect(lambda: self._verdict.setText(tr("The review could not be worked out.")))
        self.finished.connect(self.reviewer.cancel)
        self.finished.connect(lambda: model.show_review(None))
        self.reviewer.start()

    def _tallies(self) -> QGridLayout:
        grid = QGridLayout()
        for line, (name, tally) in enumerate(tallies(self._record), 1):
            grid.addWidget(ElidedText(name, "name"), line, 0)
            for place, (title, number) in enumerate(tally.items(), 1):
                grid.addWidget(Text(str(number), centred=True), line, place)
                if line == 1:
                    grid.addWidget(Text(title, "aside", centred=True), 0, place)
        return grid

    def _show(self, review: Review) -> None:
        self.review = review
        game = self._record.game
        self._progress.hide()
        self._line_button.setEnabled(True)
        self._verdict.setText(best_sentence(review, game))
        announce(self, self._verdict.text())
        highest = game.board.mode.perfect_score
        ends = (tr("the deal"), tr("turn {turn}", turn=game.board.turn))
        plot = Plot(
            review.lows, min(review.lows[-1], highest - 5), highest, tuple(review.drops), ends, review.highs
        )
        self.curve.present(plot, tr("The best score, turn by turn"))
        sentences = [drop_sentence(review, self._record, turn) for turn in review.drops]
        self.drops.present(
            [Sentence(text) for text in sentences or [tr("No turn is proved to have cost a point.")]]
        )
        self.drops.set_current_row(self._model.review_row or 0)
        self._select_drop(self.drops.current_row)

    def _select_drop(self, place: int) -> None:
        if self.review and place in range(len(self.review.drops)):
            self.drops.mark(place)
            self.slip_words.setText("")
            self._what_was_known.setText("")
            self._turn_button.setEnabled(True)
            if place != self._model.review_row:
                self._model.show_review(place)

    def _show_the_turn(self) -> None:
        assert self.review
        turn = self.review.drops[self.drops.current_row] - 1
        self._model.go_to(Bookmark(turn, self._record.game.turns[turn].seat))

    def _watch_the_line(self) -> None:
        assert self.review
        self._model.go_to(Bookmark(0, line=Line(0, self.review.line, is_best=True)))
