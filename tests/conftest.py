"""Keeps every test off the real display, the real network and the user's own data."""

import asyncio
import gc
import inspect
import os
import sys
from hashlib import sha512

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["FIREWORKS_LISTEN"] = "127.0.0.1"
if sys.platform == "win32":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

PATIENCE_SECONDS = 300  # only so that a hung test ends; some start 25 processes, which is slow under wine


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Modules and caches are here to stay, so the collection after each screen need not walk them."""
    gc.collect()
    gc.freeze()


def pytest_sessionfinish():
    gc.unfreeze()  # so that pytest's last collection still finds a file or a socket that was left open


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FIREWORKS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an async test. Tests of the window are plain functions: see tests/ui/conftest.py."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    faults = []
    with asyncio.Runner() as runner:
        runner.get_loop().set_exception_handler(lambda loop, context: faults.append(context))
        runner.run(asyncio.wait_for(test(**arguments), PATIENCE_SECONDS))
    assert not faults
    return True


@pytest.fixture(scope="session")
def shared_relay():
    from staging.relay import running_relay

    with running_relay() as running:
        yield running


@pytest.fixture
def relay(shared_relay, monkeypatch):
    """The real transit relay. A test that harms a relay starts one of its own.

    Stretching a table code is slow on purpose, so within this process a plain hash stands in for it.
    tests/test_protocol_page.py holds the real one to the manual.
    """
    from fireworks.net.protocol.table_code import CodeKeys

    def hashed(code):
        both = sha512(code.encode()).digest()
        return CodeKeys(both[:32], both[32:])

    monkeypatch.setattr(CodeKeys, "of", staticmethod(hashed))
    return shared_relay


@pytest.fixture
def library(home):
    from fireworks.storage.library import Library

    library = Library(home)
    yield library
    library.database.close()
