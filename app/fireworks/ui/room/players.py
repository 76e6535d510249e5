"""The Players overlay of a table."""

from PySide6.QtWidgets import QTabWidget, QWidget

from fireworks.model.room import RoomModel
from fireworks.text.rules import conventions_sentence
from fireworks.text.translation import tr
from fireworks.ui.room.invitation import Invitation
from fireworks.ui.room.people import People
from fireworks.ui.room.room_options import RoomOptionsForm
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import STRETCH, column, container, row
from fireworks.ui.widgets.overlay import Overlay


def show_players(screen: Screen, room: RoomModel) -> None:
    conventions = Text(conventions_sentence(room.status.conventions), wrap=True)
    pages: dict[str, QWidget] = {tr("Table options"): container(column(RoomOptionsForm(room), conventions))}
    if room.has_an_invite:
        pages[tr("Invite")] = Invitation(room, screen.context.settings)
    people = People(room)
    people.setObjectName("people")
    tabs = QTabWidget()
    for title, page in pages.items():
        tabs.addTab(container(column(page, STRETCH, margin=(0, 10)), "message"), title)
    Overlay(screen, tr("Players")).present(row(container(column(people), "message"), tabs, gap=24))
