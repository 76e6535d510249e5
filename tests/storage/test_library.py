import json
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import msgpack
import msgspec
import pytest
from msgspec.structs import replace

from fireworks.cli import main
from fireworks.engine import Discard, Ending, Game, Mode, Onlooker
from fireworks.games.deal import Deal
from fireworks.games.deal_code import MistypedCode, deal_code, read_deal_code
from fireworks.games.history import Filter, Standing
from fireworks.games.options import GameOptions
from fireworks.games.reader import read_game_file
from fireworks.games.record import Note, Origin, Player
from fireworks.net.client.ticket import Ticket
from fireworks.play.local import resume_local_game, start_local_game
from fireworks.play.saved_room import SavedRoom
from fireworks.room.people import Seated, Watching
from fireworks.room.phases import GrantedView
from fireworks.room.policy import Server
from fireworks.storage import migration, schema
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.library import Library
from fireworks.storage.locks import Lock, holding
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, peek, resumable_games
from fireworks.storage.schema import put, select
from fireworks.storage.settings import Settings
from fireworks.storage.stored_game import game_text, record_from
from tests.pictures import game_ending_in, holds, random_game, record_of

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
    game = start_local_game(record, library)
    session = game.session
    session.changed.connect(lambda: seen.append(other.record(record.key).game.board == session.view.board))
    move_on(session)
    game.leave()
    other.database.close()
    assert seen == [True, True]


def test_two_copies_cannot_run_one_game(library):
    game = start_local_game(record_of(Game.deal(2)), library)
    session = game.session
    (sitting,) = resumable_games(library)
    assert trouble_of(lambda: SaveSlot(library, SaveKind.LOCAL, sitting.key)) is StorageProblem.IN_USE
    session.give_up()
    game.leave()
    assert (
        trouble_of(lambda: resume_local_game(SaveSlot(library, SaveKind.LOCAL, sitting.key)))
        is StorageProblem.GONE
    )


def test_a_full_disk_stops_the_saving_but_not_the_game_and_nothing_is_lost_once_there_is_room(library):
    record = record_of(Game.deal(2))
    game = start_local_game(record, library)
    save_slot = game.save_slot
    session = game.session
    fill_the_disk(library)
    game.room.state.playing.record = replace(record, notes=(Note(0, 0, "x" * 9000),))
    move_on(session)
    assert save_slot.problem is StorageProblem.DISK_FULL
    move_on(session)  # on a new connection, which has no such limit
    assert save_slot.problem is None
    assert library.record(record.key).game.board.turn == 2
    game.leave()


def test_a_file_in_the_place_of_the_folder_stops_only_the_saving(tmp_path):
    (tmp_path / "file").touch()
    game = start_local_game(record_of(Game.deal(2)), Library(tmp_path / "file" / "home"))
    save_slot = game.save_slot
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


def test_values_are_kept_by_key_and_one_of_another_kind_is_left_out(library):
    assert library.kept("puzzles", Note) == {}
    for key, value in [("a", Note(0, 1, "old")), ("a", Note(0, 1, "new")), ("b", Note(1, 2, "")), ("c", 7)]:
        library.keep("puzzles", key, value)
    assert library.kept("puzzles", Note) == {"a": Note(0, 1, "new"), "b": Note(1, 2, "")}
    assert list(library.kept("puzzles", Note, ["b", "z"])) == ["b"]
    assert library.kept("puzzles", Note, []) == library.kept("dailies", Note) == {}


def test_a_games_puzzles_are_deleted_with_it(library):
    library.add(finished(key="game"))
    for key in ("game/7", "games/7", "shipped"):
        library.keep("puzzles", key, 1)
    library.delete(["game"])
    assert set(library.kept("puzzles", int)) == {"games/7", "shipped"}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_migration_keeps_every_row_and_is_all_or_nothing(library, home, monkeypatch, version):
    def contents():
        with closing(sqlite3.connect(library.database.file)) as connection:
            games = "SELECT id, key, started, mode, turns, score, ending FROM games"
            rows = [sorted(connection.execute(games))] + [
                sorted(row[:width] for row in connection.execute(f"SELECT * FROM {table}"))
                for table, width in (("bodies", 2), ("sittings", 6), ("notes", 4))
            ]
            return schema.version_of(connection), rows

    def fail_after_it(*arguments):
        getattr(schema, last_step)(*arguments)
        raise ZeroDivisionError

    last_step = "create" if version == 3 else "put"
    home.mkdir()
    shutil.copy(FIXTURES / f"library-{version}.sqlite3", library.database.file)
    _, before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(migration, "schema", SimpleNamespace(**vars(schema) | {last_step: fail_after_it}))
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
    assert (saved.game.mark, len(state.playing.time_left), len(state.tonight)) == ("taken-back", 3, 1)
    assert [person.name for person in state.people_of(state.people[0].member)] == ["Ann", "Cleo"]


