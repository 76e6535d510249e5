"""The one authority over a game. It alone holds the deck."""

from collections.abc import Callable
from dataclasses import replace

from fireworks.bots import Reason
from fireworks.engine import Game, IllegalMove, Move, Refusal, Seat
from fireworks.gamefile.record import Explained, Player, Record
from fireworks.signals import Signal


class Table:
    def __init__(self, record: Record, keep: Callable[[Record], object]) -> None:
        self.record = record
        self.changed = Signal()
        self._keep = keep

    @property
    def game(self) -> Game:
        return self.record.game

    def submit(self, seat: Seat, turn: int, move: Move, reason: Reason | None = None) -> None:
        """Make a move, or raise IllegalMove. A move names its turn, so a repeated or late one can't count."""
        board = self.game.board
        if not board.ending and (seat, turn) != (board.current, board.turn):
            raise IllegalMove(move, Refusal.NOT_YOUR_TURN)
        reasons = self.record.reasons + ((Explained(turn, reason),) if reason else ())
        self._become(replace(self.record, game=self.game.after(move), reasons=reasons))

    def stop(self) -> None:
        if not self.game.board.ending:
            self._become(replace(self.record, game=self.game.stopped()))

    def reseat(self, seat: Seat, player: Player) -> None:
        players = self.record.players
        self._become(replace(self.record, players=(*players[:seat], player, *players[seat + 1 :])))

    def _become(self, record: Record) -> None:
        self.record = record
        # Saved before it is announced, so nobody sees a move that a crash could take back.
        self._keep(record)
        self.changed.emit()
