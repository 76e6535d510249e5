import re
from random import Random

import pytest
from msgspec.structs import replace

from fireworks.bots import Conventions, Decision, Level, Reason, Why
from fireworks.bots.coach import chops, explain, knowledge_of, preview
from fireworks.bots.conclusions import Sense
from fireworks.bots.hindsight import first_disagreement, thoughts
from fireworks.bots.levels import Agreement
from fireworks.bots.suggesting import Delay, suggest
from fireworks.engine import Discard, Game, Hint, Mode, Onlooker, Play, Suit
from fireworks.text.bots import reason_sentence
from fireworks.text.coach import answer, disagreement_sentence, grounds, preview_advice
from fireworks.text.game import Narrator
from fireworks.text.suggestions import suggestion_advice, suggestion_reason
from staging.games import layered_finesse
from tests.bots.played_games import before
from tests.pictures import NAMES, after, deal, faces, random_game, twin

NONE, BASIC, FINESSES, ALL = Conventions
MINE = "r3 y4 b3 g4 w4"
THEIRS = "r3 w5 g3 b4 y3"
TAUGHT = {
    BASIC: "chop|focus|play hint|\\bsave|good touch",
    FINESSES: "prompt|finesse|bluff",
    ALL: "warning|trash push|positional",
}


def agreed(game, conventions):
    """Among people."""
    seats = () if conventions is NONE else game.board.setup.seats
    return Agreement(dict.fromkeys(seats, Level.SHARP), conventions)


def explained(game, conventions, seat=0, turn=None):
    view, narrator = game.view(seat), Narrator(NAMES, seat, Mode.STANDARD)
    explanation = explain(view, agreed(game, conventions), game.board.turn - 1 if turn is None else turn)
    return explanation and (
        answer(explanation, view, narrator),
        grounds(explanation, conventions, view, narrator),
    )


def previewed(game, conventions, hint, agreement=None):
    view = game.view(game.board.current)
    explanation = preview(view, agreement or agreed(game, conventions), hint)
    return preview_advice(
        explanation, view.touched_by(hint)[-1], conventions, Narrator(NAMES, view.seat, Mode.STANDARD)
    ).spoken


def untaught_words(text, conventions):
    banned = [words for each, words in TAUGHT.items() if not conventions.includes(each)]
    return [word for words in banned for word in re.findall(words, text.lower())]


@pytest.mark.parametrize(
    ("conventions", "mine", "moves", "said"),
    [
        (NONE, "w4 y3 b4 b3 g1", ["hint 0 green"], "Play card 1 from the left."),
        (
            NONE,
            "w4 y3 g4 b3 g1",
            ["hint 0 green"],
            "Keep cards 1 and 3 from the left for now: this hint asks for no play.",
        ),
        (BASIC, "w4 y3 g4 b3 g1", ["hint 0 green"], "Play card 1 from the left."),
        (
            NONE,
            MINE,
            ["discard r3", "hint 1 5", "hint 0 red"],
            "Keep card 5 from the left for now: the hint may mean",
        ),
        (
            BASIC,
            MINE,
            ["discard r3", "hint 1 5", "hint 0 3"],
            "Keep card 5 from the left: it is needed later.",
        ),
        (BASIC, MINE, ["hint 0 3", "hint 1 5", "hint 0 3"], "This hint means only what it says."),
    ],
)
def test_a_hint_to_me_is_read_by_the_tables_conventions(conventions, mine, moves, said):
    assert explained(after(deal(mine, THEIRS, first=1), *moves), conventions)[0].startswith(said)


@pytest.mark.parametrize("conventions", Conventions)
def test_an_opening_hint_about_ones_takes_two_sentences(conventions):
    game = after(deal("r1 y4 b1 g4 w4", THEIRS, first=1), "hint 0 1")
    assert explained(game, conventions) == (
        "Play just one of cards 3 and 5 from the left: they may be the same card.",
        "The hints so far make this certain, with no guessing.",
    )


