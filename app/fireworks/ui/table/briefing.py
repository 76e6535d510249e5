"""The top of the side panel in a review or a puzzle: a headline, a few words, and what to do next."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text, announce, set_style, set_style_flag
from fireworks.ui.widgets.layouts import column, show_if

Actions: TypeAlias = Mapping[str, Callable[[], object]]
"""What each button does, by its label."""

_MOST_CHOICES = 3


class Mood(StrEnum):
    """It colours the caption."""

    PLAIN = "plain"
    CHANCE = "chance"
    SUCCESS = "success"


class Page(Struct, frozen=True):
    caption: str
    headline: str
    words: str = ""
    choices: Actions = {}
    leads: bool = True  # the first choice is gold
    mood: Mood = Mood.PLAIN


class Briefing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._page = Page("", "")
        self._caption = Text(style="caption", wrap=True)
        self._headline = Text(style="headline", wrap=True)
        self._words = Text(style="words", wrap=True)
        self.buttons = [SingleClickButton("", partial(self._choose, place)) for place in range(_MOST_CHOICES)]
        words = column(self._caption, self._headline, self._words, gap=5)
        self.setLayout(column(words, column(*self.buttons, gap=6), gap=12, margin=(4, 3)))

    def present(self, page: Page) -> None:
        is_news = (page.headline, page.words) != (self._page.headline, self._page.words)
        self._page = page
        self._caption.present(page.caption.upper())
        for mood in Mood:
            set_style_flag(self._caption, mood, mood is page.mood)
        self._headline.present(page.headline)
        self._words.present(page.words)
        labels = iter(page.choices)
        for button in self.buttons:
            button.set_label(next(labels, ""))
            show_if(button, bool(button.text()))
        set_style(self.buttons[0], "primary" if page.leads else "")
        if is_news:
            announce(self, "\n".join(filter(None, (page.caption, page.headline, page.words))))

    def _choose(self, place: int) -> None:
        list(self._page.choices.values())[place]()
