"""Links in the chat open after a question, and all else stays text."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from fireworks.model.web_links import web_links
from fireworks.room.updates import CHAT_LENGTH, ChatLine
from fireworks.ui import appearance
from fireworks.ui.room.chat_lines import remark
from fireworks.ui.room.link_question import LinkQuestion
from tests.ui.hands_on import (
    LEFT,
    PLAIN,
    button,
    chat_of,
    clipped,
    dealt,
    dialog,
    gathered,
    key,
    press,
    rows,
    settle,
    shown,
    wait,
    words,
)

Key = Qt.Key
LOOKALIKE = "https://\u0430pple.example"


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    addresses = []

    def open_url(url):
        addresses.append(bytes(url.toEncoded().data()).decode())
        return True

    monkeypatch.setattr(QDesktopServices, "openUrl", open_url)
    return addresses


@pytest.fixture
def host(open_window):
    return gathered(open_window, "Ann 🎆🎆🎆")[0]


def say(window, text):
    chat = chat_of(window)
    chat.field.setText(text)
    chat.field.returnPressed.emit()
    wait(lambda: any(line.endswith(text) for line in rows(chat.lines)))
    settle()
    return chat.lines


def points_on(lines, place):
    """Along each line of the newest remark, where the link with this number is."""
    rect = lines.visualRect(lines.sentences.index(len(rows(lines)) - 1))
    line = lines.fontMetrics().height()
    middles = range(rect.top() + line * 3 // 4, rect.bottom(), line)
    points = (QPoint(x, y) for y in middles for x in range(rect.width()))
    return [point for point in points if (lines.link_at(point.toPointF()) or (None, None))[1] == place]


def click_at(lines, point, mouse_button=LEFT):
    top = lines.window()
    QTest.mouseClick(top.windowHandle(), mouse_button, PLAIN, lines.viewport().mapTo(top, point))
    settle()


def ask(window, text):
    question = LinkQuestion(window.current, web_links(text), 0)
    settle()
    return question


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("see https://a.example/x?y=1#z.", ["https://a.example/x?y=1#z"]),
        ("(http://a.example/Hanabi_(game))!", ["http://a.example/Hanabi_(game)"]),
        ("“HTTPS://a.example”, <http://[2001:db8::1]>", ["HTTPS://a.example", "http://[2001:db8::1]"]),
        ("これhttps://a.example/花火。見て", ["https://a.example/花火"]),
        ("http://a.example,http://b.example", ["http://a.example", "http://b.example"]),
        ("http://a.example/2020/http://b.example", ["http://a.example/2020/http://b.example"]),
        ('<a href="http://a.example">http://b.example</a>', ["http://a.example", "http://b.example"]),
        ("http://a.example\\@b.example", ["http://a.example"]),
    ],
)
def test_a_link_ends_where_the_sentence_goes_on(text, written):
    assert [text[link.start : link.end] for link in web_links(text)] == written


@pytest.mark.parametrize(
    "text",
    [
        "file:///home/ann/notes.txt",
        "javascript:void(0) data:text/html,hi mailto:ann@a.example ftp://a.example",
        "xhttp://a.example http\u017f://a.example httpx://a.example",
        "www.a.example //a.example http:a.example",
        "https:// https://... https:///path https://a.example:99999 https://ann@",
        "https://a\u202e.example",
    ],
)
def test_nothing_but_a_sound_web_address_is_a_link(text):
    assert not web_links(text)


@pytest.mark.parametrize(
    ("text", "host", "address"),
    [
        (LOOKALIKE, "xn--pple-43d.example", "https://xn--pple-43d.example"),
        ("https://bank.example:pw@b.example:8/a@b", "b.example", "https://b.example:8/a@b"),
        ("https://a.example/\u202egpj.exe", "a.example", "https://a.example/%E2%80%AEgpj.exe"),
        ("HTTP://A.Example/Ü", "a.example", "http://a.example/%C3%9C"),
        ("http://3221225985/", "192.0.2.1", "http://192.0.2.1/"),
    ],
)
def test_the_question_shows_the_real_host_and_exactly_what_is_opened(window, opened, text, host, address):
    question = ask(window, text)
    assert (question.host.toPlainText(), question.address.toPlainText()) == (host, address)
    assert f"It leads to {host}. The whole address is {address}" in question.accessibleDescription()
    assert ("may imitate" in words(question)) == ("xn--" in host)
    assert ("is not the site" in words(question)) == ("@" in text)
    assert not opened
    press(question, "Open the link")
    assert opened == [address]
    assert not shown(window, QDialog)


def test_a_name_is_never_a_link():
    assert not remark(ChatLine("http://a.example", "hello")).links
    assert remark(ChatLine("http://a.ex", "http://a.ex")).link_spans() == [range(13, 24)]


def test_a_link_is_placed_by_qts_count_of_characters():
    assert remark(ChatLine("🎆", "🎆 http://a.example")).link_spans() == [range(7, 23)]


def test_a_click_asks_about_the_link_under_it_and_cancel_opens_nothing(host, opened):
    lines = say(host, "http://a.example or http://b.example ok")
    for place, site in enumerate(["a.example", "b.example"]):
        click_at(lines, points_on(lines, place)[3])
        assert dialog(host).host.toPlainText() == site
        press(dialog(host), "Cancel")
    assert not opened


def test_a_click_beside_a_link_or_with_another_button_asks_nothing(host):
    lines = say(host, "http://a.example")
    first, *_, last = points_on(lines, 0)
    click_at(lines, first - QPoint(8, 0))
    click_at(lines, last + QPoint(8, 0))
    click_at(lines, first, Qt.MouseButton.RightButton)
    assert not shown(host, QDialog)


def test_a_press_on_one_link_and_a_release_on_another_asks_nothing(host):
    lines = say(host, "http://a.example http://b.example")
    QTest.mousePress(lines.viewport(), LEFT, PLAIN, points_on(lines, 0)[3])
    QTest.mouseRelease(lines.viewport(), LEFT, PLAIN, points_on(lines, 1)[3])
    assert not shown(host, QDialog)


def test_a_link_looks_like_one_and_is_announced(host):
    lines = say(host, "http://a.example")
    QTest.mouseMove(host.windowHandle(), lines.viewport().mapTo(host, points_on(lines, 0)[3]))
    assert lines.viewport().cursor().shape() is Qt.CursorShape.PointingHandCursor
    assert "Has a link" in lines.sentences.index(0).data(Qt.ItemDataRole.AccessibleDescriptionRole)
    _, part = lines.itemDelegate().laid_out(lines.sentences.index(0)).formats()
    assert part.format.fontUnderline()


def test_markup_beside_a_link_stays_text(host):
    text = "<b>hi</b> &amp; <img src=x> http://a.example"
    lines = say(host, text)
    assert lines.itemDelegate().laid_out(lines.sentences.index(0)).text().endswith(text)


def test_enter_twice_opens_nothing_and_enter_on_a_plain_line_asks_nothing(host, opened):
    say(host, "file:///home/ann/notes.txt")
    say(host, "http://a.example")
    chat_of(host).field.setFocus()
    key(host, Key.Key_Backtab)
    key(host, Key.Key_Up)
    key(host, Key.Key_Return)
    assert not shown(host, QDialog)
    key(host, Key.Key_Down)
    key(host, Key.Key_Return)
    key(dialog(host), Key.Key_Return)
    assert not shown(host, QDialog)
    assert not opened


def test_the_keyboard_opens_any_link_of_a_teammates_line_during_a_game(open_window, opened):
    ann, bob = windows = gathered(open_window, "Ann", "Bob")
    dealt(windows)
    say(ann, "http://a.example and http://b.example")
    wait(lambda: rows(chat_of(bob).lines))
    chat_of(bob).field.setFocus()
    key(bob, Key.Key_Backtab)
    key(bob, Key.Key_Return)
    question = dialog(bob)
    wait(question.isActiveWindow)
    key(question, Key.Key_Down)
    assert question.which.currentText() == "Link 2 of 2"
    for _ in range(4):
        key(question, Key.Key_Tab)
    assert QApplication.focusWidget() is button(question, "Open the link")
    key(question, Key.Key_Return)
    assert opened == ["http://b.example"]


def test_without_a_browser_the_address_stays_to_be_copied(window, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    press(ask(window, "http://a.example"), "Open the link")
    assert "No browser could be started" in words(dialog(window))


@pytest.mark.parametrize("language", appearance.LANGUAGES)
def test_the_longest_host_is_all_in_sight_in_the_smallest_window(window, request, language):
    request.addfinalizer(lambda: appearance.install_language("en"))
    window.settings.language, window.settings.large_text = language, True
    window.apply_preferences()
    site = ".".join(["\u0430pple", *["w" * 56] * 4, "example"])
    question = ask(window, f"http://a.ex http://x@{site}/".ljust(CHAT_LENGTH, "花"))
    question.which.choose(1)
    wait(lambda: not question.host.verticalScrollBar().maximum() and not clipped(question))
    assert question.host.visibleRegion().boundingRect() == question.host.rect()
    assert window.rect().contains(question.panel.geometry())
