"""Commands of the running game: moving, nudging and pausing."""

from time import monotonic

from msgspec import field
from msgspec.structs import replace

from fireworks.bots import Reason
from fireworks.engine import Move, Refusal
from fireworks.games.journal import take_backs
from fireworks.games.record import BotReason
from fireworks.room import proposals
from fireworks.room.clocks import add_a_turn
from fireworks.room.commands.command import AboutAPerson, Command, Sender, present, require
from fireworks.room.people import Person
from fireworks.room.phases import Over, Playing
from fireworks.room.state import RoomState
from fireworks.room.updates import Denial, Nudged, Rejected, Update

NUDGE_SECONDS = 10.0  # between two nudges in one turn


class Submit(Command, frozen=True, tag="submit"):
    """A move. It names the position that it was chosen in, so one that is repeated or late can't count."""

    game: int
    turn: int
    move: Move
    reason: Reason | None = None  # a bot's; the room keeps it secret until the game is over
    take_backs: int = 0  # so far in this game
    is_suggested: bool = field(name="suggested", default=False)  # the player's app chose it

    phases = (Playing,)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.is_in_the_game, Denial.NO_SEAT)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        record = state.playing.record
        position = state.game_number, record.board.turn, take_backs(record.journal)
        mover = present(state.mover)
        require(mover in sender.people, Denial.NOT_YOURS)
        require((self.game, self.turn, self.take_backs) == position, Denial.DOES_NOT_APPLY)
        if refusal := record.game.refusal(self.move):
            sender.members.send(sender.member, Rejected(self.game, self.turn, refusal))
        else:
            make_move(state, mover, self.move, self.reason, is_suggested=self.is_suggested)

    def denied(self, sender: Sender, reason: Denial) -> Update:
        """A move is always refused in the engine's words."""
        is_over = isinstance(sender.state.phase, Over) and self.game == sender.state.game_number
        return Rejected(self.game, self.turn, Refusal.GAME_OVER if is_over else Refusal.NOT_YOUR_TURN)


def make_move(
    state: RoomState, mover: Person, move: Move, reason: Reason | None, *, is_suggested: bool = False
) -> None:
    playing = state.playing
    record = playing.record
    board = record.board
    reasons = (*record.reasons, BotReason(board.turn, reason)) if reason else record.reasons
    suggested = (*record.suggested, board.turn) if is_suggested else record.suggested
    playing.record = replace(record, game=record.game.after(move), reasons=reasons, suggested=suggested)
    add_a_turn(state, board.turn, board.current)
    proposals.follow_move(state, mover)
    if not mover.bot:
        playing.paused_by = ""


class Nudge(AboutAPerson, frozen=True, tag="nudge"):
    """For the player whose turn it is."""

    phases = (Playing,)

    @staticmethod
    def rule_about(sender: Sender, person: Person) -> None:
        is_playing = person.is_seated and person.member.is_connected and not (person.bot or person.level)
        require(is_playing and person not in sender.people, Denial.DOES_NOT_APPLY)

    def subject(self, sender: Sender) -> Person:
        return present(sender.state.mover)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        playing = state.playing
        if playing.last_nudge:
            position, when = playing.last_nudge
            require(position != state.progress or monotonic() - when >= NUDGE_SECONDS, Denial.TOO_SOON)
        playing.last_nudge = state.progress, monotonic()
        sender.members.send_to_all(Nudged(sender.people[0].name, playing.record.board.current))


class Pause(Command, frozen=True, tag="pause"):
    paused: bool

    phases = (Playing,)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(sender.has_a_vote or sender.is_captain, Denial.NO_SEAT)

    def obey(self, sender: Sender) -> None:
        sender.state.playing.paused_by = sender.people[0].name if self.paused else ""
