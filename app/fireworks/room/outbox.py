"""What a member is sent. Each update is built field by field, so nothing new in the room leaks by itself."""

from collections.abc import Callable, Sequence

from msgspec.structs import asdict, replace

from fireworks.engine import Viewer
from fireworks.games.deal import Deal
from fireworks.games.journal import take_backs
from fireworks.games.record import Note, Origin, Record
from fireworks.room import admission, dealing, proposals, seating, secrecy
from fireworks.room import updates as u
from fireworks.room.people import Member, MissedEnding, Person, Role, Seated, Unseated
from fireworks.room.phases import Over
from fireworks.room.state import GiveUp, RoomState


class Outbox:
    """Remembers what one connection has been sent, so that it is sent only what has changed."""

    def __init__(self, member: Member, connection: u.Connection, opening: list[u.Update]) -> None:
        self.connection = connection
        self.pending: list[u.Update] = []  # chat, rejections and the like, which the state does not show
        self._member = member
        self._opening = opening
        self._status: u.Status | None = None
        self._clocks = u.Clocks()
        self._leading = u.Leading()
        self._events_of: tuple[object, ...] = ()  # the game, its take-backs, and as whom it is seen
        self._event_count = 0
        self._notes: frozenset[Note] = frozenset()

    def flush(
        self,
        state: RoomState,
        status: u.Status,
        clocks: u.Clocks,
        viewers: list[Viewer],
        with_answers: Callable[[u.Status], u.Status],
    ) -> None:
        """`with_answers` adds what this member may do, which changes only when the rest of a status does."""
        updates = self._opening
        if state.knocks and state.captain in state.people_of(self._member):
            status = replace(status, knocks=_knocks(state))
        if len(viewers) > 1:
            status = replace(status, viewers=tuple(viewers))
        if status != self._status:
            self._status = status
            updates.append(with_answers(status))
        if clocks != self._clocks:
            self._clocks = clocks
            updates.append(clocks)
        if (leading := _leading(state)) != self._leading:
            self._leading = leading
            updates.append(leading)
        updates += self.pending
        updates += self._new_events(state, take_backs(status.journal), viewers)
        updates += self._new_notes(state, viewers)
        self._opening = []
        self.pending = []
        if updates:
            self.connection.deliver(*updates)

    def _new_events(self, state: RoomState, take_backs: int, viewers: list[Viewer]) -> list[u.Update]:
        events_of = (state.game_number, take_backs, *viewers)
        if events_of != self._events_of:
            self._events_of = events_of
            self._event_count = 0
            self._notes = frozenset()
        start = self._event_count
        self._event_count = state.progress.events
        return _game_updates(state, viewers, start) if viewers and start != self._event_count else []

    def _new_notes(self, state: RoomState, viewers: list[Viewer]) -> list[u.Update]:
        if not (viewers and isinstance(state.phase, Over)):
            return []
        sent, self._notes = self._notes, frozenset(state.over.record.notes)
        return _note_updates(state, [note for note in state.over.record.notes if note not in sent])


def status_of(state: RoomState, *, is_saving: bool = True) -> u.Status:
    """What every member may know."""
    record = state.record
    captain = state.captain
    is_chosen = state.next_deal.is_chosen or state.rerun is not None
    options = state.next_deal.options
    return u.Status(
        **asdict(replace(options, day=record.options.day) if record else options),
        people=tuple([_person(state, person) for person in state.people]),
        captain=captain.id if captain else None,
        capacity=state.capacity,
        deals_when_full=state.policy.deals_when_full,
        chosen_deal=record.origin is not Origin.FRESH if record else is_chosen,
        room_options=state.options,
        game=state.game_number,
        game_id=state.game_id,
        no_winnable_deal=dealing.has_no_winnable_deal(state),
        players=record.players if record else (),
        programs=state.programs,
        can_deal=dealing.can_deal(state),
        saving=is_saving,
        rewound_to=state.playing.rewound_to if state.is_playing else None,
        is_played_on=record is not None and record.origin is Origin.BRANCH,
        is_playing=state.is_playing,
        journal=record.journal if record else (),
        proposal=_proposal(state),
        paused_by=state.playing.paused_by if state.is_playing else "",
        tonight=tuple(state.tonight),
    )


