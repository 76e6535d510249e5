"""Scenes of today's deal."""

import asyncio
from datetime import timedelta

from msgspec.structs import replace

from fireworks.bots import Conventions, Level
from fireworks.bots.bot import play
from fireworks.games.deal import Deal
from fireworks.games.record import Player
from fireworks.games.tries import Try
from fireworks.room.commands.seats import HasPlayed
from fireworks.system import calendar
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.table.share import ShareOverlay
from fireworks.ui.window import Window
from staging.scenes.stage import gathering, scene, seated
from staging.scenes.start import home_with_games

_BOTS_THINK = 0.6  # seconds


@scene
async def home_before_todays_deal(window: Window) -> None:
    _played_lately(window)
    window.navigator.home()


@scene
async def home_after_todays_deal(window: Window) -> None:
    await _finished(window)
    await home_with_games(window)


@scene
async def todays_deal(window: Window) -> None:
    _played_lately(window)
    window.navigator.todays_deal()
    await asyncio.sleep(_BOTS_THINK)


@scene
async def todays_deal_again(window: Window) -> None:
    await _finished(window)
    window.navigator.todays_deal()
    await asyncio.sleep(_BOTS_THINK)


@scene
async def todays_deal_with_friends(window: Window) -> None:
    bob, _, dev = await gathering(window)
    dev.leave()
    assert isinstance(window.current, LobbyScreen)
    assert bob.me
    window.current.set_up.choose_todays_deal()
    bob.send(HasPlayed(bob.me.id, (3,)))
    await asyncio.sleep(_BOTS_THINK)


@scene
async def todays_finale(window: Window) -> None:
    await _finished(window)
    await asyncio.sleep(_BOTS_THINK)


@scene
async def todays_picture(window: Window) -> None:
    table = await _finished(window)
    assert table.session.finished_record
    ShareOverlay(table, table.session.finished_record, table.model.portraits)


def _played_lately(window: Window) -> None:
    window.settings.own_name = "Ann"
    window.settings.finished_lessons = ["first"]
    for age, score in ((5, 14), (3, 19), (2, 25), (1, 22)):
        first = Try(calendar.today() - timedelta(age), 3, "", ("Ann",), score)
        window.games.library.keep("dailies", first.key, first)


async def _finished(window: Window) -> TableScreen:
    _played_lately(window)
    players = (Player("Ann"), Player("Robin", Level.STEADY), Player("Wren", Level.STEADY))
    record = Deal.of_the_day(calendar.today(), Conventions.BASIC).make_record(players)
    game = play(record.game, [Level.STEADY.bot() for _ in players])
    return await seated(window, replace(record, game=game))
