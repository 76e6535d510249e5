"""The relay that the tests, the benchmark and the smoke tests start."""

import socket
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from staging.relay import running_relay


def request(side):
    return f"please relay {'a' * 64} for side {side * 16}\n".encode()


def test_the_relay_joins_a_tcp_connection_to_a_websocket():
    with (
        running_relay() as relay,
        socket.create_connection(("127.0.0.1", relay.ports[0])) as plain,
        connect(relay.ws, proxy=None) as websocket,
    ):
        plain.sendall(request("1"))
        websocket.send(request("2"))
        assert (plain.recv(3), websocket.recv()) == (b"ok\n", b"ok\n")
    assert relay.process.poll() is not None


def test_a_relay_restarts_on_its_old_ports_once_they_are_free():
    with ExitStack() as stack:
        first = stack.enter_context(running_relay())
        with pytest.raises(RuntimeError, match="did not start"):
            stack.enter_context(running_relay(ports=first.ports))
    with running_relay(ports=first.ports) as second:
        assert (second.tcp, second.ws) == (first.tcp, first.ws)
