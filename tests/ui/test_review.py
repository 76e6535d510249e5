from msgspec.structs import replace
from PySide6.QtCore import QProcess

from fireworks.analysis.review import review as review_of
from fireworks.engine import Ending
from fireworks.engine.replay import position_at
from fireworks.games.history import Filter
from fireworks.games.record import Note, Origin
from tests.pictures import game_ending_in, record_of
from tests.ui.hands_on import click, clipped, dialog, from_the_seat, press, sees, wait, words

GAME = game_ending_in(Ending.NO_PLAYABLE_CARDS, players=3)


def reviewing(window):
    window.games.library.add(record_of(GAME))
    window.navigator.history()
    press(window, "Review")
    return dialog(window)


def test_a_review_explains_each_drop_is_kept_and_leads_to_the_turn_and_the_line(window):
    review = reviewing(window)
    drops = wait(lambda: review.review).drops
    assert "hindsight" in words(review)
    sees(review, "Sharp bot would have")
    assert "The cause was turn 14: " in words(review)
    assert not clipped(review)
    review.drops.set_current_row(1)
    sees(review, "Better: ")
    assert not clipped(review)
    click(review.curve)
    turn = drops[review.drops.current_row] - 1
    press(review, "See that turn")
    assert window.current.model.view == position_at(GAME, turn).view(GAME.turns[turn].seat)

    window.current.model.show_review(0)
    best = dialog(window).review.best  # at once, from the library
    press(dialog(window), "Watch the best line")
    assert window.current.model.position.timeline.board.score == best > GAME.board.score


def test_a_review_that_was_stored_without_better_moves_opens_at_once_and_gains_them(window):
    window.games.library.add(record := record_of(GAME))
    window.games.library.keep_review(record.key, replace(review_of(GAME), better=()))
    window.navigator.replay(record, review=True)
    assert dialog(window).review.drops
    dialog(window).drops.set_current_row(1)  # the first is put down to the turn before
    sees(dialog(window), "Better: ")
    assert window.games.library.review(record.key).better


def test_closing_a_review_ends_its_process(window):
    review = reviewing(window)
    process = review.reviewer.process
    review.reject()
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


def test_a_game_with_a_huge_note_is_reviewed(window):
    window.games.library.add(record_of(GAME, notes=(Note(0, 0, "é" * 300_000),)))
    window.navigator.history()
    press(window, "Review")
    review = dialog(window)
    assert wait(lambda: review.review).best > GAME.board.score
