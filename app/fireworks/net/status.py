"""What everyone is told about a table, built field by field from what the host knows."""

from collections.abc import Container

from fireworks.engine import Seat, Viewer
from fireworks.gamefile.names import clean_name
from fireworks.gamefile.record import Origin, Record
from fireworks.net.door import Caller
from fireworks.net.messages import Aftermath, Events, FromHost, Knock, Member, MemberId, Status
from fireworks.net.roster import Person, Roster


def status_of(
    roster: Roster, here: Container[MemberId], captain: Person | None, record: Record | None, *, saving: bool
) -> Status:
    return Status(
        members=tuple(
            _member(person, away=person.id not in here and not person.level) for person in roster.people
        ),
        captain=captain.id if captain else None,
        capacity=roster.capacity,
        deals_when_full=roster.serving,
        mode=roster.mode,
        rules=roster.rules,
        chosen_deal=record.mark is not Origin.FRESH if record else roster.seed is not None,
        options=roster.options,
        game=roster.game,
        players=record.players if record else (),
        saving=saving,
        winnable=roster.winnable,
        rewound_to=roster.rewound_to,
        memory=record.memory if record else roster.memory,
    )


def news_of(record: Record, game: int, viewer: Viewer, start: int) -> list[FromHost]:
    events = Events(game, viewer, start, record.game.events_for(viewer, start))
    if not record.is_open:
        return [events]
    # A chosen seed stays secret: a server's later deals follow from it.
    return [
        Aftermath(game, str(record.seed) if record.mark is Origin.FRESH else None, record.reasons),
        events,
    ]


def knock_of(caller: Caller, seats: list[Seat] | None) -> Knock:
    hello = caller.hello
    return Knock(caller.id, clean_name(hello.name), hello.watch, hello.secret is not None, tuple(seats or ()))


def _member(person: Person, *, away: bool) -> Member:
    return Member(
        person.id,
        person.name,
        person.seat,
        person.watching,
        away,
        person.bot or bool(person.level),
        person.gives_up,
    )
