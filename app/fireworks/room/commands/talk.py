"""Commands that say something to the others: chat, names, faces, and leading a replay."""

from msgspec import field

from fireworks.games.names import one_line
from fireworks.room import chat, secrecy
from fireworks.room.commands.command import Command, PersonCommand, Sender, require
from fireworks.room.people import Person
from fireworks.room.phases import Lobby, Over
from fireworks.room.updates import (
    CHAT_LENGTH,
    Bookmark,
    Chat,
    ChatText,
    Denial,
    Leading,
    PersonId,
    PortraitName,
    TypedName,
)


class Say(Command, frozen=True, tag="say"):
    text: ChatText

    @staticmethod
    def rule(sender: Sender) -> None:
        is_silenced = sender.is_in_the_game and chat.is_held_back(sender.state, sender.member)
        require(not is_silenced, Denial.SWITCHED_OFF)

    def obey(self, sender: Sender) -> None:
        if text := one_line(self.text, CHAT_LENGTH):
            line = chat.say(sender.state, sender.member, text)
            for reader in sender.members.outboxes:
                if chat.may_read(sender.state, reader, line):
                    sender.members.send(reader, Chat((line,)))


class Rename(Command, frozen=True, tag="rename"):
    name: TypedName
    person: PersonId | None = field(name="member", default=None)  # the sender's first, if none is named

    @staticmethod
    def rule(sender: Sender) -> None:
        # During a game a new name could carry a message, past a chat that is off or from a watcher.
        require(not secrecy.has_seen_cards(sender.state, sender.member), Denial.SEEN_TOO_MUCH)

    def obey(self, sender: Sender) -> None:
        named = [person for person in sender.people if self.person in (person.id, None)]
        require(named, Denial.NOT_YOURS)
        sender.state.rename(named[0], self.name)


class ChoosePortrait(PersonCommand, frozen=True, tag="choose-face"):
    portrait: PortraitName = field(name="face")

    @staticmethod
    def rule(sender: Sender) -> None:
        Rename.rule(sender)  # a new face could carry a message too

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(person in sender.people, Denial.NOT_YOURS)

    def obey(self, sender: Sender) -> None:
        self.subject(sender).portrait = self.portrait


class Lead(Command, frozen=True, tag="lead"):
    """Show everyone this place in a replay, taking the lead from whoever had it. None gives the lead up."""

    game: int
    bookmark: Bookmark | None

    phases = (Lobby, Over)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        leader = sender.people[0].id
        require(self.game == state.game_number, Denial.DOES_NOT_APPLY)
        require(self.bookmark or state.leading.leader == leader, Denial.NOT_YOURS)
        state.leading = Leading(self.game, leader, self.bookmark) if self.bookmark else Leading()
