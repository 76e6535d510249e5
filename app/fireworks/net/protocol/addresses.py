"""Where a room can be reached."""

import os
import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

DEFAULT_PORT = 47325
_HOST_NAME = re.compile(r"(?=.{1,100}$)\w([\w-]{0,61}\w)?(\.\w([\w-]{0,61}\w)?)*", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def parse_address(text: str, default_port: int = DEFAULT_PORT) -> Address | None:
    """From `host`, `host:port`, an IPv6 address, or one in brackets with a port."""
    host = text.strip()
    port = str(default_port)
    if not as_ip(host) and (split := re.fullmatch(r"(.+):([0-9]{1,5})", host)):
        host, port = split.groups()
    host = host.removeprefix("[").removesuffix("]")
    sound = as_ip(host) or (_HOST_NAME.fullmatch(host) and not host.replace(".", "").isdigit())
    return Address(host, int(port)) if sound and 0 < int(port) < 1 << 16 else None


def default_listen() -> str:
    """Empty for every interface."""
    return os.environ.get("FIREWORKS_LISTEN", "").strip()


def is_loopback(host: str) -> bool:
    ip = as_ip(host)
    return ip.is_loopback if ip else host.casefold() == "localhost"


def may_reach_out(listen: str = "") -> bool:
    """Whether announcing, browsing, port mapping and relays beyond loopback are allowed."""
    return not is_loopback(listen) and not is_loopback(default_listen())
