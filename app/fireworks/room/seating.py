"""Who plays which seat, who sits out, and who waits: the changes to that, and the rules for them."""

from dataclasses import replace

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.journal import with_entry, with_player
from fireworks.games.record import Attendance, Change, Player
from fireworks.room import admission, secrecy
from fireworks.room import messages as m
from fireworks.room.state import Member, Person, RoomState


def obey(state: RoomState, member: Member, command: m.SeatCommand) -> None:
    own = {person.id: person for person in state.people_of(member)}
    is_seated = state.is_playing and any(person.seat is not None for person in own.values())
    match command:
        case m.AddCompanion(name) if _may_bring_someone(state, member):
            note(state, state.add(name, member), Change.JOINED)
        case m.StandIn(number, level) if number in own:
            others = [each for each in own.values() if each.id != number and each.seat is not None]
            if not level or (own[number].seat is not None and any(not each.level for each in others)):
                set_bot(state, own[number], level)
        case m.SitOut(number, out) if (person := state.person(number)) and (
            number in own or state.captain in own.values()
        ):
            _sit_out(state, person, out)
        case m.Ready(ready):
            for person in own.values():
                person.ready = ready
        case m.Watch() if not (is_seated or admission.watchers_refusal(state, member.client)):
            for person in own.values():
                person.watching, person.wants = state.is_playing or person.sits_out, None
        case m.AskForSeat(number, seat) if number in own and seat in (None, *seats_for(state, own[number])):
            own[number].wants = seat


def seats_for(state: RoomState, person: Person) -> list[Seat]:
    """The seats that someone who waits could take over: those of bots, and of people who are away."""
    if not (state.record and state.is_playing) or person.viewer is not None or not person.is_here:
        return []
    held = {each.seat for each in state.people if each.member.is_connected and not (each.bot or each.level)}
    seats = state.record.game.board.setup.seats
    return [seat for seat in seats if seat not in held and secrecy.may_be_given(state, person.member, seat)]


def seat(state: RoomState, person: Person, place: Seat) -> None:
    """The seat must be empty, or already theirs."""
    assert state.record
    if person.seat is None:
        person.seat, person.sits_out, person.wants = place, False, None
        unseated = [each for each in state.players if each.seat is None]
        if len(state.players) > state.capacity and unseated:
            unseated[-1].sits_out = True
    state.record = with_player(state.record, place, Player(person.name, person.level))
    secrecy.remember_seats(state)


def set_bot(state: RoomState, person: Person, level: Level | None) -> None:
    """A stand-in plays under the person's own name."""
    person.level = level
    if person.seat is not None and state.is_playing:
        seat(state, person, person.seat)


def note(state: RoomState, person: Person, change: Change) -> None:
    """Write a line in the running game's log. Nobody is back who was not said to be gone."""
    if not (state.record and state.is_playing):
        return
    earlier = [
        each for each in state.record.journal if isinstance(each, Attendance) and each.name == person.name
    ]
    is_gone = bool(earlier) and earlier[-1].change in (Change.AWAY, Change.LEFT)
    if change is not Change.BACK or is_gone:
        state.record = with_entry(state.record, Attendance(state.record.game.board.turn, person.name, change))


def set_options(state: RoomState, options: m.RoomOptions) -> None:
    old, new = state.room_options.clock, options.clock
    if not (old and new and replace(old, bot_moves=new.bot_moves) == new):
        state.time_left = []
    state.room_options = options
    if not options.watchers:
        for person in state.people:
            person.watching = False


def _may_bring_someone(state: RoomState, member: Member) -> bool:
    if secrecy.has_watched(state, member.client) or any(person.bot for person in state.people_of(member)):
        return False
    return state.has_room_to_look_on or (state.has_room_to_play and not state.is_playing)


def _sit_out(state: RoomState, person: Person, out: bool) -> None:
    if state.is_playing and person.seat is not None:
        return
    if out or len(state.players) < state.capacity:
        person.sits_out, person.ready = out, False
        person.watching &= out or state.record is not None  # a watcher sees the game on the table out
