"""This computer's own addresses, and noticing when they change."""

import asyncio
import contextlib
import re
import socket
from ipaddress import IPv4Address, IPv4Interface, IPv6Interface, ip_interface
from pathlib import Path

from fireworks.net.protocol.addresses import as_ip

CHECK_SECONDS = 2.0

_MOST_OF_A_KIND = {4: 3, 6: 2}  # every address makes the invite longer
_FAR_AWAY = ("192.0.2.1", "2001:db8::1")  # reserved for examples, so only a default route leads there
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec)|tailscale|wireguard|zerotier|wintun|vpn", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|virbr|veth|vmnet|vnic|lx[cd]|cni|dummy)|vbox|virtual|vmware|hyper-v",
    re.IGNORECASE,
)


def own_hosts(listen: str) -> list[str]:
    """The addresses that a listener on `listen` answers at, the likeliest first."""
    if _is_one_address(listen):
        return [listen]
    import ifaddr

    ranks = {}
    way_out = [_source_towards(host) for host in _FAR_AWAY]
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            here = ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix))
            if not (here.ip.is_loopback or here.ip.is_link_local):
                name = adapter.nice_name
                is_virtual = bool(_VIRTUAL.search(name)) and str(here.ip) not in way_out
                unlikely = (_is_down(name, here), is_virtual, bool(_VPN.search(name)))
                ranks[here.ip] = (*unlikely, here.version, str(here.ip) not in way_out)
    room = {4: _MOST_OF_A_KIND[4]} if isinstance(as_ip(listen), IPv4Address) else _MOST_OF_A_KIND
    best = sorted(ranks, key=ranks.__getitem__)
    kept = []
    for version, most in room.items():
        kept += [ip for ip in best if ip.version == version][:most]
    return [str(ip) for ip in best if ip in kept] or ["127.0.0.1"]


async def next_change(listen: str, known: list[str] | None = None) -> list[str]:
    """Wait until `own_hosts` differs from `known`, or from what it is at the first check."""
    if _is_one_address(listen):
        await asyncio.Future()
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        hosts = await asyncio.to_thread(own_hosts, listen)
        if hosts != (known := known or hosts):
            return hosts


def has_a_way_out() -> bool:
    return any(map(_source_towards, _FAR_AWAY))


def _is_one_address(listen: str) -> bool:
    ip = as_ip(listen)
    return bool(listen) and not (ip and ip.is_unspecified)


def _source_towards(host: str) -> str | None:
    """The own address that the system would send from. Connecting a UDP socket sends nothing."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with contextlib.suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as asker:
        asker.connect((host, 9))
        return str(asker.getsockname()[0])
    return None


def _is_down(name: str, here: IPv4Interface | IPv6Interface) -> bool:
    """Linux says so. Other systems stop routing to an adapter's own network."""
    with contextlib.suppress(OSError):
        return Path("/sys/class/net", name, "carrier").read_bytes().startswith(b"0")
    neighbour = next((ip for ip in here.network.hosts() if ip != here.ip), here.ip)
    source = as_ip(_source_towards(str(neighbour)) or "")
    return source is None or source not in here.network
