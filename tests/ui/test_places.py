"""Each hand has a place of its own, and nothing that comes and goes moves it."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from fireworks.bots import Level
from fireworks.engine import Discard, Ending, Game, HouseRules, Mode, Play
from fireworks.games.record import Player, SeatChange
from fireworks.model.speech import speeches
from fireworks.room.commands.talk import Say
from fireworks.room.commands.turns import Nudge, Pause
from fireworks.text.game import Narrator
from fireworks.ui.menus import commands
from fireworks.ui.table import keys
from fireworks.ui.widgets.buttons import Button
from staging.games import LONG_NAMES, played
from tests.pictures import after, deal, game_ending_in, record_of
from tests.ui.hands_on import (
    LEFT,
    PLAIN,
    clipped,
    dealt,
    dialog,
    from_the_menu,
    gathered,
    key,
    lift,
    press,
    sees,
    settle,
    shown,
    sit,
    spot,
    wait,
    words,
)

THREE = ("r1 g2 b3 w4 y5", "g1 g3 g4 b1 y2", "r2 r3 b2 b4 y1")


def cards_on(table):
    settle()
    hands = [card.card_rect(table) for card in table.hands.cards.values()]
    return hands + [table.board.stack_rect(suit, table) for suit in table.board.stacks]


def faceless(table):
    return {
        panel.seat for panel in table.hands.panels for card in panel.cards.values() if not card.state.face
    }


@pytest.mark.parametrize("players", [2, 4, 6])
def test_hands_are_apart_and_no_bubble_covers_a_card_even_with_larger_text(window, players):
    window.settings.large_text = True
    window.apply_preferences()
    game = Game.deal(players, mode=Mode.WILDCARDS, rules=HouseRules(extra_cards=1), seed=1)
    for _ in range(players):
        game = game.after(game.legal_moves()[-1])
    table = sit(window, game, LONG_NAMES)
    lift(table)
    assert not clipped(window)
    panels = table.hands.panels
    assert not any(one.geometry().intersects(other.geometry()) for one, other in combinations(panels, 2))
    assert len({panel.face.state for panel in panels}) == players
    bubbles = [panel.bubble.geometry() for panel in panels if panel.bubble.isVisible()]
    assert len(bubbles) == players - 1
    assert not any(card.intersects(bubble) for card in cards_on(table) for bubble in bubbles)


def test_nothing_that_appears_moves_a_card_and_news_fades_beside_a_pause(open_window):
    mover, other = sorted(
        dealt(gathered(open_window, "Ann", "Bob")), key=lambda table: not table.model.view.legal_moves()
    )
    before = cards_on(mover)
    for command, text in ((Nudge(), "nudges you"), (Say("word " * 30), "word"), (Pause(True), "has paused")):
        other.room.send(command)
        sees(mover, text)
        assert cards_on(mover) == before
    assert set(mover.notices.strips) == {"nudge"}
    assert not any(card.intersects(mover.notices.geometry()) for card in before)
    assert not mover.notices.geometry().intersects(mover.board.stacks_panel.geometry())
    mover.notices.strips["nudge"].timer.start(0)
    wait(lambda: not mover.notices.strips)
    assert "has paused" in words(mover)
    for card in mover.hands.cards:
        mover.model.select(card)
        mover.model.remark("word " * 30)
        assert cards_on(mover) == before
        assert not mover.callout.geometry().intersects(mover.choices.geometry())
    for table in (mover, other):
        table.session.give_up()
    wait(mover.finale.isVisible)
    assert not mover.log.isVisible()
    press(mover, "Replay")
    before = cards_on(mover)  # which have made room for the curve
    mover.review.open()
    assert cards_on(mover) == before
    press(mover, "Try a line")
    assert cards_on(mover) == before


@pytest.mark.parametrize("size", [(1366, 768), (1366, 700), (1024, 600), (1920, 1080)])
def test_a_pause_moves_no_card(window, size):
    window.resize(*size)
    lift(table := sit(window, deal(*THREE)))
    before = cards_on(table)
    table.room.send(Pause(True))
    sees(table, "Resume")
    assert cards_on(table) == before


def test_only_the_loss_of_a_last_copy_is_news(window):
    lift(table := sit(window, after(deal(*THREE), "discard y5", "discard g3")))
    assert words(table.notices) == "The last yellow 5 is gone, so its stack can’t be finished."
    assert [line.reason for line in table.log.sentences.items[1:]] == ["That was the last copy.", ""]


def test_a_suggested_discard_covers_nothing_of_the_hand_with_larger_text(window):
    window.settings.large_text = True
    window.apply_preferences()
    window.navigator.local_game(played(3, Mode.STANDARD, 24))
    lift(table := window.current)
    table.keys.suggestion.trigger()
    wait(lambda: table.model.advised)
    settle()
    assert not table.choices.geometry().intersects(table.hands.own.geometry())


def test_a_newcomer_does_not_say_the_hint_of_the_player_whose_seat_they_took(window):
    game = after(deal(*THREE), "hint 2 red")
    for before, speaks in (("Ann", True), ("Robin", False)):
        journal = (SeatChange(1, 0, Player(before, Level.STEADY), Player("Ann")),)
        window.navigator.local_game(record_of(game, journal=journal))
        lift(window.current)
        assert any(panel.bubble.isVisible() for panel in window.current.hands.panels) == speaks


def test_a_take_back_at_a_hosted_table_is_said_to_need_the_others(open_window):
    tables = dealt(gathered(open_window, "Ann", "Bob"))
    mover = next(table for table in tables if table.model.view.legal_moves())
    mover.model.submit(Play(mover.model.view.hand[0].id))
    wait(lambda: mover.model.may_take_back)
    press(mover, "Take back")
    assert "The other players must agree." in words(dialog(mover.window()))


def test_a_question_leaves_the_hands_and_the_stacks_in_sight(window):
    table = sit(window, deal(*THREE))
    lift(table)
    from_the_menu(table, "Give up…")
    question = dialog(window).panel.geometry()
    assert not any(card.intersects(question.translated(-table.pos())) for card in cards_on(table))


def test_a_hint_is_said_until_its_giver_moves_again_and_in_the_past_once_it_is_acted_on():
    game = after(deal(*THREE), "hint 1 green", "play g1")
    assert {seat: each.is_past for seat, each in speeches(game.view(2)).items()} == {0: True}
    assert not speeches(after(game, "play y1").view(0))


def test_a_long_name_is_shortened_to_its_first_word_unless_that_is_anothers_too():
    names = ["Bartholomew Featherstone", "Mary Shelley-Smith", "Mary Lou"]
    assert Narrator(names, 0, Mode.STANDARD).shortened().names == ["Bartholomew", "Mary Shelle…", "Mary Lou"]


def test_a_line_of_the_log_grows_to_say_who_was_told(window):
    table = sit(window, after(deal(*THREE), "play r1", "hint 2 red"), LONG_NAMES[1:])
    log = table.log
    hint = log.sentences.items[2]
    assert (hint.number, LONG_NAMES[3] in hint.caption) == (2, True)
    caption = log.itemDelegate().caption(hint)
    assert log.fontMetrics().height() < caption.size().height() <= log.sizeHintForRow(2)


def test_the_only_gold_is_the_suggested_move(window):
    window.navigator.local_game(played(3, Mode.STANDARD, 24))
    lift(table := window.current)
    press(table, "Suggest a move")
    wait(lambda: table.model.advised)
    assert isinstance(table.model.advised, Discard)
    assert [each.text() for each in shown(table, Button) if each.objectName() == "primary"] == ["Discard"]
    assert not table.header.banner.property("urgent")


@pytest.mark.parametrize("part", ["face", "card"])
def test_a_hand_is_seen_as_its_holder_sees_it_while_the_mouse_is_held_on_it(window, part):
    table = sit(window, deal(*THREE))
    lift(table)
    handle, point = spot(table.hands.panels[0].face if part == "face" else table.hands.cards[5])
    QTest.mousePress(handle, LEFT, PLAIN, point)
    for timer in filter(QTimer.isActive, table.hands.cards[5].findChildren(QTimer)):
        timer.timeout.emit()
    assert faceless(table) == {0, 1}
    QTest.mouseRelease(handle, LEFT, PLAIN, point)
    assert (faceless(table), table.model.selected) == ({0}, None)


def test_a_held_key_turns_a_hand_only_until_it_is_let_go(window, qapp, monkeypatch):
    monkeypatch.setattr(keys, "_HOLD_SECONDS", 0)
    table = sit(window, deal(*THREE))
    lift(table)
    key(window, Qt.Key.Key_Tab)
    QTest.keyPress(window.windowHandle(), "e")
    assert faceless(table) == {0, 1}
    qapp.sendEvent(window.windowHandle(), QKeyEvent(QEvent.Type.KeyRelease, Qt.Key.Key_E, PLAIN, "e"))
    assert faceless(table) == {0}


def test_a_replay_keeps_my_seat_at_the_bottom_whoevers_view_it_shows(window):
    window.settings.own_name = "Bob"
    window.navigator.replay(record_of(game_ending_in(Ending.BOMBS, players=3)))
    table = window.current
    assert "Bob" in words(table.hands.own)
    table.model.see_as(0)
    assert (table.hands.own.seat, faceless(table)) == (1, {0})


def test_the_menu_offers_no_take_back_before_a_move_and_no_cover_without_a_curtain(open_window):
    table = dealt(gathered(open_window, "Ann", "Bob"))[0]
    offered = {each.text() for each in commands(table.menu_actions) if each.isEnabled()}
    assert "Put the card down" in offered
    assert not offered & {"Take back my last move", "Cover the table", "Go to a message’s buttons"}


def test_the_table_menu_and_each_of_its_groups_fit_a_small_screen(open_window):
    table = dealt(gathered(open_window, "Ann", "Bob"))[0]
    assert len([each for each in table.menu_actions if each.isVisible() and each.text()]) <= 11
    assert max(menu.sizeHint().height() for menu in table.findChildren(QMenu)) < table.height()
