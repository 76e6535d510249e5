"""What History says of a game, and of the player's progress."""

from collections.abc import Sequence

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Kind
from fireworks.engine import Ending
from fireworks.games.history import Entry, Standing
from fireworks.games.progress import FEWEST_FOR_A_CHANGE, Losses, Trend, change_in
from fireworks.games.record import Origin
from fireworks.text.daily import deal_name
from fireworks.text.library import date_text, ending_name, origin_name
from fireworks.text.names import listed
from fireworks.text.review import kind_name
from fireworks.text.rules import kind_of_game
from fireworks.text.translation import counted, tr


def game_remark(entry: Entry, review: Review | None, *, is_best: bool) -> str:
    """The one thing that is most worth saying. It is empty for a usual game that has no review yet."""
    if is_best and entry.ending is not Ending.PERFECT:
        return tr("your best together")
    if entry.ending in (None, Ending.STOPPED, Ending.BOMBS, Ending.PERFECT):
        return ending_name(entry.ending)
    if review is None or review.slips is None:
        return ""
    if missed := sum(slip.cause is not None for slip in review.slips):
        return counted(missed, "{count} chance missed", "{count} chances missed")
    return tr("all that the deal allowed") if entry.score == review.highs[0] else tr("no chance missed")


def deck_and_mark(entry: Entry) -> tuple[str, str]:
    """A day's deal is known by its name, which says both."""
    if entry.options.day:
        return deal_name(entry.options.day), "" if entry.mark is Origin.KNOWN else origin_name(entry.mark)
    return kind_of_game(entry.options), origin_name(entry.mark)


def game_summary(entry: Entry, remark: str) -> str:
    score = tr("{score} of {perfect}", score=entry.score, perfect=entry.mode.perfect_score)
    parts = score, remark, *deck_and_mark(entry), listed(entry.names)
    return " · ".join(filter(None, (*parts, date_text(entry.started))))


def standing_line(standing: Standing) -> str:
    if standing.games == 1:
        return tr("One game so far, with a score of {best}", best=standing.best)
    return tr(
        "Best {best} · average {average} · {count} games",
        best=standing.best,
        average=f"{standing.average:.1f}",
        count=standing.games,
    )


def trend_words(trend: Trend) -> tuple[str, str]:
    """A headline, and the figures behind it."""
    if not (change := change_in(trend.scores)):
        is_early = len(trend.scores) < FEWEST_FOR_A_CHANGE
        return tr("Your scores") if is_early else tr("No clear rise or fall yet"), standing_line(
            trend.standing
        )
    averages = {"before": f"{change.before:.1f}", "after": f"{change.after:.1f}"}
    if change.after > change.before:
        return tr("Your scores are climbing"), tr("Average {after}, up from {before}", **averages)
    return tr("Your scores have dipped"), tr("Average {after}, down from {before}", **averages)


def allowed_sentence(scores: Sequence[int], allowed: Sequence[int | None]) -> str:
    """Of the games whose review is known."""
    known = [(score, most) for score, most in zip(scores, allowed, strict=True) if most]
    if not known:
        return tr("What the deal allowed is not known yet.")
    percent = 100 * sum(score for score, _ in known) // sum(most for _, most in known)
    return tr("What the deal allowed. You scored {percent}% of it.", percent=percent)


def losses_line(losses: Losses, to_review: int) -> str:
    if to_review:
        return tr("Reviewing your games: {count} to go…", count=to_review)
    if not losses.games:
        return tr("Finish a game of your own to find out.")
    if not (losses.own or losses.teammates or losses.luck):
        return tr("Not a point was lost.")
    return counted(losses.games, "Points lost in your last game", "Points lost in your last {count} games")


def loss_name(kind: Kind, losses: Losses) -> str:
    """It says how often, unless its points already do."""
    name = kind_name(kind)
    times = losses.times[kind]
    return (
        name
        if times == losses.own[kind]
        else counted(times, "{name}, once", "{name}, {count} times", name=name)
    )


def counting_sentence() -> str:
    return tr(
        "Only random deals count, played to the end with no take-back, change of seat or suggested move."
    )


def practice_label(kind: Kind) -> str:
    return {
        Kind.MISSED_SAVE: tr("Practise saving"),
        Kind.MISLEADING_HINT: tr("Practise hinting"),
        Kind.MISSED_HINT: tr("Practise hinting"),
        Kind.LATE_PLAY: tr("Practise when to play"),
        Kind.MISPLAY: tr("Practise when to play"),
        Kind.RASH_DISCARD: tr("Practise discarding"),
    }[kind]
