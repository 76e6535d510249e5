import json
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from itertools import product
from pathlib import Path

import msgpack
import pytest

from fireworks.cli import main
from fireworks.engine import Discard, Ending, Game, HouseRules, Mode
from fireworks.formats.codec import BYTES
from fireworks.games.deal import Deal
from fireworks.games.deal_code import MistypedCode, deal_code, read_deal_code
from fireworks.games.options import GameOptions
from fireworks.games.reader import read_game_file
from fireworks.games.record import Note, Origin, Player
from fireworks.games.writer import game_document, write_document
from fireworks.model.imported_game import imported_record
from fireworks.net.client.ticket import TICKET
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.play.local import LocalGame
from fireworks.play.saved_room import SAVED_ROOM, SavedRoom
from fireworks.room.state import Person, RoomState
from fireworks.storage import schema
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.formats import game_text, record_from
from fireworks.storage.library import Filter, Library, Standing
from fireworks.storage.locks import Lock, holding
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, peek, resumable_games
from fireworks.storage.settings import Settings
from tests.pictures import game_ending_in, random_game, record_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def finished(ending=Ending.PERFECT, **fields):
    return record_of(game_ending_in(ending), **fields)


def trouble_of(act):
    with pytest.raises(StorageError) as error:
        act()
    return error.value.problem


def fill_the_disk(library):
    """Until the library connects again, it may have no more pages than it has."""
    library.database.read(lambda connection: connection.execute("PRAGMA max_page_count = 1").fetchall())


def move_on(session):
    session.lift()
    session.submit(session.view.legal_moves()[-1])


def test_a_move_is_in_the_library_before_anyone_hears_of_it(library, home):
    record, other, seen = record_of(Game.deal(2)), Library(home), []
    game = LocalGame(record, SaveSlot(library, SaveKind.LOCAL))
    session = game.session
    session.changed.connect(lambda: seen.append(other.record(record.key).game.board == session.view.board))
    move_on(session)
    game.leave()
    other.database.close()
    assert seen == [True, True]


def test_two_copies_cannot_run_one_game(library):
    game = LocalGame(record_of(Game.deal(2)), SaveSlot(library, SaveKind.LOCAL))
    session = game.session
    (sitting,) = resumable_games(library)
    assert trouble_of(lambda: SaveSlot(library, SaveKind.LOCAL, sitting.key)) is StorageProblem.IN_USE
    session.give_up()
    game.leave()
    assert trouble_of(SaveSlot(library, SaveKind.LOCAL, sitting.key).load) is StorageProblem.GONE


def test_a_full_disk_stops_the_saving_but_not_the_game_and_nothing_is_lost_once_there_is_room(library):
    save_slot = SaveSlot(library, SaveKind.LOCAL)
    record = record_of(Game.deal(2))
    game = LocalGame(record, save_slot)
    session = game.session
    fill_the_disk(library)
    game.room.state.record = replace(record, notes=(Note(0, 0, "x" * 9000),))
    move_on(session)
    assert save_slot.problem is StorageProblem.DISK_FULL
    move_on(session)  # on a new connection, which has no such limit
    assert save_slot.problem is None
    assert library.record(record.key).game.board.turn == 2
    game.leave()


def test_a_file_in_the_place_of_the_folder_stops_only_the_saving(tmp_path):
    (tmp_path / "file").touch()
    save_slot = SaveSlot(Library(tmp_path / "file" / "home"), SaveKind.LOCAL)
    game = LocalGame(record_of(Game.deal(2)), save_slot)
    session = game.session
    move_on(session)
    assert (save_slot.problem, session.view.board.turn) == (StorageProblem.FILE_FOR_FOLDER, 1)


def test_a_game_that_this_release_cannot_read_leaves_the_rest_alone(library):
    library.add(bad := finished())
    library.add(good := finished())
    library.write(lambda connection: schema.put(connection, "bodies", (bad.key, "{}")))
    assert trouble_of(lambda: library.record(bad.key)) is StorageProblem.BAD_GAME
    assert library.record(good.key) == good


