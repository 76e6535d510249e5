"""What is said when no window can open. The real Qt fails here, on displays that lead nowhere."""

import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from fireworks.system import display_check, qt_libraries
from tests.cli.processes import FIREWORKS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11, Wayland and packages are Linux's")

VARIABLES = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET XDG_SESSION_TYPE QT_QPA_PLATFORM"
CURSOR = "libxcb-cursor.so.0"
PLUGINS = "Available platform plugins are: xcb, wayland, offscreen.\n"


@pytest.fixture(autouse=True)
def no_session(monkeypatch, tmp_path):
    for name in VARIABLES.split():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setattr(qt_libraries, "package_manager", lambda: "apt-get")
    monkeypatch.setattr(qt_libraries, "is_root", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name)


def complaint(command=FIREWORKS):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("fireworks: ")
    return done.stderr


@pytest.fixture
def lacking(monkeypatch):
    return lambda *names: monkeypatch.setattr(qt_libraries, "_loads", lambda name: name not in names)


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({}, "neither DISPLAY nor WAYLAND_DISPLAY is set"),
        ({"DISPLAY": "gone"}, "cannot connect to DISPLAY=gone"),
        ({"WAYLAND_DISPLAY": "gone"}, "cannot connect to WAYLAND_DISPLAY=gone"),
        ({"QT_QPA_PLATFORM": "xcb"}, "QT_QPA_PLATFORM=xcb needs DISPLAY, which is not set"),
    ],
)
def test_without_a_display_it_says_why_and_what_works(monkeypatch, variables, reason):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    if any(map(qt_libraries.missing_libraries, display_check.platforms_with_a_display())):
        pytest.skip("this system lacks that display's libraries")
    (line,) = complaint().splitlines()
    assert f"no display to open a window on ({reason})" in line
    assert "`fireworks check`" in line


def test_a_compositor_that_is_gone_is_named(monkeypatch, lacking):
    lacking()
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    monkeypatch.setenv("WAYLAND_DISPLAY", "gone")
    said = f"Failed to create wl_display (No such file or directory)\n{PLUGINS}"
    assert "(cannot connect to WAYLAND_DISPLAY=gone)" in display_check.why_no_window(said)


def test_one_platform_that_starts_is_enough_and_qt_is_still_heard(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xbc;Offscreen")
    script = "from fireworks.ui.application import run_with; run_with(lambda window: window.quit())"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0
    assert '"xbc"' in done.stderr


def test_an_unknown_platform_is_answered_with_the_known_ones(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xbc")
    message = complaint()
    assert "Qt has no plugin for QT_QPA_PLATFORM=xbc. Unset it, or choose from " in message
    assert "offscreen" in message


@pytest.mark.parametrize(("platform", "plugin"), [("win32", "windows"), ("darwin", "cocoa")])
def test_windows_and_macos_are_told_of_their_missing_plugin(monkeypatch, platform, plugin):
    monkeypatch.setattr(display_check, "sys", Mock(platform=platform))
    assert (
        display_check.why_no_window(PLUGINS) == f"Qt's {plugin} plugin is missing. Install Fireworks again."
    )


def test_a_missing_library_comes_with_the_command_to_type(monkeypatch, lacking):
    monkeypatch.setenv("DISPLAY", "gone")
    lacking(CURSOR)
    assert display_check.why_no_window(PLUGINS) == (
        f"this system lacks {CURSOR}. To install that, run:\n"
        "  sudo apt-get update && sudo apt-get install -y --no-install-recommends libxcb-cursor0"
    )


@pytest.mark.parametrize("arguments", [[], ["fireworks://join/abc"]])
def test_a_qt_that_cannot_be_imported_is_explained_too(monkeypatch, arguments):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    script = (
        "import sys; from fireworks import cli; from fireworks.system import qt_libraries;"
        "sys.modules['PySide6.QtCore'] = None; qt_libraries._loads = 'libEGL.so.1'.__ne__;"
        "sys.exit(cli.main())"
    )
    assert "this system lacks libEGL.so.1." in complaint([sys.executable, "-c", script, *arguments])


def test_libraries_are_not_blamed_when_there_is_no_display(lacking):
    lacking(CURSOR, "libEGL.so.1")
    assert "no display" in display_check.why_no_window("libEGL.so.1: cannot open shared object file")


def test_any_other_failure_is_given_in_qts_words(monkeypatch, lacking):
    monkeypatch.setenv("DISPLAY", "gone")
    lacking()
    assert display_check.why_no_window("GLIBC_2.34 not found").endswith("Its words:\nGLIBC_2.34 not found")


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("dnf", "run as root:\n  dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        ("zypper", "run as root:\n  zypper install -y 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "run as root:\n  pacman -S --needed --noconfirm xcb-util-cursor"),
        (None, "Install that with the system's package manager."),
    ],
)
def test_the_advice_suits_the_package_manager(monkeypatch, manager, ending):
    monkeypatch.setattr(qt_libraries, "package_manager", lambda: manager)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert qt_libraries.install_advice([CURSOR]).endswith(ending)


def test_a_library_is_missing_only_if_the_platform_needs_it(lacking):
    lacking(CURSOR)
    assert qt_libraries.missing_libraries("xcb") == [CURSOR]
    assert qt_libraries.missing_libraries("offscreen") == []


def test_the_loader_says_whether_a_library_is_there():
    assert qt_libraries._loads("libz.so.1")
    assert not qt_libraries._loads("libfireworks-has-no-such.so.1")
