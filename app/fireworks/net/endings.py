"""What either end of a connection needs, to complete the games that were left early."""

from collections.abc import Collection

from fireworks.net.protocol.messages import FinishedGame


class Endings:
    """These are for an end that saves nothing, so it asks for nothing and answers nothing.

    `play/endings.py` has those of a library. `fingerprint` is the present host's.
    """

    def missing(self, fingerprint: bytes) -> tuple[bytes, ...]:
        """A claim for each game whose ending this computer lacks."""
        return ()

    def answer(self, claims: Collection[bytes], fingerprint: bytes) -> list[FinishedGame]:
        return []

    def take(self, finished: FinishedGame) -> None:
        pass
