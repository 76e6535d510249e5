"""TLS over any byte stream.

Nobody vouches for a room's own certificate: a guest knows it by the fingerprint in the invite. A `wss`
relay's is checked by the system.
"""

import functools
import hashlib
import os
import ssl
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from fireworks.net.protocol.invite import FINGERPRINT_BYTES, SECRET_BYTES

MOST_REVOKED = 3  # each costs a waiting connection at every relay


class NoKeyFile(Exception):
    """The room's key could not be written to a temporary file. The text is the system's reason."""


def fingerprint_of(certificate: bytes) -> bytes:
    return hashlib.sha256(certificate).digest()[:FINGERPRINT_BYTES]


class Identity(Struct, frozen=True):
    certificate: str
    key: str
    secret: bytes  # whoever knows it is invited
    revoked: tuple[bytes, ...] = ()  # the last few secrets, the newest first

    def __repr__(self) -> str:
        return "Identity(…)"  # so that no log holds its key or its secret

    @staticmethod
    def create() -> "Identity":
        from cryptography import x509
        from cryptography.hazmat.primitives import hashes, serialization
        from cryptography.hazmat.primitives.asymmetric import ec

        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Fireworks")])
        # It is pinned, so its dates mean nothing, and a wrong clock must not matter.
        always = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
        draft = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
        pem = serialization.Encoding.PEM
        return Identity(
            draft.sign(key, hashes.SHA256()).public_bytes(pem).decode(),
            key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode(),
            os.urandom(SECRET_BYTES),
        )

    def with_new_secret(self) -> "Identity":
        revoked = (self.secret, *self.revoked)[:MOST_REVOKED]
        return replace(self, secret=os.urandom(SECRET_BYTES), revoked=revoked)

    @property
    def fingerprint(self) -> bytes:
        return fingerprint_of(ssl.PEM_cert_to_DER_cert(self.certificate))

    @property
    def is_sound(self) -> bool:
        """False for one that was damaged where it was stored."""
        try:
            self.server_context()
        except NoKeyFile as error:
            return not isinstance(error.__cause__, ssl.SSLError)
        except ValueError:
            return False
        return len(self.secret) == SECRET_BYTES

    def server_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        context.num_tickets = 0
        try:
            with _private_file() as file:  # `ssl` reads keys only from files
                file.write_text(self.key + self.certificate, "ascii")
                context.load_cert_chain(file)
        except OSError as error:
            raise NoKeyFile(error.strerror or str(error)) from error
        return context


@contextmanager
def _private_file() -> Iterator[Path]:
    """In memory where the system allows it, so that a full disk does not stop anyone from hosting."""
    if sys.platform == "linux" and hasattr(os, "memfd_create") and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("key"), "rb") as memory:
            yield Path(f"/proc/self/fd/{memory.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "table.pem")


def client_context() -> ssl.SSLContext:
    """It accepts any certificate, so the caller must check the fingerprint before it sends anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


@functools.cache
def trusting_the_system() -> ssl.SSLContext:
    """Python's own list would not do. It has nothing of a Mac's keychain, lacks the authorities that Windows
    fetches on demand, and in a bundle points to where the building machine kept them.
    """
    import truststore

    if file := os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context(cafile=file)
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def checks_certificates() -> bool:
    """Whether the system's check can be loaded, and refuses a certificate that nobody vouches for."""
    to_client, to_server = ssl.MemoryBIO(), ssl.MemoryBIO()
    try:
        client = trusting_the_system().wrap_bio(to_client, to_server, server_hostname="relay.invalid")
        server = Identity.create().server_context().wrap_bio(to_server, to_client, server_side=True)
        for end in (client, server, client):
            with suppress(ssl.SSLWantReadError):
                end.do_handshake()
    except (ImportError, OSError, ValueError, NoKeyFile) as error:
        return isinstance(error, ssl.SSLCertVerificationError)
    return False
