"""History: its skies, its groups, their progress, and the reviews that it works out."""

from functools import cache
from itertools import permutations
from uuid import uuid4

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QObject, QProcess, Qt, Signal
from PySide6.QtWidgets import QApplication

from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.engine import Ending, Mode
from fireworks.games.history import Filter, Standing
from fireworks.games.ladder import LADDER
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Player
from fireworks.model import backlog
from fireworks.model.reviewer import Reviewer
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.rows import write_game
from fireworks.system import calendar
from fireworks.ui import appearance
from fireworks.ui.art.history import TrendPlot
from fireworks.ui.theme import SMALLEST_WINDOW
from staging.games import made_up_review, perfect, played
from tests.pictures import game_ending_in, record_of
from tests.ui.hands_on import button, clipped, dialog, key, press, sees, settle, wait, words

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


def filtered(screen):
    press(screen, "Filter")
    return screen


def said(screen):
    return [screen.model.index(row).data() for row in range(screen.model.rowCount())]


def review_with(record, *kinds):
    """The first player's slips, of a point each."""
    move = record.game.turns[0].move
    causes = [Cause(1 + 2 * place, 0, kind, move, 0) for place, kind in enumerate(kinds)]
    curve = (record.board.score + len(kinds),)
    return replace(
        made_up_review(record),
        lows=curve,
        highs=curve,
        slips=tuple(Slip(9, 1, move, each) for each in causes),
    )


@pytest.fixture
def reviewers(monkeypatch):
    """Those that are at work. The test gives their answers."""
    working = []

    class Waiting(QObject):
        reviewed = Signal(object)
        failed = Signal()

        def __init__(self, record, games, parent):
            super().__init__(parent)
            self.record = record

        def start(self):
            working.append(self)

        def cancel(self):
            working.remove(self)

    monkeypatch.setattr(backlog, "Reviewer", Waiting)
    return working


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


def test_each_game_has_its_most_telling_remark(window):
    worst, middling, best = sorted((game_of(PAIR, seed=seed) for seed in (1, 2, 3)), key=scores)
    equal = replace(best, key="equal", players=best.players[::-1])
    bombs = record_of(game_ending_in(Ending.BOMBS), origin=Origin.IMPORTED)
    games = [worst, best, equal, middling, game_of(TRIO), bombs, played(2, Mode.STANDARD, 5)]
    add(window.games.library, *games)
    window.games.library.keep_review(worst.key, review_with(worst, Kind.MISPLAY, Kind.LATE_PLAY))
    window.games.library.keep_review(middling.key, review_with(middling))
    screen = history_of(window)
    assert list(map(screen.model.remark, reversed(screen.model.entries))) == [
        "2 chances missed",
        "your best together",
        "",
        "all that the deal allowed",
        "",
        "three bombs",
        "unfinished",
    ]
    assert "of 25 · three bombs · Standard · imported · Ann, Bob · " in said(screen)[1]


def test_an_unfinished_game_can_be_watched_but_is_never_reviewed_or_exported(window, reviewers):
    screen = history_of(window, played(2, Mode.STANDARD, 5))
    assert [button(screen, each).isEnabled() for each in ("Watch", "Review", "Export…")] == [
        True,
        False,
        False,
    ]
    assert not reviewers
    key(window, Qt.Key.Key_Return)
    assert not any(card.face for hand in window.current.model.view.hands for card in hand)


def test_with_no_game_there_is_only_a_way_to_play_or_to_open_one(window):
    screen = history_of(window)
    assert QApplication.focusWidget() is button(screen, "Play with bots")
    assert button(screen, "Open a file…")
    assert "Where your points go" not in words(screen)


def test_a_library_that_cannot_be_read_is_not_called_empty(window):
    window.games.library.database.file.mkdir(parents=True)
    window.navigator.history()
    assert "A folder is in the place" in words(window)
    assert "still empty" not in words(window)


def test_todays_deal_is_named_and_shows_its_players_usual_trend(window):
    daily = game_of(PAIR, origin=Origin.KNOWN, options=GameOptions(day=calendar.today()))
    screen = history_of(window, usual := game_of(PAIR, seed=2), game_of(TRIO), daily)
    assert "of 25 · Today’s deal · Ann, Bob · " in said(screen)[0]
    assert screen.trend.plot.state.scores == scores(usual)


