"""A seed and a mode in characters that survive being read aloud: Crockford's base 32, with a check.

A usual mode takes 18 characters, in three groups. Any other deck takes 20, in four.
"""

import re
from binascii import crc_hqx

from fireworks.engine import Mode
from fireworks.engine.variants import variants

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_SHORT = 18
_LONG = 20
_MODE_BITS = {_SHORT: 3, _LONG: 13}
_CHECK_BITS = 7


class MistypedCode(ValueError):
    pass


def deal_code(seed: int, mode: Mode) -> str:
    length, group, place = (
        (_SHORT, 6, list(Mode).index(mode)) if mode in list(Mode) else (_LONG, 5, mode.variant.id)
    )
    content = seed << _MODE_BITS[length] | place
    number = content << _CHECK_BITS | crc_hqx(content.to_bytes(11 if length == _SHORT else 12), 1) % 127
    letters = "".join(_ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(letters[start : start + group] for start in range(0, length, group))


def read_deal_code(text: str) -> tuple[int, Mode] | None:
    """None for an ordinary seed. Raises MistypedCode for what is laid out like a code but is not one."""
    letters = re.sub(r"[\s-]", "", text).upper().translate(_LOOKALIKES)
    # Twenty letters without their dashes are an ordinary seed, and a seed's deal never changes.
    is_long = len(letters) == _LONG and bool(re.fullmatch(r"(\w{5}[ -]){3}\w{5}", text.strip()))
    if (is_long or len(letters) == _SHORT) and set(letters) <= set(_ALPHABET):
        number = sum(_ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
        seed, place = divmod(number >> _CHECK_BITS, 1 << _MODE_BITS[len(letters)])
        for mode in [Mode(each.name) for each in variants() if each.id == place] if is_long else Mode:
            if deal_code(seed, mode).replace("-", "") == letters:
                return seed, mode
    is_laid_out = re.fullmatch(r"(\w{5,7}-){2}\w{5,7}|([0-9A-Z]{5}-){3}[0-9A-Z]{5}", text.strip(), re.ASCII)
    if is_laid_out and re.search(r"\d", text):
        raise MistypedCode(text)
    return None
