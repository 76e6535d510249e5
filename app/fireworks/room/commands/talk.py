"""Commands that say something to the others: chat, names, faces, notes, and leading a replay."""

from collections.abc import Iterable

from msgspec import field, msgpack
from msgspec.structs import replace

from fireworks.games.names import one_line
from fireworks.games.notes import fitting_notes
from fireworks.games.record import Note
from fireworks.room import chat, seating, secrecy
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
    SomeNotes,
    TypedName,
)

_PART_BYTES = 3600
_MOST_PARTS = 30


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
        before = named[0].name
        sender.state.rename(named[0], self.name)
        seating.note_new_name(sender.state, named[0], before)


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


class ShareNotes(Command, frozen=True, tag="share-notes"):
    """They join the game's record, so they are saved with it and reach whoever comes back later."""

    game: int
    notes: SomeNotes

    phases = (Over,)

    @staticmethod
    def in_parts(game: int, notes: Iterable[Note]) -> list["ShareNotes"]:
        """Each fits a guest's frame, and they are too few to pass its rate."""
        parts: list[list[Note]] = []
        for note in notes:
            if not parts or len(msgpack.encode([*parts[-1], note])) > _PART_BYTES:
                parts.append([])
            parts[-1].append(note)
        return [ShareNotes(game, tuple(part)) for part in parts[:_MOST_PARTS]]

    @staticmethod
    def rule(sender: Sender) -> None:
        require(any(person.is_seated for person in sender.people), Denial.NO_SEAT)

    def obey(self, sender: Sender) -> None:
        over = sender.state.over
        seats = {person.seat for person in sender.people}
        require(self.game == sender.state.game_number, Denial.DOES_NOT_APPLY)
        require(all(note.seat in seats for note in self.notes), Denial.NOT_YOURS)
        over.record = replace(over.record, notes=fitting_notes(over.record.notes + self.notes, over.record))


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