def test_version_3_of_the_library_opens_with_its_marks_and_a_game_that_was_left_early(library, home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-3.sqlite3", library.database.file)
    left, hosted, finished = library.entries(Filter())
    assert (finished.names, finished.mark) == (("Ann", "Bob / Cara"), "seat-changed")
    assert library.record(finished.key).suggested == (0,)
    assert (library.lacking_their_endings(), library.to_watch(left.key).view.seat) == ([left], 1)
    ticket, table = resumable_games(library)
    assert peek(library, ticket.key, Ticket.unpack).name == "Ann"
    assert hosted.key.endswith(peek(library, table.key, SavedRoom.unpack).state.game_id)
    assert not library.database.met_damage


def old_room(version):
    with closing(
        sqlite3.connect(f"{(FIXTURES / f'library-{version}.sqlite3').as_uri()}?immutable=1", uri=True)
    ) as old:
        return msgpack.unpackb(old.execute("SELECT state FROM sittings WHERE kind = 'host'").fetchone()[0])


def test_a_watcher_in_a_room_of_version_1_is_not_dealt_in():
    old = old_room(1)
    old["roster"]["people"][1] |= {"watching": True, "seat": None}
    state = SavedRoom.unpack(msgpack.packb(old)).state
    assert (state.people[1].role, state.next_players) == (Watching(), state.people[:1])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_old_room_keeps_all_that_it_had(version):
    old = old_room(version)
    roster = old["roster"]
    roster |= {
        "serving": True,
        "capacity": 4,
        "last_game": 7,
        "seed": "friday",
        "mode": "rainbows",
        "memory": True,
        "paused_by": "Ann",
        "rewound_to": 1,
        "banished": [{"key": b"k", "client": b"c", "reason": "removed"}],
        "sightings": [{"client": b"c", "viewer": "watcher"}],
        "held_chat": [{"name": "Eve", "text": "psst", "watcher": True}],
    }
    old |= {
        "table_id": b"first host",
        "moved_to": "there",
        "outsiders": True,
        "relays": [["tcp", ["a", 1], ""]],
    }
    record = record_of(Game.deal(len(roster["people"])))
    once = SavedRoom.unpack(msgpack.packb(old), record)
    for state, setup in (once, SavedRoom.unpack(once.pack(), record)):
        assert state.policy == Server(4, last_game=7)
        assert (state.next_deal.seed, state.next_deal.options.mode) == ("friday", Mode.RAINBOWS)
        assert (state.next_deal.options.memory, state.game_number) == (True, roster["game"])
        assert holds(msgspec.to_builtins(state.options), roster["options"])
        assert [
            (each.id, each.name, each.seat, each.member.key, each.member.is_owner) for each in state.people
        ] == [
            (each["id"], each["name"], each["seat"], each["key"], each["owner"]) for each in roster["people"]
        ]
        assert (state.next_id, state.bans[0].reason) == (roster["next_id"], "removed")
        playing = state.playing
        assert (playing.paused_by, playing.rewound_to, playing.held_chat[0].text) == ("Ann", 1, "psst")
        assert playing.granted_views == [GrantedView(b"c", Onlooker.WATCHER)]
        assert (setup.moved_room_id, setup.moved_to) == (b"first host", "there")
        assert (setup.network.port, setup.network.outsiders) == (old["port"], True)
        assert (str(setup.network.relays[0]), setup.identity.secret) == (
            "tcp://a:1",
            old["identity"]["secret"],
        )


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
        states[sitting.kind] = save_slot.load(lambda state, record: state)
        save_slot.release()
    table = SavedRoom.unpack(states[SaveKind.HOST])
    ticket = Ticket.unpack(states[SaveKind.GUEST])
    assert [each.name for each in table.state.people if each.member.key == sha256(ticket.token).digest()] == [
        "Bob"
    ]
    assert table.setup.identity.fingerprint == ticket.invite.fingerprint

    # And the ticket and the games are written again with every key that they had.
    assert holds(msgpack.unpackb(ticket.pack()), msgpack.unpackb(states[SaveKind.GUEST]))
    for _, body in library.select("bodies", "1"):
        assert holds(json.loads(game_text(record_from(body))), json.loads(body))


def test_best_scores_are_kept_together_however_a_release_spelt_their_options(library, home):
    home.mkdir()
    shutil.copy(FIXTURES / "library-3.sqlite3", library.database.file)
    ((*_, old_spelling),) = {row[7:8] for row in library.select("games", "1")}
    for _ in range(2):
        library.add(finished())

    def respell(connection):
        row = select(connection, "games", "1 ORDER BY id DESC")[0]
        assert row[7] != old_spelling
        put(connection, "games", (*row[:7], old_spelling, *row[8:]))

    library.write(respell)
    assert library.standings(Filter(options=GameOptions())) == [Standing(GameOptions(), 2, 2, 25, 25)]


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
    assert (save_slot.problem, save_slot.unsaved, save_slot.load(lambda state, record: (record, state))) == (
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


def test_a_room_that_opens_again_has_nobody_ready_and_nobody_in_a_seat_that_its_game_lacks():
    record = record_of(Game.deal(2))
    saved = SavedRoom.unpack(msgpack.packb(old_room(1)), record)
    saved.state.people[1].ready = True
    assert not SavedRoom.unpack(saved.pack(), record).state.people[1].ready
    saved.state.people[1].role = Seated(99)
    with pytest.raises(ValueError, match="seat"):
        SavedRoom.unpack(saved.pack(), record)


def test_a_note_from_a_file_is_kept_even_if_it_is_not_whole_unicode(library):
    record = record_of(Game.deal(2).stopped(), notes=(Note(0, 0, "half \ud83c of an emoji"),))
    library.add(record)
    assert library.record(record.key).notes == record.notes
