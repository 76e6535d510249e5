import json

import pytest

from fireworks.gamefile.names import clean_name, distinct
from fireworks.storage.settings import Settings


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n\t Lee ", "Ann Lee"),
        ("\x1b[31mBob\u202e", "[31mBob"),
        ("\u200b\u3164\u200d", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" + "\u0301" * 50, "x" + "\u0301" * 4),
        ("a\ud800", "a"),
    ],
)
def test_a_name_is_one_visible_line(typed, name):
    assert clean_name(typed) == name


def test_a_second_long_name_still_differs_from_the_first():
    assert distinct("W" * 24, ["w" * 24]) == "W" * 22 + " 2"


def test_two_copies_of_the_app_keep_each_others_choices(home):
    one, other = Settings(home), Settings(home)
    one.mode = "wildcards"
    other.bombs_zero_score = True
    assert (Settings(home).mode, Settings(home).bombs_zero_score) == ("wildcards", True)


def test_a_newer_releases_settings_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 7, "future": [1], "names": [1, 2], "mode": 3}')
    settings = Settings(home)
    assert (settings.names, settings.mode) == (["", ""], "standard")
    settings.mode = "rainbows"
    assert json.loads((home / "settings.json").read_text()).items() >= {"version": 7, "future": [1]}.items()


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    Settings(home).mode = "rainbows"
    assert (home / "settings.damaged-1.json").read_text() == "{oops"
    assert Settings(home).mode == "rainbows"


def test_a_choice_that_cannot_be_written_lasts_for_now(tmp_path):
    (tmp_path / "file").touch()
    settings = Settings(tmp_path / "file" / "home")
    settings.mode = "rainbows"
    assert settings.mode == "rainbows"
