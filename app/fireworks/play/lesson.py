"""A guided game. It waits for the learner at every step, and is never saved."""

from collections.abc import Sequence

from fireworks.bots import Conventions, Level
from fireworks.engine import Ending, Move
from fireworks.games.lesson_steps import Do, Done, Plan, Read, Step, Topic
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Player, Record
from fireworks.play.local import local_state
from fireworks.room import updates as u
from fireworks.room.client import OwnerClient
from fireworks.room.commands.command import Command
from fireworks.room.commands.turns import Submit
from fireworks.room.options import RoomOptions
from fireworks.room.room import Room
from fireworks.room.session import Session


class Lesson(OwnerClient):
    """The learner's client. It holds back any move but the one asked for, and makes the scripted ones."""

    session: Session

    def __init__(self, plan: Plan, learner: str, teammates: Sequence[str]) -> None:
        has_conventions = plan.conventions is not Conventions.NONE
        level = Level.SHARP if has_conventions else Level.STEADY
        players = (Player(learner), *(Player(name, level) for name in teammates[: plan.setup.players - 1]))
        options = GameOptions(conventions=plan.conventions)
        record = Record(players, plan.game(), Origin.KNOWN, options=options)
        state = local_state(
            record, RoomOptions(take_backs=False, coach=has_conventions, hint_preview=has_conventions)
        )
        super().__init__(Room(state, save=lambda state: True, pace=None))
        self.session.has_aids = False
        self.wrong_move: Move | None = None  # the last one tried at this step, if it was not the right one
        self._steps = plan.steps
        self._place = 0

    @property
    def step(self) -> Step:
        given_up = self.session.view.board.ending is Ending.STOPPED
        return Done(Topic.GIVEN_UP) if given_up else self._steps[self._place]

    @property
    def progress(self) -> tuple[int, int]:
        """This step's number, and how many there are."""
        return self._place + 1, self._place + 1 if isinstance(self.step, Done) else len(self._steps)

    def send(self, command: Command) -> None:
        self.wrong_move = None
        if not isinstance(command, Submit):
            super().send(command)
        elif isinstance(self.step, Do) and command.move == self.step.move:
            self._advance(command.move)
        else:
            self.wrong_move = command.move
            self.deliver(u.Rejected(command.game, command.turn, None))

    def go_on(self) -> None:
        if isinstance(self.step, Read):
            self._advance(*self.step.moves)

    def _advance(self, *moves: Move) -> None:
        self._place += 1
        self.wrong_move = None
        with self.session.changed.held():  # many moves are shown as one jump
            for move in moves:
                if mover := self.room.state.mover:
                    turn = self.session.view.board.turn
                    self.room.handle(mover.member, Submit(self.session.game, turn, move))
