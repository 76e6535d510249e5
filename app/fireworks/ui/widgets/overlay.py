"""Questions and explanations. Each lies over the screen in the one window, and blocks no asyncio task."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from fireworks.text.translation import tr
from fireworks.ui.art.primitives import faded
from fireworks.ui.theme import ThemedWindow, theme_of, zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import Text, announce, hide_tooltips
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row, scale_gaps, scrolling

_EDGE = QMargins(8, 8, 8, 8)
_DIMMING = 0.45  # little enough for the cards to be read


class Overlay(QDialog):
    """It covers its window, dims it, and keeps the clicks and the keys for `panel`.

    It is a QDialog with no window of its own, so that a screen reader knows it for a dialog.
    """

    def __init__(self, parent: QWidget, title: str) -> None:
        window = parent.window()
        super().__init__(window)
        assert isinstance(window, ThemedWindow)
        self._window = window
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()
        self.panel = QWidget(self)
        self.panel.setObjectName("overlay")
        self._zoom = zoom_for(window.size())
        self._focus_below = window.focusWidget()
        self._holds_the_focus = True
        if not parent.isWindow():  # it closes with its screen, which a new game may replace
            parent.destroyed.connect(self._close_unless_writing)

    def present(self, *parts: Part, buttons: Sequence[Button] = (), close: str = "") -> None:
        """`close` labels the button that only closes. It has the focus, unless another is primary."""
        closer = Button(close or tr("Close"), self.reject)
        self._body = column(*parts, gap=14)
        self._scroller = scrolling(self._body)
        self._answers = row(STRETCH, closer, *buttons)
        self._frame = column((self._scroller, 1), self._answers, gap=14, margin=20)
        self.panel.setLayout(self._frame)
        scale_gaps(self, self._zoom)
        for watched in filter(None, (self._window, self.panel, self._scroller.widget())):
            watched.installEventFilter(self)
        hide_tooltips()
        self.show()
        self.raise_()
        self._lay_out()
        next((button for button in buttons if button.objectName() == "primary"), closer).setFocus()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._keep_the_focus)

    def ask(self, text: str, *parts: Part, answers: Sequence[Button], close: str = "") -> None:
        """Present the overlay's title as a question, with this text below it."""
        self.present(message(self.windowTitle(), text), *parts, buttons=answers, close=close or tr("Cancel"))
        announce(self, f"{self.windowTitle()} {text}")

    def accepting(self, label: str, then: Callable[[], object], style: str = "primary") -> Button:
        """A button that closes the overlay and then acts."""

        def act() -> None:
            self.accept()
            then()

        return SingleClickButton(label, act, style)

    def place(self, panel: QRect) -> None:
        """Move the panel's rectangle to where it is wanted. It is then kept inside the window."""
        panel.moveCenter(self._window.overlay_centre())

    def done(self, result: int) -> None:
        below = self._focus_below
        if self._is_on_top():
            self._holds_the_focus = False
            is_still_there = below and isValid(below) and below.isVisible()
            (below if below and is_still_there else self._window.centralWidget() or self).setFocus()
        super().done(result)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # the keys of the menus and the table wait
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        wanted = QEvent.Type.Resize if watched is self._window else QEvent.Type.LayoutRequest
        if event.type() == wanted:
            self._lay_out()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the panel."""
        start = widget = self.focusWidget() or self
        while widget := widget.nextInFocusChain() if forward else widget.previousInFocusChain():  # type: ignore[assignment, unused-ignore]
            if widget is start or (self.panel.isAncestorOf(widget) and _is_a_tab_stop(widget)):
                break
        self._window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        widget.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        self._scroller.ensureWidgetVisible(widget)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(theme_of(self).sky, _DIMMING))

    def _lay_out(self) -> None:
        self.setGeometry(self._window.rect())
        room = self.rect().marginsRemoved(_EDGE)
        panel = QRect(room.topLeft(), self._size_within(room.size()))
        self.place(panel)
        panel.moveLeft(max(room.left(), min(panel.left(), room.right() + 1 - panel.width())))
        panel.moveTop(max(room.top(), min(panel.top(), room.bottom() + 1 - panel.height())))
        self.panel.setGeometry(panel)

    def _size_within(self, room: QSize) -> QSize:
        """As large as the parts want. If they are taller than the room, they scroll above the buttons."""
        margins = self._frame.contentsMargins()
        answers = self._answers.sizeHint()
        across = margins.left() + margins.right()
        width = min(max(self._body.sizeHint().width(), answers.width()), room.width() - across)
        body = max(self._body.heightForWidth(width), self._body.minimumSize().height())
        if not self._body.hasHeightForWidth():
            body = self._body.sizeHint().height()
        height = margins.top() + body + self._frame.spacing() + answers.height() + margins.bottom()
        scroll_bar = self._scroller.verticalScrollBar().sizeHint().width() if height > room.height() else 0
        return QSize(width + across + scroll_bar, height).boundedTo(room)

    def _is_on_top(self) -> bool:
        return self._holds_the_focus and self.isVisible() and open_overlays(self._window)[-1] is self

    def _keep_the_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The game goes on below, and may move the focus. That takes effect when the overlay closes."""
        if new and new.window() is self._window and self._is_on_top() and not self.isAncestorOf(new):
            self._focus_below = new
            (self.focusWidget() or self).setFocus()

    def _close_unless_writing(self) -> None:
        if not is_text_field(self.focusWidget()):
            self.reject()


def open_overlays(window: QWidget) -> list[Overlay]:
    """The one on top is last."""
    return [each for each in window.children() if isinstance(each, Overlay) and not each.isHidden()]


def message(title: str, text: str) -> QWidget:
    body = Text(text, wrap=True)
    body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return container(column(Text(title, "heading", wrap=True), body), "message")


def show_message(parent: QWidget, title: str, text: str) -> Overlay:
    overlay = Overlay(parent, title)
    overlay.ask(text, answers=[], close=tr("Close"))
    return overlay


def confirm(
    parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object], no: str = ""
) -> None:
    overlay = Overlay(parent, title)
    overlay.ask(text, answers=[overlay.accepting(yes, then, "danger")], close=no)


def _is_a_tab_stop(widget: QWidget) -> bool:
    takes_tabs = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()
    return takes_tabs and widget.isVisible() and widget.isEnabled()
