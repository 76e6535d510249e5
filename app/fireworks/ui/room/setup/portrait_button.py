"""A player's face as a button, and the overlay in which another is chosen."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from fireworks.games.portraits import OF_PEOPLE, Portrait
from fireworks.text.set_up import portrait_name
from fireworks.text.translation import tr
from fireworks.ui.art.portraits import draw_arrival, draw_pencil
from fireworks.ui.art.primitives import fitted, inset, set_paint
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import click_on_key
from fireworks.ui.widgets.focus import shows_focus
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import container
from fireworks.ui.widgets.overlay import Overlay

_ARRIVAL_MS = 650
_COLUMNS = 6


class PortraitButton(QAbstractButton):
    """While it is disabled it is only a picture."""

    def __init__(self, portrait: Portrait, act: Callable[[], object]) -> None:
        super().__init__()
        self.portrait = portrait
        self._arrival = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_ARRIVAL_MS)
        self._arrival.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._arrival.setCurrentTime(_ARRIVAL_MS)
        self._arrival.valueChanged.connect(lambda: self.update())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: act())

    def arrive(self) -> None:
        if theme_of(self).motion:
            self._arrival.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        square = inset(fitted(QRectF(self.rect()), 1), 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_arrival(painter, square, self.portrait, self._arrival.currentValue(), theme)
            if self.isEnabled() and (shows_focus(self) or self.underMouse() or self.isChecked()):
                set_paint(painter, line=theme.focus, width=3 if shows_focus(self) else 1.5)
                painter.drawEllipse(inset(square, -2))
            if self.isEnabled() and not self.isCheckable():
                draw_pencil(painter, square, theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_key(self, event):
            super().keyPressEvent(event)


def ask_for_a_portrait(
    parent: QWidget, now: Portrait, taken: Collection[Portrait], choose: Callable[[Portrait], object]
) -> None:
    overlay = Overlay(parent, title := tr("Choose a face"))

    def pick(portrait: Portrait) -> None:
        overlay.accept()
        choose(portrait)

    grid = QGridLayout()
    buttons = {
        each: PortraitButton(each, partial(pick, each))
        for each in OF_PEOPLE
        if each is now or each not in taken
    }
    for place, (portrait, button) in enumerate(buttons.items()):
        button.setAccessibleName(portrait_name(portrait))
        button.setCheckable(True)
        button.setChecked(portrait is now)
        grid.addWidget(button, *divmod(place, _COLUMNS))
    overlay.present(Text(title, "heading"), container(grid, "portraits"), close=tr("Cancel"))
    buttons[now].setFocus()
