"""What the lobby and the table both say and ask: of the connection, and of who comes and goes."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from fireworks.bots import Level
from fireworks.games.journal import changes_to, of_kind, take_backs
from fireworks.games.record import Attendance, Change, Journal, PartialRecord, TakeBack
from fireworks.model.guest import GuestModel
from fireworks.model.host import HostModel
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.seats import AddBot, AnswerKnock, GiveSeat
from fireworks.room.commands.talk import Say
from fireworks.room.updates import Denied, DisconnectReason, Farewell, News, PersonId, Status
from fireworks.text.bots import bot_name
from fireworks.text.evening import attendance_sentence, denial_sentence, face_up_sentence, taken_back_sentence
from fireworks.text.library import ended_elsewhere_sentence, kept_in_history_sentence
from fireworks.text.names import bidi_isolated
from fireworks.text.network import farewell_sentence, knock_sentence, rewound_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.people import give_seat
from fireworks.ui.room.proposals import hand_over_notice, proposal_notice
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.notices import Notice, Notices, Rank

_MOST_SEATS = 2  # that a notice has room for; the Players overlay offers them all
_CAN_ASK_AGAIN = (
    DisconnectReason.REMOVED,
    DisconnectReason.SEAT_GIVEN_AWAY,
    DisconnectReason.TURNED_AWAY,
    DisconnectReason.NO_ANSWER,
    DisconnectReason.UNDER_WAY,
    DisconnectReason.BUSY,
)


class RoomNotices(QObject):
    def __init__(self, screen: Screen, notices: Notices, room: RoomModel) -> None:
        super().__init__(screen)
        self._screen = screen
        self._notices = notices
        self._room = room
        self._asked: TakeBack | None = None  # by this screen, last
        self._old_news = room.status.journal
        screen.on_finish.append(lambda: room.closed_notices.add(self._told_of_host))
        self._told_of_host = b""
        self._denied_at: Hashable = None
        self._guests: dict[PersonId, str] = {}
        room.news_came.connect(self._show_denial)

    def refresh(self) -> None:
        screen = self._screen
        room = self._room
        post = self._notices.post
        present = room.client.presence is Presence.PRESENT
        post("saving", Notice(room.saving_trouble) if room.saving_trouble else None)
        post("rewound", _rewound(room))
        post("relays", _relays_are_down(room))
        post("taken back", _taken_back(room, self._old_news))
        post("taken over", _taken_over(room))
        post("not taken back", self._not_taken_back())
        post("new host", _new_host(room))
        self._told_of_host = room.new_hosts_id
        if self._denied_at != self._moment():
            post("denied", None)
        post("absence", _absence(room) if room.may(AddBot) else None)
        latecomers = (self._unless_put_off(each) for each in _latecomers(screen, room))
        post("latecomer", next(filter(None, latecomers), None))
        post("proposal", _ranked(proposal_notice(screen, room), Rank.QUESTION) if present else None)
        self._say_who_has_left()
        post("knock", _knock(room))
        post("hand-over", hand_over_notice(screen, room) if isinstance(room, HostModel) else None)
        if isinstance(room, GuestModel):
            lost = None if present else _connection(room, screen.context.go_home)
            post("connection", _ranked(lost, Rank.CONNECTION))

    def _say_who_has_left(self) -> None:
        """Between games. During one, the log says it."""
        status = self._room.status
        before = self._guests
        own = self._room.client.own_people
        self._guests = {each.id: each.name for each in status.people if not (each.bot or each in own)}
        for gone in before.keys() - self._guests.keys() if own and not status.is_playing else ():
            text = attendance_sentence(bidi_isolated(before[gone]), Change.LEFT)
            self._notices.post("left", Notice(text, about=gone, rank=Rank.NEWS))

    def _show_denial(self, news: News) -> None:
        """Until the next move or phase. The chat explains its own."""
        if isinstance(news, Denied) and news.command != Say.tag() and (text := denial_sentence(news)):
            self._denied_at = self._moment()
            self._notices.post_anew("denied", Notice(text, rank=Rank.NEWS))

    def _moment(self) -> Hashable:
        status = self._room.status
        session = self._room.game_in_play
        return status.is_playing, bool(status.players), session.view.board.turn if session else None

    def _not_taken_back(self) -> Notice | None:
        room = self._room
        status = room.status
        about = status.proposal.about if status.proposal else None
        if isinstance(about, TakeBack) and any(each.name == about.name for each in room.client.own_people):
            self._asked = about
        asked = self._asked
        session = room.game_in_play
        if about or not (asked and session) or take_backs(status.journal) >= asked.number:
            return None
        notice = Notice(tr("Your move was not taken back."), about=(status.game, asked), rank=Rank.NEWS)
        is_recent = session.view.board.turn <= asked.reached + 1
        return notice if is_recent else None

    def _unless_put_off(self, notice: Notice) -> Notice | None:
        if notice.about in self._room.closed_notices:
            return None
        return replace(notice, choices={**notice.choices, tr("Later"): partial(self._close, notice.about)})

    def _close(self, about: Hashable) -> None:
        self._room.closed_notices.add(about)
        self.refresh()


def _ranked(notice: Notice | None, rank: Rank) -> Notice | None:
    return replace(notice, rank=rank) if notice else None


def _taken_back(room: RoomModel, old_news: Journal) -> Notice | None:
    """Until the next move."""
    status = room.status
    session = room.game_in_play
    entries = of_kind(TakeBack, status.journal)
    if not (session and entries) or session.view.board.turn != entries[-1].turn or entries[-1] in old_news:
        return None
    text = taken_back_sentence(entries[-1], status.players, room.own_seat)
    face = None if room.is_local else room.face_of(entries[-1].name)
    return Notice(text, about=(status.game, entries[-1]), rank=Rank.NEWS, face=face)


def _taken_over(room: RoomModel) -> Notice | None:
    """Until the newcomer's first move."""
    session = room.game_in_play
    seat = room.own_seat
    if not session or seat is None or not (changes := changes_to(seat, room.status.journal)):
        return None
    change = changes[-1]
    has_moved = any(turn.seat == seat for turn in session.view.turns[change.turn :])
    if has_moved or change.before.name == change.after.name:
        return None
    text = tr("You have taken over {name}’s hand.", name=bidi_isolated(change.before.name))
    return Notice(text, face=room.face_of(change.after.name))


