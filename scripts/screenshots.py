#!/usr/bin/env python3
"""Take the manual's pictures from the real app. With a folder, take every screen there instead."""

import argparse
import os
import tempfile
from pathlib import Path

import bootstrap

bootstrap.enter_venv()
os.environ |= {"QT_QPA_PLATFORM": "offscreen", "FIREWORKS_LISTEN": "127.0.0.1"}

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from fireworks.storage.settings import Settings
from fireworks.system import background_tasks
from fireworks.ui.application import create_window, run_with_qt
from staging.recording import animated_png
from staging.scenes.stage import SCENES, settled
from staging.scenes.table import frames_of_a_turn

IN_THE_MANUAL = (
    "table",
    "turn",
    "perfect-finale",
    "with-bots",
    "lobby",
    "review",
    "puzzle",
    "odd-suits",
    "coach",
    "beliefs",
)


async def shoot(
    app: QApplication, folder: Path, size: QSize, wanted: list[str], homes: Path, chosen: dict[str, object]
) -> None:
    for name in wanted:
        os.environ["FIREWORKS_HOME"] = str(homes / name)
        for setting, value in chosen.items():
            Settings(homes / name).store(setting, value)
        window = create_window(app)
        window.resize(size)
        window.show()
        await SCENES[name](window)
        await settled()
        window.grab().save(str(folder / f"{name}.png"))
        if name == "turn":
            (folder / "turn.png").write_bytes(animated_png(await frames_of_a_turn(window)))
        window.current.finish()
        window.hide()
        window.closed.emit()
        await background_tasks.finish()
        print(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--size", default="1280x760", help="of the window (default: %(default)s)")
    parser.add_argument("--only", nargs="+", choices=SCENES)
    parser.add_argument("--font", default="Inter", help="used if it is installed (default: %(default)s)")
    parser.add_argument("--theme", default="dark")
    parser.add_argument("--language", default="en")
    parser.add_argument("--large-text", action="store_true")
    options = parser.parse_args()
    folder = options.folder or bootstrap.ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    wanted = options.only or list(SCENES if options.folder else IN_THE_MANUAL)

    app = QApplication([])
    if options.font in QFontDatabase.families():
        app.setFont(QFont(options.font))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        chosen = {"theme": options.theme, "language": options.language, "large_text": options.large_text}
        chosen |= {"reduced_motion": True, "sound": False}
        run_with_qt(
            app, shoot(app, folder, QSize(*map(int, options.size.split("x"))), wanted, Path(home), chosen)
        )


if __name__ == "__main__":
    main()
