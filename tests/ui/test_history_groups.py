"""One group's games, bests and trends in the history."""

from functools import cache
from itertools import permutations
from uuid import uuid4

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fireworks.engine import Ending, Mode
from fireworks.games.history import Filter, Standing
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Player
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.rows import write_game
from fireworks.ui import appearance
from fireworks.ui.art.plot import TrendPlot
from fireworks.ui.screens.scores import ModeTrend
from fireworks.ui.theme import SMALLEST_WINDOW
from staging.games import played
from tests.pictures import game_ending_in, record_of
from tests.ui.hands_on import clipped, dialog, key, press, settle, shown, words

PAIR, TRIO = ("Ann", "Bob"), ("Ann", "Bob", "Cleo")


@cache
def finished(players, mode, seed):
    return played(players, mode, 200, seed)


def game_of(names, mode=Mode.STANDARD, seed=1, **changes):
    record = finished(len(names), mode, seed)
    return replace(record, key=uuid4().hex, players=tuple(map(Player, names)), **changes)


def scores(*records):
    return tuple(record.game.board.score for record in records)


def add(library, *records):
    library.write(lambda connection: [write_game(connection, record) for record in records])


def history_of(window, *records, group=()):
    add(window.games.library, *records)
    window.navigator.history()
    window.current.group.choose(group)
    settle()
    return window.current


def offered(screen):
    return [screen.group.itemText(place) for place in range(screen.group.count())]


def test_a_group_is_exactly_its_names_in_any_order(library):
    others = [TRIO, ("Ann", "Bobby"), ("ann", "Bob"), ("Ann", "Ann"), ('x"Ann', "Bob")]
    add(library, *map(game_of, [PAIR, *others, PAIR[::-1]]))
    assert [entry.names for entry in library.entries(Filter(group=PAIR))] == [PAIR[::-1], PAIR]
    assert len(library.entries(Filter(group=("Ann", "Ann")))) == 1
    assert not library.entries(Filter(group=("Ann",)))
    assert not library.entries(Filter(group=tuple("abcdefghijklmnop")))


def test_five_names_of_any_letters_are_one_group_however_they_sit(library):
    names = ("花火", "Eli 🎆", 'a", "b', "%_\\'", "Zoë")
    add(library, *map(game_of, permutations(names)))
    assert len(library.entries(Filter(Mode.STANDARD, 5, "zoë", group=names))) == 120
    assert len(library.groups()) == 1


def test_standings_among_a_group_leave_out_what_does_not_count(library):
    counting = [game_of(PAIR, seed=seed) for seed in (1, 2)]
    given_up = record_of(game_ending_in(Ending.STOPPED), PAIR)
    marked = [game_of(PAIR, origin=origin) for origin in Origin if origin is not Origin.FRESH]
    add(library, *counting, given_up, *marked, played(2, Mode.STANDARD, 5), game_of(("Ann", "Dev")))
    assert library.standings(Filter(group=PAIR)) == [
        Standing(GameOptions(), 2, 2, max(scores(*counting)), sum(scores(*counting)) / 2)
    ]


def test_groups_are_offered_once_each_and_the_latest_first(window):
    unfinished = played(2, Mode.STANDARD, 5, names=("Still", "Playing"))
    screen = history_of(window, *map(game_of, [PAIR, ("Eli", "dev"), TRIO, PAIR[::-1]]), unfinished)
    assert offered(screen) == ["Every group", "Playing, Still", "Ann, Bob", "Ann, Bob, Cleo", "dev, Eli"]
    assert len(screen.model.entries) == 5


def test_a_group_has_a_best_an_average_and_a_trend_in_each_mode_that_it_has_played(window):
    standard = [game_of(PAIR[:: (-1) ** seed], seed=seed) for seed in range(4)]
    rainbows = game_of(PAIR, Mode.RAINBOWS)
    known = game_of(PAIR, Mode.WILDCARDS, origin=Origin.KNOWN)
    screen = history_of(window, *standard, rainbows, known, game_of(TRIO), group=PAIR)
    assert len(screen.model.entries) == 6
    first, second = shown(screen, ModeTrend)
    made = scores(*standard)
    assert (first.best.text(), first.average.text()) == (str(max(made)), f"{sum(made) / 4:.1f}")
    assert (first.plot.state.scores, first.plot.state.starred) == (made, made.index(max(made)))
    assert (second.plot.state.scores, second.plot.state.perfect) == (scores(rainbows), 30)

    rainbows_plot = second.plot.state
    screen.mode.choose(Mode.RAINBOWS)
    assert [each.plot.state for each in shown(screen, ModeTrend)] == [rainbows_plot]
    screen.mode.choose(Mode.WILDCARDS)
    assert "None of these games counts" in words(screen)
    assert "no take-back" in words(screen)


