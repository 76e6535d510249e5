"""Which view of a running game a computer may be sent. Every way to a view asks here."""

from fireworks.engine import Onlooker, Viewer
from fireworks.net.roster import Person, Roster, Sighting


def may_see(roster: Roster, client: bytes, viewer: Viewer) -> bool:
    """Any second view of a game shows the cards that the first hides, so a computer keeps to its own.

    It has several only if it was dealt several seats, as when two people share it.
    """
    views = {sighting.viewer for sighting in roster.sightings if sighting.client == client}
    views |= {person.seat for person in roster.people if person.client == client and person.seat is not None}
    if not client or not views:  # a program that names no computer is known by its token alone
        return True
    return views == {viewer} if viewer is Onlooker.WATCHER else viewer in views


def grant_view(roster: Roster, person: Person) -> bool:
    """Whether this member may be sent the game now. If so, it is remembered that their computer was."""
    if person.viewer is None or not may_see(roster, person.client, person.viewer):
        return False
    if (sighting := Sighting(person.client, person.viewer)) not in roster.sightings:
        roster.sightings.append(sighting)
    return True
