"""One seat: a face, a name, and either a word on its person or its bot's level."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent

from fireworks.bots import Level
from fireworks.games.portraits import Portrait
from fireworks.model.portraits import portraits_in_room
from fireworks.model.set_up import SetUp
from fireworks.model.ways import Way
from fireworks.room.commands.seats import ChangeBot
from fireworks.room.commands.talk import ChoosePortrait, Rename
from fireworks.room.updates import PersonStatus
from fireworks.text.bots import level_line, level_name
from fireworks.text.evening import person_marks
from fireworks.text.set_up import portrait_name
from fireworks.text.translation import tr
from fireworks.ui.room.people import choices_about, open_menu
from fireworks.ui.room.setup.portrait_button import PortraitButton, ask_for_a_portrait
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.fields import Choice, has_the_cursor, name_field
from fireworks.ui.widgets.labels import ElidedText, Text, set_style_flag, set_tooltip
from fireworks.ui.widgets.layouts import column, show_if
from fireworks.ui.widgets.menu import Menu
from fireworks.ui.widgets.painted import Panel


class SeatTile(Panel):
    named = Signal()  # by Enter in its field

    opacity = 0.85

    def __init__(self, set_up: SetUp, person: PersonStatus, portrait: Portrait) -> None:
        super().__init__()
        self.person = person
        self._set_up = set_up
        self._room = set_up.room
        self.face = PortraitButton(portrait, self._ask_for_a_portrait)
        self.name = name_field()
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._fixed_name = ElidedText(style="name", centred=True)
        self._marks = Text(style="aside", wrap=True, centred=True)
        self.level = Choice(tr("Level"), {level: level_name(level) for level in Level})
        self.menu = Menu(self)
        self.more = Button("⋯", self._open_menu, "slight")
        self.more.setParent(self)
        parts = (self.name, self._fixed_name, self.level, self._marks)
        self.setLayout(column((self.face, 1), *parts, gap=3, margin=(6, 8)))
        self.more.raise_()
        self.setTabOrder(self.level, self.more)
        self.name.editingFinished.connect(self.take_name)
        self.name.returnPressed.connect(self.named)
        self.level.activated.connect(self._change_the_bot)

    def present(self, person: PersonStatus, portrait: Portrait) -> None:
        self.person = person
        room = self._room
        is_me = person == room.client.me
        self.face.portrait = portrait
        self.face.setEnabled(room.may(ChoosePortrait, person))
        self.face.setAccessibleName(
            tr("{name}’s face: {face}", name=person.name, face=portrait_name(portrait))
        )
        set_tooltip(self.face, tr("Choose a face") if self.face.isEnabled() else "")
        self.face.update()
        self._show_the_name(is_me)
        self.level.choose(person.level)
        self.level.setAccessibleName(tr("{name}’s level", name=person.name))
        set_tooltip(self.level, "\n".join(map(level_line, Level)))
        show_if(self.level, room.may(ChangeBot, person))
        self._marks.setText(self._marks_of(person))
        # An empty line keeps the face level with those of the other seats.
        has_a_line = any(self._marks_of(each) for each in room.status.next_players)
        self._marks.setVisible(has_a_line and self.level.isHidden())
        set_style_flag(self._marks, "alarming", person.away)
        set_style_flag(self._marks, "ready", person.ready)
        self.more.setAccessibleName(tr("More for {name}", name=person.name))
        show_if(self.more, bool(choices_about(person, self._set_up, self)))

    def take_name(self) -> None:
        """One that is typed while the room would not take it stays in the field until it will."""
        if not (self.name.isModified() and self._may_rename()):
            return
        self.name.setModified(False)
        if self.person.bot:
            self._change_the_bot()
        else:
            self._set_up.rename(self.person, self.name.text())
        if not self.name.text().strip():
            self.name.setText(self.person.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._marks.setMinimumHeight(self.level.sizeHint().height())
        self.more.adjustSize()
        self.more.move(self.width() - self.more.width() - 2, 2)

    def _marks_of(self, person: PersonStatus) -> str:
        """At one computer everybody is "you"."""
        status = self._room.status
        if self._room.way is Way.HERE and not person.bot:
            return tr("waiting") if status.is_playing and person.is_waiting else ""
        return person_marks(person, status, you=person == self._room.client.me)

    def _show_the_name(self, is_me: bool) -> None:
        name = self.person.name
        self.name.setAccessibleName(tr("Your name") if is_me else tr("Name of {name}", name=name))
        if self.name.isModified() and not has_the_cursor(self.name):
            QTimer.singleShot(0, self, self.take_name)  # later, since it changes the room that is being shown
        if not self.name.isModified() and self.name.text() != name:
            self.name.setText(name)
            self.name.setCursorPosition(0)
        is_being_typed = self.name.isModified() or has_the_cursor(self.name)
        self.name.setVisible(self._may_rename() or is_being_typed)
        self._fixed_name.present(name if self.name.isHidden() else "")
        set_tooltip(self._fixed_name, name)

    def _may_rename(self) -> bool:
        room = self._room
        return room.may(ChangeBot, self.person) or (
            room.may(Rename) and self.person in room.client.own_people
        )

    def _change_the_bot(self) -> None:
        self._room.send(ChangeBot(self.person.id, self.level.value, self.name.text()))

    def _open_menu(self) -> None:
        open_menu(self.menu, self.more, choices_about(self.person, self._set_up, self))

    def _ask_for_a_portrait(self) -> None:
        def choose(portrait: Portrait) -> None:
            self._set_up.choose_portrait(self.person, portrait)
            self.face.arrive()

        taken = portraits_in_room(self._room.status).values()
        ask_for_a_portrait(self, self.face.portrait, taken, choose)
