"""The words of the set-up: what is unusual about a game, the table's options, and the players' faces."""

from collections.abc import Sequence

from fireworks.bots import Conventions
from fireworks.engine import HouseRules
from fireworks.games.options import GameOptions
from fireworks.games.portraits import Portrait
from fireworks.games.record import Player
from fireworks.room.updates import Status
from fireworks.text.decks import hand_size_line, hand_size_names
from fireworks.text.evening import time_text
from fireworks.text.names import bidi_isolated
from fireworks.text.rules import (
    conventions_name,
    conventions_sentence,
    house_rule_lines,
    option_lines,
)
from fireworks.text.translation import tr


def table_of(host: str) -> str:
    return tr("{name}’s table", name=bidi_isolated(host))


def rerun_title(moves_made: int) -> str:
    return tr("Play on from turn {turn}", turn=moves_made + 1) if moves_made else tr("Play this deal again")


def who_takes_over(before: Sequence[Player], status: Status) -> str:
    """In a deal that is played again, or else how somebody can."""
    said = (
        tr("{name} takes {other}’s hand.", name=bidi_isolated(now.name), other=bidi_isolated(then.name))
        for then, now in zip(before, status.next_players, strict=False)
        if then.name != now.name
    )
    return " ".join(said) or tr("To change who plays, open a seat’s ⋯ menu.")


def summary(status: Status, *, is_local: bool, is_a_rerun: bool = False) -> str:
    """What a 5 earns is always said, since the default is not the boxed game's."""
    said = [*_unusual_deal(status.game_options), *_unusual_table(status, is_local)]
    return " · ".join(filter(None, [*said, "" if is_a_rerun else _chosen_deal(status, is_local)]))


def rules_in_full(status: Status, *, is_local: bool) -> list[str]:
    """For whoever can't change them. Each house rule is said, whichever way it is set."""
    options = status.game_options
    rules = options.rules
    has_conventions = options.conventions is not Conventions.NONE
    lines = [
        _what_a_five_earns(rules),
        house_rule_lines()["discard_at_max_hints"]
        if rules.discard_at_max_hints
        else tr("No discard at 8 tokens"),
        tr("Three bombs score 0")
        if rules.bombs_zero_score
        else tr("The third bomb ends the game, and you keep your points"),
        hand_size_line(rules.extra_cards),
        *(label for name, (label, _) in option_lines().items() if getattr(options, name)),
        conventions_sentence(options.conventions) if has_conventions else "",
        tr("A move can be taken back if everyone agrees") if status.options_in_force.take_backs else "",
        *_unusual_table(status, is_local),
        _chosen_deal(status, is_local),
    ]
    return list(filter(None, lines))


def room_option_lines(*, is_local: bool) -> dict[str, tuple[str, str]]:
    """The label and the explanation of each on-or-off field of RoomOptions that such a table has."""
    lines = {
        "take_backs": (tr("Allow take-backs"), tr("A move can be undone if everyone agrees.")),
        "suggestions": (tr("Allow “Suggest a move”"), tr("A bot shows what it would do in your place.")),
        "coach": (tr("Allow “Explain the hint”"), tr("The coach says what a hint asks of you.")),
        "hint_preview": (tr("Preview hints"), tr("Before you give a hint, see how it would be read.")),
    }
    hosted = {
        "chat_in_play": (tr("Chat during play"), tr("Talk could give a card away.")),
        "watchers": (tr("Allow watchers"), tr("They see every hand.")),
    }
    return lines if is_local else lines | hosted


def portrait_name(portrait: Portrait) -> str:
    return {
        Portrait.CAT: tr("Cat"),
        Portrait.OWL: tr("Owl"),
        Portrait.FOX: tr("Fox"),
        Portrait.RABBIT: tr("Rabbit"),
        Portrait.BEAR: tr("Bear"),
        Portrait.PANDA: tr("Panda"),
        Portrait.MOUSE: tr("Mouse"),
        Portrait.PENGUIN: tr("Penguin"),
        Portrait.DOG: tr("Dog"),
        Portrait.SHEEP: tr("Sheep"),
        Portrait.KOALA: tr("Koala"),
        Portrait.RACCOON: tr("Raccoon"),
    }.get(portrait, tr("A bot"))


def _what_a_five_earns(rules: HouseRules) -> str:
    if rules.five_returns_hint:
        return tr("Playing a 5 earns a hint token")
    return tr("Playing a 5 earns no hint token")


def _unusual_deal(options: GameOptions) -> list[str]:
    rules = options.rules
    said = {
        _what_a_five_earns(rules): True,
        tr("No discard at 8 tokens"): not rules.discard_at_max_hints,
        tr("Three bombs score 0"): rules.bombs_zero_score,
        hand_size_names()[rules.extra_cards]: rules.extra_cards != 0,
        conventions_name(options.conventions): options.conventions is not Conventions.NONE,
        **{label: getattr(options, name) for name, (label, _) in option_lines().items()},
    }
    return [words for words, applies in said.items() if applies]


def _chosen_deal(status: Status, is_local: bool) -> str:
    if not status.chosen_deal:
        return ""
    if status.day:
        return tr("Sets no best score")
    return tr("A chosen deal") if is_local else tr("The host chose the deal, and may know it")


def _unusual_table(status: Status, is_local: bool) -> list[str]:
    options = status.options_in_force
    said = {
        tr("No take-backs"): not options.take_backs,
        tr("No chat during play"): not options.chat_in_play,
        tr("Watchers allowed"): options.watchers and not is_local,
        tr("No suggestions") if is_local else tr("Suggestions allowed"): options.suggestions != is_local,
        tr("Hints are not explained"): not options.coach,
        tr("Hints are not previewed"): not options.hint_preview,
    }
    if clock := options.clock:
        said[
            tr("Clocks: {bank} and {seconds} s a turn", bank=time_text(clock.bank), seconds=clock.per_turn)
        ] = True
    return [words for words, applies in said.items() if applies]
