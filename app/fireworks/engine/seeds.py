"""From a seed to a deal, alike on every platform and every Python."""

import os
import unicodedata
from hashlib import sha256
from random import Random

from fireworks.engine.cards import Face, Mode, Seat

SEED_BYTES = 10
SEED_LIMIT = 1 << 8 * SEED_BYTES

# Normalised at a time, since a run of combining marks takes time that grows with the square of its length.
_PIECE = 2000


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(SEED_BYTES))


def seed_number(seed: int | str) -> int:
    """Any number or text as an 80-bit seed. `7` and `"7"` are one seed, and letter case doesn't count."""
    if isinstance(seed, int) and 0 <= seed < SEED_LIMIT:
        return seed
    typed = str(seed)
    pieces = (typed[start : start + _PIECE] for start in range(0, len(typed), _PIECE))
    text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).strip().casefold()
    if text.isascii() and text.isdigit() and len(text) <= len(str(SEED_LIMIT)) and int(text) < SEED_LIMIT:
        return int(text)
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:SEED_BYTES])


def shuffle(seed: int, mode: Mode, players: int) -> tuple[tuple[Face, ...], Seat]:
    """The deck and the first player. Only `random()` is used: Python promises that it never changes."""
    random = Random(seed).random
    deck = tuple(sorted(mode.faces, key=lambda _: random()))
    return deck, int(random() * players)
