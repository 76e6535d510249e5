"""The seats in their order of play, the ways to fill another, and those who sit out."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fireworks.bots import Level
from fireworks.games.names import one_line
from fireworks.model.portraits import portraits_in_room
from fireworks.model.set_up import SetUp
from fireworks.room.commands.seats import AddBot, ChangeBot
from fireworks.room.updates import PersonId, PersonStatus
from fireworks.text.bots import level_line
from fireworks.text.evening import person_marks
from fireworks.text.set_up import who_takes_over
from fireworks.text.translation import tr
from fireworks.ui.room.people import choices_about, open_menu
from fireworks.ui.room.setup.seat import SeatTile
from fireworks.ui.theme import zoom_for
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.widgets.labels import Text, announce, set_tooltip
from fireworks.ui.widgets.layouts import (
    STRETCH,
    clear,
    column,
    container,
    dismiss,
    row,
    scale_gaps,
    show_if,
)
from fireworks.ui.widgets.menu import Menu

_ONLOOKERS_LETTERS = 48  # that their names share


class Seats(QWidget):
    all_named = Signal()  # Enter was pressed in the last field

    def __init__(self, set_up: SetUp, invite: Callable[[], object] | None = None) -> None:
        """`invite` makes a table at one computer a hosted one."""
        super().__init__()
        self._set_up = set_up
        self._room = room = set_up.room
        self.tiles: dict[PersonId, SeatTile] = {}
        self._tiles = row(gap=10)
        adders = [
            Button(f"+ {tr('Someone here')}", self._add_person),
            Button(f"+ {tr('A bot')}", set_up.add_bot),
            *([Button(f"+ {tr('A friend')}", invite)] if invite else []),
        ]
        set_tooltip(adders[0], tr("You take turns at this screen, with the hands covered in between."))
        self._free_seat = container(column(STRETCH, *adders, STRETCH, gap=6, margin=(10, 6)), "free")
        self._first_adder = adders[0]
        self._line = Text(style="" if room.rerun else "aside", wrap=True, centred=True)
        self.menu = Menu(self)
        self._listed: list[PersonStatus] = []
        self._onlookers = row(gap=4)
        seats = container(row(STRETCH, (self._tiles, 100), self._free_seat, STRETCH, gap=10), "seats")
        self.setLayout(column((seats, 1), self._line, row(STRETCH, self._onlookers, STRETCH), gap=4))
        room.changed.connect(self._refresh)
        self._refresh()

    def take_names(self) -> None:
        for tile in list(self.tiles.values()):
            tile.take_name()

    def _refresh(self) -> None:
        room = self._room
        status = room.status
        self._show_the_players()
        show_if(self._free_seat, room.may(AddBot) and not status.is_playing)
        has_bots = any(room.may(ChangeBot, person) for person in status.people)
        levels = " ".join(map(level_line, Level)) if has_bots else ""
        self._line.present(who_takes_over(room.rerun.record.players, status) if room.rerun else levels)
        if (onlookers := [person for person in status.people if person.sits_out]) != self._listed:
            self._listed = onlookers
            self._show_the_onlookers()

    def _show_the_players(self) -> None:
        status = self._room.status
        portraits = portraits_in_room(status)
        before = self.tiles
        self.tiles = {
            each.id: before.get(each.id) or SeatTile(self._set_up, each, portraits[each.id])
            for each in status.next_players
        }
        for gone in before.keys() - self.tiles.keys():
            dismiss(before[gone])
        if list(before) != list(self.tiles):
            self._arrange([tile for key, tile in self.tiles.items() if key not in before])
        for person in status.next_players:
            self.tiles[person.id].present(person, portraits[person.id])

    def _arrange(self, new: list[SeatTile]) -> None:
        for place, tile in enumerate(self.tiles.values()):
            self._tiles.insertWidget(place, tile, 1)
        stops = [
            each for tile in self.tiles.values() for each in (tile.face, tile.name, tile.level, tile.more)
        ]
        for first, second in pairwise([self._first_adder, *reversed(stops)]):
            self.setTabOrder(first.previousInFocusChain() or first, second)
        for tile in new:
            tile.named.connect(partial(self._go_on_from, tile))
            if self.isVisible():
                scale_gaps(tile, zoom_for(self.window().size()))
                tile.show()
                tile.face.arrive()
                announce(self, tr("{name} has arrived.", name=tile.person.name))

    def _show_the_onlookers(self) -> None:
        clear(self._onlookers)
        if self._listed:
            self._onlookers.addWidget(Text(tr("Not playing:"), "aside"))
        for person in self._listed:
            self._onlookers.addWidget(self._onlooker(person))

    def _onlooker(self, person: PersonStatus) -> Button:
        def open_it() -> None:
            open_menu(self.menu, button, choices_about(person, self._set_up, self))

        letters = _ONLOOKERS_LETTERS // (len(self._listed) + 2)
        short = person.name if len(person.name) <= letters else one_line(person.name, letters - 1) + "…"
        button = Button(short, open_it, "small")
        button.setAccessibleName(tr("More for {name}", name=person.name))
        button.setEnabled(bool(choices_about(person, self._set_up, self)))
        marks = person_marks(person, self._room.status, you=person == self._room.client.me)
        set_tooltip(button, f"{person.name}\n{marks}")
        return button

    def _add_person(self) -> None:
        known = set(self.tiles)
        self._set_up.add_person()
        for key in self.tiles.keys() - known:
            self.tiles[key].name.setFocus()
            self.tiles[key].name.selectAll()

    def _go_on_from(self, done: SeatTile) -> None:
        tiles = list(self.tiles.values())
        later = [
            each for each in tiles[tiles.index(done) + 1 :] if each.name.isVisible() and not each.person.bot
        ]
        if later:
            later[0].name.setFocus()
            later[0].name.selectAll()
        else:
            self.all_named.emit()
