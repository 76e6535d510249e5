"""The question on leaving a table: come back later, let a bot play, or hand the table to another player."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from fireworks.bots import Level
from fireworks.model.host import HostModel
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.commands.seats import Leave, StandIn
from fireworks.room.updates import PersonStatus
from fireworks.text.translation import tr
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.fields import Choice
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, Part, column, row
from fireworks.ui.widgets.overlay import Overlay

STAND_IN = Level.STEADY  # it needs no agreed conventions


def ask_how_to_leave(screen: Screen, room: RoomModel, leave: Callable[[], object]) -> None:
    client = room.client
    seated = [person for person in client.own_people if room.game_in_play and person.seat is not None]
    has_guests = len(room.status.people) > len(client.own_people)
    is_needed = (seated or has_guests) and not room.has_moved if isinstance(room, HostModel) else seated
    if client.presence is Presence.GONE or not is_needed:
        leave()
        return
    if room.game_in_play or room.status.is_playing:
        overlay = Overlay(screen, tr("Leave this game?"))
        text = _what_happens(room)
        answers = [overlay.accepting(tr("I’ll be back"), leave, "danger")]
        stay = tr("Keep playing")
    else:
        overlay = Overlay(screen, tr("Close this table?"))
        text = room.effect_of_leaving
        answers = [overlay.accepting(tr("Close the table"), leave, "danger")]
        stay = tr("Cancel")
    parts = _one_of_several(overlay, room, seated)
    if isinstance(room, HostModel):
        parts += _hand_over(overlay, room, leave, is_seated=bool(seated))
    elif not room.is_local and room.may(Leave):

        def leave_a_bot() -> None:
            room.stand_in = STAND_IN
            leave()

        answers.append(overlay.accepting(tr("Let a bot play for me"), leave_a_bot, "danger"))
    overlay.ask(text, *parts, answers=answers, close=stay)


def _what_happens(room: RoomModel) -> str:
    if room.is_local:
        return tr("It is saved: you can continue it from the home screen.")
    if isinstance(room, HostModel):
        return tr("You are the host, so play stops for everyone until you continue it from the home screen.")
    return tr("The others will see that you are away. You can come back from the home screen.")


def _one_of_several(overlay: Overlay, room: RoomModel, seated: list[PersonStatus]) -> list[Part]:
    people = [person for person in seated if room.may(StandIn, person) and not person.stand_in]
    if not people:
        return []
    who = Choice(tr("Who is leaving"), {person.id: person.name for person in people})
    go = overlay.accepting(tr("Let a bot play for them"), lambda: room.send(StandIn(who.value, STAND_IN)), "")
    return [column(Text(tr("Or, if only one of you is leaving:"), "quiet", wrap=True), row(who, go, STRETCH))]


def _hand_over(
    overlay: Overlay, room: HostModel, leave: Callable[[], object], *, is_seated: bool
) -> list[Part]:
    if not (heirs := {person: person.name for person in room.status.people if room.may(AskToHost, person)}):
        return []
    who = Choice(tr("The new host"), heirs)
    bot = QCheckBox(tr("Let a bot play for me"))
    bot.setChecked(True)

    def hand_over() -> None:
        room.hand_over(who.value, STAND_IN if bot.isChecked() else None, then=leave)

    text = tr(
        "Or hand the table to another player, so that the others can go on. That computer will hold the deck."
    )
    go = overlay.accepting(tr("Hand the table over"), hand_over, "")
    return [column(Text(text, "quiet", wrap=True), row(who, go, STRETCH), *([bot] if is_seated else []))]
