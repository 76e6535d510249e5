from collections import Counter
from itertools import permutations
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from fireworks.engine import Discard, Ending, Mode, Play, Suit
from fireworks.engine.deductions import count_hand, highest_score, pace
from fireworks.engine.replay import position_at
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.model.aids import Aid
from fireworks.ui.art.card_aids import Slip
from fireworks.ui.widgets.labels import tooltip_markup
from tests.pictures import after, deal, game_ending_in, random_game, record_of, twin
from tests.ui.hands_on import (
    LEFT,
    PLAIN,
    appearance,
    choose,
    click,
    dialog,
    hidden_words,
    key,
    lift,
    make,
    press,
    sit,
    spot,
    words,
)

TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")


@pytest.mark.parametrize("mode", Mode)
def test_counting_agrees_with_brute_force(mode):
    late = [
        game
        for seed in range(12)
        for game in random_game(seed, players=4, mode=mode)[:-1]
        if game.board.deck_size in (1, 4)
    ]
    assert late
    for game in late[:8]:
        view = game.view(game.board.current)
        unseen = [*(card.face for card in game.hands[view.seat]), *game.deck[-game.board.deck_size :]]
        hands = [
            each
            for each in permutations(unseen, 4)
            if all(face in card.told.candidates for face, card in zip(each, view.hand, strict=True))
        ]
        for place, count in enumerate(count_hand(view, view.seat)):
            tally = Counter(hand[place] for hand in hands)
            assert dict(count.odds) == pytest.approx(
                {face: number / len(hands) for face, number in tally.items()}
            )


def test_a_lost_last_copy_lowers_the_highest_score_and_frees_the_pace():
    game = deal(*TWO)
    assert (highest_score(game.board), pace(game.board)) == (25, 17)
    game = after(game, "discard y5")
    assert (highest_score(game.board), pace(game.board)) == (24, 17)


def every_aid(window):
    for aid in Aid:
        setattr(window.settings, aid, True)


def test_no_aid_gives_a_seat_anything_of_its_own_cards(window):
    every_aid(window)

    def seen(game):
        table = sit(window, game)
        lift(table)
        pictures = [
            appearance(window),
            [table.model.aids.warning(table.model.view, move) for move in game.legal_moves()],
        ]
        table.model.see_as_holder((game.board.current + 1) % 3)
        pictures.append(appearance(window))
        for letter in "GHTL":
            key(window, letter)
            pictures.append(words(window))
        return pictures

    game = position_at(game_ending_in(Ending.PERFECT, players=3, mode=Mode.WILDCARDS), 40)
    assert seen(game) == seen(twin(game, game.board.current, Random(1)))


@pytest.mark.parametrize("move", [Play(4), Discard(4)])
def test_a_move_that_my_own_knowledge_condemns_waits_for_a_second_thought(window, move):
    table = sit(window, after(deal(*TWO, first=1), "hint 0 5"))
    click(choose(table, move))
    assert ("bomb" if move == Play(4) else "last copy") in words(dialog(window))
    press(dialog(window), "Cancel")
    assert table.model.view.board.turn == 1
    assert not table.model.aids.warning(table.model.view, Play(3))  # a sure bomb too, but only to others


def test_a_note_follows_its_card_stays_private_and_is_in_the_replay(window):
    table = sit(window, deal(*TWO))
    lift(table)
    for each in (Qt.Key.Key_Right, Qt.Key.Key_Right, "W"):
        key(window, each)
    dialog(window).findChild(QLineEdit).setText("<i>secret")
    press(dialog(window), "Keep it")
    assert table.hands.cards[3].state.slips == (Slip("<i>secret"),)
    make(table, Play(0))
    assert "secret" not in str(hidden_words(window))
    lift(table)
    assert "secret" not in str(hidden_words(window))
    table.session.give_up()
    window.navigator.replay(window.games.library.record(window.games.library.entries(Filter())[0].key))
    card = window.current.hands.cards[3]
    assert card.state.slips == (Slip("<i>secret", window.current.model.portraits[0]),)
    assert "Ann’s note: <i>secret" in card.accessibleDescription()


