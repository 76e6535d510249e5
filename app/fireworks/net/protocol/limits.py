"""The limits on a connection. One that passes a limit is dropped. docs/protocol.md lists them."""

from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int  # at once
    per_second: float  # and after that


class Budget:
    """What is left of a rate. It fills again with time."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._counted = monotonic()

    def spend(self, amount: int = 1) -> bool:
        """False, and nothing is spent, if too little is left. A negative amount is given back."""
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._counted) * self._rate.per_second)
        self._counted = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


def budgets(rate: Rate) -> Callable[[bytes], Budget]:
    """One budget for each sender, which outlasts its connections. The longest unheard is forgotten first."""
    return lru_cache(MOST_BUDGETS)(lambda sender: Budget(rate))


class ConnectionLimits(NamedTuple):
    frame_bytes: int
    rate: Rate
    is_host: bool  # a host that passes its rate is read more slowly; a guest is dropped


FROM_GUEST = ConnectionLimits(4 << 10, Rate(60, 10), is_host=False)
FROM_HOST = ConnectionLimits(128 << 10, Rate(4000, 500), is_host=True)
NEWCOMERS_PER_COMPUTER = Rate(15, 0.2)
NEWCOMERS = Rate(40, 1)  # each is a new member with a full budget

SEARCHES_FOR_STRANGERS = Rate(20, 1)  # of the library, for the endings that they ask for

NESTING = 12
UNSENT_BYTES = 1 << 20
TOKEN_BYTES = 16
KEY_BYTES = 32
MOST_MISSING = 128  # games that are asked for at once
MOST_ENDINGS = 20  # that a guest sends at once, well within its rate
FINISHED_GAME_BYTES = 256 << 10  # unpacked
ENDING_FROM_GUEST_BYTES = FROM_GUEST.frame_bytes - 64  # packed, with room for the frame around it
OFFER_PART_BYTES = 64 << 10
OFFER_BYTES = 512 << 10

STRANGERS = 64  # connections that have not yet said hello
STRANGERS_PER_ADDRESS = 16
MOST_BUDGETS = 256

HELLO_SECONDS = 10.0
BEAT_SECONDS = 3.0
SILENT_BEATS = 4
CONNECT_SECONDS = 8.0
NEXT_ADDRESS_SECONDS = 0.25  # before a name's next address is tried too, as RFC 8305 advises
RETRY_SECONDS = (0.0, 0.5, 1.0, 2.0, 3.0)
HAND_OVER_SECONDS = 30.0  # from the new host's consent until it has been reached
FORWARDING_SECONDS = 15.0  # that a room which has moved waits for those who have not heard

# The public relays are a favour, so nothing here dials one in a tight loop.
HEAD_START_SECONDS = 0.25  # for direct addresses, before a guest turns to the relays
HOST_ANSWER_SECONDS = 2.5  # once the relay has joined a guest to a host
HOST_SEARCH_SECONDS = 3.0  # before a guest tests the relay, to tell an absent host from a broken relay
RELAY_TEST_SECONDS = 6.0
RELAY_RETRY_SECONDS = (0.0, 0.5, 1.0, 2.0, 4.0, 8.0)
CODE_SECONDS = 17.0  # that a bot waits for a code's host, which may need this long to find its relay again
MEETINGS_AT_A_RELAY = Rate(100, 1)  # of a host
QUICK_RETRIES_AT_A_RELAY = Rate(15, 0.1)  # of a guest, which is dropped whenever another meets the host


def pause(seconds: tuple[float, ...], failures: int) -> float:
    """How long to wait after this many failures in a row. The last of `seconds` repeats."""
    return seconds[min(failures, len(seconds) - 1)]
