"""Relays by name: which there are, which may be dialled, and the token under which a room is met.

Each is a Magic Wormhole transit relay: it joins two connections that show the same token, and copies bytes.
"""

import hmac
import re
from collections.abc import Iterable
from typing import NamedTuple

from fireworks.net.protocol.addresses import Address, is_loopback, may_reach_out, parse_address

MOST_RELAYS = 8
LONGEST_URL = 127
_DEFAULT_PORTS = {"tcp": 4001, "ws": 80, "wss": 443}
_URL = re.compile(r"(tcp|wss?)://([^/\s]+)(/[\w./~%-]*)?", re.ASCII | re.IGNORECASE)


class Relay(NamedTuple):
    scheme: str  # tcp, ws or wss
    address: Address
    path: str = ""

    def __str__(self) -> str:
        return f"{self.scheme}://{self.address}{self.path}"


# An invite names these by their places here, so a new one goes at the end.
PUBLIC_RELAYS = (
    Relay("wss", Address("relay.mw.leastauthority.com", 443)),
    Relay("tcp", Address("transit.magic-wormhole.io", 4001)),
)


class NotARelay(ValueError):
    """Its text is the word that is at fault, or empty if there are too many relays."""


def parse_relay(text: str) -> Relay | None:
    if not (parts := _URL.fullmatch(text.strip())):
        return None
    scheme = parts[1].lower()
    path = (parts[3] or "").rstrip("/")
    address = parse_address(parts[2].lower(), _DEFAULT_PORTS[scheme])
    relay = Relay(scheme, address, path) if address and not (path and scheme == "tcp") else None
    return relay if len(str(relay)) <= LONGEST_URL else None


def parse_relays(words: Iterable[str]) -> tuple[Relay, ...]:
    """Each word is a URL, or `public` for the built-in relays. Raises NotARelay."""
    relays: list[Relay] = []
    for word in words:
        if word.casefold() == "public":
            relays += PUBLIC_RELAYS
        elif relay := parse_relay(word):
            relays.append(relay)
        else:
            raise NotARelay(word or "''")
    if len(set(relays)) > MOST_RELAYS:
        raise NotARelay("")
    return tuple(dict.fromkeys(relays))


def any_is_public(relays: Iterable[Relay]) -> bool:
    return any(relay in PUBLIC_RELAYS for relay in relays)


def may_dial(relay: Relay, listen: str = "") -> bool:
    """An app that is kept to loopback dials only relays on loopback."""
    return may_reach_out(listen) or is_loopback(relay.address.host)


def table_token(fingerprint: bytes, secret: bytes) -> bytes:
    """It lasts as long as the invite, and tells a relay nothing of it."""
    return hmac.digest(secret, b"fireworks relay " + fingerprint, "sha256")
