"""Checks the samples of docs/protocol.md with a client that follows the page and imports none of our code."""

import base64
import binascii
import hashlib
import hmac
import io
import ipaddress
import json
import os
import re
import shlex
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgpack
import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

PAGE = (Path(__file__).resolve().parents[1] / "docs" / "protocol.md").read_text("utf-8")
SAMPLE_INVITE = re.search(r"^fireworks://join/\w+$", PAGE, re.MULTILINE)[0]
INVITE_ROWS = re.findall(r"^\| `([0-9a-f ]+)` \| (\w+) \| (.*) \|$", PAGE, re.MULTILINE)
SERVE_ARGUMENTS = shlex.split(re.search(r"^\$ fireworks (serve .*)$", PAGE, re.MULTILINE)[1])
EXCHANGE = re.findall(r"^(\w+) ([<>]) (\{.*(?:\n +.*)*)", PAGE, re.MULTILINE)
PATIENCE_SECONDS = 120  # only so that a hung test ends


class Invite(NamedTuple):
    fingerprint: bytes
    secret: bytes
    addresses: list[tuple[str, int]]
    only_relay: str


def bytes_of(invite):
    code = invite.removeprefix("fireworks://join/")
    return base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)


def decode(invite):
    packed = bytes_of(invite)
    packed, relays = packed[: packed[1] + 4], packed[packed[1] + 4 :]
    assert packed[0] == 1
    assert packed[1] == len(packed[2:-2])
    if relays:
        assert relays[:4] == b"\xff\xff" + len(relays[4:-2]).to_bytes(2, "big")
        assert int.from_bytes(relays[-2:], "big") == binascii.crc_hqx(relays[2:-2], 0xFFFF)
    assert int.from_bytes(packed[-2:], "big") == binascii.crc_hqx(packed[:-2], 0xFFFF)
    body = io.BytesIO(packed[2:-2])
    fingerprint, secret, addresses = body.read(16), body.read(10), []
    while head := body.read(1):
        port = int.from_bytes(body.read(2), "big") if head[0] & 0x80 else addresses[-1][1]
        if kind := head[0] & 0x7F:
            host = str(ipaddress.ip_address(body.read({4: 4, 6: 16}[kind])))
        else:
            host = body.read(body.read(1)[0]).decode("ascii")
        addresses.append((host, port))
    return Invite(fingerprint, secret, addresses, relays[5:-2].decode())


@contextmanager
def connect(invite, stream=None):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.minimum_version = ssl.TLSVersion.TLSv1_3
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    with tls.wrap_socket(
        stream or socket.create_connection(invite.addresses[0], PATIENCE_SECONDS)
    ) as connection:
        assert hashlib.sha256(connection.getpeercert(binary_form=True)).digest()[:16] == invite.fingerprint
        with connection.makefile("rwb") as stream:
            yield stream


def send(stream, message):
    body = msgpack.packb(message)
    stream.write(len(body).to_bytes(4, "big") + body)
    stream.flush()


def receive(stream):
    header = stream.read(4)
    assert header, "the host closed the connection"
    return msgpack.unpackb(stream.read(int.from_bytes(header, "big")))


def cut_down(received, shown):
    """What was received, without the keys that the page leaves out."""
    if isinstance(received, dict) and isinstance(shown, dict):
        return {key: cut_down(received[key], shown[key]) for key in shown if key in received}
    if isinstance(received, list) and isinstance(shown, list) and len(received) == len(shown):
        return list(map(cut_down, received, shown))
    return received


def receive_like(stream, shown):
    """The next message, passing over the pings and statuses that the page leaves out."""
    while True:
        received = receive(stream)
        kept = cut_down(received, shown)
        if kept == shown or received["type"] not in ("ping", "status"):
            return kept


@pytest.fixture
def more_arguments():
    return []


@pytest.fixture
def served(tmp_path, more_arguments):
    """The first line that the page's server prints."""
    command = [sys.executable, "-m", "fireworks", *SERVE_ARGUMENTS, "--listen", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command + more_arguments, stdout=subprocess.PIPE, cwd=tmp_path) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.kill()


def test_the_table_gives_every_byte_of_the_sample_invite():
    assert bytes.fromhex(" ".join(digits for digits, _, _ in INVITE_ROWS)) == bytes_of(SAMPLE_INVITE)


def test_the_sample_invite_means_what_the_table_says():
    invite = decode(SAMPLE_INVITE)
    parts = {part: bytes.fromhex(digits) for digits, part, _ in INVITE_ROWS}
    addresses = [meaning.split("`")[1] for _, part, meaning in INVITE_ROWS if part == "Address"]
    assert (invite.fingerprint, invite.secret) == (parts["Fingerprint"], parts["Secret"])
    assert [f"{host}:{port}" for host, port in invite.addresses] == addresses


def test_a_real_server_has_the_sample_exchange(served):
    invite, streams = decode(served["invite"]), {}
    assert invite.addresses == [("127.0.0.1", served["port"])]
    with ExitStack() as connections:
        for guest, direction, text in EXCHANGE:
            shown = json.loads(text)
            if guest not in streams:
                streams[guest] = connections.enter_context(connect(invite))
            if direction == ">":
                binary = {"<token>": os.urandom(16), "<secret>": invite.secret}
                send(streams[guest], {key: binary.get(str(value), value) for key, value in shown.items()})
            else:
                # As JSON, because Python takes 1 and True for equal, and the protocol does not.
                assert json.dumps(receive_like(streams[guest], shown)) == json.dumps(shown)
    assert shown["events"][0]["type"] == "hinted"


class TestThroughARelay:
    @pytest.fixture
    def more_arguments(self, relay):
        return ["--relay", relay.tcp]

    def meet(self, relay, token):
        stream = socket.create_connection(("127.0.0.1", relay.ports[0]), PATIENCE_SECONDS)
        stream.sendall(f"please relay {token.hex()} for side 0000000000000000\n".encode())
        assert b"".join(stream.recv(1) for _ in range(4)) == b"ok\n\x01"
        return stream

    def test_a_code_leads_to_the_invite_and_the_invite_to_a_seat(self, served, relay):
        code, salt = served["code"].replace("-", "").encode(), b"fireworks table code"
        both = hashlib.scrypt(code, salt=salt, n=32768, r=8, p=1, dklen=64, maxmem=1 << 26)
        with self.meet(relay, both[:32]) as stream, stream.makefile("rb") as answer:
            sealed = answer.read(int.from_bytes(answer.read(2), "big"))
        invite = decode(ChaCha20Poly1305(both[32:]).decrypt(sealed[:12], sealed[12:], None).decode())
        assert (invite, invite.only_relay) == (decode(served["invite"]), relay.tcp)
        token = hmac.digest(invite.secret, b"fireworks relay " + invite.fingerprint, "sha256")
        with connect(invite, self.meet(relay, token)) as stream:
            hello = {"protocol": 1, "token": os.urandom(16), "name": "Ann", "secret": invite.secret}
            send(stream, {"type": "hello", **hello})
            assert receive(stream)["type"] == "welcome"
            assert receive(stream)["members"][0]["relayed"] is True