def test_a_newer_library_is_left_untouched(library, home):
    home.mkdir()
    with closing(sqlite3.connect(library.database.file)) as newer:
        newer.executescript("PRAGMA user_version = 99; CREATE TABLE future (x)")
    before = library.database.file.read_bytes()
    assert trouble_of(lambda: library.add(finished())) is StorageProblem.NEWER
    assert library.database.file.read_bytes() == before


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_keeps_every_row_and_is_all_or_nothing(library, home, monkeypatch, version):
    def contents():
        with closing(sqlite3.connect(library.database.file)) as connection:
            games = "SELECT id, key, started, mode, turns, score, ending FROM games"
            rows = [sorted(connection.execute(games))] + [
                sorted(row[:width] for row in connection.execute(f"SELECT * FROM {table}"))
                for table, width in (("bodies", 2), ("sittings", 6), ("notes", 4))
            ]
            return schema.version_of(connection), rows

    home.mkdir()
    shutil.copy(FIXTURES / f"library-{version}.sqlite3", library.database.file)
    _, before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "put", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            library.entries(Filter())
    library.database.close()
    assert contents() == (version, before)
    library.entries(Filter())
    assert contents() == (schema.VERSION, before)
    assert not library.database.met_damage


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's data folder private itself")
def test_only_the_user_can_read_the_library(library, home):
    home.mkdir(mode=0o755)
    library.add(finished())
    assert {stat.S_IMODE(file.stat().st_mode) for file in home.glob("*.sqlite3*")} == {0o600}


def test_only_fresh_games_count_and_deleting_one_takes_it_out(library):
    best, worse = finished(), finished(Ending.LAST_ROUND)
    for record in (
        best,
        worse,
        finished(Ending.STOPPED),
        *(finished(origin=mark) for mark in list(Origin)[1:]),
    ):
        library.add(record)
    low = worse.game.board.score
    assert library.standings(Filter()) == [Standing(GameOptions(), 2, 2, 25, (25 + low) / 2)]
    library.delete([best.key])
    assert library.standings(Filter()) == [Standing(GameOptions(), 2, 1, low, low)]


