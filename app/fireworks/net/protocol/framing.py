"""Messages as frames: a length of four bytes, then a msgpack map."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from fireworks.net.protocol import limits
from fireworks.net.protocol.limits import ConnectionLimits
from fireworks.net.protocol.messages import GUEST_MESSAGES, HOST_MESSAGES, FromGuest, FromHost, Ping

M = TypeVar("M")
_HEADER = 4
_UNKNOWN_VALUE = ("Invalid enum value", "Invalid value")  # msgspec's words for an enum, and for a tag


class Violation(Exception):
    """The peer has broken the protocol. The text says how, and never quotes the peer."""


class TooNew(Violation):
    """A known message holds a value that only a newer release knows."""

    def __init__(self, tag: str) -> None:
        super().__init__("a message holds an unknown value")
        self.tag = tag  # of the message


class Direction(Generic[M]):
    """The messages that go one way, and the limits on them."""

    def __init__(self, messages: Sequence[type[msgspec.Struct]], allowance: ConnectionLimits) -> None:
        self.allowance = allowance
        self._tags = {kind.__struct_config__.tag for kind in messages}
        self._decoder: msgspec.msgpack.Decoder[Any] = msgspec.msgpack.Decoder(reduce(or_, messages))

    def frame(self, message: M) -> bytes:
        body = msgspec.msgpack.encode(message)
        return len(body).to_bytes(_HEADER) + body

    def take_frames(self, buffer: bytearray) -> Iterator[bytes]:
        """The body of each whole frame, which is removed from the buffer. Raises Violation."""
        while len(buffer) >= _HEADER:
            size = int.from_bytes(buffer[:_HEADER])
            if size > self.allowance.frame_bytes:
                raise Violation("a frame is too long")
            if len(buffer) < _HEADER + size:
                return
            body = bytes(buffer[_HEADER : _HEADER + size])
            del buffer[: _HEADER + size]
            yield body

    def parse(self, body: bytes) -> M | Ping:
        """Raises Violation. A message of an unknown type is ignored, as a ping is."""
        try:
            plain = msgspec.msgpack.decode(body)
        except (ValueError, RecursionError):
            raise Violation("a frame is not msgpack") from None
        _check_nesting(plain)
        if type(plain) is dict and type(plain.get("type")) is str and plain["type"] not in self._tags:
            return Ping()
        try:
            message: M = self._decoder.decode(body)
        except ValueError as error:
            if str(error).startswith(_UNKNOWN_VALUE):
                raise TooNew(plain["type"]) from None
            raise Violation("a message is malformed") from None
        return message


TO_HOST: Direction[FromGuest] = Direction(GUEST_MESSAGES, limits.FROM_GUEST)
TO_GUEST: Direction[FromHost] = Direction(HOST_MESSAGES, limits.FROM_HOST)


def _check_nesting(plain: object) -> None:
    level: list[Any] = [plain]
    for _ in range(limits.NESTING + 1):
        containers = [
            each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)
        ]
        if not containers:
            return
        level = [item for container in containers for item in container]
    raise Violation("a message is nested too deeply")
