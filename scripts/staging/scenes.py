"""Each scene takes a fresh window to one screen."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack

from msgspec.structs import replace
from PySide6.QtCore import QPropertyAnimation
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from fireworks.bots import Conventions, Level, Sharp
from fireworks.engine import HouseRules, Mode, Play
from fireworks.games.deal import Deal
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Record
from fireworks.model.host import HostModel
from fireworks.model.launch_requests import HostGame, JoinGame
from fireworks.net.client.guest import Guest
from fireworks.net.client.ticket import Ticket
from fireworks.net.protocol.invite import Invite
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import Relay, parse_relays
from fireworks.net.transport.tls import Identity
from fireworks.play.hosting import Hosting
from fireworks.play.known_rooms import KnownRooms
from fireworks.play.saved_room import HostSetup, SavedRoom
from fireworks.room.client import OwnerClient, Presence
from fireworks.room.commands.deals import Configure, SetRoomOptions, Start
from fireworks.room.commands.seats import AddBot
from fireworks.room.commands.talk import Lead, Say
from fireworks.room.options import ClockOptions, RoomOptions
from fireworks.room.state import RoomState
from fireworks.room.updates import Bookmark
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.screens.decks_dialog import DecksDialog
from fireworks.ui.screens.doctor import DoctorDialog
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.screens.review import ReviewDialog
from fireworks.ui.screens.who_is_coming import with_relays
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.theme import USUAL_WINDOW
from fireworks.ui.window import Window
from staging.games import LONG_NAMES, largest, layered_finesse, played
from staging.relay import running_relay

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


@scene
async def home(window: Window) -> None:
    pass


@scene
async def new_game(window: Window) -> None:
    window.navigator.new_game()


@scene
async def table(window: Window) -> None:
    screen = await seated(window, played(3, Mode.WILDCARDS, 31, seed=3))
    screen.model.select(list(screen.hands.cards)[1])


@scene
async def turn(window: Window) -> None:
    """The first late position in which a bot in the mover's seat would play a hinted card that fits."""
    window.settings.bot_pace_ms = 60_000
    window.resize(USUAL_WINDOW)
    for record in (played(3, Mode.STANDARD, turns, seed=3) for turns in range(24, 60)):
        game, mover = record.game, record.game.board.current
        move = Sharp().decide(game.view(mover)).move
        if isinstance(move, Play) and game.after(move).board.score > game.board.score:
            bots = [
                replace(each, bot=None if seat == mover else Level.SHARP)
                for seat, each in enumerate(record.players)
            ]
            await seated(window, replace(record, players=tuple(bots)))
            return


async def frames_of_a_turn(window: Window) -> list[tuple[QImage, int]]:
    """The player picks the card and plays it. Each picture comes with its milliseconds."""
    table, step = window.current, 40
    assert isinstance(table, TableScreen)
    move, frames = Sharp().decide(table.model.view).move, [(window.grab().toImage(), 1200)]
    assert isinstance(move, Play)
    table.model.select(move.card)
    await settled()
    frames.append((window.grab().toImage(), 1200))
    window.theme = replace(window.theme, motion=True)
    table.model.submit(move)
    for slide in table.findChildren(QPropertyAnimation):
        slide.setCurrentTime(slide.duration())
    while table.animator.overlay.effects:
        table.animator.overlay.advance((len(frames) - 2) * step)
        frames.append((window.grab().toImage(), step))
    return [*frames, (window.grab().toImage(), 2000)]


@scene
async def curtain(window: Window) -> None:
    await seated(window, played(3, Mode.WILDCARDS, 26, seed=3), lifted=False)


@scene
async def two_players(window: Window) -> None:
    screen = await seated(window, played(2, Mode.STANDARD, 21))
    screen.model.select(screen.model.view.hand[1].id)


@scene
async def largest_table(window: Window) -> None:
    screen = await seated(window, largest())
    cards = [card for hand in screen.model.view.hands for card in hand if card.face]
    screen.model.select(max(cards, key=lambda card: card.face is not None and card.face.suit == "rainbow").id)


