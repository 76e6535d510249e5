"""What a member is sent. Each update is built field by field, so nothing new in the room leaks by itself."""

from dataclasses import replace

from fireworks.engine import Viewer
from fireworks.gamefile.record import Origin
from fireworks.table import messages as m
from fireworks.table.admission import allowed_name, seats_for
from fireworks.table.room_state import Member, Person, RoomState


class Outbox:
    """Remembers what one connection has been sent, so that it is sent only what has changed."""

    def __init__(self, member: Member, connection: m.Connection, opening: list[m.Update]) -> None:
        self.connection = connection
        self.pending: list[m.Update] = []  # chat and rejections, which the room's state does not show
        self._member, self._opening = member, opening
        self._status: m.Status | None = None
        self._progress = m.Progress(0, 0)

    def flush(self, state: RoomState, status: m.Status, viewers: list[Viewer]) -> None:
        if state.knocks and (captain := state.captain) and captain.member is self._member:
            status = replace(status, knocks=_knocks(state))
        updates = self._opening + ([] if status == self._status else [status]) + self.pending
        if viewers and state.progress != self._progress:
            start = self._progress.events if self._progress.game == state.game_number else 0
            updates += game_updates(state, self._member, viewers, start)
            self._progress = state.progress
        self._opening, self._status, self.pending = [], status, []
        if updates:
            self.connection.deliver(*updates)


def status_of(state: RoomState) -> m.Status:
    record, captain = state.record, state.captain
    return m.Status(
        people=tuple([_person(state, person) for person in state.people]),
        captain=captain.id if captain else None,
        capacity=state.capacity,
        deals_when_full=state.is_server,
        game_options=state.next_deal.options,
        chosen_deal=record.origin is not Origin.FRESH if record else state.next_deal.seed is not None,
        table_options=state.table_options,
        game=state.game_number,
        players=record.players if record else (),
        saving=state.is_saving,
        rewound_to=state.rewound_to,
        game_key=record.key if record else "",
        is_played_on=record is not None and record.origin is Origin.BRANCH,
    )


def game_updates(state: RoomState, member: Member, viewers: list[Viewer], start: int) -> list[m.Update]:
    """The game's events from number `start` on, as each of these viewers may know them."""
    if not (record := state.record):
        return []
    game = state.game_number
    events = [m.Events(game, viewer, start, record.game.events_for(viewer, start)) for viewer in viewers]
    if state.is_playing:
        return [*events]
    # A chosen seed stays secret: a server's later deals follow from it.
    seed = str(record.seed) if record.origin is Origin.FRESH else None
    return [m.GameSecrets(game, seed, record.reasons, record if member.is_owner else None), *events]


def _person(state: RoomState, person: Person) -> m.PersonStatus:
    return m.PersonStatus(
        person.id,
        person.name,
        person.seat,
        person.watching,
        away=not person.is_here,
        bot=person.bot or person.level is not None,
        gives_up=state.proposal is not None and person.member in state.proposal.agreed,
        relayed=person.member.is_relayed and person.member.is_connected,
    )


def _knocks(state: RoomState) -> tuple[m.Knock, ...]:
    return tuple(
        m.Knock(
            number,
            allowed_name(state, each) or "?",
            each.watch,
            each.is_invited,
            tuple(seats_for(state, each)),
        )
        for number, each in state.knocks.items()
    )
