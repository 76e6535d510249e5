"""The checks before a window opens. Sockets, libraries and package managers are all stand-ins."""

import ctypes
import shutil
import socket
import sys
from unittest.mock import MagicMock, Mock

import pytest

from fireworks.system import display_check, qt_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11, Wayland and packages are Linux's")

VARIABLES = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET XDG_SESSION_TYPE QT_QPA_PLATFORM"
CURSOR = "libxcb-cursor.so.0"


@pytest.fixture(autouse=True)
def no_session(monkeypatch, tmp_path):
    for name in VARIABLES.split():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setattr(qt_libraries, "package_manager", lambda: "apt-get")
    monkeypatch.setattr(qt_libraries, "is_root", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name)


@pytest.fixture
def obstacle(monkeypatch):
    def find(*, x_answers=False, missing=(), plugins=("xcb", "wayland", "offscreen"), **variables):
        monkeypatch.setattr(display_check, "x_server_answers", lambda: x_answers)
        monkeypatch.setattr(display_check, "missing_libraries", lambda _: list(missing))
        monkeypatch.setattr(display_check, "_plugins", lambda: set(plugins))
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return display_check.window_obstacle()

    return find


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({}, "neither DISPLAY nor WAYLAND_DISPLAY is set"),
        ({"DISPLAY": ":7"}, "cannot connect to DISPLAY=:7"),
        ({"WAYLAND_DISPLAY": "gone"}, "cannot connect to WAYLAND_DISPLAY=gone"),
        ({"QT_QPA_PLATFORM": "xcb"}, "QT_QPA_PLATFORM=xcb needs DISPLAY, which is not set"),
    ],
)
def test_without_a_display_it_says_why_and_what_works(obstacle, variables, reason):
    message = obstacle(**variables)
    assert f"no display to open a window on ({reason})" in message
    assert "`fireworks check`" in message


@pytest.mark.parametrize(
    "session",
    [
        {"DISPLAY": ":7", "x_answers": True},
        {"DISPLAY": ":7", "x_answers": True, "WAYLAND_DISPLAY": "gone"},
        {"QT_QPA_PLATFORM": "offscreen"},
        {"QT_QPA_PLATFORM": "xcb;Offscreen:size=1"},
    ],
)
def test_one_platform_that_starts_is_enough(obstacle, session):
    assert obstacle(**session) is None


def test_a_live_compositor_is_enough(obstacle, monkeypatch, tmp_path):
    probe = MagicMock()
    monkeypatch.setattr(socket, "socket", lambda _: probe)
    assert obstacle(WAYLAND_DISPLAY="live") is None
    probe.__enter__().connect.assert_called_once_with(f"{tmp_path}/live")


@pytest.mark.parametrize(("platform", "plugin"), [("win32", "windows"), ("darwin", "cocoa")])
def test_windows_and_macos_need_only_their_plugin(obstacle, monkeypatch, platform, plugin):
    monkeypatch.setattr(display_check, "sys", Mock(platform=platform))
    assert obstacle(plugins=[plugin]) is None
    assert obstacle() == f"Qt's {plugin} plugin is missing. Install Fireworks again."


def test_an_unknown_platform_is_answered_with_the_known_ones(obstacle):
    assert obstacle(QT_QPA_PLATFORM="xbc") == (
        "Qt has no plugin for QT_QPA_PLATFORM=xbc. Unset it, or choose from offscreen, wayland, xcb."
    )


def test_the_installed_plugins_are_found():
    assert {"offscreen", "xcb"} <= display_check._plugins()


def test_a_missing_library_comes_with_the_command_to_type(obstacle):
    assert obstacle(DISPLAY=":7", missing=[CURSOR]) == (
        f"this system lacks {CURSOR}. To install that, run:\n"
        "  sudo apt-get update && sudo apt-get install -y --no-install-recommends libxcb-cursor0"
    )


def test_libraries_are_not_blamed_when_there_is_no_display(obstacle):
    assert "no display" in obstacle(missing=[CURSOR])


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


def test_a_library_is_missing_only_if_the_platform_needs_it_and_the_loader_lacks_it(monkeypatch, tmp_path):
    (tmp_path / "libGL.so.1").touch()
    monkeypatch.setattr(qt_libraries, "_system_folder", lambda: str(tmp_path))
    monkeypatch.setattr(qt_libraries, "_loads", lambda name: name not in (CURSOR, "libGL.so.1"))
    assert qt_libraries.missing_libraries("xcb") == [CURSOR]
    assert qt_libraries.missing_libraries("offscreen") == []


@pytest.mark.parametrize(("error", "answers"), [(0, True), (1, False)])
def test_libxcb_says_whether_the_x_server_answers(monkeypatch, error, answers):
    xcb = Mock(**{"xcb_connect.return_value": 1, "xcb_connection_has_error.return_value": error})
    monkeypatch.setattr(ctypes, "CDLL", lambda _: xcb)
    assert display_check.x_server_answers() is answers
    xcb.xcb_disconnect.assert_not_called()


def test_without_libxcb_to_ask_the_window_is_given_its_chance(monkeypatch):
    monkeypatch.setattr(ctypes, "CDLL", Mock(side_effect=OSError))
    assert display_check.x_server_answers()
