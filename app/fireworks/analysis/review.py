"""A game's review: the best score that was still possible after each turn, and why it fell."""

from msgspec import Struct

from fireworks.analysis.slips import Slip
from fireworks.engine import Game, Move
from fireworks.engine.replay import replay


class Review(Struct, frozen=True):
    lows: tuple[int, ...]  # after each number of turns, from 0; a line reaches this
    highs: tuple[int, ...]  # and none beats this
    line: tuple[Move, ...]  # from the deal to `best`
    slips: tuple[Slip, ...] | None = None  # for the `drops` and needless bombs. None until they are known
    bots_score: int | None = None  # on the same deal

    @property
    def best(self) -> int:
        return self.lows[0]

    @property
    def is_proved(self) -> bool:
        return self.lows[0] == self.highs[0]

    @property
    def drops(self) -> list[int]:
        """The turns, counted from 1, that are proved to have lowered the best score."""
        return [turn for turn in range(1, len(self.lows)) if self.highs[turn] < self.lows[turn - 1]]

    def line_in(self, game: Game) -> Game:
        return replay(game.board.setup, game.deck, self.line)
