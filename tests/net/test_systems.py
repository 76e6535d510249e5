"""What macOS and Windows do to a network game. Their answers are stood in for."""

import errno
import sys
from contextlib import contextmanager

import pytest

from fireworks.net.client import guest
from fireworks.net.protocol import limits
from fireworks.net.transport import tcp, tls
from fireworks.play import hosting
from fireworks.room.updates import DisconnectReason
from tests.net.tables import party, until


async def test_a_guest_waits_while_macos_asks_about_the_local_network_and_then_gets_in(monkeypatch):
    async def denied(address):
        raise OSError(errno.EHOSTUNREACH, "No route to host")

    monkeypatch.setattr(limits, "RETRY_SECONDS", (0.01,))
    async with party() as table:
        with monkeypatch.context() as asking:
            asking.setattr(tcp, "_HAS_LOCAL_NETWORK_PRIVACY", True)
            asking.setattr(tcp, "connect", denied)
            ann = guest.Guest(guest.Ticket(table.hosting.invite, "Ann"), b"")
            await until(lambda: ann.obstacle or ann.farewell)
        assert (ann.obstacle, ann.farewell) == (DisconnectReason.LOCAL_NETWORK_DENIED, None)
        await until(lambda: ann.me)
        ann.leave()


async def test_nobody_naps_at_a_table_and_the_host_stays_awake_for_just_the_game(monkeypatch):
    held = []

    def noting(name):
        @contextmanager
        def hold():
            held.append(name)
            try:
                yield
            finally:
                held.remove(name)

        return hold

    monkeypatch.setattr(guest, "no_app_nap", noting("guest"))
    monkeypatch.setattr(hosting, "no_app_nap", noting("host"))
    monkeypatch.setattr(hosting, "no_idle_sleep", noting("game"))
    async with party() as table:
        assert held == ["host"]
        guests = await table.seat(2)
        assert sorted(held) == ["game", "guest", "guest", "host"]
        while table.room.state.is_playing:
            await table.move(guests)
        assert "game" not in held
    await until(lambda: not held)


@pytest.mark.parametrize("fault", ["it can't be loaded", "it trusts everyone"])
def test_a_broken_certificate_check_is_noticed(monkeypatch, fault):
    if fault == "it trusts everyone":
        monkeypatch.setattr(tls, "trusting_the_system", tls.client_context)
    else:
        monkeypatch.setattr(tls, "trusting_the_system", tls.trusting_the_system.__wrapped__)
        monkeypatch.setitem(sys.modules, "truststore", None)
    assert not tls.checks_certificates()
