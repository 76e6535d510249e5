"""Where an old deal goes on from. It stands in the place of the decks, which can't be chosen then."""

from fireworks.games.deal import Rerun
from fireworks.model.room import RoomModel
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.art.game_sky import draw_stacks, tops_of
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.painted import Panel, Picture


class RerunPanel(Panel):
    def __init__(self, room: RoomModel, rerun: Rerun) -> None:
        super().__init__()
        self._room = room
        self._board = board = rerun.game.board
        stacks = Picture(draw_stacks, tops_of(board), "deck")
        self._line = Text(wrap=True, centred=True)
        self.setLayout(column((stacks, 1), self._line, gap=10, margin=14))
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        players = self._room.status.next_players
        said = [tr("The same cards and rules, so it sets no best score.")]
        if len(players) == self._board.setup.players:
            said.append(tr("{name} goes first.", name=bidi_isolated(players[self._board.current].name)))
        if self._room.is_local:
            said.append("\n" + tr("To change who plays, open a seat’s ⋯ menu."))
        self._line.setText(" ".join(said))
