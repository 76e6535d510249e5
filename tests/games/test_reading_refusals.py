"""Each reason to refuse a game file, in the words that the user reads."""

from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from fireworks.engine import Discard, Game, Mode, Setup
from fireworks.games.errors import MAX_BYTES, BadGameFile
from fireworks.games.reader import read_game_file
from fireworks.text.files import file_error_sentence
from tests.games.samples import GAME, cards, read, refusal, sample

CUT = "the file is cut short: something that it opens is never closed."
NOT_A_GAME = 'This is not a game file, which is one object with "players", "deck" and "actions".'
NOT_UNICODE = "This can’t be read as text. If it is a game file, save it as UTF-8."
CODE_PAGES = {"cp1252": "Zoë", "cp1251": "Аня", "cp932": "花火", "mac-roman": "Zoë"}
DECK = cards(GAME.deck)
EMPTY_HINT = {"type": 3, "target": 1, "value": 5}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file is empty."),
        (" // nothing\n", "The file is empty."),
        (b"\x89PNG\0\0\0\rIHDR", NOT_UNICODE),
        ('{"ab'.encode("utf-16")[:-1], NOT_UNICODE),
        *((f'{{"players": ["{name}"]}}'.encode(page), NOT_UNICODE) for page, name in CODE_PAGES.items()),
        ('{\n"players": ["An', f"Line 2, column 16: {CUT}"),
        ("{} /* open", f"Line 1, column 4: {CUT}"),
        ("{}\n{}", "Line 2, column 1: more text follows the game. A file holds one game."),
        ("[" * 33, "Line 1, column 33: brackets are nested more than 32 deep."),
        (
            "/* a\nb */ {'a': 1}",
            "Line 2, column 7: the JSON breaks at `'a': 1}`. Check its commas, brackets and double quotes.",
        ),
        ("[]", NOT_A_GAME),
        ('{"name": "a package"}', NOT_A_GAME),
    ],
)
def test_text_that_is_no_game_is_refused_with_its_place(content, message):
    assert refusal(content) == message


def test_one_byte_over_the_limit_is_too_big():
    assert refusal(sample().ljust(MAX_BYTES + 1)) == "This is too big for a game file: the limit is 1 MiB."


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": None}, '"players" is missing.'),
        ({"deck": None}, '"deck" is missing.'),
        ({"actions": None}, '"actions" is missing.'),
        (
            {"deck": None, "seed": "a"},
            '"deck" is missing. A seed is not enough: the file must list its cards.',
        ),
        ({"players": "Ann"}, 'At players: this must be a list, not "Ann".'),
        ({"players": ["Ann", {}]}, "At players[1]: this must be text, not {...}."),
        ({"players": ["Ann"]}, "At players: a game takes 2 to 6 players, not 1."),
        ({"players": list("abcdefg")}, "At players: a game takes 2 to 6 players, not 7."),
        (
            {"playerNames": ["Cy", "Di"]},
            "At playerNames: this is also given as players, with another value. Keep one.",
        ),
        ({"options": []}, "At options: this must be an object, not [...]."),
        ({"options": {"startingPlayer": 2}}, "At options.startingPlayer: this must be from 0 to 1, not 2."),
        (
            {"options": {"deckPlays": "maybe"}},
            'At options.deckPlays: this must be true or false, not "maybe".',
        ),
        ({"fireworks": {"version": 0}}, "At fireworks.version: this must be 1, not 0."),
        (
            {"fireworks": {"version": 2}, "deck": "new"},
            "At fireworks.version: this file is version 2, from a newer Fireworks. "
            "Update Fireworks to open it.",
        ),
        ({"deck": [{"suit": 0, "rank": 1.5}]}, "At deck[0].rank: this must be a whole number, not 1.5."),
        ({"deck": [{"suit": 0, "rank": True}]}, "At deck[0].rank: this must be a whole number, not true."),
        ({"deck": [{"suit": -1, "rank": 1}]}, "At deck[0].suit: this must be from 0 to 5, not -1."),
        (
            {"deck": [DECK[1], *DECK[1:]]},
            'At deck: these are not the 50 cards of "No Variant". Missing: red 1. Extra: red 3.',
        ),
        ({"actions": [{"type": 0}]}, 'Turn 1, at actions[0]: "target" is missing.'),
        ({"actions": [{"type": "clue"}]}, 'Turn 1, at actions[0]: "clue" is missing.'),
        ({"actions": [{"type": 6}]}, "Turn 1, at actions[0].type: this must be from 0 to 5, not 6."),
        (
            {"actions": [{"type": "pass"}]},
            'Turn 1, at actions[0].type: this must be 0 to 5, "play", "discard", "colorClue", "rankClue", '
            '"clue" or "gameOver", not "pass".',
        ),
        (
            {"actions": [{"type": "clue", "clue": {"type": 0}}]},
            'Turn 1, at actions[0].clue.type: this must be "color" or "rank", not 0.',
        ),
    ],
)
def test_a_wrong_value_is_refused_with_its_keys(changes, message):
    assert refusal(sample(**changes)) == message


