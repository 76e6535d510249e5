import json
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.analysis.review import Review
from fireworks.cli import main
from fireworks.engine import Ending, Game
from fireworks.games.history import Filter
from fireworks.games.record import Note
from fireworks.storage import repair
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from tests.pictures import game_ending_in, random_game, record_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENDINGS = (Ending.PERFECT, Ending.BOMBS, Ending.LAST_ROUND, Ending.STOPPED)
PAGE = 4096


def flipped(content, place, bit=0):
    return content[:place] + bytes([content[place] ^ 1 << bit]) + content[place + 1 :]


def history(capsys):
    assert main(["history", "--json"]) == 0
    output = capsys.readouterr()
    return [json.loads(line) for line in output.out.splitlines()], output.err


def whole(library, entry):
    is_partial = entry in library.lacking_their_endings()
    return library.to_watch(entry.key) if is_partial else library.record(entry.key)


def everything_in(home):
    """Each game with its notes and review, each way to continue one, and what else is kept."""
    library = Library(home)
    with closing(library.database):
        games = {
            entry: (whole(library, entry), library.review(entry.key)) for entry in library.entries(Filter())
        }
        rest = [library.select(table, "1 ORDER BY key") for table in ("sittings", "puzzles", "dailies")]
        return games, rest, library.standings(Filter())


class Saved:
    """A data folder that has been closed, to damage again and again."""

    def __init__(self, home, capsys):
        self.home, self.file, self._capsys = home, home / "library.sqlite3", capsys
        self.lines, complaint = history(capsys)
        assert complaint == ""
        self.everything, self.content = everything_in(home), self.file.read_bytes()
        self.backup = (home / "backup.sqlite3").read_bytes()

    def history_of(self, content, backup=None):
        shutil.rmtree(self.home)
        self.home.mkdir()
        self.file.write_bytes(content)
        (self.home / "backup.sqlite3").write_bytes(self.backup if backup is None else backup)
        lines, complaint = history(self._capsys)
        if complaint:
            kept = self.home / "library.damaged-1.sqlite3"
            assert kept.read_bytes() == content
            assert str(kept) in complaint
        return lines, complaint

    def assert_nothing_is_lost(self, content, backup=None):
        lines, complaint = self.history_of(content, backup)
        assert lines == self.lines
        assert everything_in(self.home) == self.everything
        return complaint


def fill(home):
    """Four finished games, a local one and a hosted one."""
    games = [*map(game_ending_in, ENDINGS), Game.deal(2, seed=1), Game.deal(3, seed=2)]
    records = [
        record_of(game, key=f"{number:x}" * 24, started=1_700_000_000 + number)
        for number, game in enumerate(games, 10)
    ]
    records[2] = replace(records[2], notes=(Note(1, 1, "over two pages " * 400),))
    library = Library(home)
    for record in records[:4]:
        library.add(record)
    library.keep_review(records[1].key, Review((25, 24), (25, 24), ()))
    library.keep("puzzles", "first save", {"solved": 2})
    library.keep("dailies", "2027-01-01", {"first try": 23})
    library.write_notes(records[1].key, Note(0, 3, "probably red"))
    for kind, record in zip((SaveKind.LOCAL, SaveKind.HOST), records[4:], strict=True):
        save_slot = SaveSlot(library, kind, kind)
        save_slot.save(record, ["Ann", "Bob"], b"state")
        save_slot.release()
    library.database.close()


@pytest.fixture
def saved(home, capsys):
    fill(home)
    return Saved(home, capsys)


def test_a_flipped_bit_loses_no_game_and_changes_none(saved):
    random = Random(1)
    used = [place for place, byte in enumerate(saved.content) if byte]
    page_headers = [page + random.randrange(12) for page in range(0, len(saved.content), PAGE)]
    places = [0, 16, 18, 19, 28, 47, 56, *page_headers, *random.sample(used, 40)]
    complaints = [
        saved.assert_nothing_is_lost(flipped(saved.content, place, random.randrange(8))) for place in places
    ]
    assert all("No finished game was lost." in complaint for complaint in filter(None, complaints))
    assert len(list(filter(None, complaints))) > 40


