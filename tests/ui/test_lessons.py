import pytest
from PySide6.QtCore import Qt

from fireworks.engine import Discard, Ending, Hint, Play, Suit
from fireworks.games.history import Filter
from fireworks.games.lesson_plans import COURSE, PLANS
from fireworks.games.lesson_steps import Do, Done, Topic
from fireworks.text import lessons
from fireworks.text.conventions import describe
from fireworks.text.help import how_to_play
from fireworks.ui.screens.home import HomeScreen
from fireworks.ui.table.lesson import LessonTable
from fireworks.ui.widgets.buttons import Button
from tests.ui.hands_on import click, clipped, dialog, give_up, key, make, press, settle, shown, words


def begin(window, name="first"):
    window.navigator.lesson(name)
    settle()
    return window.current


def follow(table, until=None):
    """Click what is pointed at, or else Next."""
    while not isinstance(step := table.lesson.step, Done) and step.topic is not until:
        if isinstance(step, Do):
            click(table.pointer.target())
            click(table.pointer.target())
        else:
            press(table, "Next")
        assert table.lesson.step != step


def follow_by_keyboard(window, table):
    """Each step's words must be in sight, with no scrolling."""
    while True:
        step = table.lesson.step
        assert not clipped(table.guide)
        if isinstance(step, Done):
            break
        key(window, Qt.Key.Key_Return)
        if isinstance(step, Do):
            for _ in table.choices.buttons:
                if not table.pointer.target().hasFocus():
                    key(window, Qt.Key.Key_Tab)
            key(window, Qt.Key.Key_Return)
        assert table.lesson.step != step


def test_the_guide_says_what_the_teammate_has_just_done(window):
    follow(table := begin(window), until=Topic.DISCARD)
    assert "Ada played green 1." in words(table.guide)


def test_the_first_lesson_reaches_a_real_ending_and_has_one_next_step(window):
    table = begin(window)
    follow(table)
    board = table.model.view.board
    assert (board.ending, board.bombs) == (Ending.LAST_ROUND, 1)
    assert table.model.view.turns[-1].fits
    assert not clipped(window)
    steps = [each.text() for each in shown(table, Button) if not table.header.isAncestorOf(each)]
    assert steps == ["Play with bots"]
    assert not window.games.library.entries(Filter())
    window.navigator.lessons()
    assert "finished" in dialog(window).tiles["first"].accessibleDescription()
    assert dialog(window).tiles["wildcards"].hasFocus()


def test_a_lesson_that_a_table_waits_for_ends_with_the_way_back(window):
    returns = []
    window.go(table := LessonTable(window, "first", way_back=lambda: returns.append(True)))
    follow(table)
    (step,) = (each for each in shown(table, Button) if not table.header.isAncestorOf(each))
    click(step)
    assert (step.text(), returns) == ("Back to the table", [True])


def test_the_list_of_lessons_names_each_set_and_opens_a_lesson(window):
    window.navigator.lessons()
    listed = words(dialog(window)).splitlines()
    assert {"Basic conventions", "All conventions", *(describe(name).title for name in COURSE)} <= set(listed)
    press(dialog(window), "Trash pushes")
    assert window.current.lesson.step.topic is Topic.TRASH


def test_the_help_gives_each_conventions_name_on_hanab_live():
    page = str(how_to_play()["Conventions"])
    assert all(f"“{describe(name).term}”" in page for name in COURSE)


def test_a_wrong_card_or_move_is_explained_and_costs_nothing(window):
    table = begin(window)
    follow(table, until=Topic.PLAY)
    before = table.model.view
    click(table.hands.cards[4])
    assert "another card" in table.guide.text()
    assert table.pointer.target() is table.hands.cards[2]
    for move, said in {Play(0): "right move", Discard(2): "discarded", Hint(1, 5): "hint about 5s"}.items():
        make(table, move)
        assert said in table.guide.text()
        assert "Pick your middle card, then press “Play”" in table.guide.text()
        assert table.model.view == before
    follow(table)
    assert table.lesson.step.topic is Topic.THE_END


def test_the_wildcards_lesson_outlasts_an_early_move_a_wrong_colour_and_a_look_back(window):
    table = begin(window, "wildcards")
    follow(table, until=Topic.RED_OR_WILDCARD)
    make(table, Play(2))
    assert "No move is needed yet" in words(table)
    follow(table, until=Topic.ANY_COLOUR)
    make(table, Hint(1, Suit.GREEN))
    assert "hint about green" in table.guide.text()
    key(window, Qt.Key.Key_BracketLeft)
    assert "earlier turn" in table.guide.text()
    key(window, Qt.Key.Key_Escape)
    follow(table)
    assert table.lesson.step.topic is Topic.WILDCARDS_LEARNT


@pytest.mark.parametrize("name", ["first", "wildcards"])
def test_a_lesson_can_be_finished_by_keyboard(window, name):
    follow_by_keyboard(window, begin(window, name))


def test_each_lesson_on_a_convention_plays_its_set_ends_with_its_name_and_leads_to_the_next(window):
    begin(window, COURSE[0])
    for name in COURSE:
        follow_by_keyboard(window, table := window.current)
        assert table.lesson.step == PLANS[name].steps[-1]
        assert table.session.agreement.conventions is PLANS[name].conventions
        assert describe(name).term in table.guide.text()
        key(window, Qt.Key.Key_Return)
    assert "Deal the cards" in words(window)


def test_picking_the_card_previews_the_hint_that_the_lesson_asks_for(window):
    table = begin(window, "good-touch")
    follow(table, until=Topic.TOUCH_WELL)
    key(window, Qt.Key.Key_Return)
    assert table.model.previewed.move == Hint(1, 2)


def test_a_lesson_can_be_skipped_at_once(window):
    follow(begin(window), until=Topic.MEANING)
    press(window, "Skip the lesson")
    assert isinstance(window.current, HomeScreen)


def test_a_lesson_that_is_given_up_can_be_started_again(window):
    give_up(begin(window))
    press(window, "Start again")
    assert window.current.guide.text() == lessons.explanation(Topic.WELCOME)