def test_the_trend_is_of_the_chosen_games_players_and_deck_alone(window):
    standard = [game_of(PAIR[:: (-1) ** seed], seed=seed) for seed in range(4)]
    rainbows = game_of(PAIR, Mode.RAINBOWS)
    known = game_of(PAIR, origin=Origin.KNOWN)
    screen = history_of(window, game_of(TRIO), *standard, known, rainbows)
    plot = screen.trend.plot
    assert (plot.state.scores, plot.state.perfect, plot.state.starred) == (scores(rainbows), 30, None)
    assert "One game so far" in words(screen)
    key(window, Qt.Key.Key_Right)
    made = scores(*standard)
    assert (plot.state.scores, plot.state.starred) == (made, made.index(max(made)))
    assert f"Best {max(made)} · average {sum(made) / 4:.1f} · 4 games" in words(screen)
    assert f"Latest scores: {', '.join(map(str, made))}" in plot.accessibleDescription()
    assert plot.accessibleName() == "Your scores. Standard · Bob, Ann"


def test_games_that_do_not_count_have_no_trend_and_imports_lose_you_no_points(window):
    screen = history_of(window, game_of(PAIR, origin=Origin.IMPORTED))
    assert "no take-back" in words(screen)
    assert "Finish a game of your own" in words(screen)
    assert not screen.trend.plot.isVisible()


def test_a_real_rise_is_announced(window):
    low = record_of(game_ending_in(Ending.BOMBS))
    screen = history_of(
        window, *(replace(low, key=str(n)) for n in range(4)), *(game_of(PAIR) for _ in range(4))
    )
    assert "Your scores are climbing" in words(screen)
    assert f"Average {scores(game_of(PAIR))[0]}.0, up from {low.board.score}.0" in words(screen)


@pytest.mark.parametrize(("made", "lowest"), [((), 0), ((0, 25), 0), ((17, 22), 15), ((25,), 20)])
def test_a_trends_scale_starts_under_its_scores(made, lowest):
    assert TrendPlot(made).lowest == lowest


def test_the_best_scores_list_only_what_has_been_played(window):
    games = game_of(PAIR), game_of(PAIR[::-1], seed=2), game_of(TRIO, Mode.RAINBOWS)
    press(history_of(window, *games), "Best scores")
    usual, rainbows = dialog(window).list.rows.items
    assert (usual.title, rainbows.title) == ("Standard · 2 players", "Rainbows · 3 players")
    assert usual.detail.startswith(f"Best {max(scores(*games[:2]))} ·")


def test_reviews_arrive_newest_first_and_lead_to_practising_the_costliest_kind(
    window, reviewers, monkeypatch
):
    practised = []
    monkeypatch.setattr(window.navigator, "puzzles", practised.append)
    old, whole, failing, new = games = [game_of(PAIR) for _ in range(4)]
    add(window.games.library, *games)
    window.games.library.keep_review(old.key, replace(review_with(old), slips=None))
    window.games.library.keep_review(whole.key, review_with(whole, Kind.MISPLAY))
    screen = history_of(window)
    assert "3 to go" in words(screen)
    review = review_with(new, Kind.MISSED_SAVE, Kind.MISSED_SAVE)
    for arriving in (replace(review, slips=None), review):
        assert [each.record for each in reviewers] == [new]
        reviewers[0].reviewed.emit(arriving)
        assert screen.trend.plot.state.allowed[-1] == review.best
    assert "2 chances missed" in said(screen)[0]
    assert [each.record for each in reviewers] == [failing]
    reviewers[0].failed.emit()
    assert [each.record for each in reviewers] == [old]
    reviewers[0].reviewed.emit(review_with(old))
    assert not reviewers
    assert "Points lost in your last 3 games" in words(screen)
    press(screen, "Practise saving")
    assert practised == [Kind.MISSED_SAVE]


def test_only_the_latest_games_are_reviewed(window, reviewers):
    history_of(window, *(game_of(PAIR) for _ in range(25)))
    review, reviewed = review_with(game_of(PAIR)), 0
    while reviewers:
        reviewers[0].reviewed.emit(review)
        reviewed += 1
    assert reviewed == 20


