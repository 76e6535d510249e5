import json

import pytest

from fireworks.bots import Level, play
from fireworks.cli import main
from fireworks.engine import Game
from fireworks.games.reader import read_game_file


@pytest.mark.parametrize(("arguments", "conventions"), [([], "all"), (["--conventions", "None"], "none")])
def test_the_bots_play_the_set_that_is_asked_for(capsys, tmp_path, arguments, conventions):
    one_game = [
        "simulate",
        "--players",
        "2",
        "--games",
        "1",
        "--seed",
        "1",
        "--save",
        str(tmp_path),
        "--json",
    ]
    assert main(one_game + arguments) == 0
    assert json.loads(capsys.readouterr().out)["convention_set"] == conventions
    saved = read_game_file(tmp_path / "game-00001.json").game
    bots = [Level.SHARP.bot(dict.fromkeys((0, 1), Level.SHARP), conventions=conventions) for _ in range(2)]
    assert play(Game.from_deck(saved.board.setup, saved.deck), bots).turns == saved.turns


def test_an_unknown_set_is_refused_with_the_names_of_the_four(capsys):
    assert main(["simulate", "--conventions", "psychic"]) == 2
    assert "'psychic' is not one of none, basic, finesses, all" in capsys.readouterr().err