def test_a_repeated_key_cannot_hide_a_value():
    text = sample().replace('"rank": 1', '"rank": 1, "rank": 2', 1)
    assert refusal(text) == "At deck[0].rank: this is given twice, with different values. Keep one."


def test_a_long_list_of_wrong_cards_is_cut():
    assert refusal(sample(deck=[])).endswith("white 1 (3 copies), and 35 more.")


@pytest.mark.parametrize(("key", "value"), [("variant", "Up or Down"), ("variantId", 4)])
def test_another_variant_is_refused_by_name(key, value):
    message = refusal(sample(options={key: value}))
    assert message == f'At options.{key}: Fireworks doesn’t play the variant "{value}".'


@pytest.mark.parametrize("option", ["detrimentalCharacters"])
def test_an_option_that_changes_the_game_is_refused_by_name(option):
    message = f"At options.{option}: Fireworks doesn't play with the option {option}."
    assert refusal(sample(options={option: True})) == message


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([(0, 5, 0)], "Turn 1: Ann plays card 5, but that card is not in their hand."),
        ([(1, 0, 0)], "Turn 1: Ann discards card 0, but these rules allow no discard at 8 hint tokens."),
        ([(4, 0, 0), (0, 0, 0)], "Turn 1: Ann plays card 0, but the game is already over."),
        ([(2, 0, 0)], "Turn 1: Ann gives Ann a hint about red, but nobody may hint themselves."),
        ([(2, 7, 0)], "Turn 1: Ann gives seat 7 a hint about red, but there is no such seat."),
        ([(2, 1, 5)], "Turn 1: Ann gives Bob a hint about rainbow, but no hint may name that in this mode."),
        ([(2, 1, 3)], "Turn 1: Ann gives Bob a hint about blue, but it touches no card."),
        ([(2, 1, 0), (2, 0, 0)] * 5, "Turn 9: Ann gives Bob a hint about red, but no hint token is left."),
    ],
)
def test_an_illegal_move_is_refused_with_its_turn(actions, message):
    spelled = [{"type": kind, "target": target, "value": value} for kind, target, value in actions]
    assert refusal(sample(actions=spelled)) == message


def discards(count):
    """A deck with its 1s last, and that many discards of the oldest card."""
    game = Game.from_deck(Setup(2), sorted(Mode.STANDARD.faces, key=lambda face: -face.rank))
    for _ in range(count):
        game = game.after(Discard(game.hands[game.board.current][0].id))
    return cards(game.deck), [{"type": 1, "target": turn.card} for turn in game.turns]


@pytest.mark.parametrize(
    ("option", "turns", "action"),
    [
        ("emptyClues", 0, {"type": 3, "target": 1, "value": 1}),
        ("deckPlays", 39, {"type": 0, "target": 49}),
        ("allOrNothing", 42, {"type": 0, "target": 48}),
    ],
)
def test_a_move_that_depends_on_an_option_names_it(option, turns, action):
    deck, actions = discards(turns)
    game = {"deck": deck, "actions": [*actions, action], "fireworks": {}}
    assert refusal(sample(**game, options={option: True})) == (
        f"Turn {turns + 1}: this move needs the option {option}, which Fireworks doesn't play with."
    )
    assert option not in refusal(sample(**game))


def test_a_name_cannot_break_the_line_or_steer_the_terminal():
    message = refusal(sample(players=["A\n\x1b[2J\u202e" + "n" * 999, "Bob"], actions=[EMPTY_HINT]))
    assert message.startswith(r"Turn 1: A\n\x1b[2J\u202e")
    assert len(message) < 150


def path_refusal(path):
    with pytest.raises(BadGameFile) as raised:
        read_game_file(path)
    return file_error_sentence(raised.value)


def test_a_path_that_gives_no_file_says_why(tmp_path, monkeypatch):
    assert path_refusal(tmp_path) == "This is a folder, not a game file."
    assert path_refusal(tmp_path / "lost.json") == "There is no such file."
    assert path_refusal(tmp_path / "a\0b") == "There is no such file."
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", Mock(side_effect=PermissionError(13, "Permission denied")))
        assert path_refusal(tmp_path / "locked.json") == "The file can't be read (Permission denied)."


def test_a_damaged_file_is_read_or_refused_in_one_line():
    rng, good = Random(1), sample(fireworks={"version": 1}).encode()
    messages = []
    for _ in range(300):
        place = rng.randrange(len(good))
        try:
            read(good[:place] + bytes([rng.choice(b'019"[]{},:-e/*\\\0\xff')]) + good[place + 1 :])
        except BadGameFile as bad:
            messages.append(file_error_sentence(bad))
    assert {len(message.splitlines()) for message in messages} == {1}