def test_a_review_is_kept_and_leaving_stops_the_next(window, monkeypatch):
    monkeypatch.setattr(backlog, "Reviewer", Reviewer)
    screen = history_of(window, game_of(PAIR), won := perfect(Mode.STANDARD))
    sees(screen, "1 to go")
    assert window.games.library.review(won.key).slips == ()
    processes = screen.findChildren(QProcess)
    assert any(process.processId() for process in processes)
    window.navigator.home()
    assert not any(process.processId() for process in processes)


def test_a_group_sets_aside_the_filters_that_it_implies(window):
    screen = filtered(history_of(window, game_of(PAIR), game_of(TRIO)))
    screen.size_choice.choose(3)
    screen.name.setText("cleo")
    screen.group.choose(PAIR)
    assert [entry.names for entry in screen.model.entries] == [PAIR]
    assert not screen.name.isVisible()
    screen.group.choose(())
    assert [entry.names for entry in screen.model.entries] == [TRIO]
    assert screen.name.isVisible()
    press(screen, "Filter")
    assert len(screen.model.entries) == 2


def test_a_group_stays_chosen_until_its_last_game_is_deleted(window):
    screen = history_of(window, game_of(PAIR), game_of(TRIO), game_of(PAIR), group=PAIR)
    for group in (PAIR, ()):
        press(window, "Delete")
        press(dialog(window), "Delete")
        assert screen.group.value == group
    assert offered(screen) == ["Every group", "Ann, Bob, Cleo"]
    assert [entry.names for entry in screen.model.entries] == [TRIO]


def test_the_keyboard_deletes_several_games(window):
    screen = history_of(window, oldest := game_of(PAIR), game_of(PAIR), game_of(TRIO))
    key(window, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    key(window, Qt.Key.Key_Tab)
    key(window, Qt.Key.Key_Space)
    assert "Delete 2 games?" in words(dialog(window))
    press(dialog(window), "Delete")
    assert [entry.key for entry in screen.model.entries] == [oldest.key]


def test_a_failing_library_never_leaves_one_groups_scores_under_anothers_name(window, monkeypatch):
    def fail(wanted):
        raise StorageError(StorageProblem.IO_ERROR)

    screen = history_of(window, game_of(PAIR), game_of(TRIO), group=PAIR)
    monkeypatch.setattr(window.games.library, "standings", fail)
    screen.group.choose(TRIO)
    assert "The disk reported an error" in words(screen)
    assert not screen.trend.plot.isVisible()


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
    assert "500 games" in words(screen)


def test_the_deck_picker_shows_bests_after_its_first_paint_and_offers_the_next_challenge(window):
    standard = game_of(PAIR)
    add(
        window.games.library,
        standard,
        perfect(LADDER[0]),
        replace(perfect(Mode.STANDARD), origin=Origin.KNOWN),
    )
    window.navigator.new_game()
    assert "Best" not in words(window)
    sees(window, f"Best {standard.board.score}")
    assert (
        f"Your best is {standard.board.score}"
        in window.current.decks.tiles[Mode.STANDARD].accessibleDescription()
    )
    press(window, "More decks…")
    mastered, offered, *_ = dialog(window).ladder.steps.values()
    assert "★ Mastered · 20" in words(mastered)
    assert "Up next" in words(offered)
    press(dialog(window), "Use this deck")
    assert window.current.room.status.mode is LADDER[1]


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", appearance.LANGUAGES)
def test_the_longest_names_fit_the_smallest_window(window, request, language, large_text):
    request.addfinalizer(lambda: appearance.install_language("en"))
    window.settings.language, window.settings.large_text = language, large_text
    window.apply_preferences()
    names = tuple(letter * 24 for letter in "MNOPW")
    add(window.games.library, game := game_of(names, Mode.LIMITED_WILDCARDS))
    window.games.library.keep_review(game.key, made_up_review(game))
    screen = history_of(window)
    screen.filtering.click()
    for group in ((), names):
        screen.group.choose(group)
        assert not clipped(window)
        assert window.size() == SMALLEST_WINDOW
        assert screen.minimumSizeHint().boundedTo(screen.size()) == screen.minimumSizeHint()
    assert screen.trend.plot.height() >= 40
    window.navigator.new_game()
    wait(lambda: window.current.decks.tiles[game.board.mode].toolTip())
    assert not clipped(window)