def _new_host(room: RoomModel) -> Notice | None:
    name = room.status.name_of(room.status.captain)
    if not (room.new_hosts_id and name) or room.new_hosts_id in room.closed_notices:
        return None
    return Notice(
        attendance_sentence(bidi_isolated(name), Change.HOSTS), about=room.new_hosts_id, rank=Rank.NEWS
    )


def _latecomers(screen: Screen, room: RoomModel) -> list[Notice]:
    """The captain hears of each at once, and again when they ask for a seat."""
    status = room.status
    arrived = [each.name for each in of_kind(Attendance, status.journal) if each.change is Change.JOINED]
    waiting = [each for each in status.people if each.is_waiting]
    notices: list[Notice] = []
    for person in waiting if room.client.is_captain and status.is_playing else ():
        name = bidi_isolated(person.name)
        seats = person.seats if person.wants is None else (person.wants,)
        gifts = {
            _give_label(status, seat): partial(give_seat, screen, room, person, seat)
            for seat in seats[:_MOST_SEATS]
            if room.may(GiveSeat, person)
        }
        about = (status.game, person.id, person.wants, *gifts)
        face = room.face_of(person.name)
        if person.wants is not None:
            text = tr("{name} asks for a seat.", name=name)
            warning = face_up_sentence(person) if person.wants in person.face_up else ""
            suggests = bool(gifts) and not warning
            notices.insert(0, Notice(text, gifts, about, face=face, details=warning, suggests=suggests))
        elif person.name in arrived:
            text = tr("{name} has arrived, and waits for a seat.", name=name)
            notices.append(Notice(text, gifts, about, face=face, suggests=len(gifts) == 1))
    return notices


def _give_label(status: Status, seat: int) -> str:
    return tr("Give {name}’s seat", name=bidi_isolated(status.players[seat].name))


def _relays_are_down(room: RoomModel) -> Notice | None:
    """It tells a host why guests are away. The lobby has a fuller report."""
    if not (isinstance(room, HostModel) and room.client.session and room.client.session.away):
        return None
    outside = room.outside
    return Notice(f"{outside.summary()} {tr('Trying again…')}") if outside.has_lost_its_relays else None


def _rewound(room: RoomModel) -> Notice | None:
    status = room.status
    session = room.game_in_play
    if not session or status.rewound_to is None:
        return None
    # It stands for a whole round, so that it is there on everyone's first turn.
    is_recent = session.view.board.turn < status.rewound_to + len(session.players)
    return Notice(rewound_sentence(status.rewound_to)) if is_recent else None


def _connection(room: GuestModel, go_home: Callable[[], object]) -> Notice:
    guest = room.client
    home = {tr("Home"): go_home}
    if guest.presence is Presence.GONE and room.has_ended_elsewhere:
        return Notice(ended_elsewhere_sentence(), home)
    if guest.farewell:
        final = guest.presence is Presence.GONE and guest.farewell.reason in _CAN_ASK_AGAIN
        again = {tr("Ask to come back"): room.ask_to_come_back} if final else {}
        return Notice(farewell_sentence(guest.farewell), {**again, **home}, about=final)
    if guest.presence is Presence.KNOCKING:
        return Notice(tr("Waiting for the host to let you in…"))
    if guest.presence is Presence.CONNECTING:
        return Notice(tr("Connecting…"))
    if room.is_following_the_room:
        said = [tr("The table has moved to another computer. Joining it there…")]
    elif guest.obstacle in (DisconnectReason.NO_INTERNET, DisconnectReason.NO_RELAY):
        said = [farewell_sentence(Farewell(guest.obstacle)), tr("Trying again…")]
    elif guest.obstacle is DisconnectReason.WRONG_INVITE:
        said = [farewell_sentence(Farewell(guest.obstacle))]
    else:
        said = [tr("The connection to the host is lost. Trying again…")]
    if guest.obstacle and guest.session and isinstance(guest.session.to_save, PartialRecord):
        said += [tr("You need not wait."), kept_in_history_sentence()]
    return Notice(" ".join(said), home)


def _knock(room: RoomModel) -> Notice | None:
    if not (room.status.knocks and room.may(AnswerKnock)):
        return None
    knock = room.status.knocks[0]
    choices: dict[str, Callable[[], object]] = {}
    for seat in knock.seats:
        choices[_give_label(room.status, seat)] = room.sending(AnswerKnock(knock.id, admit=True, seat=seat))
    if not choices:
        choices[tr("Let in")] = room.sending(AnswerKnock(knock.id, admit=True))
    choices[tr("Turn away")] = room.sending(AnswerKnock(knock.id, admit=False))
    return Notice(knock_sentence(knock), choices, about=(knock.id, *choices), rank=Rank.QUESTION)


def _absence(room: RoomModel) -> Notice | None:
    session = room.game_in_play
    if not session or (seat := session.view.board.current) not in session.away:
        return None
    name = session.players[seat].name
    text = tr("{name} is away. Wait, or hand the seat to a bot.", name=bidi_isolated(name))
    bots = {bot_name(level): partial(room.add_bot, level, seat) for level in Level}
    return Notice(text, bots, face=room.face_of(name))
