"""What the table shows of a game, and its shortcuts for experts."""

import sys
from itertools import count

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from fireworks.engine import TABLETOP, Discard, Ending, Hint, Mode, Play, Suit
from fireworks.engine.deductions import efficiency_needed
from fireworks.engine.replay import position_at
from fireworks.games.deal import Rerun
from fireworks.model.hint_history import Places, places_of_turns
from fireworks.ui.art.board import Loss
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.widgets import click_guard
from fireworks.ui.widgets.lists import Sentence, SentenceList
from tests.pictures import after, deal, game_ending_in, record_of
from tests.ui.hands_on import (
    LEFT,
    PLAIN,
    area,
    choose,
    dealt,
    dialog,
    gathered,
    key,
    lift,
    make,
    press,
    settle,
    sit,
    spot,
    type_text,
    wait,
    words,
)

TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")


def test_lost_cards_say_whether_a_copy_is_left(window):
    table = sit(window, after(deal(*TWO), "hint 1 red", "discard g1", "discard y5", "discard r2"))
    lost = {
        suit: picture.state.cards for suit, picture in table.board.discards.items() if picture.state.cards
    }
    assert lost == {
        "green": ((1, Loss.HARMLESS),),
        "yellow": ((5, Loss.FOR_GOOD),),
        "red": ((2, Loss.ONE_LEFT),),
    }


def test_a_played_card_is_not_counted_as_left(window):
    table = sit(window, after(deal(*TWO), "play r1"))
    assert "1, 1, 2, 2, 3, 3, 4, 4, 5" in table.board.stacks[Suit.RED].accessibleDescription()


def test_the_log_knows_each_moves_places_in_the_hand_and_whether_the_card_was_hinted():
    view = after(deal(*TWO), "hint 1 red", "discard r3", "play r1", "play g1").view(0)
    assert places_of_turns(view) == [
        Places((False, False, False, True, True), False),
        Places((False, False, False, True, False), True),
        Places((False, False, False, False, True), False),
        Places((False, False, False, True, False), False),
    ]


def test_two_hints_in_a_round_are_each_said_and_only_the_newest_sparks(window):
    table = sit(
        window, after(deal("r1 g2 b3 w4 y5", "g1 g3 g4 b1 y2", "r2 r3 b2 b4 y1"), "hint 2 red", "hint 2 2")
    )
    lift(table)
    assert {card for card, widget in table.hands.cards.items() if widget.state.fresh} == {10, 12}
    said = [panel.bubble.accessibleName() for panel in table.hands.panels if panel.bubble.isVisible()]
    assert said == ["Cleo, these two are red", "Cleo, these two are 2s"]


def test_a_list_follows_new_lines_unless_it_is_being_read_back(qtbot):
    qtbot.addWidget(lines := SentenceList("Chat"))
    lines.resize(200, 100)
    lines.show()
    bar = lines.verticalScrollBar()
    for newest in (40, 41, 42):  # as in a full chat, the number of lines stays the same
        lines.present([Sentence("word " * (number % 41)) for number in range(newest - 40, newest)])
        assert bar.value() == bar.maximum() > 0
    bar.setValue(5)
    lines.present([Sentence("word")] * 60)
    assert bar.value() == 5


@pytest.mark.parametrize(
    ("card", "button", "move"),
    [
        (0, "Left", Play(0)),
        (1, "Right", Discard(1)),
        (5, "Left", Hint(1, Suit.RED)),
        (5, "Right", Hint(1, 2)),
    ],
)
def test_one_click_makes_a_move_for_those_who_ask_for_it(window, card, button, move):
    window.settings.one_click_moves = True
    table = sit(window, deal(*TWO))
    lift(table)
    handle, point = spot(table.hands.cards[card])
    QTest.mouseDClick(handle, Qt.MouseButton[f"{button}Button"], PLAIN, point)
    settle()
    assert [turn.move for turn in table.model.view.turns] == [move]


def test_one_click_on_a_wildcard_opens_its_colours(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "m2 r3 g1 b1 y2", mode=Mode.WILDCARDS))
    lift(table)
    table.model.move_at_once(5, second=False)
    assert (table.model.view.board.turn, len(table.choices.buttons)) == (0, 6)


def test_a_new_language_reaches_the_whole_table_and_the_game_goes_on(window):
    session = sit(window, after(deal(*TWO), "play r1")).session
    window.settings.language = "de"
    window.apply_preferences()
    try:
        assert window.current.session is session
        assert "Leave" not in words(window)
        make(window.current, Play(5))
        assert session.view.board.score == 2
    finally:
        window.settings.language = "en"
        window.apply_preferences()


def test_the_first_launch_leads_with_the_lesson(window):
    type_text(window, "\n")
    assert isinstance(window.current, LessonTable)