def test_a_card_tells_its_hints_and_a_log_line_lights_its_cards(window):
    table = sit(window, after(deal(*TWO), "hint 1 red", "hint 0 5", "hint 1 1", "hint 0 1"))
    lift(table)
    history = table.hands.cards[5].accessibleDescription()
    assert history == "Turn 1: touched by a hint about red.\nTurn 3: missed by a hint about 1s."
    assert table.hands.cards[7].toolTip() == tooltip_markup(
        "Green 1. Bob knows: not red; 1.\nTold: not red (turn 1), 1 (turn 3).\nRight-click to write a note."
    )
    table.log.entered.emit(table.log.model().index(3, 0))
    assert not any(widget.state.lit for widget in table.hands.cards.values())  # the pointer has not moved
    QCursor.setPos(QCursor.pos() + QPoint(1, 1))
    table.log.entered.emit(table.log.model().index(3, 0))
    assert {card for card, widget in table.hands.cards.items() if widget.state.lit} == {7, 8}


@pytest.mark.parametrize(
    ("target", "moves"),
    [("stacks_panel", [Play(0)]), ("tokens", [Discard(0)]), ("discards_panel", [])],
)
def test_a_card_can_be_dragged_and_one_that_falls_short_asks_first(window, target, moves):
    table = sit(window, deal(*TWO))
    lift(table)
    (handle, start), (_, end) = spot(table.hands.cards[0]), spot(getattr(table.board, target))
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    assert [turn.move for turn in table.model.view.turns] == moves
    if not moves:
        assert table.hands.cards[0].state.lit
        press(dialog(window), "Discard")
        assert [turn.move for turn in table.model.view.turns] == [Discard(0)]


def test_in_a_line_the_movers_card_is_dragged_and_the_move_is_undone_and_redone(window):
    table = sit(window, after(deal(*TWO), "hint 1 red"))
    table.session.give_up()
    table.model.look_at(1)
    press(table, "Try a line")
    assert "What if Bob had moved differently?" in words(table)
    for card in (0, 5):  # only the second is Bob's
        (handle, start), (_, end) = spot(table.hands.cards[card]), spot(table.board.discards_panel)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)
    assert table.model.position.line.moves == (Discard(5),)
    lowest = next(iter(table.hands.own.cards))
    table.model.select(lowest)
    assert "Undo" not in words(table)
    table.model.select(None)
    press(table, "Undo")
    assert table.model.view.board.turn == 1
    press(table, "Redo")
    assert table.model.view.board.turn == 2


def test_the_discards_tooltip_shows_their_cards_and_what_is_left(window):
    table = sit(window, after(deal(*TWO), "hint 1 red", "discard r2"))
    lift(table)
    red = table.board.discards[Suit.RED]
    red.setFocus()
    assert red.toolTip().count("<img ") == 2
    assert red.toolTip().endswith("Only one red 2 is left.</qt>")
    assert "Numbers left in the hands and the deck: 1, 1, 1, 2, 3" in red.accessibleDescription()


def test_in_a_memory_game_a_hint_shows_for_one_round_and_no_aid_remembers_it(window):
    every_aid(window)
    game = after(deal(*TWO), "hint 1 red", "hint 0 5", "hint 1 1")
    window.navigator.local_game(record_of(game, options=GameOptions(memory=True)))
    table = window.current
    lift(table)
    table.model.look_at(1)
    slots = {card: widget.state for card, widget in table.hands.cards.items()}
    assert {card for card, state in slots.items() if state.told.touched} == {4, 7, 8}
    assert len(slots[5].told.suits) == 5
    assert not any(state.count or state.last_copy for state in slots.values())
    assert "about red" not in words(window) + str(hidden_words(window))
    assert table.model.position.cursor is None
    assert not table.model.may_suggest
