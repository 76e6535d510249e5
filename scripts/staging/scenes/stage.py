"""What the scenes share: their list, and the ways to a table and to a lobby."""

import asyncio
from collections.abc import Awaitable, Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from fireworks.bots import Level
from fireworks.games.deal import Deal
from fireworks.games.record import Record
from fireworks.model.host import HostModel
from fireworks.model.launch_requests import HostGame
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import Relay
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Configure, SetRoomOptions
from fireworks.room.commands.talk import Say
from fireworks.room.options import ClockOptions, RoomOptions
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window

Scene = Callable[[Window], Awaitable[object]]
SCENES: dict[str, Scene] = {}


def scene(stage: Scene) -> Scene:
    SCENES[stage.__name__.replace("_", "-")] = stage
    return stage


def application() -> QApplication:
    app = QApplication.instance()
    return app if isinstance(app, QApplication) else QApplication([])


async def settled() -> None:
    for _ in range(20):
        await asyncio.sleep(0)


async def seated(window: Window, record: Record, *, lifted: bool = True) -> TableScreen:
    window.navigator.local_game(record)
    table = window.current
    assert isinstance(table, TableScreen)
    await settled()
    if lifted:
        table.session.lift()
    await settled()
    return table


async def gathering(window: Window, relays: tuple[Relay, ...] = ()) -> list[Guest]:
    """Ann's lobby, with two guests in it and a third at the door."""
    window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0, relays=relays)))
    await settled()
    lobby = window.current
    assert isinstance(lobby, LobbyScreen)
    assert isinstance(lobby.room, HostModel)
    invite, guests = lobby.room.hosting.invite, []
    from_afar = replace(invite, addresses=()) if relays else invite
    for name, way_in in (("Bob", invite), ("Cleo", from_afar), ("Dev", Invite(invite.addresses))):
        guests.append(Guest(Ticket(way_in, name), name.encode()))
        while guests[-1].presence is Presence.CONNECTING:
            await settled()
    guests[0].send(Say("Evening, all. Wildcards again?"))
    guests[1].send(Say("Only if someone remembers to save my 5s"))
    await asyncio.sleep(0.1)
    for guest in guests:
        window.closed.connect(guest.leave)
    return guests


async def game_night(window: Window) -> tuple[NetworkTable, list[Guest]]:
    """A game with clocks and a bot, a few moves in."""
    bob, cleo, dev = await gathering(window)
    assert isinstance(window.current, LobbyScreen)
    room, window.settings.bot_pace_ms = window.current.room, 60_000
    dev.leave()
    room.add_bot(Level.STEADY)
    room.send(Configure.of(Deal(seed="1")))
    room.send(SetRoomOptions(RoomOptions(watchers=True, clock=ClockOptions(300, 20))))
    room.deal()
    await asyncio.sleep(0.1)
    for _ in range(3):
        for session in filter(None, (room.client.session, bob.session, cleo.session)):
            if moves := session.view.legal_moves():
                session.submit(moves[-1] if session.view.board.turn % 2 else moves[4])
                await asyncio.sleep(0.05)
    assert isinstance(window.current, NetworkTable)
    return window.current, [bob, cleo]
