"""Every limit on a peer. One that passes a limit is dropped. docs/protocol.md lists them."""

from typing import NamedTuple


class Allowance(NamedTuple):
    frame_bytes: int
    burst: int  # messages at once
    per_second: int  # and after that


FROM_GUEST = Allowance(frame_bytes=4 << 10, burst=60, per_second=10)
FROM_HOST = Allowance(frame_bytes=128 << 10, burst=4000, per_second=500)

NESTING = 12
UNSENT_BYTES = 1 << 20
NAME_LENGTH = 100  # as sent; it is then cut to what fits a table
CHAT_LENGTH = 300
CHAT_LINES = 50  # kept for those who come back
SEED_LENGTH = 200
TOKEN_BYTES = 16

STRANGERS = 64  # connections that have not yet said hello
STRANGERS_PER_ADDRESS = 16
KNOCKS = 4
WATCHERS = 8
REMEMBERED = 256  # cancelled tokens, and clients that have seen a game

HELLO_SECONDS = 10.0
KNOCK_SECONDS = 120.0
BEAT_SECONDS = 3.0
SILENT_BEATS = 4
CONNECT_SECONDS = 8.0
RETRY_SECONDS = (0.0, 0.5, 1.0, 2.0, 3.0)  # the last repeats
