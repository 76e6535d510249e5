"""What is said about saved games."""

import time
from datetime import date, datetime
from pathlib import Path

from fireworks.engine import Ending
from fireworks.games.errors import BadGameFile, RefusedMove
from fireworks.games.history import Entry
from fireworks.games.record import Origin
from fireworks.storage.errors import StorageProblem
from fireworks.storage.repair import Repair
from fireworks.storage.rows import ResumableGame, SaveKind
from fireworks.text.daily import deal_name
from fireworks.text.files import file_error_sentence
from fireworks.text.names import bidi_isolated, listed
from fireworks.text.rules import mode_name
from fireworks.text.translation import tr


def storage_problem_sentence(problem: StorageProblem) -> str:
    return {
        StorageProblem.NEWER: tr(
            "Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it."
        ),
        StorageProblem.DISK_FULL: tr("The disk is full."),
        StorageProblem.UNWRITABLE: tr("The folder for saved games can’t be written to."),
        StorageProblem.QUOTA: tr("Your disk quota or file size limit has been reached."),
        StorageProblem.READ_ONLY: tr("The file of saved games is read-only."),
        StorageProblem.UNREADABLE: tr("You don’t have permission to read the saved games."),
        StorageProblem.FILE_FOR_FOLDER: tr("A file is in the place of the folder for saved games."),
        StorageProblem.FOLDER_FOR_FILE: tr("A folder is in the place of the file of saved games."),
        StorageProblem.IO_ERROR: tr("The disk reported an error while reading or writing the saved games."),
        StorageProblem.DAMAGED: tr("The saved games are damaged, and can’t be repaired where they are."),
        StorageProblem.BUSY: tr("Another program is holding the saved games."),
        StorageProblem.BAD_GAME: tr("That saved game can’t be read. It has been left as it is."),
        StorageProblem.IN_USE: tr("That game is open in another copy of Fireworks."),
        StorageProblem.GONE: tr("That game has been finished or deleted meanwhile."),
    }[problem]


def not_saving_sentence(problem: StorageProblem) -> str:
    return tr("Saving has stopped, but you can play on. {cause}", cause=storage_problem_sentence(problem))


def repair_sentence(repair: Repair, folder: Path) -> str:
    said = [
        tr("Games rescued: {saved}.", saved=repair.saved),
        tr("No finished game was lost.")
        if repair.is_complete
        else tr("There was no whole backup, so some may be missing."),
    ]
    said += [
        tr(
            "The unfinished game of {names} has gone back to its last backup, at turn {turn}.",
            names=listed(game.names),
            turn=game.turns + 1,
        )
        for game in repair.went_back
    ]
    return tr(
        "Your saved games were damaged. {counts} The damaged file is kept as {file}.",
        counts=" ".join(said),
        file=folder / repair.original,
    )


def ended_elsewhere_sentence() -> str:
    return tr("That game has ended meanwhile, and the whole of it is in your History now.")


def kept_in_history_sentence() -> str:
    return tr("The game stays in History, as far as you saw it.")


def hanab_live_error_sentence(error: BadGameFile) -> str:
    if not isinstance(error.cause, RefusedMove):
        return file_error_sentence(error)
    return tr(
        "hanab.live plays by tabletop rules, which this game breaks. {fault}",
        fault=file_error_sentence(error),
    )


def shortened_notes_sentence() -> str:
    return tr("The longest notes are shortened in this file, so that hanab.live will take it.")


def write_error_sentence(file: Path, error: OSError) -> str:
    return tr("{file} can’t be written ({reason}).", file=file, reason=error.strerror or error)


def mistyped_code_sentence() -> str:
    return tr("That looks like a deal code, but a character is wrong.")


def ending_name(ending: Ending | None) -> str:
    return {
        None: tr("unfinished"),
        Ending.BOMBS: tr("three bombs"),
        Ending.PERFECT: tr("perfect"),
        Ending.NO_PLAYABLE_CARDS: tr("nothing playable"),
        Ending.LAST_ROUND: tr("last round"),
        Ending.STOPPED: tr("given up"),
    }[ending]


def origin_name(origin: Origin) -> str:
    return {
        Origin.FRESH: "",
        Origin.KNOWN: tr("known deal"),
        Origin.IMPORTED: tr("imported"),
        Origin.WATCHED: tr("watched"),
        Origin.BRANCH: tr("played on"),
        Origin.TAKEN_BACK: tr("move taken back"),
        Origin.SEAT_CHANGED: tr("seat changed hands"),
        Origin.ASSISTED: tr("with the app’s moves"),
    }[origin]


def date_text(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def entry_cells(entry: Entry) -> tuple[str, ...]:
    """Date, players, mode, score and ending."""
    ending = " · ".join(filter(None, (ending_name(entry.ending), origin_name(entry.mark))))
    score = f"{entry.score}/{entry.mode.perfect_score}"
    return date_text(entry.started), listed(entry.names), mode_name(entry.mode), score, ending


def resumable_game_line(saved: ResumableGame, own_name: str, score: int | None) -> str:
    said = []
    if game := saved.game:
        if score is not None:
            said.append(tr("{score} of {perfect}", score=score, perfect=game.mode.perfect_score))
        deal = deal_name(day) if (day := game.options.day) else mode_name(game.mode)
        said.append(tr("{mode} · turn {turn}", mode=deal, turn=game.turns + 1))
    where = {
        SaveKind.LOCAL: "",
        SaveKind.GUEST: tr("At a friend’s table"),
        SaveKind.MOVED: tr("Continue to finish handing this table over"),
    }.get(saved.kind, tr("Your table"))
    who = tr("you are {name}", name=bidi_isolated(own_name)) if own_name else ""
    return " · ".join(filter(None, [where, *said, who, recent_date_text(saved.updated)]))


def recent_date_text(seconds: float) -> str:
    then = datetime.fromtimestamp(seconds)
    days = {0: tr("today"), 1: tr("yesterday")}
    day = days.get((date.today() - then.date()).days)
    return f"{day} {then:%H:%M}" if day else date_text(seconds)
