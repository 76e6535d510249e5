"""What members ask of a Room. A command is one class, in the module of its topic; `command.py` says how."""

from msgspec.structs import replace

from fireworks.room import chat
from fireworks.room.commands import deals, proposals, seats, talk, turns  # noqa: F401 (they define them)
from fireworks.room.commands.command import AboutAPerson, Command, Sender, may
from fireworks.room.members import Members
from fireworks.room.people import Member
from fireworks.room.updates import Status
from fireworks.system.structs import tagged_subclasses

EVERY_COMMAND = tagged_subclasses(Command)
_ABOUT_A_PERSON = [kind for kind in EVERY_COMMAND if issubclass(kind, AboutAPerson)]
_ABOUT_THE_ROOM = [kind for kind in EVERY_COMMAND if not issubclass(kind, AboutAPerson)]


def with_answers(members: Members, member: Member, status: Status) -> Status:
    """The status, with what this member may do now: in the room, and about each person."""
    sender = Sender(members, member)
    about_someone = [kind for kind in _ABOUT_A_PERSON if may(kind, sender)]
    people = [
        replace(shown, may=tuple([kind.tag() for kind in about_someone if may(kind, sender, person)]))
        for shown, person in zip(status.people, members.state.people, strict=True)
    ]
    tags = [kind.tag() for kind in _ABOUT_THE_ROOM if may(kind, sender)]
    is_chat_held = chat.is_held_back(members.state, member)
    return replace(status, people=tuple(people), may=tuple(tags), is_chat_held=is_chat_held)
