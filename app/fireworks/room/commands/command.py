"""What a command is, and the one function that says whether a member may give it."""

from typing import ClassVar, TypeVar

from msgspec import Struct, field

from fireworks.room import proposals
from fireworks.room.members import Members
from fireworks.room.people import Member, Person
from fireworks.room.phases import Lobby, Over, Phase, Playing
from fireworks.room.updates import Denial, Denied, PersonId, Update

T = TypeVar("T")


class Refused(Exception):
    def __init__(self, reason: Denial) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, otherwise: Denial) -> None:
    if not condition:
        raise Refused(otherwise)


def present(thing: T | None) -> T:
    """What a command names may have gone by the time that it arrives."""
    if thing is None:
        raise Refused(Denial.DOES_NOT_APPLY)
    return thing


class Sender:
    """The member that gives a command, and the room that it is in."""

    def __init__(self, members: Members, member: Member) -> None:
        self.member = member
        self.members = members
        self.state = members.state
        self.people = self.state.people_of(member)
        self.is_captain = self.state.captain in self.people
        self.is_frozen = proposals.heir(self.state) is not None  # like everyone, while the room moves

    @property
    def is_in_the_game(self) -> bool:
        return any(self.state.is_in_the_game(person) for person in self.people)

    @property
    def has_a_vote(self) -> bool:
        """It is in the game, and is not a program."""
        return any(self.state.is_in_the_game(person) and not person.bot for person in self.people)


class Command(Struct, frozen=True):
    """A subclass's tag and fields are its form on the wire, and never change once they are released.

    Its rule is its `phases`, `captain_only` and `rule`. Each status carries the answers to the controls, so a
    rule must not look at the command's fields or at whose turn it is. `obey` checks those.
    """

    phases: ClassVar[tuple[type[Phase], ...]] = (Lobby, Playing, Over)
    captain_only: ClassVar[bool] = False
    works_while_moving: ClassVar[bool] = False  # when the room is frozen for a hand-over
    is_on_the_wire: ClassVar[bool] = True

    @staticmethod
    def rule(sender: Sender) -> None:
        """`require` whatever else must be true of the sender and the room."""

    def obey(self, sender: Sender) -> None:
        """Change the room. Any `require` comes before the first change."""
        raise NotImplementedError

    def denied(self, sender: Sender, reason: Denial) -> Update:
        return Denied(self.tag(), reason)

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)


class AboutAPerson(Command, frozen=True):
    """The status has an answer for each person, in place of one for the room."""

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        """Like `rule`, for whoever it is about."""

    def subject(self, sender: Sender) -> Person:
        raise NotImplementedError


class PersonCommand(AboutAPerson, frozen=True):
    """It names the person whom it is about."""

    person: PersonId = field(name="member")

    def subject(self, sender: Sender) -> Person:
        return present(sender.state.person(self.person))


def check(kind: type[Command], sender: Sender, person: Person | None = None) -> None:
    """Raises Refused, unless this member may give this kind of command now."""
    require(kind.works_while_moving or not sender.is_frozen, Denial.MOVING)
    require(sender.is_captain or not kind.captain_only, Denial.NOT_CAPTAIN)
    require(isinstance(sender.state.phase, kind.phases), Denial.NOT_NOW)
    kind.rule(sender)
    if person and issubclass(kind, AboutAPerson):
        kind.rule_about(sender, person)


def carry_out(command: Command, sender: Sender) -> None:
    """Raises Refused, and then nothing has changed."""
    check(type(command), sender, command.subject(sender) if isinstance(command, AboutAPerson) else None)
    command.obey(sender)


def may(kind: type[Command], sender: Sender, person: Person | None = None) -> bool:
    try:
        check(kind, sender, person)
    except Refused:
        return False
    return True
