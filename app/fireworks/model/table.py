"""What the player does at the table: picking a card, making a move, and going about in a replay."""

import contextlib
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from fireworks.bots.hindsight import first_disagreement
from fireworks.bots.suggesting import Suggestion, suggest
from fireworks.engine import CardId, Face, Hint, Move, Onlooker, Play, Seat, View, Viewer
from fireworks.games.portraits import Portrait
from fireworks.games.record import TakeBack
from fireworks.model.aids import Aids
from fireworks.model.coach import Callout, Coach
from fireworks.model.notes import Notebook
from fireworks.model.offers import Offer, holder_of, offers_for
from fireworks.model.portraits import portraits_at_table
from fireworks.model.position import ShownPosition
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import SavedGames
from fireworks.room.commands.proposals import AskToTakeBack
from fireworks.room.commands.turns import Submit
from fireworks.room.session import Session
from fireworks.room.updates import Bookmark, Line, Retry
from fireworks.system.worker import Worker
from fireworks.text.coach import Advice, disagreement_sentence, preview_advice
from fireworks.text.decks import odd_suits_line
from fireworks.text.game import Narrator
from fireworks.text.suggestions import suggestion_advice
from fireworks.text.translation import tr


class TableModel(QObject):
    changed = Signal()  # the game, or who is looking at it
    tried = Signal()  # the player has added a move to a line
    warned = Signal(object, str)  # a move that waits to be confirmed, and why
    take_back_warned = Signal(TakeBack)  # it waits to be confirmed, since someone would know a card
    selection_changed = Signal()  # only the selection, the preview or what is pointed at

    def __init__(self, session: Session, settings: Preferences, games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self._settings = settings
        self.position = ShownPosition(session, settings.own_name)
        self.coach = Coach(self.position)
        self.callout: Callout | None = None  # until the next pick, or until it is no longer true
        self.shows_beliefs = False
        self.pointed: CardId | None = None  # in a replay
        self.pause = ""  # who has paused the game, as a sentence
        self.is_led = False  # through the replay, by another player
        self.selected: CardId | None = None
        self.previewed: Offer | None = None
        self.aside = ""  # a read-out or a remark, until the next pick or move
        self.advice: Advice | None = None  # a suggestion in words, for as long
        self.seen_as_holder: Seat | None = None  # whose hand is shown as they see it
        self.highlighted: frozenset[CardId] = frozenset()
        self.aids = Aids(session, settings, Notebook(session, games.library))
        self.taught: Move | None = None  # that a lesson asks for
        self._suggester = Worker()
        self._suggested: tuple[View, Move] | None = None  # the latest, with the position that it was for
        session.changed.connect(self._follow)

    @property
    def view(self) -> View:
        """What is shown."""
        return self.position.view

    @property
    def narrator(self) -> Narrator:
        return Narrator(
            [player.name for player in self.position.players], self.view.viewer, self.view.board.mode
        )

    @property
    def portraits(self) -> list[Portrait]:
        """By seat."""
        return portraits_at_table(self.position.players, self.session.portraits, self._settings)

    @property
    def bookmark(self) -> Bookmark | None:
        """The place in the replay of a game that is over. None at its result."""
        position = self.position
        if not self.session.finished_record or position.cursor is None:
            return None
        viewer = position.replay_viewer
        return Bookmark(
            position.cursor, viewer, self.pointed, position.line, position.review_row, position.retry
        )

    def narrator_at(self, number: int) -> Narrator:
        """For the move of this turn of the timeline, counted from 0."""
        session = self.session
        if self.position.line and number >= self.position.line.turn:
            return self.narrator
        mover = self.view.board.setup.seat_at(number)
        return Narrator.at(
            session.players, session.journal, self.view.viewer, number, mover, self.view.board.mode
        )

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
        return offers_for(self.choosers_view, card)

    @property
    def choosers_view(self) -> View:
        """In a line, the moves are those of whoever is next."""
        return replace(self.view, viewer=self.view.board.current) if self.position.line else self.view

    @property
    def is_live(self) -> bool:
        """The present of a game that is still being played."""
        return self.position.cursor is None and self.session.is_being_played

    @property
    def takes_moves(self) -> bool:
        return self.is_live and self.session.is_connected and self.session.allows(Submit)

    @property
    def why_nobody_can_move(self) -> str:
        """Empty once the game is over, since trying a line needs no room."""
        if not self.session.is_being_played:
            return ""
        if not self.session.is_connected:
            return tr("No move can be made without a connection.")
        return tr("No move can be made while the host changes.") if self.session.is_moving else ""

    @property
    def may_choose(self) -> bool:
        """Whether picking a card offers moves."""
        view = self.view
        retry = self.position.retry
        if not (line := self.position.line):
            return self.is_live and isinstance(view.viewer, int)
        if view.board.ending or not retry:
            return view.viewer is Onlooker.WATCHER and not view.board.ending
        is_open = retry is Retry.PLAYING_ON or not line.moves
        return is_open and view.board.turn >= line.turn and view.viewer == view.board.current

    @property
    def is_a_note_a_click_away(self) -> bool:
        """With one-click moves, a right click discards."""
        return self.aids.may_write_notes(self.view) and not self._settings.one_click_moves

    @property
    def may_take_back(self) -> bool:
        is_allowed = self.takes_moves and self.session.allows(AskToTakeBack)
        return is_allowed and self.session.own_last_move is not None

    def take_back(self) -> None:
        if self.may_take_back and (move := self.session.own_last_move):
            if move.saw_own_card:
                self.take_back_warned.emit(move)
            else:
                self.session.take_back(move)

    @property
    def may_preview_hints(self) -> bool:
        """Whether a player who chooses a hint may be shown what its receiver would make of it."""
        allowed = self.session.room_options.hint_preview and not self.session.is_from_memory
        return allowed and self.is_live and isinstance(self.view.viewer, int)

    @property
    def hint_preview(self) -> Advice:
        """What the teammates would make of the hint that is being chosen."""
        offer = self.previewed
        if not offer or offer.refusal or self.selected is None:
            return Advice()
        return self._preview_of(offer.move, self.selected)

    def _preview_of(self, move: Move, card: CardId | None) -> Advice:
        """The words call the picked `card` “it”."""
        if not (isinstance(move, Hint) and self.may_preview_hints):
            return Advice()
        conventions = self.session.agreement.conventions
        return preview_advice(self.coach.preview(move), card, conventions, self.narrator)

    def explain(self, turn: int) -> None:
        """The table goes back to an old turn, so that the hands are as they were."""
        self.select(None)
        is_at_the_result = self.position.cursor is None and self.view.board.ending
        if self.coach.is_stale(turn) or is_at_the_result:
            self.position.replay_viewer = (
                self.view.viewer if self.session.finished_record else Onlooker.WATCHER
            )
            self.look_at(turn + 1)
        self.callout = self.coach.callout(turn, self.narrator)
        self.selection_changed.emit()

    def show_beliefs(self, on: bool) -> None:
        self.shows_beliefs = on and self.session.finished_record is not None and not self.position.retry
        if self.shows_beliefs and self.position.cursor is None:
            self.look_at(self.view.board.turn)
        self.selection_changed.emit()

    def go_to_the_first_disagreement(self) -> None:
        if not (record := self.session.finished_record):
            return
        found = first_disagreement(record.game, self.session.agreement)
        self.shows_beliefs = True
        self.go_to(Bookmark(found.turn) if found else self.bookmark or Bookmark(record.board.turn))
        cards = frozenset([found.card] if found else [])
        self.callout = Callout(disagreement_sentence(found, self.narrator), cards=cards)
        self.selection_changed.emit()

    @property
    def may_suggest(self) -> bool:
        allowed = self.session.room_options.suggestions and not self.session.is_from_memory
        return allowed and self.is_live and self.view.viewer == self.view.board.current

    @property
    def advised(self) -> Move | None:
        """The move that a lesson asks for, or that has been suggested in this position."""
        view, move = self._suggested or (None, None)
        return self.taught or (move if view == self.view else None)

    def suggest(self, then: Callable[[], object] = lambda: None) -> None:
        """Select the move that the sharp bot would make from this View, once it has decided.

        Nothing comes of it if the position changes meanwhile, or the player picks a card.
        """
        view = self.view

        def show(suggestion: Suggestion) -> None:
            if self.may_suggest and self.view == view:
                move = suggestion.decision.move
                self._suggested = view, move
                coaching = self._preview_of(move, None).said
                if isinstance(move, Play):
                    coaching = self.coach.why_play(move.card, self.narrator)
                self.choose(suggestion.card, move, suggestion_advice(suggestion, self.narrator, coaching))
                then()

        if self.may_suggest:
            self.select(None)  # or an Enter that comes early would make the move that was chosen before
            self._suggester.run(partial(suggest, view, self.session.agreement), show)

    def choose(self, card: CardId, move: Move, advice: Advice | None = None) -> None:
        """Select a card and one of its moves, without making it."""
        self._suggester.cancel()
        self.selected = card
        self.aside = ""
        self.advice = advice
        self.callout = None
        self.previewed = next(offer for offer in self.offers if offer.move == move)
        self.selection_changed.emit()

    def select(self, card: CardId | None) -> None:
        """Picking the selected card again puts it down."""
        self._suggester.cancel()
        self.selected = card if card != self.selected and self.may_choose else None
        self.pointed = card if card != self.pointed and self.bookmark else None
        self.previewed = None
        self.aside = ""
        self.advice = None
        self.callout = None
        self.selection_changed.emit()

    def move_at_once(self, card: CardId, *, second: bool) -> None:
        """Play a card or hint its colour; with `second`, discard it or hint its number.

        It only opens the card's choices if that is not one legal move, as for a wildcard's colour or a
        pink card's number.
        """
        may_move = self.may_choose if self.position.line else self.takes_moves
        is_my_turn = may_move and self.view.viewer == self.view.board.current
        offers = offers_for(self.view, card) if is_my_turn else ()
        meant = [each for each in offers if each.is_second_choice == second]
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

    def may_see_as_holder(self, seat: Seat) -> bool:
        return self.aids.are_allowed and seat != self.view.viewer

    def see_as_holder(self, seat: Seat | None) -> None:
        """Show a teammate's hand as they see it. Asking again turns it back."""
        self.seen_as_holder = None if seat in (self.seen_as_holder, self.view.viewer) else seat
        self.selection_changed.emit()

    def remark(self, text: str) -> None:
        self.aside = text
        self.selection_changed.emit()

    def submit_or_warn(self, move: Move) -> None:
        """Make the move, unless the player should be warned first."""
        can_be_made = self.takes_moves and self.view.is_legal(move)
        if can_be_made and (warning := self.aids.warning(self.view, move)):
            self.warned.emit(move, warning)
        elif can_be_made or self.position.line:
            self.submit(move)

    def submit(self, move: Move) -> None:
        """If a hand-over has begun since the warning, the room holds the move back and does not lose it."""
        if self.position.line and self.may_choose:
            self.try_move(move)
        elif self.is_live and self.session.is_connected and self.view.is_legal(move):
            self.select(None)
            self.session.submit(move, is_suggested=self._suggested == (self.view, move))

    def try_move(self, move: Move) -> None:
        """In a line, from the position that is shown."""
        if (place := self.bookmark) and self.choosers_view.is_legal(move):
            branch = self.position.branch
            self.go_to(
                replace(place, turn=place.turn + 1, card=None, line=Line(branch.turn, (*branch.moves, move)))
            )
            self.tried.emit()

    def look_at(self, turn: int | None) -> None:
        """Show the table after this many moves. None is the present."""
        self.position.look_at(turn)
        self.pointed = None
        self._show()

    def go_to(self, bookmark: Bookmark) -> None:
        """It may come from another player, so one that does not fit this game is passed over."""
        if not (record := self.session.finished_record):
            return
        with contextlib.suppress(ValueError):
            self.position.go_to(bookmark, record.game)
            self.pointed = bookmark.card if bookmark.card in range(len(record.game.deck)) else None
            self.shows_beliefs &= not self.position.retry  # they would give its answer away
            self.selected = None
            self._show()

    def try_a_line(self) -> None:
        """Let other moves be made from the turn that is shown, or go back to where the line left the game."""
        self.callout = None
        if self.position.line:
            self.go_to(Bookmark(min(self.view.board.turn, self.position.line.turn)))
        else:
            branch = self.position.branch
            self.go_to(Bookmark(branch.turn, line=branch, review=self.position.review_row))

    def see_as(self, viewer: Viewer) -> None:
        self.position.replay_viewer = viewer
        self._show()

    def close(self) -> None:
        self._suggester.cancel()
        self.session.changed.disconnect(self._follow)

    def _follow(self) -> None:
        self.position.follow_the_session()
        self._show()

    def _show(self) -> None:
        before = self.view
        self.position.refresh()
        gone = self.selected is not None and holder_of(self.view, self.selected) is None
        if gone or self.view.viewer != before.viewer or not self.may_choose:
            self.selected = None
        if self.view.viewer != before.viewer:
            self.seen_as_holder = None
        self.previewed = None
        self.aside = ""
        self.advice = None
        self.highlighted = frozenset()
        if self.callout and self.view != before:
            self.callout = self._callout_after(before)
        if self.callout and self.callout.turn is not None and not self.coach.is_available:
            self.callout = None
        self.changed.emit()

    def _callout_after(self, before: View) -> Callout | None:
        """An explanation stays while the others move, and follows what their moves show."""
        turn = self.callout.turn if self.callout else None
        has_gone_on = (
            self.view.viewer == before.viewer and self.view.turns[: before.board.turn] == before.turns
        )
        if turn is None or not (self.is_live and has_gone_on):
            return None
        return self.coach.callout(turn, self.narrator)
