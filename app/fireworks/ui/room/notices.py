"""What the lobby and the table both say and ask: of a lost connection, a knock, a proposal to give up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.bots import Level
from fireworks.model.room import GuestModel, HostModel, RoomModel
from fireworks.net.client.guest import Guest
from fireworks.net.server.reachability import Outlook
from fireworks.table.client import Presence, RoomClient
from fireworks.table.messages import DisconnectReason, Farewell
from fireworks.text.bots import bot_name
from fireworks.text.library import not_saving_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.network import farewell_sentence, knock_sentence, outlook_sentence, rewound_sentence
from fireworks.text.translation import tr
from fireworks.ui.widgets.dialog import confirm
from fireworks.ui.widgets.notices import Notice, Notices

_CAN_ASK_AGAIN = (
    DisconnectReason.REMOVED,
    DisconnectReason.SEAT_GIVEN_AWAY,
    DisconnectReason.TURNED_AWAY,
    DisconnectReason.NO_ANSWER,
    DisconnectReason.UNDER_WAY,
    DisconnectReason.BUSY,
)


def post_room_notices(notices: Notices, room: RoomModel, go_home: Callable[[], object]) -> None:
    client = room.client
    notices.post("saving", _saving(room))
    notices.post("rewound", _rewound(room))
    notices.post("relays", _relays_are_down(room))
    present = client.presence is Presence.PRESENT
    notices.post("absence", _absence(room) if client.is_captain else None)
    notices.post("vote", _vote(client) if present else None)
    notices.post("knock", _knock(room) if present else None)
    notices.post(
        "connection",
        _connection(room.guest, go_home) if isinstance(room, GuestModel) and not present else None,
    )


def effect_of_leaving(room: RoomModel) -> str:
    return tr("Your guests will be sent away.") if isinstance(room, HostModel) else ""


def ask_to_close_the_table(screen: QWidget, close: Callable[[], object]) -> None:
    confirm(
        screen, tr("Close this table?"), tr("Your guests will be sent away."), tr("Close the table"), close
    )


def _saving(room: RoomModel) -> Notice | None:
    if room.save_slot.problem:
        return Notice(not_saving_sentence(room.save_slot.problem))
    if isinstance(room, GuestModel) and room.client.status and not room.client.status.saving:
        return Notice(tr("The host’s computer has stopped saving, but you can play on."))
    return None


def _relays_are_down(room: RoomModel) -> Notice | None:
    """It tells a host why guests are away. The lobby has a fuller report."""
    if not (isinstance(room, HostModel) and room.client.session and room.client.session.away):
        return None
    reach = room.hosting.reach
    is_down = reach.relays and reach.outlook in (Outlook.CLOSED, Outlook.OFFLINE)
    return Notice(f"{outlook_sentence(reach.outlook)} {tr('Trying again…')}") if is_down else None


def _rewound(room: RoomModel) -> Notice | None:
    status, session = room.client.status, room.client.session
    if not (status and session) or status.rewound_to is None or session.finished_record:
        return None
    # It stands for a whole round, so that it is there on everyone's first turn.
    is_recent = session.view.board.turn < status.rewound_to + len(session.players)
    return Notice(rewound_sentence(status.rewound_to)) if is_recent else None


def _connection(client: Guest, go_home: Callable[[], object]) -> Notice:
    if client.farewell:
        final = client.presence is Presence.GONE and client.farewell.reason in _CAN_ASK_AGAIN
        again = {tr("Ask to come back"): client.ask_to_come_back} if final else {}
        return Notice(farewell_sentence(client.farewell), {**again, tr("Home"): go_home}, about=final)
    if client.presence is Presence.KNOCKING:
        return Notice(tr("Waiting for the host to let you in…"))
    if client.presence is Presence.CONNECTING:
        return Notice(tr("Connecting…"))
    if client.obstacle in (DisconnectReason.NO_INTERNET, DisconnectReason.NO_RELAY):
        return Notice(f"{farewell_sentence(Farewell(client.obstacle))} {tr('Trying again…')}")
    if client.obstacle is DisconnectReason.WRONG_INVITE:
        return Notice(farewell_sentence(Farewell(client.obstacle)), {tr("Home"): go_home})
    return Notice(tr("The connection to the host is lost. Trying again…"))


def _knock(room: RoomModel) -> Notice | None:
    client = room.client
    if not (client.status and client.status.knocks):
        return None
    knock, session = client.status.knocks[0], client.session
    choices: dict[str, Callable[[], object]] = {}
    if session and not session.view.board.ending and not knock.watch:
        for seat in knock.seats or sorted(session.away):  # the first release lists no seats
            label = tr("Give {name}’s seat", name=session.players[seat].name)
            choices[label] = partial(room.let_in, knock, seat)
    else:
        choices[tr("Let in")] = partial(room.let_in, knock)
    choices[tr("Turn away")] = partial(room.turn_away, knock)
    return Notice(knock_sentence(knock), choices, about=(knock.id, *choices))


def _absence(room: RoomModel) -> Notice | None:
    session = room.client.session
    if not session or session.finished_record or (seat := session.view.board.current) not in session.away:
        return None
    text = tr(
        "{name} is away. Wait, or hand the seat to a bot.", name=bidi_isolated(session.players[seat].name)
    )
    return Notice(text, {bot_name(level): partial(room.add_bot, level, seat) for level in Level})


def _vote(client: RoomClient) -> Notice | None:
    session, me = client.session, client.me
    if not (client.status and session and me) or session.view.board.ending or me.seat is None:
        return None
    if me.gives_up:
        return Notice(
            tr("You have asked to give up. The others must agree."), {tr("Play on"): session.play_on}
        )
    if names := [person.name for person in client.status.people if person.gives_up]:
        text = tr("Ready to give this game up: {names}.", names=tr(", ").join(names))
        return Notice(text, {tr("Agree"): session.give_up, tr("Play on"): session.play_on})
    return None
