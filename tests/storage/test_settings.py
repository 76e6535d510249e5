import json

from fireworks.storage.settings import Settings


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
