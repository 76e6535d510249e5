"""Whom a game is credited to, and whether it sets a best, as the commands tell it."""

import json
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.cli import main
from fireworks.engine import TABLETOP, Ending, HouseRules
from fireworks.games.history import Filter
from fireworks.games.reader import read_game_file
from fireworks.games.record import Origin
from fireworks.model.imported_game import imported_record
from fireworks.model.scores_together import is_best_together
from fireworks.room.commands.deals import Start
from fireworks.room.commands.seats import GiveSeat
from tests.net.tables import until
from tests.pictures import game_ending_in, record_of
from tests.room.visitors import Visitor, hint, playing


def at_random(*names):
    """Unlike `playing`, whose chosen seed would mark the game."""
    everyone = playing(*names)
    state = everyone[0].room.state
    state.playing.record = replace(state.record, origin=Origin.FRESH)
    return everyone


def bomb_out(*clients):
    while not (record := clients[0].session.finished_record):
        for client in clients:
            if moves := client.session.view.legal_moves():
                client.session.submit(moves[0])
    return record


def listed(record, library, capsys):
    library.add(record)
    assert main(["history", "--json"]) == 0
    line = json.loads(capsys.readouterr().out)
    return line["names"], line["mark"], bool(library.standings(Filter()))


def test_a_game_that_the_same_people_play_out_counts(library, capsys):
    ann, bob = at_random("Bob")
    bob.leave(Level.STEADY), bob.come_back()  # his bot made no move
    assert listed(bomb_out(ann, bob), library, capsys) == (["Ann", "Bob"], "fresh", True)


def test_a_seat_that_changes_hands_is_named_for_everyone_who_held_it(library, capsys, tmp_path):
    ann, bob = at_random("Bob")
    hint(ann), hint(bob), bob.leave()
    cara = Visitor(ann.room, "Cara")
    ann.send(GiveSeat(cara.me.id, 1))
    assert listed(bomb_out(ann, cara), library, capsys) == (["Ann", "Bob / Cara"], "seat-changed", False)
    assert len(library.entries(Filter(name="bob"))) == len(library.entries(Filter(name="cara"))) == 1

    file = tmp_path / "game.json"
    assert main(["export", "1", str(file)]) == 0
    exported = json.loads(file.read_text())
    assert exported["players"] == ["Ann", "Bob / Cara"]
    assert exported["fireworks"]["seatChanges"] == [{"afterTurn": 2, "seat": 1, "from": "Bob", "to": "Cara"}]
    library.add(imported_record(read_game_file(file)))
    assert library.entry(2).names == ("Ann", "Bob / Cara")


async def test_a_bot_that_moved_for_someone_is_named_and_they_are_not_dealt_in_again(library, capsys):
    ann, bob, cleo = at_random("Bob", "Cleo")
    hint(ann), bob.leave(Level.STEADY)
    await until(lambda: ann.session.view.board.turn == 2)
    ann.session.give_up(), cleo.session.give_up()
    record = ann.session.finished_record
    assert listed(record, library, capsys) == (["Ann", "Bob / bot", "Cleo"], "seat-changed", False)
    ann.send(Start(1))
    assert [player.name for player in cleo.session.players] == ["Ann", "Cleo"]


def test_play_again_does_not_deal_to_a_friend_who_has_gone_home():
    ann, bob, cleo = playing("Bob", "Cleo")
    bob.leave()
    ann.session.give_up(), cleo.session.give_up()
    ann.send(Start(1))
    assert "Bob" not in [player.name for player in ann.status.players]


def test_one_suggested_move_marks_the_game_for_everyone(library, capsys):
    ann, bob = at_random("Bob")
    hint(ann)
    bob.session.submit(bob.session.view.legal_moves()[-1], is_suggested=True)
    assert listed(bomb_out(ann, bob), library, capsys) == (["Ann", "Bob"], "assisted", False)
    assert bob.session.finished_record.suggested == (1,)


@pytest.mark.parametrize("rules", [TABLETOP, HouseRules(extra_cards=1)])
def test_bests_are_kept_apart_by_house_rules_and_size_of_hand(library, rules):
    usual, other = (
        record_of(game_ending_in(Ending.BOMBS)),
        record_of(game_ending_in(Ending.PERFECT, rules=rules)),
    )
    library.add(usual), library.add(other)
    bests = {each.options.rules: each.best for each in library.standings(Filter())}
    assert bests == {usual.options.rules: usual.board.score, rules: 25}
    games = SimpleNamespace(library=library)
    assert not is_best_together(other, games)  # it is the first of its kind
    assert is_best_together(record_of(game_ending_in(Ending.PERFECT)), games)
