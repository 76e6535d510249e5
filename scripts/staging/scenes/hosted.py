"""Scenes of a hosted table."""

import asyncio

from fireworks.games.record import Note
from fireworks.room.commands.talk import Lead
from fireworks.room.commands.turns import Pause
from fireworks.room.updates import Bookmark
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.widgets.notices import Notice, Rank
from fireworks.ui.window import Window
from staging.scenes.stage import game_night, gathering, scene
from staging.scenes.start import lobby_of_six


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
async def paused(window: Window) -> None:
    """A pause, a question and passing news, all at once."""
    table, (bob, cleo) = await game_night(window)
    bob.send(Pause(True))
    assert cleo.session
    cleo.session.give_up()
    await asyncio.sleep(0.1)
    table.notices.post("news", Notice("Cleo nudges Robin.", rank=Rank.NEWS, face=table.room.face_of("Cleo")))


@scene
async def players(window: Window) -> None:
    table, _ = await game_night(window)
    table.show_people()


@scene
async def leaving(window: Window) -> None:
    await game_night(window)
    window.go_home()


@scene
async def shared_replay(window: Window) -> None:
    table, (bob, cleo) = await game_night(window)
    table.model.aids.notebook.write(table.model.view.seat, table.model.view.hand[0].id, "cm")
    for session in filter(None, (table.session, bob.session, cleo.session)):
        session.give_up()
    await asyncio.sleep(0.1)
    assert bob.session
    bob.session.share_notes([Note(min(bob.own_seats), 2, "r4?")])
    bob.send(Lead(table.session.game, Bookmark(2, card=6)))
    await asyncio.sleep(0.1)
