"""What needs consent: giving the game up, taking a move back, and moving the room to another computer."""

from msgspec.structs import replace

from fireworks.games.journal import take_back_to, taken_back
from fireworks.games.record import TakeBack
from fireworks.room.clocks import turn_back
from fireworks.room.people import Member, Person
from fireworks.room.state import GiveUp, Proposal, RoomState
from fireworks.room.updates import HandOver


def propose(state: RoomState, about: GiveUp | TakeBack | HandOver, by: Member) -> None:
    state.proposal = Proposal(state.take_id(), about, {by})


def voters(state: RoomState, proposal: Proposal) -> set[Member]:
    """Whose consent it needs."""
    if isinstance(proposal.about, HandOver):
        return {person.member for person in state.people if person.id == proposal.about.to}
    players = [person for person in state.people if person.is_seated and not person.bot]
    return {person.member for person in players if person.member.is_connected}


def is_agreed(state: RoomState, proposal: Proposal) -> bool:
    needed = voters(state, proposal)
    return bool(needed) and needed <= proposal.agreed


def heir(state: RoomState) -> Member | None:
    """The member that has agreed to host. The room is frozen while it is being sent there."""
    proposal = state.proposal
    if proposal and isinstance(proposal.about, HandOver) and is_agreed(state, proposal):
        return voters(state, proposal).pop()
    return None


def can_host(state: RoomState, person: Person) -> bool:
    """The first person at a guest's computer speaks for it."""
    member = person.member
    is_a_guest = member.is_connected and not member.is_owner and person is state.people_of(member)[0]
    return state.policy.can_be_handed_over and is_a_guest and state.is_a_human_player(person)


def follow_move(state: RoomState, mover: Person) -> None:
    """A person who moves has turned a take-back down. A bot's move is taken back with the rest."""
    if state.proposal and isinstance(asked := state.proposal.about, TakeBack):
        record = state.playing.record
        if mover.bot:
            state.proposal.about = take_back_to(record.game, record.journal, asked.turn, asked.name)
        else:
            state.proposal = None


def carry_out(state: RoomState) -> None:
    """Do what has been agreed, and drop what no longer applies. `play/hand_over` moves a room."""
    if not (proposal := state.proposal):
        return
    if not _still_applies(state, proposal):
        state.proposal = None
    elif is_agreed(state, proposal) and not isinstance(proposal.about, HandOver):
        state.proposal = None
        playing = state.playing
        record = playing.record
        match proposal.about:
            case GiveUp():
                playing.record = replace(record, game=record.game.stopped())
            case TakeBack(turn):
                turn_back(state, turn, record.game.turns[turn].seat)
                playing.record = taken_back(record, proposal.about)


def _still_applies(state: RoomState, proposal: Proposal) -> bool:
    match proposal.about:
        case HandOver(to):
            person = state.person(to)
            return person is not None and can_host(state, person)
        case _ if not state.is_playing or state.playing.record.board.ending:
            return False
        case TakeBack():
            return state.options.take_backs and any(member.is_connected for member in proposal.agreed)
        case GiveUp():
            return True
