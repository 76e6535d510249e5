"""The table's chat."""

from PySide6.QtWidgets import QWidget

from fireworks.model.visit import Visit
from fireworks.net.guest import Presence
from fireworks.net.limits import CHAT_LENGTH
from fireworks.net.messages import Say
from fireworks.records.names import one_line
from fireworks.ui.theme import Look
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Line, explain
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.lines import Lines
from fireworks.words.network import remark_line
from fireworks.words.translation import tr


class ChatBox(QWidget):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._guest = visit.guest
        self.lines = Lines(tr("Chat"))
        self.field = field(tr("Say something"), longest=CHAT_LENGTH)
        self.setLayout(column(Line(tr("CHAT"), "caption"), (self.lines, 1), self.field, gap=4))
        self.field.returnPressed.connect(self._say)
        visit.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        guest = self._guest
        self.lines.present([("", remark_line(remark), Look.theme.text) for remark in guest.chat])
        playing = guest.session is not None and not guest.session.view.board.ending
        watching = guest.me is not None and guest.me.watching
        off = playing and not watching and guest.status is not None and not guest.status.options.chat_in_play
        self.field.setEnabled(guest.presence is Presence.PRESENT and not off)
        self.field.setPlaceholderText(tr("Off during play") if off else tr("Say something"))
        explain(self.field, tr("The players read this only after the game.") if playing and watching else "")

    def _say(self) -> None:
        if text := one_line(self.field.text(), CHAT_LENGTH):
            self._guest.send(Say(text))
        self.field.clear()
