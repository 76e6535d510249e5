"""A game that is over leaves nothing behind. `scripts/bench.py evening` measures the megabytes."""

import gc
from collections import Counter

import pytest
from PySide6.QtCore import QCoreApplication, QObject

from fireworks.ui.table.screen import TableScreen
from fireworks.ui.widgets.painted import Canvas
from tests.pictures import deal
from tests.ui.hands_on import dealt, gathered, press, settle, sit, wait


@pytest.fixture
def no_automatic_collection():
    """Python's own comes far too seldom to count on."""
    gc.disable()
    yield
    gc.enable()


def play_again(windows):
    """Returns a count of what is alive as the next game starts."""
    for window in windows:
        window.current.session.give_up()
    wait(lambda: all(window.current.session.finished_record for window in windows))
    press(windows[0], "Play again")
    wait(lambda: not any(window.current.session.finished_record for window in windows))
    settle()
    QCoreApplication.processEvents()
    kinds = (TableScreen, Canvas)
    alive = Counter(kind for each in gc.get_objects() for kind in kinds if issubclass(type(each), kind))
    return alive, [len(window.findChildren(QObject)) for window in windows]


@pytest.mark.parametrize("hosted", [False, True])
def test_games_do_not_pile_up(open_window, no_automatic_collection, hosted):
    if hosted:
        dealt(windows := gathered(open_window, "Ann", "Bob"))
    else:
        windows = [sit(open_window(), deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")).window()]
    counts = [play_again(windows) for _ in range(5)]
    assert counts[-1] == counts[1]
