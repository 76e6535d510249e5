"""How open a hosted room is, and where it listens."""

from msgspec import Struct
from msgspec.structs import replace

from fireworks.net.protocol.addresses import DEFAULT_PORT, Address
from fireworks.net.protocol.relays import Relay


class NetworkOptions(Struct, frozen=True):
    listen: str = ""  # empty for every address
    port: int = DEFAULT_PORT
    outsiders: bool = False  # friends outside the local network may join, so the router is asked for a port
    public_address: Address | None = None
    relays: tuple[Relay, ...] = ()
    relay_only: bool = False  # no port is opened, and no address is given out

    def with_relays_of(self, asked: "NetworkOptions") -> "NetworkOptions":
        """A saved room keeps its relays, unless others are asked for."""
        return replace(self, relays=asked.relays, relay_only=asked.relay_only) if asked.relays else self
