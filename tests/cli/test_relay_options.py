import locale

import pytest

from fireworks.net.protocol.invite import read_invite
from tests.cli.processes import json_line, running


async def test_serve_names_a_code_only_with_a_relay_and_no_port_or_address_if_it_is_relay_only(relay):
    serve = ("serve", "--players", 2, "--port", 0, "--json")
    async with running(*serve) as plain, running(*serve, "--relay", relay.ws, "--relay-only") as relayed:
        assert list(await json_line(plain)) == ["invite", "port"]
        first = await json_line(relayed)
        assert (first["port"], read_invite(first["invite"]).addresses) == (None, ())
        as_a_bot = ("--bot", "steady", "--pace", 0)
        async with (
            running("join", first["invite"], *as_a_bot) as one,
            running("join", *first["code"].split("-"), "--relay", relay.tcp, *as_a_bot) as other,
        ):
            assert (await json_line(relayed))["ok"]
            assert [await process.wait() for process in (one, other, relayed)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("serve --players 2 --relay example.org", 2, "“example.org” is not a relay’s address"),
        ("host --relay-only", 2, "--relay-only needs a --relay"),
        (
            "serve --players 2 --relay-only --relay public --public-address a.example",
            2,
            "gives out no address",
        ),
        ("serve --players 2 --relay-only --relay public", 1, "listen on this computer only"),
        ("join K7QD-2MXF --bot steady", 1, "listen on this computer only"),
    ],
)
async def test_a_relay_that_cannot_work_is_refused_with_its_cause(words, status, cause):
    async with running(*words.split()) as process:
        assert await process.wait() == status
        assert cause in (await process.stderr.read()).decode(locale.getpreferredencoding(False))
