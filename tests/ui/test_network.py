"""A host's window and guests' windows, over loopback."""

from contextlib import asynccontextmanager

from PySide6.QtWidgets import QApplication, QDialog

from fireworks.engine import Mode
from fireworks.net.invite import read_invite
from fireworks.session import chores
from fireworks.ui import routes
from fireworks.ui.network.lobby import LobbyScreen
from fireworks.ui.network.table import HostedTable
from tests.net.tables import until
from tests.ui.hands_on import button, clipped, dialog, make, press, shown, words


async def on(window, kind):
    await until(lambda: isinstance(window.current, kind))
    return window.current


async def sees(window, text):
    await until(lambda: text in words(window.current))


def join(window, invite, name):
    press(window, "Join a game")
    window.current.name.setText(name)
    window.current.invite.setText(invite)
    press(window, "Join")


@asynccontextmanager
async def gathered(open_window, *names):
    windows = [open_window() for _ in names]
    try:
        routes.host(windows[0], names[0], port=0)
        press(await on(windows[0], LobbyScreen), "Copy")
        for window, name in zip(windows[1:], names[1:], strict=True):
            join(window, f"“{QApplication.clipboard().text()}”.", name)
            await on(window, LobbyScreen)
            await sees(windows[0], name)
        yield windows
    finally:
        for window in windows:
            window.current.finish()
        await chores.finish()


async def dealt(windows):
    press(windows[0], "Deal the cards")
    return [await on(window, HostedTable) for window in windows]


async def test_three_windows_play_a_whole_game_and_a_rematch(open_window):
    async with gathered(open_window, "Ann", "Bob", "Cleo") as windows:
        host, guest, _ = windows
        host.current.form.modes[Mode.WILDCARDS].click()
        await until(lambda: guest.current.form.deal().mode is Mode.WILDCARDS)
        assert not guest.current.form.isEnabled()
        assert not clipped(host)
        tables = await dealt(windows)
        guest.show_help()  # moves keep arriving behind a dialog

        while not (board := tables[0].model.view.board).ending:
            mover = tables[board.current]
            assert mover.window().windowTitle().startswith("Your turn")
            assert all(mover.hands.cards[card.id].slot.face is None for card in mover.model.view.hand)
            if shown(mover.window(), QDialog):
                press(dialog(guest), "Close")
            make(mover, mover.model.view.legal_moves()[-1 if board.turn < 9 else 0])
            await until(lambda: all(table.model.view.board.turn > board.turn for table in tables))

        assert len({table.model.view.hands for table in tables}) == 1
        assert not tables[1].again.isEnabled()
        press(host, "Play again")
        await until(lambda: all(window.current.model.view.board.turn == 0 for window in windows))


async def test_a_knock_a_chat_a_vote_and_the_host_leaving(open_window):
    async with gathered(open_window, "Ann") as windows:
        windows.append(guest := open_window())
        host = windows[0]
        join(guest, str(host.current.visit.hosting.addresses[0]), "<i>Bob")
        await sees(host, "<i>Bob knocks")
        press(host, "Let in")
        lobby = await on(guest, LobbyScreen)
        lobby.chat.field.setText("<b>hello</b>")
        lobby.chat.field.returnPressed.emit()
        await sees(host, "<i>Bob: <b>hello</b>")

        await dealt(windows)
        press(guest, "Give up")
        press(dialog(guest), "Give up")
        await sees(host, "Ready to give this game up: <i>Bob")
        assert not clipped(host)
        press(host, "Agree")
        await sees(guest, "The team gave up")

        press(host, "Back to the lobby")
        await on(guest, LobbyScreen)
        press(host, "Back")
        press(dialog(host), "Close the table")
        await sees(guest, "The host has left")


async def test_a_failure_to_join_is_explained_on_the_join_screen(window):
    join(window, "what is this", "Bob")
    assert "That is not an invite" in words(window)
    window.current.invite.setText("127.0.0.1:1")
    press(window, "Join")
    await sees(window, "firewall")
    assert button(window, "Join").isEnabled()


async def test_without_a_router_the_host_can_type_a_public_address(open_window):
    async with gathered(open_window, "Ann") as (host,):
        press(host, "Let friends outside my network join")
        await sees(host, "Tailscale")
        assert not clipped(host)
        host.current.invitation.public.setText("table.invalid:9")
        press(host, "Copied" if "Copied" in words(host) else "Copy")
        assert read_invite(QApplication.clipboard().text()).addresses[0] == ("table.invalid", 9)
