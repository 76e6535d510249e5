"""A bot in a guest's seat."""

import asyncio

from fireworks.bots import Bot
from fireworks.net.guest import Guest
from fireworks.net.remote import RemoteSession


class BotGuest:
    def __init__(self, guest: Guest, bot: Bot, pace: float) -> None:
        self._guest, self._bot, self._pace = guest, bot, pace
        self._session: RemoteSession | None = None
        self._thinking = False
        guest.changed.connect(self._follow)

    def _follow(self) -> None:
        if (session := self._guest.session) and session is not self._session:
            self._session = session
            session.changed.connect(self._follow)
        if self._is_to_move() and not self._thinking:
            self._thinking = True
            asyncio.get_running_loop().call_later(self._pace, self._move)

    def _is_to_move(self) -> bool:
        session = self._guest.session
        return bool(
            session and session.is_connected and not session.is_sending and session.view.legal_moves()
        )

    def _move(self) -> None:
        self._thinking = False
        if self._is_to_move() and self._session:
            decision = self._bot.decide(self._session.view)
            self._session.submit(decision.move, decision.reason)