@pytest.mark.parametrize(
    "text", [b"probably red", b"over two", b'"Bob"', b'"lows":[25', b"state", b"solved", b"first try"]
)
def test_damage_that_still_reads_well_is_noticed(saved, text):
    assert saved.assert_nothing_is_lost(flipped(saved.content, saved.content.index(text) + len(text) - 2))


@pytest.mark.parametrize(("place", "bit"), [(60, 7), (61, 0), (63, 0), (63, 1), (63, 2)])
def test_a_damaged_version_is_not_taken_for_another_release(saved, place, bit):
    assert saved.assert_nothing_is_lost(flipped(saved.content, place, bit))


def test_a_library_that_is_cut_short_or_overwritten_comes_back_whole(saved):
    lengths = [0, 1, 99, 600, *range(PAGE, len(saved.content), 3 * PAGE + 1)]
    for content in [*(saved.content[:length] for length in lengths), b"\xff" * 60_000]:
        assert "Games rescued: 6." in saved.assert_nothing_is_lost(content)


def test_a_library_that_has_vanished_comes_back(saved, capsys):
    saved.file.unlink()
    assert history(capsys)[0] == saved.lines


def test_the_repair_is_reported_until_the_damaged_file_is_taken_away(saved, capsys):
    lines, complaint = saved.history_of(b"")
    assert history(capsys) == (lines, complaint)
    (saved.home / "library.damaged-1.sqlite3").unlink()
    assert history(capsys) == (lines, "")


def test_a_damaged_backup_costs_nothing_and_is_made_again(saved):
    assert saved.assert_nothing_is_lost(saved.content, backup=b"\xff" * PAGE) == ""
    saved.assert_nothing_is_lost(b"", backup=(saved.home / "backup.sqlite3").read_bytes())


def test_each_file_makes_up_for_the_damage_to_the_other(saved):
    content = flipped(saved.content, saved.content.index(b"probably red"))
    saved.assert_nothing_is_lost(content, backup=flipped(saved.backup, saved.backup.index(b"over two")))


def test_with_no_backup_the_sound_games_are_kept_and_the_loss_is_admitted(saved):
    lines, complaint = saved.history_of(flipped(saved.content, saved.content.index(b"over two")), backup=b"")
    assert lines == [line for line in saved.lines if line["id"] != 3]
    assert "some may be missing" in complaint


def test_a_game_is_in_the_backup_as_soon_as_it_is_over(library, home, capsys):
    save_slot = SaveSlot(library, SaveKind.HOST)
    for position in random_game(1):
        save_slot.save(record_of(position, key="game"), [])
    library.database.close()  # as a crash leaves it, with the slot never released
    library.database.file.write_bytes(b"")
    assert [line["ending"] for line in history(capsys)[0]] == [position.board.ending]


def test_an_unfinished_game_goes_back_to_its_last_backup_and_says_so(library, capsys):
    positions = random_game(1)
    save_slot, record = SaveSlot(library, SaveKind.LOCAL, "local"), record_of(positions[0])
    for position in positions[:4]:
        save_slot.save(replace(record, game=position), ["Ann", "Bob"])
    library.database.close()
    library.database.file.write_bytes(b"")
    (line,), complaint = history(capsys)
    assert line["turns"] == 0
    assert "has gone back to its last backup, at turn 1" in complaint
    assert [each.game.key for each in resumable_games(library)] == [record.key]


