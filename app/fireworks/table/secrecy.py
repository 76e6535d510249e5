"""Which view of a running game a computer may be sent. Every way to a view passes through `may_see`."""

from fireworks.engine import Onlooker, Viewer
from fireworks.table.room_state import GrantedView, Member, RoomState


def may_see(state: RoomState, client: bytes, viewer: Viewer) -> bool:
    """Any second view of a game shows the cards that the first hides, so a computer keeps to its own.

    It has several only if it was dealt several seats, as when two people share it.
    """
    views = {sighting.viewer for sighting in state.granted_views if sighting.client == client}
    if not (state.is_playing and views):
        return True
    return views == {viewer} if viewer is Onlooker.WATCHER else viewer in views


def grant_views(state: RoomState, member: Member, client: bytes) -> list[Viewer] | None:
    """The views that a member at this computer is sent, which are then remembered. None if it may not be."""
    viewers = [person.viewer for person in state.people_of(member) if person.viewer is not None]
    if not all(may_see(state, client, viewer) for viewer in viewers):
        return None
    if state.is_playing:
        _remember(state, [GrantedView(client, viewer) for viewer in viewers])
    return viewers


def remember_seats(state: RoomState) -> None:
    """A seat is a computer's view from the deal on, even while that computer is away."""
    _remember(
        state, [GrantedView(each.member.client, each.seat) for each in state.people if each.seat is not None]
    )


def _remember(state: RoomState, granted_views: list[GrantedView]) -> None:
    """A program that names no computer is known by its token alone."""
    state.granted_views += [each for each in granted_views if each.client and each not in state.granted_views]
