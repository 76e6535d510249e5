"""The words of today's deal. None of them tells anything of a card or a suit."""

from datetime import date

from fireworks.engine import Mode
from fireworks.games.tries import Try
from fireworks.system import calendar
from fireworks.text.translation import counted, tr

_PERFECT = Mode.STANDARD.perfect_score
_POINTS_A_FIREWORK = 5


def deal_name(day: date) -> str:
    return tr("Today’s deal") if day == calendar.today() else tr("Deal of {date}", date=day)


def run_line(days: int) -> str:
    """Empty for none."""
    return counted(days, "Day 1 of a new run", "{count} days in a row") if days else ""


def outcome(first: Try) -> str:
    if first.score is not None:
        return tr("{score} of {perfect}", score=first.score, perfect=_PERFECT)
    return tr("Unfinished") if first.names else tr("Only watched")


def bots_line(score: int) -> str:
    return tr("The bots scored {score}", score=score)


def result_to_share(first: Try, bots_score: int, run: int) -> str:
    """For a group chat. The row of fireworks is only the score, drawn as a bar."""
    fireworks = ("🎆" * ((first.score or 0) // _POINTS_A_FIREWORK)).ljust(
        _PERFECT // _POINTS_A_FIREWORK, "⬛"
    )
    title = (
        tr("Fireworks"),
        tr("Deal of {date}", date=first.day),
        tr("{count} players", count=first.players),
    )
    lines = (
        " · ".join(title),
        f"{fireworks} {outcome(first)} {'💣' * first.bombs}".strip(),
        tr("With a stand-in for some moves") if first.had_help else "",
        f"🤖 {bots_line(bots_score)}",
        f"🔥 {run_line(run)}" if run > 1 else "",
    )
    return "\n".join(filter(None, lines))
