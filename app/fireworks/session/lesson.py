"""A guided game. It waits for the learner at every step, and is never saved."""

from fireworks.bots import Level
from fireworks.engine import Game, Move
from fireworks.gamefile.record import Origin, Player, Record
from fireworks.session.lesson_plans import LEARNER, Do, Done, Plan, Read, Step, Topic
from fireworks.session.session import Session


class LessonSession(Session):
    has_aids = False

    def __init__(self, plan: Plan, learner: str, teammate: str) -> None:
        super().__init__()
        self.players = (Player(learner), Player(teammate, Level.STEADY))
        self.slip: Move | None = None  # the last move tried at this step, which was not the one asked for
        self._steps = plan.steps
        self._place = 0
        self._game = Game.from_deck(plan.setup, plan.deck)
        self._show()

    @property
    def step(self) -> Step:
        return self._steps[self._place]

    @property
    def progress(self) -> tuple[int, int]:
        """This step's number, and how many there are."""
        return self._place + 1, len(self._steps)

    def submit(self, move: Move) -> None:
        """Any move but the one asked for is held back, so the deal stays as the lesson describes it."""
        if isinstance(self.step, Do) and move == self.step.move:
            self._advance(move)
        else:
            self.slip = move
            self._show()

    def go_on(self) -> None:
        if isinstance(self.step, Read):
            self._advance(*self.step.moves)

    def give_up(self) -> None:
        if not self.whole:
            self._game = self._game.stopped()
            self._steps, self.slip = (*self._steps[: self._place], Done(Topic.GIVEN_UP)), None
            self._show()

    def _advance(self, *moves: Move) -> None:
        for move in moves:
            self._game = self._game.after(move)
        self._place, self.slip = self._place + 1, None
        self._show()

    def _show(self) -> None:
        self.view = self._game.view(LEARNER)
        self.whole = Record(self.players, self._game, Origin.KNOWN) if self._game.board.ending else None
        self.changed.emit()
