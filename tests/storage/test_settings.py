import json

from fireworks.engine import TABLETOP, Mode
from fireworks.games.options import GameOptions
from fireworks.model.preferences import Preferences

OPTIONS = GameOptions(Mode.WILDCARDS, TABLETOP, winnable=True)


def test_two_copies_of_the_app_keep_each_others_choices(home):
    one, other = Preferences(home), Preferences(home)
    one.game_options = OPTIONS
    other.own_name = "Bob"
    assert (Preferences(home).game_options, Preferences(home).own_name) == (OPTIONS, "Bob")


def test_a_newer_releases_settings_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text(
        '{"version": 7, "future": [1], "names": [1, 2], "mode": 3, "memory": true}'
    )
    settings = Preferences(home)
    assert (settings.names, settings.game_options) == (["", ""], GameOptions(memory=True))
    settings.game_options = OPTIONS
    assert json.loads((home / "settings.json").read_text()).items() >= {"version": 7, "future": [1]}.items()


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    Preferences(home).game_options = OPTIONS
    assert (home / "settings.damaged-1.json").read_text() == "{oops"
    assert Preferences(home).game_options == OPTIONS


def test_a_choice_that_cannot_be_written_lasts_for_now(tmp_path):
    (tmp_path / "file").touch()
    settings = Preferences(tmp_path / "file" / "home")
    settings.game_options = OPTIONS
    assert settings.game_options == OPTIONS
