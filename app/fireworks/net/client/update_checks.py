"""A guest trusts no host: the text in each update is cleaned, and its numbers must fit the room."""

from msgspec.structs import asdict, replace

from fireworks.engine import Onlooker
from fireworks.engine.events import seen_by
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.journal import cleaned_journal, fits_the_seats
from fireworks.games.names import clean_name, one_line, shown_name
from fireworks.games.record import TakeBack
from fireworks.net.client.event_checks import checked_events, checked_opening
from fireworks.net.protocol.framing import Violation
from fireworks.room import updates as u
from fireworks.room.client import Presence, RoomClient
from fireworks.room.session import Session


def checked(update: u.Update, client: RoomClient) -> u.Update:
    """The update, fit to be shown. Raises Violation."""
    match update:
        case u.Farewell() | u.Welcome():
            return replace(update, app=clean_name(update.app))
        case u.Waiting() | u.Moved():
            return update
        case _ if client.presence is not Presence.PRESENT:
            raise Violation("it sent a table before a welcome")
        case u.Status():
            return checked_status(update, client.session)
        case u.Chat(lines):
            return replace(update, lines=tuple(map(clean_line, lines)))
        case u.Nudged():
            return replace(update, by=shown_name(update.by))
        case u.News():
            texts = {name: value for name, value in asdict(update).items() if isinstance(value, str)}
            return replace(update, **{name: one_line(text, u.CHAT_LENGTH) for name, text in texts.items()})
        case u.Events():
            _check_events(update, client)
            return update
        case u.Notes():
            return update  # its Session fits them to the game
        case u.Aftermath() | u.Rejected() | u.Clocks() | u.Leading() | u.RoomOffer():
            return update  # no text of theirs is shown
    raise NotImplementedError(f"{type(update).__name__} needs a case here, to clean any text that it has")


def checked_status(status: u.Status, session: Session | None) -> u.Status:
    seats = range(len(status.players))
    proposal = status.proposal
    asked = [proposal.about] if proposal and isinstance(proposal.about, TakeBack) else []
    if (
        len(status.people) > u.MOST_PEOPLE
        or len(seats) > MAX_PLAYERS
        or not MIN_PLAYERS <= status.capacity <= MAX_PLAYERS
        or any(seat not in seats for knock in status.knocks for seat in knock.seats)
        or any(seat not in seats for person in status.people for seat in person.seats)
        or any(person.wants not in (None, *person.seats) for person in status.people)
        or not fits_the_seats((*status.journal, *asked), seats)
        or len(set(status.viewers) & set(seats)) != len(status.viewers)
        or any(person.seat not in (None, *seats) for person in status.people)
    ):
        raise Violation("the table is impossible")
    if session and status.game == session.game and len(seats) not in (0, len(session.players)):
        raise Violation("the table changed size during a game")
    if proposal and asked:
        proposal = replace(proposal, about=replace(asked[0], name=shown_name(asked[0].name)))
    return replace(
        status,
        people=tuple(replace(person, name=shown_name(person.name)) for person in status.people),
        players=tuple(replace(player, name=shown_name(player.name)) for player in status.players),
        knocks=tuple(replace(knock, name=shown_name(knock.name)) for knock in status.knocks),
        journal=cleaned_journal(status.journal),
        proposal=proposal,
        paused_by=clean_name(status.paused_by),
    )


def clean_line(line: u.ChatLine) -> u.ChatLine:
    return u.ChatLine(shown_name(line.name), one_line(line.text, u.CHAT_LENGTH), line.watcher)


def _check_events(update: u.Events, client: RoomClient) -> None:
    status = client.status
    session = client.session
    if update.start == 0:
        view = checked_opening(update.viewer, update.events)
    elif session and (held := session.views.get(update.viewer)) and update.start == len(held.events):
        view = checked_events(held, update.events)
    else:
        raise Violation("events are missing")
    if not status or (update.game, view.board.setup.players) != (status.game, len(status.players)):
        raise Violation("the events are of another game")
    due = status.viewers[len(client.early_events) :][:1]
    if due not in ((), (update.viewer,)) or any(not _are_twins(update, each) for each in client.early_events):
        raise Violation("the events of this computer's seats differ")


def _are_twins(one: u.Events, other: u.Events) -> bool:
    public = [[seen_by(Onlooker.ROOM, event) for event in each.events] for each in (one, other)]
    return one.start == other.start and public[0] == public[1]
