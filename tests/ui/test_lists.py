"""The list that people, nearby tables and unfinished games are picked from."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester

from fireworks.ui.screen import Screen
from fireworks.ui.widgets.layouts import column
from fireworks.ui.widgets.lists import Row, RowList
from tests.ui.hands_on import button, key, pick, press, rows


def people(*names):
    return [Row(name, name, "away") for name in names]


@pytest.fixture
def removed():
    return []


@pytest.fixture
def view(window, removed):
    view, screen = RowList("Players"), Screen(window)
    QAbstractItemModelTester(view.rows, QAbstractItemModelTester.FailureReportingMode.Warning, view)
    remove = view.button("Remove", removed.append, applies=lambda name: name != "Ann")
    screen.setLayout(column((view, 1), remove))
    window.go(screen)
    view.present(people("Ann", "Bob", "Cleo"))
    return view


def test_a_button_acts_on_the_row_that_was_clicked(window, view, removed):
    pick(window, "Bob")
    press(window, "Remove")
    assert removed == ["Bob"]


def test_the_keyboard_alone_picks_a_row_and_acts_on_it(window, view, removed):
    view.setFocus()
    for each in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        key(window, each)
    assert removed == ["Cleo"]


def test_the_selection_follows_its_row(window, view):
    pick(window, "Cleo")
    view.present(people("Cleo", "Ann"))
    assert (view.selected, view.current_row) == ("Cleo", 0)


def test_a_button_is_disabled_where_it_does_not_apply_and_hands_back_the_focus(window, view):
    pick(window, "Bob")
    press(window, "Remove")
    view.present(people("Ann", "Cleo"))
    assert not button(window, "Remove").isEnabled()
    assert window.focusWidget() is view


def test_an_empty_list_selects_nothing(window, view):
    view.present([])
    assert (view.selected, button(window, "Remove").isEnabled()) == (None, False)


def test_a_screen_reader_hears_the_whole_row_and_what_a_button_would_act_on(window, view):
    pick(window, "Bob")
    assert rows(view)[1] == button(window, "Remove").accessibleDescription() == "Bob\naway"


def test_a_tooltip_is_never_markup(view):
    view.present([Row(1, "Ann", tooltip="<b>Ann")])
    assert view.rows.index(0).data(Qt.ItemDataRole.ToolTipRole) == "<qt>&lt;b>Ann</qt>"
