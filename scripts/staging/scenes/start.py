"""Scenes before the deal: Home, the set-up and joining."""

import asyncio
from contextlib import ExitStack

from fireworks.bots import Level
from fireworks.engine import HouseRules, Mode
from fireworks.games.deal import Deal, Rerun
from fireworks.games.ladder import LADDER
from fireworks.games.options import GameOptions
from fireworks.model.host import HostModel
from fireworks.model.launch_requests import HostGame, JoinGame
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import parse_relays
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.known_rooms import KnownRooms
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.client import OwnerClient, Presence
from fireworks.room.commands.deals import Configure, SetRoomOptions, Start
from fireworks.room.commands.seats import AddBot
from fireworks.room.options import ClockOptions, RoomOptions
from fireworks.room.state import RoomState
from fireworks.text.translation import tr
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.setup.more_decks import DecksOverlay
from fireworks.ui.room.setup.options import OptionsOverlay
from fireworks.ui.room.setup.portrait_button import PortraitButton
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.widgets.buttons import Button
from fireworks.ui.window import Window
from staging.games import LONG_NAMES, largest, played
from staging.relay import running_relay
from staging.scenes.stage import gathering, scene, seated, settled


@scene
async def home(window: Window) -> None:
    pass


@scene
async def new_game(window: Window) -> None:
    window.navigator.new_game()


@scene
async def more_decks(window: Window) -> None:
    DecksOverlay(window.current, Mode.STANDARD, dict(zip(LADDER, (20, 23, 21), strict=False)), print)


@scene
async def deck_builder(window: Window) -> None:
    DecksOverlay(window.current, Mode("Dark Pink (5 Suits)"), {}, print)


@scene
async def new_game_of_six(window: Window) -> None:
    window.settings.names = list(LONG_NAMES)
    window.settings.game_options = GameOptions(Mode("Special Mix (6 Suits)"), HouseRules(extra_cards=1))
    window.navigator.new_game()


@scene
async def play_on(window: Window) -> None:
    window.navigator.rerun(Rerun(played(3, Mode.STANDARD, 99), 22))


@scene
async def join(window: Window) -> None:
    invite = Invite((), bytes(16), bytes(10), parse_relays(["tcp://127.0.0.1:1"]))
    KnownRooms(window.settings).remember(invite, "Ann")
    window.navigator.join(JoinGame(invite.text, "Bob", at_once=True))
    await asyncio.sleep(0.2)


@scene
async def lobby(window: Window) -> None:
    window.settings.own_name = "Ann"
    until_closed = ExitStack()
    window.closed.connect(lambda: until_closed.close())
    await gathering(window, parse_relays([until_closed.enter_context(running_relay()).tcp]))


@scene
async def lobby_out_of_reach(window: Window) -> None:
    nowhere = parse_relays(["tcp://127.0.0.1:1", "ws://127.0.0.1:2"])
    window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0, outsiders=True, relays=nowhere)))
    await asyncio.sleep(0.5)


@scene
async def with_bots(window: Window) -> None:
    window.settings.own_name = "Ann"
    window.navigator.play_with_bots()


@scene
async def who_is_coming(window: Window) -> None:
    window.navigator.host()


@scene
async def consent(window: Window) -> None:
    with_relays(window.current, window.settings, print)


@scene
async def lobby_of_six(window: Window) -> None:
    window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0)))
    await settled()
    assert isinstance(window.current, LobbyScreen)
    room = window.current.room
    assert isinstance(room, HostModel)
    for name in LONG_NAMES[1:]:
        guest = Guest(Ticket(room.hosting.invite, name), name.encode())
        window.closed.connect(guest.leave)
        while guest.presence is Presence.CONNECTING:
            await settled()
    room.send(Configure.of(Deal(GameOptions(Mode("Dark Pink & Cocoa Rainbow (6 Suits)")), seed="1")))
    room.send(SetRoomOptions(RoomOptions(clock=ClockOptions(600, 30))))
    await asyncio.sleep(0.1)


@scene
async def latecomer(window: Window) -> None:
    room = Hosting(
        SavedRoom(RoomState(), HostSetup(NetworkOptions("127.0.0.1", 0), Identity.create())),
        pace=lambda: 60,
    )
    window.closed.connect(room.close)
    host = OwnerClient(room.room, "Ann")
    for command in (AddBot(Level.STEADY, "Robin"), SetRoomOptions(RoomOptions(watchers=True)), Start(0)):
        host.send(command)
    window.navigator.join(JoinGame(room.invite.text, "Eli", at_once=True))
    await asyncio.sleep(0.3)


@scene
async def guests_lobby(window: Window) -> None:
    room = Hosting(SavedRoom(RoomState(), HostSetup(NetworkOptions("127.0.0.1", 0), Identity.create())))
    window.closed.connect(room.close)
    OwnerClient(room.room, "Ann")
    window.navigator.join(JoinGame(room.invite.text, at_once=True))
    await asyncio.sleep(0.3)


@scene
async def options(window: Window) -> None:
    await _options_page(window, 0)


@scene
async def conventions(window: Window) -> None:
    await _options_page(window, 1)


@scene
async def the_deal(window: Window) -> None:
    await _options_page(window, 2)


@scene
async def clocks(window: Window) -> None:
    await _options_page(window, 3)


@scene
async def table_options(window: Window) -> None:
    await _options_page(window, 4)


@scene
async def guests_rules(window: Window) -> None:
    await guests_lobby(window)
    assert isinstance(window.current, LobbyScreen)
    window.current.change.click()


@scene
async def faces(window: Window) -> None:
    window.navigator.new_game()
    await settled()
    window.current.findChildren(PortraitButton)[0].click()


@scene
async def home_with_games(window: Window) -> None:
    for record in (played(2, Mode.STANDARD, 21), largest()):
        await seated(window, record)
    window.go(HomeScreen(window))


@scene
async def unfinished(window: Window) -> None:
    await home_with_games(window)
    next(each for each in window.findChildren(Button) if each.text() == tr("{count} more…", count=1)).click()


@scene
async def five_bots(window: Window) -> None:
    window.settings.bot_count = 5
    window.navigator.play_with_bots()


async def _options_page(window: Window, page: int) -> None:
    window.navigator.play_with_bots()
    assert isinstance(window.current, LobbyScreen)
    OptionsOverlay(window.current, window.current.set_up).pages.setCurrentIndex(page)
