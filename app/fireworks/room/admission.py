"""Whether a newcomer is let in, refused, or put to the captain. These functions only decide."""

from fireworks.engine import Onlooker, Seat
from fireworks.games.names import clean_name, is_same_name
from fireworks.room.people import JoinRequest, Member
from fireworks.room.phases import GrantedView
from fireworks.room.secrecy import granted_views, has_watched, may_see
from fireworks.room.state import MOST_REMEMBERED, RoomState
from fireworks.room.updates import MOST_KNOCKS, DisconnectReason


def refusal(state: RoomState, request: JoinRequest, seat: Seat | None = None) -> DisconnectReason | None:
    """Why there is no place for them, or not this `seat`."""
    if ban := next((ban for ban in state.bans if ban.key == request.key), None):
        return ban.reason
    if request.is_resuming and state.policy.keeps_absent_people:  # or this room would have known them
        return DisconnectReason.ANOTHER_TABLE
    if not (request.is_invited or state.policy.takes_knocks):
        return DisconnectReason.INVITE_ONLY
    if seat is None and _may_wait(state, request):
        return None
    if request.watch:
        return watchers_refusal(state, request.client) if state.has_room_to_look_on else DisconnectReason.FULL
    if not state.is_playing:
        return None if state.has_room_to_play else DisconnectReason.FULL
    wanted = {each for each in _free_seats(state, request) if seat in (each, None)}
    if not wanted:
        return DisconnectReason.UNDER_WAY if request.bot or seat is not None else DisconnectReason.FULL
    return None if wanted.intersection(seats_for(state, request)) else DisconnectReason.SEEN_TOO_MUCH


def absent_self(state: RoomState, request: JoinRequest) -> Member | None:
    """Someone who has lost their token is still known by their computer and their name."""
    if request.is_resuming or not (request.client and _is_trusted(state, request)):
        return None
    for person in state.people:
        member = person.member
        is_absent = member.client == request.client and not (member.is_connected or member.is_owner)
        is_alike = (person.is_watching, person.bot) == (request.watch, request.bot)
        if is_absent and is_alike and is_same_name(clean_name(request.name), person.name):
            return member
    return None


def needs_an_answer(state: RoomState, request: JoinRequest) -> bool:
    if not _is_trusted(state, request):
        return True
    return bool(seats_for(state, request)) and not _may_wait(state, request)


def knocks_refusal(state: RoomState) -> DisconnectReason | None:
    """Why the captain can't be asked."""
    if not state.captain:
        return DisconnectReason.UNDER_WAY if state.is_playing else DisconnectReason.NO_ANSWER
    return DisconnectReason.BUSY if len(state.knocks) >= MOST_KNOCKS else None


def seats_for(state: RoomState, request: JoinRequest) -> list[Seat]:
    """The seats that the captain could give this newcomer."""
    free = [] if request.watch else _free_seats(state, request)
    return [seat for seat in free if may_see(state, request.client, seat)]


def seat_without_asking(state: RoomState, request: JoinRequest) -> Seat | None:
    """With no captain to ask, a seat goes only to an invited computer that has held it."""
    if state.captain or not request.is_invited:
        return None
    return next((seat for seat in seats_for(state, request) if _has_held(state, request, seat)), None)


def allowed_name(state: RoomState, request: JoinRequest) -> str:
    return "" if has_watched(state, request.client) else clean_name(request.name)


def watchers_refusal(state: RoomState, client: bytes) -> DisconnectReason | None:
    if not state.options.watchers:
        return DisconnectReason.NO_WATCHERS
    if len(granted_views(state)) >= MOST_REMEMBERED:
        return DisconnectReason.FULL
    return None if may_see(state, client, Onlooker.WATCHER) else DisconnectReason.SEEN_TOO_MUCH


def _is_trusted(state: RoomState, request: JoinRequest) -> bool:
    removed = [ban.client for ban in state.bans if ban.reason is DisconnectReason.REMOVED and ban.client]
    is_cancelled = any(ban.key == request.key for ban in state.bans)
    return request.is_invited and not (is_cancelled or request.client in removed)


def _may_wait(state: RoomState, request: JoinRequest) -> bool:
    """With no seat and no view."""
    if request.bot or not state.has_room_to_look_on:
        return False
    return state.is_playing or not request.watch


def _free_seats(state: RoomState, request: JoinRequest) -> list[Seat]:
    """The empty ones, and this computer's own old seat while one of the room's bots has it."""
    bots = [person.seat for person in state.people if person.level and person.seat is not None]
    return state.empty_seats + [seat for seat in bots if state.is_playing and _has_held(state, request, seat)]


def _has_held(state: RoomState, request: JoinRequest, seat: Seat) -> bool:
    return GrantedView(request.client, seat) in granted_views(state)
