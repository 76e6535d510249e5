"""Commands about who is in the room, who plays, and in which seat."""

from msgspec import field

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.record import Change
from fireworks.room import admission, seating, secrecy
from fireworks.room.commands.command import Command, PersonCommand, Sender, require
from fireworks.room.people import Member, Person, Unseated, Watching
from fireworks.room.phases import Lobby, Playing
from fireworks.room.updates import Denial, DisconnectReason, PersonId, TableSizes, TypedName

# From any member.


class Leave(Command, frozen=True, tag="leave"):
    bot: Level | None = None  # to play the sender's seats until it is back

    def obey(self, sender: Sender) -> None:
        sender.members.mark_absent(sender.member, for_good=True)
        for person in sender.people:
            if self.bot and sender.state.is_in_the_game(person):
                seating.set_bot(sender.state, person, self.bot)


class AddCompanion(Command, frozen=True, tag="add-companion"):
    """Another person who plays at the sender's computer."""

    name: TypedName

    @staticmethod
    def rule(sender: Sender) -> None:
        state = sender.state
        require(not secrecy.has_watched(state, sender.member.client), Denial.SEEN_TOO_MUCH)
        require(not any(person.bot for person in sender.people), Denial.DOES_NOT_APPLY)
        require(state.has_room_to_look_on or (state.has_room_to_play and not state.is_playing), Denial.FULL)

    def obey(self, sender: Sender) -> None:
        seating.note(sender.state, sender.state.add(self.name, sender.member), Change.JOINED)


class StandIn(PersonCommand, frozen=True, tag="stand-in"):
    """At a shared computer, hand one person's seat to a bot, or with None take it back."""

    bot: Level | None

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(person in sender.people, Denial.NOT_YOURS)
        require(person.has_a_stand_in or _can_be_spared(sender, person), Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        seating.set_bot(sender.state, self.subject(sender), self.bot)


def _can_be_spared(sender: Sender, person: Person) -> bool:
    """Someone else at that computer plays on."""
    others = [each for each in sender.people if each is not person and each.is_seated and not each.level]
    return sender.state.is_in_the_game(person) and bool(others)


class SitOut(PersonCommand, frozen=True, tag="sit-out"):
    """Of the next deal, or with False back in."""

    out: bool

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        state = sender.state
        require(person in sender.people or sender.is_captain, Denial.NOT_YOURS)
        require(not state.is_in_the_game(person), Denial.IN_THE_GAME)
        require(state.has_a_free_seat or not person.sits_out, Denial.FULL)

    def obey(self, sender: Sender) -> None:
        person = self.subject(sender)
        person.sits_out = self.out
        person.ready = False
        if not self.out and isinstance(sender.state.phase, Lobby):  # a watcher sees a game on the table out
            person.stop_watching()


class Ready(Command, frozen=True, tag="ready"):
    ready: bool

    def obey(self, sender: Sender) -> None:
        for person in sender.people:
            person.ready = self.ready


class Learn(Command, frozen=True, tag="learn"):
    """The sender's people have gone to the lesson, or with False are back. They keep their seats."""

    is_learning: bool = field(name="learning")

    phases = (Lobby,)

    def obey(self, sender: Sender) -> None:
        for person in sender.people:
            person.is_learning = self.is_learning
            person.ready = False


class HasPlayed(PersonCommand, frozen=True, tag="has-played"):
    """This person has already met the lobby's deal of the day, at tables of these sizes."""

    played: TableSizes

    phases = (Lobby,)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.state.next_deal.options.day, Denial.DOES_NOT_APPLY)

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(person in sender.people, Denial.NOT_YOURS)

    def obey(self, sender: Sender) -> None:
        self.subject(sender).played = self.played


