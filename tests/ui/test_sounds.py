import os
import sys
import threading
import wave
from array import array
from collections import Counter

import pytest

from fireworks.ui import sounds
from fireworks.ui.assets import resource
from fireworks.ui.sounds import Sound, play

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the fake players stand in for Linux's")
REPORT = 'echo "${0##*/}|$1|${LD_LIBRARY_PATH-unset}|$$" >> "${0%/*}/heard"'


@pytest.fixture
def players(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sounds, "_failures", Counter())
    return tmp_path


def install(folder, name, script=f"#!/bin/sh\n{REPORT}\n"):
    (folder / name).write_text(script)
    (folder / name).chmod(0o755)


def heard(folder):
    """Once every player has ended: its name, its file, its library path and its process."""
    for thread in threading.enumerate():
        if thread.name == "sound":
            thread.join()
    log = folder / "heard"
    return [line.split("|") for line in log.read_text().splitlines()] if log.exists() else []


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_small_soft_and_does_not_click(sound):
    path = resource(f"sounds/{sound}.wav")
    with wave.open(str(path)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert path.stat().st_size < 40_000
    assert 3000 < max(map(abs, samples)) < 13000
    assert samples[0] == samples[-1] == 0


@on_linux
def test_the_first_player_found_plays_the_file_and_leaves_no_zombie(players):
    install(players, "aplay")
    install(players, "paplay")
    play(Sound.BOMB)
    ((name, path, _, process),) = heard(players)
    assert (name, path) == ("paplay", str(resource("sounds/bomb.wav")))
    with pytest.raises(ChildProcessError):
        os.waitpid(int(process), os.WNOHANG)


@on_linux
def test_a_player_that_fails_gives_way_to_the_next_and_is_not_waited_for_again(players):
    install(players, "pw-play", f"#!/bin/sh\n{REPORT}\nexit 1\n")
    install(players, "paplay")
    assert [sounds.try_out(), sounds.try_out()] == [True, True]
    assert [name for name, *_ in heard(players)] == ["pw-play", "paplay", "paplay"]


@on_linux
def test_players_that_hang_neither_block_nor_pile_up(players):
    os.mkfifo(players / "gate")
    install(players, "aplay", f'#!/bin/sh\nread line < "${{0%/*}}/gate"\n{REPORT}\n')
    with (players / "gate").open("r+b", buffering=0) as gate:
        for _ in range(10):
            play(Sound.PLAY)
        gate.write(b"\n" * 10)
        assert len(heard(players)) == 4


@on_linux
@pytest.mark.parametrize(
    ("frozen", "original", "given"), [(True, "/own", "/own"), (True, "", "unset"), (False, "", "/bundle")]
)
def test_a_bundle_keeps_its_libraries_to_itself(players, monkeypatch, frozen, original, given):
    install(players, "pw-play")
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    play(Sound.TURN)
    assert heard(players)[0][2] == given


@on_linux
@pytest.mark.parametrize("script", [None, "not a program", "#!/bin/sh\necho no device >&2\nexit 1\n"])
def test_without_audio_nothing_happens(players, capfd, script):
    if script:
        install(players, "aplay", script)
    play(Sound.STACK)
    assert not heard(players)
    assert capfd.readouterr() == ("", "")
