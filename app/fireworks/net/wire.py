"""Messages as frames: a length of four bytes, then a msgpack map."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import msgpack

from fireworks.codec import Misfit, UnknownType, codec
from fireworks.net import limits
from fireworks.net.limits import Allowance
from fireworks.net.messages import FromGuest, FromHost, Ping

M = TypeVar("M")
_HEADER = 4


class Violation(Exception):
    """The peer has broken the protocol. The text says how, and never quotes the peer."""


class Direction(Generic[M]):
    def __init__(self, messages: object, allowance: Allowance) -> None:
        self.allowance = allowance
        self._codec = codec(messages)

    def frame(self, message: M) -> bytes:
        body: bytes = msgpack.packb(self._codec.dump(message))
        return len(body).to_bytes(_HEADER) + body

    def parse(self, body: bytes) -> M | Ping:
        """A message of an unknown type is as good as a ping."""
        try:
            plain = msgpack.unpackb(body)
        except (ValueError, TypeError, msgpack.UnpackException):
            raise Violation("a frame is not msgpack") from None
        _check_nesting(plain)
        try:
            message: M = self._codec.load(plain)
        except UnknownType:
            return Ping()
        except Misfit as misfit:
            raise Violation(f"a message is malformed: {misfit}") from None
        return message


TO_HOST: Direction[FromGuest] = Direction(FromGuest, limits.FROM_GUEST)
TO_GUEST: Direction[FromHost] = Direction(FromHost, limits.FROM_HOST)


class Unframer:
    def __init__(self, most_bytes: int) -> None:
        self._most = most_bytes
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[bytes]:
        buffer = self._buffer
        buffer += data
        while len(buffer) >= _HEADER:
            size = int.from_bytes(buffer[:_HEADER])
            if size > self._most:
                raise Violation("a frame is too long")
            if len(buffer) < _HEADER + size:
                return
            body = bytes(buffer[_HEADER : _HEADER + size])
            del buffer[: _HEADER + size]
            yield body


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
