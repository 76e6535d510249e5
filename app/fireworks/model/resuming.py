"""Continues an unfinished game, wherever it is run."""

from fireworks.model.guest import GuestModel
from fireworks.model.host import MovedRoom, reopen_room
from fireworks.model.room import RoomModel
from fireworks.model.saved_games import SavedGames, in_words
from fireworks.model.unfinished import UnfinishedGame
from fireworks.play.join import return_to_room
from fireworks.play.local import resume_local_game
from fireworks.storage.rows import SaveKind
from fireworks.storage.settings import Settings


@in_words()
def resume(game: UnfinishedGame, settings: Settings, games: SavedGames) -> RoomModel | MovedRoom:
    """Raises Trouble."""
    save_slot = game.take_slot(games)
    with save_slot.released_on_failure():
        match save_slot.kind:
            case SaveKind.LOCAL:
                return RoomModel(resume_local_game(save_slot, settings.bot_pace), save_slot)
            case SaveKind.GUEST:
                return GuestModel(return_to_room(settings, save_slot), settings)
            case _:
                return reopen_room(save_slot, settings)
