import pytest
from msgspec.structs import replace
from PySide6.QtCore import QProcess, Qt
from PySide6.QtTest import QTest

from fireworks.analysis.playing_on import bots_game
from fireworks.engine import Hint
from fireworks.engine.replay import moves_of, position_at
from fireworks.games.history import Filter
from fireworks.games.record import Note, Origin
from fireworks.model.reviewer import Reviewer
from fireworks.room.updates import Bookmark, Line, Retry
from tests.pictures import record_of
from tests.ui.hands_on import (
    button,
    clipped,
    from_the_seat,
    key,
    make,
    press,
    rows,
    sees,
    sit,
    wait,
    words,
)
from tests.ui.reviewed import REVIEWED, usual_review

GAME = REVIEWED.game
BOB = 1  # who could have saved Cleo's yellow 5 on turn 13
YELLOW_5 = 10


@pytest.fixture
def review():
    return usual_review()


@pytest.fixture
def waiting(window):
    """Bob's table, before any of its review has come."""
    window.settings.own_name = "Bob"
    window.settings.bot_pace_ms = 0
    window.navigator.replay(REVIEWED, review=True)
    return window.current


@pytest.fixture
def table(waiting, review):
    waiting.review.reviewer.reviewed.emit(review)
    return waiting


@pytest.fixture
def real_reviews(monkeypatch):
    monkeypatch.setattr("fireworks.model.review.Reviewer", Reviewer)


def test_the_curve_comes_first_and_then_the_first_chance_from_its_seat_with_its_card_lit(waiting, review):
    slider = waiting.replay_bar.slider
    assert "Working out what this deal allowed…" in words(waiting)
    waiting.review.reviewer.reviewed.emit(replace(review, slips=None, bots_score=None))
    assert (slider.curve.lows, slider.curve.dots) == (review.lows, ())
    assert "this deal allowed 25" in words(waiting)

    waiting.review.reviewer.reviewed.emit(review)
    assert waiting.model.view == position_at(GAME, 12).view(BOB)
    assert [card for card, widget in waiting.hands.cards.items() if widget.state.lit] == [YELLOW_5]
    assert "CHANCES · TURN 13\nYou could have saved Cleo’s yellow 5" in words(waiting)
    assert f"score {review.bots_score} on this deal" in words(waiting)
    assert [dot.is_a_chance for dot in slider.curve.dots] == [bool(slip.cause) for slip in review.slips]
    assert button(waiting, "Try that turn again").hasFocus()
    assert not clipped(waiting)


def test_a_player_who_has_gone_elsewhere_stays_there_when_the_slips_come(waiting, review):
    waiting.model.look_at(5)
    waiting.review.reviewer.reviewed.emit(review)
    assert waiting.model.view.board.turn == 5


def test_the_curve_is_the_slider_for_pointer_and_keys_and_its_dots_pick_slips(table):
    slider = table.replay_bar.slider
    position = table.model.position
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=slider.point_at(3).toPoint())
    assert (position.cursor, position.review_row) == (3, 0)
    second = slider.curve.dots[1].turn
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=slider.point_at(second).toPoint())
    assert (position.cursor, position.review_row) == (second, 1)
    assert table.hands.own.seat == GAME.turns[second].seat != BOB
    slider.setFocus()
    key(table, Qt.Key.Key_PageUp)
    key(table, Qt.Key.Key_Right)
    assert (position.cursor, position.review_row) == (13, 0)
    key(table, Qt.Key.Key_Right)
    assert "Still in reach: 24" in slider.accessibleDescription()


def test_trying_a_turn_again_hides_what_gives_its_answer_away(table):
    table.model.show_beliefs(True)
    press(table, "Try that turn again")
    table.model.show_beliefs(True)
    cards = [widget.state for widget in table.hands.cards.values()]
    assert not any(card.lit or card.thought for card in cards)
    assert not any(widget.state.face for widget in table.hands.own.cards.values())
    assert rows(table.log)[-1].startswith("12 ")
    assert "yellow 5" not in words(table)
    assert not table.replay_bar.replay_viewer.isVisible()
    key(table, Qt.Key.Key_Return)
    assert not table.model.position.line.moves
    key(table, Qt.Key.Key_Escape)
    assert "You could have saved" in words(table)


def test_a_move_that_fails_is_played_out_and_one_that_serves_can_be_played_on_with_bots(table):
    model = table.model
    press(table, "Try that turn again")
    make(table, GAME.turns[12].move)
    sees(table, "Not quite\nThen Cleo discards the last yellow 5.")
    wait(lambda: model.view == table.review.attempt.game.view(BOB))
    assert not model.may_choose

    press(table, "Try again")
    make(table, Hint(2, 5))
    sees(table, "Yes, that works!")
    assert not clipped(table)
    press(table, "Play on with the bots")
    wait(lambda: model.may_choose)
    turn = model.view.board.turn
    make(table, model.view.legal_moves()[-1])
    wait(lambda: model.view.board.turn == turn + 3)
    assert model.view.viewer == BOB
    press(table, "Let the bots finish")
    sees(table, "This time you score")
    press(table, "Next chance")
    assert (model.position.line, model.position.review_row) == (None, 1)