def test_the_log_can_list_the_hints_alone_and_efficiency_counts_what_they_got(window):
    window.settings.aid_marks = True
    table = sit(window, after(deal(*TWO), "play r1", "hint 0 green", "hint 1 red"))
    press(table, "Hints only")
    lines = enumerate(table.log.sentences.items)
    assert [line.number for row, line in lines if not table.log.isRowHidden(row)] == [2, 3]
    hinted = sum(card.told.touched for hand in table.model.view.hands for card in hand)
    needed = efficiency_needed(table.model.view)
    assert {f"{(1 + hinted) / 2:.2f}", f"{needed:.2f}"} <= set(words(table.prospects).splitlines())


def test_a_key_goes_to_a_place_in_my_hand(window):
    table = sit(window, deal(*TWO))
    lift(table)
    key(window, Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    type_text(window, "d\n")
    assert [turn.move for turn in table.model.view.turns] == [Discard(3)]


def test_the_header_says_when_a_game_is_played_on_and_by_which_rules(window):
    record = record_of(after(deal(*TWO, rules=TABLETOP), "play r1"))
    window.navigator.local_game(Rerun(record, 1).make_record(record.players))
    assert {"Standard · played on", "Tabletop rules"} <= set(words(window.current.header).split("\n"))


def test_possibilities_are_crossed_out_by_clicking_at_the_card(window):
    table = sit(window, deal(*TWO))
    lift(table)
    key(window, Qt.Key.Key_Down)
    type_text(window, "w2")
    for topic in ("red", "green", "blue", "red"):
        press(dialog(window), f"Cross out {topic}")
    press(dialog(window), "Keep it")
    state = table.hands.cards[4].state
    assert table.model.aids.notebook.read(0, 4) == "2 !g !b"
    assert (state.guess.suits, state.guess.ranks) == ({"red", "yellow", "white"}, {2})


def test_moves_made_while_another_window_was_in_front_pass_by_again(open_window):
    host, _ = windows = gathered(open_window, "Ann", "Bob")
    tables = dealt(windows)
    mover, other = sorted(tables, key=lambda table: not table.model.view.legal_moves())
    other.window().activateWindow()
    wait(other.isActiveWindow)
    mover.window().activateWindow()
    wait(mover.isActiveWindow)
    make(mover, mover.model.view.legal_moves()[-1])
    wait(lambda: other.model.view.board.turn)
    other.window().theme = replace(host.theme, motion=True)
    assert not other.animator.overlay.effects
    other.window().activateWindow()
    assert wait(lambda: other.animator.overlay.effects)


def test_clicking_a_hints_spot_again_does_not_lift_the_curtain_that_comes_there(window, monkeypatch):
    monkeypatch.setattr(click_guard, "monotonic", count(0, -1).__next__)  # the guard's time never runs out
    table = sit(window, deal(*TWO))
    lifts = area(table.curtain.button)
    both = area(choose(table, Hint(1, 1))) & lifts
    assert not both.isEmpty()
    for _ in range(2):
        QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, both.center())
        settle()
    assert (table.session.covered, table.model.view.board.turn) == (True, 1)


def test_the_show_is_played_even_if_the_last_move_comes_while_cards_still_fly(window):
    perfect = game_ending_in(Ending.PERFECT, players=2)
    window.theme = replace(window.theme, motion=True)
    table = sit(window, position_at(perfect, perfect.board.turn - 1))
    lift(table)
    assert table.animator.overlay.effects
    table.session.submit(perfect.turns[-1].move)
    assert not table.finale.isVisible()
    table.animator.overlay.advance(10_000)
    assert (table.finale.isVisible(), table.finale.score.text()) == (True, "0")


def test_result_shows_the_finale_and_tab_reaches_the_cards_first(window):
    table = sit(window, deal(*TWO))
    lift(table)
    key(window, Qt.Key.Key_Tab)
    assert table.focusWidget() is table.hands.cards[9]
    table.session.give_up()
    for label in ("Replay", "Result"):
        press(table, label)
    assert table.finale.isVisible()


def test_on_a_russian_layout_a_letter_goes_by_its_place_and_typing_still_makes_no_move(window, qapp):
    def press_the_key_of_d():
        scan_code = 32 + 8 * (sys.platform != "win32")
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            qapp.sendEvent(window.windowHandle(), QKeyEvent(kind, 0x412, PLAIN, scan_code, 2, 0, "\u0432"))

    table = sit(window, deal(*TWO))
    lift(table)
    for presses, moves in ((2, []), (1, [Discard(4)])):
        key(window, Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
        for _ in range(presses):
            press_the_key_of_d()
        key(window, Qt.Key.Key_Return)
        assert [turn.move for turn in table.model.view.turns] == moves
