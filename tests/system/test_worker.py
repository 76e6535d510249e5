import asyncio
import threading

from fireworks.system.worker import Worker


async def test_work_runs_on_another_thread_and_only_the_latest_job_is_answered():
    worker, answers, release = Worker(), asyncio.Queue(), threading.Event()
    worker.run(release.wait, answers.put_nowait)
    worker.run(threading.current_thread, answers.put_nowait)
    release.set()
    assert await answers.get() not in (True, threading.current_thread())
    assert answers.empty()
