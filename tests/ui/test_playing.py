import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from fireworks.engine import TABLETOP, Discard, Ending, Hint, Mode, Play, Suit
from fireworks.games.history import Filter
from fireworks.text.rules import ending_sentence
from tests.pictures import after, deal, game_ending_in
from tests.ui.hands_on import (
    area,
    button,
    choose,
    click,
    dialog,
    double_click,
    from_the_menu,
    give_up,
    hover,
    key,
    lift,
    make,
    opening,
    press,
    sit,
    wait,
    words,
)

TWO = ("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")


@pytest.mark.parametrize(
    ("mode", "ending", "players"),
    [
        (Mode.STANDARD, Ending.PERFECT, 2),
        (Mode.RAINBOWS, Ending.BOMBS, 3),
        (Mode.LIMITED_RAINBOWS, Ending.NO_PLAYABLE_CARDS, 4),
        (Mode.WILDCARDS, Ending.LAST_ROUND, 5),
        (Mode.LIMITED_WILDCARDS, Ending.STOPPED, 2),
    ],
)
def test_a_whole_game_is_played_by_clicking(window, mode, ending, players):
    game = game_ending_in(ending, players=players, mode=mode)
    table = sit(window, opening(game))
    for turn in game.turns:
        make(table, turn.move)
    if ending is Ending.STOPPED:
        give_up(table)

    assert table.model.view.board == game.board
    assert ending_sentence(ending).rstrip(".") in words(table)
    assert f"{game.board.score}\nof {mode.perfect_score}" in words(table.finale)
    press(table, "Replay")
    assert (table.finale.isVisible(), table.model.view.board.turn) == (False, 0)
    slider = table.replay_bar.slider
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() - 5, slider.height() // 2))
    faces = {card: widget.state.face for card, widget in table.hands.cards.items()}
    assert faces == {card.id: card.face for hand in game.hands for card in hand}

    press(table, "Result")
    press(table, "Play again")
    fresh = window.current.model.view.board
    assert (fresh.turn, fresh.mode, fresh.setup.players) == (0, mode, players)


def lit(table):
    return {card for card, widget in table.hands.cards.items() if widget.state.lit}


def test_the_cards_that_a_hint_would_touch_light_up_first(window):
    table = sit(window, deal(*TWO))
    number = choose(table, Hint(1, 2))
    assert lit(table) == {5, 6}  # the colour is offered first
    hover(number)
    assert lit(table) == {5, 9}
    assert table.model.view.board.turn == 0


def test_a_wildcard_offers_all_five_colours(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "m2 r3 g1 b1 y2", mode=Mode.WILDCARDS))
    choose(table, Hint(1, Suit.WHITE))
    assert [each.offer.move.about for each in table.choices.buttons] == [*Mode.WILDCARDS.colours, 2]


def test_a_discard_that_the_rules_forbid_is_disabled_and_says_why(window):
    table = sit(window, deal(*TWO, rules=TABLETOP))
    discard = choose(table, Discard(0))
    click(discard)
    assert not discard.isEnabled()
    assert "no discard with all 8 hint tokens" in words(table)
    assert table.model.view.board.turn == 0


def test_a_hint_without_a_token_is_disabled_and_says_why(window):
    table = sit(window, after(deal(*TWO), *["hint 1 red", "hint 0 red"] * 4))
    assert not choose(table, Hint(1, Suit.RED)).isEnabled()
    assert "No hint token is left" in words(table)


def test_a_double_click_makes_one_move_and_leaves_the_curtain_down(window):
    table = sit(window, deal(*TWO))
    double_click(choose(table, Play(0)))
    assert (table.model.view.board.turn, table.session.covered) == (1, True)


def test_a_press_that_comes_straight_after_a_move_does_not_lift_the_curtain(window, qapp):
    table = sit(window, deal(*TWO))
    play = choose(table, Play(0))
    qapp.setDoubleClickInterval(600_000)
    click(play)
    click(table.curtain.button)
    key(window, Qt.Key.Key_Return)
    assert table.session.covered


