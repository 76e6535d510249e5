"""Whether the X server in DISPLAY is alive and lets this user in.

A connection that succeeds is left open: a server resets when its last client leaves, and could turn Qt away
meanwhile.
"""

import os
import struct
import sys

SOCKETS = "/tmp/.X11-unix"
_COOKIE = b"MIT-MAGIC-COOKIE-1"
_ACCEPTED = b"\x01"
_PATIENCE_SECONDS = 5


def x_server_answers() -> bool:
    # libxcb has the last word, since Qt connects through it. The usual case is settled first without it,
    # because importing ctypes takes longer than all the other checks together.
    return _local_server_accepts() or _xcb_connects()


def _local_server_accepts() -> bool:
    host, _, screen = os.environ.get("DISPLAY", "").partition(":")
    number = screen.partition(".")[0]
    if sys.platform == "win32" or host:
        return False
    import _socket  # `socket` spends milliseconds on building its enums.

    cookie = _cookie(os.fsencode(number))
    scheme = _COOKIE if cookie else b""
    greeting = struct.pack(">cxHHHH2x", b"B", 11, 0, len(scheme), len(cookie))
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(_PATIENCE_SECONDS)
        connection.connect(f"{SOCKETS}/X{number}")
        connection.sendall(greeting + _padded(scheme) + _padded(cookie))
        accepted = connection.recv(1) == _ACCEPTED
        if accepted:
            connection.detach()
    except OSError:
        return False
    finally:
        connection.close()
    return accepted


def _cookie(number: bytes) -> bytes:
    """The user's key to this display, from records of a family and four counted strings."""
    path = os.environ.get("XAUTHORITY") or f"{os.environ.get('HOME', '')}/.Xauthority"
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib takes milliseconds to import)
            while file.read(2):
                _, display, scheme, cookie = (file.read(int.from_bytes(file.read(2))) for _ in range(4))
                if scheme == _COOKIE and display in (number, b""):
                    return cookie
    except OSError:
        pass
    return b""


def _padded(field: bytes) -> bytes:
    return field + bytes(-len(field) % 4)


def _xcb_connects() -> bool:
    try:
        import ctypes

        xcb = ctypes.CDLL("libxcb.so.1")
    except (ImportError, OSError):
        return True  # There is no way to ask, and a doubt must not stop the app.
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
