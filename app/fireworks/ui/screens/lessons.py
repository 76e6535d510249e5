"""The list of lessons. Each set is a stack of cards, and a lesson that is finished lights its firework."""

from collections.abc import Callable, Sequence
from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from fireworks.bots import Conventions
from fireworks.engine import RANKS, Face, Mode
from fireworks.games.lesson_plans import LessonName, added_by
from fireworks.text.conventions import describe
from fireworks.text.rules import conventions_name
from fireworks.text.translation import tr
from fireworks.ui.art.cards import ASPECT, draw_face
from fireworks.ui.art.primitives import fitted
from fireworks.ui.art.sky import draw_firework
from fireworks.ui.theme import Theme
from fireworks.ui.widgets.labels import Text, set_tooltip
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay
from fireworks.ui.widgets.painted import Picture
from fireworks.ui.widgets.tiles import Tile


class LessonsOverlay(Overlay):
    def __init__(
        self, parent: QWidget, finished: Sequence[str], begin: Callable[[LessonName], object]
    ) -> None:
        super().__init__(parent, title := tr("Lessons"))
        self._finished = finished
        self._begin = begin
        self.tiles: dict[LessonName, Tile] = {}
        sets: dict[str, Sequence[LessonName]] = {tr("The game"): ("first", "wildcards")}
        sets |= {conventions_name(each): added_by(each) for each in Conventions if added_by(each)}
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, ((name, lessons), suit) in enumerate(zip(sets.items(), cycle(Mode.STANDARD.suits))):
            grid.setColumnStretch(place, 1)
            grid.addWidget(Text(name, "set", wrap=True), 0, place)
            for line, (lesson, rank) in enumerate(zip(lessons, cycle(RANKS)), 1):
                grid.addWidget(self._tile(lesson, Face(suit, rank)), line, place)
        note = Text(tr("Each set of conventions builds on the one before it."), "quiet", wrap=True)
        self.present(column(Text(title, "heading"), note, gap=2), container(grid, "lessons"))
        if following := next((tile for name, tile in self.tiles.items() if name not in finished), None):
            following.is_gold = True
            following.setFocus()

    def _tile(self, lesson: LessonName, face: Face) -> Tile:
        def begin() -> None:
            self.accept()
            self._begin(lesson)

        title, meaning = _words(lesson)
        is_finished = lesson in self._finished
        icon = Picture(_draw_firework if is_finished else _draw_card, face, "lesson")
        name = Text(f"✓ {title}" if is_finished else title, "name", wrap=True)
        line = Text(tr("Finished") if is_finished else _gist(lesson), "aside", wrap=True)
        parts = row(icon, (column(STRETCH, name, line, STRETCH, gap=0), 1), gap=6, margin=(6, 4))
        tile = self.tiles[lesson] = Tile(title, parts, begin)
        set_tooltip(tile, f"{tr('You have finished this lesson.') if is_finished else ''}\n{meaning}".strip())
        return tile


def _words(lesson: LessonName) -> tuple[str, str]:
    """Its title, and what it teaches."""
    if lesson == "first":
        return tr("Learn to play"), ""
    if lesson == "wildcards":
        return tr("Learn wildcards"), ""
    said = describe(lesson)
    return said.title, f"{said.meaning}\n{said.term_sentence}"


def _gist(lesson: LessonName) -> str:
    return {
        "first": tr("Hint, play and discard"),
        "wildcards": tr("Cards of every colour"),
        "chop": tr("Which card to discard"),
        "play-hints": tr("A hint says “play it”"),
        "focus": tr("Which card a hint means"),
        "good-touch": tr("Hint only useful cards"),
        "saves": tr("A hint says “keep it”"),
        "prompt": tr("Your hinted card comes first"),
        "finesse": tr("Play a card with no hint"),
        "reverse-finesse": tr("Wait for a later player"),
        "bluff": tr("A finesse that fibs"),
        "layered-call": tr("One hint, several plays"),
        "warning": tr("A discard says “careful”"),
        "trash-push": tr("A useless hint says “play”"),
        "positional-discard": tr("A discard points at a card"),
    }[lesson]


def _draw_card(painter: QPainter, rect: QRectF, face: Face, theme: Theme) -> None:
    draw_face(painter, fitted(rect, ASPECT), face)


def _draw_firework(painter: QPainter, rect: QRectF, face: Face, theme: Theme) -> None:
    draw_firework(painter, rect.center(), rect.width() * 0.45, face.suit, 2, theme)