def test_a_try_that_ends_the_game_still_hides_the_seats_cards(table):
    start = GAME.board.turn - 1
    seat = GAME.turns[start].seat
    table.model.go_to(Bookmark(start + 1, seat, None, Line(start, moves_of(GAME)[start:]), 0, Retry.TRYING))
    assert table.model.view.board.ending
    assert not any(card.face for card in table.model.view.hand)


def test_the_panel_follows_the_curve_away_from_a_chance_and_leads_to_the_next(table):
    first, second = table.review.chances[:2]
    table.model.look_at(first.turn + 1)
    assert "Try that turn again" not in words(table)
    assert f"Still in reach: {table.review.review.lows[first.turn + 1]}" in words(table)
    press(table, "Next chance")
    assert table.review.slip == second


def test_the_better_move_is_made_on_the_table_and_explained(table):
    press(table, "Show the better move")
    sees(table, "A better move\nYou told Cleo about 5s")
    assert table.model.position.line.moves[0] == Hint(2, 5)


def test_in_a_line_bots_answer_if_asked_and_the_best_score_in_reach_follows(table):
    press(table, "Try a line")
    sees(table, "Still in reach: 25")
    make(table, GAME.turns[12].move)
    make(table, GAME.turns[13].move)
    sees(table, "Still in reach: 24")
    assert len(table.model.position.line.moves) == 2
    press(table, "Bots answer")
    wait(lambda: table.model.view.board.turn == 16)
    assert not clipped(table)
    press(table, "Back to the review")
    assert table.model.view == position_at(GAME, 12).view(BOB)


def test_the_bots_own_game_of_the_deal_plays_itself(table):
    press(table, "Watch the bots play this deal")
    line = wait(lambda: table.model.position.line)
    assert (line.is_best, line.moves) == (True, moves_of(bots_game(GAME)))
    assert table.lines.is_playing
    press(table, "Back to the review")
    assert not table.lines.is_playing


@pytest.mark.parametrize(
    ("slips", "low", "high", "said"),
    [
        ("luck", 20, 25, "only luck cost you points"),
        ("none", 20, 20, "No team could have done better"),
        ("none", 25, 25, "No point had been lost when the game was given up"),
        ("none", 20, 25, "No turn is proved to have cost a point."),
    ],
)
def test_a_review_with_no_chance_opens_at_its_summing_up(waiting, review, slips, low, high, said):
    lucky = tuple(replace(slip, cause=None) for slip in review.slips if slips == "luck")
    turns = len(review.lows)
    waiting.review.reviewer.reviewed.emit(
        replace(review, lows=(low,) * turns, highs=(high,) * turns, slips=lucky)
    )
    assert said in words(waiting)
    assert button(waiting, "Play with bots").hasFocus()
    assert not clipped(waiting)


def test_a_review_that_failed_can_be_tried_again(waiting, review):
    waiting.review.reviewer.failed.emit()
    press(waiting, "Try again")
    waiting.review.reviewer.reviewed.emit(review)
    assert "You could have saved" in words(waiting)


def test_the_result_leads_to_the_review_and_its_end_to_another_game(window, review):
    table = sit(window, position_at(GAME, GAME.board.turn - 1))
    make(table, GAME.turns[-1].move)
    wait(lambda: table.review.reviewer).reviewed.emit(review)
    press(table, f"Review {len(table.review.chances)} missed chances")
    assert "Bob could have saved" in words(table)
    assert button(table, "Try that turn again").hasFocus()
    table.review.show(len(review.slips))
    press(table, "Play again")
    wait(lambda: window.current.model.is_live)
    assert window.current.model.view.board.turn == 0


def test_leaving_a_review_ends_its_process(window, real_reviews):
    window.navigator.replay(REVIEWED, review=True)
    process = window.current.review.reviewer.process
    window.current.finish()
    assert process.state() is QProcess.ProcessState.NotRunning


def test_playing_on_from_a_turn_makes_a_marked_branch_and_leaves_the_original(window):
    window.games.library.add(record := record_of(GAME))
    window.navigator.replay(record)
    window.current.model.look_at(4)
    next(each for each in window.current.game_over_actions.actions if "from here" in each.text()).trigger()
    from_the_seat(window, "Cleo", "Put a bot here")
    press(window, "Play on")
    branch, original = window.games.library.entries(Filter())
    assert (branch.mark, branch.turns, branch.names[2]) == (Origin.BRANCH, 4, "Cleo / Robin")
    assert window.games.library.record(original.key) == record


def test_a_game_with_a_huge_note_is_reviewed_and_its_review_is_kept(window, real_reviews):
    window.games.library.add(record := record_of(GAME, notes=(Note(0, 0, "é" * 300_000),)))
    window.navigator.replay(record, review=True)
    sees(window, "could have saved")
    window.navigator.replay(record, review=True)
    assert "could have saved" in words(window)
