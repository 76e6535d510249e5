"""The running of `fireworks join --bot`."""

import asyncio
import logging

from fireworks.bots import Level
from fireworks.cli.output import CommandError
from fireworks.net.bot_guest import BotGuest
from fireworks.net.bot_token import BotToken
from fireworks.net.guest import Guest, Presence, Ticket
from fireworks.net.invite import Invite
from fireworks.net.messages import DisconnectReason, Farewell
from fireworks.storage.folders import home
from fireworks.text.bots import bot_name
from fireworks.text.network import farewell_sentence

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 300  # for a host that has vanished without a word


async def take_a_seat(invite: Invite, name: str, level: Level, pace: float) -> None:
    name = name or bot_name(level)
    kept = BotToken(home(), invite, name)
    # A bot sees nothing but its own View, so each counts as a computer of its own.
    guest = Guest(Ticket(invite, name, bot=True, token=kept.token), kept.token, returning=kept.is_returning)
    BotGuest(guest, level.bot(), pace)
    changed, presence = asyncio.Event(), guest.presence
    guest.changed.connect(changed.set)
    try:
        while not guest.farewell:
            async with asyncio.timeout(_PATIENCE_SECONDS if presence is Presence.RECONNECTING else None):
                await changed.wait()
            changed.clear()
            if guest.presence is not presence:
                presence = guest.presence
                log.info("%s.", presence.name.capitalize())
    except TimeoutError:
        raise CommandError(farewell_sentence(Farewell(DisconnectReason.NOBODY_THERE))) from None
    finally:
        kept.release(
            forget=guest.farewell is not None and guest.farewell.reason is not DisconnectReason.PAUSED
        )
        guest.leave()
    if guest.farewell.reason not in (DisconnectReason.CLOSED, DisconnectReason.PAUSED):
        raise CommandError(farewell_sentence(guest.farewell))
