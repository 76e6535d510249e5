"""A table's set of conventions is stored, and the bool that 0.1.0 stored is read as a set."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from fireworks.bots import Conventions
from fireworks.engine import Ending, Game
from fireworks.games.deal import Deal
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.games.record import as_seen_from
from fireworks.model.preferences import Preferences
from fireworks.play.local import resume_local_game
from fireworks.play.saved_room import SavedRoom
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, peek, resumable_games
from fireworks.storage.stored_game import game_from, game_text
from tests.pictures import game_ending_in, record_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
FINESSES = GameOptions(conventions=Conventions.FINESSES)


@pytest.fixture
def released(home):
    """By 0.1.0: a finished game without the tick, and then a finished, a local and a hosted one with it."""
    home.mkdir()
    shutil.copy(FIXTURES / "library-2-conventions.sqlite3", home / "library.sqlite3")
    library = Library(home)
    yield library
    library.database.close()


def saved_room(library):
    (hosted,) = [each for each in resumable_games(library) if each.kind is SaveKind.HOST]
    return peek(library, hosted.key, SavedRoom.unpack)


async def test_a_released_library_has_finesses_wherever_it_had_the_tick(released):
    options = [released.record(entry.key).options for entry in released.entries(Filter())]
    assert options == [FINESSES, FINESSES, FINESSES, GameOptions()]
    assert saved_room(released).state.next_deal == Deal(FINESSES)
    (local,) = [each for each in resumable_games(released) if each.kind is SaveKind.LOCAL]
    game = resume_local_game(SaveSlot(released, local.kind, local.key))
    game.leave()
    assert game.session.agreement.conventions is Conventions.FINESSES
    assert game.session.room_options.hint_preview


def test_bests_are_not_split_by_the_set(released):
    for conventions in Conventions:
        released.add(record_of(game_ending_in(Ending.PERFECT), options=GameOptions(conventions=conventions)))
    (standing,) = released.standings(Filter(options=FINESSES))
    assert (standing.options, standing.games) == (GameOptions(), 6)


@pytest.mark.parametrize("conventions", Conventions)
def test_each_set_is_kept_in_a_game_in_a_part_of_one_and_in_a_room(released, conventions):
    options = GameOptions(conventions=conventions)
    record = record_of(Game.deal(2, seed=1), options=options)
    for game in (record, as_seen_from(record, [0])):
        assert game_from(game_text(game)) == game
    room = saved_room(released)
    room.state.next_deal = Deal(options, "friday")
    assert SavedRoom.unpack(room.pack()).state.next_deal == Deal(options, "friday")


def test_a_part_of_a_game_that_has_only_the_bool_has_finesses():
    stored = json.loads(game_text(as_seen_from(record_of(Game.deal(2, seed=1), options=FINESSES), [0])))
    del stored["options"]["convention_set"]
    assert game_from(json.dumps(stored)).options == FINESSES


@pytest.mark.parametrize(
    ("name", "expected"), [("settings-1", Conventions.NONE), ("settings-1-conventions", Conventions.FINESSES)]
)
def test_released_settings_follow_their_ticks_until_a_set_is_chosen(home, name, expected):
    home.mkdir()
    shutil.copy(FIXTURES / f"{name}.json", home / "settings.json")
    for chosen in Conventions:
        settings = Preferences(home)
        assert settings.game_options.conventions is settings.options_with_bots.conventions is expected
        settings.game_options = replace(settings.game_options, conventions=chosen)
        settings.options_with_bots = replace(settings.options_with_bots, conventions=chosen)
        expected = chosen


def test_an_unknown_set_in_the_settings_gives_way_to_none(home):
    home.mkdir()
    (home / "settings.json").write_text('{"convention_set": "psychic", "convention_set_with_bots": [1]}')
    settings = Preferences(home)
    assert settings.game_options.conventions is settings.options_with_bots.conventions is Conventions.NONE
