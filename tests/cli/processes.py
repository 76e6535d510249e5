"""The program itself, in a process of its own."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

FIREWORKS = (sys.executable, "-m", "fireworks")


@asynccontextmanager
async def running(*arguments, program=FIREWORKS, **options):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *program, *map(str, arguments), stdout=pipe, stderr=pipe, **options
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def json_line(process):
    line = await process.stdout.readline()
    assert line, (await process.stderr.read()).decode()
    return json.loads(line)
