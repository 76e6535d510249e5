"""The many ways to write a good game file."""

import pytest

from fireworks.engine import FIREWORKS, TABLETOP, Ending, HouseRules, Mode
from fireworks.games.errors import MAX_BYTES, MAX_DEPTH
from tests.games.samples import ACTIONS, GAME, cards, read, sample

VARIANTS = [
    (Mode.STANDARD, "No Variant", 0),
    (Mode.RAINBOWS, "6 Suits", 1),
    (Mode.LIMITED_RAINBOWS, "Black (6 Suits)", 2),
    (Mode.WILDCARDS, "Rainbow (6 Suits)", 3),
    (Mode.LIMITED_WILDCARDS, "Dark Rainbow (6 Suits)", 11),
]


def test_a_file_gives_its_names_and_its_game_after_the_last_action():
    file = read(sample())
    assert (file.names, file.game) == (("Ann", "Bob"), GAME)


@pytest.mark.parametrize(
    "changes",
    [
        {"players": None, "playerNames": ["Ann", "Bob"]},
        {"playerNames": ["Ann", "Bob"]},
        {"players": None, "Player_Names": ["Ann", "Bob"]},
        {"deck": cards(GAME.deck, "suit")},
        {"id": 5, "seed": "p2v0s1", "options": {"timed": True, "oneExtraCard": False}},
        {"options": {"variant": None}},
        {"options": {"variant": " no  VARIANT "}},
        {"options": {"deckPlays": True, "emptyClues": True, "allOrNothing": True}},
    ],
    ids=lambda changes: "+".join(changes),
)
def test_other_spellings_and_harmless_keys_give_the_same_game(changes):
    file = read(sample(**changes))
    assert (file.names, file.game) == (("Ann", "Bob"), GAME)


@pytest.mark.parametrize(
    ("turn", "action"),
    [
        (0, {"type": "colorClue", "target": 1, "value": 1}),
        (0, {"type": "colorClue", "receiverIndex": 1, "colorIndex": 1}),
        (0, {"type": "COLOR_CLUE", "target": 1, "color": 1}),
        (0, {"type": "clue", "target": 1, "clue": {"type": "color", "value": 1}}),
        (1, {"type": "rankClue", "target": 0, "value": 1}),
        (1, {"type": "rankClue", "receiverIndex": 0, "rank": 1}),
        (1, {"type": "clue", "receiverIndex": 0, "clue": {"type": "rank", "rank": 1}}),
        (2, {"type": "play", "order": 0}),
        (2, {"type": 0, "target": 0, "value": 0}),
        (3, {"type": "discard", "target": 8}),
        (3, {"type": "1", "target": " 8 "}),
        (3, {"type": 1.0, "target": "8.0"}),
    ],
)
def test_every_spelling_of_a_move_is_read(turn, action):
    assert read(sample(actions=[*ACTIONS[:turn], action, *ACTIONS[turn + 1 :]])).game == GAME


@pytest.mark.parametrize("kind", [4, 5, "gameOver"])
def test_a_game_may_be_stopped(kind):
    game = read(sample(actions=[*ACTIONS, {"type": kind, "target": "whatever"}])).game
    assert (game.board.ending, game.board.turn) == (Ending.STOPPED, 4)


@pytest.mark.parametrize(("mode", "name", "number"), VARIANTS)
def test_a_variant_is_read_by_name_or_number(mode, name, number):
    for options in ({"variant": name}, {"variantName": name}, {"variantId": number}):
        assert read(sample(mode, options=options)).game.board.mode is mode
    assert read(sample(mode, variant=name)).game.board.mode is mode


def test_the_starting_player_changes_who_moves_but_not_the_deal():
    game = read(sample(actions=[], options={"startingPlayer": 1})).game
    assert (game.board.current, game.hands[0][0].id) == (1, 0)


@pytest.mark.parametrize(
    ("ours", "rules"),
    [
        (None, TABLETOP),
        ({}, FIREWORKS),
        ({"version": 1, "rules": {"fiveReturnsHint": True}}, HouseRules(five_returns_hint=True)),
        ({"rules": {"discardAtMaxHints": "No"}}, HouseRules(discard_at_max_hints=False)),
        ({"rules": {"bombsZeroScore": 1}}, HouseRules(bombs_zero_score=True)),
    ],
)
def test_the_fireworks_key_holds_the_house_rules(ours, rules):
    assert read(sample(fireworks=ours)).game.board.setup.rules == rules


def test_every_seat_has_a_note_for_every_card():
    assert read(sample(notes=[[None, "save"]])).notes == (("", "save", *[""] * 48), ("",) * 50)


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_is_read(encoding, mark):
    assert read((mark + sample(players=["Zoë", "花火🎆"])).encode(encoding)).names == ("Zoë", "花火🎆")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (", ", ",\r\n"),
        (", ", ', // a "comment" [\r'),
        (", ", ", /* two\nlines } */"),
        (", ", ",\u00a0\u200b"),
        ("}", ",}"),
        ("]", ", /* last */ ]"),
        ("]}", "]}\x1a"),
        ("]}", "]}\0"),
    ],
)
def test_comments_trailing_commas_and_odd_spaces_are_skipped(old, new):
    assert read(sample().replace(old, new)).game == GAME


@pytest.mark.parametrize("fenced", ["```json\n{}\n```\n", "```{}```"])
def test_a_markdown_fence_around_the_game_is_skipped(fenced):
    assert read(fenced.format(sample())).game == GAME


def test_what_looks_like_a_comment_in_a_name_is_kept():
    names = ('// "Ann",]', "/* Bob\u00a0*/\\")
    assert read(sample(players=names)).names == names


def test_half_a_character_in_a_name_is_replaced():
    assert read(sample().replace("Ann", r"A\ud83c")).names[0] == "A\ufffd"


def test_a_file_may_reach_both_limits():
    nest = "[" * (MAX_DEPTH - 1) + "]" * (MAX_DEPTH - 1)
    text = sample(extra="NEST", padding="PAD").replace('"NEST"', nest)
    assert read(text.replace("PAD", "x" * (MAX_BYTES - len(text) + 3))).game == GAME


def test_the_same_actions_may_be_given_under_two_spellings_of_their_key():
    assert read(sample(Actions=ACTIONS)).game == GAME
