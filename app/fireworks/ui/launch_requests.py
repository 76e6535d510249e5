"""What a command asks the window to open. It needs no Qt, which must wait until the display is checked."""

from dataclasses import dataclass
from typing import TypeAlias

from fireworks.games.deal import Deal
from fireworks.games.errors import BadGameFile
from fireworks.games.reader import GameFile
from fireworks.games.record import Record
from fireworks.net.protocol.relays import Relay
from fireworks.net.server.reachability import NetworkOptions


@dataclass(frozen=True, slots=True)
class PlayLocally:
    record: Record


@dataclass(frozen=True, slots=True)
class HostGame:
    name: str
    deal: Deal
    network: NetworkOptions
    recover: bool  # a table that was cut off is opened instead, if there is one


@dataclass(frozen=True, slots=True)
class JoinGame:
    invite: str
    name: str = ""
    relays: tuple[Relay, ...] = ()
    at_once: bool = False  # otherwise the form is only filled in


@dataclass(frozen=True, slots=True)
class ShowFile:
    name: str
    content: GameFile | BadGameFile


@dataclass(frozen=True, slots=True)
class SelfTest:
    screenshot: str = ""


Launch: TypeAlias = PlayLocally | HostGame | JoinGame | ShowFile | SelfTest
