"""What differs between systems: links, keys and menus. A Mac's answers are stood in for."""

import asyncio
import subprocess
import sys
import textwrap
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from fireworks.cli.output import CommandError
from fireworks.cli.window import importing_qt
from fireworks.model import link_inbox
from fireworks.text import key_names
from fireworks.ui import appearance
from fireworks.ui.link_receiver import LinkReceiver
from tests.cli.processes import FIREWORKS
from tests.pictures import NAMES
from tests.ui.hands_on import dialog, press, wait, words

LINK = "fireworks://join/abc"


def menu_actions(window):
    menus = [menu for menu in window.menuBar().findChildren(QMenu) if menu.title()]
    return {each.text(): each for menu in menus for each in menu.actions()}


def test_a_clicked_link_goes_to_the_open_window_and_starts_no_second_one(window, home):
    LinkReceiver(window)
    with subprocess.Popen([*FIREWORKS, LINK]) as second:
        try:
            wait(lambda: second.poll() is not None)
        finally:
            second.kill()
    assert (second.returncode, window.current.invite.text()) == (0, LINK)
    window.quit()
    assert not list((home / "links").iterdir())
    assert not link_inbox.send(home, LINK)


def test_a_link_that_arrives_as_an_event_is_an_invite_too(window):
    LinkReceiver(window).open_url(QUrl(LINK))
    assert window.current.invite.text() == LINK


def test_a_link_that_arrives_before_the_window_is_opened_in_it():
    script = textwrap.dedent(f"""
        from PySide6.QtCore import QTimer, QUrl
        from PySide6.QtGui import QFileOpenEvent
        from fireworks.ui import application

        def create_window(app, create=application.create_window):
            app.sendEvent(app, QFileOpenEvent(QUrl("{LINK}")))
            return create(app)

        def report(window):
            print(window.current.invite.text())
            window.quit()

        application.create_window = create_window
        application.run_with(lambda window: QTimer.singleShot(0, lambda: report(window)))
    """)
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).strip() == LINK


def test_tab_stops_at_every_control_whatever_the_system_prefers(qapp, open_window):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    open_window()
    assert qapp.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


@pytest.mark.parametrize("is_a_mac", [False, True])
def test_menus_and_keys_follow_the_system(open_window, monkeypatch, is_a_mac):
    monkeypatch.setattr(key_names, "IS_A_MAC", is_a_mac)
    window = open_window()
    actions = menu_actions(window)
    keys = [each.shortcut().toString() for each in actions.values() if not each.shortcut().isEmpty()]
    assert len(set(keys)) == len(keys)
    assert ({"F1", "F2"} <= set(keys), {"Ctrl+?", "Ctrl+M"} <= set(keys)) == (not is_a_mac, is_a_mac)
    moved = {
        text for text, each in actions.items() if text and each.menuRole() is not QAction.MenuRole.NoRole
    }
    assert moved == {"Preferences…", "Quit", "About Fireworks"}
    actions["Keyboard shortcuts"].trigger()
    assert ("Return" in words(dialog(window)), "Enter" in words(dialog(window))) == (is_a_mac, not is_a_mac)


def test_check_this_computer_gives_a_report_to_copy(window, home):
    window.settings.name = NAMES[0]
    menu_actions(window)["Check this computer"].trigger()
    wait(lambda: dialog(window).findings)
    press(dialog(window), "Copy details for a bug report")
    report = QApplication.clipboard().text()
    assert {"storage: ok", "listening: ok", "router: skipped"} <= {
        line.split(".")[0] for line in report.split("\n")
    }
    assert not any(private in report for private in (NAMES[0], home.name, "127.0.0.1", "fireworks://"))


def test_closing_the_check_early_closes_its_table(window):
    menu_actions(window)["Check this computer"].trigger()
    wait(asyncio.all_tasks)
    dialog(window).reject()
    assert wait(lambda: not asyncio.all_tasks())


@pytest.mark.parametrize(("increased", "theme"), [(1, "contrast"), (0, "dark")])
def test_an_older_mac_is_asked_for_the_contrast_that_its_qt_cannot_tell(monkeypatch, increased, theme):
    workspace = SimpleNamespace(accessibilityDisplayShouldIncreaseContrast=lambda: increased)
    classes = {"NSWorkspace": SimpleNamespace(sharedWorkspace=lambda: workspace)}
    monkeypatch.setitem(sys.modules, "objc", SimpleNamespace(lookUpClass=classes.get))
    monkeypatch.setattr(appearance, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(appearance, "QGuiApplication", SimpleNamespace(styleHints=object))
    assert appearance.default_theme_name() == theme


def test_a_mac_that_is_too_old_for_its_qt_is_told_so(monkeypatch):
    monkeypatch.setattr("fireworks.cli.window.sys", SimpleNamespace(platform="darwin"))
    with pytest.raises(CommandError, match=r"macOS 15\.4"), importing_qt():
        raise ImportError("dlopen(QtCore.abi3.so): Symbol not found: __ZNSt3__117bad_function_callD1Ev")