class Watch(Command, frozen=True, tag="watch"):
    """From someone who waits for the next deal, or sits it out."""

    @staticmethod
    def rule(sender: Sender) -> None:
        refusal = admission.watchers_refusal(sender.state, sender.member.client)
        require(not sender.is_in_the_game, Denial.IN_THE_GAME)
        require(refusal is not DisconnectReason.NO_WATCHERS, Denial.SWITCHED_OFF)
        require(refusal is not DisconnectReason.FULL, Denial.FULL)
        require(not refusal, Denial.SEEN_TOO_MUCH)
        require(_without_a_hand(sender), Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        for person in _without_a_hand(sender):
            person.role = Watching()


def _without_a_hand(sender: Sender) -> list[Person]:
    """In the running game or, between games, in the next."""
    return [person for person in sender.people if sender.state.is_playing or person.sits_out]


class AskForSeat(PersonCommand, frozen=True, tag="ask-for-seat"):
    seat: Seat | None  # None withdraws the request

    phases = (Playing,)

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(person in sender.people, Denial.NOT_YOURS)
        require(isinstance(person.role, Unseated), Denial.IN_THE_GAME)

    def obey(self, sender: Sender) -> None:
        person = self.subject(sender)
        require(self.seat in (None, *seating.seats_for(sender.state, person)), Denial.DOES_NOT_APPLY)
        person.role = Unseated(wants=self.seat)


class Remove(PersonCommand, frozen=True, tag="remove"):
    """A member may remove a companion, and the captain anyone else."""

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        is_own = person in sender.people
        require(is_own or sender.is_captain, Denial.NOT_CAPTAIN)
        takes_guests = sender.state.policy.takes_guests
        # At one computer, whoever came first is nobody special.
        is_spare = person is not sender.people[0] or (len(sender.people) > 1 and not takes_guests)
        require(is_spare, Denial.DOES_NOT_APPLY)
        can_be_replaced = takes_guests and not is_own
        require(can_be_replaced or not sender.state.is_in_the_game(person), Denial.IN_THE_GAME)

    def obey(self, sender: Sender) -> None:
        sender.members.remove(self.subject(sender), DisconnectReason.REMOVED)


# From the captain.


class AnswerKnock(Command, frozen=True, tag="answer"):
    knock: int
    admit: bool
    seat: Seat | None = None  # the empty seat to give, during a game

    captain_only = True

    def obey(self, sender: Sender) -> None:
        require(self.knock in sender.state.knocks, Denial.DOES_NOT_APPLY)
        if self.admit:
            sender.members.let_in(self.knock, self.seat)
        else:
            sender.members.end_knock(self.knock, DisconnectReason.TURNED_AWAY)


class GiveSeat(PersonCommand, frozen=True, tag="give-seat"):
    seat: Seat

    phases = (Playing,)
    captain_only = True

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(seating.seats_for(sender.state, person), Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        person = self.subject(sender)
        require(self.seat in seating.seats_for(sender.state, person), Denial.DOES_NOT_APPLY)
        sender.members.give_seat(person, self.seat)


class AddBot(Command, frozen=True, tag="add-bot"):
    """For the next deal or, during a game, for an empty seat."""

    level: Level
    name: str
    seat: Seat | None = None

    captain_only = True

    @staticmethod
    def rule(sender: Sender) -> None:
        state = sender.state
        require(state.empty_seats if state.is_playing else state.has_room_to_play, Denial.FULL)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        is_its_place = self.seat in state.empty_seats if state.is_playing else self.seat is None
        require(is_its_place, Denial.DOES_NOT_APPLY)
        # It stands in under the same name, and gives way if the seat's member comes back.
        holder = None if self.seat is None else state.holder_of(self.seat)
        person = holder or state.add(self.name, Member(), bot=True)
        person.level = self.level
        if self.seat is not None:
            seating.seat(state, person, self.seat)


class ChangeBot(PersonCommand, frozen=True, tag="change-bot"):
    level: Level
    name: TypedName

    phases = (Lobby,)
    captain_only = True

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        require(person.member.is_the_rooms_bot, Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        bot = self.subject(sender)
        bot.level = self.level
        sender.state.rename(bot, self.name)


class Reorder(Command, frozen=True, tag="order"):
    people: tuple[PersonId, ...] = field(name="members")

    phases = (Lobby,)
    captain_only = True

    def obey(self, sender: Sender) -> None:
        order = self.people
        sender.state.people.sort(key=lambda each: order.index(each.id) if each.id in order else len(order))
