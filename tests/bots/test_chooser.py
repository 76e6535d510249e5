from zlib import crc32

from fireworks.bots import Level, Sharp, play
from fireworks.bots.chooser import MOST_PLAYERS, network_for, networks
from fireworks.engine import Game
from fireworks.engine.replay import moves_of


def test_every_size_of_table_has_whole_weights_for_the_features_that_are_shown_and_no_others():
    shown = set()

    class Watched(Sharp):
        def _choose(self, choice, view):
            shown.update(choice.position, *choice.moves.values())
            return super()._choose(choice, view)

    team = dict.fromkeys(range(3), Level.SHARP)
    for seed in range(3):
        play(Game.deal(3, seed=seed), [Watched(team) for _ in team])
    assert list(networks()) == list(range(2, MOST_PLAYERS + 1))
    for network in networks().values():
        assert network.rows.keys() == shown | {"discard_warns"}
        assert {len(row) for row in network.rows.values()} == {len(network.output) + 1}
    assert network_for(6) is network_for(MOST_PLAYERS)


def test_a_deal_is_played_alike_on_every_system():
    """The checksum must be written anew whenever the bots are changed on purpose."""
    team = dict.fromkeys(range(4), Level.SHARP)
    game = play(Game.deal(4, seed=1), [Sharp(team) for _ in team])
    assert crc32(repr(moves_of(game)).encode()) == 2171117601
