import pytest

from fireworks.engine import Mode
from fireworks.games.reader import read_game_file
from fireworks.games.record import Note
from fireworks.games.writer import game_document, write_document
from fireworks.model.imported_game import imported_record
from tests.pictures import EVERY_RULE, random_game, record_of


@pytest.mark.parametrize("mode", Mode)
def test_export_then_import_gives_the_same_game(mode, tmp_path):
    for seed, rules in enumerate(EVERY_RULE):
        positions = random_game(seed, players=2 + seed % 4, mode=mode, rules=rules)
        for game in (positions[-1], positions[2].stopped()):
            record = record_of(game, ("花火", 'B"ob', "🎆", "Ünal", "<b>"), notes=(Note(1, 3, "red?"),))
            write_document(game_document(record), tmp_path / "игра.json")
            back = imported_record(read_game_file(tmp_path / "игра.json"))
            assert (back.game, back.players, back.notes) == (game, record.players, record.notes)
