"""Memory after fifty games, beside memory after five. Each evening has a process of its own.

The games are played off screen, given up and dealt again. The window collects garbage whenever a screen is
deleted, which frees that screen's pictures.
"""

import asyncio
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import Figure, Unavailable, megabytes
from fireworks.bots import Level
from fireworks.games.deal import Deal
from fireworks.games.record import Player
from fireworks.model.launch_requests import HostGame, JoinGame
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.system import background_tasks
from fireworks.ui.application import create_window, run_with_qt
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.table.screen import TableScreen
from fireworks.ui.window import Window
from staging.scenes.stage import application

EARLY, LATE = 5, 50
MOVES = 12  # of each game, before it is given up
EVENINGS = {"local": "one local window", "hosted": "two hosted windows"}


def measure(options: Namespace) -> Iterator[Figure]:
    if sys.platform != "linux":
        raise Unavailable("resident memory is read from /proc")
    for kind, where in EVENINGS.items():
        command = [sys.executable, "-m", "benchmarks.evening", kind]
        sizes = subprocess.check_output(command, cwd=Path(__file__).parents[1]).split()
        early, late = float(sizes[EARLY - 1]), float(sizes[LATE - 1])
        yield Figure(f"Memory after {LATE} games in {where}", late, early, f"MB after {EARLY}", 1.1)


async def _evening(kind: str) -> None:
    windows = await (_local() if kind == "local" else _hosted())
    for _ in range(LATE):
        await _play_and_deal_again(windows)
        print(megabytes("self"), flush=True)
    for window in windows:
        window.quit()
    await background_tasks.finish()


async def _local() -> list[Window]:
    window = _window()
    window.navigator.local_game(Deal().make_record((Player("Ann"), Player("Bob"), Player("Cleo"))))
    return [window]


async def _hosted() -> list[Window]:
    windows = host, guest = [_window(), _window()]
    host.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0)))
    await _until(lambda: isinstance(host.current, LobbyScreen))
    lobby = host.current
    assert isinstance(lobby, LobbyScreen)
    guest.navigator.join(JoinGame(lobby.room.invite, "Bob", at_once=True))
    await _until(lambda: isinstance(guest.current, LobbyScreen))
    lobby.room.deal()
    await _until(lambda: len(_tables(windows)) == len(windows))
    return windows


async def _play_and_deal_again(windows: list[Window]) -> None:
    tables = _tables(windows)
    while tables[0].session.view.board.turn < MOVES and not tables[0].session.finished_record:
        await _move(tables)
    for table in tables:
        if not table.session.finished_record:
            table.session.give_up()
    await _until(lambda: all(table.session.finished_record for table in tables))
    tables[0].again.click()
    await _until(lambda: not set(tables) & set(_tables(windows)))


async def _move(tables: list[TableScreen]) -> None:
    tables[0].session.lift()
    model = next(table.model for table in tables if table.session.view.legal_moves())
    turn, move = model.view.board.turn, Level.STEADY.bot().decide(model.view).move
    model.select(model.view.hand[0].id)
    await _until(lambda: True)
    model.submit(move)
    await _until(lambda: all(table.session.view.board.turn > turn for table in tables))


def _window() -> Window:
    window = create_window(application())
    window.settings.sound = False
    window.show()
    return window


def _tables(windows: list[Window]) -> list[TableScreen]:
    return [window.current for window in windows if isinstance(window.current, TableScreen)]


async def _until(condition: Callable[[], object]) -> None:
    """Always long enough for the windows to be painted."""
    await asyncio.sleep(0.005)
    while not condition():
        await asyncio.sleep(0.005)


if __name__ == "__main__":
    run_with_qt(application(), _evening(sys.argv[1]))
