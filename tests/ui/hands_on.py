"""What a player does with the window. Clicks go through the window, so they land only on what is on top."""

import asyncio
import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QTabBar,
    QWidget,
)

from fireworks.engine import Game, Hint
from fireworks.model.launch_requests import HostGame
from fireworks.net.client.dialling import Dialling
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.ui.menus import commands
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.room.setup.seat import SeatTile
from fireworks.ui.theme import theme_of
from fireworks.ui.widgets.labels import ElidedText
from fireworks.ui.widgets.lists import ListView, RowList
from tests.pictures import NAMES, record_of

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle():
    """Let layouts and deletions happen."""
    for _ in range(3):
        for kind in (QEvent.Type.DeferredDelete, QEvent.Type.PolishRequest, QEvent.Type.LayoutRequest):
            QCoreApplication.sendPostedEvents(None, kind)


def wait(condition):
    """Handle events until something is true, and return it."""
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline
        QCoreApplication.processEvents()
    return result


def on(window, kind):
    wait(lambda: isinstance(window.current, kind))
    return window.current


def sees(window, text):
    wait(lambda: text in words(window))


def spot(widget):
    settle()
    assert widget.isVisible()
    top = widget.window()
    point = widget.rect().center()
    if isinstance(widget, QCheckBox):  # only its box and its words take a click
        point.setX(10)
    return top.windowHandle(), widget.mapTo(top, point)


def click(widget):
    handle, point = spot(widget)
    QTest.mouseClick(handle, LEFT, PLAIN, point)
    settle()


def double_click(widget):
    handle, point = spot(widget)
    QTest.mouseDClick(handle, LEFT, PLAIN, point)
    settle()


def hover(widget):
    QTest.mouseMove(*spot(widget))


def key(window, which, modifier=PLAIN):
    QTest.keyClick(window.window().windowHandle(), which, modifier)
    settle()


def type_text(window, text):
    """Key by key."""
    for letter in text:
        settle()
        code = {"\n": Qt.Key.Key_Return, "\b": Qt.Key.Key_Backspace}.get(letter) or ord(letter.upper()[0])
        held = Qt.KeyboardModifier.ShiftModifier if letter.isupper() else PLAIN
        QTest.sendKeyEvent(QTest.KeyAction.Click, window.windowHandle(), Qt.Key(code), letter, held)
    settle()


def shown(parent, kind=QWidget):
    settle()
    return [widget for widget in parent.findChildren(kind) if widget.isVisible()]


def button(parent, label):
    found = [each for each in shown(parent, QAbstractButton) if label in (each.text(), each.accessibleName())]
    assert found, f"no {label!r} among {[each.text() for each in shown(parent, QAbstractButton)]}"
    return found[-1]


def press(parent, label):
    click(button(parent, label))


def from_the_menu(table, label):
    (found,) = [each for each in commands(table.menu_actions) if each.text() == label]
    assert found.isEnabled()
    found.trigger()
    settle()


def give_up(table):
    from_the_menu(table, "Give up…")
    press(dialog(table.window()), "Give up")


def dialog(window):
    (only,) = shown(window, QDialog)
    return only


def rows(view):
    return [view.model().index(row).data() for row in range(view.model().rowCount())]


def pick(parent, text):
    """Click the row of a list that has this text as its title, or as a part of its detail."""
    ((view, row),) = [
        (view, row)
        for view in shown(parent, RowList)
        for row, each in enumerate(view.rows.items)
        if text == each.title or text in each.detail
    ]
    view.scrollTo(index := view.rows.index(row))
    point = view.viewport().mapTo(view.window(), view.visualRect(index).center())
    QTest.mouseClick(view.window().windowHandle(), LEFT, PLAIN, point)
    settle()


def words(parent):
    """All the text in sight."""
    texts = [widget.text() for widget in shown(parent, QLabel) + shown(parent, QAbstractButton)]
    texts += [text for view in shown(parent, ListView) for text in rows(view)]
    return "\n".join(filter(None, texts))


def hidden_words(parent):
    """All that a pointer or a screen reader could find, in widgets that are hidden too."""
    settle()
    return [
        (each.toolTip(), each.accessibleName(), each.accessibleDescription())
        for each in parent.findChildren(QWidget)
    ]


def sit(window, game, names=NAMES):
    window.navigator.local_game(record_of(game, names))
    settle()
    return window.current


def opening(game):
    return Game.from_deck(game.board.setup, game.deck)


def area(widget):
    settle()
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def lift(table):
    if table.session.covered:
        click(table.curtain.button)


def choose(table, move):
    """Pick the card that a move starts from, and return the move's button."""
    lift(table)
    card = table.model.view.touched_by(move)[0] if isinstance(move, Hint) else move.card
    click(table.hands.cards[card])
    return next(each for each in table.choices.buttons if each.offer.move == move)


def make(table, move):
    click(choose(table, move))
    if warning := shown(table.window(), QDialog):
        press(warning[0], "Do it anyway")


