"""Computers made of network namespaces, joined to each other and to nothing else."""

import asyncio
import inspect
import json
import os
import secrets
import shutil
import subprocess
import sys
import textwrap
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

# miniupnpd maps nothing unless its address looks public. These are labels: no namespace has a route out.
ROUTER_OUTSIDE, FRIEND = "11.22.33.1", "11.22.33.2"
RELAY = "11.9.9.9"
ROUTER_INSIDE, HOME = "192.168.77.1", "192.168.77.2"

PATIENCE_SECONDS = 60  # only so that a hung test ends
_ROOT = Path(__file__).parents[2]
_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])

_FIREWALL = """
table inet filter {
    chain miniupnpd {
    }
    chain prerouting_miniupnpd {
    }
    chain postrouting_miniupnpd {
    }
    chain forward {
        type filter hook forward priority 0; policy drop;
        ct state established,related accept
        jump miniupnpd
    }
    chain prerouting {
        type nat hook prerouting priority -100;
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100;
        jump postrouting_miniupnpd
    }
}
"""
_NAT = """
table inet filter {
    chain forward {
        type filter hook forward priority 0; policy drop;
        ct state established,related accept
        iifname "lan" meta l4proto tcp accept
    }
    chain postrouting {
        type nat hook postrouting priority 100;
        iifname "lan" masquerade random
    }
}
"""


def need(program):
    return shutil.which(program, path=_PATH) or pytest.skip(f"{program} is not installed")


def _run(*command, feed=None):
    done = subprocess.run(command, input=feed, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    if done.returncode:
        raise OSError(f"{' '.join(command)}: {done.stderr.strip()}")
    return done.stdout


class Network:
    """Everything that it makes or starts is undone by `cleanup`."""

    def __init__(self, cleanup: ExitStack, folder: Path):
        if sys.platform != "linux":
            pytest.skip("network namespaces need Linux")
        self.cleanup, self.folder, self.ip = cleanup, folder, need("ip")

    def computer(self):
        name = f"fireworks-{secrets.token_hex(6)}"
        try:
            _run(self.ip, "netns", "add", name)
            self.cleanup.callback(_run, self.ip, "netns", "delete", name)
            computer = Computer(self, name)
            computer.ip("link set lo up")
        except OSError as fault:
            pytest.skip(f"network namespaces can't be made here: {fault}")
        return computer

    def cable(self, one, its_address, other, other_address, interface="lan"):
        try:
            one.ip(f"link add {interface} type veth peer name {interface} netns {other.name}")
        except OSError as fault:
            pytest.skip(f"namespaces can't be joined here: {fault}")
        for computer, address in (one, its_address), (other, other_address):
            computer.ip(f"address add {address}/24 dev {interface}")
            computer.ip(f"link set {interface} up")

    def internet(self):
        """A computer that routes between all the homes that are added to it."""
        internet = self.computer()
        internet.ip(f"address add {RELAY}/32 dev lo")
        internet.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        return internet

    def home(self, internet, number):
        """A computer behind a NAT that lets nothing in and no UDP out. All homes have the same addresses."""
        home, router, line = self.computer(), self.computer(), f"wan{number}"
        self.cable(home, HOME, router, ROUTER_INSIDE)
        self.cable(router, f"11.0.{number}.2", internet, f"11.0.{number}.1", line)
        home.ip(f"route add default via {ROUTER_INSIDE}")
        router.ip(f"route add default via 11.0.{number}.1")
        try:
            router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
            router.run(need("nft"), "-f", "-", feed=_NAT)
        except OSError as fault:
            pytest.skip(f"a namespace can't be a router here: {fault}")
        return home

    async def behind_a_router(self, outside=ROUTER_OUTSIDE):
        """A home computer, its router running miniupnpd, and a friend's computer outside."""
        miniupnpd, nft = need("miniupnpd"), need("nft")
        home, router, friend = self.computer(), self.computer(), self.computer()
        self.cable(home, HOME, router, ROUTER_INSIDE)
        self.cable(friend, FRIEND, router, outside, "wan")
        home.ip(f"route add default via {ROUTER_INSIDE}")
        try:
            router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
            router.run(nft, "-f", "-", feed=_FIREWALL)
        except OSError as fault:
            pytest.skip(f"a namespace can't be a router here: {fault}")
        settings = self.folder / "miniupnpd.conf"
        settings.write_text(
            "ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\nuuid=00000000-0000-4000-8000-000000000001\n"
        )
        daemon = router.start(
            miniupnpd, "-d", "-f", settings, "-P", self.folder / "miniupnpd.pid", stderr=subprocess.STDOUT
        )
        while "HTTP listening" not in await daemon.line():
            pass
        return home, router, friend


class Computer:
    def __init__(self, network, name):
        self.name = name
        self._network = network
        self.enter = (network.ip, "netns", "exec", name)

    def ip(self, words):
        _run(self._network.ip, "-netns", self.name, *words.split())

    def run(self, *command, feed=None):
        return _run(*self.enter, *command, feed=feed)

    def move_to(self, address):
        """As on joining another network: what was sent to the old address is never answered."""
        self.ip("address flush dev lan")
        self.ip(f"address add {address}/24 dev lan")
        self.ip(f"route replace default via {ROUTER_INSIDE}")

    def firewall(self):
        return self.run(need("nft"), "list", "ruleset")

    def start(self, *command, stderr=None):
        environment = {**os.environ, "FIREWORKS_HOME": str(self._network.folder / self.name)}
        environment.pop("FIREWORKS_LISTEN", None)
        environment["PYTHONPATH"] = str(_ROOT / "scripts")
        process = subprocess.Popen(
            [*self.enter, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            cwd=_ROOT,
            env=environment,
        )
        self._network.cleanup.enter_context(process)
        self._network.cleanup.callback(process.kill)
        return Program(process)

    def play(self, part, *arguments, qt=False):
        """Runs a test module's async function here. It talks to the test by `say` and `cue`."""
        script = textwrap.dedent(f"""
            import asyncio, runpy
            part = runpy.run_path({inspect.getfile(part)!r})[{part.__name__!r}]
            loop = None
            if {qt}:
                from PySide6.QtCore import QCoreApplication
                from fireworks.ui.application import Loop
                loop = lambda: Loop(QCoreApplication())
            with asyncio.Runner(loop_factory=loop) as runner:
                runner.run(part(*{arguments!r}))
        """)
        return self.start(sys.executable, "-c", script)


class Program:
    def __init__(self, process):
        self._process = process

    async def line(self):
        try:
            line = await asyncio.wait_for(asyncio.to_thread(self._process.stdout.readline), PATIENCE_SECONDS)
        except BaseException:
            self._process.kill()  # frees the thread that is reading
            raise
        assert line, "the program ended early"
        return line

    async def said(self):
        return json.loads(await self.line())

    def crash(self):
        self._process.kill()

    def go_on(self):
        print(file=self._process.stdin, flush=True)

    async def finish(self):
        with suppress(BrokenPipeError):  # it has ended by itself
            os.write(self._process.stdin.fileno(), b"\n")
        assert await asyncio.to_thread(self._process.wait, PATIENCE_SECONDS) == 0


async def rung(bell, condition):
    await bell.until(condition)
    return condition()


def say(value):
    print(json.dumps(value), flush=True)


async def cue():
    await asyncio.to_thread(sys.stdin.readline)
