"""Home: what waits for the player, the ways to play, and the field for a friend's invite."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from fireworks.engine import Mode
from fireworks.games.portraits import Portrait
from fireworks.model.launch_requests import JoinGame
from fireworks.model.puzzle_progress import puzzles_line, stored_progress
from fireworks.model.tries import stored_tries
from fireworks.model.ways import Way, is_newcomer, own_portrait
from fireworks.system import calendar
from fireworks.text.daily import invitation
from fireworks.text.translation import tr
from fireworks.ui import pasting
from fireworks.ui.art import home as art
from fireworks.ui.art.daily import Night, draw_night
from fireworks.ui.art.decks import draw_deck_picture
from fireworks.ui.art.sky import draw_welcome
from fireworks.ui.screen import AppContext, Screen
from fireworks.ui.screens.unfinished import Unfinished
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.buttons import Button, SingleClickButton
from fireworks.ui.widgets.fields import field
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.painted import Canvas, Draw, Panel, Picture
from fireworks.ui.widgets.tiles import Banner, SmallTile, Tile, way_tile

_OPENING_MS = 1400


class HomeScreen(Screen):
    joins_what_is_pasted = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        navigator = context.navigator
        self.open_again = navigator.home
        self._fireworks = Canvas(draw_welcome)
        self._opening = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=0)
        self._opening.valueChanged.connect(lambda: self.update())
        self.unfinished = Unfinished(context)
        self._is_newcomer = is_newcomer(context.settings, context.games)
        self._learn = SingleClickButton(tr("Learn to play"), navigator.lesson, "primary")
        cards = Picture(draw_deck_picture, Mode.STANDARD)
        cards.setObjectName("welcome")
        question = Text(tr("First time?"), "way")
        self._welcome = Banner(row((cards, 1), (question, 5), self._learn, gap=14, margin=(16, 8)))
        self.ways = {
            Way.HERE: self._way(
                tr("Pass and play"), tr("One computer"), art.draw_one_computer, navigator.new_game
            ),
            Way.BOTS: self._way(
                tr("With bots"), tr("Start now"), art.draw_with_bots, navigator.play_with_bots
            ),
            Way.FRIENDS: self._way(tr("With friends"), tr("Online"), art.draw_with_friends, navigator.host),
        }
        self._tonight = Picture(draw_night, Night(calendar.today(), None), "emblem")
        self.daily = SmallTile(tr("Today’s deal"), self._tonight, self._play_todays_deal)
        self.puzzles = SmallTile(tr("Puzzles"), Picture(art.draw_puzzle, None, "emblem"), navigator.puzzles)
        self.invite = field(tr("Friend’s code or link"), tr("Code or link"))
        self.invite.setObjectName("invite")
        self.invite.textEdited.connect(self._open_if_pasted)
        self.invite.returnPressed.connect(self._join)
        self._joining = row((self.invite, 1), SingleClickButton(tr("Join"), self._join), margin=(12, 8))
        title = column(
            Text(tr("Fireworks"), "hero", centred=True),
            Text(tr("Hanabi: see every hand but your own"), "motto", centred=True),
            gap=0,
        )
        ways = container(row(*((tile, 1) for tile in self.ways.values()), gap=16), "ways")
        more = row((self.daily, 1), (self.puzzles, 1), (Panel(self._joining), 1), gap=16)
        page = column(STRETCH, title, self.unfinished, self._welcome, (ways, 8), more, STRETCH, gap=14)
        middle = row(STRETCH, (container(page, "home"), 100), STRETCH)
        self.setLayout(column((middle, 1), row(STRETCH, *self._links(), STRETCH, gap=16), margin=(24, 14)))
        self.unfinished.changed.connect(self._make_one_thing_gold)
        self.unfinished.changed.connect(self.show_the_day)

    def enter(self) -> None:
        self._opening.setDuration(_OPENING_MS if theme_of(self).motion else 0)
        self._opening.start()
        self.unfinished.refresh()
        self.preferences_changed()

    def preferences_changed(self) -> None:
        """Larger text leaves no room for the button beside the field."""
        is_large = theme_of(self).text_scale > 1
        self._joining.setDirection(
            QBoxLayout.Direction.TopToBottom if is_large else QBoxLayout.Direction.LeftToRight
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # it may have been left open overnight
            self.show_the_day()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if opened := self._opening.currentValue():
            self._fireworks.paint(self, opened)

    def _way(self, title: str, line: str, draw: Draw[Portrait], start: Callable[[], object]) -> Tile:
        return way_tile(title, line, Picture(draw, own_portrait(self.context.settings)), start)

    def _links(self) -> list[Button]:
        navigator = self.context.navigator
        links: dict[str, Callable[[], object]] = {}
        if not self._is_newcomer:  # who has the banner instead
            links[tr("Lessons")] = navigator.lessons
            links[tr("History")] = navigator.history
            links[tr("How to play")] = navigator.how_to_play
        links[tr("Preferences")] = navigator.preferences
        return [SingleClickButton(label, act, "slight") for label, act in links.items()]

    def _make_one_thing_gold(self) -> None:
        """A saved game, or else the lesson for a newcomer, or else the way in which they last played."""
        usual = next((way for way in Way if way == self.context.settings.last_way), Way.BOTS)
        gold: QWidget = self._learn if self._is_newcomer else self.ways[usual]
        gold = self.unfinished.resume or gold
        self._welcome.setVisible(gold is self._learn)
        for tile in self.ways.values():
            tile.is_gold = tile is gold
            tile.update()
        gold.setFocus()

    def show_the_day(self) -> None:
        """A newcomer has enough to read, and is given only the tiles' names."""
        games = self.context.games
        tries = stored_tries(games.library)
        self._tonight.state = Night.of(calendar.today(), tries)
        self._tonight.update()
        self.daily.describe("" if self._is_newcomer else invitation(tries))
        self.puzzles.describe("" if self._is_newcomer and not stored_progress(games) else puzzles_line(games))

    def _play_todays_deal(self) -> None:
        """A game of it that is under way comes before a new one."""
        today = calendar.today()
        begun = [
            each for each in self.unfinished.games if each.saved.game and each.saved.game.options.day == today
        ]
        if begun:
            self.unfinished.go_on_with(begun[0])
        else:
            self.context.navigator.todays_deal()

    def _open_if_pasted(self, text: str) -> None:
        """A message has lines and a game file is long, so the clipboard has more than the field."""
        clipboard = QApplication.clipboard()
        pasted = "".join(clipboard.text().split())
        is_pasted = len(text) > 1 and bool(pasted) and pasted[:100] in "".join(text.split())
        if is_pasted and (data := clipboard.mimeData()) and pasting.can_open(clipboard.text()):
            self.invite.clear()
            pasting.open_pasted(self.context, data)

    def _join(self) -> None:
        """With nothing typed, it leads to the tables that are known or near."""
        typed = self.invite.text().strip()
        self.context.navigator.join(JoinGame(typed, at_once=bool(typed)))