def clipped(top):
    """The text of widgets that are partly out of sight, or too small for it."""
    kinds = (QLabel, QAbstractButton, QComboBox, QLineEdit, QTabBar)
    widgets = [each for each in shown(top) if isinstance(each, kinds)]
    return [_text_of(each) for each in widgets if _is_out_of_sight(each) or _is_cramped(each)]


def _text_of(widget):
    if isinstance(widget, QTabBar):
        return widget.tabText(0)
    return (
        widget.currentText() if isinstance(widget, QComboBox) else widget.text()
    ) or widget.accessibleName()


def _is_out_of_sight(widget):
    """With larger text a page may scroll, so there it is enough to be within the page."""
    rect = widget.rect()
    while (parent := widget.parentWidget()) and not widget.isWindow() and not rect.isEmpty():
        if widget.objectName() == "scrolled" and theme_of(widget).text_scale > 1:
            return False
        rect.translate(widget.pos())
        if not parent.rect().contains(rect):
            return True
        widget = parent
    return False


def _is_cramped(widget):
    metrics = widget.fontMetrics()
    if isinstance(widget, QComboBox):
        may_be_cut = widget.minimumContentsLength() and widget.currentIndex()  # it lists names
        is_cut = widget.shown_text() != widget.currentText() and not may_be_cut
        return is_cut or metrics.height() > widget.height()
    if isinstance(widget, QLineEdit):
        room = widget.width() - 2 * widget.cursorRect().center().x()
        is_cut = not widget.text() and metrics.horizontalAdvance(widget.placeholderText()) > room > 0
        return is_cut or metrics.height() > widget.height()
    if isinstance(widget, QTabBar):
        return widget.sizeHint().width() > widget.width()
    if not widget.text() or widget.layout():  # it is a picture, or its labels are looked at
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        needed = metrics.boundingRect(widget.contentsRect(), Qt.TextFlag.TextWordWrap, widget.text())
        is_too_wide = needed.width() > widget.contentsRect().width() + 1
        return is_too_wide or widget.heightForWidth(widget.width()) > widget.height()
    # A name may be any length, so it alone may end in an ellipsis.
    may_be_cut = isinstance(widget, ElidedText) and widget.objectName() == "name"
    is_cut = widget.sizeHint().width() > widget.width() and not may_be_cut
    return is_cut or metrics.height() > widget.height()


def join(window, invite, name):
    press(window, "Join")
    window.current.name.setText(name)
    window.current.invite.setText(invite)
    click(window.current.go)  # the lists have buttons of the same name


def continue_at(window, where):
    """Continue the game on Home whose line says `where`."""
    window.navigator.home()
    if more := [each for each in shown(window, QAbstractButton) if each.text().endswith(" more…")]:
        click(more[0])
    buttons = [each for each in shown(window, QAbstractButton) if each.text() == "Continue"]
    [each for each in buttons if where in each.accessibleDescription()][-1].click()
    settle()


def hand_over(host, heir):
    press(host, "Leave")
    press(dialog(host), "Hand the table over…")
    press(dialog(host), heir.current.room.client.me.name)
    sees(heir, "asks you to host this table")
    press(heir, "Host it")


def seat_of(window, name):
    """In the set-up, or in a table's Players."""
    (found,) = [each for each in shown(window, SeatTile) if each.person.name == name]
    return found


def from_the_seat(window, name, label):
    seat = seat_of(window, name)
    click(seat.more)
    (found,) = [each for each in seat.menu.actions() if each.text() == label]
    seat.menu.close()
    found.trigger()
    settle()


def options(window, page):
    """Open a page of the rules and options, from the set-up or from a table."""
    if isinstance(window.current, LobbyScreen):
        click(window.current.change)
    else:
        from_the_menu(window.current, "Players…")
        press(window, "Rules and options…")
    pages = dialog(window).pages
    pages.setCurrentIndex([pages.tabText(place) for place in range(pages.count())].index(page))
    return dialog(window)


def gathered(open_window, *names):
    windows = [open_window() for _ in names]
    windows[0].navigator.lobby(HostGame(names[0], NetworkOptions("127.0.0.1", 0)))
    press(on(windows[0], LobbyScreen), "Copy the invite")
    for window, name in zip(windows[1:], names[1:], strict=True):
        join(window, f"“{QApplication.clipboard().text()}”.", name)
        on(window, LobbyScreen)
        sees(windows[0], name)
    return windows


def dealt(windows):
    press(windows[0], "Deal the cards")
    return [on(window, NetworkTable) for window in windows]


def chat_of(window):
    (chat,) = shown(window, ChatBox)
    return chat


def cut_off(guest, monkeypatch):
    """The guest's connection breaks, and stays broken until the returned function is called."""
    mended = asyncio.Event()

    class OnceMended(Dialling):
        async def connect(self, *elsewhere):
            await mended.wait()
            return await super().connect(*elsewhere)

    monkeypatch.setattr("fireworks.net.client.guest.Dialling", OnceMended)
    guest.current.room.client.link.close()
    sees(guest, "The connection to the host is lost")
    return mended.set


def appearance(window):
    settle()
    return window.grab().toImage(), words(window), hidden_words(window)
