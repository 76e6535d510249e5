"""What the table shows of a Session: the present, an earlier turn or another line, and the selection."""

import contextlib
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from fireworks.bots.suggesting import Suggestion, suggest
from fireworks.engine import (
    CardId,
    Discard,
    Ending,
    Face,
    Game,
    Hint,
    Move,
    Onlooker,
    Play,
    Refusal,
    Seat,
    Suit,
    View,
    Viewer,
)
from fireworks.engine.replay import moves_of
from fireworks.games.deal import game_after
from fireworks.games.journal import player_at
from fireworks.games.record import Journal, Player, TakeBack
from fireworks.model.aids import Aids, Notebook
from fireworks.model.hint_history import from_memory
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import SavedGames
from fireworks.room.commands.proposals import AskToTakeBack
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark, Line
from fireworks.system.worker import Worker
from fireworks.text.coach import suggestion_sentences
from fireworks.text.decks import odd_suits_line
from fireworks.text.game import Narrator
from fireworks.text.translation import tr


class Offer(Struct, frozen=True):
    move: Move
    touched: tuple[CardId, ...]  # by a hint
    refusal: Refusal | None


def holder_of(view: View, card: CardId) -> Seat | None:
    return next((seat for seat, hand in enumerate(view.hands) if any(held.id == card for held in hand)), None)


def offers_for(view: View, card: CardId) -> tuple[Offer, ...]:
    """Play and discard for the viewer's own card; for a teammate's, every hint that touches it."""
    holder = holder_of(view, card)
    if holder is None:
        return ()
    if holder == view.viewer:
        return tuple(Offer(move, (), view.refusal(move)) for move in (Play(card), Discard(card)))
    face = next(held.face for held in view.hands[holder] if held.id == card)
    mode = view.board.mode
    if face is None:
        return ()
    hints = [Hint(holder, about) for about, faces in mode.touched.items() if face in faces]
    return tuple(Offer(hint, view.touched_by(hint), view.refusal(hint)) for hint in hints)


def is_colour_hint(move: Move) -> bool:
    return isinstance(move, Hint) and isinstance(move.about, Suit)


def is_number_hint(move: Move) -> bool:
    return isinstance(move, Hint) and not isinstance(move.about, Suit)


