"""Tries each thing that Fireworks needs of this computer. Its report names no person, folder or address."""

import asyncio
import platform
import secrets
import sqlite3
import ssl
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from fireworks import __version__
from fireworks.net.protocol.addresses import DEFAULT_PORT, Address, default_listen, may_reach_out
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import PUBLIC_RELAYS, Relay
from fireworks.net.transport.discovery import Announcer, Browser
from fireworks.net.transport.port_mapping import Obstacle, PortMapping
from fireworks.net.transport.relay import RelayState, check_relay
from fireworks.net.transport.tls import NoKeyFile, checks_certificates
from fireworks.play.host import trial_room
from fireworks.play.hosting import Hosting
from fireworks.play.join import trial_guest
from fireworks.play.relay_choice import hosting_relays
from fireworks.room.updates import DisconnectReason, Farewell
from fireworks.storage.database import Database
from fireworks.storage.errors import StorageError, diagnose
from fireworks.storage.schema import is_intact
from fireworks.storage.settings import Settings
from fireworks.system.folders import make_private_folder
from fireworks.system.signals import Signal
from fireworks.text import network
from fireworks.text.library import storage_problem_sentence
from fireworks.text.translation import tr

_PATIENCE_SECONDS = 8


class Result(StrEnum):
    OK = "ok"
    PROBLEM = "problem"
    SKIPPED = "skipped"


class Finding(Struct, frozen=True):
    check: str  # storage, sound, listening, discovery, router, certificates or relays
    result: Result
    detail: str


def versions() -> dict[str, str]:
    return {
        "fireworks": __version__,
        "installed": "download" if getattr(sys, "frozen", False) else "python",
        "system": f"{platform.system()} {platform.mac_ver()[0] or platform.release()} {platform.machine()}",
        "python": platform.python_version(),
        "sqlite": sqlite3.sqlite_version,
        "tls": ssl.OPENSSL_VERSION,
    }


def report(findings: list[Finding]) -> str:
    """Its names and results are in English whatever the language, for whoever reads it."""
    lines = [f"{name}: {version}" for name, version in versions().items()]
    return "\n".join([*lines, "", *(f"{each.check}: {each.result}. {each.detail}" for each in findings)])


async def check_this_computer(settings: Settings, play_a_sound: Callable[[], bool]) -> list[Finding]:
    storage = _storage(settings.folder)
    sound, on_the_network, certificates, relays = await asyncio.gather(
        _sound(play_a_sound), _network(), _certificates(), _relays(settings)
    )
    return [storage, sound, *on_the_network, certificates, relays]


def _storage(home: Path) -> Finding:
    """A library of its own is written, and the player's is only read."""
    try:
        make_private_folder(home)
        with tempfile.TemporaryDirectory(dir=home) as folder, closing(Database(Path(folder))) as trial:
            trial.read(is_intact)
        with closing(Database(home)) as library:
            if library.exists():
                library.read(lambda connection: connection.execute("SELECT count(*) FROM games").fetchone())
    except (StorageError, OSError) as error:
        problem = error.problem if isinstance(error, StorageError) else diagnose(error, Database(home).file)
        return Finding("storage", Result.PROBLEM, storage_problem_sentence(problem))
    return Finding("storage", Result.OK, tr("Games can be saved and read."))


async def _sound(play_a_sound: Callable[[], bool]) -> Finding:
    if await asyncio.to_thread(play_a_sound):
        return Finding("sound", Result.OK, tr("A sound was played. If you heard nothing, check the volume."))
    return Finding("sound", Result.PROBLEM, tr("No sound could be played. The game works without."))


async def _network() -> list[Finding]:
    """All on a real table that nobody else has the invite to."""
    options = NetworkOptions(default_listen(), DEFAULT_PORT)
    try:
        hosting = trial_room(options)
    except (OSError, NoKeyFile) as error:
        cause = tr("Fireworks can’t open a table here ({cause}).", cause=_without_places(error))
        needs_it = tr("It needs an open table.")
        skipped = [Finding(check, Result.SKIPPED, needs_it) for check in ("discovery", "router")]
        return [Finding("listening", Result.PROBLEM, cause), *skipped]
    with closing(hosting):
        return list(await asyncio.gather(_listening(hosting), _discovery(hosting), _router(hosting)))


