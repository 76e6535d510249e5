"""The date. Call it as `calendar.today()`, so that a test can set it for the whole app."""

from datetime import date


def today() -> date:
    """On the player's own clock."""
    return date.today()
