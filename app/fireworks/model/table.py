"""What the table screen shows, over any Session."""

from PySide6.QtCore import QObject, Signal

from fireworks.engine import CardId, Move, View
from fireworks.model.offers import Offer, holder_of, offers_for
from fireworks.session.session import Session
from fireworks.words.story import Narrator


class TableModel(QObject):
    changed = Signal()  # the game, or who is looking at it
    pointed = Signal()  # only the selection or the preview

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.view: View = session.view
        self.selected: CardId | None = None
        self.previewed: Offer | None = None
        session.changed.connect(self._follow)

    @property
    def narrator(self) -> Narrator:
        return Narrator([player.name for player in self.session.players], self.view.viewer)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return () if self.selected is None else offers_for(self.view, self.selected)

    def select(self, card: CardId | None) -> None:
        """Picking the selected card again puts it down."""
        self.selected = None if card == self.selected or self.view.board.ending else card
        self.previewed = None
        self.pointed.emit()

    def preview(self, offer: Offer | None) -> None:
        if offer != self.previewed:
            self.previewed = offer
            self.pointed.emit()

    def submit(self, move: Move) -> None:
        if self.view.is_legal(move):
            self.select(None)
            self.session.submit(move)

    def close(self) -> None:
        self.session.changed.disconnect(self._follow)

    def _follow(self) -> None:
        before, self.view = self.view, self.session.view
        gone = self.selected is not None and holder_of(self.view, self.selected) is None
        if gone or self.view.viewer != before.viewer or self.view.board.ending:
            self.selected = None
        self.previewed = None
        self.changed.emit()
