"""Choosing a table's set of conventions, and whether it previews hints."""

from PySide6.QtCore import Qt

from fireworks.bots import Conventions
from fireworks.engine import Game
from fireworks.games.options import GameOptions
from fireworks.text.rules import conventions_line
from tests.pictures import record_of
from tests.ui.hands_on import click, dealt, gathered, key, lift, options, press, sees, wait, words


def test_a_set_is_chosen_by_keyboard_explained_remembered_and_kept_for_the_next_game(window):
    window.navigator.new_game()
    choices = options(window, "Conventions").conventions
    assert choices[Conventions.NONE].isChecked()
    choices[Conventions.NONE].setFocus()
    key(window, Qt.Key.Key_Right)
    assert choices[Conventions.BASIC].accessibleDescription() == conventions_line(Conventions.BASIC)
    assert conventions_line(Conventions.BASIC) in words(window)
    press(window, "Done")
    press(window, "Deal the cards")
    first = window.current.session
    first.give_up()
    window.current.play_again()
    wait(lambda: window.current.session is not first)
    assert window.current.session.agreement.conventions is Conventions.BASIC
    window.navigator.new_game()
    assert "Basic conventions" in words(window)


def test_a_guest_sees_the_set_in_the_lobby_and_during_the_game(open_window):
    ann, bob = windows = gathered(open_window, "Ann", "Bob")
    click(options(ann, "Conventions").conventions[Conventions.ALL])
    press(ann, "Done")
    sees(bob, "All conventions")
    dealt(windows)
    press(bob, "Players")
    press(bob, "Rules and options…")
    assert conventions_line(Conventions.ALL) in words(bob)


def test_hints_are_previewed_until_the_table_turns_that_off(window):
    window.navigator.local_game(record_of(Game.deal(2, seed=1)))
    lift(table := window.current)
    assert table.model.may_preview_hints
    click(options(window, "The table").ticks["hint_preview"])
    assert not table.model.may_preview_hints


def test_a_memory_game_previews_no_hint(window):
    window.navigator.local_game(record_of(Game.deal(2, seed=1), options=GameOptions(memory=True)))
    lift(table := window.current)
    assert not table.model.may_preview_hints
