"""A table code: eight characters that can be read out, and that stand for the invite while a table is open.

The code is stretched into a relay token and a key. Whoever meets the host under that token is sent the
invite, sealed with the key. The relay learns only the token, so it can't read or swap the invite.
"""

import re
import secrets
import unicodedata
from typing import NamedTuple

from fireworks.net.protocol.sealing import seal, unseal

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH = 8


def new_code() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def read_code(text: str) -> str | None:
    """In any case or width, with any spaces or dashes, and with O for 0 and I or L for 1."""
    plain = unicodedata.normalize("NFKC", text)
    letters = re.sub(r"[\s\u2010-\u2015\u2212-]", "", plain).upper().translate(_LOOK_ALIKES)
    return _grouped(letters) if len(letters) == _LENGTH and set(letters) <= set(_ALPHABET) else None


def _grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:]}"


class CodeKeys(NamedTuple):
    token: bytes
    key: bytes

    @staticmethod
    def of(code: str) -> "CodeKeys":
        """Slow on purpose, so that a relay can't try every code against a token that it has seen."""
        from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

        both = Scrypt(b"fireworks table code", 64, n=1 << 15, r=8, p=1).derive(code.replace("-", "").encode())
        return CodeKeys(both[:32], both[32:])

    def seal(self, invite: str) -> bytes:
        return seal(self.key, invite.encode())

    def unseal(self, sealed: bytes) -> str | None:
        """None unless it was sealed under this code."""
        invite = unseal(self.key, sealed)
        return None if invite is None else invite.decode(errors="replace")
