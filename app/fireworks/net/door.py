"""Whether a hello is let in, turned away, or put to the captain."""

import asyncio
from dataclasses import dataclass
from hmac import compare_digest

from fireworks.engine import Onlooker, Seat
from fireworks.net import limits
from fireworks.net.link import Peer
from fireworks.net.messages import OLDEST_PROTOCOL, PROTOCOL, DisconnectReason, FromHost, Hello
from fireworks.net.roster import Roster, key_of
from fireworks.net.secrecy import may_see
from fireworks.net.wire import Violation


@dataclass(slots=True)
class Caller:
    """Someone who waits for the captain's answer."""

    id: int
    peer: Peer[FromHost]
    hello: Hello
    patience: asyncio.Handle


def speaks_our_protocol(hello: Hello) -> bool:
    oldest = hello.protocol if hello.oldest_protocol is None else hello.oldest_protocol
    return oldest <= PROTOCOL and hello.protocol >= OLDEST_PROTOCOL


def check_form(hello: Hello) -> None:
    if len(hello.token) != limits.TOKEN_BYTES or len(hello.client) > limits.TOKEN_BYTES:
        raise Violation("its token is the wrong length")
    if len(hello.name) > limits.NAME_LENGTH:
        raise Violation("its name is too long")


def credentials_fault(roster: Roster, hello: Hello, secret: bytes) -> DisconnectReason | None:
    key = key_of(hello.token)
    if gone := next((banished for banished in roster.banished if banished.key == key), None):
        return gone.reason
    if hello.secret is None:
        return DisconnectReason.INVITE_ONLY if roster.serving else None
    return None if compare_digest(hello.secret, secret) else DisconnectReason.WRONG_INVITE


def no_place_for(roster: Roster, hello: Hello, empty_seats: list[Seat] | None) -> DisconnectReason | None:
    """`empty_seats` is None unless a game is being played."""
    if hello.watch:
        if not roster.options.watchers:
            return DisconnectReason.NO_WATCHERS
        if (
            len(roster.people) - len(roster.players) >= limits.WATCHERS
            or len(roster.sightings) >= limits.REMEMBERED
        ):
            return DisconnectReason.FULL
        allowed = empty_seats is None or may_see(roster, hello.client, Onlooker.WATCHER)
        return None if allowed else DisconnectReason.SEEN_TOO_MUCH
    if empty_seats is None:
        return DisconnectReason.FULL if len(roster.players) >= roster.capacity else None
    if not empty_seats:
        return DisconnectReason.UNDER_WAY
    return (
        None
        if any(may_see(roster, hello.client, seat) for seat in empty_seats)
        else DisconnectReason.SEEN_TOO_MUCH
    )


def needs_an_answer(roster: Roster, hello: Hello, *, playing: bool) -> bool:
    removed = any(
        gone.reason is DisconnectReason.REMOVED and hello.client == gone.client != b""
        for gone in roster.banished
    )
    return hello.secret is None or removed or (playing and not hello.watch)