def test_a_best_from_before_the_plotted_games_keeps_its_line(window):
    worst, *_, best = sorted((game_of(PAIR, seed=seed) for seed in range(6)), key=scores)
    later = [replace(worst, key=str(number)) for number in range(50)]
    (trend,) = shown(history_of(window, best, *later, group=PAIR), ModeTrend)
    plot = trend.plot.state
    assert (plot.scores, plot.best, plot.starred) == (scores(*later), *scores(best), None)


@pytest.mark.parametrize(("made", "lowest"), [((), 0), ((0, 25), 0), ((17, 22), 15), ((25,), 20)])
def test_a_trends_scale_starts_under_its_scores(made, lowest):
    assert TrendPlot(made).lowest == lowest


def test_everyones_plot_marks_a_best_only_within_one_mode(window):
    games = game_of(PAIR), game_of(TRIO)
    screen = history_of(window, *games, game_of(PAIR, Mode.RAINBOWS))
    assert screen.scores.everyone.plot.state.best is None
    screen.mode.choose(Mode.STANDARD)
    assert screen.scores.everyone.plot.state.best == max(scores(*games))


def test_a_group_sets_aside_the_filters_that_it_implies(window):
    screen = history_of(window, game_of(PAIR), game_of(TRIO))
    screen.size_choice.choose(3)
    screen.name.setText("cleo")
    screen.group.choose(PAIR)
    assert [entry.names for entry in screen.model.entries] == [PAIR]
    assert not screen.name.isVisible()
    screen.group.choose(())
    assert [entry.names for entry in screen.model.entries] == [TRIO]
    assert screen.name.isVisible()


def test_a_group_stays_chosen_until_its_last_game_is_deleted(window):
    screen = history_of(window, game_of(PAIR), game_of(TRIO), game_of(PAIR), group=PAIR)
    for group in (PAIR, ()):
        press(window, "Delete")
        press(dialog(window), "Delete")
        assert screen.group.value == group
    assert offered(screen) == ["Every group", "Ann, Bob, Cleo"]
    assert [entry.names for entry in screen.model.entries] == [TRIO]


def test_a_failing_library_never_leaves_one_groups_scores_under_anothers_name(window, monkeypatch):
    def fail(wanted):
        raise StorageError(StorageProblem.IO_ERROR)

    screen = history_of(window, game_of(PAIR), game_of(TRIO), group=PAIR)
    monkeypatch.setattr(window.games.library, "standings", fail)
    screen.group.choose(TRIO)
    assert "The disk reported an error" in words(screen)
    assert not shown(screen, ModeTrend)


def test_the_keyboard_chooses_a_group_and_reaches_each_trend_in_words(window):
    games = game_of(PAIR), game_of(PAIR, Mode.RAINBOWS)
    screen = history_of(window, *games)
    for _ in range(3):
        key(window, Qt.Key.Key_Backtab)
    assert QApplication.focusWidget() is screen.group
    key(window, Qt.Key.Key_Down)
    heard = []
    for _ in range(12):
        key(window, Qt.Key.Key_Tab)
        focus = QApplication.focusWidget()
        heard.append((focus.accessibleName(), focus.accessibleDescription()))
    one, other = scores(*games)
    assert (f"Standard: best {one} of 25, average {one}.0, 1 game", f"Latest scores: {one}") in heard
    assert (f"Rainbows: best {other} of 30, average {other}.0, 1 game", f"Latest scores: {other}") in heard


def test_a_large_library_is_read_a_page_at_a_time(window, monkeypatch):
    screen = history_of(window, *(game_of(PAIR[:: (-1) ** number]) for number in range(500)))
    counts, read = [], window.games.library.read

    def counting(*arguments):
        counts.append(len(found := read(*arguments)))
        return found

    monkeypatch.setattr(window.games.library, "read", counting)
    screen.enter()
    screen.group.choose(PAIR)
    assert max(counts) <= 60
    assert "500 games" in shown(screen, ModeTrend)[0].plot.accessibleName()


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", appearance.LANGUAGES)
def test_every_mode_and_the_longest_names_fit_the_smallest_window(window, request, language, large_text):
    request.addfinalizer(lambda: appearance.install_language("en"))
    window.settings.language, window.settings.large_text = language, large_text
    window.apply_preferences()
    names = tuple(letter * 24 for letter in "MNOPW")
    screen = history_of(window, *(game_of(names, mode) for mode in Mode))
    for group in ((), names):
        screen.group.choose(group)
        assert not clipped(window)
        assert window.size() == SMALLEST_WINDOW
        assert screen.minimumSizeHint().boundedTo(screen.size()) == screen.minimumSizeHint()
    assert [trend.plot.height() >= 40 for trend in shown(screen, ModeTrend)] == [True] * len(Mode)
