"""What is chosen before a deal. It travels whole from the form to the deal, the wire and the library."""

from dataclasses import dataclass, field, replace

from fireworks.engine import FIREWORKS, HouseRules, Mode


def switch(key: str) -> bool:
    """An option that starts off. `key` is its name on the wire and on disk, and never changes."""
    return field(default=False, metadata={"key": key})


@dataclass(frozen=True, slots=True)
class GameOptions:
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    memory: bool = switch("memory")  # a hint shows for one round only
    winnable: bool = switch("winnable")  # only deals that could be won with every card in sight
    conventions: bool = switch("conventions")  # the people play like Sharp

    @property
    def for_bests(self) -> "GameOptions":
        """Scores are compared only among games that agree in this. How a team plays is its own affair."""
        return replace(self, conventions=False)
