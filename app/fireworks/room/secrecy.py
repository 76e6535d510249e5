"""Which view of a running game a computer may be sent. Every way to a view passes through `may_see`."""

from fireworks.engine import Onlooker, Seat, Viewer
from fireworks.room.people import Member
from fireworks.room.phases import GrantedView
from fireworks.room.state import RoomState


def may_see(state: RoomState, client: bytes, viewer: Viewer) -> bool:
    """Any second view of a game shows the cards that the first hides, so a computer keeps to its own.

    It has several only if several people share it, each with a seat.
    """
    views = _views_of(state, client)
    if not views:
        return True
    return views == {viewer} if viewer is Onlooker.WATCHER else viewer in views


def may_be_given(state: RoomState, member: Member, seat: Seat) -> bool:
    """One more person at a computer may have a seat too, while all that it has seen is its people's own."""
    held = {person.seat for person in state.people_of(member)}
    return may_see(state, member.client, seat) or _views_of(state, member.client) <= held


def has_been_face_up(state: RoomState, member: Member, seat: Seat) -> bool:
    """Whether this member's screen has shown that seat's cards, to another of its people."""
    held = {person.seat for person in state.people_of(member) if person.seat is not None}
    return bool((_views_of(state, member.client) | held) - {seat})


def has_watched(state: RoomState, client: bytes) -> bool:
    """Then any words from it could tell the players about their cards."""
    return Onlooker.WATCHER in _views_of(state, client)


def has_seen_cards(state: RoomState, member: Member) -> bool:
    """Of a game that is still running."""
    has_a_view = any(person.viewer is not None for person in state.people_of(member))
    return (state.is_playing and has_a_view) or bool(_views_of(state, member.client))


def grant_views(state: RoomState, member: Member, client: bytes) -> list[Viewer] | None:
    """The views that a member at this computer is sent, which are then remembered. None if it may not be."""
    people = [person for person in state.people_of(member) if person.viewer is not None]
    # Beside someone who has a seat, a watcher gets no view of their own.
    people = [person for person in people if not person.is_watching] or people
    viewers = [person.viewer for person in people if person.viewer is not None]
    if not all(may_see(state, client, viewer) for viewer in viewers):
        return None
    _remember(state, [GrantedView(client, viewer) for viewer in viewers])
    # The computer is not passed to someone for whom a bot plays.
    playing = [person.viewer for person in people if person.viewer is not None and not person.level]
    return list(dict.fromkeys(playing or viewers))


def remember_seats(state: RoomState) -> None:
    """A seat is a computer's view from the moment that it holds it, even while that computer is away."""
    held = [GrantedView(each.member.client, each.seat) for each in state.people if each.seat is not None]
    _remember(state, held)


def granted_views(state: RoomState) -> list[GrantedView]:
    """Nothing is secret outside a running game."""
    return state.playing.granted_views if state.is_playing else []


def _views_of(state: RoomState, client: bytes) -> set[Viewer]:
    return {each.viewer for each in granted_views(state) if each.client == client}


def _remember(state: RoomState, views: list[GrantedView]) -> None:
    """A program that names no computer is known by its token alone."""
    granted = granted_views(state)
    granted += [each for each in dict.fromkeys(views) if each.client and each not in granted]
