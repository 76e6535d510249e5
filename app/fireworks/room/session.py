"""One game as one screen knows it."""

import time
from collections.abc import Callable, Iterable

from fireworks.bots import Reason
from fireworks.bots.levels import Agreement
from fireworks.engine import CardId, Move, Onlooker, Seat, View, Viewer
from fireworks.engine.events import seen_by
from fireworks.engine.replay import whole_game
from fireworks.games.deal import seed_behind
from fireworks.games.journal import last_persons_turn, take_back_to, take_backs
from fireworks.games.notes import by_place, fitting_notes
from fireworks.games.options import GameOptions
from fireworks.games.record import Journal, Note, Origin, PartialRecord, Player, Record, SavedGame, TakeBack
from fireworks.games.teammates import agreement_of
from fireworks.room.commands.command import Command
from fireworks.room.commands.proposals import AskToTakeBack, Vote
from fireworks.room.commands.talk import ShareNotes
from fireworks.room.commands.turns import Submit
from fireworks.room.options import RoomOptions
from fireworks.room.updates import Aftermath, Result, Status
from fireworks.system.signals import Signal


class Session:
    """It holds a View for each of the screen's seats, and shows one at a time, with a curtain between.

    `changed` is emitted after any attribute has changed.
    """

    view: View  # what the screen may show now
    players: tuple[Player, ...]
    is_puzzle = False  # which has no warnings, since they give its answer away, and keeps no notes

    def __init__(self, game: int, key: str, send: Callable[[Command], None]) -> None:
        self.game = game  # its number in this room
        self.key = key  # in the library
        self.changed = Signal()
        self.views: dict[Viewer, View] = {}
        self.options = GameOptions()
        self.finished_record: Record | None = None  # once the game is over and nothing is secret
        self.others_notes: dict[tuple[Seat, CardId], str] = {}  # from other computers, once it is over
        self.away: frozenset[Seat] = frozenset()
        self.is_connected = True  # false while the way to the room is known to be lost
        self.is_moving = False  # the room is on its way to another computer
        self.journal: Journal = ()
        self.tonight: tuple[Result, ...] = ()
        self.programs: tuple[Seat, ...] = ()  # the seats of bots that are guests
        self.portraits: dict[str, str] = {}  # as the people in its room chose them, by name
        self.room_options = RoomOptions(coach=False, hint_preview=False)  # until a room says otherwise
        self.is_shared = False  # with someone who has no view now, but who may be in front of the screen
        self.has_aids = True
        self.is_recorded = False  # it is only looked at, with no room behind it
        self.unanswered: Submit | None = None  # sent again after a reconnection
        self._send = send
        self._may: tuple[str, ...] = ()
        self._started = int(time.time())
        self._owes_a_vote = False  # to give up, which the room has not yet shown that it heard
        self._take_backs = 0  # before the position that the views show
        self.origin = Origin.FRESH
        self._looking: Viewer = Onlooker.ROOM  # who has lifted the curtain

    @staticmethod
    def for_replay(game: SavedGame) -> "Session":
        """A session for looking at a game that is over, or at what has been seen of one that is not."""
        session = Session(0, game.key, lambda command: None)
        session.players = game.players
        session.journal = game.journal
        session.options = game.options
        session.origin = game.origin
        session.is_recorded = True
        if isinstance(game, PartialRecord):
            session.view = game.view
        elif game.is_revealed:
            session.finished_record = game
            session.view = game.game.view(Onlooker.WATCHER)
        else:
            raise ValueError("this game's cards are still secret")
        session.views[session.view.viewer] = session.view
        return session

    @property
    def first_view(self) -> View:
        """Of this screen's first seat, whatever the curtain hides."""
        return next(iter(self.views.values()))

    @property
    def is_being_played(self) -> bool:
        """It is neither over nor a replay of an unfinished game."""
        return not (self.finished_record or self.is_recorded)

    @property
    def is_played_on(self) -> bool:
        return self.origin is Origin.BRANCH

    @property
    def has_curtain(self) -> bool:
        return len(self.views) > 1 or (self.is_shared and Onlooker.WATCHER not in self.views)

    @property
    def covered(self) -> bool:
        """The curtain is down, and `view` holds no hand's faces."""
        return self.view.viewer is Onlooker.ROOM and not self.finished_record

    @property
    def up_next(self) -> Seat:
        """The next of this screen's players to move. They may look while those before them still play."""
        current = self.first_view.board.current
        seats = (viewer for viewer in self.views if isinstance(viewer, int))
        return min(seats, key=lambda seat: (seat - current) % len(self.players), default=current)

    @property
    def is_from_memory(self) -> bool:
        """A hint shows for one round only."""
        return self.options.memory and not self.finished_record

    @property
    def agreement(self) -> Agreement:
        return agreement_of(self.players, self.options, self.programs)

    @property
    def is_sending(self) -> bool:
        """A move has been made, and the room has not yet answered."""
        return self.unanswered is not None

    @property
    def own_last_move(self) -> TakeBack | None:
        """What a take-back would undo. None once another screen's player has moved."""
        view = self.view
        turn = last_persons_turn(view, self.players, self.journal, self.programs)
        if turn is None or (seat := view.turns[turn].seat) not in self.views:
            return None
        return take_back_to(view, self.journal, turn, self.players[seat].name)

    @property
    def to_save(self) -> SavedGame | None:
        """The whole game once it is over, and until then what a seat has seen. A watcher has no part."""
        view = self.first_view
        if self.finished_record or view.viewer is Onlooker.WATCHER:
            return self.finished_record
        return PartialRecord(
            self.players, view, self.origin, self.options, self.key, self._started, self.journal
        )

    # What the player can do.

    def allows(self, kind: type[Command]) -> bool:
        """As the room last said. Unlike `RoomClient.may`, it holds while the connection is lost."""
        return kind.tag() in self._may

    def submit(self, move: Move, reason: Reason | None = None, *, is_suggested: bool = False) -> None:
        """Make a move on the turn that `view` shows."""
        if self.is_connected and not self.unanswered and not self.finished_record:
            turn = self.view.board.turn
            self.unanswered = Submit(self.game, turn, move, reason, self._take_backs, is_suggested)
            self._send(self.unanswered)
            if self.unanswered:  # a room in this process has answered already
                self.changed.emit()

    def take_back(self, what: TakeBack) -> None:
        self._send(AskToTakeBack(self.game, what.turn, what.number - 1))

    def give_up(self) -> None:
        self._owes_a_vote = True
        self._send(Vote(self.game, agrees=True))

    def play_on(self) -> None:
        """Turn down a proposal to give up."""
        self._owes_a_vote = False
        self._send(Vote(self.game, agrees=False))

    def share_notes(self, notes: Iterable[Note]) -> None:
        """Nothing is sent before the game is over."""
        if self.finished_record and self.allows(ShareNotes):
            for part in ShareNotes.in_parts(self.game, fitting_notes(notes, self.finished_record)):
                self._send(part)

    def lift(self) -> None:
        """Show the table to the player who is next."""
        if self.covered:
            self._looking = self.up_next
            self.refresh()

    def cover(self) -> None:
        if self.has_curtain:
            self._looking = Onlooker.ROOM
            self.refresh()

    # What its RoomClient tells it. That calls `refresh` afterwards.

    def take_status(self, status: Status, *, is_shared: bool) -> None:
        self.is_shared = is_shared
        if not self.views:
            self.options = status.game_options
        here = {person.seat for person in status.people if not person.away}
        self.players = status.players
        self.room_options = status.options_in_force
        self._may = status.may
        self.is_moving = status.is_moving
        self.away = frozenset(seat for seat in range(len(status.players)) if seat not in here)
        self.journal = status.journal
        self.tonight = status.tonight
        self.programs = status.programs
        self.portraits |= {person.name: person.portrait for person in status.people if person.portrait}
        if any(each.gives_up and each.seat in self.views for each in status.people):
            self._owes_a_vote = False
        chosen = Origin.BRANCH if status.is_played_on else Origin.KNOWN
        self.origin = chosen if status.chosen_deal else Origin.FRESH

    def take_view(
        self, view: View, aftermath: Aftermath, whole: Record | None = None, *, from_the_start: bool
    ) -> None:
        before = self.views.get(view.viewer, view)
        was_connected = self.is_connected
        self.views[view.viewer] = view
        self.is_connected = True
        if not view.board.ending:
            self.finished_record = None  # a room that could not save a game's end may open that game again
        elif not self.finished_record:
            self.finished_record = whole or self._record(view, aftermath)
        self._take_backs = take_backs(self.journal)
        if self.unanswered and (view.events, self._take_backs) != (before.events, self.unanswered.take_backs):
            self.unanswered = None  # it was chosen in another position
        if self.unanswered and from_the_start:
            self._send(self.unanswered)
        if self._owes_a_vote and not (was_connected or view.board.ending):
            self.give_up()

    def take_notes(self, notes: Iterable[Note]) -> None:
        if self.finished_record:
            self.others_notes |= by_place(fitting_notes(notes, self.finished_record))

    def take_rejection(self, turn: int) -> None:
        if self.unanswered and self.unanswered.turn == turn:
            self.unanswered = None

    def refresh(self) -> None:
        if not self.has_curtain:
            self.view = self.first_view
        elif self._looking == self.up_next and not self.finished_record:
            self.view = self.views[self._looking]
        else:
            self._looking = Onlooker.ROOM
            public = [seen_by(Onlooker.ROOM, event) for event in self.first_view.events]
            self.view = View.fold(Onlooker.ROOM, public)
        self.changed.emit()

    def _record(self, view: View, aftermath: Aftermath) -> Record:
        game = whole_game(view)
        origin = Origin.WATCHED if view.viewer is Onlooker.WATCHER else self.origin
        return Record(
            self.players,
            game,
            origin,
            seed_behind(game, aftermath.seed),
            reasons=aftermath.reasons,
            options=self.options,
            key=self.key,
            started=self._started,
            journal=self.journal,
            suggested=aftermath.suggested,
        )
