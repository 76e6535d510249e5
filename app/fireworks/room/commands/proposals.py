"""Commands that make a proposal or answer one."""

from msgspec import field

from fireworks.games.journal import last_persons_turn, take_back_to, take_backs
from fireworks.room import proposals
from fireworks.room.commands.command import Command, PersonCommand, Sender, present, require
from fireworks.room.people import Person
from fireworks.room.phases import Playing
from fireworks.room.state import GiveUp
from fireworks.room.updates import Denial, HandOver, InviteText


class Consent(Command, frozen=True, tag="consent"):
    """For or against the proposal with this id. Whoever has agreed to it may still withdraw."""

    proposal: int
    agrees: bool

    works_while_moving = True

    @staticmethod
    def rule(sender: Sender) -> None:
        proposal = present(sender.state.proposal)
        require(sender.member in proposals.voters(sender.state, proposal) | proposal.agreed, Denial.NOT_YOURS)

    def obey(self, sender: Sender) -> None:
        proposal = present(sender.state.proposal)
        require(proposal.id == self.proposal, Denial.DOES_NOT_APPLY)
        if self.agrees:
            proposal.agreed.add(sender.member)
        else:
            sender.state.proposal = None


class Vote(Command, frozen=True, tag="vote"):
    """For or against giving the game up. The first vote for it makes the proposal, and the rest answer it."""

    game: int
    agrees: bool = field(name="give_up")

    phases = (Playing,)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.has_a_vote, Denial.NO_SEAT)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        require(self.game == state.game_number, Denial.DOES_NOT_APPLY)
        if state.proposal and isinstance(state.proposal.about, GiveUp):
            Consent(state.proposal.id, self.agrees).obey(sender)
        elif self.agrees:
            proposals.propose(state, GiveUp(), sender.member)


class AskToTakeBack(Command, frozen=True, tag="take-back"):
    """Undo the sender's last move, which was made on this turn, and the bots' moves after it."""

    game: int
    turn: int
    take_backs: int = 0

    phases = (Playing,)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.state.options.take_backs, Denial.SWITCHED_OFF)
        require(not sender.state.playing.record.options.day, Denial.SWITCHED_OFF)
        require(sender.has_a_vote, Denial.NO_SEAT)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        record = state.playing.record
        turn = last_persons_turn(record.game, record.players, record.journal, state.programs)
        position = state.game_number, turn, take_backs(record.journal)
        require((self.game, self.turn, self.take_backs) == position, Denial.DOES_NOT_APPLY)
        movers = [each for each in sender.people if each.seat == record.game.turns[self.turn].seat]
        require(movers, Denial.NOT_YOURS)
        take_back = take_back_to(record.game, record.journal, self.turn, movers[0].name)
        proposals.propose(state, take_back, sender.member)


class AskToHost(PersonCommand, frozen=True, tag="ask-to-host"):
    """Propose that the room move to this person's computer."""

    public_relays: bool = False  # the room uses them, and so would the new host

    is_on_the_wire = False  # only the app that runs the room can hand it over

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(sender.member.is_owner, Denial.NOT_CAPTAIN)
        require(proposals.can_host(sender.state, person), Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        proposals.propose(sender.state, HandOver(self.person, self.public_relays), sender.member)


class ReadyToHost(Command, frozen=True, tag="ready-to-host"):
    """The sender has stored the room that it was offered, and waits behind this invite."""

    invite: InviteText

    works_while_moving = True

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.member is proposals.heir(sender.state), Denial.NOT_YOURS)

    def obey(self, sender: Sender) -> None:
        present(sender.state.proposal).heirs_invite = self.invite
