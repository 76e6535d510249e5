"""What an app can play, by name. A guest that lacks a feature which the table uses is told to update.

A new mode, bot level, house rule or game option becomes a feature by itself, from its format.
"""

from collections.abc import Iterable
from dataclasses import fields

from fireworks.bots import Level
from fireworks.engine import Mode
from fireworks.formats.game_values import RULES
from fireworks.gamefile.options import GameOptions
from fireworks.table.messages import Status

_SWITCHES = {
    each.metadata["key"]: each.name for each in fields(GameOptions) if each.metadata.get("binds_guests")
}


def _named(
    modes: Iterable[str], levels: Iterable[str], rules: Iterable[str], options: Iterable[str]
) -> set[str]:
    kinds = {"mode": modes, "bot": levels, "rule": rules, "option": options}
    return {f"{kind}:{name}" for kind, names in kinds.items() for name in names}


FIRST_RELEASE = _named(
    ["standard", "rainbows", "limited-rainbows", "wildcards", "limited-wildcards"],
    ["steady", "sharp"],
    ["five_returns_hint", "discard_at_max_hints", "bombs_zero_score"],
    ["memory", "winnable"],
)
"""Every speaker of protocol 1 has these without saying so. It never changes."""

GAME_NIGHT = "table:game-night"  # no table needs it: a guest that lacks it only sees and does less


def own_features() -> tuple[str, ...]:
    """What this app adds to the first release."""
    return tuple(sorted(_named(Mode, Level, RULES.keys, _SWITCHES) - FIRST_RELEASE | {GAME_NIGHT}))


def can_play(status: Status, features: Iterable[str]) -> bool:
    options = status.game_options
    levels = [player.bot for player in status.players if player.bot]
    switched_on = [key for key, name in _SWITCHES.items() if getattr(options, name)]
    # A later rule is written only when it is not at its default, so only then is it needed.
    needed = _named([options.mode], levels, RULES.dump(options.rules), switched_on)
    return needed <= FIRST_RELEASE.union(features)
