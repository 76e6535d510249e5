"""From Home to the deal: how few steps it takes, and what the one set-up can do."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from fireworks.bots import Level
from fireworks.engine import Discard, Mode
from fireworks.games.portraits import Portrait
from fireworks.games.record import Origin
from fireworks.net.protocol.invite import read_invite
from fireworks.room.options import ClockOptions
from fireworks.room.updates import Bookmark, Line
from fireworks.ui.room.lesson import GuestsLesson
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from tests.pictures import after, deal
from tests.ui.hands_on import (
    button,
    click,
    dealt,
    dialog,
    from_the_menu,
    from_the_seat,
    gathered,
    join,
    key,
    make,
    on,
    options,
    press,
    seat_of,
    sees,
    shown,
    sit,
    type_text,
    wait,
    words,
)


def gold(window):
    buttons = shown(window, QAbstractButton)
    return [each.text() or each.accessibleName() for each in buttons if is_gold(each)]


def is_gold(button):
    return button.objectName() == "primary" or getattr(button, "is_gold", False)


def words_to_read(window):
    hints = [field.text() or field.placeholderText() for field in shown(window, QLineEdit)]
    return re.findall(r"[\w’]+", " ".join([words(window), *hints]))


def test_the_one_gold_thing_on_home_is_the_lesson_then_the_usual_way_then_a_saved_game(window):
    assert gold(window) == ["Learn to play"]
    window.settings.finished_lessons = ["first"]
    window.navigator.home()
    assert gold(window) == ["With bots"]
    sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    window.navigator.home()
    assert gold(window) == ["Continue"]


def test_a_game_with_bots_is_two_clicks_from_a_fresh_install(window):
    window.settings.bot_pace_ms = 60_000
    press(window, "With bots")
    assert "Playing a 5 earns no hint token" in words(window)
    assert gold(window) == ["Deal the cards"]
    press(window, "Deal the cards")
    assert [player.bot for player in window.current.session.players] == [None, Level.STEADY, Level.STEADY]


def test_an_invite_is_on_the_clipboard_three_clicks_from_a_fresh_install(window):
    for label in ("With friends", "On this network"):
        press(window, label)
    assert gold(window)[-1] == "Copy the invite"
    press(window, "Copy the invite")
    assert read_invite(QApplication.clipboard().text()) == window.current.room.hosting.invite


@pytest.mark.parametrize("in_the_field", [False, True])
def test_a_guest_who_pastes_an_invite_on_home_reads_under_60_words(open_window, in_the_field):
    guest = open_window()
    gathered(open_window, "Ann")
    guest.activateWindow()
    wait(guest.isActiveWindow)
    if in_the_field:
        click(guest.current.invite)
    read = words_to_read(guest)
    key(guest, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    on(guest, LobbyScreen)
    read += words_to_read(guest)
    menus = [menu for menu in guest.menuBar().actions() if menu.isVisible()]
    assert len(read) + len(menus) < 60


def test_inviting_a_friend_hosts_the_table_with_its_seats_and_its_deck(window):
    window.settings.friends_anywhere = False
    press(window, "Pass and play")
    type_text(window, "Ann\nBob")
    click(seat_of(window, "Ann").face)
    press(window, "Koala")
    click(window.current.decks.tiles[Mode.WILDCARDS])
    for label in ("+ A bot", "+ A friend"):
        press(window, label)
    room = window.current.room
    assert (room.is_local, room.status.mode) == (False, Mode.WILDCARDS)
    assert [person.name for person in room.status.next_players] == ["Ann", "Bob", "Robin"]
    assert seat_of(window, "Ann").face.portrait is Portrait.KOALA


def playing_on(window):
    """The set-up for going on from the second turn of a game of three that was given up."""
    game = deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2", "w1 w2 b2 g3 y1")
    table = sit(window, after(game, "play r1", "play r2"))
    table.session.give_up()
    table.model.look_at(1)
    from_the_menu(table, "Play on from here…")
    return table.session.finished_record


def test_playing_on_is_set_up_on_the_same_screen_where_a_bot_can_take_any_seat(window):
    window.settings.bot_pace_ms = 60_000
    old = playing_on(window)
    assert "Play on from turn 2" in words(on(window, LobbyScreen))
    assert not window.current.decks.isVisible()
    assert "+ A bot" not in words(window)
    from_the_seat(window, "Bob", "Put a bot here")
    assert "Robin takes Bob’s hand." in words(window)
    assert "Robin moves next." in words(window)
    from_the_seat(window, "Cleo", "Put a bot here")
    from_the_seat(window, "Ann", "Put a bot here")
    from_the_seat(window, "Wren", "Put a person here")
    from_the_seat(window, "Finch", "Play this hand myself")
    press(window, "Play on")
    record = window.current.room.client.room.state.record
    assert [(each.name, each.bot) for each in record.players[:2]] == [("Ann", None), ("Robin", Level.STEADY)]
    assert (record.origin, record.board.turn, record.game.deck) == (Origin.BRANCH, 1, old.game.deck)
    assert not any(window.settings.names)


def test_a_bot_in_the_first_of_two_peoples_seats_leaves_no_curtain(window):
    window.settings.bot_pace_ms = 60_000
    press(window, "Pass and play")
    type_text(window, "Ann\nBob\n")
    from_the_seat(window, "Ann", "Put a bot here")
    press(window, "Deal the cards")
    session = window.current.session
    assert ([each.name for each in session.players], session.has_curtain) == (["Robin", "Bob"], False)


def test_an_old_deal_waits_for_all_its_seats_and_a_friend_can_fill_one(open_window):
    ann, dev = open_window(), open_window()
    ann.settings.friends_anywhere = False
    old = playing_on(ann)
    from_the_seat(ann, "Cleo", "Free this seat for a friend")
    assert "This deal needs 3 players." in words(ann)
    assert not button(ann, "Play on").isEnabled()
    press(ann, "+ A friend")
    press(ann, "Copy the invite")
    join(dev, QApplication.clipboard().text(), "Dev")
    sees(on(dev, LobbyScreen), "The host chose the deal, and may know it")
    sees(ann, "Dev")
    press(ann, "Play on")
    view = on(dev, NetworkTable).model.view
    assert (view.seat, view.board.turn, view.board.score) == (2, 1, 1)
    assert ann.current.room.client.room.state.record.game.deck == old.game.deck
    assert ann.current.room.status.capacity == 6


def test_the_set_up_of_an_old_deal_leads_back_to_its_replay(window):
    playing_on(window)
    press(window, "Back to the replay")
    assert window.current.model.position.cursor == 1
    press(window, "Try a line")
    make(window.current, Discard(6))
    from_the_menu(window.current, "Play on from here…")
    press(window, "Back to the replay")
    assert window.current.model.bookmark == Bookmark(2, line=Line(1, (Discard(6),)))


def test_a_face_is_chosen_by_a_click_and_everyone_sees_it_at_the_table(open_window):
    ann, bob = windows = gathered(open_window, "Ann", "Bob")
    assert not seat_of(bob, "Ann").face.isEnabled()
    click(seat_of(bob, "Bob").face)
    press(bob, "Penguin")
    wait(lambda: seat_of(ann, "Bob").face.portrait is Portrait.PENGUIN)
    assert [table.model.portraits[1] for table in dealt(windows)] == [Portrait.PENGUIN] * 2


def test_a_clock_takes_any_bank_and_increment_and_the_summary_says_so(window):
    press(window, "Pass and play")
    clock = options(window, "Clocks").clock
    press(window, "Quick")
    for box, number in ((clock.minutes, 2), (clock.seconds, 7), (clock.per_turn, 13)):
        box.setValue(number)
    press(window, "Done")
    assert window.current.room.status.room_options.clock == ClockOptions(127, 13)
    assert "Clocks: 2:07 and 13 s a turn" in words(window)


def test_an_invited_newcomer_takes_the_lesson_and_keeps_their_seat(open_window):
    ann, bob = gathered(open_window, "Ann", "Bob")
    press(bob, "Learn while you wait")
    lesson = on(bob, GuestsLesson)
    sees(ann, "in the lesson")
    press(ann, "Deal the cards")
    assert "Still in the lesson: Bob." in words(dialog(ann))
    press(ann, "Deal the cards")
    sees(bob, "The game has begun")
    assert bob.current is lesson
    press(bob, "Go to the table")
    assert on(bob, NetworkTable).session.view.seat == 1
