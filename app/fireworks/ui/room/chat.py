"""The table's chat. Its field is never disabled, or what is being typed would go to the table."""

from PySide6.QtWidgets import QWidget

from fireworks.games.names import one_line
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.talk import Say
from fireworks.room.updates import CHAT_LENGTH, Denied, News
from fireworks.text.translation import tr
from fireworks.ui.room.chat_lines import ChatLines, remark
from fireworks.ui.room.link_question import LinkQuestion
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import column


class ChatBox(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._client = room.client
        self.lines = ChatLines()
        self.field = field(tr("Say something"), longest=CHAT_LENGTH)
        self.field.setObjectName("chat")
        self._unsent = Text(style="warning", wrap=True)
        self._unheard = ""  # the last line sent, until the host repeats it
        self.setLayout(column((self.lines, 1), self._unsent, self.field, gap=4))
        self._unsent.hide()
        self.field.returnPressed.connect(self._say)
        self.lines.link_chosen.connect(lambda links, chosen: LinkQuestion(self, links, chosen))
        room.changed.connect(self._refresh)
        room.news_came.connect(self._hear)
        self._refresh()

    def _refresh(self) -> None:
        client = self._client
        status = self._room.status
        faces = self._room.faces()
        self.lines.present([remark(line, faces.get(line.name)) for line in client.chat])
        if client.chat and client.chat[-1].text == self._unheard:
            self._unheard = ""
        if self._unheard and client.presence is not Presence.PRESENT:
            self._take_back()
        if not self._obstacle():
            self._unsent.hide()
        self.field.setPlaceholderText(tr("Off during play") if self._is_off() else tr("Say something"))
        held = status.is_chat_held and self._room.may(Say)
        set_tooltip(self.field, tr("The players read this only after the game.") if held else "")

    def _say(self) -> None:
        if not (text := one_line(self.field.text(), CHAT_LENGTH)):
            self.field.clear()
        elif self._obstacle():
            self._say_why_not()
        else:
            self._unheard = text
            self.field.clear()
            self._room.send(Say(text))

    def _hear(self, news: News) -> None:
        if isinstance(news, Denied) and news.command == Say.tag():
            self._take_back()

    def _take_back(self) -> None:
        """The line went into a connection that was already dead, or chat was switched off as it went."""
        if not self.field.text():
            self.field.insert(self._unheard)
        self._unheard = ""
        self._say_why_not()

    def _say_why_not(self) -> None:
        self._unsent.present(self._obstacle())
        announce(self, self._unsent.text())

    def _obstacle(self) -> str:
        if self._client.presence is not Presence.PRESENT:
            return tr("Not sent: there is no connection.")
        if self._is_off():
            return tr("Not sent: chat is off during play.")
        return "" if self._room.may(Say) else tr("Not sent: the table is moving to another computer.")

    def _is_off(self) -> bool:
        status = self._room.status
        return Say.tag() not in status.may and not status.is_moving
