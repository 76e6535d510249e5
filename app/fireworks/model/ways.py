"""The ways to start a game, and what Home knows of the player who chooses one."""

from contextlib import suppress
from enum import StrEnum

from fireworks.games.history import Filter
from fireworks.games.portraits import Portrait, portraits_of
from fireworks.games.record import Player
from fireworks.model.preferences import Preferences
from fireworks.model.saved_games import SavedGames, Trouble


class Way(StrEnum):
    """Each only fills the set-up's seats in another way."""

    HERE = "here"
    BOTS = "bots"
    FRIENDS = "friends"


def is_newcomer(settings: Preferences, games: SavedGames) -> bool:
    with suppress(Trouble):
        return not (settings.finished_lessons or games.entries(Filter(), 1))
    return False


def own_portrait(settings: Preferences) -> Portrait:
    name = settings.own_name
    return portraits_of([Player(name)], [settings.portrait_of(name)])[0]
