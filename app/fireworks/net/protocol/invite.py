"""The one line that a host gives to friends. docs/protocol.md has its layout."""

import base64
import io
import re
from binascii import crc_hqx
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import ip_address

from fireworks.net.protocol.addresses import Address, as_ip, parse_address

PREFIX = "fireworks://join/"
MOST_ADDRESSES = 8
FINGERPRINT_BYTES = 16
SECRET_BYTES = 10
_VERSION = 1
_IP_BYTES = {4: 4, 6: 16}
_NAMED = 0
_NEW_PORT = 0x80


class Unreadable(StrEnum):
    EMPTY = "empty"
    DAMAGED = "damaged"
    NEWER = "newer"
    NEITHER = "neither"  # an invite nor an address


class BadInvite(ValueError):
    def __init__(self, why: Unreadable) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True, slots=True)
class Invite:
    """With no secret it is only an address, and the host is asked to let the guest in."""

    addresses: tuple[Address, ...]
    fingerprint: bytes | None = None
    secret: bytes | None = field(default=None, repr=False)

    @property
    def text(self) -> str:
        assert self.fingerprint
        assert self.secret
        body, port = self.fingerprint + self.secret, None
        for address in self.addresses[:MOST_ADDRESSES]:
            ip = as_ip(address.host)
            host = ip.packed if ip else bytes([len(address.host)]) + address.host.encode("ascii")
            kind = ip.version if ip else _NAMED
            body += (
                bytes([kind])
                if address.port == port
                else bytes([kind | _NEW_PORT]) + address.port.to_bytes(2)
            )
            body, port = body + host, address.port
        packed = bytes([_VERSION, len(body)]) + body
        return PREFIX + base64.b32encode(packed + _checksum(packed)).decode().rstrip("=").lower()


def read_invite(text: str) -> Invite:
    """An invite, with whatever a chat has put in or around it, or else an address."""
    # An invite states its own length, so all that is not of its alphabet can go, and any words may follow.
    letters = re.sub(r"[^a-z2-7:/]", "", text[:10_000].casefold())
    _, prefixed, code = letters.partition(PREFIX)
    if prefixed:
        return _decode(code)
    if not text.strip():
        raise BadInvite(Unreadable.EMPTY)
    try:
        return _decode(letters)
    except BadInvite:
        if address := parse_address(text.strip().strip("\"'`<>").removesuffix(".")):
            return Invite((address,))
    raise BadInvite(
        Unreadable.DAMAGED if "fireworks:" in letters or len(letters) > 50 else Unreadable.NEITHER
    )


def _decode(code: str) -> Invite:
    code = re.sub("[:/]", "", code)
    packed = base64.b32decode(code + "a" * (-len(code) % 8), casefold=True).ljust(2)
    end = 2 + packed[1]
    if packed[end : end + 2] != _checksum(packed[:end]):
        raise BadInvite(Unreadable.DAMAGED)
    if packed[0] != _VERSION:
        raise BadInvite(Unreadable.NEWER)
    body = io.BytesIO(packed[2:end])
    fingerprint, secret = body.read(FINGERPRINT_BYTES), body.read(SECRET_BYTES)
    try:
        addresses = _addresses(body)
    except (ValueError, KeyError):
        raise BadInvite(Unreadable.DAMAGED) from None
    return Invite(addresses, fingerprint, secret)


def _addresses(body: io.BytesIO) -> tuple[Address, ...]:
    addresses, port = [], 0
    while head := body.read(1):
        kind = head[0] & ~_NEW_PORT
        port = int.from_bytes(body.read(2)) if head[0] & _NEW_PORT else port
        if kind == _NAMED:
            host = body.read(int.from_bytes(body.read(1))).decode("ascii")
        else:
            host = str(ip_address(body.read(_IP_BYTES[kind])))
        if (address := parse_address(host, port)) is None:
            raise ValueError
        addresses.append(address)
    if not addresses:
        raise ValueError
    return tuple(addresses[:MOST_ADDRESSES])


def _checksum(packed: bytes) -> bytes:
    return crc_hqx(packed, 0xFFFF).to_bytes(2)
