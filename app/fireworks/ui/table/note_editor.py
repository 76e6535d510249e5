"""Writing a note at its card, and crossing possibilities out by clicking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QWidget

from fireworks.engine import Rank, Suit
from fireworks.games.notes import LONGEST_NOTE
from fireworks.model.guesses import crossed_out, toggle_cross
from fireworks.text.names import topic_name
from fireworks.text.translation import tr
from fireworks.ui.table.card import CardWidget
from fireworks.ui.table.choices import show_suit
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.overlay import Overlay


class NoteEditor(Overlay):
    """It is an overlay, so that a half-written note outlasts its table."""

    def __init__(self, table: QWidget, card: CardWidget, note: str, keep: Callable[[str], object]) -> None:
        super().__init__(table, tr("Note"))
        self._card = QRect(card.mapTo(table.window(), QPoint()), card.size())
        self._mode = card.state.mode
        told = card.state.told
        self.text = field(tr("Note"), text=note, longest=LONGEST_NOTE)
        possible: list[Suit | Rank] = [suit for suit in self._mode.suits if suit in told.suits]
        possible += sorted(told.ranks)
        self._crosses = {topic: self._cross_button(topic) for topic in possible if not card.state.face}
        privacy = tr("Only you see it until the game is over. It follows the card.")
        guesses = tr("A note such as “r1, b2” or “r, !r2” is drawn as a guess at the card.")
        parts = column(
            self.text, Text(privacy if card.state.face else f"{privacy} {guesses}", "aside", wrap=True)
        )
        if self._crosses:
            parts.insertLayout(
                1, row(Text(tr("Cross out:"), "aside"), *self._crosses.values(), STRETCH, gap=2)
            )
        save = SingleClickButton(tr("Keep it"), self.accept, "primary")
        self.accepted.connect(lambda: keep(self.text.text()))
        self.text.returnPressed.connect(save.click)
        self.text.textChanged.connect(self._show_crosses)
        self._show_crosses()
        self.present(parts, buttons=(save,), close=tr("Cancel"))
        self.text.setFocus(Qt.FocusReason.OtherFocusReason)

    def _cross_button(self, topic: Suit | Rank) -> Button:
        button = Button("" if isinstance(topic, Suit) else str(topic), partial(self._toggle, topic), "cross")
        button.setCheckable(True)
        button.setAccessibleName(tr("Cross out {topic}", topic=topic_name(topic)))
        if isinstance(topic, Suit):
            show_suit(button, topic, self._zoom, self.devicePixelRatioF())
        return button

    def _toggle(self, topic: Suit | Rank) -> None:
        self.text.setText(toggle_cross(self.text.text(), topic, self._mode))

    def _show_crosses(self) -> None:
        for topic, button in self._crosses.items():
            button.setChecked(topic in crossed_out(self.text.text(), self._mode))

    def place(self, panel: QRect) -> None:
        """Below a card in the upper half, and above one in the lower."""
        card = self._card
        panel.moveCenter(card.center())
        panel.moveTop(card.bottom() if card.top() < self.height() / 2 else card.top() - panel.height())
