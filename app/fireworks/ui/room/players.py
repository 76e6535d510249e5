"""The Players overlay of a table: the set-up's seats again, with the ways to its options and its invite."""

from fireworks.model.room import RoomModel
from fireworks.model.set_up import SetUp
from fireworks.text.set_up import summary
from fireworks.text.translation import tr
from fireworks.ui.room.setup.invitation import Invitation
from fireworks.ui.room.setup.options import show_options
from fireworks.ui.room.setup.seats import Seats
from fireworks.ui.screen import Screen
from fireworks.ui.widgets.buttons import SingleClickButton
from fireworks.ui.widgets.labels import Text
from fireworks.ui.widgets.layouts import column, container, row
from fireworks.ui.widgets.overlay import Overlay


def show_players(screen: Screen, room: RoomModel) -> None:
    set_up = SetUp(room, screen.context.settings)
    overlay = Overlay(screen, title := tr("Players"))

    def show_invite() -> None:
        invite = Overlay(overlay, tr("Invite friends"))
        parts = column(Text(invite.windowTitle(), "heading"), Invitation(room, screen.context.settings))
        invite.present(container(parts, "message"))

    buttons = [overlay.accepting(tr("Rules and options…"), lambda: show_options(screen, set_up), "")]
    if room.has_an_invite:
        buttons.append(SingleClickButton(tr("Invite…"), show_invite))
    unusual = Text(summary(room.status, is_local=room.is_local), "quiet", wrap=True)
    rules = row(Text(tr("Rules"), "name"), (unusual, 1), gap=14)
    overlay.present(
        Text(title, "heading"), container(column(Seats(set_up), rules, gap=14), "players"), buttons=buttons
    )
