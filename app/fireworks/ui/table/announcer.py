"""Plays each move's sound and announces it to a screen reader.

Others in the room may hear it, so it says only what is public.
"""

from PySide6.QtWidgets import QWidget

from fireworks.engine import RANKS, Played, Turn
from fireworks.model.preferences import Preferences
from fireworks.model.table import TableModel
from fireworks.text.rules import ending_sentence, score_text
from fireworks.ui import sounds
from fireworks.ui.sounds import Sound
from fireworks.ui.widgets.labels import announce


class Announcer:
    def __init__(self, table: QWidget, model: TableModel, settings: Preferences) -> None:
        self._table = table
        self._model = model
        self._settings = settings
        self._board = model.view.board
        model.changed.connect(self._follow)

    def _follow(self) -> None:
        model = self._model
        before = self._board
        board = model.view.board
        self._board = board
        moved = board.turn == before.turn + 1
        if not moved and (board.turn != before.turn or board.ending == before.ending):
            return
        turn = model.view.turns[-1] if moved else None
        said = [model.narrator_at(before.turn).sentence(turn)] if turn else []
        if board.ending:
            said += [ending_sentence(board.ending), score_text(board)]
        elif model.is_live:
            said.append(model.narrator.prompt(model.view))
        announce(self._table, " ".join(said))
        if self._settings.sound and (sound := self._sound(turn)):
            sounds.play(sound)

    def _sound(self, turn: Turn | None) -> Sound | None:
        """One sound a move: a bomb or a finished stack first, then my turn, then any other play."""
        view = self._model.view
        if isinstance(turn, Played) and (not turn.fits or turn.face.rank == RANKS[-1]):
            return Sound.STACK if turn.fits else Sound.BOMB
        if self._model.is_live and view.viewer == view.board.current:
            return Sound.TURN
        return Sound.PLAY if isinstance(turn, Played) else None
