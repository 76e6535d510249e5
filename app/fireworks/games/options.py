"""What is chosen before a deal. It travels whole from the form to the deal, the wire and the library."""

from datetime import date

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import force_setattr, replace

from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, HouseRules, Mode
from fireworks.system.structs import base_part


class GameOptions(Struct, frozen=True):
    """Each field is a key on the wire and on disk, so a new one needs a default."""

    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    memory: bool = False  # a hint shows for one round only
    winnable: bool = False  # only deals that could be won with every card in sight
    conventions: Conventions = field(name="convention_set", default=Conventions.NONE)
    day: date | None = None  # whose deal it is, if it is today's deal

    @property
    def undated(self) -> "GameOptions":
        """For the games that follow a day's deal."""
        return replace(self, day=None)

    @property
    def for_bests(self) -> "GameOptions":
        """Scores are compared only among games that agree in this. How a team plays is its own affair."""
        return replace(self, conventions=Conventions.NONE)


class WrittenOptions(GameOptions, frozen=True):
    """The options on the wire and in the library, where a bool also says whether any conventions are played.

    A format that has these keys among its own is a subclass. All other code takes `game_options` from it.
    """

    _has_conventions: bool | UnsetType = field(name="conventions", default=UNSET)

    def __post_init__(self) -> None:
        # The bool wins, since a program that knows only the bool may send back a set that it never read.
        has_a_set = self.conventions is not Conventions.NONE
        if self._has_conventions is UNSET:
            force_setattr(self, "_has_conventions", has_a_set)
        elif self._has_conventions != has_a_set:
            force_setattr(self, "conventions", conventions_from_bool(self._has_conventions))

    @property
    def game_options(self) -> GameOptions:
        return base_part(self, GameOptions)


def conventions_from_bool(has_conventions: bool) -> Conventions:
    """The set that is meant where a message or a file says only whether there is one."""
    return Conventions.FINESSES if has_conventions else Conventions.NONE
