"""A seed and a mode in 18 characters that survive being read aloud: Crockford's base 32, with a check."""

import re
from binascii import crc_hqx

from fireworks.engine import Mode

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH, _GROUP = 18, 6
_MODE_BITS, _CHECK_BITS = 3, 7


class MistypedCode(ValueError):
    pass


def deal_code(seed: int, mode: Mode) -> str:
    content = seed << _MODE_BITS | list(Mode).index(mode)
    number = content << _CHECK_BITS | crc_hqx(content.to_bytes(11), 1) % 127
    letters = "".join(_ALPHABET[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join(letters[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def read_deal_code(text: str) -> tuple[int, Mode] | None:
    """None for an ordinary seed. Raises MistypedCode for what is laid out like a code but is not one."""
    letters = re.sub(r"[\s-]", "", text).upper().translate(_LOOKALIKES)
    if len(letters) == _LENGTH and set(letters) <= set(_ALPHABET):
        number = sum(_ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
        seed = number >> _MODE_BITS + _CHECK_BITS
        for mode in Mode:
            if deal_code(seed, mode).replace("-", "") == letters:
                return seed, mode
    if re.fullmatch(r"(\w{5,7}-){2}\w{5,7}", text.strip(), re.ASCII) and re.search(r"\d", text):
        raise MistypedCode(text)
    return None
