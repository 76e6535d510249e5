import errno
from pathlib import Path
from random import Random

import pytest

from fireworks.bots import Level
from fireworks.engine import Ending, Game, Mode
from fireworks.games.deal import Deal
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.games.record import Record
from fireworks.net.protocol import limits
from fireworks.net.protocol.link import Link
from fireworks.net.transport.tls import NoKeyFile
from fireworks.play.autosave import GuestAutosave
from fireworks.play.join import Visit, return_to_room
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Start
from fireworks.room.commands.seats import AddBot, AnswerKnock
from fireworks.room.commands.talk import Say
from fireworks.room.commands.turns import Submit
from fireworks.room.phases import Playing
from fireworks.room.policy import Server
from fireworks.room.updates import CHAT_LENGTH, CHAT_LINES, Chat, ChatLine, DisconnectReason
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.storage.settings import Settings
from fireworks.system import background_tasks
from fireworks.text.network import cannot_host_sentence
from tests.net.proxy import Proxy
from tests.net.tables import Party, new_hosting, party, resumed_hosting, until
from tests.pictures import random_game, twin


async def through(table, proxy):
    guests = [await table.join("Ann"), await table.join("Bob", invite=table.via(proxy.address))]
    guests[0].send(Start(0))
    await until(lambda: all(guest.session for guest in guests))
    return guests


def agree(table, guests):
    return all(guest.session.view == table.room.state.record.game.view(guest.me.seat) for guest in guests)


async def test_a_cut_at_every_turn_loses_and_doubles_no_move(monkeypatch):
    made = []
    monkeypatch.setattr(limits, "monotonic", lambda: len(made))  # to the rate limits, a turn takes a second
    async with party(seed="1") as table, Proxy(table.hosting.reach.own_addresses[0]) as proxy:
        guests = ann, bob = await through(table, proxy)
        while table.room.state.is_playing:
            turn, line = len(made), bob.link
            mover = guests[table.room.state.record.game.board.current].session
            await until(lambda: mover.is_connected)
            made.append(mover.view.legal_moves()[-1])
            # In rotation, the cut loses the move on its way, or the news of it, or nothing.
            loses_the_move = turn % 3 == 0 and mover is bob.session
            if turn % 3 < 2:
                (proxy.to_host if turn % 3 == 0 else proxy.to_guest).clear()
            mover.submit(made[-1])
            if not loses_the_move:
                await until(lambda: ann.session.view.board.turn > turn)
            proxy.cut()
            await until(
                lambda: (
                    bob.link is not line and bob.presence is Presence.PRESENT and not bob.session.is_sending
                )
            )
            await until(lambda: agree(table, guests) and ann.session.view.board.turn > turn)
        assert [turn.move for turn in table.room.state.record.game.turns] == made
        assert len(made) > 50


async def test_frames_may_arrive_a_byte_at_a_time():
    async with party() as table, Proxy(table.hosting.reach.own_addresses[0], chunk=1) as proxy:
        guests = await through(table, proxy)
        for _ in range(6):
            await table.move(guests)
        assert agree(table, guests)


async def test_a_move_that_is_delayed_or_sent_twice_counts_once():
    async with party(seed="1") as table, Proxy(table.hosting.reach.own_addresses[0]) as proxy:
        guests = ann, bob = await through(table, proxy)
        if table.room.state.record.game.board.current == 0:
            await table.move(guests)
        turn, move = bob.session.view.board.turn, bob.session.view.legal_moves()[-1]
        proxy.to_host.clear()
        bob.session.submit(move)
        bob.session.submit(move)
        bob.send(Submit(1, turn, move))
        ann.send(Submit(1, turn, move))
        ann.send(Say("out of turn"))
        await until(lambda: ann.chat)
        assert table.room.state.record.game.board.turn == turn
        proxy.flow()
        await until(lambda: ann.session.view.board.turn > turn)
        await table.move(guests)
        bob.send(Submit(1, turn, move))
        bob.send(Say("late"))
        await until(lambda: len(ann.chat) == 2)
        assert table.room.state.record.game.board.turn == turn + 2


async def test_a_silent_peer_is_noticed_within_fifteen_seconds_and_shown_as_away():
    assert limits.SILENT_BEATS * limits.BEAT_SECONDS <= 15
    async with party() as table, Proxy(table.hosting.reach.own_addresses[0]) as proxy:
        ann, bob = await through(table, proxy)
        proxy.to_host.clear()
        for _ in range(limits.SILENT_BEATS):
            table.link_to(bob).beat()
        await until(lambda: ann.session.away == {1})
        proxy.flow()
        await until(lambda: not ann.session.away)


