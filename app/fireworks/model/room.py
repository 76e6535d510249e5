"""This window's stay in a Room, from joining to leaving. It outlives the screens that show it."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, Signal

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.deal import Rerun
from fireworks.games.portraits import Portrait
from fireworks.games.record import Record
from fireworks.model.daily import TriesExchange
from fireworks.model.notes import NoteExchange
from fireworks.model.portraits import portraits_by_name
from fireworks.model.saved_games import SavedGames, Unsaved
from fireworks.model.ways import Way
from fireworks.play.local import start_local_game
from fireworks.room.client import OwnerClient, RoomClient
from fireworks.room.commands.command import Command
from fireworks.room.commands.deals import Start
from fireworks.room.commands.proposals import Consent
from fireworks.room.commands.seats import AddBot
from fireworks.room.session import Session
from fireworks.room.updates import News, PersonStatus, ProposalStatus, Status
from fireworks.storage.save_slot import SaveSlot
from fireworks.storage.settings import Settings
from fireworks.text.bots import unused_bot_name
from fireworks.text.library import not_saving_sentence, storage_problem_sentence
from fireworks.text.translation import tr

STAND_IN = Level.STEADY  # plays for someone who has gone, since it needs no agreed conventions


class RoomModel(QObject):
    """Widgets read `client`, ask `may`, and `send` commands. By itself it serves a game on this computer."""

    changed = Signal()
    clocks_changed = Signal()
    news_came = Signal(News)
    replaced = Signal(object)  # by the model that takes its place, when a guest becomes the host

    is_local = True

    def __init__(self, client: RoomClient, save_slot: SaveSlot) -> None:
        super().__init__()
        self.client = client
        self.save_slot = save_slot
        self.seed = ""  # as this window typed it, since the room tells nobody
        self.way = Way.HERE if self.is_local else Way.FRIENDS  # whose last choices its set-up remembers
        self.closed_notices: set[Hashable] = set()
        self.new_hosts_id = b""  # a fingerprint, if the room began on another computer
        self.stand_in: Level | None = None  # plays this window's seats once it has left
        self._faces: dict[str, Portrait] = {}
        if not self.is_local:
            NoteExchange(client, save_slot.library)
            TriesExchange(client, save_slot.library)
        client.changed.connect(self._follow)
        client.clocks_changed.connect(self.clocks_changed.emit)
        client.news_came.connect(lambda: self.news_came.emit(client.news))

    @property
    def status(self) -> Status:
        """A guest has none until it is let in, but no lobby or table is shown before that."""
        assert self.client.status
        return self.client.status

    @property
    def game_in_play(self) -> Session | None:
        """None in the lobby, and once the game is over."""
        session = self.client.session
        return session if session and not session.finished_record else None

    @property
    def rerun(self) -> Rerun | None:
        """What the lobby deals next. Only the window that runs the room knows."""
        return self.client.room.state.rerun if isinstance(self.client, OwnerClient) else None

    @property
    def own_seat(self) -> Seat | None:
        """None unless this window has exactly one, so that "you" can mean nobody else."""
        seats = self.client.own_seats
        return min(seats) if len(seats) == 1 else None

    def sits_here(self, name: str) -> bool:
        return any(person.name == name for person in self.client.own_people)

    def faces(self) -> dict[str, Portrait]:
        """By name, and also of those who have left."""
        self._faces |= portraits_by_name(self.status)
        return self._faces

    def face_of(self, name: str) -> Portrait | None:
        return self.faces().get(name)

    def may(self, kind: type[Command], person: PersonStatus | None = None) -> bool:
        return self.client.may(kind, person)

    def send(self, command: Command) -> None:
        self.client.send(command)

    def sending(self, command: Command) -> Callable[[], object]:
        """What a button does."""
        return partial(self.send, command)

    def deal(self) -> None:
        self.send(Start(self.status.game))

    def add_bot(self, level: Level, seat: Seat | None = None) -> None:
        taken = [person.name for person in self.status.people]
        self.send(AddBot(level, unused_bot_name(taken), seat))

    def answer(self, proposal: ProposalStatus, agrees: bool) -> None:
        self.send(Consent(proposal.id, agrees))

    @property
    def invite(self) -> str:
        """Empty if this window has none that it could pass on."""
        return ""

    @property
    def hosts_version(self) -> str:
        """Of Fireworks. Empty unless the room is on another computer."""
        return ""

    @property
    def has_an_invite(self) -> bool:
        """Even one that has been revoked."""
        return bool(self.invite)

    @property
    def advice_on_the_invite(self) -> str:
        return tr("Whoever has the invite can join, so share it only with friends.")

    @property
    def saving_trouble(self) -> str:
        return not_saving_sentence(self.save_slot.problem) if self.save_slot.problem else ""

    @property
    def effect_of_leaving(self) -> str:
        """A sentence on what leaving does to the other players."""
        return ""

    def unsaved(self) -> Unsaved | None:
        """Try once more to save, and say what is still not saved."""
        slot = self.save_slot
        slot.retry()
        return Unsaved(storage_problem_sentence(slot.problem), slot.unsaved) if slot.problem else None

    def follow_preferences(self) -> None:
        """The preferences have changed."""

    def abandon(self) -> None:
        """On leaving, give up the way back. The game stays in History, as far as it was seen."""
        self.save_slot.is_abandoned = True

    def leave(self) -> None:
        self.client.changed.disconnect(self._follow)
        self._leave()

    def _leave(self) -> None:
        self.client.leave()

    def _follow(self) -> None:
        self.changed.emit()


def local_room(record: Record, settings: Settings, games: SavedGames) -> RoomModel:
    game = start_local_game(record, games.library, settings.bot_pace)
    return RoomModel(game, game.save_slot)
