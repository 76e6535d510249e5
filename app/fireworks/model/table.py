"""What the table screen shows of a Session: the present or an earlier turn, and the selection."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from fireworks.bots import Sharp
from fireworks.engine import CardId, Discard, Hint, Move, Onlooker, Play, Refusal, Seat, View, Viewer
from fireworks.model.aids import Aids, Notebook
from fireworks.model.hint_history import from_memory
from fireworks.storage.library import Library
from fireworks.storage.settings import Settings
from fireworks.table.session import Session
from fireworks.text.bots import advice, reason_sentence
from fireworks.text.game import Narrator


@dataclass(frozen=True, slots=True)
class Offer:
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
    face, mode = next(held.face for held in view.hands[holder] if held.id == card), view.board.mode
    if face is None:
        return ()
    hints = [Hint(holder, colour) for colour in mode.colours if mode.touches(colour, face)]
    hints.append(Hint(holder, face.rank))
    return tuple(Offer(hint, view.touched_by(hint), view.refusal(hint)) for hint in hints)


class TableModel(QObject):
    changed = Signal()  # the game, or who is looking at it
    warned = Signal(object, str)  # a move that waits to be confirmed, and why
    selection_changed = Signal()  # only the selection or the preview

    def __init__(
        self, session: Session, settings: Settings, library: Library, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.cursor: int | None = None  # the turn that is looked back at
        self.replay_viewer: Viewer = Onlooker.WATCHER  # whose, in the replay of a game that is over
        self.selected: CardId | None = None
        self.previewed: Offer | None = None
        self.aside = ""  # a suggestion or a read-out, until the next pick or move
        self.seen_as_holder: Seat | None = None  # whose hand is shown as they see it
        self.highlighted: frozenset[CardId] = frozenset()
        self.view = self._view()  # what is shown
        self.aids = Aids(
            session,
            settings,
            Notebook(library, session.key, session.finished_record.notes if session.finished_record else ()),
        )
        self._present = session.view
        session.changed.connect(self._follow)

    @property
    def narrator(self) -> Narrator:
        return Narrator([player.name for player in self.session.players], self.view.viewer)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return () if self.selected is None else offers_for(self.view, self.selected)

    @property
    def is_live(self) -> bool:
        """The present of a game that is still being played."""
        return self.cursor is None and not self.session.finished_record

    @property
    def takes_moves(self) -> bool:
        return self.is_live and self.session.is_connected

    @property
    def may_suggest(self) -> bool:
        allowed = self.session.may_suggest and not self.session.is_from_memory
        return allowed and self.is_live and self.view.viewer == self.view.board.current

    def suggest(self) -> None:
        """Select the move that the sharp bot would make from this View."""
        if self.may_suggest:
            decision, view = Sharp().decide(self.view), self.view
            move, reason = decision.move, decision.reason
            face = next((card.face for hand in view.hands for card in hand if card.id == reason.card), None)
            card = view.touched_by(move)[-1] if isinstance(move, Hint) else move.card
            self.choose(card, move, f"{advice(move, self.narrator)} {reason_sentence(reason, face)}")

    def choose(self, card: CardId, move: Move, aside: str = "") -> None:
        """Select a card and one of its moves, without making it."""
        self.selected, self.aside = card, aside
        self.previewed = next(offer for offer in self.offers if offer.move == move)
        self.selection_changed.emit()

    def select(self, card: CardId | None) -> None:
        """Picking the selected card again puts it down."""
        self.selected = (
            card if card != self.selected and self.is_live and isinstance(self.view.viewer, int) else None
        )
        self.previewed, self.aside = None, ""
        self.selection_changed.emit()

    def move_at_once(self, card: CardId, *, second: bool) -> None:
        """Play a card or hint its colour; with `second`, discard it or hint its number.

        It only opens the card's choices if that is not one legal move, as for a wildcard's colour.
        """
        offers = (
            offers_for(self.view, card)
            if self.takes_moves and self.view.viewer == self.view.board.current
            else ()
        )
        meant = offers[-1:] if second else offers[:-1]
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
        if self.takes_moves and self.view.is_legal(move):
            self.select(None)
            self.session.submit(move)

    def look_at(self, turn: int | None) -> None:
        """Show the table after this many moves. None is the present."""
        last = self.session.view.board.turn
        if (
            turn is None
            or self.session.covered
            or self.session.is_from_memory
            or (turn >= last and not self.session.finished_record)
        ):
            self.cursor = None
        else:
            self.cursor = min(max(turn, 0), last)
        self._show()

    def see_as(self, viewer: Viewer) -> None:
        self.replay_viewer = viewer
        self._show()

    def close(self) -> None:
        self.session.changed.disconnect(self._follow)

    def _follow(self) -> None:
        before, self._present = self._present, self.session.view
        if self._present.viewer != before.viewer or self._present.board.ending != before.board.ending:
            self.cursor = None
        self._show()

    def _show(self) -> None:
        before, self.view = self.view, self._view()
        gone = self.selected is not None and holder_of(self.view, self.selected) is None
        if gone or self.view.viewer != before.viewer or not self.is_live:
            self.selected = None
        if self.view.viewer != before.viewer:
            self.seen_as_holder = None
        self.previewed, self.aside, self.highlighted = None, "", frozenset()
        self.changed.emit()

    def _view(self) -> View:
        """Until the game is over, its past is folded from the viewer's own events."""
        present, whole = self.session.view, self.session.finished_record
        if self.cursor is None:
            return from_memory(present) if self.session.is_from_memory else present
        viewer, events = (
            (self.replay_viewer, whole.game.events_for(self.replay_viewer))
            if whole
            else (present.viewer, present.events)
        )
        view = View.fold(viewer, events if self.cursor == present.board.turn else events[: self.cursor + 1])
        return self.view if view == self.view else view
