"""The set-up scripts, in a temporary checkout. No pip, venv or package manager really runs."""

import runpy
import shutil
import sys
from pathlib import Path
from unittest.mock import MagicMock, Mock

import pytest

import bootstrap
from bootstrap import environment, installer, launch, system
from bootstrap.environment import Environment
from bootstrap.messages import SetupError
from fireworks.system import qt_libraries

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
PACKAGES = "Lib/site-packages" if sys.platform == "win32" else "lib/python3/site-packages"


@pytest.fixture
def steps():
    return []


@pytest.fixture
def venv(tmp_path, monkeypatch, steps):
    """An environment that notes in `steps` what it would have run."""
    (tmp_path / "requirements.lock").write_text("msgpack==1")
    (tmp_path / "pyproject.toml").touch()
    venv = Environment(tmp_path)

    def make(command, **_):
        steps.append("make")
        venv.python.parent.mkdir(parents=True)
        venv.python.touch()
        (venv.folder / "pyvenv.cfg").touch()
        return Mock(returncode=0)

    def install(python, root, *, dev):
        steps.append("install dev" if dev else "install")
        (venv.folder / PACKAGES / "msgpack").mkdir(parents=True, exist_ok=True)

    monkeypatch.setattr(environment, "subprocess", Mock(run=make))
    monkeypatch.setattr(environment, "_can_make_venvs", lambda: True)
    monkeypatch.setattr(installer, "install", install)
    return venv


def test_the_second_run_does_nothing(venv, steps):
    venv.prepare(dev=False)
    venv.prepare(dev=False)
    assert steps == ["make", "install"]


def test_development_tools_are_added_once_and_kept_when_the_lock_changes(venv, steps):
    for dev in (False, True, False, True):
        venv.prepare(dev=dev)
    (venv.root / "requirements.lock").write_text("msgpack==2")
    venv.prepare(dev=False)
    assert steps == ["make", "install", "install dev", "install dev"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda venv: venv.python.unlink(),
        lambda venv: (venv.folder / PACKAGES / "msgpack").rmdir(),
        lambda venv: (venv.folder / "pyvenv.cfg").write_text("home = elsewhere"),
        lambda venv: (venv.folder / "fireworks-stamp.json").write_text("[1"),
    ],
    ids=["python", "package", "settings", "stamp"],
)
def test_a_damaged_venv_is_made_again(venv, steps, damage):
    venv.prepare(dev=False)
    damage(venv)
    venv.prepare(dev=False)
    assert steps == ["make", "install"] * 2


def test_a_venv_is_not_trusted_in_another_place_or_by_another_python(venv, monkeypatch, tmp_path_factory):
    venv.prepare(dev=False)
    moved = shutil.copytree(venv.root, tmp_path_factory.mktemp("moved") / "checkout")
    assert not Environment(moved).is_ready(dev=False)
    monkeypatch.setattr(environment, "_interpreter", lambda: "another")
    assert not venv.is_ready(dev=False)


def test_a_failed_install_is_not_taken_for_a_finished_one(venv, monkeypatch):
    monkeypatch.setattr(installer, "install", Mock(side_effect=SetupError("no network")))
    with pytest.raises(SetupError):
        venv.prepare(dev=False)
    assert not venv.is_ready(dev=False)


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("SSLError: CERTIFICATE_VERIFY_FAILED", "does not trust"),
        ("Retrying after connection broken by", "cannot reach the package index"),
        ("No space left on device", "last words:\nNo space left on device"),
    ],
)
def test_pip_is_held_to_the_lock_and_its_failure_is_explained(monkeypatch, tmp_path, output, words):
    processes = MagicMock()
    processes.Popen.return_value.__enter__.return_value = Mock(stdout=[output], returncode=1)
    monkeypatch.setattr(installer, "subprocess", processes)
    with pytest.raises(SetupError, match=words):
        installer.install(Path("python"), tmp_path, dev=True)
    assert processes.Popen.call_args.args[0][-4:] == [
        "--constraint",
        "requirements.lock",
        "--editable",
        ".[dev]",
    ]


