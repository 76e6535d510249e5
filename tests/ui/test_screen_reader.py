"""The program itself, as a screen reader meets it: through AT-SPI, on a private bus and X server."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from staging.xvfb import wait_until, xvfb

SYSTEM_PYTHON = "/usr/bin/python3"
REGISTRY = "/usr/libexec/at-spi2-registryd"
PROGRAMS = ["Xvfb", "xdotool", "dbus-daemon", "dbus-send", REGISTRY, SYSTEM_PYTHON]
GAME = [sys.executable, "-m", "fireworks", "local", "--players", "Ann,Bob", "--seed", "1"]
# It lists no services, so the bus starts nothing by itself.
BUS = """<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

LIFT = "It’s me: show the table"
SUITS = ["Red", "Yellow", "Green", "Blue", "White"]
FACE = re.compile(rf"({'|'.join(SUITS)}) [1-5]", re.IGNORECASE)


class Reader:
    def __init__(self, probe, app):
        self._probe, self._app = probe, app

    def ask(self, request):
        assert self._app.poll() is None, "the program has ended"
        print(request, file=self._probe.stdin, flush=True)
        return json.loads(self._probe.stdout.readline())

    def tree_when(self, condition):
        """The tree is read object by object, so it counts only once two readings agree."""
        readings = [[], []]

        def is_ready():
            readings[:] = readings[1], [SimpleNamespace(**node) for node in self.ask("tree") or ()]
            return readings[0] == readings[1] and condition(readings[1])

        wait_until(is_ready)
        return readings[1]

    def heard(self, count):
        wait_until(lambda: len(self.ask("heard")) >= count)
        return self.ask("heard")


@contextmanager
def started(command, environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)}")
    bindings = "import gi; gi.require_version('Atspi', '2.0')"
    if subprocess.run([SYSTEM_PYTHON, "-I", "-c", bindings], capture_output=True).returncode:
        pytest.skip("needs python3-gi and gir1.2-atspi-2.0")
    with xvfb() as display:
        yield display


@pytest.fixture
def reader(display, tmp_path):
    environment, config = display.environment, tmp_path / "bus.conf"
    config.write_text(BUS)
    with ExitStack() as stack:

        def start(*command):
            return stack.enter_context(started(command, environment))

        bus = start("dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")
        address = bus.stdout.readline().strip()
        environment |= {"DBUS_SESSION_BUS_ADDRESS": address, "AT_SPI_BUS_ADDRESS": address}
        environment |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        start(REGISTRY)
        has_owner = ["dbus-send", f"--bus={address}", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        has_owner += ["org.freedesktop.DBus.NameHasOwner", "string:org.a11y.atspi.Registry"]
        wait_until(lambda: b"boolean true" in subprocess.check_output(has_owner))
        probe = start(SYSTEM_PYTHON, "-I", "-X", "utf8", Path(__file__).with_name("atspi_probe.py"))
        assert probe.stdout.readline() == "listening\n"
        app = stack.enter_context(display.running(GAME))
        # There is no window manager to give it the keyboard.
        display.xdotool("search", "--onlyvisible", "--name", "Fireworks", "windowfocus", "--sync")
        yield Reader(probe, app)


def named(tree, pattern):
    return [node for node in tree if re.match(pattern, node.name)]


def cards(tree):
    return named(tree, r"(Your|\w+’s) card \d")


def faces(nodes):
    return [face[0] for node in nodes for face in FACE.finditer(f"{node.name} {node.description}")]


def curtain(reader, player):
    """Wait for it, and check that there is no card behind it, not even a hidden one."""
    tree = reader.tree_when(
        lambda tree: any(
            node.focused and f"computer to {player}." in node.description for node in named(tree, LIFT)
        )
    )
    assert not cards(tree)
    return tree


def lift(reader, teammate):
    assert reader.ask(f"press {LIFT}")
    tree = reader.tree_when(lambda tree: cards(tree) and not named(tree, LIFT)[0].showing)
    mine, theirs = named(tree, "Your card"), named(tree, f"{teammate}’s card")
    assert (len(mine), len(theirs), len(cards(tree))) == (5, 5, 10)
    assert all(re.fullmatch("(push )?button", card.role) and card.showing for card in cards(tree))
    assert not faces(mine)
    assert all(FACE.search(card.name) for card in theirs)
    # A screen reader speaks whatever has the focus, and the room may be listening.
    assert [node.name for node in tree if node.focused and node.role != "list item"] == ["The table"]
    return tree


def test_a_turn_is_played_by_ear(display, reader):
    assert not faces(curtain(reader, "Ann"))

    tree = lift(reader, teammate="Bob")
    piles = [f"{suit} {pile}" for suit in SUITS for pile in ("stack: empty", "discards: none")]
    for name in [*piles, "Hint tokens: 8 of 8", "Bombs exploded: 0 of 3", "Deck: 40 cards"]:
        assert [(node.role, node.showing, node.focusable) for node in named(tree, name)] == [
            ("label", True, True)
        ]
    assert not [node for node in tree if node.showing and node.focusable and not node.name]
    assert not [node for node in tree if "<qt>" in node.name + node.description]

    # Announcements arrive in order, so this one being the first shows that lifting said nothing.
    display.xdotool("key", "h")
    hand = " ".join(f"{place}: Told: nothing yet." for place in range(1, 6))
    assert reader.heard(1) == [f"Ann (you). {hand}"]

    display.xdotool("key", "Down", "p", "Return")
    assert reader.heard(3)[1:] == ["Press Enter for “Play”.", "Ann tried green 3: a bomb! Bob’s turn"]
    assert set(faces(curtain(reader, "Bob"))) <= {"green 3", "Green 3"}

    lift(reader, teammate="Ann")
    reader.tree_when(lambda tree: named(tree, "Bombs exploded: 1 of 3") and named(tree, "Deck: 39 cards"))
