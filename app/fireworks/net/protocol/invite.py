"""The one line that a host gives to friends. docs/protocol.md has its layout."""

import base64
import io
import re
from binascii import crc_hqx
from enum import StrEnum
from ipaddress import ip_address

from msgspec import Struct
from msgspec.structs import replace

from fireworks.net.protocol.addresses import Address, as_ip, may_reach_out, parse_address
from fireworks.net.protocol.relays import MOST_RELAYS, PUBLIC_RELAYS, Relay, parse_relay
from fireworks.net.protocol.table_code import read_code

PREFIX = "fireworks://join/"
MOST_ADDRESSES = 8
FINGERPRINT_BYTES = 16
SECRET_BYTES = 10
_VERSION = 1
_RELAYS_ONLY = 2  # the version of an invite that has no address
_IP_BYTES = {4: 4, 6: 16}
_NAMED = 0
_NEW_PORT = 0x80
_RELAYS_FOLLOW = b"\xff\xff"
_PUBLIC = 0x80


class Unreadable(StrEnum):
    EMPTY = "empty"
    DAMAGED = "damaged"
    NEWER = "newer"
    NEITHER = "neither"  # an invite, a code nor an address


class BadInvite(ValueError):
    def __init__(self, why: Unreadable) -> None:
        super().__init__(why)
        self.why = why


class Invite(Struct, frozen=True):
    """With no secret it is a code that has yet to be looked up, or else only an address to knock at."""

    addresses: tuple[Address, ...]
    fingerprint: bytes | None = None
    secret: bytes | None = None
    relays: tuple[Relay, ...] = ()
    code: str = ""

    def __repr__(self) -> str:
        return f"Invite({self.addresses}, {self.relays})"  # the rest would let a log's reader in

    @property
    def text(self) -> str:
        assert self.fingerprint
        assert self.secret
        body = self.fingerprint + self.secret + _packed_addresses(self.addresses[:MOST_ADDRESSES])
        packed = _with_checksum(bytes([_VERSION if self.addresses else _RELAYS_ONLY, len(body)]) + body)
        if relays := b"".join(map(_packed_relay, self.relays[:MOST_RELAYS])):
            packed += _RELAYS_FOLLOW + _with_checksum(len(relays).to_bytes(2) + relays)
        return PREFIX + base64.b32encode(packed).decode().rstrip("=").lower()

    def with_relays(self, relays: tuple[Relay, ...]) -> "Invite":
        """These are tried too. A knock stays as it is, since it has no token to show a relay."""
        merged = tuple(dict.fromkeys([*relays, *self.relays]))[:MOST_RELAYS]
        return replace(self, relays=merged) if self.secret or self.code else self


def read_invite(text: str) -> Invite:
    """An invite, with whatever a chat has put in or around it, or else a code or an address.

    Raises BadInvite. A code needs `with_relays`, to say where it is looked up.
    """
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
        bare = text.strip().strip("\"'`<>").removesuffix(".")
        address = parse_address(bare)
        if table_code := read_code(bare):
            # A computer's name may be eight letters too. Asking for it would leave loopback, though.
            return Invite((address,) if address and may_reach_out() else (), code=table_code)
        if address:
            return Invite((address,))
    looks_like_one = "fireworks:" in letters or len(letters) > 50
    raise BadInvite(Unreadable.DAMAGED if looks_like_one else Unreadable.NEITHER)


def whole_invite(text: str) -> Invite | None:
    """For text that an app wrote, where a code or a bare address will not do."""
    try:
        invite = read_invite(text)
    except BadInvite:
        return None
    return invite if invite.secret else None


def _decode(code: str) -> Invite:
    code = re.sub("[:/]", "", code)
    packed = base64.b32decode(code + "a" * (-len(code) % 8), casefold=True).ljust(2)
    end = 2 + packed[1]
    if not packed.startswith(_with_checksum(packed[:end])):
        raise BadInvite(Unreadable.DAMAGED)
    if packed[0] not in (_VERSION, _RELAYS_ONLY):
        raise BadInvite(Unreadable.NEWER)
    body = io.BytesIO(packed[2:end])
    fingerprint = body.read(FINGERPRINT_BYTES)
    secret = body.read(SECRET_BYTES)
    try:
        addresses = _addresses(body)
        relays = _relays(packed[end + 2 :])
    except (ValueError, KeyError):
        raise BadInvite(Unreadable.DAMAGED) from None
    known = tuple(dict.fromkeys(relay for relay in relays if relay))[:MOST_RELAYS]
    if len(secret) < SECRET_BYTES or not (addresses or (relays and packed[0] == _RELAYS_ONLY)):
        raise BadInvite(Unreadable.DAMAGED)
    if not (addresses or known):
        raise BadInvite(Unreadable.NEWER)
    return Invite(addresses, fingerprint, secret, known)


def _packed_addresses(addresses: tuple[Address, ...]) -> bytes:
    packed = b""
    port = None
    for address in addresses:
        ip = as_ip(address.host)
        host = ip.packed if ip else bytes([len(address.host)]) + address.host.encode("ascii")
        kind = ip.version if ip else _NAMED
        if address.port == port:
            packed += bytes([kind]) + host
        else:
            packed += bytes([kind | _NEW_PORT]) + address.port.to_bytes(2) + host
        port = address.port
    return packed


def _addresses(body: io.BytesIO) -> tuple[Address, ...]:
    addresses = []
    port = 0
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
    return tuple(addresses[:MOST_ADDRESSES])


def _packed_relay(relay: Relay) -> bytes:
    if relay in PUBLIC_RELAYS:
        return bytes([_PUBLIC + PUBLIC_RELAYS.index(relay)])
    return bytes([len(str(relay))]) + str(relay).encode("ascii")


def _relays(after_checksum: bytes) -> list[Relay | None]:
    """None stands for a relay that only a newer release can dial."""
    part = after_checksum[len(_RELAYS_FOLLOW) :]
    end = 2 + int.from_bytes(part[:2])
    if not part.startswith(_with_checksum(part[:end])):
        if after_checksum.startswith(_RELAYS_FOLLOW[:1]):
            raise ValueError
        return []  # it is only the words that follow the invite
    body = io.BytesIO(part[2:end])
    public = dict(enumerate(PUBLIC_RELAYS, _PUBLIC))
    relays = []
    while head := body.read(1):
        is_public = head[0] >= _PUBLIC
        relays.append(public.get(head[0]) if is_public else parse_relay(body.read(head[0]).decode("latin-1")))
    return relays


def _with_checksum(packed: bytes) -> bytes:
    return packed + crc_hqx(packed, 0xFFFF).to_bytes(2)
