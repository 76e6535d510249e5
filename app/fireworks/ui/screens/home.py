"""The first screen, and the fireworks behind it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fireworks.games.names import clean_name
from fireworks.text.translation import tr
from fireworks.ui.art.sky import draw_welcome
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.unfinished import Unfinished
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import name_field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row


class HomeScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        navigator = context.navigator
        self.unfinished = Unfinished(context)
        self.open_again = navigator.home
        settings = context.settings
        is_new = not (settings.own_name or settings.window_place)  # the window has never been closed
        play = SingleClickButton(tr("Play on this computer"), navigator.new_game, "" if is_new else "primary")
        learn = SingleClickButton(tr("Learn to play"), navigator.lesson, "primary" if is_new else "")
        self.name = name_field(name=tr("What is your name?"))
        self.name.textEdited.connect(lambda text: setattr(settings, "own_name", clean_name(text)))
        self.name.returnPressed.connect(learn.setFocus)
        self._first = self.name if is_new else play
        choices = column(
            *((self.name, learn) if is_new else ()),
            play,
            SingleClickButton(tr("Play with bots"), navigator.play_with_bots),
            SingleClickButton(tr("Host a game"), navigator.host),
            SingleClickButton(tr("Join a game"), navigator.join),
            row(
                *(() if is_new else (learn,)),
                SingleClickButton(tr("History"), navigator.history),
            ),
        )
        title = column(
            Text(tr("Fireworks"), "hero", centred=True),
            Text(tr("The card game where you see every hand but your own"), "quiet", centred=True),
            gap=0,
        )
        middle = row(STRETCH, container(choices, "column"), self.unfinished, STRETCH, gap=16)
        links: dict[str, Callable[[], object]] = {
            tr("How to play"): navigator.how_to_play,
            tr("Lessons"): navigator.lessons,
            tr("Preferences"): navigator.preferences,
            tr("About"): navigator.about,
        }
        footer = row(STRETCH, *(Button(label, act, "slight") for label, act in links.items()), STRETCH)
        self.setLayout(column(STRETCH, title, middle, footer, STRETCH, gap=20))

    def enter(self) -> None:
        Backdrop(self)
        self.unfinished.refresh()
        self._first.setFocus()


class Backdrop(QWidget):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self._opening = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=1400 if theme_of(self).motion else 0
        )
        self._opening.valueChanged.connect(lambda: self.update())
        self._opening.start()
        self.resize(1 << 14, 1 << 14)  # the screen clips it, so it never needs resizing
        self.lower()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_welcome(painter, QRectF(self._screen.rect()), self._opening.currentValue(), theme_of(self))
