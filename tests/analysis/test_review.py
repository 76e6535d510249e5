import json
from itertools import count, pairwise
from pathlib import Path

import pytest

from fireworks.analysis.bound import UpperBound
from fireworks.analysis.reviewing import review, stages_of_review
from fireworks.analysis.solver import can_be_won, solve
from fireworks.bots import Steady, play
from fireworks.bots.levels import Agreement
from fireworks.cli import main
from fireworks.engine import TABLETOP, Ending, Face, Game, Hint, Mode
from fireworks.engine.replay import position_at
from fireworks.games.deal import Deal, NoWinnableDeal
from fireworks.games.options import GameOptions
from fireworks.games.reader import read_game_file
from fireworks.games.record import Player
from fireworks.games.writer import game_document, write_document
from tests.pictures import EVERY_RULE, after, deal, random_game, record_of

SLOW = Path(__file__).with_name("slow-review.json")


def ceiling(game):
    """The score if every card that is left could be played at the right moment."""
    board = game.board
    left = {card.face for hand in game.hands for card in hand}
    left |= set(game.deck[len(game.deck) - board.deck_size :])
    score = 0
    for suit in board.mode.suits:
        top = board.top(suit)
        while Face(suit, top + 1) in left:
            top += 1
        score += top
    return score


def exhaustively(game):
    """Every move of the real engine is tried, until one reaches the ceiling.

    One hint stands for all: they differ only in words.
    """
    best = {}

    def search(game):
        board = game.board
        if board.ending:
            return board.score
        hands = tuple(tuple(sorted(card.face for card in hand)) for hand in game.hands)
        key = (
            hands,
            board.stacks,
            board.hints,
            board.bombs,
            board.deck_size,
            board.turns_left,
            board.current,
        )
        if key not in best:
            moves = game.legal_moves()
            moves = [move for move in moves if not isinstance(move, Hint)] + [
                move for move in moves if isinstance(move, Hint)
            ][:1]
            best[key], most = 0, ceiling(game)
            for move in moves:
                best[key] = max(best[key], search(game.after(move)))
                if best[key] == most:
                    break
        return best[key]

    return search(game)


@pytest.mark.parametrize("mode", Mode)
def test_it_agrees_with_exhaustive_search_on_endgames(mode):
    compared = 0
    for seed, rules in enumerate(EVERY_RULE):
        whole = play(Game.deal(2, mode=mode, rules=rules, seed=seed), [Steady(), Steady()])
        positions = [position_at(whole, turn) for turn in range(whole.board.turn - 8, whole.board.turn)]
        positions += random_game(seed, players=2, mode=mode, rules=rules)[:-1]
        endgames = {
            game.board.turn < whole.board.turn - 8: game
            for game in positions[::-1]
            if game.board.deck_size == 1 + seed % 2
        }
        for game in endgames.values():
            solution = solve(game, most_effort=6)
            assert (solution.low, solution.high, solution.line.board.score) == (exhaustively(game),) * 3
            compared += 1
    assert compared >= 6


@pytest.mark.parametrize("mode", Mode)
def test_the_curve_never_rises_ends_at_the_cards_played_and_has_a_legal_line(mode):
    for seed, rules in enumerate(EVERY_RULE[1::2]):
        game = random_game(seed, players=2 + seed, mode=mode, rules=rules)[-1]
        result = next(stages_of_review(game, Agreement(), seconds=0.3))
        for curve in (result.lows, result.highs):
            assert all(earlier >= later for earlier, later in pairwise(curve))
            assert (len(curve), curve[-1]) == (game.board.turn + 1, sum(game.board.stacks))
        line = result.line_in(game).board
        assert (line.score, line.ending is not None) == (result.best, True)


def test_with_no_time_it_gives_bounds_and_claims_no_proof():
    deals = [Game.deal(2, mode=Mode.LIMITED_RAINBOWS, seed=seed) for seed in range(6)]
    hurried = [next(stages_of_review(game, Agreement(), seconds=0)) for game in deals]
    unproved = [result for result in hurried if not result.is_proved]
    assert unproved
    assert all(result.best < result.highs[0] for result in unproved)


def test_the_command_names_the_drop_and_its_line_passes_check(tmp_path, capsys):
    game = after(
        deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2", rules=TABLETOP), "hint 1 red", "hint 0 5", "discard y5"
    )
    write_document(game_document(record_of(game)), file := tmp_path / "game.json")
    assert main(["review", str(file)]) == 0
    assert capsys.readouterr().out.splitlines()[2:] == [
        "Turn 3: Ann discarded yellow 5. 25 → 24",
        "  Turn 3: Ann had a better move than that discard. For all that the hints had said, this card might "
        "be needed, and there was a safer move.",
        "  Better: Tell Bob about 1s.",
    ]
    assert main(["review", str(file), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["score"], result["best"], result["proved"]) == (0, 25, True)
    better = {"type": "hint", "seat": 1, "about": 1}
    cause = {"turn": 3, "seat": 0, "move": better, "kind": "rash-discard"}
    assert result["slips"] == [{"turn": 3, "move": better, "luck": False, "cause": cause}]
    file.write_text(json.dumps(result["line"]))
    assert main(["check", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["score"] == 25


def test_the_move_in_hindsight_keeps_the_points():
    game = after(deal("g2 y5 b3 w4 r1", "r2 r3 g4 b4 y2"), "hint 1 2", "hint 0 2", "discard y5")
    result = review(game, Agreement())
    (slip,) = result.slips
    assert solve(position_at(game, 2).after(slip.move), most_effort=4).low == result.lows[2]


def test_only_deals_that_can_be_won():
    players, changed = (Player("Ann"), Player("Bob")), 0
    for seed in map(str, range(10)):
        record = Deal(GameOptions(Mode.LIMITED_RAINBOWS, winnable=True), seed).make_record(players)
        assert solve(record.game, most_effort=4).line.board.ending is Ending.PERFECT
        changed += record.game != Deal(GameOptions(Mode.LIMITED_RAINBOWS), seed).make_record(players).game
    assert changed


@pytest.fixture
def steps(monkeypatch):
    """Counts the upper bound's searches, which are where the time goes."""
    taken, search = [0], UpperBound._search

    def counting(*arguments, **named):
        taken[0] += 1
        return search(*arguments, **named)

    monkeypatch.setattr(UpperBound, "_search", counting)
    return taken


@pytest.mark.parametrize("steps_allowed", [0, 1000, 60_000])
def test_a_review_stops_on_time_in_every_phase_and_says_what_is_open(
    steps_allowed, steps, monkeypatch, capsys
):
    monkeypatch.setattr("fireworks.analysis.reviewing.monotonic", lambda: 11 * (steps[0] > steps_allowed))
    assert main(["review", str(SLOW)]) == 0
    assert steps[0] < steps_allowed + 500
    assert ", at most " in capsys.readouterr().out.splitlines()[0]


def test_the_look_for_a_win_is_short_on_any_deal(steps):
    assert not can_be_won(position_at(read_game_file(SLOW).game, 0))
    assert steps[0] < 10_000


def test_dealing_ends_even_if_no_deal_can_be_won(monkeypatch):
    looks = count()
    monkeypatch.setattr("fireworks.games.deal.can_be_won", lambda game: next(looks) < 0)
    with pytest.raises(NoWinnableDeal):
        Deal(GameOptions(winnable=True)).make_record((Player("Ann"), Player("Bob")))
    assert next(looks) == 200