def missed_game_updates(
    state: RoomState, you: Person, missed: MissedEnding, record: Record
) -> list[u.Update]:
    """A game that is over and has been cleared away, as if it were still on the table."""
    seats = {player.name: seat for seat, player in enumerate(record.players) if seat != missed.seat}

    def role_then(person: Person) -> Role:
        seat = missed.seat if person is you else seats.get(person.name)
        return Unseated() if seat is None else Seated(seat)

    then = replace(
        state,
        people=[replace(person, role=role_then(person)) for person in state.people],
        phase=Over(record),
        next_deal=Deal(record.options),
        game_number=missed.game_number,
        game_id=missed.game_id,
        proposal=None,
    )
    return [status_of(then), *_game_updates(then, [missed.seat], 0), *_note_updates(then, record.notes)]


def _note_updates(state: RoomState, notes: Sequence[Note]) -> list[u.Update]:
    starts = range(0, len(notes), u.MOST_NOTES)
    return [u.Notes(state.game_number, tuple(notes[start : start + u.MOST_NOTES])) for start in starts]


def _game_updates(state: RoomState, viewers: list[Viewer], start: int) -> list[u.Update]:
    """The game's events from number `start` on, as each of these viewers may know them."""
    if not (record := state.record):
        return []
    game = state.game_number
    events = [u.Events(game, viewer, start, record.game.events_for(viewer, start)) for viewer in viewers]
    if state.is_playing:
        return [*events]
    seed = None if record.public_seed is None else str(record.public_seed)
    return [u.Aftermath(game, seed, record.reasons, record.suggested), *events]


def _person(state: RoomState, person: Person) -> u.PersonStatus:
    proposal = state.proposal
    first = state.people_of(person.member)[0]
    seats = seating.seats_for(state, person)
    return u.PersonStatus(
        person.id,
        person.name,
        person.seat,
        person.is_watching,
        away=not person.is_here,
        bot=person.bot or person.level is not None,
        gives_up=proposal is not None and proposal.about == GiveUp() and person.member in proposal.agreed,
        relayed=person.member.is_relayed and person.member.is_connected,
        sits_out=person.sits_out,
        ready=person.ready,
        stand_in=person.level is not None and not person.bot,
        beside=None if first is person else first.id,
        seats=tuple(seats),
        face_up=tuple([seat for seat in seats if secrecy.has_been_face_up(state, person.member, seat)]),
        wants=person.wants if person.wants in seats else None,
        can_host=proposals.can_host(state, person),
        level=person.level,
        portrait=person.portrait,
        is_learning=person.is_learning and person.member.is_connected,
        played=person.played,
    )


def _proposal(state: RoomState) -> u.ProposalStatus | None:
    if not (proposal := state.proposal) or isinstance(proposal.about, GiveUp):
        return None
    undecided = proposals.voters(state, proposal) - proposal.agreed
    waiting_for = tuple(person.id for person in state.people if person.member in undecided)
    return u.ProposalStatus(proposal.id, proposal.about, waiting_for)


def _leading(state: RoomState) -> u.Leading:
    is_here = any(each.id == state.leading.leader and each.member.is_connected for each in state.people)
    return state.leading if is_here else u.Leading()


def _knocks(state: RoomState) -> tuple[u.Knock, ...]:
    return tuple(
        u.Knock(
            number,
            admission.allowed_name(state, each) or "?",
            each.watch,
            each.is_invited,
            tuple(admission.seats_for(state, each)),
        )
        for number, each in state.knocks.items()
    )
