"""Typing presses nothing, and nothing but the player takes a text field's focus or draft."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from fireworks.engine import Discard, Hint, Mode, Play, Suit
from fireworks.room.commands.deals import BackToLobby, Start
from fireworks.room.commands.talk import Rename, Say
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from tests.pictures import after, deal
from tests.ui.hands_on import (
    LEFT,
    PLAIN,
    button,
    choose,
    click,
    cut_off,
    dealt,
    dialog,
    gathered,
    key,
    lift,
    make,
    on,
    options,
    press,
    seat_of,
    sees,
    shown,
    sit,
    spot,
    type_text,
    wait,
    words,
)

Key = Qt.Key
TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")
SENTENCES = [
    *("im ready", "no", "ok", "gg", "pardon", "Done!", " do it", "well played", "dd", "p\bno"),
    *("ja", "nö", "Danke schön", "d'accord", "ça va", "mdr", "c bon", "sí", "dale", "¿cómo?"),
    *("douzo", "nn", "どうぞ", "了解"),
]


def random_sentences(seed):
    random = Random(seed)
    letters = "pdcngmwe" * 3 + "htskxl PDCN'[]12é"
    return ["".join(random.choices(letters, k=random.randint(2, 6))) for _ in range(8)]


def give_focus(widget):
    """As Tab would leave it."""
    key(widget.window(), Key.Key_Tab)
    widget.setFocus()


def my_card(table):
    return table.model.view.hand[0].id


def their_card(table):
    return next(iter(table.hands.cards))


STARTS = {
    "the table": lambda table: None,
    "my card": lambda table: key(table.window(), Key.Key_Down),
    "their card": lambda table: [key(table.window(), each) for each in (Key.Key_Down, Key.Key_Up)],
    "Play, by click": lambda table: click(table.hands.cards[my_card(table)]),
    "a hint, by click": lambda table: click(table.hands.cards[their_card(table)]),
    "Play, by its letter": lambda table: [key(table.window(), each) for each in (Key.Key_Down, "P")],
    "Discard, by Tab": lambda table: give_focus(choose(table, Discard(my_card(table)))),
    "Leave": lambda table: give_focus(button(table, "Leave")),
}


def local_table(open_window):
    window = open_window()
    window.settings.aid_warnings = False
    return sit(window, deal(*TWO))


def lesson_table(open_window):
    window = open_window()
    window.navigator.lesson()
    while window.current.onward.isVisible():
        press(window, "Next")
    return window.current


def hosted_table(open_window):
    tables = dealt(gathered(open_window, "Ann", "Bob"))
    return in_front(tables[tables[0].model.view.board.current].window()).current


def in_front(window):
    window.activateWindow()
    wait(window.isActiveWindow)
    return window


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seated", [local_table, lesson_table, hosted_table])
def test_no_sentence_makes_a_move(open_window, monkeypatch, seated, start):
    table, moves = seated(open_window), []
    monkeypatch.setattr(table.session, "submit", moves.append)
    for sentence in SENTENCES + random_sentences(start):
        lift(table)
        table.model.look_at(None)
        table.model.select(None)
        table.setFocus()
        STARTS[start](table)
        type_text(table.window(), sentence + "\n\n")
        assert (moves, shown(table.window(), QDialog)) == ([], []), sentence
        table.window().setUpdatesEnabled(False)  # painting the same table for each sentence is slow


def test_a_sentence_puts_down_the_card_that_its_first_letter_chose(open_window):
    table = local_table(open_window)
    lift(table)
    key(table.window(), Key.Key_Down)
    type_text(table.window(), "dale\n")
    assert table.model.selected is None


def test_one_letter_after_a_click_is_a_sentence_too(open_window):
    table = local_table(open_window)
    for letter in "pdcng ":
        choose(table, Play(0) if letter in "pd" else Hint(1, Suit.RED))
        type_text(table.window(), letter + "\n\n")
        assert table.model.view.board.turn == 0
        assert "Typing makes no move" in words(table)
        table.model.select(None)


def test_text_from_an_input_method_is_typing(open_window):
    table = local_table(open_window)
    play, commit = choose(table, Play(0)), QInputMethodEvent()
    commit.setCommitString("どうぞ")
    QApplication.sendEvent(play, commit)
    type_text(table.window(), "\n\n")
    assert table.model.view.board.turn == 0


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ([Key.Key_Down, "P"], Play(4)),
        ([Key.Key_Down, Key.Key_Right, "D"], Discard(3)),
        ([Key.Key_Down, Key.Key_Up, "N"], Hint(1, 2)),
        ([Key.Key_Down, Key.Key_Up, "C"], Hint(1, Suit.YELLOW)),
        (["O", "K", Key.Key_Return, Key.Key_Down, "P"], Play(4)),
        ([Key.Key_Down, "D", "A", Key.Key_Down, "P"], Play(4)),
        ([Key.Key_Down, Key.Key_Return], Play(4)),
    ],
)
def test_a_move_takes_an_arrow_a_letter_and_enter(open_window, keys, move):
    table = local_table(open_window)
    lift(table)
    for each in keys:
        key(table.window(), each)
    assert not table.model.view.turns
    key(table.window(), Key.Key_Return)
    assert [turn.move for turn in table.model.view.turns] == [move]


def test_a_suggestion_waits_for_enter(open_window):
    table = local_table(open_window)
    lift(table)
    key(table.window(), "G", Qt.KeyboardModifier.ControlModifier)
    sees(table, "Enter makes the move.")
    suggested = table.model.previewed.move
    key(table.window(), Key.Key_Return)
    assert [turn.move for turn in table.model.view.turns] == [suggested]


def test_a_wildcards_other_colours_are_a_tab_away(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 m2", mode=Mode.WILDCARDS))
    lift(table)
    for each in (Key.Key_Down, Key.Key_Up, "C", Key.Key_Tab, Key.Key_Return):
        key(window, each)
    assert table.model.view.turns[0].move == Hint(1, Mode.WILDCARDS.colours[1])


def survives_typing(target, is_unpressed):
    for sentence in SENTENCES:
        give_focus(target)
        type_text(target.window(), sentence + "\n\n")
        if not is_unpressed():
            return False
    return True


def test_typing_neither_lifts_the_curtain_nor_plays_again(window):
    table = sit(window, deal(*TWO))
    assert survives_typing(table.curtain.button, lambda: table.session.covered)
    table.session.give_up()
    assert survives_typing(table.again, lambda: window.current is table)


def test_typing_does_not_go_on_in_a_lesson(window):
    window.navigator.lesson()
    assert survives_typing(window.current.onward, lambda: window.current.lesson.progress[0] == 1)


def test_typing_does_not_answer_a_warning(window):
    table = sit(window, after(deal(*TWO), "hint 1 red", "hint 0 5"))
    click(choose(table, Play(4)))
    assert survives_typing(button(dialog(window), "Do it anyway"), lambda: shown(window, QDialog))


def test_typing_neither_deals_nor_agrees_to_give_up(open_window, monkeypatch):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    sent = []

    def sends_nothing(label):
        with monkeypatch.context() as patch:
            patch.setattr(
                host.current.room.client.room, "handle", lambda member, command: sent.append(command)
            )
            return survives_typing(button(in_front(host), label), lambda: not sent)

    assert sends_nothing("Deal the cards")
    dealt(windows)
    guest.current.session.give_up()
    sees(host, "wants to give up")
    assert sends_nothing("Give up too")


def start_a_draft(field):
    click(field)
    field.clear()
    type_text(in_front(field.window()), "im redy")
    key(field.window(), Key.Key_Left)
    key(field.window(), Key.Key_Left)


def draft(window):
    field = window.focusWidget()
    assert isinstance(field, QLineEdit)
    return field.accessibleName(), field.text(), field.cursorPosition()


def give_up(*windows):
    for window in windows:
        window.current.session.give_up()
    wait(lambda: all(window.current.session.finished_record for window in windows))


def deal_again(host, guest):
    host.current.play_again()
    wait(lambda: not guest.current.session.finished_record and not host.current.session.finished_record)


def test_the_chat_keeps_its_draft_through_a_whole_visit(open_window, monkeypatch):
    host, guest = gathered(open_window, "Ann", "Bob")
    start_a_draft(guest.current.side.chat.field)
    kept = ("Say something", "im redy", 5)
    host.current.room.client.send(Start(0))
    on(host, NetworkTable), on(guest, NetworkTable)
    assert draft(guest) == kept
    mend = cut_off(guest, monkeypatch)
    type_text(guest, "\n")
    assert draft(guest) == kept
    assert "Not sent: there is no connection." in words(guest)
    mend()
    wait(lambda: "Not sent" not in words(guest) and guest.current.session.is_connected)
    give_up(host, guest)
    assert draft(guest) == kept
    deal_again(host, guest)
    assert draft(guest) == kept
    give_up(host, guest)
    host.current.room.client.send(BackToLobby())
    on(guest, LobbyScreen)
    key(guest, Key.Key_Up)
    type_text(guest, "a\n")
    sees(host, "Bob: im ready")


def test_chat_that_is_turned_off_keeps_the_line_and_says_why(open_window):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    press(options(host, "The table"), "Chat during play")
    press(host, "Done")
    dealt(windows)
    start_a_draft(guest.current.chat.field)
    key(guest, Key.Key_Up)
    type_text(guest, "\n")
    assert draft(guest) == ("Say something", "im redy", 5)
    assert "Not sent: chat is off during play." in words(guest)


def test_a_line_that_went_into_a_dead_connection_comes_back(open_window, monkeypatch):
    _, guest = gathered(open_window, "Ann", "Bob")
    start_a_draft(guest.current.side.chat.field)
    monkeypatch.setattr(guest.current.room.client.link, "send", lambda message: None)
    type_text(guest, "\n")
    cut_off(guest, monkeypatch)
    assert draft(guest)[1] == "im redy"


@pytest.mark.parametrize("name", ["Your name", "Seed"])
def test_news_in_the_lobby_leaves_a_field_alone(open_window, name):
    host, guest = gathered(open_window, "Ann", "Bob")
    if name == "Seed":
        options(host, "The deal")
    start_a_draft(next(each for each in shown(in_front(host), QLineEdit) if each.accessibleName() == name))
    guest.current.room.client.send(Rename("Robert"))
    guest.current.room.client.send(Say("hello"))
    sees(host, "Robert: hello")
    assert draft(host) == (name, "im redy", 5)


def test_half_a_name_waits_for_the_next_lobby(open_window):
    host, guest = gathered(open_window, "Ann", "Bob")
    start_a_draft(seat_of(guest, "Bob").name)
    host.current.room.client.send(Start(0))
    on(host, NetworkTable), on(guest, NetworkTable)
    give_up(host, guest)
    host.current.room.client.send(BackToLobby())
    lobby = on(guest, LobbyScreen)
    assert (seat_of(guest, "Bob").name.text(), lobby.room.client.me.name) == ("im redy", "Bob")


def test_a_note_that_is_being_written_outlasts_a_rematch(open_window):
    host, guest = windows = gathered(open_window, "Ann", "Bob")
    table = dealt(windows)[1]
    game = table.session.key
    table.setFocus()
    key(in_front(guest), Key.Key_Down)
    type_text(guest, "wred")
    give_up(host, guest)
    deal_again(host, guest)
    type_text(guest, " 4?\n")
    assert [note.text for note in guest.games.library.notes(game)] == ["red 4?"]


def test_a_table_that_is_cut_off_takes_no_move(open_window, monkeypatch):
    hosts, table = dealt(gathered(open_window, "Ann", "Bob"))
    guest = table.window()
    if moves := hosts.session.view.legal_moves():
        hosts.session.submit(moves[-1])
    wait(lambda: table.session.view.legal_moves())
    submitted = []
    monkeypatch.setattr(table.session, "submit", lambda move, **_: submitted.append(move))
    mend = cut_off(in_front(guest), monkeypatch)
    assert "No move can be made without a connection." in words(table)

    handle, start = spot(table.hands.cards[my_card(table)])
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(*spot(table.board.stacks_panel))
    QTest.mouseRelease(handle, LEFT, PLAIN, spot(table.board.stacks_panel)[1])
    click(choose(table, Play(my_card(table))))
    table.setFocus()
    for each in (Key.Key_Down, "P", Key.Key_Return, Key.Key_Return):
        key(guest, each)
    assert not submitted

    mend()
    wait(lambda: table.session.is_connected)
    table.model.select(None)
    make(table, Play(my_card(table)))  # with some deals, the host's hint has shown that it can't fit
    assert submitted == [Play(my_card(table))]
