import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fireworks.cli import main
from tests.games.samples import ACTIONS, sample

GOOD = "good.json: Ann, Bob (standard): 1 of 25 after 4 turns. The game is unfinished.\n"
FAULT = "Turn 1: Ann plays card 9, but that card is not in their hand."


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.json").write_text(sample(), "utf-8")
    Path("bad.json").write_text(sample(actions=[{"type": 0, "target": 9}]), "utf-8")


@pytest.fixture
def check(capsys):
    return lambda *arguments: (main(["check", *arguments]), *capsys.readouterr())


def in_a_process(*arguments, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "fireworks", "check", *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables)


def test_a_good_file_is_summed_up_in_a_line(check):
    assert check("good.json") == (0, GOOD, "")


def test_a_bad_file_fails_the_command_but_the_rest_are_checked(check):
    assert check("bad.json", "good.json") == (1, GOOD, f"bad.json: {FAULT}\n")


def test_json_says_how_an_unfinished_game_stands(check):
    status, out, err = check("--json", "good.json")
    result = json.loads(out)
    hinted = result.pop("hinted")
    assert (status, err) == (0, "")
    assert result == {
        "file": "good.json",
        "ok": True,
        "names": ["Ann", "Bob"],
        "mode": "standard",
        "variant": "No Variant",
        "players": 2,
        "turns": 4,
        "score": 1,
        "stacks": [1, 0, 0, 0, 0],
        "hints": 7,
        "bombs": 0,
        "ending": None,
    }
    assert sorted(map(int, hinted)) == [1, 2, 3, 4, 5, 6, 7, 9, 10, 11]
    assert hinted["4"] == {"suits": [0, 1, 2, 3, 4], "ranks": [1]}
    assert hinted["5"] == {"suits": [0, 2, 3, 4], "ranks": [1, 2, 3, 4, 5]}


def test_json_gives_a_finished_game_its_ending_and_no_hints(check):
    Path("over.json").write_text(sample(actions=[*ACTIONS, {"type": 4}]), "utf-8")
    result = json.loads(check("over.json", "--json")[1])
    assert result["ending"] == "stopped"
    assert "hinted" not in result


def test_json_gives_a_line_a_file_and_a_turn_only_when_a_move_is_at_fault(check):
    status, out, err = check("--json", "bad.json", "lost.json")
    assert (status, err) == (1, "")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"file": "bad.json", "ok": False, "turn": 1, "error": FAULT},
        {"file": "lost.json", "ok": False, "error": "There is no such file."},
    ]


def test_a_pattern_that_the_shell_left_alone_is_expanded(check):
    assert check("*.json") == (1, GOOD, f"bad.json: {FAULT}\n")
    assert check("*.txt") == (1, "", "*.txt: There is no such file.\n")


@pytest.mark.parametrize("arguments", [[], ["good.json", "--yaml"]])
def test_a_wrong_command_line_is_one_line_and_status_two(check, arguments):
    status, out, err = check(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "--help" in err


def test_a_name_that_the_terminal_cannot_show_is_escaped():
    Path("cjk.json").write_text(sample(players=["花", "Bob"]), "utf-8")
    done = in_a_process("cjk.json", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"cjk.json: \u82b1, Bob")


def test_checking_does_not_load_qt():
    imports = in_a_process("good.json", PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"fireworks.engine" in imports
    assert b"PySide6" not in imports


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = in_a_process("good.json", stdout=pipe)
    assert (done.returncode, done.stderr) == (141, b"")