async def test_a_peer_that_stops_reading_is_dropped_and_the_game_goes_on():
    async with party() as table, Proxy(table.hosting.reach.own_addresses[0]) as proxy:
        guests = ann, bob = await through(table, proxy)
        link, old_line = table.link_to(bob), bob.link
        proxy.to_guest.clear()
        for _ in range(10_000):
            link.send(Chat((ChatLine("Ann", "x" * CHAT_LENGTH),) * CHAT_LINES))
        assert "does not read" in str(link.violation)
        await until(lambda: ann.session.away)
        proxy.cut()
        await until(lambda: not ann.session.away and bob.link is not old_line)
        await table.move(guests)
        assert agree(table, guests)


async def test_an_empty_seat_can_be_given_away_and_the_old_token_stops_working():
    async with party() as table:
        ann, bob = await table.seat(2)
        await table.move([ann, bob])
        bob.leave()
        await until(lambda: ann.session.away)
        cleo = await table.knock("Cleo")
        (knock,) = await until(lambda: ann.status.knocks)
        assert cleo.session is None
        ann.send(AnswerKnock(knock.id, admit=True, seat=1))
        await until(lambda: cleo.session and ann.session.players[1].name == "Cleo")
        assert agree(table, [ann, cleo])
        late = await table.join("Bob", token=bob.ticket.token)
        assert (late.farewell.reason, late.status) == (DisconnectReason.SEAT_GIVEN_AWAY, None)


async def test_a_game_is_given_up_when_all_who_are_present_agree_and_the_group_plays_again():
    async with party() as table:
        guests = ann, bob, cleo = await table.seat(3)
        ann.session.give_up()
        await until(lambda: bob.status.people[0].gives_up)
        bob.session.play_on()
        await until(lambda: not ann.me.gives_up)
        ann.session.give_up()
        bob.session.give_up()
        await until(lambda: ann.me.gives_up and bob.me.gives_up)
        assert table.room.state.is_playing
        cleo.link.abort()
        await until(lambda: all(guest.session.view.board.ending is Ending.STOPPED for guest in guests))

        first = table.room.state.record.game.deck
        ann.send(Start(1))
        await until(lambda: all(guest.session and guest.session.game == 2 for guest in guests))
        assert table.room.state.record.game.deck != first


