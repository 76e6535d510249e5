"""Notes reach the other players once the game is over, and never before."""

import msgspec
import pytest
from msgspec.structs import replace

from fireworks.games.record import Note
from fireworks.model.notes import Notebook, NoteExchange
from fireworks.net.protocol.limits import FROM_GUEST, FROM_HOST
from fireworks.room import updates as u
from fireworks.room.commands.deals import BackToLobby
from fireworks.room.commands.talk import ShareNotes
from fireworks.storage.library import Library
from tests.room.visitors import hint, playing

LONGEST = "🎆" * 200


@pytest.fixture
def notebook(tmp_path):
    """Gives a member a library of its own."""
    libraries = []

    def open_for(client):
        libraries.append(library := Library(tmp_path / str(len(libraries))))
        NoteExchange(client, library)
        client.library = library
        return Notebook(client.session, library)

    yield open_for
    for library in libraries:
        library.database.close()


def give_up(*players):
    for each in players:
        each.session.give_up()


def overheard(client):
    """All that passes between it and the room from now on."""
    messages, deliver, handle = [], client.deliver, client.room.handle
    client.deliver = lambda *updates: (messages.extend(updates), deliver(*updates))
    client.room.handle = lambda member, command: (messages.append(command), handle(member, command))
    return messages


async def test_no_byte_during_play_depends_on_a_note(notebook, monkeypatch):
    monkeypatch.setattr("fireworks.room.dealing.new_game_id", lambda: "the same")

    def traffic(text):
        ann, bob = playing("Bob")
        state = ann.room.state
        state.playing.record = replace(state.playing.record, notes=(Note(0, 1, text),))  # as when resumed
        books = notebook(ann), notebook(bob)
        messages = overheard(bob)
        for seat, client in enumerate((ann, bob)):
            if text:
                books[seat].write(seat, 2, text)
            hint(client)
        bob.come_back()
        return msgspec.msgpack.encode(messages)

    assert traffic("cm") == traffic("")


async def test_after_the_game_everyone_has_and_keeps_all_the_notes(notebook):
    ann, bob, cleo = everyone = playing("Bob", "Cleo")
    books = [notebook(each) for each in everyone]
    books[0].write(0, 7, "f")
    books[1].write(1, 7, "first thought")
    books[1].write(1, 7, "r2")
    give_up(*everyone)
    books[2].write(2, 0, "afterwards")
    books[0].write(0, 7, "")
    for client, book in zip((ann, bob, cleo), books, strict=True):
        assert [book.read(0, 7), book.read(1, 7), book.read(2, 0)] == ["", "r2", "afterwards"]
        kept = {note for note in client.library.notes(client.session.key) if note.text}
        assert kept == {Note(1, 7, "r2"), Note(2, 0, "afterwards")}


@pytest.mark.parametrize("is_cleared_away", [False, True])
async def test_someone_who_was_away_at_the_end_gets_the_notes(notebook, is_cleared_away):
    ann, bob = playing("Bob")
    key = bob.session.key
    notebook(ann).write(0, 1, "kt")
    notebook(bob).write(1, 6, "late")
    ann.room.disconnect(bob)
    give_up(ann)
    if is_cleared_away:
        record = ann.room.state.record
        ann.room.members._find_game = lambda key: record
        ann.send(BackToLobby())
    bob.come_back()
    assert Note(0, 1, "kt") in bob.library.notes(key)
    assert is_cleared_away or ann.session.others_notes == {(1, 6): "late"}


async def test_a_host_takes_only_a_players_own_notes_on_the_game_that_is_over():
    ann, bob = playing("Bob")

    def refusal(game, *notes):
        bob.news = None
        bob.send(ShareNotes(game, notes))
        return bob.news and bob.news.reason

    assert refusal(1, Note(1, 0, "early")) is u.Denial.NOT_NOW
    give_up(ann, bob)
    assert refusal(1, Note(0, 0, "as Ann")) is u.Denial.NOT_YOURS
    assert refusal(2, Note(1, 0, "another game")) is u.Denial.DOES_NOT_APPLY
    assert not refusal(
        1, Note(1, 50, "no such card"), Note(1, -1, "nor this"), Note(1, 0, "a\n\x07" + "b" * 900)
    )
    assert ann.room.state.record.notes == (Note(1, 0, "a " + "b" * 198),)


async def test_a_guest_takes_only_the_others_notes_on_the_game_that_is_over():
    ann, bob = playing("Bob")
    bob.deliver(u.Notes(1, (Note(0, 0, "early"),)))
    give_up(ann, bob)
    bob.deliver(u.Notes(2, (Note(0, 1, "another game"),)))
    bob.deliver(u.Notes(1, (Note(1, 2, "as Bob"), Note(2, 0, "no seat"), Note(0, 3, "a\n\x07" + "b" * 900))))
    assert bob.session.others_notes == {(0, 3): "a " + "b" * 198}


def test_the_longest_notes_stay_within_the_limits_of_a_connection():
    notes = [Note(seat, card, LONGEST) for seat in range(6) for card in range(60)]
    parts = ShareNotes.in_parts(1, notes)
    assert max(len(msgspec.msgpack.encode(part)) for part in parts) < FROM_GUEST.frame_bytes
    assert len(parts) < FROM_GUEST.rate.burst
    assert [note for part in parts for note in part.notes][:120] == notes[:120]
    assert len(msgspec.msgpack.encode(u.Notes(1, tuple(notes[: u.MOST_NOTES])))) < FROM_HOST.frame_bytes
