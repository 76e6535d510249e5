"""The optional aids: notes, card counting and warnings. Each is worked out from one seat's View alone."""

from enum import StrEnum

from fireworks.bots.coach import chops
from fireworks.engine import CardId, Discard, Move, Onlooker, Play, Seat, View
from fireworks.engine.deductions import Count, count_hand
from fireworks.model.notes import Notebook
from fireworks.model.preferences import Preferences
from fireworks.room.session import Session
from fireworks.text.game import Narrator
from fireworks.text.translation import tr


class Aid(StrEnum):
    """Each is the name of its setting."""

    WARNINGS = "aid_warnings"
    COUNTING = "aid_counting"
    THEIR_VIEW = "aid_their_view"
    MARKS = "aid_marks"
    CHOPS = "aid_chops"
    NOTES = "aid_notes"
    HISTORY = "aid_history"
    DRAGGING = "aid_dragging"


class Aids:
    def __init__(self, session: Session, settings: Preferences, notebook: Notebook) -> None:
        self._session = session
        self._settings = settings
        self.notebook = notebook
        self._chops: tuple[object, frozenset[CardId]] = None, frozenset()  # and what they were found from

    @property
    def are_allowed(self) -> bool:
        """Notes, a card's hint history and a hand as its holder sees it have no switch beyond this."""
        return self._session.has_aids and not self._session.is_from_memory

    def has(self, aid: Aid) -> bool:
        return self.are_allowed and bool(getattr(self._settings, aid))

    def counts(self, view: View, seat: Seat, seen_as_holder: Seat | None) -> dict[CardId, Count]:
        hidden = seat in (view.viewer, seen_as_holder) and not view.board.ending
        if not (hidden and self.has(Aid.COUNTING)):
            return {}
        return {card.id: count for card, count in zip(view.hands[seat], count_hand(view, seat), strict=True)}

    def chops(self, view: View) -> frozenset[CardId]:
        if view.board.ending or not self.has(Aid.CHOPS):
            return frozenset()
        agreement = self._session.agreement
        if self._chops[0] != (view.events, agreement):
            self._chops = (view.events, agreement), chops(view, agreement)
        return self._chops[1]

    def warning(self, view: View, move: Move) -> str:
        """Empty unless the player could know that the move does harm."""
        if not (self.has(Aid.WARNINGS) and isinstance(move, Play | Discard)):
            return ""
        count = count_hand(view, view.seat)[[card.id for card in view.hand].index(move.card)]
        if isinstance(move, Play) and not count.fits:
            return tr("By its hints and the cards in sight, this card can’t fit. A bomb will explode.")
        if isinstance(move, Discard) and count.last_copy and view.board.deck_size:
            return tr(
                "By its hints and the cards in sight, this is a last copy. Its stack could never be finished."
            )
        return ""

    def note(self, view: View, card: CardId) -> str:
        """The viewer's own. Once the game is over, a view of all hands has everyone's."""
        viewer = view.viewer
        session = self._session
        if not self.are_allowed:
            return ""
        if not isinstance(viewer, Onlooker):
            return self.notebook.read(viewer, card)
        seats = view.board.setup.seats if session.finished_record else ()
        narrator = Narrator([player.name for player in session.players], viewer, view.board.mode)
        texts = {narrator.name(seat): self.notebook.read(seat, card) for seat in seats}
        return " ".join(f"{text} ({name})" for name, text in texts.items() if text)
