"""A private X server whose pixels can be read from outside the app."""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1400, 900
_PATIENCE_SECONDS = 60


class Display:
    def __init__(self, number: str, pixels: mmap.mmap, home: str) -> None:
        self._pixels = pixels
        # Without cached bytecode, every start would compile the app, as no user's does.
        unwanted = ("WAYLAND_DISPLAY", "PYTHONDONTWRITEBYTECODE")
        self.environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.environment |= {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": "1"}
        self.environment |= {"FIREWORKS_HOME": home, "FIREWORKS_LISTEN": "127.0.0.1"}

    def colour(self, x: int, y: int) -> str:
        """The file is in XWD format: a header, a colour map, and then the rows."""
        fields = struct.unpack_from(">25I", self._pixels)
        start = fields[0] + 12 * fields[19] + y * fields[12] + x * 4
        return "#" + self._pixels[start : start + 3][::-1].hex()

    def is_blank(self) -> bool:
        return self.colour(WIDTH // 2, HEIGHT // 2) == "#000000"

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True
        ).stdout

    @contextmanager
    def ready_to_click(self) -> Iterator[Callable[[], object]]:
        """xdotool is started beforehand, so that its own start is not part of what is timed."""
        with subprocess.Popen(["xdotool", "-"], env=self.environment, stdin=subprocess.PIPE) as process:
            assert process.stdin
            script = process.stdin

            def click() -> None:
                script.write(b"mousedown 1 mouseup 1\n")
                script.close()

            yield click

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        """Start a program, and go on once its first window is painted."""
        wait_until(self.is_blank)
        with subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE) as process:
            try:
                wait_until(lambda: not self.is_blank() or process.poll() is not None)
                if process.poll() is not None:
                    raise RuntimeError(f"{command} ended with no window")
                yield process
            finally:
                process.kill()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.001)


@contextmanager
def xvfb() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                number = server.stdout.readline().strip()
                with (
                    Path(folder, "Xvfb_screen0").open("rb") as file,
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
                ):
                    yield Display(number, pixels, f"{folder}/home")
            finally:
                server.terminate()
