"""News that needs the player's attention, with buttons to answer it. It blocks nothing and moves nothing."""

from collections.abc import Callable, Hashable, Mapping
from enum import IntEnum

from msgspec import Struct, field
from PySide6.QtCore import QEvent, QObject, QPropertyAnimation, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QGraphicsOpacityEffect, QWidget

from fireworks.games.portraits import Portrait
from fireworks.text.key_names import for_this_system
from fireworks.text.translation import tr
from fireworks.ui.art.portraits import draw_portrait
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce
from fireworks.ui.widgets.layouts import column, dismiss, row, show_if
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.typing_guard import TypingGuard

_MOST_SHOWN = 3
_GLANCE_MS = 4000
_LETTER_MS = 70
_FADE_MS = 400


class Rank(IntEnum):
    NEWS = 0  # which fades by itself
    TROUBLE = 1
    QUESTION = 2  # that others are waiting on
    CONNECTION = 3


class Notice(Struct, frozen=True):
    text: str
    choices: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    about: Hashable = None  # tells apart two notices with the same words
    rank: Rank = Rank.TROUBLE
    face: Portrait | None = None  # of whom it tells
    details: str = ""
    suggests: bool = False  # its first choice


def _looks(notice: Notice | None) -> object:
    """Its buttons' actions are made anew each time, so they can't be compared."""
    return notice and (notice.text, notice.details, notice.about, notice.rank, list(notice.choices))


class Strip(QWidget):
    faded = Signal()

    def __init__(self, notice: Notice, *, is_a_card: bool) -> None:
        """A card has its buttons under its words, and a strip has them beside."""
        super().__init__()
        self.notice = notice
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("passing", notice.rank is Rank.NEWS)
        self._words = Text(notice.text, "name" if notice.details else "", wrap=True)
        self.buttons = [SingleClickButton(label, act, "small") for label, act in notice.choices.items()]
        if notice.suggests and self.buttons:
            self.buttons[0].setObjectName("primary")
        self._answers = row(*self.buttons, gap=6)
        faces = [Picture(draw_portrait, notice.face, "teller")] if notice.face else []
        details = [Text(notice.details, "quiet", wrap=True)] if notice.details else []
        said = column(row(*faces, (self._words, 1)), *details, gap=4)
        self._parts = (
            column(said, self._answers, margin=(10, 8))
            if is_a_card
            else row((said, 1), self._answers, margin=(12, 4))
        )
        self.setLayout(self._parts)
        self.timer = QTimer(self, singleShot=True, interval=_GLANCE_MS + _LETTER_MS * len(notice.text))
        self.timer.timeout.connect(self._fade)
        if notice.rank is Rank.NEWS:
            self.timer.start()

    def width_in_one_line(self) -> int:
        self.ensurePolished()
        around = self._parts.sizeHint().width() - self._words.sizeHint().width()
        return around + self._words.fontMetrics().horizontalAdvance(self.notice.text) + 4

    def stack_buttons_unless_within(self, width: int) -> None:
        self.ensurePolished()
        margins = self._parts.contentsMargins()
        needed = sum(button.sizeHint().width() + self._answers.spacing() for button in self.buttons)
        fits = needed + margins.left() + margins.right() <= width
        way = QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom
        self._answers.setDirection(way)

    def _fade(self) -> None:
        effect = QGraphicsOpacityEffect(self)
        self.setGraphicsEffect(effect)
        fading = QPropertyAnimation(effect, b"opacity", self)
        fading.setDuration(_FADE_MS if theme_of(self).motion else 0)
        fading.setEndValue(0.0)
        fading.finished.connect(self.faded)
        fading.start()


class Notices(QWidget):
    """Each topic has at most one notice. Those of the highest ranks are shown, and the newest of equals."""

    placed = Signal()

    def __init__(self, *, as_cards: bool = False) -> None:
        super().__init__()
        self._as_cards = as_cards
        self._posted: dict[str, Notice] = {}
        self._faded: set[str] = set()
        self.strips: dict[str, Strip] = {}
        self._area: Callable[[], QRect] | None = None
        self._column = column(gap=4)
        self.setLayout(self._column)
        self.hide()
        self.go_to = QAction(tr("Go to a message’s buttons"), self)
        self.go_to.setShortcut(QKeySequence(for_this_system("F6")))
        self.go_to.triggered.connect(self._take_the_focus)
        self.go_to.setVisible(False)
        self.addAction(self.go_to)

    def float_over(self, screen: QWidget, area: Callable[[], QRect]) -> None:
        """They hang from the top of this `area` of the screen. Cards fill its width, and wait for room."""
        self._area = area
        self.setParent(screen)
        screen.installEventFilter(self)

    def post(self, topic: str, notice: Notice | None) -> None:
        if _looks(notice) == _looks(self._posted.get(topic)):
            return
        self._posted.pop(topic, None)
        self._faded.discard(topic)
        if notice:
            self._posted[topic] = notice
        self._show()

    def post_anew(self, topic: str, notice: Notice) -> None:
        """It shows even if the same news has already faded."""
        self.post(topic, None)
        self.post(topic, notice)

    def place(self) -> None:
        if self._area and self.strips:
            area = self._area()
            width = area.width()
            if self._as_cards:
                self._fit_cards(area)
            else:
                width = min(width, max(strip.width_in_one_line() for strip in self.strips.values()))
            height = self._column.totalHeightForWidth(width)
            self.setGeometry(area.left() + (area.width() - width) // 2, area.top(), width, height)
        self.placed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.place()
        return False

    def _fit_cards(self, area: QRect) -> None:
        height = 0
        for place, card in enumerate(self._top_down()):
            card.stack_buttons_unless_within(area.width())
            height += card.heightForWidth(area.width()) + self._column.spacing()
            show_if(card, place == 0 or height <= area.height())

    def _top_down(self) -> list[Strip]:
        return sorted(self.strips.values(), key=self._column.indexOf)

    def _show(self) -> None:
        """A strip that stays is left as it is, so that its button keeps the focus."""
        newest_first = [topic for topic in reversed(self._posted) if topic not in self._faded]
        topics = sorted(newest_first, key=lambda topic: -self._posted[topic].rank)[:_MOST_SHOWN]
        for topic, strip in list(self.strips.items()):
            if topic not in topics or strip.notice is not self._posted[topic]:
                self._column.removeWidget(strip)
                dismiss(self.strips.pop(topic))
        self.setVisible(bool(topics))
        self.go_to.setVisible(any(self._posted[topic].choices for topic in topics))
        for place, topic in enumerate(topics):
            if topic not in self.strips:
                self._add(topic, place)
        self.raise_()
        self.place()

    def _add(self, topic: str, place: int) -> None:
        """The most pressing is at the top, where the coming and going of the others does not move it."""
        notice = self._posted[topic]
        strip = self.strips[topic] = Strip(notice, is_a_card=self._as_cards)
        strip.faded.connect(lambda: self._drop(topic))
        self._column.insertWidget(place, strip)
        strip.show()
        keys = self.go_to.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        way_there = tr("{keys} goes to the answers.", keys=keys) if notice.choices else ""
        announce(self, " ".join(filter(None, (notice.text, notice.details, way_there))))

    def _drop(self, topic: str) -> None:
        """It stays posted, so that posting the same news again does not bring it back."""
        self._faded.add(topic)
        self._show()

    def _take_the_focus(self) -> None:
        if button := next((strip.buttons[0] for strip in self._top_down() if strip.buttons), None):
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            button.setFocus()
            if guard := self.window().findChild(TypingGuard):
                guard.aim()
