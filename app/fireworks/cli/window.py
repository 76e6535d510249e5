"""From a command to the window."""

import gc

from fireworks.cli.display import window_obstacle
from fireworks.cli.output import CommandError


def open_window(route: str | None = None, /, *arguments: object, **options: object) -> int:
    """Run the app until its window closes.

    `route` names a function of `ui.routes` that takes it past the home screen. It is a name because Qt must
    not be imported before the display has been checked.
    """
    if obstacle := window_obstacle():
        raise CommandError(obstacle)

    # Starting makes many objects and no garbage. Collection resumes once the window is up.
    gc.disable()
    from fireworks.ui import routes
    from fireworks.ui.application import run

    return run((lambda window: getattr(routes, route)(window, *arguments, **options)) if route else None)
