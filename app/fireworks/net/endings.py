"""What either end of a connection needs, to complete the games that were left early."""

from collections.abc import Collection
from typing import Protocol

from fireworks.net.protocol.messages import FinishedGame


class Endings(Protocol):
    """`play/endings.py` keeps them in the library. `fingerprint` is the present host's."""

    def missing(self, fingerprint: bytes) -> tuple[bytes, ...]:
        """A claim for each game whose ending this computer lacks."""

    def answer(self, claims: Collection[bytes], fingerprint: bytes) -> list[FinishedGame]: ...

    def take(self, finished: FinishedGame) -> None: ...