def test_damage_while_a_game_is_being_played_costs_none_of_it(saved, library):
    positions = random_game(1)
    save_slot, record = SaveSlot(library, SaveKind.LOCAL), record_of(positions[0])
    save_slot.save(record, [])
    library.database.read(lambda connection: connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
    with saved.file.open("r+b") as file:
        file.seek(saved.file.read_bytes().index(b"probably red"))
        file.write(b"q")
    library.database.close()  # so that it reads the disk again; it has checked this file already
    for position in positions[1:]:
        save_slot.save(record := replace(record, game=position), [])
    save_slot.release()
    games = dict(everything_in(saved.home)[0])
    assert (library.database.met_damage, save_slot.problem) == (True, None)
    assert [game for game, _ in games.values()] == [
        record,
        *(game for game, _ in saved.everything[0].values()),
    ]


def test_a_damaged_log_loses_no_finished_game(saved, library, capsys):
    for seed in (1, 2):
        library.add(record_of(random_game(seed)[-1]))
    log, backup = ((saved.home / name).read_bytes() for name in ("library.sqlite3-wal", "backup.sqlite3"))
    library.database.close()
    for place in (0, 40, len(log) // 2, len(log) - 1):
        saved.history_of(saved.content)
        (saved.home / "library.sqlite3-wal").write_bytes(flipped(log, place))
        (saved.home / "backup.sqlite3").write_bytes(backup)
        assert len(history(capsys)[0]) == 8


@pytest.mark.skipif(sys.platform == "win32", reason="Windows replaces no file that is open")
def test_a_game_that_another_copy_finishes_during_a_repair_is_kept(saved, library, monkeypatch):
    finished, read, problems = record_of(random_game(1)[-1]), repair._sound_rows, []
    has_opened, may_finish, has_tried, is_repaired = (threading.Event() for _ in range(4))

    def other_copy():
        other = Library(saved.home)
        save_slot = SaveSlot(other, SaveKind.HOST)
        save_slot.save(None, [])
        has_opened.set()
        may_finish.wait()
        save_slot.save(finished, [])
        problems.append(save_slot.problem)
        has_tried.set()
        is_repaired.wait()
        save_slot.release()
        problems.append(save_slot.problem)
        other.database.close()

    def read_slowly(file):
        rows = read(file)
        may_finish.set()
        has_tried.wait()
        return rows

    (thread := threading.Thread(target=other_copy)).start()
    has_opened.wait()
    with closing(sqlite3.connect(saved.file)) as connection, connection:
        connection.execute("UPDATE games SET score = 7")
    monkeypatch.setattr(repair, "_sound_rows", read_slowly)
    library.entries(Filter())
    is_repaired.set()
    thread.join()
    assert problems == ["busy", None]  # it was never reported as saved before it was
    assert library.record(finished.key) == finished


def test_a_deleted_game_does_not_come_back(saved, library, capsys):
    library.delete([library.entry(number).key for number in (2, 3)])
    library.database.close()
    saved.file.write_bytes(b"")
    assert [line["id"] for line in history(capsys)[0]] == [6, 5, 4, 1]


def test_an_unfinished_game_that_lost_its_sitting_can_be_continued(saved, library):
    saved.history_of(saved.content.replace(b"locallocal", b"locallocXl"), backup=b"")
    assert {each.game.id: each.kind for each in resumable_games(library)} == {
        5: SaveKind.LOCAL,
        6: SaveKind.HOST,
    }
    save_slot = SaveSlot(library, SaveKind.HOST, "host")
    assert save_slot.load(lambda state, record: state) == b"state"
    save_slot.release()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_released_library_is_guarded_from_its_first_opening(home, capsys, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"library-{version}.sqlite3", home / "library.sqlite3")
    saved = Saved(home, capsys)
    assert saved.lines
    assert saved.assert_nothing_is_lost(saved.content.replace(b"Bob", b"Rob"))


def test_a_backup_of_version_3_makes_up_for_damage_to_its_library(home, capsys):
    content = (FIXTURES / "library-3.sqlite3").read_bytes()
    home.mkdir()
    (home / "library.sqlite3").write_bytes(content)
    saved = Saved(home, capsys)
    assert saved.assert_nothing_is_lost(content, backup=content) == ""
    assert saved.assert_nothing_is_lost(content.replace(b"Bob", b"Rob"), backup=content)


def test_what_is_kept_is_in_the_backup_at_once(library):
    library.keep("dailies", "today", 23)
    library.database.close()
    library.database.file.write_bytes(b"")
    assert library.kept("dailies", int) == {"today": 23}


@pytest.mark.parametrize("version", [1, 2])
def test_a_library_that_was_damaged_before_it_had_a_backup_keeps_what_can_be_read(home, capsys, version):
    content = (FIXTURES / f"library-{version}.sqlite3").read_bytes()
    home.mkdir()
    (home / "library.sqlite3").write_bytes(content)
    saved = Saved(home, capsys)
    lines, complaint = saved.history_of(flipped(content, 62), backup=b"")
    assert (lines, "Games rescued" in complaint) == (saved.lines, True)
