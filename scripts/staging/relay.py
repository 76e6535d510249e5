"""Magic Wormhole's real transit relay, in a process of its own."""

import ipaddress
import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

_LISTENING = re.compile(r"(WebSocket)?ServerFactory.* starting on (\d+)")


@dataclass(frozen=True, slots=True)
class RunningRelay:
    tcp: str
    ws: str
    ports: tuple[int, int]
    process: subprocess.Popen[str]


@contextmanager
def running_relay(
    *,
    ports: tuple[int, int] = (0, 0),
    interface: str = "127.0.0.1",
    prefix: Sequence[str] = (),
    certificate: Path | None = None,
) -> Iterator[RunningRelay]:
    """Start a relay, and go on once it listens for both TCP and WebSockets.

    An earlier relay's `ports` restart it. `prefix` goes before the command, as `ip netns exec NAME` does.
    With `certificate`, a PEM file that holds the private key too, the WebSockets are `wss`.
    """
    scheme = "wss" if certificate else "ws"
    host = f"[{interface}]" if ":" in interface else interface
    tcp, websocket = (f"{port}:interface={_escaped(interface)}" for port in ports)
    websocket = f"ssl:{websocket}:privateKey={_escaped(certificate)}" if certificate else f"tcp:{websocket}"
    command = [*prefix, sys.executable, "-u", "-m", "twisted", "--log-format=text", "transitrelay"]
    command += [f"--port=tcp:{tcp}", f"--websocket={websocket}", f"--websocket-url={scheme}://{host}"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,  # Python under wine can't start with a null one
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        assert process.stdout
        # The relay would stall once its log had filled the pipe.
        reader = threading.Thread(target=process.stdout.read, daemon=True)
        try:
            ports = _listening_ports(process.stdout)
            reader.start()
            yield RunningRelay(f"tcp://{host}:{ports[0]}", f"{scheme}://{host}:{ports[1]}", ports, process)
        finally:
            process.kill()
            if reader.is_alive():
                reader.join()


def certificate_for_loopback(file: Path) -> Path:
    """Nobody vouches for it, so only a program that has `file` as its SSL_CERT_FILE trusts it."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=relay")
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, *always).add_extension(names, False)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    file.write_bytes(private + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    return file


def _listening_ports(log: Iterable[str]) -> tuple[int, int]:
    said, ports = [], {}
    for line in log:
        said.append(line)
        if "CannotListenError" in line:  # after which the relay would run on, with no port
            break
        if found := _LISTENING.search(line):
            ports["ws" if found[1] else "tcp"] = int(found[2])
        if len(ports) == 2:
            return ports["tcp"], ports["ws"]
    raise RuntimeError(f"the relay did not start:\n{''.join(said)}")


def _escaped(value: str | Path) -> str:
    """The value as part of a Twisted endpoint, where a colon separates the parts."""
    return re.sub(r"[\\:=]", r"\\\g<0>", str(value))
