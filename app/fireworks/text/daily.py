"""The words of today's deal. None of them tells anything of a card or a suit."""

from collections.abc import Collection, Sequence
from datetime import date

from fireworks.engine import Mode
from fireworks.games.tries import Try, days_in_a_row, latest_try
from fireworks.system import calendar
from fireworks.text.names import listed
from fireworks.text.translation import counted, tr

_PERFECT = Mode.STANDARD.perfect_score
_POINTS_A_FIREWORK = 5


def deal_name(day: date) -> str:
    return tr("Today’s deal") if day == calendar.today() else dated_name(day)


def dated_name(day: date) -> str:
    return tr("Deal of {date}", date=day)


def run_line(days: int) -> str:
    return counted(days, "First day of a run", "{count} days in a row") if days else tr("Start a run of days")


def outcome(first: Try) -> str:
    if first.score is not None:
        return tr("{score} of {perfect}", score=first.score, perfect=_PERFECT)
    return tr("Unfinished") if first.names else tr("Only watched")


def bots_line(score: int) -> str:
    return tr("The bots scored {score}", score=score)


def invitation(tries: Collection[Try]) -> str:
    """For Home: the latest result of today, or else a reason to play."""
    today = calendar.today()
    run = days_in_a_row(tries, today)
    if latest := latest_try(tries, today):
        return f"{outcome(latest)} · {run_line(run)}" if run else outcome(latest)
    return tr("Make it {count} days in a row", count=run + 1) if run else tr("The same cards for everyone")


def terms(first: Try | None, players: int) -> str:
    """What the next game would count for."""
    if first and first.names and first.game and first.score is None:
        return tr("Your first try has no score yet. If you deal these cards again, it never gets one.")
    if first:
        return tr("You have had your first try, so this is practice. A table of another size has a new deal.")
    promise = tr("Every table of {count} gets the same cards, and can reach 25.", count=players)
    return f"{promise} {tr('Only your first try counts, even if you give up or only watch.')}"


def who_has_played(names: Sequence[str]) -> str:
    return counted(
        len(names),
        "{names} has seen this deal already.",
        "{names} have seen this deal already.",
        names=listed(names),
    )


def result_to_share(first: Try, bots_score: int, run: int) -> str:
    """For a group chat. The row of fireworks is only the score, drawn as a bar."""
    lit = "🎆" * ((first.score or 0) // _POINTS_A_FIREWORK)
    bar = lit.ljust(_PERFECT // _POINTS_A_FIREWORK, "⬛")
    players = tr("{count} players", count=first.players)
    lines = (
        " · ".join((tr("Fireworks"), dated_name(first.day), players)),
        f"{bar} {outcome(first)} {'💣' * first.bombs}".strip(),
        tr("With a stand-in for some moves") if first.had_help else "",
        f"🤖 {bots_line(bots_score)}",
        f"🔥 {run_line(run)}" if run > 1 else "",
    )
    return "\n".join(filter(None, lines))