@scene
async def more_decks(window: Window) -> None:
    DecksDialog(window.current, Mode.STANDARD, print)


@scene
async def deck_builder(window: Window) -> None:
    DecksDialog(window.current, Mode("Pink & Dark Rainbow (6 Suits)"), print)


@scene
async def new_game_of_six(window: Window) -> None:
    window.settings.names = list(LONG_NAMES)
    window.settings.game_options = GameOptions(Mode("Special Mix (6 Suits)"), HouseRules(extra_cards=1))
    window.navigator.new_game()


@scene
async def odd_suits(window: Window) -> None:
    screen = await seated(window, played(3, Mode("Black & Pink (6 Suits)"), 25, seed=5))
    faces = {card.id: card.face for hand in screen.model.view.hands for card in hand if card.face}
    screen.model.select(max(faces, key=lambda card: faces[card].suit == "pink"))


@scene
async def six_players(window: Window) -> None:
    record = played(6, Mode("Brown & Omni (6 Suits)"), 20, 2, LONG_NAMES, rules=HouseRules(extra_cards=1))
    screen = await seated(window, record)
    screen.model.select(max(screen.hands.cards, key=lambda card: len(screen.model.offers_at(card))))


@scene
async def six_cards(window: Window) -> None:
    await seated(window, played(2, Mode("Special Mix (6 Suits)"), 30, rules=HouseRules(extra_cards=1)))


@scene
async def finale_of_three_suits(window: Window) -> None:
    await seated(window, played(3, Mode("Pink & Brown (3 Suits)"), 200))


@scene
async def finale(window: Window) -> None:
    await seated(window, played(4, Mode.RAINBOWS, 200))


@scene
async def how_to_play(window: Window) -> None:
    window.navigator.how_to_play()


@scene
async def finale_after_bombs(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 24))
    while not table.session.finished_record:
        table.session.lift()
        table.session.submit(table.model.view.legal_moves()[0])


@scene
async def about(window: Window) -> None:
    window.navigator.about()


@scene
async def doctor(window: Window) -> None:
    dialog = DoctorDialog(window, window.settings)
    while not dialog.findings:
        await settled()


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


@scene
async def join(window: Window) -> None:
    invite = Invite((), bytes(16), bytes(10), parse_relays(["tcp://127.0.0.1:1"]))
    KnownRooms(window.settings).remember(invite, "Ann")
    window.navigator.join(JoinGame(invite.text, "Bob", at_once=True))
    await asyncio.sleep(0.2)


@scene
async def lobby(window: Window) -> None:
    until_closed = ExitStack()
    window.closed.connect(lambda: until_closed.close())
    await gathering(window, parse_relays([until_closed.enter_context(running_relay()).tcp]))


@scene
async def lobby_out_of_reach(window: Window) -> None:
    nowhere = parse_relays(["tcp://127.0.0.1:1", "ws://127.0.0.1:2"])
    window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0, outsiders=True, relays=nowhere)))
    await asyncio.sleep(0.5)


@scene
async def play_with_bots(window: Window) -> None:
    window.navigator.play_with_bots()


@scene
async def notes(window: Window) -> None:
    table = await seated(window, played(3, Mode.STANDARD, 4))
    view = table.model.view
    for card, note in zip(view.hand, ("r1", "r,b 2", "!g !5", "keep it"), strict=False):
        table.model.aids.notebook.write(view.seat, card.id, note)
    table.model.select(view.hand[2].id)


@scene
async def who_is_coming(window: Window) -> None:
    window.navigator.host()


@scene
async def consent(window: Window) -> None:
    with_relays(window.current, window.settings, print)


