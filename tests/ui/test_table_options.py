"""Choosing a table's set of conventions, and whether it previews hints."""

from fireworks.ui.room.room_options import RoomOptionsForm
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fireworks.bots import Conventions
from fireworks.engine import Game
from fireworks.games.options import GameOptions
from fireworks.text.rules import conventions_line
from tests.pictures import record_of
from tests.ui.hands_on import click, dealt, dialog, gathered, lift, press, sees, wait, words


def test_a_set_is_chosen_by_keyboard_explained_remembered_and_kept_for_the_next_game(window):
    window.navigator.new_game()
    choice = window.current.form.conventions
    assert choice.value is Conventions.NONE
    QTest.keyClick(choice, Qt.Key.Key_Down)
    assert choice.accessibleDescription() == conventions_line(Conventions.BASIC)
    assert conventions_line(Conventions.BASIC) in words(window)
    press(window, "Deal the cards")
    first = window.current.session
    first.give_up()
    window.current.play_again()
    wait(lambda: window.current.session is not first)
    assert window.current.session.agreement.conventions is Conventions.BASIC
    window.navigator.new_game()
    assert window.current.form.conventions.value is Conventions.BASIC


def test_a_guest_sees_the_set_in_the_lobby_and_during_the_game(open_window):
    ann, bob = windows = gathered(open_window, "Ann", "Bob")
    QTest.keyClick(ann.current.form.conventions, Qt.Key.Key_End)
    sees(bob, conventions_line(Conventions.ALL))
    assert not bob.current.form.conventions.isEnabled()
    dealt(windows)
    assert "Standard · All conventions" in words(bob)
    press(bob, "Players")
    assert conventions_line(Conventions.ALL) in words(dialog(bob))


def test_hints_are_previewed_until_the_table_turns_that_off(window):
    window.navigator.local_game(record_of(Game.deal(2, seed=1)))
    lift(table := window.current)
    assert table.model.may_preview_hints
    press(table, "Players")
    click(dialog(window).findChild(RoomOptionsForm).ticks["hint_preview"])
    assert not table.model.may_preview_hints


def test_a_memory_game_previews_no_hint(window):
    window.navigator.local_game(record_of(Game.deal(2, seed=1), options=GameOptions(memory=True)))
    lift(table := window.current)
    assert not table.model.may_preview_hints
