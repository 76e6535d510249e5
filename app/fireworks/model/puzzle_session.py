"""A puzzle as a game that the table can show: one seat's view, which takes one move and has it judged."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from fireworks.analysis.puzzles import Attempt, Puzzle, attempt
from fireworks.bots import Reason
from fireworks.bots.levels import Agreement
from fireworks.engine import Game, Move, View
from fireworks.engine.replay import position_at
from fireworks.games.options import GameOptions
from fireworks.games.record import Player
from fireworks.room.commands.command import Command
from fireworks.room.commands.turns import Submit
from fireworks.room.options import RoomOptions
from fireworks.room.session import Session
from fireworks.system.signals import Signal
from fireworks.system.worker import Worker


class PuzzleSession(Session):
    """It has no room. The bots' answers to a move follow one by one, `pace` seconds apart."""

    is_puzzle = True

    def __init__(self, puzzle: Puzzle, players: Sequence[Player], pace: Callable[[], float]) -> None:
        super().__init__(0, puzzle.key, lambda command: None)
        self.puzzle = puzzle
        self.players = tuple(players)
        setup = puzzle.setup
        self.options = GameOptions(setup.mode, setup.rules, conventions=puzzle.agreement.conventions)
        # Where the question is which card to play, the coach would give the answer.
        self.room_options = RoomOptions(coach=not puzzle.asks_which_card, hint_preview=False)
        self.judged = Signal()
        self.move: Move | None = None
        self.attempt: Attempt | None = None  # once the move has been judged
        self.is_shown = False  # the move is the puzzle's answer, and not the player's
        self._pace = pace
        self._judge = Worker()
        self._next_answer: asyncio.TimerHandle | None = None
        self._show(puzzle.game)

    @property
    def agreement(self) -> Agreement:
        return self.puzzle.agreement

    @property
    def is_being_played(self) -> bool:
        return self.move is None

    def allows(self, kind: type[Command]) -> bool:
        return kind is Submit

    def submit(self, move: Move, reason: Reason | None = None, *, is_suggested: bool = False) -> None:
        self.move = move
        self._show(self.puzzle.game.after(move))
        self._judge.run(partial(attempt, self.puzzle, move), self._take_verdict)

    def again(self) -> None:
        self.close()
        self.move = self.attempt = None
        self.is_shown = False
        self._show(self.puzzle.game)

    def show_answer(self) -> None:
        self.again()
        self.is_shown = True
        self.submit(self.puzzle.answer)

    def close(self) -> None:
        self._judge.cancel()
        if self._next_answer:
            self._next_answer.cancel()

    def _take_verdict(self, verdict: Attempt) -> None:
        self.attempt = verdict
        self.room_options = RoomOptions(hint_preview=False)
        self._play_out(verdict.game)
        self.judged.emit()

    def _play_out(self, game: Game) -> None:
        def answer() -> None:
            self._show(position_at(game, self.view.board.turn + 1))
            self._play_out(game)

        if self.view.board.turn < game.board.turn:
            self._next_answer = asyncio.get_running_loop().call_later(self._pace(), answer)

    def _show(self, game: Game) -> None:
        """Even at the game's end the seat's cards stay hidden, since the player may try again."""
        seat = self.puzzle.seat
        self.views[seat] = View.fold(seat, game.events_for(seat)[: game.board.turn + 1])
        self.refresh()
