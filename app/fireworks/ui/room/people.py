"""Who is at the table, and what can be done about each of them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fireworks import __version__
from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.names import clean_name
from fireworks.model.guest import GuestModel
from fireworks.model.room import RoomModel
from fireworks.room.commands.seats import (
    AddBot,
    AddCompanion,
    AskForSeat,
    GiveSeat,
    Remove,
    Reorder,
    SitOut,
    StandIn,
)
from fireworks.room.updates import PersonId, PersonStatus, Status
from fireworks.text.bots import bot_name, level_line
from fireworks.text.evening import face_up_sentence, person_marks
from fireworks.text.names import bidi_isolated
from fireworks.text.network import versions_line
from fireworks.text.translation import tr
from fireworks.ui.menus import add_action
from fireworks.ui.room.leaving import STAND_IN
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row, show_if
from fireworks.ui.widgets.lists import Row, RowList, Tone
from fireworks.ui.widgets.overlay import Overlay, confirm


class People(QWidget):
    def __init__(self, room: RoomModel) -> None:
        super().__init__()
        self._room = room
        self._client = room.client
        self.people: RowList[PersonId] = RowList(tr("Players"))
        self.seat_menu = QMenu(self)
        self._seat = self.people.button(
            tr("Seat…"), self._show_seat_menu, applies=lambda key: bool(self._seat_choices(key))
        )
        self._up = self.people.button(
            tr("Move up"), self._move_up, applies=lambda key: key in self._order()[1:]
        )
        self._remove = self.people.button(
            tr("Remove"), self._ask_to_remove, applies=lambda key: room.may(Remove, self._person(key))
        )
        self._companion = SingleClickButton(f"+ {tr('Someone at this computer')}", self._ask_who, "small")
        self._versions = Text(style="aside", wrap=True)
        self._add_bots = container(row(*(self._bot_button(level) for level in Level), STRETCH))
        controls = row(STRETCH, self._seat, self._up, self._remove, gap=4)
        self.setLayout(
            column(
                (self.people, 1),
                controls,
                self._add_bots,
                row(self._companion, STRETCH),
                self._versions,
                gap=6,
            )
        )
        room.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        client = self._client
        status = self._room.status
        if not client.welcome:
            return
        show_if(self._add_bots, client.may(AddBot) and not status.is_playing)
        show_if(self._companion, client.may(AddCompanion))
        show_if(self._up, client.may(Reorder))
        show_if(self._remove, client.is_captain or len(client.own_people) > 1)
        self._versions.setText(
            versions_line(client.welcome.app if isinstance(self._room, GuestModel) else __version__)
        )
        self._versions.setVisible(not self._room.is_local)
        people = sorted(status.people, key=lambda person: person.watching or person.sits_out)
        self.people.present([self._row(status, person) for person in people])

    def _row(self, status: Status, person: PersonStatus) -> Row[PersonId]:
        marks = person_marks(person, status, you=person == self._client.me)
        if self._room.is_local and not person.bot:
            marks = tr("sits out") if person.sits_out else ""
        return Row(person.id, person.name, marks, Tone.WARNING if person.away else Tone.QUIET)

    def _person(self, key: PersonId) -> PersonStatus:
        return next(each for each in self._room.status.people if each.id == key)

    def _seat_choices(self, key: PersonId) -> dict[str, Callable[[], object]]:
        room = self._room
        person = self._person(key)
        choices = seat_requests(self, room, person)
        if room.may(StandIn, person) and person.stand_in:
            choices[tr("Take the seat back")] = room.sending(StandIn(key, None))
        elif room.may(StandIn, person):
            choices[tr("Let a bot play for them")] = room.sending(StandIn(key, STAND_IN))
        elif room.may(AddBot) and person.away and person.seat is not None and room.status.is_playing:
            choices[tr("Let a bot play for them")] = partial(room.add_bot, STAND_IN, person.seat)
        if room.may(SitOut, person):
            label = tr("Sit in") if person.sits_out else tr("Sit out")
            choices[label] = room.sending(SitOut(key, not person.sits_out))
        return choices

    def _show_seat_menu(self, key: PersonId) -> None:
        self.seat_menu.clear()
        for text, act in self._seat_choices(key).items():
            add_action(self.seat_menu, text.replace("&", "&&"), act)
        self.seat_menu.popup(self._seat.mapToGlobal(self._seat.rect().bottomLeft()))

    def _order(self) -> list[PersonId]:
        """The seats that can be rearranged."""
        return [each.id for each in self._room.status.next_players] if self._room.may(Reorder) else []

    def _move_up(self, key: PersonId) -> None:
        order = self._order()
        order.insert(order.index(key) - 1, order.pop(order.index(key)))
        self._room.send(Reorder(tuple(order)))

    def _ask_to_remove(self, key: PersonId) -> None:
        person = self._person(key)
        remove = self._room.sending(Remove(key))
        is_in_the_game = person.seat is not None and self._room.game_in_play is not None
        if (person.bot and not is_in_the_game) or person in self._client.own_people:
            remove()
            return
        text = tr("They can ask to come back, and you decide then.")
        if is_in_the_game:
            text = f"{tr('The game waits until someone takes the seat.')} {text}"
        confirm(self, tr("Remove {name}?", name=bidi_isolated(person.name)), text, tr("Remove"), remove)

    def _bot_button(self, level: Level) -> Button:
        button = SingleClickButton(f"+ {bot_name(level)}", lambda: self._room.add_bot(level), "small")
        set_tooltip(button, level_line(level))
        return button

    def _ask_who(self) -> None:
        overlay = Overlay(self, tr("Someone at this computer"))
        name = name_field(name=tr("Their name"))
        add = overlay.accepting(
            tr("Add"), lambda: self._room.send(AddCompanion(clean_name(name.text()) or tr("Guest")))
        )
        name.returnPressed.connect(add.click)
        text = tr("You take turns at this screen, with the hands covered in between.")
        overlay.ask(text, name, answers=[add])
        name.setFocus()


def give_seat(parent: QWidget, room: RoomModel, person: PersonStatus, seat: Seat) -> None:
    """The captain is told first if that could let someone know their own cards."""
    give = room.sending(GiveSeat(person.id, seat))
    if seat in person.face_up:
        confirm(parent, tr("Are you sure?"), face_up_sentence(person), tr("Do it anyway"), give)
    else:
        give()


def seat_requests(parent: QWidget, room: RoomModel, person: PersonStatus) -> dict[str, Callable[[], object]]:
    """The seats that someone who waits could take over. The captain gives one, and anyone else asks."""
    names = {seat: bidi_isolated(room.status.players[seat].name) for seat in person.seats}
    if room.may(GiveSeat, person):
        return {
            tr("Give {name}’s seat", name=name): partial(give_seat, parent, room, person, seat)
            for seat, name in names.items()
        }
    return {
        tr("Ask for {name}’s seat", name=name): room.sending(AskForSeat(person.id, seat))
        for seat, name in names.items()
        if room.may(AskForSeat, person)
    }
