"""Writing a note at its card, and crossing possibilities out by clicking."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from fireworks.engine import Card, Rank, Suit
from fireworks.games.notes import LONGEST_NOTE
from fireworks.model.guesses import Tag, crossed_out, read_note, toggle_cross, toggle_tag
from fireworks.text.names import capitalised, topic_name
from fireworks.text.translation import tr
from fireworks.ui.art.card_aids import Slip
from fireworks.ui.art.cards import draw_topic
from fireworks.ui.art.hand_card import HandCard, draw_hand_card
from fireworks.ui.art.primitives import inset, render_pixmap
from fireworks.ui.art.told import Struck, draw_struck
from fireworks.ui.table.card import CardWidget, tag_name
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.disclosure import Disclosure
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, Part, column, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture


class NoteEditor(Overlay):
    """It is an overlay, so that a half-written note outlasts its table."""

    kept = Signal()  # before it closes, so that the card is told anew before the focus returns to it

    def __init__(self, table: QWidget, card: CardWidget, note: str, keep: Callable[[str], object]) -> None:
        super().__init__(table, tr("Your note on this card"))
        self._card = QRect(card.mapTo(table.window(), QPoint()), card.size())
        self._mode = card.state.mode
        face, told = card.state.face, card.state.told
        self._picture = Picture(draw_hand_card, HandCard(face, told, self._mode), "noted")
        self.text = field(tr("Note"), tr("Write anything, such as “keep”"), note, LONGEST_NOTE)
        suits = [suit for suit in self._mode.suits if suit in told.suits]
        choices: list[Sequence[Suit | Rank]] = [suits, sorted(told.ranks)]
        possible = [topic for topics in choices if len(topics) > 1 for topic in topics]
        self._crosses = {topic: self._cross_button(topic) for topic in possible if not face}
        self._tags = {tag: self._tag_button(tag) for tag in Tag}
        privacy = Text(tr("Only you see it until the game is over."), "quiet", wrap=True)
        parts = column(column(Text(self.windowTitle(), "heading"), privacy, gap=2), self.text)
        expert: list[Part] = [row(*self._tags.values(), STRETCH, gap=4)]
        if self._crosses:
            parts.addWidget(Text(tr("Or cross out what you think it isn’t:"), wrap=True))
            parts.addLayout(row(*self._crosses.values(), STRETCH, gap=3))
            guesses = tr("Type “r2” to guess red 2, or “r1, b2” for red 1 or blue 2.")
            expert.append(Text(guesses, "quiet", wrap=True))
        parts.addWidget(Disclosure(tr("For experts"), *expert, is_open=bool(card.state.tags)))
        save = SingleClickButton(tr("Keep it"), self.accept, "primary")
        self.kept.connect(lambda: keep(self.text.text()))
        self.text.returnPressed.connect(save.click)
        self.text.textChanged.connect(self._follow_the_text)
        self._follow_the_text()
        self.present(
            row(column(self._picture, STRETCH), (parts, 1), gap=14), buttons=(save,), close=tr("Cancel")
        )
        self.text.setFocus(Qt.FocusReason.OtherFocusReason)

    def accept(self) -> None:
        self.kept.emit()
        super().accept()

    def _cross_button(self, topic: Suit | Rank) -> Button:
        shown = self._mode.shown(topic) if isinstance(topic, Suit) else topic
        button = Button(
            "", lambda: self.text.setText(toggle_cross(self.text.text(), topic, self._mode)), "cross"
        )
        button.setCheckable(True)
        button.setAccessibleName(tr("Cross out {topic}", topic=topic_name(shown)))
        size = QSize(30, 30) * self._zoom * theme_of(self).text_scale
        ratio = self.devicePixelRatioF()
        ink = theme_of(self).text
        icon = QIcon(
            render_pixmap(
                size,
                ratio,
                lambda painter, rect: draw_topic(painter, inset(rect, rect.width() * 0.2), shown, ink),
            )
        )
        struck = render_pixmap(size, ratio, partial(draw_struck, struck=Struck(shown, is_sure=True)))
        icon.addPixmap(struck, QIcon.Mode.Normal, QIcon.State.On)
        button.setIcon(icon)
        button.setIconSize(size)
        return button

    def _tag_button(self, tag: Tag) -> Button:
        name = capitalised(tag_name(tag))
        button = Button(name, lambda: self.text.setText(toggle_tag(self.text.text(), tag, self._mode)))
        button.setCheckable(True)
        return button

    def _follow_the_text(self) -> None:
        card = self._picture.state
        note = read_note(self.text.text(), Card(0, card.face, card.told), self._mode)
        slips = (Slip(note.words),) if note.words else ()
        self._picture.state = replace(card, guess=note.guess, tags=note.tags, slips=slips)
        self._picture.update()
        for topic, button in self._crosses.items():
            button.setChecked(topic in crossed_out(self.text.text(), self._mode))
        for tag, button in self._tags.items():
            button.setChecked(tag in note.tags)

    def place(self, panel: QRect) -> None:
        """Below a card in the upper half, and above one in the lower."""
        card = self._card
        panel.moveCenter(card.center())
        panel.moveTop(card.bottom() if card.top() < self.height() / 2 else card.top() - panel.height())