def test_a_card_that_follows_a_hinted_one_waits():
    game = after(deal("w4 y3 b4 r2 g4", "b3 w3 y4 g3 r1", THEIRS), "hint 1 red", "hint 2 5", "hint 0 2")
    assert explained(game, BASIC)[0].startswith("Play card 2 from the left later")


def test_a_finesse_is_explained_to_each_seat_and_only_where_it_is_played():
    game = after(deal("w4 y3 b4 y4 r1", "b3 w3 r2 y4 b4", "w3 y2 g2 b3 w4", first=2), "hint 1 red")
    said, why = explained(game, FINESSES)
    assert said == "Play card 1 from the left, though no hint has touched it."
    assert "A finesse calls for red 1: your newest unhinted card. If it is a bluff" in why
    assert explained(game, FINESSES, seat=2)[0] == "It tells Ann to play red 1 blind."
    assert explained(after(game, "play r1"), FINESSES, seat=1, turn=0)[0] == "Play card 3 from the left."
    assert explained(game, BASIC)[0] == "It may lead Bob to misplay red 2, taking it for red 1."


def test_a_finesse_that_is_followed_by_a_prompt_is_explained_in_order():
    said, why = explained(layered_finesse().game, FINESSES)
    assert said.startswith("Play card 1 from the left")
    assert re.search(
        "Play card 5 from the left later.*A finesse calls for green 1.*A prompt calls for green 2", why
    )


def test_a_trash_push_is_explained():
    game = deal("r1 r2 r3 y4 w4", "r4 r5 g3 b4 y3", then="y3 g3 r1 w3 b1 g1")
    game = after(
        game, "play r1", "hint 0 4", "play r2", "hint 0 4", "play r3", "play r4", "hint 1 5", "play r5"
    )
    game = after(game, "discard y3", "hint 0 red")
    said, why = explained(game, ALL)
    assert said == "Play card 1 from the left, though no hint has touched it."
    assert "This is a trash push" in why
    assert explained(game, FINESSES)[0] == "You can discard card 2 from the left."


def test_a_warning_is_explained_only_under_all_conventions():
    game = after(deal("r3 w3 g3 b4 y1", "r5 y4 b3 g4 w4"), *["hint 1 3", "hint 0 1"] * 4, "discard r3")
    said, why = explained(game, ALL, seat=1)
    assert said == "Keep card 5 from the left: it is needed later."
    assert "This is a warning" in why
    assert explained(game, FINESSES, seat=1) is None


def test_a_positional_discard_is_explained():
    game = Game.deal(3, seed=1)
    while game.board.deck_size > 2:
        game = game.after(Discard(game.hands[game.board.current][0].id))
    found = [
        explained(game.after(Discard(card.id)), ALL, game.board.current)
        for card in game.hands[game.board.current]
    ]
    assert found[0] is None
    assert any("This is a positional discard" in why for _, why in filter(None, found))


@pytest.mark.parametrize(
    ("conventions", "theirs", "about", "line"),
    [
        (NONE, "r3 w5 b3 b4 g1", "green", "Bob would play it as green 1."),
        (
            NONE,
            "r3 w5 g3 b4 g1",
            "green",
            "Bob would keep green 1 and green 3 for now.",
        ),
        (BASIC, "r3 w5 g3 b4 g1", "green", "Bob would play it as green 1."),
        (BASIC, "r3 w5 g1 b4 g3", "green", "Bob would misplay green 3, taking it for green 1."),
        (NONE, "r1 w5 g1 b4 g3", 1, "Bob would play green 1 or red 1."),
        (BASIC, "r1 w5 g1 b4 g3", 1, "Bob would play red 1 and green 1."),
        (BASIC, "w5 r3 g1 b4 g3", 5, "Bob would keep white 5."),
    ],
)
def test_a_preview_says_what_the_receiver_would_do(conventions, theirs, about, line):
    hint = Hint(1, about if isinstance(about, int) else Suit(about))
    assert previewed(deal("y3 y4 b3 g4 w4", theirs), conventions, hint).startswith(line)


