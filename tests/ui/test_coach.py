from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMenu

from fireworks.bots import Conventions
from fireworks.games.options import GameOptions
from fireworks.system.worker import Worker
from tests.pictures import after, deal, record_of
from tests.ui.hands_on import clipped, dialog, key, lift, press, shown, sit, wait, words

SAVED = after(deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 y3", first=1), "discard r3", "hint 1 5", "hint 0 3")
CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_hint_is_explained_from_a_button_a_key_and_the_log_until_the_table_turns_that_off(window):
    lift(table := sit(window, SAVED))

    def from_the_log():
        table.log.customContextMenuRequested.emit(table.log.visualRect(table.log.model().index(3)).center())
        (menu,) = shown(table, QMenu)
        menu.close()
        menu.actions()[0].trigger()

    for ask in (lambda: key(window, "E", CONTROL), lambda: press(table, "Explain the hint"), from_the_log):
        ask()
        assert "Keep it: it may be a last copy." in words(dialog(window))
        assert "red 3" in words(dialog(window))
        assert not clipped(dialog(window))
        dialog(window).reject()
    table.coach.ask.trigger()
    table.session.cover()
    assert not shown(window, QDialog)

    lift(table)
    press(table, "Players")
    press(dialog(window), "Allow “Explain the hint”")
    assert not table.coach.ask.isEnabled()
    assert not table.coach.button.isVisible()


def test_a_memory_game_has_no_coach(window):
    window.navigator.local_game(
        record_of(SAVED, options=GameOptions(memory=True, conventions=Conventions.FINESSES))
    )
    lift(table := window.current)
    assert not table.coach.ask.isEnabled()
    assert table.room.client.status.game_options.conventions is Conventions.FINESSES


def test_each_chop_is_marked_and_spoken(window):
    window.settings.aid_chops = True
    lift(table := sit(window, SAVED))
    marked = {card: widget for card, widget in table.hands.cards.items() if widget.state.chop}
    assert set(marked) == {1, 7}
    assert all("chop" in each.toolTip() and "chop" in each.accessibleName() for each in marked.values())


def test_a_suggestion_is_dropped_if_the_table_is_covered_meanwhile(window):
    lift(table := sit(window, SAVED))
    table.model.suggest()
    table.session.cover()
    later = []
    Worker().run(list, later.append)
    wait(lambda: later)
    assert (table.model.selected, table.model.aside) == (None, "")
