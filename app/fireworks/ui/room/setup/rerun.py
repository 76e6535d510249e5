"""Where an old deal goes on from. It stands in the place of the decks, which can't be chosen then."""

from PySide6.QtWidgets import QWidget

from fireworks.games.deal import Rerun
from fireworks.model.room import RoomModel
from fireworks.text.game import bombs_sentence, deck_sentence, hints_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.rules import score_text
from fireworks.text.translation import tr
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.art.game_sky import draw_stacks, tops_of
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.painted import Panel, Picture


class RerunPanel(Panel):
    def __init__(self, room: RoomModel, rerun: Rerun) -> None:
        super().__init__()
        self._room = room
        self._board = board = rerun.game.board
        picture: QWidget
        if board.turn:
            caption = tr("The stacks so far: {score}", score=score_text(board))
            if rerun.moves:
                caption = tr("The stacks after the moves that you tried: {score}", score=score_text(board))
            picture = Picture(draw_stacks, tops_of(board), "stacks-so-far")
        else:
            caption = tr("The same cards. Last time: {score}", score=score_text(rerun.record.board))
            picture = Picture(draw_deck_picture, board.mode, "deck")
        standing = " ".join(say(board) for say in (hints_sentence, bombs_sentence, deck_sentence))
        self._standing = f"{standing}\n" if board.turn else ""
        self._line = Text(style="quiet", wrap=True, centred=True)
        self.setLayout(
            column(Text(caption, "name", centred=True), (picture, 1), self._line, gap=8, margin=10)
        )
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        players = self._room.status.next_players
        first = ""
        if len(players) == self._board.setup.players:
            name = bidi_isolated(players[self._board.current].name)
            is_begun = self._board.turn > 0
            first = tr("{name} moves next.", name=name) if is_begun else tr("{name} goes first.", name=name)
        practice = tr("This is practice, and won’t count towards your best scores.")
        self._line.setText(self._standing + f"{first} {practice}".strip())