def test_a_preview_tells_of_a_twin_that_would_be_misplayed_next():
    game = deal("y1 y4 b3 g4 w4", "r1 w5 r2 b4 y3", then="r2 w3")
    game = after(game, "hint 1 red", "play r1", "play y1", "hint 0 4")
    assert previewed(game, BASIC, Hint(1, 2)) == (
        "Bob would play red 2. Bob may then misplay another card, taking red 2 for yellow 2."
    )


def test_a_preview_tells_of_a_card_that_would_seem_to_follow_the_first():
    game = before("sharp-under-all", 28)
    assert previewed(game, ALL, Hint(1, Suit.YELLOW)).endswith(
        "Bob may then misplay another card, taking yellow 4 for yellow 5."
    )


@pytest.mark.parametrize(
    ("theirs", "line"),
    [
        ("r3 b1 g3 g1 b4", "Bob can’t be sure of green 1 and blue 1, but may take a chance."),
        ("r3 y1 g3 g1 b4", "Bob may take a chance, and misplay yellow 1."),
    ],
)
def test_a_preview_tells_of_a_guess_that_a_bot_then_makes(theirs, line):
    game = after(deal("y1 y4 b3 g4 w4", theirs, then="w3 w3"), "play y1", "hint 0 4")
    assert previewed(game, NONE, Hint(1, 1), Agreement({1: Level.SHARP}, NONE)).startswith(line)
    assert isinstance(Level.SHARP.bot().decide(game.after(Hint(1, 1)).view(1)).move, Play)


@pytest.mark.parametrize(
    ("turn", "said"),
    [
        (21, "This hint only passes the turn, since a discard was not wanted."),
        (41, "Keep cards 1 and 2 from the left for now: this hint asks for no play."),
    ],
)
def test_a_hint_that_touches_a_known_card_again_is_explained_by_what_it_is_for(turn, said):
    assert explained(before("sharp-with-no-conventions", turn + 1), NONE)[0] == said


def test_a_preview_that_tells_of_a_useless_card_also_tells_of_the_cards_that_are_touched():
    game = after(
        deal("r1 y4 b3 g4 w4", "r1 r1 r3 r4 y4", then="y3"), "play r1", "hint 0 4", "hint 1 1", "hint 0 3"
    )
    assert previewed(game, NONE, Hint(1, Suit.RED)) == (
        "Bob would feel free to discard red 1. Bob would keep red 4 and red 3 for now."
    )


def test_a_preview_tells_of_a_third_players_blind_play():
    game = deal("w3 y2 g2 b3 w4", "w4 y3 b4 y4 r1", "b3 w3 r2 y4 b4")
    assert (
        previewed(game, FINESSES, Hint(2, Suit.RED))
        == "Bob would play red 1 blind. Cleo would play red 2 later."
    )
    assert previewed(game, BASIC, Hint(2, Suit.RED)) == "Cleo would misplay red 2, taking it for red 1."


@pytest.mark.parametrize("level", Level)
def test_with_no_conventions_a_preview_follows_what_the_bot_has_learnt_of_me(level):
    agreement = Agreement({1: level}, NONE)
    game = deal(MINE, "y3 w5 g3 b4 r1", then="g1 y2 y2 b2")
    assert "would play" in previewed(game, NONE, Hint(1, Suit.RED), agreement)
    misled = after(game, "hint 1 blue", "discard b4", "hint 1 white", "discard w5")
    assert "for now" in previewed(misled, NONE, Hint(1, Suit.RED), agreement)