def test_version_2_of_the_library_opens_with_its_journal_clocks_and_shared_computer(library, home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-2.sqlite3", library.database.file)
    (saved,) = resumable_games(library)
    slot = SaveSlot(library, saved.kind, saved.key)
    state = SavedRoom.load(slot).state
    slot.release()
    assert [type(entry).__name__ for entry in state.record.journal] == [
        "TakeBack",
        "Attendance",
        "SeatChange",
    ]
    assert (saved.game.mark, len(state.time_left), len(state.tonight)) == ("taken-back", 3, 1)
    assert [person.name for person in state.people_of(state.people[0].member)] == ["Ann", "Cleo"]


def test_version_3_of_the_library_opens_with_its_marks_and_a_game_that_was_left_early(library, home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-3.sqlite3", library.database.file)
    left, hosted, finished = library.entries(Filter())
    assert (finished.names, finished.mark) == (("Ann", "Bob / Cara"), "seat-changed")
    assert library.record(finished.key).suggested == (0,)
    assert (library.lacking_their_endings(), library.to_watch(left.key).view.seat) == ([left], 1)
    ticket, table = resumable_games(library)
    assert peek(library, ticket.key, TICKET).name == "Ann"
    assert hosted.key.endswith(peek(library, table.key, SAVED_ROOM).state.game_id)
    assert not library.database.met_damage


def test_a_watcher_in_a_table_of_version_1_is_not_dealt_in():
    state = RoomState(people=[Person(1, "Eve", watching=True)])
    written = SAVED_ROOM.dump(SavedRoom(state, NetworkOptions(), Identity("", "", b""), version=2))
    assert [len(SAVED_ROOM.load(written | {"version": each}).state.players) for each in (1, 2)] == [0, 1]


def test_version_1_of_every_stored_format_opens(library, home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-1.sqlite3", library.database.file)
    shutil.copy(FIXTURES / "settings-1.json", home / "settings.json")
    entries = library.entries(Filter())
    assert [(entry.turns, entry.ending) for entry in entries] == [(2, None), (1, None), (6, Ending.STOPPED)]
    assert [library.record(entry.key).game.board.turn for entry in entries] == [2, 1, 6]
    assert read_game_file(FIXTURES / "game-1.json").game == library.record(entries[-1].key).game
    assert Settings(home).game_options.mode is Mode.WILDCARDS
    states = {}
    for sitting in resumable_games(library):
        save_slot = SaveSlot(library, sitting.kind, sitting.key)
        states[sitting.kind] = save_slot.load()[1]
        save_slot.release()
    table = SAVED_ROOM.load(msgpack.unpackb(states[SaveKind.HOST]))
    ticket = TICKET.load(msgpack.unpackb(states[SaveKind.GUEST]))
    assert [each.name for each in table.state.people if each.member.key == sha256(ticket.token).digest()] == [
        "Bob"
    ]
    assert table.identity.fingerprint == ticket.invite.fingerprint

    # And the ticket and the games are written again byte for byte.
    assert msgpack.packb(TICKET.dump(ticket)) == states[SaveKind.GUEST]
    bodies = [body for _, body in library.select("bodies", "1")]
    assert [game_text(record_from(body)) for body in bodies] == bodies


@pytest.mark.parametrize("mode", Mode)
def test_export_then_import_gives_the_same_game(mode, tmp_path):
    for seed, switches in enumerate(product([False, True], repeat=3)):
        rules = HouseRules(**dict(zip(HouseRules.__slots__[:3], switches, strict=True)))
        positions = random_game(seed, players=2 + seed % 4, mode=mode, rules=rules)
        for game in (positions[-1], positions[2].stopped()):
            record = record_of(game, ("花火", 'B"ob', "🎆", "Ünal", "<b>"), notes=(Note(1, 3, "red?"),))
            write_document(game_document(record), tmp_path / "игра.json")
            back = imported_record(read_game_file(tmp_path / "игра.json"))
            assert (back.game, back.players, back.notes) == (game, record.players, record.notes)


def test_history_and_export_from_a_terminal(library, tmp_path, capsys):
    discarder = Game.deal(2, seed=1)
    discarder = discarder.after(Discard(discarder.hands[discarder.board.current][0].id))
    for record in (finished(Ending.BOMBS), record_of(discarder.stopped()), record_of(Game.deal(3))):
        library.add(record)
    assert main(["history", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["id"], line["ending"]) for line in lines] == [(3, None), (2, "stopped"), (1, "bombs")]

    file = str(tmp_path / "out.json")
    for arguments, cause in [
        (["3", file], "unfinished"),
        (["9", file], "no game 9"),
        (["2", file, "--hanab-live"], "Turn 1"),
        (["1", str(tmp_path)], "written"),
    ]:
        assert main(["export", *arguments]) == 1
        assert cause in capsys.readouterr().err
        assert not Path(file).exists()
    assert main(["export", "1", file, "--hanab-live"]) == 0
    assert not {"fireworks", "seed"} & set(json.loads(Path(file).read_text()))
    assert read_game_file(file).game.turns == finished(Ending.BOMBS).game.turns


@pytest.mark.parametrize("mode", Mode)
def test_a_deal_code_gives_the_same_deck_however_it_is_typed(mode):
    players = (Player("Ann"), Player("Bob"))
    record = Deal(GameOptions(mode)).make_record(players)
    typed = deal_code(record.seed, mode).lower().replace("-", " ").replace("0", "o").replace("1", "l")
    again = Deal.from_text(GameOptions(), typed).make_record(players)
    assert (again.game, again.origin) == (record.game, Origin.KNOWN)


def test_a_mistyped_code_is_not_taken_for_a_seed():
    code = deal_code(12345678901234567890, Mode.STANDARD)
    for slip in (code[:-1], code[:3] + "Z" + code[4:]):
        with pytest.raises(MistypedCode):
            read_deal_code(slip)
    assert read_deal_code("friday-night-games") is None


def test_a_game_that_ended_while_the_disk_was_full_is_saved_with_the_next(library):
    save_slot = SaveSlot(library, SaveKind.HOST)
    save_slot.save(None, [])
    fill_the_disk(library)
    save_slot.save(ended := finished(notes=(Note(0, 0, "x" * 9000),)), [])
    assert save_slot.problem is StorageProblem.DISK_FULL
    save_slot.save(record_of(Game.deal(2)), [])
    save_slot.release()
    assert (save_slot.problem, library.record(ended.key)) == (None, ended)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows renames no file that is open")
def test_a_second_copy_follows_when_the_first_repairs_the_library(library, home):
    other = Library(home)
    library.add(finished())
    other.add(finished())
    library.database._repair()
    library.add(finished())
    other.add(finished())
    other.database.close()
    assert len(library.entries(Filter())) == 4


def test_trouble_lasts_until_everything_that_failed_is_saved(library):
    save_slot = SaveSlot(library, SaveKind.HOST)
    save_slot.save(None, [])
    fill_the_disk(library)
    save_slot.save(playing := record_of(Game.deal(2), notes=(Note(0, 0, "x" * 9000),)), ["Ann"], b"state")
    assert (save_slot.problem, save_slot.unsaved) == (StorageProblem.DISK_FULL, [playing])
    save_slot.retry()
    assert (save_slot.problem, save_slot.unsaved, save_slot.load_with(BYTES)) == (
        None,
        [],
        (playing, b"state"),
    )
    save_slot.release()


def test_two_copies_never_commit_at_once_but_one_may_read_meanwhile(library):
    library.add(record_of(random_game(1)[-1]))
    with holding(Lock(library.folder, "commit"), 0):
        with pytest.raises(StorageError) as refusal:
            library.add(record_of(random_game(2)[-1]))
        assert (refusal.value.problem, len(library.entries(Filter()))) == (StorageProblem.BUSY, 1)
    library.add(record_of(random_game(2)[-1]))
    assert len(library.entries(Filter())) == 2
