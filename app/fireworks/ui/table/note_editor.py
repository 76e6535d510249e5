"""Writing a note at its card, and crossing possibilities out by clicking."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from fireworks.engine import Rank, Suit
from fireworks.games.notes import LONGEST_NOTE
from fireworks.model.guesses import Tag, crossed_out, tags_in, toggle_cross, toggle_tag
from fireworks.text.names import capitalised, topic_name
from fireworks.text.translation import tr
from fireworks.ui.table.card import CardWidget, tag_name
from fireworks.ui.table.choices import show_suit
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, row
from fireworks.ui.widgets.overlay import Overlay


class NoteEditor(Overlay):
    """It is an overlay, so that a half-written note outlasts its table."""

    kept = Signal()  # before it closes, so that the card is told anew before the focus returns to it

    def __init__(self, table: QWidget, card: CardWidget, note: str, keep: Callable[[str], object]) -> None:
        super().__init__(table, tr("Note"))
        self._card = QRect(card.mapTo(table.window(), QPoint()), card.size())
        self._mode = card.state.mode
        told = card.state.told
        self.text = field(tr("Note"), text=note, longest=LONGEST_NOTE)
        suits = [suit for suit in self._mode.suits if suit in told.suits]
        choices: list[Sequence[Suit | Rank]] = [suits, sorted(told.ranks)]
        possible = [topic for topics in choices if len(topics) > 1 for topic in topics]
        self._crosses = {topic: self._cross_button(topic) for topic in possible if not card.state.face}
        self._tags = {tag: self._tag_button(tag) for tag in Tag}
        privacy = tr("Only you see it until the game is over. It follows the card.")
        guesses = tr("A note such as “r1, b2” or “r, !r2” is drawn as a guess at the card.")
        parts = column(self.text, row(*self._tags.values(), STRETCH, gap=4))
        if self._crosses:
            parts.addLayout(row(Text(tr("Cross out:"), "aside"), *self._crosses.values(), STRETCH, gap=2))
        parts.addWidget(Text(privacy if card.state.face else f"{privacy} {guesses}", "aside", wrap=True))
        save = SingleClickButton(tr("Keep it"), self.accept, "primary")
        self.kept.connect(lambda: keep(self.text.text()))
        self.text.returnPressed.connect(save.click)
        self.text.textChanged.connect(self._follow_the_text)
        self._follow_the_text()
        self.present(parts, buttons=(save,), close=tr("Cancel"))
        self.text.setFocus(Qt.FocusReason.OtherFocusReason)

    def accept(self) -> None:
        self.kept.emit()
        super().accept()

    def _cross_button(self, topic: Suit | Rank) -> Button:
        shown = self._mode.shown(topic) if isinstance(topic, Suit) else topic
        label = "" if isinstance(topic, Suit) else str(topic)
        button = Button(
            label, lambda: self.text.setText(toggle_cross(self.text.text(), topic, self._mode)), "cross"
        )
        button.setCheckable(True)
        button.setAccessibleName(tr("Cross out {topic}", topic=topic_name(shown)))
        if isinstance(shown, Suit):
            show_suit(button, shown, self._zoom, self.devicePixelRatioF())
        return button

    def _tag_button(self, tag: Tag) -> Button:
        name = capitalised(tag_name(tag))
        button = Button(name, lambda: self.text.setText(toggle_tag(self.text.text(), tag, self._mode)))
        button.setCheckable(True)
        return button

    def _follow_the_text(self) -> None:
        for topic, button in self._crosses.items():
            button.setChecked(topic in crossed_out(self.text.text(), self._mode))
        for tag, button in self._tags.items():
            button.setChecked(tag in tags_in(self.text.text(), self._mode))

    def place(self, panel: QRect) -> None:
        """Below a card in the upper half, and above one in the lower."""
        card = self._card
        panel.moveCenter(card.center())
        panel.moveTop(card.bottom() if card.top() < self.height() / 2 else card.top() - panel.height())
