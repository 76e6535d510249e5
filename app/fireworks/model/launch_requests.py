"""What a command asks the window to open. It needs no Qt, which the other commands must not load."""

from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

if TYPE_CHECKING:  # so that a start with no request does not wait for them
    from fireworks.games.deal import Deal
    from fireworks.games.errors import BadGameFile
    from fireworks.games.reader import GameFile
    from fireworks.games.record import Record
    from fireworks.net.protocol.network_options import NetworkOptions
    from fireworks.net.protocol.relays import Relay


class PlayLocally(Struct, frozen=True):
    record: "Record"


class HostGame(Struct, frozen=True):
    name: str
    network: "NetworkOptions"
    deal: "Deal | None" = None  # by default, the options of the last one
    recover: bool = False  # a room that was cut off is opened instead, if there is one


class JoinGame(Struct, frozen=True):
    invite: str = ""
    name: str = ""
    relays: "tuple[Relay, ...]" = ()
    at_once: bool = False  # otherwise the form is only filled in


class ShowFile(Struct, frozen=True):
    name: str
    content: "GameFile | BadGameFile"


class SelfTest(Struct, frozen=True):
    screenshot: str = ""


Launch: TypeAlias = PlayLocally | HostGame | JoinGame | ShowFile | SelfTest
