"""The real table with one position on it, and a panel that asks for a move and judges it."""

from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.model.puzzle_book import Keys, Posed, PuzzleBook, Tally
from fireworks.model.puzzle_session import PuzzleSession
from fireworks.text.attempts import attempt_sentences, puzzle_prompt, puzzle_topic
from fireworks.text.library import recent_date_text
from fireworks.text.puzzles import assumption_sentence, grade_name, return_sentence, tally_text
from fireworks.text.rules import conventions_name
from fireworks.text.translation import tr
from fireworks.ui.art.puzzles import draw_grade, draw_missed_chance
from fireworks.ui.menus import action
from fireworks.ui.screen import AppContext
from fireworks.ui.table.briefing import Briefing, Mood, Page
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.layouts import show_if
from fireworks.ui.widgets.notices import Notice
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import SmallTile


class PuzzleTable(TableScreen):
    side_share = 0.25
    session: PuzzleSession

    def __init__(self, context: AppContext, book: PuzzleBook, posed: Posed, following: Keys) -> None:
        super().__init__(context, PuzzleSession(posed.puzzle, posed.players, context.settings.bot_pace))
        self._book = book
        self._posed = posed
        self._following = following
        self.open_again = self._open_again
        self.briefing = Briefing()
        self.source = _Source(context, book, posed)
        self.side.insertWidget(0, self.briefing)
        self.side.insertWidget(0, self.source)
        self.give_up.setVisible(False)
        self.add_to_menu(
            action(self, tr("Try again"), self._try_again),
            action(self, tr("Show the answer"), self._show_the_answer),
            action(self, tr("Next puzzle"), self._go_on, "Ctrl+Right"),
        )
        self.session.judged.connect(self._take_the_verdict)
        self.model.changed.connect(self._brief)
        self.on_finish += [self.session.close, book.stop_checking]

    def enter(self) -> None:
        super().enter()
        self.preferences_changed()
        self._brief()
        self._book.check(first=self._following)

    def preferences_changed(self) -> None:
        show_if(self.source, not self.context.settings.large_text)  # or no room is left for the log
        super().preferences_changed()

    def leave(self) -> None:
        self.context.navigator.puzzles()

    def _open_again(self) -> None:
        self.context.go(table := PuzzleTable(self.context, self._book, self._posed, self._following))
        if self.session.is_shown:
            table.session.show_answer()
        elif self.session.move:
            table.session.submit(self.session.move)

    def _try_again(self) -> None:
        self.model.look_at(None)
        self.session.again()
        self.setFocus()

    def _show_the_answer(self) -> None:
        self.model.look_at(None)
        self.session.show_answer()

    def _go_on(self) -> None:
        self.context.navigator.puzzle(self._following)

    def _take_the_verdict(self) -> None:
        session = self.session
        assert session.attempt
        self._book.note_try(session.key, solved=session.attempt.serves and not session.is_shown)
        if not self._book.is_saved:
            text = tr("Your progress can’t be saved, so it lasts only until you quit.")
            self.notices.post("unsaved", Notice(text))
        self.source.refresh()
        self._brief()
        self.briefing.buttons[0].setFocus()

    def _brief(self) -> None:
        page = self._page()
        is_looking_back = self.model.position.cursor is not None  # the way back is gold then
        self.briefing.present(replace(page, leads=False) if is_looking_back else page)

    def _page(self) -> Page:
        session = self.session
        puzzle = session.puzzle
        attempt = session.attempt
        narrator = self.model.narrator
        conventions = puzzle.agreement.conventions
        caption = conventions_name(conventions)
        answer = {tr("Show the answer"): self._show_the_answer}
        again = {tr("Try again"): self._try_again}
        onward = {tr("Next puzzle") if self._following else tr("All puzzles"): self._go_on}
        if session.move and not attempt:
            return Page(caption, tr("Let’s see…"))
        if not attempt:
            words = puzzle_prompt(puzzle, narrator)
            if conventions is Conventions.NONE:
                words += f"\n{assumption_sentence(conventions)}"
            return Page(caption, tr("Your move"), words, answer, leads=False)
        words = attempt_sentences(puzzle, attempt, narrator)
        if not attempt.serves:
            return Page(tr("Not quite"), tr("Have another look"), words, again | answer, mood=Mood.CHANCE)
        if due := self._book.progress(session.key).due:
            words += f"\n{return_sentence(due)}"
        topic = puzzle_topic(puzzle)
        if session.is_shown:
            return Page(topic, tr("The answer"), words, onward | again)
        return Page(topic, tr("That’s it") if due else tr("Solved!"), words, onward, mood=Mood.SUCCESS)


class _Source(SmallTile):
    """Where the puzzle is from: a grade, with its firework, or a game. It leads to all the puzzles."""

    def __init__(self, context: AppContext, book: PuzzleBook, posed: Posed) -> None:
        self._book = book
        self._puzzle = puzzle = posed.puzzle
        self._firework = Picture(draw_grade, Tally(puzzle.grade), "emblem")
        if posed.played is None:
            super().__init__(grade_name(puzzle.grade), self._firework, context.navigator.puzzles)
            self.refresh()
        else:
            card = Picture(draw_missed_chance, None, "emblem")
            super().__init__(tr("From your game"), card, context.navigator.puzzles)
            self.describe(recent_date_text(posed.played))

    def refresh(self) -> None:
        if grade := self._puzzle.grade:
            tally = self._book.tally(grade, self._puzzle.agreement.conventions)
            self._firework.state = tally
            self._firework.update()
            self.describe(tally_text(tally.solved, tally.total))