@pytest.mark.parametrize("held", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_a_held_key_makes_one_move(window, qapp, held):
    table = sit(window, deal(*TWO))
    choose(table, Play(0))
    for repeat in range(10):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            qapp.sendEvent(
                qapp.focusWidget(), QKeyEvent(kind, held, Qt.KeyboardModifier.NoModifier, "", repeat > 0)
            )
    assert (table.model.view.board.turn, table.session.covered) == (1, True)


def test_the_curtain_names_the_next_player_and_what_they_missed(window):
    table = sit(window, deal(*TWO))
    make(table, Hint(1, Suit.RED))
    assert "Bob" in words(table.curtain).splitlines()
    assert "Ann told you about red" in words(table.curtain)
    lift(table)
    assert {card for card, widget in table.hands.cards.items() if widget.state.fresh} == {5, 6}


def test_escape_puts_a_picked_card_down_and_only_then_covers_the_table(window):
    table = sit(window, deal(*TWO))
    choose(table, Hint(1, Suit.RED))
    key(window, Qt.Key.Key_Escape)
    assert (table.model.selected, table.session.covered, table.choices.buttons) == (None, False, [])
    key(window, Qt.Key.Key_Escape)
    assert table.curtain.isVisible()
    assert not table.hands.cards
    assert not table.choices.buttons


def test_take_back_never_lies_where_suggest_a_move_just_was(window):
    table = sit(window, deal(*TWO))
    lift(table)
    suggest = area(button(window, "Suggest a move"))
    make(table, Play(0))
    assert table.session.covered
    assert not area(button(window, "Take back")).intersects(suggest)


def test_the_curtains_button_stays_in_one_place_and_ignores_a_click_that_comes_at_once(window, qapp):
    table = sit(window, deal(*TWO))
    before = area(table.curtain.button)
    make(table, Hint(1, Suit.RED))
    assert area(table.curtain.button) == before
    stacks = [table.board.stack_rect(suit, table) for suit in table.board.stacks]
    assert not any(stack.intersects(table.curtain.geometry()) for stack in stacks)
    qapp.setDoubleClickInterval(600_000)
    click(table.curtain.button)
    assert table.session.covered


def test_space_on_the_curtain_does_not_stop_enter_from_lifting_it(window):
    table = sit(window, deal(*TWO))
    make(table, Play(0))
    key(window, Qt.Key.Key_Space)
    assert table.session.covered
    key(window, Qt.Key.Key_Return)
    assert not table.session.covered


@pytest.mark.parametrize("follows", [True, False])
def test_only_a_suggestion_that_is_followed_marks_the_game(window, follows):
    table = sit(window, deal(*TWO))
    lift(table)
    press(window, "Suggest a move")
    wait(lambda: table.model.selected is not None)
    if follows:
        key(window, Qt.Key.Key_Return)
    else:
        table.model.select(None)
        make(table, Discard(0))
    (entry,) = window.games.library.entries(Filter())
    assert (entry.turns, entry.mark) == (1, "assisted" if follows else "fresh")


def test_new_cards_enter_on_the_left(window):
    table = sit(window, deal(*TWO))
    make(table, Play(2))
    lift(table)
    ann = table.hands.panels[0].cards
    assert sorted(ann, key=lambda card: ann[card].x()) == [10, 4, 3, 1, 0]


def test_the_last_round_counts_its_turns(window):
    game = game_ending_in(Ending.LAST_ROUND, players=3)
    position = opening(game)
    for turn in game.turns[:-2]:
        position = position.after(turn.move)
    table = sit(window, position)
    assert "2 turns left" in table.header.banner.text()
    lift(table)
    assert table.header.banner.text().startswith("Your last turn")


@pytest.mark.parametrize("way_out", ["Leave", "close"])
def test_leaving_asks_first_and_reveals_nothing(window, way_out):
    table = sit(window, deal(*TWO))
    lift(table)
    window.close() if way_out == "close" else press(table, way_out)
    assert window.isVisible()
    assert not table.hands.cards
    press(dialog(window), "Keep playing")
    assert window.current is table
    assert table.model.view.board.ending is None


def test_giving_up_can_be_thought_better_of(window):
    table = sit(window, deal(*TWO))
    from_the_menu(table, "Give up…")
    press(dialog(window), "Keep playing")
    assert table.model.view.board.ending is None
    give_up(table)
    assert table.model.view.board.ending is Ending.STOPPED
