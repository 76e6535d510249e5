"""What a member is sent. Each update is built field by field, so nothing new in the room leaks by itself."""

from dataclasses import replace

from fireworks.engine import Viewer
from fireworks.games.deal import Deal
from fireworks.games.journal import take_backs
from fireworks.games.record import Origin, Record
from fireworks.room import admission, seating, secrecy
from fireworks.room import messages as m
from fireworks.room.proposals import can_host
from fireworks.room.state import Member, MissedEnding, Person, RoomState


class Outbox:
    """Remembers what one connection has been sent, so that it is sent only what has changed."""

    def __init__(self, member: Member, connection: m.Connection, opening: list[m.Update]) -> None:
        self.connection = connection
        self.pending: list[
            m.Update
        ] = []  # chat, rejections and the like, which the room's state does not show
        self._member, self._opening = member, opening
        self._latest: tuple[m.Update | None, ...] = (None, m.Clocks(), m.Leading())
        self._sent: tuple[object, ...] = ()  # which events it holds: the game, its take-backs, and as whom
        self._count = 0  # and how many

    def flush(self, state: RoomState, status: m.Status, clocks: m.Clocks, viewers: list[Viewer]) -> None:
        if state.knocks and (captain := state.captain) and captain.member is self._member:
            status = replace(status, knocks=_knocks(state))
        if len(viewers) > 1:
            status = replace(status, viewers=tuple(viewers))
        latest: tuple[m.Update, ...] = (status, clocks, _leading(state))
        updates = self._opening + [new for new, old in zip(latest, self._latest, strict=True) if new != old]
        updates += self.pending
        wanted, count = (state.game_number, take_backs(status.journal), *viewers), state.progress.events
        if viewers and (wanted, count) != (self._sent, self._count):
            updates += _game_updates(state, self._member, viewers, self._count if wanted == self._sent else 0)
        self._opening, self._latest, self.pending, self._sent, self._count = [], latest, [], wanted, count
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
        room_options=state.room_options,
        game=state.game_number,
        game_id=state.game_id,
        has_no_winnable_deal=state.has_no_winnable_deal,
        players=record.players if record else (),
        saving=state.is_saving,
        rewound_to=state.rewound_to,
        game_key=record.key if record else "",
        is_played_on=record is not None and record.origin is Origin.BRANCH,
        is_playing=state.is_playing,
        journal=record.journal if record else (),
        proposal=_proposal(state),
        paused_by=state.paused_by,
        tonight=tuple(state.tonight),
    )


def missed_game_updates(
    state: RoomState, member: Member, missed: MissedEnding, record: Record
) -> list[m.Update]:
    """A game that is over and has been cleared away, as if it were still on the table."""
    you = state.people_of(member)[0]
    seats = {player.name: seat for seat, player in enumerate(record.players) if seat != missed.seat}
    people = [
        replace(person, seat=missed.seat if person is you else seats.get(person.name))
        for person in state.people
    ]
    then = replace(
        state,
        people=people,
        record=record,
        next_deal=Deal(record.options),
        game_number=missed.game_number,
        game_id=missed.game_id,
        proposal=None,
        rewound_to=None,
        paused_by="",
    )
    return [status_of(then), *_game_updates(then, member, [missed.seat], 0)]


def _game_updates(state: RoomState, member: Member, viewers: list[Viewer], start: int) -> list[m.Update]:
    """The game's events from number `start` on, as each of these viewers may know them."""
    if not (record := state.record):
        return []
    game = state.game_number
    events = [m.Events(game, viewer, start, record.game.events_for(viewer, start)) for viewer in viewers]
    if state.is_playing:
        return [*events]
    seed = None if record.public_seed is None else str(record.public_seed)
    whole = record if member.is_owner else None
    return [m.GameSecrets(game, seed, record.reasons, record.suggested, whole), *events]


def _person(state: RoomState, person: Person) -> m.PersonStatus:
    proposal, first = state.proposal, state.people_of(person.member)[0]
    return m.PersonStatus(
        person.id,
        person.name,
        person.seat,
        person.watching,
        away=not person.is_here,
        bot=person.bot or person.level is not None,
        gives_up=proposal is not None and not proposal.about and person.member in proposal.agreed,
        relayed=person.member.is_relayed and person.member.is_connected,
        sits_out=person.sits_out,
        ready=person.ready,
        stand_in=person.level is not None and not person.bot,
        beside=None if first is person else first.id,
        seats=tuple(seats := seating.seats_for(state, person)),
        face_up=tuple(seat for seat in seats if secrecy.has_been_face_up(state, person.member, seat)),
        wants=person.wants if person.wants in seats else None,
        can_host=first is person and can_host(state, person),
    )


def _proposal(state: RoomState) -> m.ProposalStatus | None:
    if not (state.proposal and state.proposal.about):
        return None
    undecided = state.voters - state.proposal.agreed
    waiting_for = tuple(person.id for person in state.people if person.member in undecided)
    return m.ProposalStatus(state.proposal.id, state.proposal.about, waiting_for)


def _leading(state: RoomState) -> m.Leading:
    is_here = any(each.id == state.leading.leader and each.member.is_connected for each in state.people)
    return state.leading if is_here else m.Leading()


def _knocks(state: RoomState) -> tuple[m.Knock, ...]:
    return tuple(
        m.Knock(
            number,
            admission.allowed_name(state, each) or "?",
            each.watch,
            each.is_invited,
            tuple(admission.seats_for(state, each)),
        )
        for number, each in state.knocks.items()
    )
