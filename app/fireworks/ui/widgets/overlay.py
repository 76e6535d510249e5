"""Questions and explanations. Each lies over the screen in the one window, and blocks no asyncio task."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from fireworks.text.translation import tr
from fireworks.ui.art.primitives import faded, inset, rounded_rect
from fireworks.ui.theme import ThemedWindow, theme_of, zoom_for
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import is_text_field
from fireworks.ui.widgets.labels import Text, announce, hide_tooltips
from fireworks.ui.widgets.layouts import STRETCH, Part, column, container, row, scale_gaps, scrolling

_EDGE = QMargins(8, 8, 8, 8)
_CORNER = 18  # as in the style sheet
_SHADOW_LAYERS = 8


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
        self._focus_below = window.focusWidget() or parent
        self.is_open = False
        self._wants_an_answer = False
        if not parent.isWindow():  # it closes with its screen, which a new game may replace
            parent.destroyed.connect(self._close_unless_writing)

    @property
    def _zoom(self) -> float:
        return zoom_for(self._window.size())

    def present(self, *parts: Part, buttons: Sequence[Button] = (), close: str = "") -> None:
        """`close` labels the button that only closes. It has the focus, unless another is primary."""
        closer = Button(close or tr("Close"), self.reject)
        self._body = column(*parts, gap=14)
        self._scroller = scrolling(self._body)
        self._answers = row(STRETCH, closer, *buttons)
        self._wants_an_answer = bool(buttons)
        self._frame = column((self._scroller, 1), self._answers, gap=16, margin=(24, 20))
        self.panel.setLayout(self._frame)
        scale_gaps(self, self._zoom)
        for watched in filter(None, (self._window, self.panel, self._scroller.widget())):
            watched.installEventFilter(self)
        hide_tooltips()
        self.is_open = True
        self._window.menuBar().setEnabled(False)  # a Mac's is not in the window, and so is not covered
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
        self._wants_an_answer = True
        self.setAccessibleDescription(text)
        announce(self, f"{self.windowTitle()} {text}")

    def accepting(self, label: str, then: Callable[[], object], style: str = "primary") -> Button:
        """A button that closes the overlay and then acts."""

        def act() -> None:
            self.accept()
            then()

        return SingleClickButton(label, act, style)

    def place(self, panel: QRect) -> None:
        """Move the panel's rectangle to where it is wanted. It is then kept inside the window."""
        fits_between_the_hands = panel.height() < self.height() / 2
        panel.moveCenter(self._window.overlay_centre() if fits_between_the_hands else self.rect().center())

    def done(self, result: int) -> None:
        was_on_top = self._is_on_top()
        self.is_open = False
        self._window.menuBar().setEnabled(not open_overlays(self._window))
        if was_on_top:
            self._give_the_focus_back()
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroller.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click beside the panel closes it, unless it could be a question's answer by accident."""
        if not (self._wants_an_answer or self.panel.geometry().contains(event.position().toPoint())):
            self.reject()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have opened the overlay."""

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the panel."""
        start = widget = self.focusWidget() or self
        while widget := widget.nextInFocusChain() if forward else widget.previousInFocusChain():  # type: ignore[assignment, unused-ignore]
            if widget is start or (self.panel.isAncestorOf(widget) and _is_a_tab_stop(widget)):
                break
        widget.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        self._scroller.ensureWidgetVisible(widget)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        shade = theme.text if theme.is_light else theme.sky
        dimming = self._window.overlay_dimming() * (0.6 if theme.is_light else 1)
        panel = QRectF(self.panel.geometry()).translated(0, 6 * self._zoom)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(shade, dimming))
            for layer in range(_SHADOW_LAYERS):
                spread = 2 * layer * self._zoom
                rounded_rect(
                    painter, inset(panel, -spread), _CORNER * self._zoom + spread, faded(shade, 0.025)
                )

    def _lay_out(self) -> None:
        self.setGeometry(self._window.rect())
        room = self.rect().marginsRemoved(_EDGE)
        panel = QRect(room.topLeft(), self._fit_within(room.size()))
        self.place(panel)
        panel.moveLeft(max(room.left(), min(panel.left(), room.right() + 1 - panel.width())))
        panel.moveTop(max(room.top(), min(panel.top(), room.bottom() + 1 - panel.height())))
        if panel != self.panel.geometry():
            self.panel.setGeometry(panel)
            self.update()  # for the shadow

    def _fit_within(self, room: QSize) -> QSize:
        """As large as the parts want. If they are taller than the room, they scroll above the buttons."""
        margins = self._frame.contentsMargins()
        answers = self._answers.sizeHint()
        across = margins.left() + margins.right()
        # The style sheet's widths do not grow with larger text, whose lines should be no shorter.
        least = round(self._body.minimumSize().width() * theme_of(self).text_scale)
        width = min(max(least, self._body.sizeHint().width(), answers.width()), room.width() - across)
        body = self._body.sizeHint().height()
        if self._body.hasHeightForWidth():
            body = max(self._body.heightForWidth(width), self._body.minimumSize().height())
        height = margins.top() + body + self._frame.spacing() + answers.height() + margins.bottom()
        scrolls = height > room.height()
        # Left to Qt, a scroll bar could stay for the lines that it has itself made wrap.
        policy = Qt.ScrollBarPolicy
        self._scroller.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        scroll_bar = self._scroller.verticalScrollBar().sizeHint().width() if scrolls else 0
        return QSize(width + across + scroll_bar, height).boundedTo(room)

    def _is_on_top(self) -> bool:
        return open_overlays(self._window)[-1:] == [self]

    def _give_the_focus_back(self) -> None:
        below = self._focus_below
        is_still_there = isValid(below) and below.isVisible() and below.isEnabled()
        (below if is_still_there else self._window.centralWidget() or self).setFocus()

    def _keep_the_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The game goes on below, and may move the focus. That takes effect when the overlay closes."""
        if new and new.window() is self._window and self._is_on_top() and not self.isAncestorOf(new):
            self._focus_below = new
            (self.focusWidget() or self).setFocus()

    def _close_unless_writing(self) -> None:
        if isValid(self._window) and not is_text_field(self.focusWidget()):
            self.reject()


def open_overlays(window: QWidget) -> list[Overlay]:
    """The one on top is last."""
    return [each for each in window.children() if isinstance(each, Overlay) and each.is_open]


def message(title: str, text: str) -> QWidget:
    body = Text(text, wrap=True)
    body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return container(column(Text(title, "heading", wrap=True), body, gap=10), "message")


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
