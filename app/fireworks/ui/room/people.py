"""What can be done about one person at a table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fireworks.engine import Seat
from fireworks.model.room import STAND_IN, RoomModel
from fireworks.model.set_up import SetUp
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
from fireworks.room.updates import PersonStatus
from fireworks.text.evening import face_up_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.translation import tr
from fireworks.ui.menus import add_action
from fireworks.ui.widgets.overlay import confirm

Choices = dict[str, Callable[[], object]]


def open_menu(menu: QMenu, below: QWidget, choices: Choices) -> None:
    menu.clear()
    for text, act in choices.items():
        add_action(menu, text.replace("&", "&&"), act)
    menu.popup(below.mapToGlobal(below.rect().bottomLeft()))


def choices_about(person: PersonStatus, set_up: SetUp, parent: QWidget) -> Choices:
    room = set_up.room
    status = room.status
    choices = seat_requests(parent, room, person)
    if room.may(StandIn, person) and person.stand_in:
        choices[tr("Take the seat back")] = room.sending(StandIn(person.id, None))
    elif room.may(StandIn, person):
        choices[tr("Let a bot play for them")] = room.sending(StandIn(person.id, STAND_IN))
    elif room.may(AddBot) and person.away and person.seat is not None and status.is_playing:
        choices[tr("Let a bot play for them")] = partial(room.add_bot, STAND_IN, person.seat)
    me = room.client.me
    if room.rerun and me and me != person and not (me.sits_out or person.sits_out):
        choices[tr("Play this hand myself")] = partial(set_up.swap, me, person)
    if room.is_local and room.may(Reorder) and not person.sits_out:
        label = tr("Put a person here") if person.bot else tr("Put a bot here")
        choices[label] = partial(set_up.change_kind, person)
    if room.may(Reorder) and person in status.next_players[1:]:
        choices[tr("Move left")] = partial(set_up.move_left, person)
    if room.rerun and room.is_local and not person.sits_out:
        # Each seat has a hand, so only the last can be emptied with nobody sliding into another's.
        if person == status.next_players[-1]:
            choices[tr("Free this seat for a friend")] = partial(set_up.free_seat, person)
        return choices
    if room.may(SitOut, person):
        label = tr("Sit in") if person.sits_out else tr("Sit out")
        choices[label] = room.sending(SitOut(person.id, not person.sits_out))
    if room.may(AddCompanion) and person == room.client.me:
        choices[tr("Add someone at this computer")] = lambda: set_up.add_person()
    if room.may(Remove, person):
        choices[tr("Remove")] = partial(_ask_to_remove, parent, room, person)
    return choices


def give_seat(parent: QWidget, room: RoomModel, person: PersonStatus, seat: Seat) -> None:
    """The captain is told first if that could let someone know their own cards."""
    give = room.sending(GiveSeat(person.id, seat))
    if seat in person.face_up:
        confirm(parent, tr("Are you sure?"), face_up_sentence(person), tr("Do it anyway"), give)
    else:
        give()


def seat_requests(parent: QWidget, room: RoomModel, person: PersonStatus) -> Choices:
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


def _ask_to_remove(parent: QWidget, room: RoomModel, person: PersonStatus) -> None:
    remove = room.sending(Remove(person.id))
    is_in_the_game = person.seat is not None and room.game_in_play is not None
    if (person.bot and not is_in_the_game) or person in room.client.own_people:
        remove()
        return
    text = tr("They can ask to come back, and you decide then.")
    if is_in_the_game:
        text = f"{tr('The game waits until someone takes the seat.')} {text}"
    confirm(parent, tr("Remove {name}?", name=bidi_isolated(person.name)), text, tr("Remove"), remove)
