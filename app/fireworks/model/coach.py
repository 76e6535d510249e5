"""Finds the hint that a player asks the coach about."""

from fireworks.bots.coach import Meaning, Sense, meanings
from fireworks.engine import CardId, Hinted, View
from fireworks.model.hint_history import turns_since_moved
from fireworks.model.table import TableModel


class Coach:
    def __init__(self, model: TableModel) -> None:
        self._model = model

    @property
    def view(self) -> View:
        """During a game it is the present, so that any line of the log can be asked about."""
        session = self._model.session
        return self._model.view if session.finished_record else session.view

    @property
    def is_available(self) -> bool:
        session = self._model.session
        is_allowed = session.room_options.coach and not session.is_from_memory
        return (is_allowed or session.finished_record is not None) and isinstance(self.view.viewer, int)

    @property
    def has_news(self) -> bool:
        """A teammate has given a hint since the viewer's last turn, or one is being looked back at."""
        if not self.is_available:
            return False
        if (cursor := self._model.position.cursor) is not None:
            return self.can_explain(cursor - 1)
        view = self.view
        fresh = () if view.board.ending else turns_since_moved(view, view.seat)
        return any(isinstance(turn, Hinted) for turn in fresh)

    def can_explain(self, turn: int) -> bool:
        view = self.view
        if not (self.is_available and 0 <= turn < view.board.turn):
            return False
        return isinstance(hint := view.turns[turn], Hinted) and hint.seat != view.viewer

    def of_turn(self, turn: int) -> Meaning | None:
        return next((each for each in self._meanings() if each.turn == turn), None)

    def of_card(self, card: CardId) -> Meaning | None:
        """The latest hint that touched it or called for it."""
        return next((each for each in reversed(self._meanings()) if each.is_about(card)), None)

    def news(self) -> Meaning | None:
        """The hint behind `has_news`. Of several, one that is meant for the viewer."""
        if self._model.position.cursor is not None:
            return self.latest()
        board = self.view.board
        fresh = [each for each in self._meanings() if each.turn > board.turn - board.setup.players]
        return max(fresh, key=lambda each: (each.sense is not Sense.NOTHING, each.turn), default=None)

    def latest(self) -> Meaning | None:
        """The hint that is looked back at, or else the last one that was meant for the viewer."""
        if (cursor := self._model.position.cursor) is not None and self.can_explain(cursor - 1):
            return self.of_turn(cursor - 1)
        return next((each for each in reversed(self._meanings()) if each.sense is not Sense.NOTHING), None)

    def _meanings(self) -> list[Meaning]:
        return meanings(self.view) if self.is_available else []
