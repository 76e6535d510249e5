import pytest

from fireworks.bots import Conventions, Level
from fireworks.bots.levels import Agreement
from fireworks.games.options import GameOptions
from fireworks.games.record import Player
from fireworks.games.teammates import agreement_of

PLAYERS = (Player("Ann"), Player("Robin", Level.STEADY), Player("A program"))


@pytest.mark.parametrize("conventions", [Conventions.BASIC, Conventions.FINESSES, Conventions.ALL])
def test_a_set_binds_the_people_and_the_tables_bots_but_no_program(conventions):
    agreement = agreement_of(PLAYERS, GameOptions(conventions=conventions), programs=[2])
    assert agreement == Agreement({0: Level.SHARP, 1: Level.STEADY}, conventions)


def test_a_new_table_has_agreed_nothing():
    assert agreement_of(PLAYERS, GameOptions()) == Agreement({1: Level.STEADY}, Conventions.NONE)
