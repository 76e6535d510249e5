"""The program itself, on a real X server, seen and steered only from outside."""

import shutil
import sys

import pytest

from fireworks.ui.theme import DARK, CardColours
from staging.xvfb import HEIGHT, WIDTH, wait_until, xvfb

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs Xvfb and xdotool"
)


def test_a_turn_is_played_with_a_real_pointer_and_keyboard():
    with xvfb() as display:

        def find(colour, top=120, width=8):
            """The lowest, leftmost patch of a colour, below the header."""
            spots = ((x, y) for y in range(HEIGHT - 9, top, -4) for x in range(0, WIDTH // 2, 8))
            patch = ((0, 0), (4, 4), (width, 8))
            return next(
                (s for s in spots if all(display.colour(s[0] + i, s[1] + j) == colour for i, j in patch)),
                None,
            )

        def curtain_button():
            return find(DARK.accent, width=120) or find(DARK.accent_hover, width=120)

        def lift():
            wait_until(curtain_button)
            display.xdotool("mousemove", *curtain_button())
            # The button ignores presses for its first moments, so press until it has gone.
            wait_until(lambda: find(CardColours.BACK, top=500) or display.xdotool("click", 1))

        with display.running([sys.executable, "-m", "fireworks", "local", "--players", "Ann,Bob"]) as app:
            lift()
            wait_until(lambda: not curtain_button())
            display.xdotool("mousemove", *find(CardColours.BACK, top=500), "click", 1, "key", "Return")
            wait_until(curtain_button)
            assert not find(CardColours.BACK, top=500)

            lift()
            display.xdotool("key", "Escape")
            wait_until(curtain_button)
            assert app.poll() is None
