import json
import subprocess

from fireworks.storage.settings import Settings
from tests.cli.processes import FIREWORKS


def doctor():
    done = subprocess.run([*FIREWORKS, "doctor", "--json"], capture_output=True, text=True)
    assert not done.stderr
    return (
        done.returncode,
        {each["check"]: each["result"] for each in json.loads(done.stdout)["checks"]},
        done.stdout,
    )


def test_on_loopback_it_tries_what_it_may_and_leaves_no_library(home):
    status, results, _ = doctor()
    assert results.pop("sound") in ("ok", "problem")
    skipped = dict.fromkeys(["discovery", "router", "relays"], "skipped")
    assert (status, results) == (0, {"storage": "ok", "listening": "ok", "certificates": "ok", **skipped})
    assert not list(home.glob("**/*.sqlite3"))


def test_it_tries_the_players_own_relay_without_naming_it(home, relay):
    Settings(home).relays = relay.tcp
    _, results, output = doctor()
    assert results["relays"] == "ok"
    assert "127.0.0.1" not in output


def test_it_fails_and_says_why_if_games_cannot_be_saved(home):
    (home / "library.sqlite3").mkdir(parents=True)
    status, results, output = doctor()
    assert (status, results["storage"], results["listening"]) == (1, "problem", "ok")
    assert "A folder is in the place" in output
    assert home.parent.name not in output
