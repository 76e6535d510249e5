"""What needs consent: giving the game up, taking a move back, and moving the table to another computer."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from fireworks.engine import Seat
from fireworks.engine.view import Position
from fireworks.games.journal import movers, take_back_to, take_backs, taken_back
from fireworks.games.record import Journal, Player, TakeBack
from fireworks.room import messages as m
from fireworks.room.clocks import turn_back
from fireworks.room.state import Member, Person, Proposal, RoomState


def obey(state: RoomState, member: Member, command: m.ProposalCommand) -> None:
    """A new proposal takes the place of the one before."""
    proposal, people = state.proposal, state.people_of(member)
    may_vote = state.is_playing and any(each.seat is not None and not each.bot for each in people)
    is_giving_up = proposal is not None and not proposal.about
    match command:
        case m.Vote(game, True) if may_vote and game == state.game_number:
            state.proposal = proposal if proposal and is_giving_up else Proposal(state.take_id(), None)
            state.proposal.agreed.add(member)
        case m.Vote(game, False) if may_vote and game == state.game_number and is_giving_up:
            state.proposal = None
        case m.AskToTakeBack() if may_vote and (take_back := _take_back(state, people, command)):
            state.proposal = Proposal(state.take_id(), take_back, {member})
        case m.Consent(number, agrees) if proposal and proposal.id == number:
            if agrees and member in state.voters:
                proposal.agreed.add(member)
            elif not agrees and member in state.voters | proposal.agreed:
                state.proposal = None


def ask_to_host(state: RoomState, owner: Member, command: m.AskToHost) -> None:
    if owner.is_owner and (person := state.person(command.person)) and can_host(state, person):
        state.proposal = Proposal(state.take_id(), m.HandOver(person.id, command.public_relays), {owner})


def can_host(state: RoomState, person: Person) -> bool:
    member, is_playing = person.member, person.seat is not None or not state.is_playing
    is_a_guest = member.is_connected and not (member.is_owner or person.bot or state.is_server)
    return is_a_guest and is_playing and not person.watching


def follow_move(state: RoomState, mover: Person) -> None:
    """A person who moves has turned a take-back down. A bot's move is taken back with the rest."""
    if state.record and state.proposal and isinstance(asked := state.proposal.about, TakeBack):
        if mover.bot:
            state.proposal.about = take_back_to(
                state.record.game, state.record.journal, asked.turn, asked.name
            )
        else:
            state.proposal = None


def carry_out(state: RoomState) -> None:
    """Do what has been agreed, and drop what no longer applies. `net/hand_over` moves a table."""
    if not (proposal := state.proposal):
        return
    if isinstance(about := proposal.about, m.HandOver):
        if not ((person := state.person(about.to)) and can_host(state, person)):
            state.proposal = None
    elif (
        not (state.record and state.is_playing)
        or (about and not state.room_options.take_backs)
        or (about and not any(member.is_connected for member in proposal.agreed))
    ):
        state.proposal = None
    elif state.is_proposal_agreed:
        record, state.proposal = state.record, None
        if about:
            turn_back(state, about.turn, record.game.turns[about.turn].seat)
        state.record = taken_back(record, about) if about else replace(record, game=record.game.stopped())


def last_persons_turn(
    position: Position, players: Sequence[Player], journal: Journal, programs: Collection[Seat | None]
) -> int | None:
    """The only turn that can be taken back. `programs` are the seats of bots that are guests."""
    made = zip(position.turns, movers(players, journal, position), strict=True)
    turns = [number for number, (turn, by) in enumerate(made) if not (by.bot or turn.seat in programs)]
    return turns[-1] if turns and not position.board.ending else None


def _take_back(state: RoomState, people: list[Person], asked: m.AskToTakeBack) -> TakeBack | None:
    if not (record := state.record) or (asked.game, asked.take_backs) != (
        state.game_number,
        take_backs(record.journal),
    ):
        return None
    programs = [each.seat for each in state.people if each.bot and each.member.key]
    if asked.turn != last_persons_turn(record.game, record.players, record.journal, programs):
        return None
    mover = state.holder_of(record.game.turns[asked.turn].seat)
    return (
        take_back_to(record.game, record.journal, asked.turn, mover.name)
        if mover and mover in people
        else None
    )
