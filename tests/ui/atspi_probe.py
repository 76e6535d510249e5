"""A stand-in for a screen reader. It runs under the system's Python, which has the AT-SPI bindings.

Once it has said `listening`, it answers each line of input with a line of JSON.
The requests are `tree`, `heard` and `press NAME`.
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE_MS = 60_000
heard = []


def walk(parent):
    """Hidden objects too: a screen reader can reach them."""
    for child in filter(None, map(parent.get_child_at_index, range(parent.get_child_count()))):
        child.clear_cache()
        yield child
        yield from walk(child)


def everything():
    desktop = Atspi.get_desktop(0)
    desktop.clear_cache()
    return walk(desktop)


def described(node):
    states = node.get_state_set()
    return {
        "name": node.get_name(),
        "description": node.get_description(),
        "role": node.get_role_name(),
        "showing": states.contains(Atspi.StateType.SHOWING),
        "focusable": states.contains(Atspi.StateType.FOCUSABLE),
        "focused": states.contains(Atspi.StateType.FOCUSED),
    }


def tree():
    """None if an object went away while it was being read."""
    try:
        return [described(node) for node in everything()]
    except GLib.Error:
        return None


def press(name):
    node = next(node for node in everything() if node.get_name() == name)
    return node.do_action(0)


def answer(*_):
    request, *arguments = sys.stdin.readline().rstrip("\n").split(" ", 1)
    if not request:
        sys.exit()
    try:
        reply = {"tree": tree, "heard": heard.copy, "press": press}[request](*arguments)
    except Exception as error:  # noqa: BLE001 - the main loop would swallow it, and leave the test waiting
        sys.exit(f"{request}: {error!r}")
    print(json.dumps(reply), flush=True)
    return GLib.SOURCE_CONTINUE


if __name__ == "__main__":
    Atspi.init()
    Atspi.set_timeout(PATIENCE_MS, PATIENCE_MS)
    listener = Atspi.EventListener.new(lambda event: heard.append(event.any_data))
    listener.register("object:announcement")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, answer)
    print("listening", flush=True)
    Atspi.event_main()
