"""Questions and explanations lie over the screen, in the one window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from fireworks.ui.widgets.overlay import confirm, open_overlays, show_message
from tests.pictures import deal
from tests.ui.hands_on import LEFT, PLAIN, button, click, dialog, key, lift, settle, shown, sit

Key = Qt.Key
TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")


def test_a_question_is_a_dialog_to_a_screen_reader_but_no_window(window):
    question = show_message(window.current, "Title", "Words")
    spoken = QAccessible.queryAccessibleInterface(question)
    assert spoken.role() is QAccessible.Role.Dialog
    assert [spoken.text(each) for each in (QAccessible.Text.Name, QAccessible.Text.Description)] == [
        "Title",
        "Words",
    ]
    assert question.window() is window


def test_tab_stays_in_a_question_and_escape_gives_the_focus_back(window):
    window.current.invite.setFocus()
    confirm(window.current, "Sure?", "", "Yes", print)
    stops = []
    for which in (Key.Key_Tab, Key.Key_Tab, Key.Key_Backtab):
        key(window, which)
        stops.append(QApplication.focusWidget().text())
    assert stops == ["Yes", "Cancel", "Yes"]
    key(window, Key.Key_Escape)
    assert not open_overlays(window)
    assert window.current.invite.hasFocus()


def test_a_question_keeps_keys_and_clicks_from_the_table(window):
    table = sit(window, deal(*TWO))
    lift(table)
    question = show_message(table, "Title", "Words")
    for card in table.hands.cards.values():
        if not question.panel.geometry().contains(card.mapTo(window, card.rect().center())):
            click(card)
    key(window, Key.Key_Left)
    key(window, Key.Key_F1)
    key(window, Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert (table.model.selected, open_overlays(window)) == (None, [question])
    assert not window.menuBar().isEnabled()
    key(window, Key.Key_Escape)
    assert not table.session.covered
    assert window.menuBar().isEnabled()


def test_overlays_stack_and_the_focus_never_falls_through(window):
    lowest, middle, top = (show_message(window, title, "") for title in "abc")
    middle.reject()
    settle()
    assert top.isAncestorOf(QApplication.focusWidget())
    key(window, Key.Key_Escape)
    assert open_overlays(window) == [lowest]
    assert QApplication.focusWidget() is button(lowest, "Close")


def test_a_click_beside_a_page_closes_it(window):
    window.navigator.lessons()
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, QPoint(2, 200))
    assert not open_overlays(window)


def test_a_long_message_scrolls_by_keyboard_above_its_button(window):
    (area,) = shown(show_message(window, "Title", "word " * 2000), QScrollArea)
    key(window, Key.Key_PageDown)
    assert area.verticalScrollBar().value() > 0
    assert not button(window, "Close").visibleRegion().isEmpty()


def test_closing_the_window_twice_asks_once(window, monkeypatch):
    screen = window.current
    monkeypatch.setattr(screen, "confirm_leaving", lambda leave: confirm(screen, "Leave?", "", "Yes", leave))
    window.close()
    window.close()
    assert dialog(window).windowTitle() == "Leave?"
