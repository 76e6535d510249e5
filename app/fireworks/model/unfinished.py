"""The games that can be continued, as the home screen lists them."""

import contextlib

from msgspec import Struct

from fireworks.games.names import clean_name
from fireworks.games.record import SavedGame
from fireworks.model.saved_games import SavedGames, Trouble, in_words
from fireworks.storage.errors import StorageError
from fireworks.storage.library import Library
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.storage.save_slot import SaveSlot, peek, resumable_games
from fireworks.text.library import resumable_game_line
from fireworks.text.names import listed

_MOST_SHOWN = 20  # older ones come into sight as these are finished


class UnfinishedGame(Struct, frozen=True):
    saved: ResumableGame
    names: str
    progress: str

    @property
    def is_run_elsewhere(self) -> bool:
        """Then dropping it only stops the waiting, and it stays in History."""
        return self.saved.game is not None and not self.saved.kind.runs_the_game

    def take_slot(self, games: SavedGames) -> SaveSlot:
        """Raises StorageError."""
        return SaveSlot(games.library, self.saved.kind, self.saved.key)


def unfinished_games(games: SavedGames) -> tuple[list[UnfinishedGame], list[str]]:
    """The latest first, and what the player should be told of the library."""
    library = games.library
    found = []
    troubles = []
    try:
        with in_words():
            found = [each for each in resumable_games(library) if each.kind is not SaveKind.SERVER]
    except Trouble as trouble:
        troubles.append(str(trouble))
    if library.database.met_damage and (report := games.repair_report()):
        troubles.append(report)
    shown = [
        UnfinishedGame(each, listed(each.names), resumable_game_line(each, *_own_place(each, library)))
        for each in found[:_MOST_SHOWN]
    ]
    return shown, troubles


def as_it_stands(game: UnfinishedGame, games: SavedGames) -> SavedGame | None:
    """With no more than this computer's seats have seen. None for a lobby, or a game that can't be read."""
    with contextlib.suppress(Trouble):
        return games.to_watch(game.saved.game) if game.saved.game else None
    return None


@in_words()
def drop(game: UnfinishedGame, games: SavedGames) -> None:
    save_slot = game.take_slot(games)
    save_slot.forget()
    if save_slot.problem:
        raise StorageError(save_slot.problem)


def _own_place(saved: ResumableGame, library: Library) -> tuple[str, int | None]:
    """The player's name and the score. In a local game every seat is this computer's, so it has no name."""
    score = saved.game.score if saved.game else None
    if saved.kind is SaveKind.GUEST:
        from fireworks.net.client.ticket import Ticket  # noqa: PLC0415 (most starts need no network code)

        if ticket := peek(library, saved.key, Ticket.unpack):
            return clean_name(ticket.name), ticket.score
    elif saved.kind is not SaveKind.LOCAL:
        from fireworks.play.saved_room import SavedRoom  # noqa: PLC0415

        if room := peek(library, saved.key, SavedRoom.unpack):
            owners = [each.name for each in room.state.people if each.member.is_owner]
            return clean_name("".join(owners[:1])), score
    return "", score