@scene
async def hosted_table(window: Window) -> None:
    bob, cleo, _ = await gathering(window)
    assert isinstance(window.current, LobbyScreen)
    window.current.room.deal()
    await asyncio.sleep(0.1)
    cleo.leave()
    assert bob.session
    bob.session.give_up()
    await asyncio.sleep(0.1)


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
async def six_online(window: Window) -> None:
    await lobby_of_six(window)
    assert isinstance(window.current, LobbyScreen)
    window.current.room.deal()
    await asyncio.sleep(0.2)


@scene
async def take_back(window: Window) -> None:
    _, guests = await game_night(window)
    for session in filter(None, (guest.session for guest in guests)):
        if move := session.own_last_move:
            session.take_back(move)
    await asyncio.sleep(0.1)


@scene
async def players(window: Window) -> None:
    table, _ = await game_night(window)
    table.show_people()


@scene
async def leaving(window: Window) -> None:
    await game_night(window)
    window.go_home()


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
async def shared_replay(window: Window) -> None:
    table, (bob, cleo) = await game_night(window)
    for session in filter(None, (table.session, bob.session, cleo.session)):
        session.give_up()
    await asyncio.sleep(0.1)
    bob.send(Lead(table.session.game, Bookmark(2, card=6)))
    await asyncio.sleep(0.1)


@scene
async def home_with_games(window: Window) -> None:
    for record in (played(2, Mode.STANDARD, 21), largest()):
        await seated(window, record)
    window.go(HomeScreen(window))


@scene
async def history(window: Window) -> None:
    for seed in range(30):
        record = played(2 + seed % 3, list(Mode)[seed % 7 % 5], 200, seed)
        window.games.library.add(
            replace(
                record,
                started=record.started - (30 - seed) * 200_000,
                origin=Origin.FRESH if seed % 9 else Origin.KNOWN,
            )
        )
    window.navigator.history()


@scene
async def history_of_other_decks(window: Window) -> None:
    decks = ("4 Suits", "Special Mix (6 Suits)", "Dark Brown & Dark Null (6 Suits)", "standard")
    for seed in range(20):
        window.games.library.add(played(2 + seed % 5, Mode(decks[seed % 4]), 200, seed))
    window.navigator.history()


@scene
async def replay(window: Window) -> None:
    window.navigator.replay(played(3, Mode.STANDARD, 200))
    assert isinstance(window.current, TableScreen)
    window.current.model.look_at(30)


@scene
async def every_aid(window: Window) -> None:
    window.settings.aid_counting = window.settings.aid_marks = True
    screen = await seated(window, played(3, Mode.STANDARD, 40, seed=5))
    view = screen.model.view
    screen.model.aids.notebook.write(view.seat, view.hand[0].id, "red 4?")
    screen.model.see_as_holder((view.seat + 2) % 3)


@scene
async def preferences(window: Window) -> None:
    window.navigator.preferences()


@scene
async def lesson(window: Window) -> None:
    window.navigator.lesson()


@scene
async def finesse_lesson(window: Window) -> None:
    window.navigator.lesson("finesse")
    assert isinstance(window.current, LessonTable)
    window.current.lesson.go_on()


@scene
async def coach(window: Window) -> None:
    table = await seated(window, layered_finesse())
    table.coach.ask.trigger()


@scene
async def beliefs(window: Window) -> None:
    window.navigator.replay(
        replace(played(3, Mode.STANDARD, 200), options=GameOptions(conventions=Conventions.BASIC))
    )
    assert isinstance(window.current, TableScreen)
    window.current.model.go_to_the_first_disagreement()


@scene
async def suggestion(window: Window) -> None:
    window.settings.aid_chops = True
    table = await seated(window, played(3, Mode.STANDARD, 24))
    table.model.suggest()
    while not table.model.aside:
        await settled()


@scene
async def review(window: Window) -> None:
    window.navigator.replay(played(3, Mode.STANDARD, 200, seed=2), review=True)
    (dialog,) = window.findChildren(ReviewDialog)
    while not dialog.slip_words.text():
        await asyncio.sleep(0.05)
