"""What the lobby and the table both say and ask: of a lost connection, a knock, a proposal to give up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fireworks.bots import Level
from fireworks.model.visit import Visit
from fireworks.net.guest import Guest, Presence
from fireworks.net.messages import AddBot, Answer, DisconnectReason, Farewell
from fireworks.text.bots import bot_name
from fireworks.text.library import not_saving_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.network import farewell_sentence, knock_sentence, rewound_sentence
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


def post_news(notices: Notices, visit: Visit, go_home: Callable[[], object]) -> None:
    guest = visit.guest
    notices.post("saving", _saving(visit))
    notices.post("rewound", _rewound(visit))
    present = guest.presence is Presence.PRESENT
    notices.post("absence", _absence(guest) if guest.is_captain else None)
    notices.post("vote", _vote(guest) if present else None)
    notices.post("knock", _knock(guest) if present else None)
    notices.post("connection", None if present else _connection(guest, go_home))


def ask_to_close_the_table(screen: QWidget, close: Callable[[], object]) -> None:
    confirm(
        screen, tr("Close this table?"), tr("Your guests will be sent away."), tr("Close the table"), close
    )


def _saving(visit: Visit) -> Notice | None:
    if visit.save_slot.trouble:
        return Notice(not_saving_sentence(visit.save_slot.trouble))
    if visit.guest.status and not visit.guest.status.saving:
        return Notice(tr("The host’s computer has stopped saving, but you can play on."))
    return None


def _rewound(visit: Visit) -> Notice | None:
    status, session = visit.guest.status, visit.guest.session
    if not (status and session) or status.rewound_to is None or session.whole:
        return None
    # It stands for a whole round, so that it is there on everyone's first turn.
    is_recent = session.view.board.turn < status.rewound_to + len(session.players)
    return Notice(rewound_sentence(status.rewound_to)) if is_recent else None


def _connection(guest: Guest, go_home: Callable[[], object]) -> Notice:
    if guest.farewell:
        final = guest.presence is Presence.GONE and guest.farewell.reason in _CAN_ASK_AGAIN
        again = {tr("Ask to come back"): guest.ask_to_come_back} if final else {}
        return Notice(farewell_sentence(guest.farewell), {**again, tr("Home"): go_home}, about=final)
    if guest.presence is Presence.KNOCKING:
        return Notice(tr("Waiting for the host to let you in…"))
    if guest.presence is Presence.CONNECTING:
        return Notice(tr("Connecting…"))
    if guest.obstacle is DisconnectReason.WRONG_INVITE:
        return Notice(farewell_sentence(Farewell(guest.obstacle)), {tr("Home"): go_home})
    return Notice(tr("The connection to the host is lost. Trying again…"))


def _knock(guest: Guest) -> Notice | None:
    if not (guest.status and guest.status.knocks):
        return None
    knock, session = guest.status.knocks[0], guest.session
    choices: dict[str, Callable[[], object]] = {}
    if session and not session.view.board.ending and not knock.watch:
        for seat in knock.seats or sorted(session.away):  # the first release lists no seats
            label = tr("Give {name}’s seat", name=session.players[seat].name)
            choices[label] = partial(guest.send, Answer(knock.id, admit=True, seat=seat))
    else:
        choices[tr("Let in")] = partial(guest.send, Answer(knock.id, admit=True))
    choices[tr("Turn away")] = partial(guest.send, Answer(knock.id, admit=False))
    return Notice(knock_sentence(knock), choices, about=(knock.id, *choices))


def _absence(guest: Guest) -> Notice | None:
    session = guest.session
    if not session or session.whole or (seat := session.view.board.current) not in session.away:
        return None
    text = tr(
        "{name} is away. Wait, or hand the seat to a bot.", name=bidi_isolated(session.players[seat].name)
    )
    return Notice(
        text, {bot_name(level): partial(guest.send, AddBot(level, bot_name(level), seat)) for level in Level}
    )


def _vote(guest: Guest) -> Notice | None:
    session, me = guest.session, guest.me
    if not (guest.status and session and me) or session.view.board.ending or me.seat is None:
        return None
    if me.gives_up:
        return Notice(
            tr("You have asked to give up. The others must agree."), {tr("Play on"): session.play_on}
        )
    if names := [member.name for member in guest.status.members if member.gives_up]:
        text = tr("Ready to give this game up: {names}.", names=tr(", ").join(names))
        return Notice(text, {tr("Agree"): session.give_up, tr("Play on"): session.play_on})
    return None