def test_the_command_is_handed_to_the_venvs_python(venv, monkeypatch):
    monkeypatch.setattr(launch, "ROOT", venv.root)
    monkeypatch.setattr(launch, "hand_over", hand_over := Mock())
    launch.run_in_venv(["-m", "fireworks"], dev=False, needs="nothing")
    hand_over.assert_called_once_with([str(venv.python), "-m", "fireworks"])


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [(SetupError("no disk"), 1, "fireworks: no disk\n"), (KeyboardInterrupt, 130, "")],
)
def test_a_set_up_that_stops_shows_no_traceback(monkeypatch, capsys, error, status, said):
    monkeypatch.setattr(launch, "provide_for", Mock(side_effect=error))
    with pytest.raises(SystemExit) as raised:
        launch.run_in_venv([], dev=False, needs="nothing")
    assert (raised.value.code, *capsys.readouterr()) == (status, "", said)


@pytest.fixture
def linux(monkeypatch):
    """A Debian without libEGL, whose user is not root and has sudo but no terminal."""
    fake = Mock(missing=["libEGL.so.1"], root=False, terminal=False, font=True)
    fake.run.side_effect = lambda *_, **__: fake.missing.clear()
    monkeypatch.setattr(system, "subprocess", fake)
    monkeypatch.setattr(system, "missing_libraries", lambda _: list(fake.missing))
    monkeypatch.setattr(system, "_has_a_font", lambda: fake.font)
    monkeypatch.setattr(system, "_on_a_terminal", lambda: fake.terminal)
    monkeypatch.setattr(qt_libraries, "is_root", lambda: fake.root)
    monkeypatch.setattr(qt_libraries, "package_manager", lambda: "apt-get")
    monkeypatch.setattr(shutil, "which", lambda name: name)
    return fake


@linux_only
@pytest.mark.parametrize(("who", "program"), [("root", "env"), ("terminal", "sudo")])
def test_missing_libraries_are_installed_as_root_or_through_sudo(linux, who, program):
    setattr(linux, who, True)
    system.provide_for("offscreen")
    command = linux.run.call_args.args[0]
    assert command[0] == program
    assert command[-1] == "apt-get update; apt-get install -y --no-install-recommends libegl1"


@linux_only
def test_with_nobody_to_answer_sudo_the_command_is_printed(linux):
    with pytest.raises(SetupError, match=r"sudo apt-get install .* libegl1"):
        system.provide_for("offscreen")
    linux.run.assert_not_called()


@linux_only
def test_an_install_that_did_not_help_is_reported(linux):
    linux.root = True
    linux.run.side_effect = None
    with pytest.raises(SetupError, match="lacks libEGL"):
        system.provide_for("offscreen")


@linux_only
def test_a_missing_font_is_only_a_warning(linux, capsys):
    linux.missing = []
    linux.font = False
    system.provide_for("offscreen")
    assert "fonts-dejavu-core" in capsys.readouterr().err


@linux_only
def test_nothing_is_installed_while_one_of_the_desktops_platforms_has_its_libraries(linux, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("DISPLAY", "gone")
    monkeypatch.setenv("WAYLAND_DISPLAY", "gone")
    monkeypatch.setattr(system, "missing_libraries", {"wayland": [], "xcb": ["libxcb-cursor.so.0"]}.get)
    system.provide_for("window")
    monkeypatch.delenv("WAYLAND_DISPLAY")
    monkeypatch.delenv("XDG_SESSION_TYPE", raising=False)
    with pytest.raises(SetupError, match="libxcb-cursor0"):
        system.provide_for("window")


@linux_only
@pytest.mark.parametrize("needs", ["nothing", "window"])
def test_nothing_is_installed_where_no_window_can_open(linux, monkeypatch, needs):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    linux.root = True
    linux.font = False
    system.provide_for(needs)
    linux.run.assert_not_called()


def script(name, monkeypatch, arguments):
    monkeypatch.setattr(bootstrap, "run_in_venv", run := Mock())
    runpy.run_path(str(bootstrap.ROOT / "scripts" / name))["main"](arguments)
    return run.call_args


@pytest.mark.parametrize(
    ("line", "needs"),
    [("", "window"), ("local --seed 7", "window"), ("local --help", "nothing"), ("check a.json", "nothing")],
)
def test_run_passes_its_arguments_on_and_knows_when_a_window_opens(monkeypatch, line, needs):
    call = script("run.py", monkeypatch, line.split())
    assert call.args == (["-P", "-m", "fireworks", *line.split()],)
    assert call.kwargs == {"dev": False, "needs": needs}


def test_the_test_script_runs_pytest_from_the_root(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    call = script("test.py", monkeypatch, ["-k", "bombs"])
    assert (call.args[0][:2], call.args[0][-2:]) == (["-m", "pytest"], ["-k", "bombs"])
    assert (call.kwargs["dev"], Path.cwd()) == (True, bootstrap.ROOT)
