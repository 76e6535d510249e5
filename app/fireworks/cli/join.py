"""`fireworks join`: take a place at someone's table, in the window or as a bot."""

import argparse
import asyncio
import contextlib
import logging

from fireworks.bots import Level
from fireworks.cli.arguments import Commands, add_relay_option, bot_level, relays_from
from fireworks.cli.headless import run_until_stopped
from fireworks.cli.output import USAGE, CommandError
from fireworks.cli.window import open_window
from fireworks.model.launch_requests import JoinGame
from fireworks.net.protocol.invite import BadInvite, Invite
from fireworks.net.protocol.relays import any_is_public
from fireworks.play.bot_guest import BotGuest
from fireworks.play.relay_choice import read_typed_invite
from fireworks.room.client import Presence
from fireworks.room.updates import DisconnectReason, Farewell
from fireworks.storage.settings import Settings
from fireworks.system.folders import home
from fireworks.text.bots import bot_name
from fireworks.text.network import farewell_sentence, terms_line, unreadable_sentence

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 300  # for a host that has vanished without a word


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "join",
        help="join a friend's table",
        description="Join by invite or by table code, or knock at an address.",
        example="fireworks join fireworks://join/aequcsxy... --name Bob",
    )
    parser.add_argument(
        "invite", nargs="+", metavar="INVITE", help="an invite, a table code, or HOST or HOST:PORT to knock"
    )
    parser.add_argument("--name", default="", help="your name at the table")
    parser.add_argument(
        "--bot", type=bot_level, metavar="LEVEL", help="seat a steady or sharp bot, with no window"
    )
    parser.add_argument(
        "--pace",
        type=_seconds,
        default=1.5,
        metavar="SECONDS",
        help="before each of its moves (default: %(default)s)",
    )
    add_relay_option(parser, "where a code is looked up, instead of the relays in Preferences")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    text = " ".join(options.invite)
    relays = relays_from(options)
    try:
        invite = read_typed_invite(text, Settings(home()), relays)
    except BadInvite as bad:
        raise CommandError(unreadable_sentence(bad.why), USAGE) from None
    if options.bot:
        return run_until_stopped(lambda: _play_as_a_bot(invite, options.name, options.bot, options.pace))
    return open_window(JoinGame(text, options.name, relays, at_once=True))


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 3600:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 3600")


async def _play_as_a_bot(invite: Invite, name: str, level: Level, pace: float) -> None:
    if any_is_public(invite.relays):
        log.info("%s", terms_line())
    bot = BotGuest(home(), invite, name or bot_name(level), level.bot(), pace)
    guest = bot.guest
    changed = asyncio.Event()
    presence = guest.presence
    guest.changed.connect(changed.set)
    try:
        while not guest.farewell:
            async with asyncio.timeout(_PATIENCE_SECONDS if presence is Presence.RECONNECTING else None):
                await changed.wait()
            changed.clear()
            if guest.presence is not presence:
                presence = guest.presence
                cause = farewell_sentence(Farewell(guest.obstacle)) if guest.obstacle else ""
                log.info("%s", f"{presence.name.capitalize()}. {cause}".strip())
    except TimeoutError:
        obstacle = guest.obstacle or DisconnectReason.NOBODY_THERE
        raise CommandError(farewell_sentence(Farewell(obstacle))) from None
    finally:
        bot.leave()
    if guest.farewell.reason not in (DisconnectReason.CLOSED, DisconnectReason.PAUSED):
        raise CommandError(farewell_sentence(guest.farewell))
