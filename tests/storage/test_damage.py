import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from fireworks.cli import main
from fireworks.engine import Ending, Game
from fireworks.formats.codec import BYTES
from fireworks.gamefile.record import Note
from fireworks.storage.library import Filter, Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from tests.pictures import game_ending_in, record_of

ENDINGS = (Ending.PERFECT, Ending.BOMBS, Ending.LAST_ROUND, Ending.STOPPED)
NOTE = Note(0, 3, "probably red")
PAGE = 4096


class Saved:
    """A library of four finished games, a local one and a hosted one, to damage again and again."""

    def __init__(self, home, capsys):
        self.home, self.file, self._capsys = home, home / "library.sqlite3", capsys
        games = [*map(game_ending_in, ENDINGS), Game.deal(2, seed=1), Game.deal(3, seed=2)]
        self.records = [
            record_of(game, key=f"{number:x}" * 24, started=1_700_000_000 + number)
            for number, game in enumerate(games, 10)
        ]
        self.records[2] = replace(self.records[2], notes=(Note(1, 1, "over two pages " * 400),))
        library = Library(home)
        for record in self.records[:4]:
            library.add(record)
        for kind, record in zip((SaveKind.LOCAL, SaveKind.HOST), self.records[4:], strict=True):
            save_slot = SaveSlot(library, kind, kind)
            save_slot.save(record, ["Ann", "Bob"], b"state")
            save_slot.release()
        library.write_note(self.records[4].key, NOTE)
        library.database.close()
        self.content = self.file.read_bytes()
        self.lines, complaint = self.history()
        assert (len(self.lines), complaint) == (6, "")

    def history(self):
        assert main(["history", "--json"]) == 0
        output = self._capsys.readouterr()
        return [json.loads(line) for line in output.out.splitlines()], output.err

    def history_of(self, content):
        shutil.rmtree(self.home)
        self.home.mkdir()
        self.file.write_bytes(content)
        lines, complaint = self.history()
        if complaint.startswith("Your saved games were damaged"):
            original = self.home / "library.damaged-1.sqlite3"
            assert original.read_bytes() == content
            assert str(original) in complaint
            assert f"Games rescued: {len(lines)}." in complaint
        return lines, complaint

    def changed(self, place, byte):
        return self.content[:place] + bytes([byte]) + self.content[place + 1 :]

    def is_in_a_body(self, place):
        """Or next to one, where SQLite says how long it is and where it goes on."""
        page = self.content[place // PAGE * PAGE :][:PAGE]
        return b'{"players"' in page or b"over two pages" in page

    def assert_contained(self, place, byte):
        lines, complaint = self.history_of(self.changed(place, byte))
        facts = [{**line, "id": 0} for line in lines]
        harmed = [line for line in self.lines if {**line, "id": 0} not in facts]
        assert len(harmed) <= self.is_in_a_body(place), (place, byte)
        assert len(lines) == 6 or "lost: at least 1" in complaint, (place, byte)
        assert sum(line in lines for line in self.lines) >= 5, (place, byte)
        library = Library(self.home)
        for entry in library.entries(Filter()):
            library.record(entry.key)
        assert len([each for each in resumable_games(library) if each.game]) >= 1
        library.standings()
        library.add(record_of(self.records[1].game))
        assert len(library.entries(Filter())) == len(lines) + 1, (place, byte)
        library.database.close()


@pytest.fixture
def saved(home, capsys):
    return Saved(home, capsys)


def test_one_changed_byte_costs_at_most_the_game_that_it_is_in(saved):
    random = Random(1)
    pages = range(0, len(saved.content), PAGE)
    used = [place for place, byte in enumerate(saved.content) if byte and not saved.is_in_a_body(place)]
    places = [*random.sample(used, 30), *(page + random.randrange(12) for page in pages)]
    for place in [0, 16, 18, 28, 47, 60, *places, *random.sample(range(len(saved.content)), 10)]:
        saved.assert_contained(place, saved.content[place] ^ random.randrange(1, 256))
    assert saved.history()[0]


@pytest.mark.parametrize(("place", "byte"), [(60, 0x80), (61, 1), (62, 7), (63, 0), (63, 0xFE)])
def test_a_damaged_version_is_not_taken_for_a_newer_release(saved, place, byte):
    assert saved.history_of(saved.changed(place, byte))[0] == saved.lines


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET mode = 'stXndard' WHERE id = 2",
        "UPDATE games SET names = CAST(x'5bff5d' AS TEXT) WHERE id = 2",
        "UPDATE games SET started = 'soon' WHERE id = 2",
        "UPDATE games SET score = 7 WHERE id = 4",
        "UPDATE games SET key = 'other' WHERE id = 3",
        "UPDATE scores SET mode = 'stXndard'",
        "UPDATE games SET folded_names = 'inn' WHERE id = 1",
        "UPDATE scores SET games = 5",
        "UPDATE sittings SET updated = 1e300",
        "UPDATE sittings SET names = '['",
        "DROP TABLE scores",
    ],
)
def test_what_is_derived_is_rebuilt_and_all_else_is_kept(saved, library, change):
    standings = library.standings()
    library.database.close()
    with closing(sqlite3.connect(saved.file)) as connection, connection:
        connection.execute(change)
    lines, complaint = saved.history_of(saved.file.read_bytes())
    assert (lines, library.standings()) == (saved.lines, standings)
    assert "Games rescued: 6. The" in complaint
    assert saved.history() == (lines, complaint)  # a later run says so too
    assert library.notes(saved.records[4].key) == [NOTE]
    save_slot = SaveSlot(library, SaveKind.HOST, "host")
    assert save_slot.load_with(BYTES) == (saved.records[5], b"state")
    save_slot.release()


def test_a_library_that_is_cut_short_keeps_the_games_before_the_cut(saved):
    for length in [0, 1, 99, 600, *range(PAGE, len(saved.content), 5000), len(saved.content) - 1]:
        lines, complaint = saved.history_of(saved.content[:length])
        whole_pages = saved.content[: length // PAGE * PAGE]
        assert "damaged" in complaint
        assert all(line in saved.lines for line in lines)
        assert len(lines) >= whole_pages.count(b'{"players"') - 1  # one goes on over later pages


def test_games_that_are_only_in_the_log_are_salvaged(saved, library):
    library.add(record_of(Game.deal(2).stopped()))
    log = (saved.home / "library.sqlite3-wal").read_bytes()
    library.database.close()
    saved.file.write_bytes(saved.changed(0, 0)[:PAGE].replace(b"CREATE", b"CRXATE") + saved.content[PAGE:])
    (saved.home / "library.sqlite3-wal").write_bytes(log.replace(b"CREATE", b"CRXATE"))
    assert len(saved.history()[0]) == 7


def test_a_deleted_game_does_not_come_back(saved):
    with closing(sqlite3.connect(saved.file)) as connection:
        connection.executescript(
            "PRAGMA secure_delete = OFF; PRAGMA foreign_keys = ON; DELETE FROM games WHERE id IN (2, 3)"
        )
    lines, _ = saved.history_of(b"?" + saved.file.read_bytes()[1:])
    assert [line["id"] for line in lines] == [6, 5, 4, 1]


def test_an_unfinished_game_that_lost_its_sitting_can_be_continued(saved, library):
    saved.history_of(saved.content.replace(b"locallocal", b"locallocXl"))
    assert {each.game.id: each.kind for each in resumable_games(library)} == {
        5: SaveKind.LOCAL,
        6: SaveKind.HOST,
    }
