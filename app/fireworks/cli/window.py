"""From a command to the window."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from fireworks.cli.display import window_obstacle
from fireworks.cli.mistakes import Mistake

if TYPE_CHECKING:
    from fireworks.ui.window import Window


def open_window(then: "Callable[[Window], object] | None" = None) -> int:
    """Run the app until its window closes. `then` takes the window past its home screen."""
    if obstacle := window_obstacle():
        raise Mistake(obstacle)

    # Starting makes many objects and no garbage. Collection resumes once the window is up.
    gc.disable()
    from fireworks.ui.application import run

    return run(then)