class TableModel(QObject):
    changed = Signal()  # the game, or who is looking at it
    warned = Signal(object, str)  # a move that waits to be confirmed, and why
    take_back_warned = Signal(TakeBack)  # it waits to be confirmed, since someone would know a card
    selection_changed = Signal()  # only the selection, the preview or what is pointed at

    def __init__(
        self, session: Session, settings: Preferences, games: SavedGames, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.cursor: int | None = None  # the turn that is looked back at
        self.replay_viewer: Viewer = Onlooker.WATCHER  # whose, in the replay of a game that is over
        self.line: Line | None = None  # that the replay follows, in place of the game
        self._line_game: Game | None = None
        self.pointed: CardId | None = None  # in a replay
        self.review_row: int | None = None  # while the review is open
        self.selected: CardId | None = None
        self.previewed: Offer | None = None
        self.aside = ""  # a suggestion or a read-out, until the next pick or move
        self.seen_as_holder: Seat | None = None  # whose hand is shown as they see it
        self.highlighted: frozenset[CardId] = frozenset()
        self.view = self._view()  # what is shown
        self.aids = Aids(
            session,
            settings,
            Notebook(
                games.library, session.key, session.finished_record.notes if session.finished_record else ()
            ),
        )
        self._present = session.view
        self._suggester = Worker()
        self._suggested: tuple[View, Move] | None = None  # the latest, with the position that it was for
        session.changed.connect(self._follow)

    @property
    def narrator(self) -> Narrator:
        return Narrator([player.name for player in self.players], self.view.viewer)

    @property
    def players(self) -> list[Player]:
        """Who held the seats at the turn that is shown."""
        session = self.session
        seats = self.view.board.setup.seats
        if self.cursor is None:
            return list(session.players)
        return [player_at(session.players, session.journal, seat, self.cursor) for seat in seats]

    @property
    def timeline(self) -> View:
        """The end of what can be stepped through: the game so far, or the line."""
        return self._line_game.view(Onlooker.WATCHER) if self._line_game else self.session.view

    @property
    def journal(self) -> Journal:
        """Of the timeline."""
        journal = self.session.journal
        return tuple(each for each in journal if each.turn < self.line.turn) if self.line else journal

    @property
    def bookmark(self) -> Bookmark | None:
        """The place in the replay of a game that is over. None at its result, with no review open."""
        if not self.session.finished_record or (self.cursor is None and self.review_row is None):
            return None
        return Bookmark(self.view.board.turn, self.replay_viewer, self.pointed, self.line, self.review_row)

    @property
    def branch(self) -> Line:
        """The way to the position that is shown, or to the last before it that allowed a move."""
        turn = self.view.board.turn - (self.view.board.ending not in (None, Ending.STOPPED))
        start = min(self.line.turn, turn) if self.line else turn
        return Line(start, moves_of(self.view)[start:turn])

    def narrator_at(self, number: int) -> Narrator:
        """For the move of this turn of the timeline, counted from 0."""
        session = self.session
        setup = self.view.board.setup
        if self.line and number >= self.line.turn:
            return self.narrator
        mover = (setup.first + number) % setup.players
        return Narrator.at(session.players, session.journal, self.view.viewer, number, mover)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return () if self.selected is None else self.offers_at(self.selected)

    def face_of(self, card: CardId) -> Face | None:
        return next((held.face for hand in self.view.hands for held in hand if held.id == card), None)

    def how_hints_touch(self, card: CardId) -> str:
        """What is odd about the suit of a card that is in sight. It says why a hint is not on offer."""
        face = self.face_of(card)
        return odd_suits_line({face.suit: self.view.board.mode.kinds[face.suit]}) if face else ""

    def offers_at(self, card: CardId) -> tuple[Offer, ...]:
        """In a line, the moves are those of whoever is next."""
        return offers_for(
            replace(self.view, viewer=self.view.board.current) if self.line else self.view, card
        )

    @property
    def is_live(self) -> bool:
        """The present of a game that is still being played."""
        return self.cursor is None and self.session.is_being_played

    @property
    def takes_moves(self) -> bool:
        return self.is_live and self.session.is_connected

    @property
    def may_choose(self) -> bool:
        """Whether picking a card offers moves."""
        if self.line:
            return self.view.viewer is Onlooker.WATCHER and not self.view.board.ending
        return self.is_live and isinstance(self.view.viewer, int)

    @property
    def may_ask_to_take_back(self) -> bool:
        return self.takes_moves and self.session.may(AskToTakeBack)

    @property
    def may_take_back(self) -> bool:
        return self.may_ask_to_take_back and self.session.own_last_move is not None

    def take_back(self) -> None:
        if self.may_take_back and (move := self.session.own_last_move):
            if move.saw_own_card:
                self.take_back_warned.emit(move)
            else:
                self.session.take_back(move)
        elif self.may_ask_to_take_back:
            self.remark(
                tr("Only your own last move can be taken back, and only until another person has moved.")
            )

    @property
    def may_suggest(self) -> bool:
        allowed = self.session.room_options.suggestions and not self.session.is_from_memory
        return allowed and self.is_live and self.view.viewer == self.view.board.current

    def suggest(self, then: Callable[[], object] = lambda: None) -> None:
        """Select the move that the sharp bot would make from this View, once it has decided.

        Nothing comes of it if the position changes meanwhile, or the player picks a card.
        """
        view = self.view

        def show(suggestion: Suggestion) -> None:
            if self.may_suggest and self.view == view:
                self._suggested = view, suggestion.decision.move
                self.choose(
                    suggestion.card, suggestion.decision.move, suggestion_sentences(suggestion, self.narrator)
                )
                then()

        if self.may_suggest:
            self.select(None)  # or an Enter that comes early would make the move that was chosen before
            self._suggester.run(partial(suggest, view, self.session.known_levels), show)

    def choose(self, card: CardId, move: Move, aside: str = "") -> None:
        """Select a card and one of its moves, without making it."""
        self._suggester.cancel()
        self.selected = card
        self.aside = aside
        self.previewed = next(offer for offer in self.offers if offer.move == move)
        self.selection_changed.emit()

    def select(self, card: CardId | None) -> None:
        """Picking the selected card again puts it down."""
        self._suggester.cancel()
        self.selected = card if card != self.selected and self.may_choose else None
        self.pointed = card if card != self.pointed and self.bookmark else None
        self.previewed = None
        self.aside = ""
        self.selection_changed.emit()

    def move_at_once(self, card: CardId, *, second: bool) -> None:
        """Play a card or hint its colour; with `second`, discard it or hint its number.

        It only opens the card's choices if that is not one legal move, as for a wildcard's colour or a
        pink card's number.
        """
        offers = (
            offers_for(self.view, card)
            if self.takes_moves and self.view.viewer == self.view.board.current
            else ()
        )
        meant = [
            each for each in offers if second == (isinstance(each.move, Discard) or is_number_hint(each.move))
        ]
        if len(meant) == 1 and not meant[0].refusal:
            self.submit_or_warn(meant[0].move)
        else:
            self.select(card)

    def preview(self, offer: Offer | None) -> None:
        if offer != self.previewed:
            self.previewed = offer
            self.selection_changed.emit()

    def highlight(self, cards: frozenset[CardId]) -> None:
        if cards != self.highlighted:
            self.highlighted = cards
            self.selection_changed.emit()

    def see_as_holder(self, seat: Seat | None) -> None:
        """Show a teammate's hand as they see it. Asking again turns it back."""
        self.seen_as_holder = None if seat in (self.seen_as_holder, self.view.viewer) else seat
        self.selection_changed.emit()

    def remark(self, text: str) -> None:
        self.aside = text
        self.selection_changed.emit()

    def submit_or_warn(self, move: Move) -> None:
        """Make the move, unless the player should be warned first."""
        if self.takes_moves and self.view.is_legal(move) and (warning := self.aids.warning(self.view, move)):
            self.warned.emit(move, warning)
        else:
            self.submit(move)

    def submit(self, move: Move) -> None:
        if self.line and self.may_choose:
            self.go_to(
                Bookmark(self.view.board.turn + 1, line=Line(self.branch.turn, (*self.branch.moves, move)))
            )
        elif self.takes_moves and self.view.is_legal(move):
            self.select(None)
            self.session.submit(move, is_suggested=self._suggested == (self.view, move))

    def look_at(self, turn: int | None) -> None:
        """Show the table after this many moves. None is the present."""
        last = (self._line_game or self.session.view).board.turn
        if (
            turn is None
            or self.session.covered
            or self.session.is_from_memory
            or (turn >= last and self.session.is_being_played)
        ):
            self.cursor = self.line = self._line_game = None
        else:
            self.cursor = min(max(turn, 0), last)
        self.pointed = None
        self._show()

    def go_to(self, bookmark: Bookmark) -> None:
        """It may come from another player, so one that does not fit this game is passed over."""
        record = self.session.finished_record
        line = bookmark.line
        if not record or bookmark.viewer not in (Onlooker.WATCHER, *record.game.board.setup.seats):
            return
        with contextlib.suppress(ValueError):
            if line != self.line:
                self._line_game = game_after(record.game, line.turn, line.moves) if line else None
                self.line = line
            self.cursor = min(max(bookmark.turn, 0), (self._line_game or record.game).board.turn)
            self.replay_viewer = bookmark.viewer
            self.pointed = bookmark.card if bookmark.card in range(len(record.game.deck)) else None
            # A review has at most one row for each turn.
            row = bookmark.review
            self.review_row = row if row is None or row in range(record.board.turn) else 0
            self.selected = None
            self._show()

    def try_a_line(self) -> None:
        """Let other moves be made from the turn that is shown, or go back to where the line left the game."""
        if self.line:
            self.go_to(Bookmark(min(self.view.board.turn, self.line.turn)))
        else:
            self.go_to(Bookmark(self.branch.turn, line=self.branch))

    def show_review(self, row: int | None) -> None:
        self.review_row = row
        self.selection_changed.emit()

    def see_as(self, viewer: Viewer) -> None:
        self.replay_viewer = viewer
        self._show()

    def close(self) -> None:
        self._suggester.cancel()
        self.session.changed.disconnect(self._follow)

    def _follow(self) -> None:
        before = self._present
        self._present = self.session.view
        if self._present.viewer != before.viewer or self._present.board.ending != before.board.ending:
            self.cursor = self.line = self._line_game = None
        elif (
            self.cursor is not None
            and self.cursor >= self._present.board.turn
            and not self._present.board.ending
        ):
            self.cursor = None  # that turn has been taken back
        self._show()

    def _show(self) -> None:
        before = self.view
        self.view = self._view()
        gone = self.selected is not None and holder_of(self.view, self.selected) is None
        if gone or self.view.viewer != before.viewer or not self.may_choose:
            self.selected = None
        if self.view.viewer != before.viewer:
            self.seen_as_holder = None
        self.previewed = None
        self.aside = ""
        self.highlighted = frozenset()
        self.changed.emit()

    def _view(self) -> View:
        """Until the game is over, its past is folded from the viewer's own events."""
        present = self.session.view
        whole = self.session.finished_record
        game = self._line_game or (whole.game if whole else None)
        if self.cursor is None:
            return from_memory(present) if self.session.is_from_memory else present
        viewer, events = (
            (self.replay_viewer, game.events_for(self.replay_viewer))
            if game
            else (present.viewer, present.events)
        )
        view = View.fold(
            viewer, events if self.cursor == (game or present).board.turn else events[: self.cursor + 1]
        )
        return self.view if view == self.view else view