def test_a_suggestion_says_why_it_passes_over_a_save():
    game = after(deal(MINE, THEIRS, first=1), "discard r3", "hint 1 5", "hint 0 3")
    suggestion = suggest(game.view(0), agreed(game, BASIC))
    assert suggestion.passed_over == (game.turns[-1], Delay.NOT_A_PLAY)
    assert (
        "hint about 3s asks for no play"
        in suggestion_advice(suggestion, Narrator(NAMES, 0, Mode.STANDARD)).aside
    )


def test_a_suggestion_names_the_last_copy_that_it_leaves_at_risk():
    game = deal(MINE, "w5 r3 g3 b4 y3", "b5 y2 g2 b3 w3")
    suggestion = suggest(game.view(0), agreed(game, BASIC))
    assert suggestion.decision.move.seat == 1
    assert suggestion_advice(suggestion, Narrator(NAMES, 0, Mode.STANDARD)).risk == (
        "Still at risk: Cleo’s blue 5, a last copy that is next to be discarded."
    )


def test_a_last_copy_can_wait_while_its_holder_has_a_card_to_play():
    game = deal(MINE, "b5 r3 g3 b4 y1")
    suggestion = suggest(game.view(0), agreed(game, NONE))
    assert suggestion_advice(suggestion, Narrator(NAMES, 0, Mode.STANDARD)).said.endswith(
        "Saving Bob’s blue 5 can wait, since Bob can play first."
    )


def test_a_suggested_discard_says_what_it_earns():
    game = deal(MINE, "w4 r3 g3 b4 y3")
    spent = after(game, *["hint 1 4", "hint 0 4"] * 4)
    suggestion = suggest(spent.view(0), agreed(game, NONE))
    advice = suggestion_advice(suggestion, Narrator(NAMES, 0, Mode.STANDARD))
    assert advice.spoken.startswith("Suggested: discard card 5 from the left. That earns a hint token.")


def test_a_suggested_hint_says_so_when_it_is_for_a_card_that_it_misses():
    game = deal(MINE, "w4 r3 g3 b4 y1")
    suggestion = suggest(game.view(0), agreed(game, NONE))
    assert suggestion_reason(suggestion, Mode.STANDARD) == "It is meant to get yellow 1 played."
    missing = replace(suggestion, card=suggestion.card - 1)
    half = Decision(suggestion.decision.move, Reason(Why.TO_TELL, suggestion.card))
    assert "which can be played" in suggestion_reason(replace(suggestion, decision=half), Mode.STANDARD)
    assert suggestion_reason(missing, Mode.STANDARD).startswith("What it rules out should get yellow 1")


def test_a_suggestion_that_only_puts_off_the_loss_of_a_last_copy_says_so():
    game = before("steady-of-three", 34)
    suggestion = suggest(game.view(2), agreed(game, NONE))
    assert suggestion.decision.reason.why is Why.TO_SPARE
    assert (0, *faces("b4")) in suggestion.at_risk


@pytest.mark.parametrize("why", sorted(set(Why) - {Why.UNSAID}), ids=str)
def test_every_reason_has_a_sentence_that_needs_no_convention_to_follow(why):
    for face in (None, *faces("r2")):
        assert reason_sentence(Reason(why), face, Mode.STANDARD).endswith(".")
        assert not re.search(
            "chop|focus|prompt|finesse|bluff", reason_sentence(Reason(why), face, Mode.STANDARD)
        )


@pytest.mark.parametrize("conventions", Conventions)
def test_the_coach_and_the_bot_point_at_the_same_card_of_a_hint_that_touches_two(conventions):
    game = before("sharp-of-three", 50)
    view, agreement = game.view(2), Agreement(dict.fromkeys(range(3), Level.SHARP), conventions)
    (explanation,) = [
        each for turn in (47, 48) if (each := explain(view, agreement, turn)) and each.concerns(2)
    ]
    move = suggest(view, agreement).decision.move
    first = explanation.conclusions[0]
    to_play = set(first.cards if first.sense is Sense.PLAY else ())
    touched = set(explanation.turn.touched)
    assert to_play == (set() if conventions is NONE else {view.hand[-1].id})
    assert to_play == touched & {card.id for card in knowledge_of(view, agreement, 2, view.turns).plays(2)}
    assert not isinstance(move, Play) or move.card not in touched - to_play