async def _listening(hosting: Hosting) -> Finding:
    guest = trial_guest(hosting.invite, "Fireworks")
    try:
        await _until(guest.changed, lambda: guest.me or guest.farewell)
    finally:
        guest.leave()
    if not guest.me:
        farewell = guest.farewell or Farewell(guest.obstacle or DisconnectReason.NOBODY_THERE)
        return Finding("listening", Result.PROBLEM, network.farewell_sentence(farewell))
    detail = tr(
        "A table opened on port {port}, and this computer joined it. Only a friend can try your firewall.",
        port=hosting.reach.options.port,
    )
    return Finding("listening", Result.OK, detail)


async def _discovery(hosting: Hosting) -> Finding:
    if not may_reach_out():
        return Finding("discovery", Result.SKIPPED, network.mapping_sentence(Obstacle.SWITCHED_OFF))
    name = f"Test {secrets.token_hex(2)}"
    browser = Browser()
    announcer = Announcer(name, hosting.reach.own_addresses)
    try:
        await asyncio.gather(browser.start(), announcer.start())
        is_found = await _until(browser.changed, lambda: any(each.name == name for each in browser.rooms))
    finally:
        await asyncio.gather(browser.stop(), announcer.stop())
    if is_found:
        return Finding("discovery", Result.OK, tr("A table could be announced on this network, and found."))
    return Finding("discovery", Result.PROBLEM, tr("Tables on this network can’t be listed. Use an invite."))


async def _router(hosting: Hosting) -> Finding:
    mapping = PortMapping(hosting.reach.options.port, default_listen())
    try:
        mapping.start()
        await _until(mapping.changed, lambda: mapping.outcome)
    finally:
        await mapping.stop()
    if isinstance(outcome := mapping.outcome or Obstacle.NO_ROUTER, Address):
        return Finding("router", Result.OK, tr("Your router opened a port when it was asked."))
    if outcome in (Obstacle.SWITCHED_OFF, Obstacle.NOT_INSTALLED):
        return Finding("router", Result.SKIPPED, network.mapping_sentence(outcome))
    detail = f"{network.mapping_sentence(outcome)} {tr('Friends outside will need a relay.')}"
    return Finding("router", Result.PROBLEM, detail)


async def _certificates() -> Finding:
    if await asyncio.to_thread(checks_certificates):
        return Finding("certificates", Result.OK, tr("This system can check a relay’s certificate."))
    detail = tr("This system’s certificate check can’t be used, so a wss:// relay can’t be reached.")
    return Finding("certificates", Result.PROBLEM, detail)


async def _relays(settings: Settings) -> Finding:
    if not (relays := hosting_relays(settings)):
        detail = tr("You are asked about relays when you first host for friends anywhere.")
        return Finding("relays", Result.SKIPPED, detail)
    states = await asyncio.gather(*(check_relay(relay, default_listen()) for relay in relays))
    detail = " ".join(
        network.relay_line(_unnamed(relay, number), state)
        for number, (relay, state) in enumerate(zip(relays, states, strict=True), 1)
    )
    if set(states) == {RelayState.NOT_ALLOWED}:
        return Finding("relays", Result.SKIPPED, network.relays_not_allowed_sentence())
    return Finding("relays", Result.OK if RelayState.WORKING in states else Result.PROBLEM, detail)


def _unnamed(relay: Relay, number: int) -> Relay:
    """A private relay's address is its owner's business."""
    return relay if relay in PUBLIC_RELAYS else Relay(relay.scheme, Address(f"#{number}", relay.address.port))


def _without_places(error: OSError | NoKeyFile) -> str:
    return (getattr(error, "strerror", None) or type(error).__name__).partition(" (")[0]


async def _until(changed: Signal, condition: Callable[[], object]) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await changed.until(condition)
    return bool(condition())
