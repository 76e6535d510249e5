from datetime import date, timedelta
from functools import partialmethod
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from fireworks.analysis.foreseeing import is_near_the_end
from fireworks.analysis.puzzles import Puzzle, shipped_puzzles
from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.bots import Conventions, Level
from fireworks.engine import Ending
from fireworks.games.options import GameOptions
from fireworks.games.record import Origin, Player, Record
from fireworks.model.preferences import Preferences
from fireworks.model.puzzle_book import PuzzleBook
from fireworks.model.puzzle_progress import Progress, puzzles_line, stored_progress
from fireworks.model.puzzle_session import PuzzleSession
from fireworks.model.saved_games import SavedGames
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.system import calendar
from fireworks.ui.screens.puzzles import PuzzlesScreen
from fireworks.ui.table.puzzle import PuzzleTable
from tests.pictures import NAMES, deal, twin
from tests.ui.hands_on import appearance, key, make, on, press, sees, sit, wait, words

SHIPPED = shipped_puzzles(Conventions.BASIC)
SAVE = next(each for each in SHIPPED if each.kind is Kind.MISSED_SAVE)
DAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def go_to_day(monkeypatch):
    def go(days):
        monkeypatch.setattr(calendar, "today", lambda: DAY + timedelta(days))

    go(0)
    return go


@pytest.fixture(autouse=True)
def judge_quickly(monkeypatch):
    monkeypatch.setattr(Puzzle, "trials", partialmethod(Puzzle.trials, deals=1))


@pytest.fixture
def games(home):
    games = SavedGames(home)
    yield games
    games.close()


@pytest.fixture
def book(home, games):
    return PuzzleBook(Preferences(home), games)


def missed_chance(games, *, made=SAVE.tempting, better=SAVE.answer, bot=None, origin=Origin.FRESH):
    """Store a game whose review blames its last move, and return that chance's key."""
    game = SAVE.game.after(made).stopped(Ending.STOPPED)
    players = [Player(name, Level.SHARP) for name in NAMES[: SAVE.setup.players]]
    players[SAVE.seat] = Player("Zoe", bot)
    record = Record(tuple(players), game, origin, options=GameOptions(conventions=Conventions.BASIC))
    turn = game.board.turn
    slip = Slip(turn, 1, better, Cause(turn, SAVE.seat, SAVE.kind, better, SAVE.card))
    games.library.add(record)
    games.library.keep_review(record.key, Review((25,), (25,), (), (slip,)))
    return f"{record.key}/{turn}"


def posing(window, *puzzles):
    window.navigator.puzzle([each.key for each in puzzles])
    return window.current


def test_a_failed_puzzle_comes_back_at_growing_intervals_until_it_is_solved_at_the_first_try(go_to_day):
    progress = Progress()
    days = [0]
    for _ in range(6):
        progress = progress.after(solved=False)
        assert not progress.is_due
        assert progress.after(solved=True) == progress.after(solved=False) == progress
        days.append((progress.due - DAY).days)
        go_to_day(days[-1])
        assert progress.is_due
    assert days == [0, 1, 4, 11, 25, 55, 85]
    assert progress.after(solved=True).after(solved=False) == Progress(is_solved=True)


def test_a_newcomer_solves_a_puzzle_two_clicks_from_home_and_enter_brings_the_next(window):
    press(window, "Puzzles")
    press(window, "Solve a puzzle")
    first, second = shipped_puzzles(Conventions.NONE)[:2]
    assert window.current.session.puzzle == first
    assert "NO CONVENTIONS\nYour move" in words(window)
    make(window.current, first.answer)
    sees(window, "Solved!")
    assert "1 of " in words(window.current.source)
    key(window, Qt.Key.Key_Return)
    assert window.current.session.puzzle == second
    assert stored_progress(window.games) == {first.key: Progress(is_solved=True)}


def test_a_wrong_move_can_be_tried_again_and_the_puzzle_is_back_the_next_day(window, go_to_day):
    table = posing(window, SAVE)
    make(table, SAVE.tempting)
    sees(window, "NOT QUITE")
    press(window, "Try again")
    assert table.model.view == SAVE.game.view(SAVE.seat)
    make(table, SAVE.answer)
    sees(window, "This puzzle comes back tomorrow.")
    press(window, "All puzzles")
    press(window, "Another try")
    make(window.current, SAVE.answer)
    sees(window, "That’s it")
    assert not stored_progress(window.games)[SAVE.key].is_solved
    go_to_day(1)
    window.navigator.home()
    assert "One to try again" in words(window)
    press(window, "Puzzles")
    press(window, "Solve a puzzle")
    assert window.current.session.puzzle == SAVE


def test_a_puzzle_whose_answer_was_shown_comes_back(window):
    press(posing(window, SAVE), "Show the answer")
    sees(window, "This puzzle comes back tomorrow.")
    assert stored_progress(window.games) == {SAVE.key: Progress(DAY + timedelta(1), failures=1)}


