import unicodedata
from hashlib import sha256

import pytest

from fireworks.cli import main
from fireworks.engine.seeds import seed_number
from fireworks.model.imported_game import imported_record
from fireworks.model.notes import Notebook
from fireworks.room.session import Session
from tests.games.samples import read, sample

MARKS = "a" + "\u0301\u0316" * 100_000  # out of order, so that normalising has to sort them


@pytest.fixture(autouse=True)
def only_short_text_is_normalised(monkeypatch):
    normalize = unicodedata.normalize

    def checked(form, text):
        assert len(text) <= 4000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", checked)


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"players": [MARKS, "Bob"]}, 0),
        ({MARKS: 1}, 0),
        ({"options": {"variant": MARKS}}, 1),
        ({"actions": [{"type": MARKS}]}, 1),
    ],
    ids=["name", "key", "variant", "action"],
)
@pytest.mark.parametrize("command", ["check", "review"])
def test_a_flood_of_marks_anywhere_in_a_file_is_cut(command, changes, status, tmp_path, capsys):
    (file := tmp_path / "game.json").write_text(sample(**changes), "utf-8")
    assert main([command, str(file)]) == status
    assert len("".join(capsys.readouterr())) < 1000


def test_an_imported_name_and_note_are_shown_short(library):
    record = imported_record(read(sample(players=[MARKS, " " * 9000 + "Bob"], notes=[[MARKS]])))
    note = Notebook(Session.for_replay(record), library).read(0, 0)
    assert len(note) == len(record.players[0].name) == 5
    assert record.players[1].name == "Bob"


def test_a_long_seed_counts_whole_and_deals_as_it_always_has():
    assert seed_number(MARKS + "x") != seed_number(MARKS + "y")
    assert seed_number("E\u0301" * 5000) == int.from_bytes(sha256("é".encode() * 5000).digest()[:10])
