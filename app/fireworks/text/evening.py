"""What is said of an evening at a table: comings and goings, take-backs, clocks, scores."""

from collections.abc import Sequence
from math import ceil
from typing import assert_never

from fireworks.engine import Onlooker, Seat, View
from fireworks.games.record import Attendance, Change, JournalEntry, OutOfTime, Player, SeatChange, TakeBack
from fireworks.room.updates import Denial, Denied, PersonStatus, Result, Status
from fireworks.text.bots import bot_name
from fireworks.text.game import Narrator
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.rules import mode_name
from fireworks.text.translation import counted, tr

_SCORES_SHOWN = 6


def journal_sentence(entry: JournalEntry, players: Sequence[Player], you: Seat | None) -> str:
    """`players` are those who held the seats at the entry's turn."""
    match entry:
        case Attendance(_, name, change):
            return attendance_sentence(bidi_isolated(name), change)
        case SeatChange(_, _, before, after) if before.name != after.name:
            return tr(
                "{name} took over from {other}.",
                name=bidi_isolated(after.name),
                other=bidi_isolated(before.name),
            )
        case SeatChange(_, _, _, after) if after.bot:
            return tr("A bot plays for {name}.", name=bidi_isolated(after.name))
        case SeatChange(_, _, _, after):
            return tr("{name} plays again.", name=bidi_isolated(after.name))
        case OutOfTime():
            return tr("Time ran out, so a bot made the move.")
        case TakeBack():
            return f"{taken_back_sentence(entry, players, you)} {_already_seen(entry, players, you)}"
        case _:
            assert_never(entry)


def attendance_sentence(name: str, change: Change) -> str:
    return {
        Change.JOINED: tr("{name} has arrived.", name=name),
        Change.LEFT: tr("{name} has left.", name=name),
        Change.AWAY: tr("{name} lost the connection.", name=name),
        Change.BACK: tr("{name} is back.", name=name),
        Change.HOSTS: tr("{name} is the host now, and that computer holds the deck.", name=name),
    }[change]


def taken_back_sentence(take_back: TakeBack, players: Sequence[Player], you: Seat | None) -> str:
    if you is not None and players[you].name == take_back.name:
        return tr("You took a move back.")
    return tr("{name} took a move back.", name=bidi_isolated(take_back.name))


def what_is_undone(take_back: TakeBack, view: View, players: Sequence[Player], you: Seat | None) -> str:
    """The moves that would go, and who has learnt what from them."""
    names = [player.name for player in players]
    narrator = Narrator(names, Onlooker.WATCHER if you is None else you, view.board.mode)
    undone = view.turns[take_back.turn :]
    said = [narrator.sentence(turn) for turn in undone[:1]]
    if later := len(undone[1:]):
        said.append(counted(later, "The bot’s move after it goes too.", "{count} bots’ moves go too."))
    return "\n".join([*said, _already_seen(take_back, players, you)])


def _already_seen(take_back: TakeBack, players: Sequence[Player], you: Seat | None) -> str:
    said = [tr("You now know one of your own cards.")] if you in take_back.saw_own_card else []
    if names := [players[seat].name for seat in take_back.saw_own_card if seat != you]:
        said.append(
            counted(
                len(names),
                "{names} now knows one of their own cards.",
                "{names} now each know one of their own cards.",
                names=listed(names),
            )
        )
    if you in take_back.was_told:
        said.append(tr("You have already heard a hint."))
    if names := [players[seat].name for seat in take_back.was_told if seat != you]:
        said.append(tr("A hint has already been heard by {names}.", names=listed(names)))
    if drawn := take_back.cards_drawn:
        said.append(
            counted(
                drawn, "The deck’s next card has been seen.", "The deck’s next {count} cards have been seen."
            )
        )
    return " ".join(said)


def pause_sentence(name: str, *, is_yours: bool) -> str:
    if is_yours:
        return tr("You have paused the game. A move resumes it too.")
    return tr("{name} has paused the game. A move resumes it too.", name=bidi_isolated(name))


def face_up_sentence(person: PersonStatus) -> str:
    return tr(
        "That hand has been face up at the computer where {name} sits, so they may know its cards.",
        name=bidi_isolated(person.name),
    )


def person_marks(person: PersonStatus, status: Status, *, you: bool) -> str:
    first = [each.name for each in status.people if each.id == person.beside]
    kind_of_bot = bot_name(person.level) if person.level else tr("bot")
    marks = {
        tr("you"): you and not first,
        tr("with {name}", name=listed(first)): bool(first),
        tr("host"): person.id == status.captain and not you,
        tr("a bot stands in") if person.stand_in else kind_of_bot: person.bot,
        tr("watching"): person.watching,
        tr("waiting"): status.is_playing and person.is_waiting and not person.sits_out,
        tr("sits out"): person.sits_out and not person.watching,
        tr("in the lesson"): person.is_learning,
        tr("ready"): person.ready,
        tr("away"): person.away,
    }
    return " · ".join(mark for mark, applies in marks.items() if applies)


def deal_obstacle(status: Status) -> str:
    """Empty if nobody is missing for the next deal."""
    if status.can_deal:
        return ""
    if away := [person.name for person in status.next_players if person.away]:
        return tr("Waiting for those who are away: {names}.", names=listed(away))
    return tr("A game needs at least two players.")


def denial_sentence(denied: Denied) -> str:
    """Empty if the command only crossed a change that the screen now shows, such as the game's end."""
    match denied.reason:
        case Denial.NOT_NOW | Denial.DOES_NOT_APPLY | Denial.NOT_YOURS:
            return ""
        case Denial.FULL:
            return tr("The table has no room for anyone else.")
        case Denial.TOO_SOON:
            return tr("That player has only just been nudged.")
        case _:
            return tr("That can’t be done now.")


def readiness_line(status: Status, readers: Sequence[PersonStatus]) -> str:
    """Empty until someone has gone to the lesson, or said that they are ready."""
    if learners := [each.name for each in status.next_players if each.is_learning]:
        return tr("Still in the lesson: {names}.", names=listed(learners))
    guests = [each for each in status.next_players if not (each.watching or each.bot)]
    captain = [each.id for each in guests if status.captain in (each.id, each.beside)]
    slow = [each for each in guests if not (each.ready or each.id in captain)]
    if not any(each.ready for each in guests):
        return ""
    if others := [each.name for each in slow if each not in readers]:
        return tr("Not ready yet: {names}.", names=listed(others))
    return tr("Everyone else is ready.") if slow else tr("Everyone is ready.")


def time_text(seconds: float) -> str:
    """Overtime counts up, after a minus sign."""
    minutes, rest = divmod(abs(whole := ceil(seconds)), 60)
    sign = "-" if whole < 0 else ""
    return f"{sign}{minutes}:{rest:02}"


def tonight_line(results: Sequence[Result]) -> str:
    scores = [str(each.score) for each in results[-_SCORES_SHOWN:]]
    if len(results) > _SCORES_SHOWN:
        scores.insert(0, "…")
    return tr("Tonight’s scores: {scores}", scores=tr(", ").join(scores))


def tonight_details(results: Sequence[Result]) -> str:
    return "\n".join(f"{mode_name(each.mode)}: {each.score}/{each.mode.perfect_score}" for each in results)
