"""For a test that starts a program dozens of times: a real process, forked with its imports done."""

import asyncio
import multiprocessing
import os
import runpy
import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

from tests.cli.processes import FIREWORKS, running

_SLOW_IMPORTS = ["fireworks.cli.serve", "fireworks.play.local", "cryptography.x509", __name__]


def forked(*arguments, program=FIREWORKS):
    """Like `running`, for a program that is only read from and killed. Only Linux forks safely."""
    if sys.platform != "linux":
        return running(*arguments, program=program)
    return _forked([*program, *map(str, arguments)])


@asynccontextmanager
async def _forked(command):
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(_SLOW_IMPORTS)
    async with AsyncExitStack() as cleanup:
        stdout, its_stdout = await _pipe(cleanup)
        stderr, its_stderr = await _pipe(cleanup)
        process = forks.Process(target=_become, args=(command, dict(os.environ), its_stdout, its_stderr))
        with its_stdout, its_stderr:
            process.start()
        try:
            yield SimpleNamespace(stdout=stdout, stderr=stderr, kill=process.kill)
        finally:
            process.kill()
            await asyncio.to_thread(process.join)
            process.close()


async def _pipe(cleanup):
    ours, theirs = socket.socketpair()
    reader, writer = await asyncio.open_connection(sock=ours)
    cleanup.push_async_callback(writer.wait_closed)
    cleanup.callback(writer.close)
    return reader, theirs


def _become(command, environment, stdout, stderr):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(stdout.fileno(), sys.stdout.fileno())
    os.dup2(stderr.fileno(), sys.stderr.fileno())
    _python, option, program, *sys.argv[1:] = command
    if option == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {})
