"""Takes the app through everything that a bundle could lack a file for, and exits with 0 if all went well."""

import asyncio
import importlib
import os
import sys
import traceback
from collections.abc import Callable
from importlib.util import find_spec
from typing import NoReturn, TypeVar

from PySide6.QtGui import QPixmap

from fireworks.engine import Mode
from fireworks.model.host import HostModel, trial_request
from fireworks.system import background_tasks
from fireworks.ui.assets import resource
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.setup.options import OptionsOverlay
from fireworks.ui.screen import Screen
from fireworks.ui.screens.help import AboutOverlay
from fireworks.ui.screens.how_to_play import HelpOverlay
from fireworks.ui.screens.puzzles import PuzzlesScreen
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window

S = TypeVar("S", bound=Screen)

_TURNS = 4
_PATIENCE_SECONDS = 120


def start(context: Window, screenshot: str) -> None:
    sys.excepthook = lambda kind, fault, trace: _fail(fault)
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: _fail(context.get("exception")))
    background_tasks.start(asyncio.wait_for(_tour(context, screenshot), _PATIENCE_SECONDS))


async def _tour(context: Window, screenshot: str) -> None:
    # These reach the real network, so they are only loaded.
    importlib.import_module("zeroconf.asyncio")
    if find_spec("miniupnpc"):
        importlib.import_module("miniupnpc")
    if missing := [
        name for name in ("icon.png", "tick.png", "arrow.png") if QPixmap(resource(name)).isNull()
    ]:
        raise FileNotFoundError(missing)
    if not resource("translations/ja.qm").exists() or not resource("sounds/bomb.wav").exists():
        raise FileNotFoundError("a translation or a sound")
    for overlay in (HelpOverlay(context.current), AboutOverlay(context.current)):
        overlay.reject()
    await _pass_and_play(context, screenshot)
    await _host(context)
    context.navigator.puzzles()
    (await _on(context, PuzzlesScreen)).start.click()
    await _on(context, TableScreen)
    context.navigator.history()
    context.current.window().close()


async def _pass_and_play(context: Window, screenshot: str) -> None:
    context.navigator.new_game()
    set_up = (await _on(context, LobbyScreen)).set_up
    set_up.add_person()
    set_up.choose_deck(Mode.WILDCARDS)
    OptionsOverlay(context.current, set_up).reject()
    set_up.deal()
    table = await _on(context, TableScreen)
    for _ in range(_TURNS):
        table.curtain.button.click()
        _give_a_hint(table)
    table.curtain.button.click()
    await asyncio.sleep(0.1)  # for the layout
    await _until(lambda: not table.animator.overlay.effects and table.window().windowHandle().isExposed())
    if screenshot:
        table.window().grab().save(screenshot)
    table.session.give_up()
    table.review.open()
    await _until(lambda: table.review.is_whole)


async def _host(context: Window) -> None:
    context.navigator.lobby(trial_request("Ann"))
    room = (await _on(context, LobbyScreen)).room
    assert isinstance(room, HostModel)
    guest = room.trial_guest("Bob")
    await _until(lambda: guest.me)
    room.deal()
    table = await _on(context, TableScreen)
    await _until(lambda: guest.session)
    theirs = guest.session
    assert theirs
    while (turn := theirs.view.board.turn) < _TURNS:
        moves = theirs.view.legal_moves()
        theirs.submit(moves[-1]) if moves else _give_a_hint(table)
        await _until(lambda: turn < theirs.view.board.turn == table.model.view.board.turn)
    theirs.give_up()
    table.session.give_up()
    await _until(lambda: theirs.finished_record)
    guest.leave()


def _give_a_hint(table: TableScreen) -> None:
    next(iter(table.hands.cards.values())).click()
    table.choices.buttons[0].click()


async def _on(context: Window, kind: type[S]) -> S:
    while not isinstance(screen := context.current, kind):
        await asyncio.sleep(0.01)
    return screen


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.01)


def _fail(fault: object) -> NoReturn:
    if sys.stderr and isinstance(fault, BaseException):
        traceback.print_exception(fault)
        sys.stderr.flush()
    os._exit(1)
