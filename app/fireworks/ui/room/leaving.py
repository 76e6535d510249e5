"""The question on leaving a table: come back later, let a bot play, or hand the table to another player."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QGridLayout

from fireworks.model.host import HostModel
from fireworks.model.room import STAND_IN, RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.commands.seats import Leave, StandIn
from fireworks.room.updates import PersonStatus
from fireworks.text.translation import tr
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.switch import Switch


class Option(Struct, frozen=True):
    title: str
    meaning: str
    then: Callable[[], object]


def ask_how_to_leave(screen: Screen, room: RoomModel, leave: Callable[[], object]) -> None:
    client = room.client
    seated = [person for person in client.own_people if room.game_in_play and person.seat is not None]
    has_guests = any(not (each.level or each in client.own_people) for each in room.status.people)
    is_needed = (seated or has_guests) and not room.has_moved if isinstance(room, HostModel) else seated
    if client.presence is Presence.GONE or not is_needed:
        leave()
        return
    if room.game_in_play or room.status.is_playing:
        title, stay = tr("Leave this game?"), tr("Keep playing")
        options = [Option(tr("Save and leave"), _what_happens(room), leave)]
    else:
        title, stay = tr("Close this table?"), tr("Cancel")
        options = [Option(tr("Close the table"), room.effect_of_leaving, leave)]
    if isinstance(room, HostModel):
        options += _handing_over(screen, room, leave, is_seated=bool(seated))
    elif not room.is_local and room.may(Leave):
        options.append(_leaving_a_bot(room, leave))
    options += _one_of_several(screen, room, seated)
    overlay = Overlay(screen, title)
    grid = QGridLayout()
    grid.setSpacing(14)
    grid.setColumnStretch(1, 1)
    for line, option in enumerate(options):
        button = overlay.accepting(option.title, option.then, "" if line else "primary")
        button.setAccessibleDescription(option.meaning)
        grid.addWidget(button, line, 0)
        grid.addWidget(Text(option.meaning, "quiet", wrap=True), line, 1)
    overlay.present(Text(title, "heading"), container(grid, "options"), close=stay)


def _what_happens(room: RoomModel) -> str:
    if room.is_local:
        return tr("It is saved: you can continue it from the home screen.")
    if isinstance(room, HostModel):
        return tr("You are the host, so play stops for everyone until you continue it from the home screen.")
    return tr("The others will see that you are away. You can come back from the home screen.")


def _leaving_a_bot(room: RoomModel, leave: Callable[[], object]) -> Option:
    def leave_a_bot() -> None:
        room.stand_in = STAND_IN
        leave()

    return Option(tr("Let a bot play for me"), tr("The others play on."), leave_a_bot)


def _one_of_several(screen: Screen, room: RoomModel, seated: list[PersonStatus]) -> list[Option]:
    people = [person for person in seated if room.may(StandIn, person) and not person.stand_in]
    meaning = tr("A bot plays for them, and the rest of you play on.")

    def ask() -> None:
        _ask_who(
            screen, tr("Who is leaving?"), meaning, people, lambda who: room.send(StandIn(who.id, STAND_IN))
        )

    return [Option(tr("Only one of us is leaving…"), meaning, ask)] if people else []


def _handing_over(
    screen: Screen, room: HostModel, leave: Callable[[], object], *, is_seated: bool
) -> list[Option]:
    heirs = [person for person in room.status.people if room.may(AskToHost, person)]

    def ask() -> None:
        bot = Switch(tr("Let a bot play for me"))
        bot.setChecked(True)

        def hand_over(heir: PersonStatus) -> None:
            room.hand_over(heir, STAND_IN if bot.isChecked() else None, then=leave)

        meaning = tr("That computer will hold the deck.")
        _ask_who(screen, tr("Who will be the host?"), meaning, heirs, hand_over, bot)
        bot.setVisible(is_seated)

    return [Option(tr("Hand the table over…"), tr("The others go on without you."), ask)] if heirs else []


def _ask_who(
    screen: Screen,
    title: str,
    text: str,
    people: list[PersonStatus],
    then: Callable[[PersonStatus], object],
    *more: Switch,
) -> None:
    overlay = Overlay(screen, title)
    names = column(*(overlay.accepting(person.name, partial(then, person), "") for person in people))
    overlay.ask(text, names, *more, answers=[])