def positions(conventions, players):
    """Of a game between bots, and of one in which the moves make no sense."""
    game = Game.deal(players, seed=players)
    bots = [
        Level.STEADY.bot(agreed(game, conventions).levels, conventions=conventions) for _ in range(players)
    ]
    while game.board.turn < 30 and not game.board.ending:
        yield game
        game = game.after(bots[game.board.current].decide(game.view(game.board.current)).move)
    yield from max((random_game(seed, players=players) for seed in range(3)), key=len)[:-1]


@pytest.mark.parametrize("conventions", Conventions)
def test_explanations_open_with_one_sentence_and_use_only_the_words_that_were_taught(conventions):
    for players in (2, 4):
        for game in positions(conventions, players):
            seat = game.board.current
            turn = game.board.turn - 1 - game.board.turn % (players - 1)
            if turn >= 0 and (words := explained(game, conventions, seat, turn)):
                assert words[0].count(".") == 1
                assert not untaught_words(words[0], NONE)
                assert not untaught_words(words[1], conventions)


@pytest.mark.parametrize("conventions", Conventions)
def test_twins_get_the_same_previews_explanations_and_suggestions(conventions):
    agreement = Agreement(dict.fromkeys(range(3), Level.SHARP), conventions)

    def coached(game):
        view = game.view(game.board.current)
        hints = [move for move in view.legal_moves() if isinstance(move, Hint)]
        return (
            [preview(view, agreement, hint) for hint in hints[::3]],
            [explain(view, agreement, game.board.turn - back) for back in (1, 2)],
            suggest(view, agreement),
            chops(view, agreement),
        )

    for game in list(positions(conventions, 3))[5::24]:
        assert coached(game) == coached(twin(game, game.board.current, Random(1)))
        assert chops(game.view(Onlooker.ROOM), agreement)


def test_hindsight_has_what_each_seat_believed_from_its_own_view():
    game = after(deal(MINE, THEIRS), "hint 1 green", "play g3").stopped()
    dealt, hinted, _ = thoughts(game, agreed(game, BASIC))
    assert not any(each.is_wrong or each.fits for each in dealt.values())
    assert (hinted[7].faces, hinted[7].fits, hinted[7].is_wrong) == (tuple(faces("g1")), True, True)


def test_a_doubt_is_no_disagreement_if_its_holder_plays_the_card_all_the_same():
    game = deal("y4 b3 g4 w4 r1", THEIRS, then="y2 y2 b2", first=1)
    game = after(game, "play r3", "play y4", "hint 0 red")
    assert first_disagreement(after(game, "play r1").stopped(), Agreement()) is None
    assert first_disagreement(after(game, "discard b3").stopped(), Agreement()).turn == 3


def test_a_finesse_that_is_answered_is_no_disagreement_but_a_misread_one_is():
    game = deal("w3 y2 g2 b3 w4", "w4 y3 b4 y4 r1", "b3 w3 r2 y4 b4")
    game = after(game, "hint 2 red", "play r1", "play r2").stopped()
    assert first_disagreement(game, agreed(game, FINESSES)) is None
    game = after(
        deal("w3 y2 g2 b3 w4", "w4 y3 b4 r1 y4", "b3 w3 r2 y4 b4"), "hint 2 red", "play y4"
    ).stopped()
    sentence = disagreement_sentence(
        first_disagreement(game, agreed(game, FINESSES)), Narrator(NAMES, 0, Mode.STANDARD)
    )
    assert sentence == "After turn 1, Bob took this card for one that fits, but Ann had hinted yellow 4."
