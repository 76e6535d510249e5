"""What a table has agreed to play."""

from enum import StrEnum


class Conventions(StrEnum):
    """A set of conventions. Each has all of those before it."""

    NONE = "none"
    BASIC = "basic"
    FINESSES = "finesses"
    ALL = "all"

    def includes(self, other: "Conventions") -> bool:
        return _ORDER[other] <= _ORDER[self]


_ORDER = {conventions: place for place, conventions in enumerate(Conventions)}
