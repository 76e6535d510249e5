"""The puzzles: a firework for each grade, the player's own missed chances, and those that come back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QTabBar

from fireworks.analysis.slips import Kind
from fireworks.bots import Conventions
from fireworks.model.backlog import Backlog
from fireworks.model.puzzle_book import GRADES, Keys, PuzzleBook, Tally
from fireworks.model.saved_games import Trouble
from fireworks.text.puzzles import assumption_sentence, grade_name, next_return_sentence, tally_text
from fireworks.text.rules import conventions_name
from fireworks.text.translation import counted, tr
from fireworks.ui.art import puzzles as art
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import SmallTile, Tile


class PuzzlesScreen(Screen):
    def __init__(self, context: AppContext, book: PuzzleBook, kind: Kind | None = None) -> None:
        """With a kind, it gives way to the puzzles that train it, as soon as the first is known."""
        super().__init__(context)
        self._book = book
        self._kind = kind
        self.open_again = partial(context.navigator.puzzles, kind)
        self._backlog = Backlog(context.games, self)
        self.sets = QTabBar(expanding=False, usesScrollButtons=False)
        self.sets.setAccessibleName(tr("Conventions"))
        for conventions in Conventions:
            self.sets.addTab(conventions_name(conventions))
        self.sets.setCurrentIndex(list(Conventions).index(book.conventions))
        self._assumption = Text(style="quiet", wrap=True, centred=True)
        self.grades = [_GradeTile(grade, partial(self._begin_grade, grade)) for grade in GRADES]
        own_emblem = Picture(art.draw_missed_chance, None, "emblem")
        self.own = SmallTile(tr("Your missed chances"), own_emblem, lambda: self._begin(book.own()))
        again_emblem = Picture(art.draw_return, None, "emblem")
        self.again = SmallTile(tr("Another try"), again_emblem, lambda: self._begin(book.failed()))
        self.start = SingleClickButton(tr("Solve a puzzle"), lambda: self._begin(book.next_up()), "primary")
        page = column(
            STRETCH,
            column(row(STRETCH, self.sets, STRETCH), self._assumption, gap=0),
            (container(row(*((tile, 1) for tile in self.grades), gap=12), "grades"), 20),
            row((self.own, 1), (self.again, 1), gap=12),
            container(row(STRETCH, (self.start, 1), STRETCH), "next-step"),
            STRETCH,
            gap=14,
        )
        middle = row(STRETCH, (container(page, "puzzles"), 100), STRETCH)
        self.setLayout(column(self.heading(tr("Puzzles")), (middle, 1), gap=0, margin=(20, 12)))
        self.sets.currentChanged.connect(self._choose)
        self._backlog.changed.connect(self._look_for_chances)
        self.on_finish += [self._backlog.stop, book.stop_checking]

    def enter(self) -> None:
        self._look_for_chances()
        if self.context.current is self:
            (self.start if self.start.isVisible() else self.sets).setFocus()
            with suppress(Trouble):
                self._backlog.work_on(self._book.latest_games)
            self._refresh()

    def _choose(self, place: int) -> None:
        self._book.choose(list(Conventions)[place])
        self._refresh()

    def _look_for_chances(self) -> None:
        book = self._book
        book.read()
        book.check(self._refresh, book.training(self._kind) if self._kind else [])
        self._refresh()

    def _refresh(self) -> None:
        book = self._book
        if self._kind and (keys := book.training(self._kind)) and book.is_ready(keys[0]):
            self._begin(keys)
            return
        self._assumption.setText(assumption_sentence(book.conventions))
        for grade, tile in zip(GRADES, self.grades, strict=True):
            tile.present(book.tally(grade, book.conventions))
        self.own.describe(self._own_line())
        self.own.setEnabled(bool(book.own()))
        self.again.describe(self._again_line())
        self.again.setEnabled(bool(book.failed()))
        self.start.setVisible(bool(book.next_up()))

    def _own_line(self) -> str:
        book = self._book
        if count := len(book.own()):
            return counted(count, "One from your own games", "{count} from your own games")
        if book.unchecked() or any(map(self._backlog.is_due, book.latest_games)):
            return tr("Looking through your games…")
        return tr("A chance that you miss in a game becomes a puzzle here.")

    def _again_line(self) -> str:
        book = self._book
        if count := len(book.to_try_again()):
            return counted(count, "One to try again", "{count} to try again")
        if due := book.next_return():
            return next_return_sentence(due)
        return tr("A puzzle that you get wrong comes back another day.")

    def _begin_grade(self, grade: int) -> None:
        self._begin(self._book.grade(grade))

    def _begin(self, keys: Keys) -> None:
        self.context.navigator.puzzle(keys)


class _GradeTile(Tile):
    def __init__(self, grade: int, act: Callable[[], object]) -> None:
        self._picture = Picture(art.draw_grade, Tally(grade))
        self._tally = Text(style="quiet", wrap=True, centred=True)
        number = Text(tr("Grade {grade}", grade=grade), "aside", centred=True)
        name = Text(grade_name(grade), "heading", wrap=True, centred=True)
        parts = column((self._picture, 1), column(number, name, self._tally, gap=1), gap=4, margin=(6, 12))
        super().__init__(f"{number.text()}: {name.text()}", parts, act)

    def present(self, tally: Tally) -> None:
        self._picture.state = tally
        self._picture.update()
        self._tally.setText(tally_text(tally.solved, tally.total))
        self.setAccessibleDescription(self._tally.text())
