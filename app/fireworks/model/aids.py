"""What the aids say of the table that a model shows. Each is worked out from its View alone."""

from enum import StrEnum
from typing import TYPE_CHECKING

from fireworks.engine import CardId, Discard, Move, Onlooker, Play, Seat
from fireworks.engine.deductions import Count, count_hand
from fireworks.model.notebook import Notebook
from fireworks.storage.settings import Settings
from fireworks.text.translation import tr

if TYPE_CHECKING:
    from fireworks.model.table import TableModel


class Aid(StrEnum):
    """Each is the name of its setting."""

    WARNINGS = "aid_warnings"
    COUNTING = "aid_counting"
    THEIR_VIEW = "aid_their_view"
    MARKS = "aid_marks"
    NOTES = "aid_notes"
    HISTORY = "aid_history"
    DRAGGING = "aid_dragging"


class Aids:
    def __init__(self, model: "TableModel", settings: Settings, notebook: Notebook) -> None:
        self._model, self._settings = model, settings
        self.notebook = notebook

    def has(self, aid: Aid) -> bool:
        allowed = aid is Aid.DRAGGING or (self._model.session.has_aids and not self._model.is_from_memory)
        return allowed and bool(getattr(self._settings, aid))

    def counts(self, seat: Seat) -> dict[CardId, Count]:
        view = self._model.view
        hidden = seat in (view.viewer, self._model.imagined) and not view.board.ending
        if not (hidden and self.has(Aid.COUNTING)):
            return {}
        return {card.id: count for card, count in zip(view.hands[seat], count_hand(view, seat), strict=True)}

    def warning(self, move: Move) -> str:
        """Empty unless the player could know that the move does harm."""
        view = self._model.view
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

    def note(self, card: CardId) -> str:
        """The viewer's own. Once the game is over, a view of all hands has everyone's."""
        viewer, model = self._model.view.viewer, self._model
        if not self.has(Aid.NOTES):
            return ""
        if not isinstance(viewer, Onlooker):
            return self.notebook.read(viewer, card)
        seats = model.view.board.setup.seats if model.session.whole else ()
        texts = {model.narrator.name(seat): self.notebook.read(seat, card) for seat in seats}
        return " ".join(f"{text} ({name})" for name, text in texts.items() if text)
