"""The show at the end of a game, and the picture of it that is shared."""

from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QAbstractAnimation, QRectF, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QPushButton

from fireworks.engine import TABLETOP, Ending, Face, Mode
from fireworks.engine.replay import position_at
from fireworks.games.deal_code import deal_code
from fireworks.model.reviewer import Reviewer
from fireworks.ui.art.game_sky import fireworks_in
from fireworks.ui.art.postcard import SIZE
from fireworks.ui.table import announcer
from staging.games import perfect, played
from tests.pictures import after, deal, game_ending_in, record_of
from tests.ui.hands_on import click, clipped, dialog, key, lift, make, press, sees, settle, shown, sit, words

SKY = QRectF(40, 10, 1200, 400)


def at_the_show(window):
    window.theme = replace(window.theme, motion=True)
    return sit(window, perfect(Mode.STANDARD).game)


def running(table):
    animations = [
        each for each in table.findChildren(QAbstractAnimation) if each.state() is each.State.Running
    ]
    return animations + [timer for timer in table.findChildren(QTimer) if timer.isActive()]


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.WILDCARDS, Mode("Pink & Brown (3 Suits)")])
def test_the_sky_holds_a_firework_for_each_card_that_scored(mode):
    board = played(3, mode, 200).board
    fireworks = fireworks_in(SKY, board)
    scored = [Face(mode.shown(suit), rank + 1) for suit in mode.suits for rank in range(board.top(suit))]
    assert Counter(each.face for each in fireworks) == Counter(scored)
    assert all(
        SKY.adjusted(*[each.radius] * 2, *[-each.radius] * 2).contains(each.centre) for each in fireworks
    )


def test_a_score_that_the_bombs_wiped_out_sends_no_rocket_up():
    game = deal("r1 g2 b3 w4 y5", "r3 r4 g4 b4 y2", rules=TABLETOP)
    board = after(game, "play r1", "play r3", "play g2", "play r4").board
    assert (board.ending, sum(board.stacks), fireworks_in(SKY, board)) == (Ending.BOMBS, 1, [])


def test_the_score_counts_up_point_by_point_and_then_nothing_runs(window):
    table = at_the_show(window)
    clock, counted = table.finale.clock, []
    assert not table.log.isVisible()
    assert {top.rank for top in table.finale.stacks.state} == {5}
    for now in range(0, clock.duration() + 100, 100):
        clock.setCurrentTime(now)
        counted.append(int(table.finale.score.text()))
        if now % 2000 == 0:
            table.repaint()
    assert list(dict.fromkeys(counted)) == list(range(26))
    assert not running(table)
    buttons = [(each.text(), each.objectName()) for each in shown(table.result_bar, QPushButton)]
    assert buttons == [("Home", ""), ("Replay", ""), ("Share", ""), ("Play again", "primary")]


@pytest.mark.parametrize("way", [Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_H, "click"])
def test_a_key_or_a_click_skips_the_show_and_does_nothing_more(window, way):
    table = at_the_show(window)
    assert running(table)
    click(table.finale) if way == "click" else key(window, way)
    assert (window.current, table.focusWidget(), running(table)) == (table, table.again, [])
    assert "25\nof 25\nEvery stack is complete." in words(table.finale)
    for label in ("Replay", "Result"):
        press(table, label)
    assert (table.finale.score.text(), running(table)) == ("25", [])


def test_the_result_is_spoken_at_once_and_later_names_a_best_and_what_the_deal_allowed(window, monkeypatch):
    spoken = []
    monkeypatch.setattr(announcer, "announce", lambda _, text: spoken.append(text))
    monkeypatch.setattr("fireworks.model.review.Reviewer", Reviewer)
    game = game_ending_in(Ending.PERFECT, players=2)
    window.games.library.add(record_of(earlier := game_ending_in(Ending.BOMBS, players=2)))
    table = sit(window, position_at(game, game.board.turn - 1))
    lift(table)
    window.theme = replace(window.theme, motion=True)
    make(table, game.turns[-1].move)
    assert spoken[-1].endswith("Every stack is complete. 25 of 25")
    assert not table.finale.isVisible()
    press(table, "Skip")
    assert f"Your best together · Tonight’s scores: {earlier.board.score}, 25" in words(table.finale)
    sees(window, "No team could have done better")


@pytest.mark.parametrize("seed", [None, 7])
def test_the_shared_picture_has_the_score_the_names_and_the_code_if_there_is_one(window, seed):
    window.navigator.local_game(replace(played(2, Mode.STANDARD, 200, names=("<b>Ann", "Bob")), seed=seed))
    settle()
    score = window.current.model.view.board.score
    press(window, "Share")
    code = f" · Deal code: {deal_code(seed, Mode.STANDARD)}" if seed else ""
    assert dialog(window).preview.accessibleName() == f"{score} of 25 · <b>Ann, Bob{code}"
    assert not clipped(dialog(window))


def test_the_picture_is_copied_or_saved_and_a_failure_to_save_is_explained(window, qapp, tmp_path):
    press(sit(window, perfect(Mode.STANDARD).game), "Share")
    share = dialog(window)
    press(share, "Copy the picture")
    copied = qapp.clipboard().image()
    qapp.clipboard().clear()
    assert copied.size() == SIZE
    for path in (tmp_path / "sky.png", tmp_path / "gone" / "sky.png"):
        press(share, "Save…")
        (chooser,) = shown(window, QFileDialog)
        chooser.fileSelected.emit(str(path))
        chooser.reject()
    assert QImage(tmp_path / "sky.png").convertToFormat(copied.format()) == copied
    sees(window, "Can’t save the picture")
