"""The puzzles' grades, and when a puzzle comes back."""

from datetime import date

from fireworks.bots import Conventions
from fireworks.system import calendar
from fireworks.text.rules import conventions_line
from fireworks.text.translation import counted, tr


def grade_name(grade: int) -> str:
    return (
        tr("First steps"),
        tr("Saving cards"),
        tr("Reading the table"),
        tr("Thinking ahead"),
        tr("Last-round plans"),
    )[grade - 1]


def assumption_sentence(conventions: Conventions) -> str:
    """How the teammates in a puzzle play."""
    if conventions is Conventions.NONE:
        return tr(
            "Teammates play a card that a hint picks out alone, if it may fit, and discard their oldest "
            "unhinted one."
        )
    return conventions_line(conventions)


def tally_text(solved: int, total: int) -> str:
    if not solved:
        return counted(total, "One puzzle", "{count} puzzles")
    return tr("{solved} of {total} solved", solved=solved, total=total)


def return_sentence(due: date) -> str:
    days = (due - calendar.today()).days
    return counted(days, "This puzzle comes back tomorrow.", "This puzzle comes back in {count} days.")


def next_return_sentence(due: date) -> str:
    days = (due - calendar.today()).days
    return counted(days, "The next comes back tomorrow.", "The next comes back in {count} days.")
