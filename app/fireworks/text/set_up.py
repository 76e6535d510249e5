"""The words of the set-up: what is unusual about a game, the table's options, and the players' faces."""

from fireworks.bots import Conventions
from fireworks.games.options import GameOptions
from fireworks.games.portraits import Portrait
from fireworks.room.options import RoomOptions
from fireworks.room.updates import Status
from fireworks.text.decks import hand_size_names
from fireworks.text.evening import time_text
from fireworks.text.names import bidi_isolated
from fireworks.text.rules import conventions_name, option_lines
from fireworks.text.translation import tr


def table_of(host: str) -> str:
    return tr("{name}’s table", name=bidi_isolated(host))


def summary(status: Status, *, is_local: bool) -> str:
    """What a 5 earns is always said, since the default is not the boxed game's."""
    said = [*_unusual_deal(status.game_options), *_unusual_table(status.room_options, is_local)]
    if status.chosen_deal:
        said.append(tr("A chosen deal") if is_local else tr("The host chose the deal, and may know it"))
    return " · ".join(said)


def room_option_labels(*, is_local: bool) -> dict[str, str]:
    """Of each on-or-off field of RoomOptions that such a table has."""
    labels = {
        "take_backs": tr("Allow take-backs"),
        "suggestions": tr("Allow “Suggest a move”"),
        "coach": tr("Allow “Explain the hint”"),
        "hint_preview": tr("Show what a hint would mean before it is given"),
    }
    hosted = {"chat_in_play": tr("Chat during play"), "watchers": tr("Allow watchers, who see every hand")}
    return labels if is_local else labels | hosted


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
        Portrait.STEADY_BOT: tr("Steady bot"),
        Portrait.SHARP_BOT: tr("Sharp bot"),
    }[portrait]


def _unusual_deal(options: GameOptions) -> list[str]:
    rules = options.rules
    said = {
        tr("A 5 earns a token") if rules.five_returns_hint else tr("A 5 earns no token"): True,
        tr("No discard at 8 tokens"): not rules.discard_at_max_hints,
        tr("Three bombs score 0"): rules.bombs_zero_score,
        hand_size_names()[rules.extra_cards]: rules.extra_cards != 0,
        conventions_name(options.conventions): options.conventions is not Conventions.NONE,
        **{label: getattr(options, name) for name, (label, _) in option_lines().items()},
    }
    return [words for words, applies in said.items() if applies]


def _unusual_table(options: RoomOptions, is_local: bool) -> list[str]:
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
