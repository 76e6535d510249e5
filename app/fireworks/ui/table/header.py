"""The strip across the top: the score, whose turn it is, and what is unusual about the game."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from fireworks.bots import Conventions
from fireworks.engine import HouseRules, Mode
from fireworks.games.record import Origin
from fireworks.model.table import TableModel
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
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class Header(QWidget):
    def __init__(self, model: TableModel, *buttons: Button) -> None:
        super().__init__()
        self._model = model
        self.banner = ElidedText(style="banner", centred=True)
        self._score = Text(style="title")
        self._turn = ElidedText(style="aside")
        self._game = ElidedText(style="aside")
        self.buttons = row(*buttons, gap=0)
        self._standing = container(
            row(self._score, column(self._turn, self._game, gap=0), STRETCH, margin=(4, 0))
        )
        self.aside = Text(style="aside", wrap=True)  # in the score's place during the finale
        corner = container(row(self._standing, self.aside))
        corner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # It has the whole width, which no turn changes, so its wrapping never moves the cards.
        self._unusual = Text(style="aside", wrap=True, centred=True)
        strip = row((corner, 1), self.banner, (row(STRETCH, self.buttons), 1))
        self.setLayout(column(strip, self._unusual, gap=1))
        self.refresh()
        self.make_way(for_the_finale=False)

    def make_way(self, for_the_finale: bool) -> None:
        """The finale counts the score up by itself."""
        self.aside.setVisible(for_the_finale)
        self._standing.setVisible(not for_the_finale)
        self.banner.setVisible(not for_the_finale)
        self._unusual.setVisible(bool(self._unusual.text()) and not for_the_finale)

    def refresh(self) -> None:
        view = self._model.view
        board = view.board
        if self._model.is_live and not self._model.session.is_connected:
            self.banner.setText(tr("Not connected"))
        elif self._model.is_live:
            self.banner.setText(self._model.narrator.shortened().prompt(view))
        elif self._model.position.cursor is None:
            self.banner.setText(tr("Game over") if self._model.session.finished_record else tr("Unfinished"))
        elif line := self._model.position.line:
            self.banner.setText(tr("Best line") if line.is_best else tr("Another line"))
        else:
            self.banner.setText(tr("Replay") if self._model.session.finished_record else tr("Looking back"))
        self._score.setText(str(board.score))
        self._score.setAccessibleName(tr("Score {score}", score=score_text(board)))
        turn = board.turn + (not board.ending)
        self._turn.setText(tr("of {most} · turn {turn}", most=board.mode.perfect_score, turn=turn))
        self._show_the_game(board.mode, board.setup.rules)

    def show_urgency(self) -> None:
        """The banner is gold on the player's turn, unless a button is: a suggested move's, or a lesson's."""
        model = self._model
        is_mine = model.view.viewer == model.view.board.current and model.takes_moves
        is_advised = not model.session.has_aids or any(each.move == model.advised for each in model.offers)
        set_style_flag(self.banner, "urgent", is_mine and not is_advised)

    def _show_the_game(self, mode: Mode, rules: HouseRules) -> None:
        session = self._model.session
        is_usual = mode in list(Mode)
        conventions = session.options.conventions
        name = tr("Memory game") if session.is_from_memory else mode_name(mode) if is_usual else ""
        unusual = (
            "" if is_usual else mode_name(mode),
            "" if conventions is Conventions.NONE else conventions_name(conventions),
            *unusual_rules(rules),
            origin_name(Origin.BRANCH) if session.is_played_on else "",
            "" if is_usual else odd_suits_line(mode.kinds),
        )
        self._game.present(name)
        self._unusual.setText(" · ".join(filter(None, unusual)))
        names = [] if is_usual else [mode_name(mode), site_name_sentence(mode)]
        details = [*names, mode_line(mode), rules_sentence(rules), conventions_sentence(conventions)]
        for label in (self._game, self._unusual):
            set_tooltip(label, "\n".join(details))
