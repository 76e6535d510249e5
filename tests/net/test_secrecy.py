"""No computer may be sent a card of a hand that it holds, and each keeps every game that it sat in."""

import os

import pytest

from fireworks.room import updates as u
from fireworks.room.commands.deals import Start
from fireworks.room.commands.seats import GiveSeat
from fireworks.room.options import RoomOptions
from tests.net.evening import Evening
from tests.net.tables import party, until


@pytest.mark.parametrize("seed", range(6))
async def test_through_a_long_evening_every_hand_stays_secret_and_every_game_is_kept(
    tmp_path, monkeypatch, seed
):
    evening = Evening(tmp_path, seed, monkeypatch)
    is_server = not evening.state.policy.can_be_handed_over
    await evening.run(700)
    assert len(set().union(*evening.sat_in.values())) > 2
    assert min(evening.counts["watched"], evening.counts["seated"]) > 10
    assert min(evening.counts["taken back"], evening.counts["completed later"]) > 0
    assert evening.counts["moved"] > 0 or is_server


async def test_a_seed_replays_exactly(tmp_path, monkeypatch):
    transcripts = []
    for folder in ("first", "second"):
        evening = Evening(tmp_path / folder, 0, monkeypatch)
        await evening.run(300)
        transcripts.append(evening.transcript)
    assert transcripts[0] == transcripts[1]
    assert evening.counts["seated"] > 10


async def test_a_watchers_old_token_does_not_show_her_the_seat_that_she_took_later():
    async with party(options=RoomOptions(watchers=True)) as table:
        ann, bob = await table.seat(2)
        watching = await table.join("Cara", computer=b"Cara", watch=True)
        watching._task.cancel()  # her app is killed
        ann.session.give_up()
        bob.session.give_up()
        await until(lambda: ann.session.finished_record and ann.status.people[-1].away)
        ann.send(Start(1))
        await until(lambda: bob.session and bob.session.game == 2)
        bob.leave()
        await until(lambda: ann.session.away)
        playing = await table.join("Cara", computer=b"Cara", token=os.urandom(16))
        ann.send(GiveSeat(playing.me.id, 1))
        await until(lambda: playing.session)

        again = await table.join("Cara", computer=b"Cara", watch=True, token=watching.ticket.token)
        assert (again.farewell.reason, again.session) == (u.DisconnectReason.SEEN_TOO_MUCH, None)