@pytest.mark.parametrize("playing", [True, False])
async def test_guests_are_told_when_the_host_leaves(playing):
    async with party() as table:
        guest = (await table.seat(2))[1] if playing else await table.join("Ann")
        table.hosting.close()
        assert (await until(lambda: guest.farewell)).reason is (
            DisconnectReason.PAUSED if playing else DisconnectReason.CLOSED
        )


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.WILDCARDS])
async def test_a_seats_decrypted_bytes_say_nothing_of_its_own_cards(mode, monkeypatch):
    positions = max((random_game(seed, mode=mode) for seed in range(4)), key=len)
    game = positions[len(positions) // 2]
    other = twin(game, 1, Random(0))
    assert other.hands[1] != game.hands[1]
    monkeypatch.setattr(limits, "BEAT_SECONDS", 3600)
    monkeypatch.setattr("fireworks.room.dealing.new_game_id", lambda: "0" * 32)

    async def overheard(game, seat):
        opening = Game.from_deck(game.board.setup, game.deck)
        monkeypatch.setattr(Deal, "make_record", lambda deal, players: Record(players, opening))
        async with party() as table:
            guests = [await table.join(name) for name in ("Ann", "Bob", "Cleo")]
            await until(lambda: all(len(guest.status.people) == 3 for guest in guests))
            heard, line = bytearray(), guests[seat].link
            line.data_received = lambda data: (heard.extend(data), Link.data_received(line, data))
            guests[0].send(Start(0))
            await until(lambda: all(guest.session for guest in guests))
            for turn in game.turns:
                await table.move(guests, turn.move)
            return bytes(heard)

    assert await overheard(game, 1) == await overheard(other, 1) != b""
    assert await overheard(game, 0) != await overheard(other, 0)


async def test_a_vote_does_not_outlast_the_table(library):
    save_slot = SaveSlot(library, SaveKind.HOST)
    first = Party(new_hosting(save_slot=save_slot))
    ann, bob = await first.seat(2)
    ann.session.give_up()
    await until(lambda: ann.me.gives_up)
    first.hosting.close()
    bob.leave()
    await background_tasks.finish()
    hosting = resumed_hosting(library)
    await until(lambda: hosting.room.state.captain)
    assert hosting.room.state.is_playing
    ann.leave()
    hosting.close()
    await background_tasks.finish()


async def test_a_guest_who_was_away_at_the_end_still_gets_the_whole_game(library):
    async with party(save_slot=SaveSlot(library, SaveKind.HOST)) as table:
        ann, bob = await table.seat(2)
        bob.leave()
        await until(lambda: ann.session.away)
        ann.session.give_up()
        game = (await until(lambda: ann.session.finished_record)).game
        ann.send(Start(1))
        await until(lambda: not ann.status.players)
        back, games = table.arrive("Bob", token=bob.ticket.token), []
        back.changed.connect(lambda: back.session and games.append(back.session.finished_record.game))
        await until(lambda: back.status and not back.status.players)
        assert games == [game]


async def test_with_nobody_to_ask_a_seat_goes_only_to_the_computer_that_held_it():
    async with party(policy=Server(2, last_game=9)) as table:
        robot, ann = await table.join("Robot", bot=True), await table.join("Ann", computer=b"Ann")
        await until(lambda: ann.session)
        ann.leave()
        await until(lambda: robot.session.away)
        eve = await table.join("Eve")
        assert (eve.me.seat, eve.is_captain) == (None, False)
        back = await table.join("Ann", computer=b"Ann")
        assert (await until(lambda: back.session)).view.seat == 1


async def test_a_server_is_free_again_when_its_own_bot_ends_a_game_that_everyone_has_left():
    async with party(policy=Server(2)) as table:
        table.room.bots.pace = lambda: 3600
        ann = await table.join("Ann")
        ann.send(AddBot(Level.STEADY, "Bot"))
        await until(lambda: ann.session)
        ann.leave()
        await until(lambda: not table.room.state.captain)
        while table.room.state.is_playing:
            game = table.room.state.record.game
            table.room.handle(
                table.room.state.mover.member, Submit(1, game.board.turn, game.legal_moves()[0])
            )
        newcomers = [await table.join(name) for name in ("Cleo", "Dev")]
        await until(lambda: all(guest.session for guest in newcomers))
        assert [player.name for player in newcomers[0].session.players] == ["Cleo", "Dev"]


async def test_a_guests_record_keeps_that_it_was_a_memory_game():
    async with party(next_deal=Deal(GameOptions(memory=True))) as table:
        ann, bob = await table.seat(2)
        ann.session.give_up()
        bob.session.give_up()
        assert (await until(lambda: bob.session.finished_record)).options.memory


async def test_no_move_is_kept_for_later_while_the_connection_is_known_to_be_lost():
    async with party(seed="1") as table:
        guests = await table.seat(2)
        mover = guests[table.room.state.record.game.board.current]
        session = mover.session
        session.changed.connect(lambda: session.is_connected or session.submit(session.view.legal_moves()[0]))
        mover.link.abort()
        await until(lambda: not session.is_connected)
        await until(lambda: session.is_connected)
        mover.send(Say("back"))
        await until(lambda: mover.chat)
        assert table.room.state.record.game.board.turn == 0


async def test_a_key_that_cannot_be_written_is_not_blamed_on_the_port(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    with pytest.raises(NoKeyFile) as failure:
        new_hosting("127.0.0.1", 0)
    assert cannot_host_sentence(failure.value).endswith("can’t be written: No space left on device.")


async def test_a_guest_keeps_both_endings_of_a_game_that_the_host_had_to_open_again(library):
    async with party() as table:
        guests = await table.seat(2)
        GuestAutosave(guests[1], SaveSlot(library, SaveKind.GUEST))
        running = table.room.state.record
        for moves in (0, 1):
            if moves:
                for guest in guests:
                    guest.link.abort()
                table.room.state.phase = Playing(running)
                await until(lambda: not any(guest.session.finished_record for guest in guests))
            for _ in range(moves):
                await table.move(guests)
            for guest in guests:
                guest.session.give_up()
            await until(lambda: all(guest.session.finished_record for guest in guests))
        assert len(library.entries(Filter())) == 2


async def test_a_guest_who_has_updated_before_the_host_keeps_the_way_back(library, home, monkeypatch):
    async with party() as table:
        _, bob = await table.seat(2)
        visit = Visit(bob, SaveSlot(library, SaveKind.GUEST), Settings(home))
        visit.leave()
        monkeypatch.setattr("fireworks.net.server.gateway.PROTOCOL", 1)
        visit = return_to_room(Settings(home), SaveSlot(library, SaveKind.GUEST, visit.save_slot.key))
        farewell = await until(lambda: visit.guest.farewell)
        await until(lambda: visit.guest.presence is Presence.GONE)
        visit.leave()
        assert farewell.reason == "version"
        assert [each.names for each in resumable_games(library)] == [("Ann", "Bob")]
