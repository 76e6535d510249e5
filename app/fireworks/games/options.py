"""What is chosen before a deal. It travels whole from the form to the deal, the wire and the library."""

from msgspec import Struct
from msgspec.structs import replace

from fireworks.engine import FIREWORKS, HouseRules, Mode
from fireworks.system.structs import base_part


class GameOptions(Struct, frozen=True):
    """Each field is a key on the wire and on disk, so a new one needs a default.

    A format that has these keys among its own is a subclass.
    """

    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    memory: bool = False  # a hint shows for one round only
    winnable: bool = False  # only deals that could be won with every card in sight
    conventions: bool = False  # the people play like Sharp

    @property
    def game_options(self) -> "GameOptions":
        """Without the fields of a subclass."""
        return base_part(self, GameOptions)

    @property
    def for_bests(self) -> "GameOptions":
        """Scores are compared only among games that agree in this. How a team plays is its own affair."""
        return replace(self, conventions=False)
