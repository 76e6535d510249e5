"""Who plays which seat of the running game, and the lines that its journal gets when that changes."""

from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.journal import of_kind, with_entry, with_player
from fireworks.games.record import Attendance, Change, Player
from fireworks.room import secrecy
from fireworks.room.people import Person, Seated, Unseated
from fireworks.room.state import RoomState


def seats_for(state: RoomState, person: Person) -> list[Seat]:
    """The seats that someone who waits could take over: those of bots, and of people who are away."""
    if not (state.is_playing and isinstance(person.role, Unseated) and person.is_here):
        return []
    held = {each.seat for each in state.people if each.member.is_connected and not (each.bot or each.level)}
    free = [seat for seat in state.seats_in_play if seat not in held]
    return [seat for seat in free if secrecy.may_be_given(state, person.member, seat)]


def seat(state: RoomState, person: Person, place: Seat) -> None:
    """The seat must be empty, or already theirs."""
    if not person.is_seated:
        person.role = Seated(place)
        person.sits_out = False
        unseated = [each for each in state.next_players if not each.is_seated]
        if len(state.next_players) > state.policy.capacity and unseated:
            unseated[-1].sits_out = True
    state.playing.record = with_player(state.playing.record, place, Player(person.name, person.level))
    secrecy.remember_seats(state)


def set_bot(state: RoomState, person: Person, level: Level | None) -> None:
    """A stand-in plays under the person's own name."""
    person.level = level
    if person.seat is not None and state.is_playing:
        seat(state, person, person.seat)


def note(state: RoomState, person: Person, change: Change) -> None:
    """Write a line in the running game's log. Nobody is back who was not said to be gone."""
    if not state.is_playing:
        return
    record = state.playing.record
    earlier = [each for each in of_kind(Attendance, record.journal) if each.name == person.name]
    is_gone = bool(earlier) and earlier[-1].change in (Change.AWAY, Change.LEFT)
    if change is not Change.BACK or is_gone:
        state.playing.record = with_entry(record, Attendance(record.board.turn, person.name, change))


def note_new_name(state: RoomState, person: Person, before: str) -> None:
    """A latecomer's lines in the log take their new name, back to their arrival."""
    if not state.is_playing:
        return
    journal = list(state.playing.record.journal)
    for place, entry in reversed(list(enumerate(journal))):
        if isinstance(entry, Attendance) and entry.name == before:
            journal[place] = replace(entry, name=person.name)
            if entry.change is Change.JOINED:
                break
    state.playing.record = replace(state.playing.record, journal=tuple(journal))
