"""The captain's commands for setting a game up and dealing it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from fireworks.games.deal import SEED_LENGTH, Deal
from fireworks.games.options import WrittenOptions
from fireworks.room import clocks, dealing
from fireworks.room.commands.command import Command, Refused, Sender, require
from fireworks.room.options import RoomOptions
from fireworks.room.phases import Lobby, Over
from fireworks.room.updates import Denial, Line


class Configure(Command, WrittenOptions, frozen=True, tag="configure"):
    seed: Annotated[str, Meta(max_length=SEED_LENGTH)] | None = None

    phases = (Lobby, Over)
    captain_only = True

    @staticmethod
    def of(deal: Deal) -> "Configure":
        return Configure(**asdict(deal.options), seed=deal.seed)

    @staticmethod
    def rule(sender: Sender) -> None:
        require(not sender.state.rerun, Denial.DOES_NOT_APPLY)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        seed = (self.seed or "").strip() or None
        # After a game, a `day` is only that game's status sent back.
        if self.day and isinstance(state.phase, Lobby):
            state.next_deal = Deal.of_the_day(self.day, self.conventions)
        else:
            state.next_deal = Deal(self.game_options.undated, seed)


class SetRoomOptions(Command, frozen=True, tag="set-options"):
    options: RoomOptions

    captain_only = True

    def obey(self, sender: Sender) -> None:
        state = sender.state
        clocks.follow_new_options(state, self.options.clock)
        state.options = self.options
        if not self.options.watchers:
            for person in state.people:
                person.stop_watching()


class Start(Command, frozen=True, tag="start"):
    """Deal: from the lobby, or again after game number `after`. If a player is missing, go to the lobby."""

    after: int

    phases = (Lobby, Over)
    captain_only = True

    @staticmethod
    def rule(sender: Sender) -> None:
        require(isinstance(sender.state.phase, Over) or dealing.can_deal(sender.state), Denial.TOO_FEW)

    def obey(self, sender: Sender) -> None:
        state = sender.state
        require(self.after == state.game_number, Denial.DOES_NOT_APPLY)
        dealing.dismiss_stand_ins(state)
        if dealing.can_deal(state):
            dealing.deal(state)
        else:
            dealing.go_to_lobby(state)


class PlayAgain(Command, frozen=True, tag="play-again"):
    """Deal the deck of game number `after` again, and make the moves up to the end of this line."""

    after: int
    line: Line

    phases = (Over,)
    captain_only = True

    @staticmethod
    def rule(sender: Sender) -> None:
        state = sender.state
        require(len(dealing.could_play_again(state)) >= len(state.over.record.players), Denial.TOO_FEW)

    def obey(self, sender: Sender) -> None:
        require(self.after == sender.state.game_number, Denial.DOES_NOT_APPLY)
        try:
            dealing.deal_again(sender.state, self.line)
        except ValueError:
            raise Refused(Denial.DOES_NOT_APPLY) from None


class BackToLobby(Command, frozen=True, tag="regroup"):
    phases = (Over,)
    captain_only = True

    def obey(self, sender: Sender) -> None:
        dealing.go_to_lobby(sender.state)
