"""Which face each player is shown with: as their room says, or else as this computer remembers."""

from collections.abc import Sequence

from fireworks.games.portraits import Portrait, portraits_of
from fireworks.games.record import Player
from fireworks.model.preferences import Preferences
from fireworks.room.updates import PersonId, Status


def portraits_at_table(
    players: Sequence[Player], in_the_room: dict[str, str], settings: Preferences
) -> list[Portrait]:
    """By seat. `in_the_room` is a session's `portraits`."""
    chosen = [in_the_room.get(each.name) or settings.portrait_of(each.name) for each in players]
    return portraits_of(players, chosen)


def portraits_in_room(status: Status) -> dict[PersonId, Portrait]:
    """Those who will play come first, so that they keep their faces at the table."""
    people = sorted(status.people, key=lambda person: person.sits_out)
    players = [Player(person.name, None if person.stand_in else person.level) for person in people]
    portraits = portraits_of(players, [person.portrait for person in people])
    return {person.id: portrait for person, portrait in zip(people, portraits, strict=True)}


def portraits_by_name(status: Status) -> dict[str, Portrait]:
    return {status.name_of(person): face for person, face in portraits_in_room(status).items()}
