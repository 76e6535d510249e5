"""The real app, which the system asks to quit on a given screen. Run as a program, by test_quitting.py."""

import asyncio
import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QEvent, QTimer

from fireworks.games.deal import Deal
from fireworks.games.record import Player
from fireworks.model.launch_requests import HostGame
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.ui import application
from fireworks.ui.room.lobby import LobbyScreen

place, way = sys.argv[1:]
tasks = []


def ask_to_quit():
    if way == "SIGTERM":
        os.kill(os.getpid(), signal.SIGTERM)
    else:
        QCoreApplication.sendEvent(QCoreApplication.instance(), QEvent(QEvent.Type.Quit))


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def go_there(window):
    if "local" in place:
        window.navigator.local_game(Deal().make_record((Player("Ann"), Player("Bob"))))
        session = window.current.session
        session.lift()
        session.submit(session.view.legal_moves()[-1])
    if "host" in place:
        window.navigator.lobby(HostGame("Ann", NetworkOptions("127.0.0.1", 0)))
        await until(lambda: isinstance(window.current, LobbyScreen))
        print(window.current.room.invite, flush=True)
        await until(lambda: len(window.current.room.client.status.people) == 2)
    if "dialog" in place:
        window.go_home() if "local" in place else window.navigator.how_to_play()
    QTimer.singleShot(0, ask_to_quit)  # from Qt's loop, as the system's would come


if place == "starting":
    create_window = application.create_window
    application.create_window = lambda app: (create_window(app), QTimer.singleShot(0, ask_to_quit))[0]
    sys.exit(application.run())
sys.exit(application.run_with(lambda window: tasks.append(asyncio.ensure_future(go_there(window)))))
