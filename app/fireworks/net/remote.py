"""The Session of a game that is hosted, here or elsewhere."""

from collections.abc import Callable

from fireworks.bots import Reason
from fireworks.engine import Move, Onlooker, View
from fireworks.engine.replay import whole_game
from fireworks.engine.seeds import seed_number, shuffle
from fireworks.gamefile.record import Origin, Record
from fireworks.net.messages import Aftermath, FromGuest, Status, Submit, Vote
from fireworks.session.session import Session


class RemoteSession(Session):
    def __init__(self, status: Status, view: View, send: Callable[[FromGuest], None], key: str) -> None:
        super().__init__()
        self.game = status.game
        self.unanswered: Submit | None = None  # sent again after a reconnection
        self._send = send
        self.view = view
        self.key = key
        self.is_connected = True
        self.take_status(status)

    def submit(self, move: Move, reason: Reason | None = None) -> None:
        if self.is_connected and not self.unanswered:
            self.unanswered = Submit(self.game, self.view.board.turn, move, reason)
            self._send(self.unanswered)
            self.changed.emit()

    def give_up(self) -> None:
        self._send(Vote(self.game, give_up=True))

    def play_on(self) -> None:
        """Turn down a proposal to give up."""
        self._send(Vote(self.game, give_up=False))

    @property
    def is_sending(self) -> bool:
        return self.unanswered is not None

    def take_connection(self, *, is_connected: bool) -> None:
        if is_connected != self.is_connected:
            self.is_connected = is_connected
            self.changed.emit()

    def take_status(self, status: Status) -> None:
        here = {member.seat for member in status.members if not member.away}
        self.players, self._chosen = status.players, status.chosen_deal
        self.may_suggest = status.options.suggestions
        self.memory = status.memory
        self.away = frozenset(seat for seat in range(len(status.players)) if seat not in here)
        self.changed.emit()

    def take_view(self, view: View, aftermath: Aftermath | None, *, afresh: bool) -> None:
        self.view, self.is_connected = view, True
        if not view.board.ending:
            self.whole = None  # a host that could not save the end has opened the game again
        elif not self.whole:
            self.whole = self._record(
                aftermath if aftermath and aftermath.game == self.game else Aftermath(self.game)
            )
        if self.unanswered and (view.board.ending or view.board.turn != self.unanswered.turn):
            self.unanswered = None
        if self.unanswered and afresh:
            self._send(self.unanswered)
        self.changed.emit()

    def take_rejection(self, turn: int) -> None:
        if self.unanswered and self.unanswered.turn == turn:
            self.unanswered = None
            self.changed.emit()

    def _record(self, aftermath: Aftermath) -> Record:
        game, setup = whole_game(self.view), self.view.board.setup
        mark = (
            Origin.WATCHED
            if self.view.viewer is Onlooker.WATCHER
            else Origin.KNOWN
            if self._chosen
            else Origin.FRESH
        )
        seed = seed_number(aftermath.seed) if aftermath.seed else None
        if seed is not None and shuffle(seed, setup.mode, setup.players)[0] != game.deck:
            seed = None
        return Record(
            self.players, game, mark, seed, reasons=aftermath.reasons, memory=self.memory, key=self.key
        )
