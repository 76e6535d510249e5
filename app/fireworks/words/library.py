"""What is said about saved games."""

import time
from pathlib import Path

from fireworks.engine import Ending
from fireworks.records.database import Trouble
from fireworks.records.faults import BadGameFile
from fireworks.records.library import Entry
from fireworks.records.record import Mark
from fireworks.records.sittings import Kind, Sitting
from fireworks.words.files import fault_sentence
from fireworks.words.players import isolated
from fireworks.words.rules import mode_name
from fireworks.words.translation import tr


def trouble_sentence(trouble: Trouble) -> str:
    return {
        Trouble.NEWER: tr(
            "Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it."
        ),
        Trouble.DISK_FULL: tr("The disk is full."),
        Trouble.UNWRITABLE: tr("The folder for saved games can’t be written to."),
        Trouble.BUSY: tr("Another program is holding the saved games."),
        Trouble.BAD_GAME: tr("That saved game can’t be read. It has been left as it is."),
        Trouble.IN_USE: tr("That game is open in another copy of Fireworks."),
        Trouble.GONE: tr("That game has been finished or deleted meanwhile."),
    }[trouble]


def not_saving_sentence(trouble: Trouble) -> str:
    return tr("Saving has stopped, but you can play on. {cause}", cause=trouble_sentence(trouble))


def set_aside_sentence(aside: Path) -> str:
    return tr(
        "Your saved games were damaged, so a new library was started. The old one is kept as {file}.",
        file=aside,
    )


def not_for_the_site_sentence(bad: BadGameFile) -> str:
    return tr(
        "hanab.live plays by tabletop rules, which this game breaks. {fault}", fault=fault_sentence(bad)
    )


def unwritten_sentence(file: Path, error: OSError) -> str:
    return tr("{file} can’t be written ({reason}).", file=file, reason=error.strerror or error)


def mistyped_code_sentence() -> str:
    return tr("That looks like a deal code, but a character is wrong.")


def ending_word(ending: Ending | None) -> str:
    return {
        None: tr("unfinished"),
        Ending.BOMBS: tr("three bombs"),
        Ending.PERFECT: tr("perfect"),
        Ending.NO_PLAYABLE_CARDS: tr("nothing playable"),
        Ending.LAST_ROUND: tr("last round"),
        Ending.STOPPED: tr("given up"),
    }[ending]


def mark_word(mark: Mark) -> str:
    return {
        Mark.FRESH: "",
        Mark.KNOWN: tr("known deal"),
        Mark.IMPORTED: tr("imported"),
        Mark.WATCHED: tr("watched"),
        Mark.BRANCH: tr("branch"),
    }[mark]


def date_text(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def names_text(names: tuple[str, ...]) -> str:
    return tr(", ").join(map(isolated, names))


def entry_cells(entry: Entry) -> tuple[str, ...]:
    """Date, players, mode, score and ending."""
    ending = " · ".join(filter(None, (ending_word(entry.ending), mark_word(entry.mark))))
    score = f"{entry.score}/{entry.mode.perfect_score}"
    return date_text(entry.started), names_text(entry.names), mode_name(entry.mode), score, ending


def sitting_line(sitting: Sitting) -> str:
    where = {Kind.LOCAL: tr("On this computer"), Kind.GUEST: tr("At a friend’s table")}.get(
        sitting.kind, tr("Your table")
    )
    game = sitting.game
    progress = [tr("{mode} · turn {turn}", mode=mode_name(game.mode), turn=game.turns + 1)] if game else []
    return " · ".join([where, *progress])
