"""A hint in its giver's own words."""

from fireworks.engine import Hinted, Suit
from fireworks.text.names import suit_name
from fireworks.text.translation import tr


def spoken_hint(hint: Hinted, to: str, *, is_past: bool) -> str:
    """Cards are counted in words, so that the only digit is the one that the hint is about."""
    count = len(hint.touched)
    many = {2: tr("two"), 3: tr("three"), 4: tr("four"), 5: tr("five"), 6: tr("six")}.get(count)
    if isinstance(hint.about, Suit):
        return _of_colour(to, many, suit_name(hint.about), is_past)
    return _of_number(to, many, hint.about, is_past)


def _of_colour(to: str, many: str | None, suit: str, is_past: bool) -> str:
    if many and is_past:
        return tr("{to}, those {count} were {suit}", to=to, count=many, suit=suit)
    if many:
        return tr("{to}, these {count} are {suit}", to=to, count=many, suit=suit)
    if is_past:
        return tr("{to}, that one was {suit}", to=to, suit=suit)
    return tr("{to}, this one is {suit}", to=to, suit=suit)


def _of_number(to: str, many: str | None, rank: int, is_past: bool) -> str:
    if many and is_past:
        return tr("{to}, those {count} were {rank}s", to=to, count=many, rank=rank)
    if many:
        return tr("{to}, these {count} are {rank}s", to=to, count=many, rank=rank)
    if is_past:
        return tr("{to}, that one was a {rank}", to=to, rank=rank)
    return tr("{to}, this one is a {rank}", to=to, rank=rank)
