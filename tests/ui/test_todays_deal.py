from datetime import date

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from fireworks.bots import Conventions
from fireworks.engine import FIREWORKS, TABLETOP, Mode
from fireworks.games.daily_deal import deal_of
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.model.tries import stored_tries
from fireworks.play.saved_room import SavedRoom
from fireworks.room.commands.deals import BackToLobby, Configure, SetRoomOptions
from fireworks.room.commands.proposals import AskToTakeBack
from fireworks.room.commands.seats import SitOut, Watch
from fireworks.room.options import RoomOptions
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.table.share import postcard_of
from tests.ui.hands_on import dialog, gathered, give_up, on, options, press, sees, wait, words

DAY = date(2027, 3, 14)
NEXT_DAY = date(2027, 3, 15)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(day):
        monkeypatch.setattr("fireworks.system.calendar.today", lambda: day)

    set_to(DAY)
    monkeypatch.setattr("fireworks.model.daily._bots_score", lambda day, players: 20 + players)
    return set_to


def begin(window):
    window.settings.bot_pace_ms = 60_000
    window.navigator.todays_deal()
    press(window, "Deal the cards")
    return window.current


def test_todays_deal_goes_from_home_to_a_result_to_copy_and_sets_no_best(window):
    window.settings.bot_pace_ms = 60_000
    usual = window.settings.options_with_bots = GameOptions(Mode.RAINBOWS, TABLETOP, memory=True)
    press(window, "Today’s deal")
    sees(window, "23\nThe bots’ score")
    overlay = options(window, "The table")
    assert "take-backs" not in words(overlay)
    assert [overlay.pages.isTabVisible(page) for page in range(5)] == [False, True, False, True, True]
    overlay.conventions[Conventions.BASIC].click()
    overlay.reject()
    press(window, "Deal the cards")
    table = window.current
    assert not table.room.may(AskToTakeBack)
    assert not table.session.room_options.suggestions
    give_up(table)
    sees(window, "Today’s deal · The bots scored 23 · First day of a run")
    press(window, "Copy the result")
    assert "⬛⬛⬛⬛⬛ 0 of 25\n🤖 The bots scored 23" in QApplication.clipboard().text()
    record = table.session.finished_record
    assert record.game.deck == deal_of(DAY, 3).deck
    assert record.options == GameOptions(conventions=Conventions.BASIC, day=DAY)
    card = postcard_of(record, table.model.portraits, stored_tries(window.games.library))
    assert (card.code, card.caption) == ("", f"Fireworks · Deal of {DAY}")
    assert postcard_of(record, table.model.portraits, ()).caption.endswith("Not a first try")
    assert not window.games.standings(Filter())
    assert window.settings.options_with_bots.mode is usual.mode
    press(window, "Play again")
    assert window.current.session.options.day is None
    assert window.current.room.may(AskToTakeBack)


def test_deleting_a_try_gives_no_second_first_try(window):
    begin(window)
    window.navigator.home()
    press(window, "Delete")
    press(dialog(window), "Delete")
    assert not window.games.entries(Filter(), 9)
    give_up(begin(window))
    sees(window, "First try: Unfinished · The bots scored 23")
    assert "Copy the result" not in words(window)
    window.navigator.todays_deal()
    assert "so this is practice" in words(window)
    press(window, "+ A bot")
    assert "Only your first try counts" in words(window)


def test_a_look_at_the_cards_in_another_game_leaves_the_first_try_with_no_score(window):
    begin(window)
    window.navigator.todays_deal()
    assert "it never gets one" in words(window)
    give_up(begin(window))
    window.navigator.home()
    press(window, "Continue")
    give_up(window.current)
    assert [first.score for first in stored_tries(window.games.library)] == [None]


def test_todays_deal_moves_to_a_hosted_table_and_is_saved_with_it(window):
    window.settings.friends_anywhere = False
    press(window, "Today’s deal")
    press(window, "+ A friend")
    room = window.current.room
    assert SavedRoom.unpack(room.hosting.saved.pack()).state.next_deal.options.day == DAY
    press(window, "Another deal")
    assert (room.status.day, room.status.chosen_deal) == (None, False)


def test_a_game_keeps_the_day_on_which_it_was_dealt(window, set_date):
    key = begin(window).session.key
    window.navigator.home()
    press(window, "Today’s deal")
    assert window.current.session.key == key
    set_date(NEXT_DAY)
    give_up(window.current)
    sees(window, "Deal of 2027-03-14")
    set_date(DAY)
    window.navigator.home()
    assert "0 of 25" in words(window)
    set_date(NEXT_DAY)
    QApplication.sendEvent(window.current, QEvent(QEvent.Type.WindowActivate))
    assert "Make it 2 days in a row" in words(window)
    set_date(DAY)
    window.navigator.todays_deal()
    set_date(NEXT_DAY)
    press(window, "Deal the cards")
    give_up(window.current)
    window.navigator.home()
    assert "0 of 25 · 2 days in a row" in words(window)


def test_a_guests_try_is_kept_at_home_and_told_to_the_next_table(open_window, monkeypatch, tmp_path):
    homes = iter(("ann", "bob", "cleo"))

    def at_another_computer():
        monkeypatch.setenv("FIREWORKS_HOME", str(tmp_path / next(homes)))
        return open_window()

    ann, bob, cleo = windows = gathered(at_another_computer, "Ann", "Bob", "Cleo")
    room = ann.current.room
    room.send(SetRoomOptions(RoomOptions(watchers=True)))
    room.send(SitOut(cleo.current.room.client.me.id, True))
    room.send(Configure(rules=TABLETOP, seed="1", day=DAY))
    assert room.status.rules == FIREWORKS
    sees(bob, "Today’s deal")
    cleo.current.room.send(Watch())
    wait(lambda: room.status.people[-1].watching)
    assert "seen this deal" not in words(ann)
    press(ann, "Deal the cards")
    wait(lambda: all(stored_tries(each.games.library) for each in windows))
    assert [first.names for each in windows for first in stored_tries(each.games.library)] == [
        ("Ann",),
        ("Bob",),
        (),
    ]
    assert [card.face for card in bob.current.session.view.hand] == [None] * 5
    for each in (ann, bob):
        each.current.session.give_up()
    sees(bob, "The bots scored 22 · First day of a run")
    room.send(BackToLobby())
    press(on(ann, LobbyScreen), "Today’s deal")
    sees(ann, "Bob has seen this deal already.")
    sees(bob, "Ann has seen this deal already.")
    sees(cleo, "Only watched")
    room.send(SitOut(room.status.people[-1].id, False))
    assert "seen this deal" not in words(ann)
