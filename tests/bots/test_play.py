import json
import os
import subprocess
from random import Random

import pytest

import fireworks.bots
from fireworks.bots import Level, Why, endgame, play
from fireworks.engine import Ending, Game, HouseRules, Mode
from fireworks.engine.cards import every_mode
from fireworks.games.reader import read_game_file
from fireworks.room.commands.deals import Start
from fireworks.room.commands.seats import AddBot
from staging.partners import Babbler, CasualPlayer
from tests.cli.processes import FIREWORKS, json_line, running
from tests.net.tables import party, until
from tests.pictures import EVERY_RULE, random_game, twin

each_level = pytest.mark.parametrize("level", Level)


def test_the_public_names_stay():
    assert set(fireworks.bots.__all__) >= {
        "Bot",
        "Decision",
        "Level",
        "Reason",
        "Sharp",
        "Steady",
        "Why",
        "play",
    }


@each_level
@pytest.mark.parametrize("mode", Mode)
def test_it_plays_well_in_every_mode_under_any_rules(level, mode):
    scores = []
    for seed, rules in enumerate(EVERY_RULE):
        game = Game.deal(2 + seed % 4, mode=mode, rules=rules, seed=seed)
        team = dict.fromkeys(game.board.setup.seats, level)
        scores.append(sum(play(game, [level.bot(team) for _ in game.hands]).board.stacks))
    assert sum(scores) / len(scores) >= (21 if level is Level.SHARP else 17)


@each_level
@pytest.mark.parametrize("mode", Mode)
def test_it_takes_over_any_position_and_its_move_owes_nothing_to_its_own_cards(level, mode):
    for seed in range(4):
        veteran = level.bot()
        for game in random_game(seed, players=2 + seed, mode=mode)[:-1:3]:
            seat = game.board.current
            decision = veteran.decide(game.view(seat))
            assert game.is_legal(decision.move)
            assert decision.reason.why is not Why.UNSAID
            assert level.bot().decide(twin(game, seat, Random(seed)).view(seat)) == decision


@each_level
def test_a_partner_who_hints_at_random_seldom_brings_the_third_bomb(level):
    games = [play(Game.deal(2, seed=seed), [level.bot(), Babbler(seed)]) for seed in range(30)]
    assert sum(game.board.ending is Ending.BOMBS for game in games) <= 3


@each_level
def test_a_casual_player_scores_more_beside_it_than_beside_their_own_kind(level):
    def total(partner):
        games = (play(Game.deal(2, seed=seed), [CasualPlayer(seed), partner(seed)]) for seed in range(16))
        return sum(game.board.score for game in games)

    assert total(lambda seed: level.bot()) > total(CasualPlayer)


def test_the_search_of_the_last_rounds_gains_points(monkeypatch):
    def total():
        team = dict.fromkeys(range(5), Level.SHARP)
        games = (play(Game.deal(5, seed=seed), [Level.SHARP.bot(team) for _ in team]) for seed in range(12))
        return sum(game.board.score for game in games)

    with_search = total()
    monkeypatch.setattr(endgame, "LAST_CARDS", -1)
    assert with_search > total()


def test_simulate_gives_one_result_for_a_seed_on_any_number_of_cores(tmp_path):
    command = [
        *FIREWORKS,
        "simulate",
        "--bots",
        "Sharp,steady",
        "--players",
        "3",
        "--games",
        "9",
        "--seed",
        "5",
        "--json",
    ]
    result = json.loads(subprocess.check_output([*command, "--save", tmp_path / "games"]))
    scores = [read_game_file(file).game.board.score for file in (tmp_path / "games").iterdir()]
    assert (result["games"], result["mean"]) == (9, pytest.approx(sum(scores) / 9))
    if hasattr(os, "sched_setaffinity"):
        one_core = {min(os.sched_getaffinity(0))}
        assert (
            json.loads(subprocess.check_output(command, preexec_fn=lambda: os.sched_setaffinity(0, one_core)))
            == result
        )


async def test_three_processes_play_two_games_and_all_exit_with_0():
    async with running("serve", "--players", 2, "--games", 2, "--port", 0, "--seed", 1, "--json") as server:
        join = ("join", (await json_line(server))["invite"], "--pace", 0, "--bot")
        async with running(*join, "sharp") as one, running(*join, "SHARP") as other:
            assert [(await json_line(server))["score"] > 18 for _ in range(2)] == [True, True]
            assert [await process.wait() for process in (server, one, other)] == [0, 0, 0]


async def test_the_host_hands_a_bot_an_empty_seat_and_its_reasons_come_only_at_the_end():
    async with party() as table:
        table.room.bots.pace = lambda: 0
        ann, bob = await table.join("Ann"), await table.join("Bob")
        ann.send(AddBot(Level.STEADY, "Robin"))
        ann.send(Start(0))
        await until(lambda: ann.session and bob.session)
        bob.leave()
        await until(lambda: ann.session.away)
        ann.send(AddBot(Level.SHARP, "Robin", 1))
        while (
            await until(lambda: ann.session.finished_record or ann.session.view.legal_moves())
            and not ann.session.finished_record
        ):
            assert not ann._aftermath.reasons
            ann.session.submit(Level.SHARP.bot().decide(ann.session.view).move)
            await until(lambda: not ann.session.is_sending)
        whole = ann.session.finished_record
        assert [player.name for player in whole.players] == ["Ann", "Bob", "Robin"]
        assert [each.turn for each in whole.reasons] == [
            n for n, turn in enumerate(whole.game.turns) if turn.seat
        ]


async def test_a_bot_gives_the_seat_back_to_its_guest():
    async with party() as table:
        ann, bob = await table.seat(2)
        bob.leave()
        await until(lambda: ann.session.away)
        ann.send(AddBot(Level.SHARP, "Robin", 1))
        await until(lambda: ann.session.players[1].bot)
        back = await table.join("Bob", token=bob.ticket.token)
        await until(lambda: back.session and not ann.session.players[1].bot)
        assert (back.session.view.seat, ann.session.players[1].name) == (1, "Bob")


@pytest.mark.parametrize("name", ["Special Mix (5 Suits)", "Special Mix (6 Suits)"])
def test_a_deck_with_no_red_suit_is_played_to_its_last_round(name):
    game = Game.deal(2, mode=every_mode()[name], seed=1)
    assert not play(game, [Level.STEADY.bot(), Level.SHARP.bot()]).board.deck_size


@pytest.mark.parametrize("part", range(4))
def test_both_bots_finish_games_of_other_decks(part):
    """A fifth of the decks. `scripts/every_deck.py` tries them all, at every size of table."""
    for number, mode in list(enumerate(every_mode().values()))[part::20]:
        rules = HouseRules(extra_cards=number % 3 - 1)
        game = Game.deal(2 + number // 4 % 5, mode=mode, rules=rules, seed=number)
        levels = {seat: list(Level)[(seat + number // 5) % 2] for seat in game.board.setup.seats}
        assert play(game, [level.bot(levels) for level in levels.values()]).board.ending
