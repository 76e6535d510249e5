"""The optional aids: notes, card counting and warnings. Each is worked out from one seat's View alone."""

from enum import StrEnum

from fireworks.bots.coach import chops
from fireworks.engine import CardId, Discard, Move, Onlooker, Play, Seat, View
from fireworks.engine.deductions import Count, count_hand
from fireworks.model.guesses import Tag, tags_in
from fireworks.model.notes import Notebook
from fireworks.model.preferences import Preferences
from fireworks.room.session import Session
from fireworks.text.translation import tr


class Aid(StrEnum):
    """Each is the name of its setting."""

    WARNINGS = "aid_warnings"
    COUNTING = "aid_counting"
    MARKS = "aid_marks"
    CHOPS = "aid_chops"


BEGINNER = frozenset({Aid.WARNINGS})
EXPERT = frozenset(Aid) - BEGINNER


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
        if self._session.is_puzzle and aid in (Aid.WARNINGS, Aid.COUNTING):  # they would give answers away
            return False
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
        notes = {card.id: self.own_note(view, card.id) for hand in view.hands for card in hand}
        if self._chops[0] != (source := (view.events, agreement, notes)):
            moved = [card for card, note in notes.items() if Tag.CHOP_MOVED in tags_in(note, view.board.mode)]
            self._chops = source, chops(view, agreement, moved)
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

    def may_write_notes(self, view: View) -> bool:
        """A shared replay can be seen from any seat, but nobody writes in another's name."""
        session = self._session
        is_own = session.is_recorded or view.viewer in session.views
        return self.are_allowed and isinstance(view.viewer, int) and is_own and not session.is_puzzle

    def own_note(self, view: View, card: CardId) -> str:
        return (
            self.notebook.read(view.viewer, card) if self.are_allowed and isinstance(view.viewer, int) else ""
        )

    def everyones_notes(self, view: View, holder: Seat, card: CardId) -> dict[Seat, str]:
        """By writer, from the holder on. Empty but in a view of all hands, once the game is over."""
        if not (self._session.finished_record and isinstance(view.viewer, Onlooker)):
            return {}
        players = view.board.setup.players
        seats = [(holder + offset) % players for offset in range(players)]
        return {seat: text for seat in seats if (text := self.notebook.read(seat, card))}