def test_a_puzzle_shows_nothing_of_the_seats_own_cards_or_of_its_answer(window, book):
    def seen(puzzle):
        posed = book.pose(SAVE.key)._replace(puzzle=puzzle)
        window.go(table := PuzzleTable(window, book, posed, []))
        looks = [appearance(window)]
        table.model.select(SAVE.card)
        return [*looks, appearance(window)]

    other = twin(SAVE.game, SAVE.seat, Random(1))
    assert other.deck != SAVE.deck
    assert seen(SAVE) == seen(replace(SAVE, deck=other.deck, answer=SAVE.tempting, tempting=SAVE.answer))


def test_the_coach_and_the_counting_aid_do_not_say_which_card_to_play(window):
    window.settings.aid_counting = True
    which = next(e for e in SHIPPED if e.kind is Kind.LATE_PLAY and not is_near_the_end(e.game.board))
    model = posing(window, which).model
    assert not model.coach.is_available
    assert not model.aids.counts(model.view, which.seat, None)
    assert posing(window, SAVE).model.coach.is_available


def test_the_seats_cards_stay_hidden_when_a_try_ends_the_game(loop):
    puzzle = next(each for each in reversed(SHIPPED) if is_near_the_end(each.game.board))
    session = PuzzleSession(puzzle, list(map(Player, NAMES)), lambda: 0)
    session.submit(puzzle.tempting)
    wait(lambda: session.view.board.ending)
    assert not any(card.face for card in session.view.hand)


def test_the_set_is_that_of_the_last_game_until_one_is_chosen_and_any_grade_can_be_opened(window):
    window.settings.options_with_bots = GameOptions(conventions=Conventions.FINESSES)
    window.navigator.puzzles()
    sets = window.current.sets
    assert sets.tabText(sets.currentIndex()) == "Finesses"
    sets.setCurrentIndex(1)
    press(window, "Grade 4: Thinking ahead")
    assert window.current.session.puzzle == next(each for each in SHIPPED if each.grade == 4)
    press(window, "Leave")
    assert on(window, PuzzlesScreen).sets.currentIndex() == 1


def test_only_the_fair_chances_of_a_person_at_this_computer_become_puzzles(loop, games, book):
    fair = missed_chance(games)
    unfair = missed_chance(games, made=SAVE.answer, better=SAVE.tempting)
    missed_chance(games, bot=Level.SHARP)
    missed_chance(games, origin=Origin.IMPORTED)
    book.read()
    assert book.unchecked() == [unfair, fair]
    book.check()
    wait(lambda: not book.unchecked())
    book.read()
    assert (book.own(), book.unchecked()) == ([fair], [])
    assert book.next_up()[0] == fair


def test_a_failed_chance_outlasts_the_latest_games_but_not_its_own(games, book, go_to_day, monkeypatch):
    chance = missed_chance(games)
    book.note_try(chance, solved=False)
    monkeypatch.setattr("fireworks.model.puzzle_book._LATEST_GAMES", 0)
    go_to_day(1)
    book.read()
    assert book.pose(*book.to_try_again()).puzzle.moves == SAVE.moves
    games.library.delete([chance.partition("/")[0]])
    book.read()
    assert not book.to_try_again()
    assert not stored_progress(games)


def test_a_puzzle_that_is_no_longer_shipped_stops_being_due(games, book):
    games.library.keep("puzzles", "gone", Progress(DAY, failures=1))
    book.read()
    assert puzzles_line(games) == "Find the right move"


def test_practising_a_kind_gives_the_players_own_chance_and_then_shipped_puzzles_of_it(window):
    chance = missed_chance(window.games)
    window.navigator.puzzles(Kind.MISSED_SAVE)
    assert on(window, PuzzleTable).session.key == chance
    assert "From your game" in words(window)
    key(window, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    following = window.current.session.puzzle
    assert (following.grade, following.kind) == (1, Kind.MISSED_SAVE)


@pytest.mark.parametrize("conventions", Conventions)
def test_every_kind_of_mistake_can_be_practised_under_every_set(book, conventions):
    book.choose(conventions)
    assert all(map(book.training, Kind))


def test_home_tells_of_a_missed_chance_straight_after_a_game(window):
    missed_chance(window.games)
    sit(window, deal("r1 r2 r3 r4 r5", "g1 g2 g3 g4 g5"))
    window.navigator.home()
    sees(window, "One from your own games")
    assert puzzles_line(window.games) == "One from your own games"


def test_a_library_that_cannot_be_written_stops_no_puzzle_and_catches_up_later(window, monkeypatch):
    def refuse(work):
        raise StorageError(StorageProblem.DISK_FULL)

    with monkeypatch.context() as patch:
        patch.setattr(window.games.library, "write", refuse)
        make(posing(window, SAVE), SAVE.answer)
        sees(window, "Solved!")
        assert "can’t be saved" in words(window)
        window.settings.puzzle_set = "basic"
        press(window, "Leave")
        assert "1 of " in words(window)
    press(posing(window, next(each for each in SHIPPED if each != SAVE)), "Show the answer")
    sees(window, "This puzzle comes back")
    assert stored_progress(window.games)[SAVE.key].is_solved


def test_a_change_of_language_keeps_the_move_that_was_tried(window):
    make(table := posing(window, SAVE), SAVE.tempting)
    table.open_again()
    sees(window, "NOT QUITE")
    assert window.current is not table
