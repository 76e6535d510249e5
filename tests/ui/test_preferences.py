"""A preference takes effect at once, is remembered, and loses nothing."""

import json

import pytest
from PySide6.QtCore import Qt

from fireworks.engine import Mode
from fireworks.model.aids import BEGINNER, EXPERT, Aid
from fireworks.model.preferences import Preferences
from fireworks.text import key_names
from fireworks.ui import appearance
from fireworks.ui.theme import LIGHT
from staging.games import largest, played
from tests.ui.hands_on import (
    button,
    chat_of,
    clipped,
    dealt,
    dialog,
    gathered,
    key,
    lift,
    press,
    sit,
    type_text,
    wait,
    words,
)


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    appearance.install_language("en")


def aids_of(settings):
    return {aid for aid in Aid if getattr(settings, aid)}


def change_to_german(window):
    window.navigator.preferences()
    dialog(window).language.choose("de")
    assert "Einstellungen" in words(dialog(window))
    assert dialog(window).language.hasFocus()
    key(window, Qt.Key.Key_Escape)


def test_preferences_take_effect_at_once_and_are_remembered(open_window):
    window = open_window()
    table = sit(window, largest().game)
    lift(table)
    window.navigator.preferences()
    for label in ("Day", "Expert", "Larger text", "Done"):
        press(dialog(window), label)
    assert (window.theme.sky, window.theme.text_scale) == (LIGHT.sky, 1.5)
    assert all(table.hands.cards[card.id].state.count for card in table.model.view.hand)
    assert not clipped(window)
    assert open_window().theme == window.theme


def test_a_preset_sets_every_aid_and_a_single_aid_leaves_the_presets(window):
    window.navigator.preferences()
    beginner, expert = (button(window, name) for name in ("Beginner", "Expert"))
    assert (aids_of(window.settings), beginner.isChecked()) == (BEGINNER, True)
    press(window, "Expert")
    assert (aids_of(window.settings), beginner.isChecked(), expert.isChecked()) == (EXPERT, False, True)
    press(window, "Single aids")
    press(window, "Count cards for me, with odds")
    assert (aids_of(window.settings), expert.isChecked()) == (EXPERT - {Aid.COUNTING}, False)


def test_settings_with_the_switches_that_are_gone_still_open(tmp_path):
    stored = {"version": 1, "aid_notes": False, "aid_dragging": False, "aid_marks": True}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    assert aids_of(Preferences(tmp_path)) == {Aid.WARNINGS, Aid.MARKS}


@pytest.mark.parametrize("is_covered", [True, False])
def test_a_new_language_leaves_the_game_and_the_curtain_as_they_were(window, is_covered):
    session = sit(window, largest().game).session
    if not is_covered:
        lift(window.current)
    change_to_german(window)
    assert (window.current.session, session.covered) == (session, is_covered)
    assert "Verlassen" in words(window)
    assert window.menuBar().actions()[0].text() == "&Spiel"


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_new_language_keeps_a_guests_seat_and_half_typed_chat(open_window, is_dealt):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    if is_dealt:
        dealt(windows)
    chat_of(guest).field.setFocus()
    type_text(guest, "Guten ")
    change_to_german(guest)
    type_text(guest, "Abend\n")
    assert wait(lambda: host.current.room.client.chat)[-1].text == "Guten Abend"
    assert chat_of(guest).field.placeholderText() != "Say something"


def test_a_new_language_keeps_what_history_was_asked_for(window):
    window.games.library.add(played(3, Mode.STANDARD, 5))
    window.navigator.history()
    press(window, "Filter")
    window.current.size_choice.choose(3)
    window.current.name.insert("Ann")
    change_to_german(window)
    assert (window.current.size_choice.currentText(), window.current.name.text()) == ("3 Spieler", "Ann")


@pytest.mark.skipif(key_names.IS_A_MAC, reason="a Mac has its own key")
def test_f11_enters_and_leaves_full_screen(window):
    key(window, Qt.Key.Key_F11)
    assert window.isFullScreen()
    key(window, Qt.Key.Key_F11)
    assert not window.isFullScreen()
