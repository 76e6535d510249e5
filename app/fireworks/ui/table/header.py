"""The strip across the top: the score, whose turn it is, and what is unusual about the game."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from fireworks.bots import Conventions
from fireworks.engine import HouseRules, Mode
from fireworks.games.record import Origin
from fireworks.model.review import ReviewModel
from fireworks.model.table import TableModel
from fireworks.room.updates import Line, Retry
from fireworks.text.daily import deal_name
from fireworks.text.decks import odd_suits_line, site_name_sentence
from fireworks.text.library import origin_name
from fireworks.text.rules import (
    conventions_name,
    conventions_sentence,
    mode_line,
    mode_name,
    rules_sentence,
    score_text,
    unusual_rules,
)
from fireworks.text.translation import tr
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import ElidedText, Text, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if


class Header(QWidget):
    def __init__(self, model: TableModel, review: ReviewModel, *buttons: Button) -> None:
        super().__init__()
        self._model = model
        self._review = review
        self.banner = ElidedText(style="banner", centred=True)
        self._score = Text(style="title")
        self._turn = ElidedText(style="aside")
        self._game = ElidedText(style="aside")
        self.buttons = row(*buttons, gap=0)
        self._standing = container(
            row(self._score, column(self._turn, self._game, gap=0), STRETCH, margin=(4, 0))
        )
        self.middle = row(self.banner)
        self.finale_buttons = row()
        self._at_the_finale = container(self.finale_buttons)
        self._replay_title = self._line_title = ""
        corner = container(row(self._standing))
        corner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # It has the whole width, which no turn changes, so its wrapping never moves the cards.
        self._unusual = Text(style="aside", wrap=True, centred=True)
        strip = row((corner, 1), self.middle, (row(STRETCH, self._at_the_finale, self.buttons, gap=0), 1))
        self.setLayout(column(strip, self._unusual, gap=1))
        review.changed.connect(self.refresh)
        self.refresh()
        self.make_way(for_the_finale=False)

    def make_way(self, for_the_finale: bool) -> None:
        """The finale counts the score up by itself."""
        show_if(self._at_the_finale, for_the_finale)
        self._standing.setVisible(not for_the_finale)
        self.banner.setVisible(not for_the_finale)
        self._unusual.setVisible(bool(self._unusual.text()) and not for_the_finale)

    def name_the_replay(self, title: str, of_a_line: str = "") -> None:
        """After who leads it. With no title it is plainly a replay, and a line is the player's own."""
        self._replay_title = title
        self._line_title = of_a_line
        self.banner.setText(self._headline())

    def refresh(self) -> None:
        board = self._model.view.board
        most = board.mode.perfect_score
        self.banner.setText(self._headline())
        self._score.setText(str(board.score))
        self._score.setAccessibleName(tr("Score {score}", score=score_text(board)))
        if self._model.position.cursor is None:
            turn = board.turn + (not board.ending)
            self._turn.setText(tr("of {most} · turn {turn}", most=most, turn=turn))
        elif board.turn:
            self._turn.setText(tr("of {most} · after turn {turn}", most=most, turn=board.turn))
        else:
            self._turn.setText(tr("of {most} · the deal", most=most))
        self._show_the_game(board.mode, board.setup.rules)

    def show_urgency(self) -> None:
        """The banner is gold on the player's turn, unless a button is: a suggested move's, or a lesson's."""
        model = self._model
        is_mine = model.view.viewer == model.view.board.current and model.takes_moves and not model.pause
        is_advised = not model.session.has_aids or any(each.move == model.advised for each in model.offers)
        set_style_flag(self.banner, "urgent", is_mine and not is_advised)
        set_style_flag(self.banner, "imagined", model.position.line is not None)

    def _headline(self) -> str:
        model = self._model
        is_over = model.session.finished_record is not None
        if model.is_live and not model.session.is_connected:
            return tr("Not connected")
        if model.is_live:
            return tr("Paused") if model.pause else model.narrator.shortened().prompt(model.view)
        if model.position.cursor is None and model.session.is_puzzle:
            return tr("What comes of it")
        if model.position.cursor is None:
            return tr("Game over") if is_over else tr("Unfinished")
        if line := model.position.line:
            return self._headline_of(line)
        return (self._replay_title or self._replays_name()) if is_over else tr("Looking back")

    def _headline_of(self, line: Line) -> str:
        model = self._model
        board = model.view.board
        narrator = model.narrator.shortened()
        if line.is_best:
            return tr("The bots play this deal")
        if self._line_title:
            return self._line_title
        if board.ending:
            return tr("What if…")
        if model.position.retry is Retry.PLAYING_ON:
            return narrator.prompt(model.view)
        if model.position.retry and line.moves:
            return tr("What comes of it")
        return tr("What if? {name} to move", name=narrator.name(board.current))

    def _replays_name(self) -> str:
        review = self._review.review
        if self._model.position.review_row is None:
            return tr("Replay")
        if not (review and review.is_proved):
            return tr("Review")
        score = self._model.session.view.board.score
        return tr("Review: {score} of a possible {best}", score=score, best=review.best)

    def _show_the_game(self, mode: Mode, rules: HouseRules) -> None:
        session = self._model.session
        is_usual = mode in list(Mode)
        conventions = session.options.conventions
        name = tr("Memory game") if session.is_from_memory else mode_name(mode) if is_usual else ""
        if day := session.options.day:
            name = deal_name(day)
        unusual = (
            "" if is_usual else mode_name(mode),
            "" if conventions is Conventions.NONE else conventions_name(conventions),
            *unusual_rules(rules),
            "" if is_usual else odd_suits_line(mode.kinds),
        )
        played_on = origin_name(Origin.BRANCH) if session.is_played_on else ""
        self._game.present(" · ".join(filter(None, (name, played_on))))
        self._unusual.setText(" · ".join(filter(None, unusual)))
        names = [] if is_usual else [mode_name(mode), site_name_sentence(mode)]
        details = [*names, mode_line(mode), rules_sentence(rules), conventions_sentence(conventions)]
        for label in (self._game, self._unusual):
            set_tooltip(label, "\n".join(details))
