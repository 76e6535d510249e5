"""What the side panel says and offers at each step of a review, and in a line."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from fireworks.analysis.puzzles import Puzzle
from fireworks.analysis.review import Review
from fireworks.analysis.slips import Kind, Slip
from fireworks.games.record import Record
from fireworks.model.lines import Lines
from fireworks.model.review import ReviewModel, turn_of
from fireworks.model.table import TableModel
from fireworks.room.updates import Line, Retry
from fireworks.text.attempts import attempt_sentences, puzzle_prompt
from fireworks.text.review import best_sentence, score_range, slip_words
from fireworks.text.translation import counted, tr
from fireworks.ui.table.briefing import Actions, Mood, Page


class ReplayPages:
    def __init__(
        self,
        model: TableModel,
        lines: Lines,
        review: ReviewModel,
        what_is_next: Callable[[Kind | None], Actions],
    ) -> None:
        """`what_is_next` is told which kind of chance the player missed most often, if any."""
        self._model = model
        self._lines = lines
        self._review = review
        self._what_is_next = what_is_next

    def current(self, record: Record) -> Page | None:
        """None in a plain replay."""
        position = self._model.position
        review = self._review
        if position.is_a_what_if:
            return self._what_if(record)
        if position.line and position.line.is_best:
            score = position.timeline.board.score
            headline = tr("The bots score {score}", score=score)
            return Page(tr("The same deal"), headline, tr("Like you, they can’t see their own cards."))
        if position.review_row is None:
            return None
        if not (review.review and review.is_whole):
            return self._waiting(record)
        if position.line and (puzzle := review.puzzle):
            return self._retry(puzzle, position.line, record)
        turn = position.view.board.turn
        if review.slip and turn_of(review.slip) - 1 <= turn <= review.slip.turn:
            return self._slip(review.slip, record)
        if not review.slip and turn == record.board.turn:
            return self._summing_up(review.review, record)
        return self._elsewhere(review.review, turn)

    def _waiting(self, record: Record) -> Page:
        review = self._review
        known = best_sentence(review.review, record.game) if review.review else ""
        if review.has_failed:
            words = f"{known} {tr('You can still step through the game, and try a line.')}".strip()
            choices: Actions = {tr("Try again"): review.start_again}
            return Page("", tr("The review could not be worked out."), words, choices)
        if review.review:
            return Page("", tr("Looking for the turns that mattered…"), known)
        return Page("", tr("Working out what this deal allowed…"))

    def _slip(self, slip: Slip, record: Record) -> Page:
        review = self._review
        words = slip_words(slip, record, self._model.position.you)
        if not slip.cause:
            caption = tr("Nobody’s fault · turn {turn}", turn=slip.turn)
            return Page(caption, words.headline, words.sentence, self._onward())
        choices: Actions = {tr("Try that turn again"): review.try_again, **self._answer()}
        return Page(self._caption(), words.headline, words.sentence, choices, mood=Mood.CHANCE)

    def _elsewhere(self, review: Review, turn: int) -> Page:
        """The player has moved along the curve, away from the row that is picked."""
        past = sum(turn_of(slip) <= turn for slip in self._review.slips)
        headline = tr("Still in reach: {score}", score=score_range(review, turn))
        return Page(
            tr("After turn {turn}", turn=turn),
            headline,
            tr("That is with every card in sight."),
            self._onward(past - 1),
        )

    def _retry(self, puzzle: Puzzle, line: Line, record: Record) -> Page:
        review = self._review
        model = self._model
        narrator = model.narrator
        caption = self._caption()
        again: Actions = {tr("Try again"): review.try_again}
        if model.position.retry is Retry.PLAYING_ON:
            return self._playing_on(record)
        if not line.moves:
            headline = tr("Find a better move for {name}", name=narrator.name(puzzle.seat))
            if puzzle.seat == model.position.you and not model.is_led:
                headline = tr("Find a better move")
            prompt = puzzle_prompt(puzzle, narrator)
            return Page(caption, headline, prompt, self._answer(), leads=False, mood=Mood.CHANCE)
        if not (attempt := review.attempt):
            return Page(caption, tr("Seeing what comes of it…"), mood=Mood.CHANCE)
        words = attempt_sentences(puzzle, attempt, narrator)
        if not attempt.serves:
            return Page(caption, tr("Not quite"), words, {**again, **self._answer()}, mood=Mood.CHANCE)
        if attempt.is_only_safe:
            return Page(caption, tr("Safe, but slow"), words, {**again, **self._answer(), **self._onward()})
        headline = tr("A better move") if model.position.retry is Retry.SHOWN else tr("Yes, that works!")
        choices = dict(self._onward())
        if not attempt.game.board.ending:
            choices[tr("Play on with the bots")] = review.play_on
        return Page(caption, headline, words, choices, mood=Mood.SUCCESS)

    def _playing_on(self, record: Record) -> Page:
        board = self._model.view.board
        caption = tr("Playing on")
        real = tr("The real game scored {score}.", score=record.board.score)
        if board.ending:
            mood = Mood.SUCCESS if board.score > record.board.score else Mood.PLAIN
            headline = tr("This time you score {score}", score=board.score)
            return Page(caption, headline, real, self._onward(), mood=mood)
        choices: Actions = {tr("Let the bots finish"): self._lines.let_bots_finish, **self._onward()}
        words = f"{tr('Bots have the other seats.')} {real}"
        return Page(caption, tr("Can you do better?"), words, choices, leads=False)

    def _what_if(self, record: Record) -> Page:
        model = self._model
        board = model.view.board
        real = tr("The real game scored {score}.", score=record.board.score)
        if board.ending:
            return Page(tr("What if…"), tr("This line scores {score}", score=board.score), real)
        score = "…"
        if reach := self._lines.in_reach:
            score = str(reach.low) if reach.is_proved else f"{reach.low}–{reach.high}"
        words = f"{tr('That is with every card in sight.')} {real}"
        if model.position.line and not model.position.line.moves and not model.is_led:
            words = tr(
                "What if {name} had moved differently? Pick a card. The real game stays as it was.",
                name=model.narrator.shortened().name(board.current),
            )
        choices: Actions = {tr("Let the bots finish"): self._lines.let_bots_finish}
        return Page(tr("What if…"), tr("Still in reach: {score}", score=score), words, choices, leads=False)

    def _summing_up(self, review: Review, record: Record) -> Page:
        slips = self._review.slips
        chances = self._review.chances
        if points := sum(slip.points for slip in chances):
            headline = counted(
                points, "{count} more point was within reach", "{count} more points were within reach"
            )
        elif any(slip.points for slip in slips):
            headline = tr("Well played: only luck cost you points")
        elif review.highs[0] <= record.board.score:
            headline = tr("No team could have done better with this deal.")
        elif review.lows[-1] == review.highs[0]:
            headline = tr("No point had been lost when the game was given up")
        else:
            headline = tr("No turn is proved to have cost a point.")
        own_seats = self._model.position.own_seats
        missed = Counter(slip.kind for slip in chances if slip.cause and slip.cause.seat in own_seats)
        words = best_sentence(review, record.game)
        return Page(
            tr("Summing up"),
            headline,
            words,
            self._what_is_next(max(missed, key=missed.__getitem__, default=None)),
        )

    def _caption(self) -> str:
        chances = self._review.chances
        if (slip := self._review.slip) not in chances or not slip:
            return ""
        return counted(
            len(chances),
            "{number} of {count} chance · turn {turn}",
            "{number} of {count} chances · turn {turn}",
            number=chances.index(slip) + 1,
            turn=turn_of(slip),
        )

    def _answer(self) -> Actions:
        return {tr("Show the better move"): self._review.show_the_better_move}

    def _onward(self, after: int | None = None) -> Actions:
        """From that row, or else from the one that is picked."""
        review = self._review
        row = review.next_chance(self._model.position.review_row or 0 if after is None else after)
        return {tr("Next chance") if row < len(review.slips) else tr("Sum up"): partial(review.show, row)}
