"""Other decks and six players, in the window."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from fireworks.engine import RANKS, TABLETOP, Face, Game, Hint, HouseRules, Mode, Setup, Suit
from fireworks.engine.cards import EVERY_SUIT, every_mode
from fireworks.engine.marks import marks_of
from fireworks.games.deal_code import deal_code
from fireworks.games.ladder import FAMILIES, mix_of, odd_kinds
from fireworks.games.options import GameOptions
from fireworks.model.guesses import guess_in, toggle_cross
from fireworks.model.offers import offers_for
from fireworks.text.decks import site_name_sentence
from fireworks.text.names import suit_name, told_sentence
from fireworks.text.rules import mode_name
from fireworks.ui.art import decks
from fireworks.ui.art.primitives import inset, render_pixmap, set_paint
from fireworks.ui.art.shapes import suit_shape
from fireworks.ui.art.told import drawn_marks
from fireworks.ui.room.setup.deck_builder import DeckBuilder
from fireworks.ui.table.card import CardWidget
from fireworks.ui.theme import DARK
from staging.games import LONG_NAMES, played
from tests.ui.hands_on import (
    click,
    clipped,
    dialog,
    hidden_words,
    key,
    lift,
    options,
    press,
    shown,
    sit,
    words,
)

PINK, MIX = Mode("Pink (5 Suits)"), Mode("Special Mix (6 Suits)")


def faces_marked(marks, mode):
    return {
        face
        for face in mode.faces
        if not set(mode.shown(face)) & set(marks.ruled_out)
        and (
            face.suit in marks.or_any
            or (
                (not marks.suits or mode.shown(face.suit) in marks.suits)
                and face.rank in (marks.ranks or RANKS)
                and face.rank not in marks.ruled_out_otherwise
            )
        )
    }


def faces_spoken(sentence, mode):
    """As a listener would take it."""
    plain, _, odd = sentence.replace("nothing yet", "").partition(", or any ")
    faces, name_of = set(mode.faces), {suit: suit_name(mode.shown(suit)) for suit in mode.suits}
    for part in filter(None, plain.removeprefix("a ").rstrip(")").replace(" (", "; ").split("; ")):
        names = set(part.removeprefix("not ").replace(" or ", ", ").split(", "))
        named = {face for face in faces if names & {name_of[face.suit], str(face.rank)}}
        faces = faces - named if part.startswith("not ") else named
    return faces | {face for face in mode.faces if name_of[face.suit] in odd.split(" or ")}


def test_marks_speech_and_offers_are_exact_in_a_hundred_decks():
    rng = Random(1)
    mixes = [mode for name, mode in every_mode().items() if "Mix" in name]
    for mode in (*Mode, *mixes, *rng.sample(list(every_mode().values()), 91)):
        game = Game.deal(2, mode=mode, seed=rng.getrandbits(32))
        while hints := [move for move in game.legal_moves() if isinstance(move, Hint)]:
            game = game.after(rng.choice(hints))
        for card in (card for hand in game.hands for card in hand):
            assert card.face in card.told.candidates
            for marks in (marks_of(card.told, mode), drawn_marks(card.told, mode)):
                assert faces_marked(marks, mode) == card.told.candidates
            assert faces_spoken(told_sentence(card.told, mode), mode) == card.told.candidates
        view = game.view(0)
        for card in view.hands[1]:
            touching = [about for about in (*mode.colours, *RANKS) if mode.touches(about, card.face)]
            assert [offer.move.about for offer in offers_for(view, card.id)] == touching


def game_with(mode, *faces):
    """Seat 0 is to move, and seat 1's oldest cards are these."""
    wanted, rest = [Face(Suit(suit), rank) for suit, rank in faces], list(mode.faces)
    for face in wanted:
        rest.remove(face)
    return Game.from_deck(Setup(2, mode), [*rest[:5], *wanted, *rest[5:]])


def test_a_card_touched_by_3_is_a_3_or_any_pink_and_a_note_narrows_that():
    told = game_with(PINK, ("pink", 1)).after(Hint(1, 3)).hands[1][0].told
    assert told_sentence(told, PINK) == "a 3, or any pink"
    assert guess_in("1", told, PINK).candidates == {Face(Suit("pink"), 1)}
    assert guess_in(toggle_cross("", Suit("pink"), PINK), told, PINK).ranks == {3}
    assert guess_in("r1", told, PINK) is None
    dark = Mode("Dark Pink (5 Suits)")
    assert guess_in("Dark pink 2", dark.untold, dark).candidates == {Face(Suit("dark-pink"), 2)}


def test_keys_and_single_clicks_give_only_the_hint_that_is_meant(window):
    table = sit(window, game_with(MIX, ("pink", 4), ("null", 2), ("brown", 1)))
    lift(table)
    model, (pink, null, brown) = table.model, (5, 6, 7)
    assert "Every number touches pink." in words(table.header)
    table.hands.focus_card(table.hands.cards[null])
    key(window, Qt.Key.Key_Right)
    key(window, Qt.Key.Key_N)
    assert model.previewed.move == Hint(1, 4)
    click(table.hands.cards[null])
    assert table.choices.risk.text() == "No colour touches null. No number touches null."
    assert table.choices.isVisible()
    for card in (pink, brown):
        model.move_at_once(card, second=True)
        assert (model.selected, model.view.board.turn) == (card, 0)
    model.move_at_once(brown, second=False)
    assert model.view.turns[-1].about is Suit("brown")


def test_every_deck_is_reached_by_picking_suits_and_has_a_name_of_its_own(qapp):
    builder = DeckBuilder(Mode.STANDARD, {})
    for mode in every_mode().values():
        mix = mix_of(mode)
        families = [each for each in FAMILIES if set(each) & set(odd_kinds(mode)) and not mix]
        picks = [builder.mixes[mix]] if mix else [builder.tiles[each] for each in families]
        twins = [builder.twins[each] for each in families if each[0] not in odd_kinds(mode)]
        for control in (builder.sizes[len(mode.suits)], *picks, *twins):
            control.click()
        assert builder.mode is mode
        for pick in picks:
            pick.click()
    assert len(set(map(mode_name, every_mode().values()))) == 329


def test_every_click_in_the_builder_leaves_a_deck(qapp):
    builder = DeckBuilder(Mode("3 Suits"), {})
    tiles = {tile.accessibleName(): tile for tile in builder.tiles.values()}
    built = []
    for control in (tiles["Black"], tiles["Pink"], builder.sizes[4], tiles["Brown"], tiles["Omni"]):
        control.click()
        built.append(builder.mode.variant.name)
    assert built == [
        "Black (5 Suits)",
        "Black & Pink (5 Suits)",
        "Pink (4 Suits)",
        "Pink & Brown (4 Suits)",
        "Brown & Omni (4 Suits)",
    ]
    assert [name for name, tile in tiles.items() if tile.isChecked()] == ["Brown", "Omni"]
    builder.mixes["Special Mix"].click()
    assert sum(tile.isChecked() for tile in tiles.values()) == 5
    tiles["Glass"].click()
    assert (tiles["Glass"].isChecked(), len(odd_kinds(builder.mode))) == (False, 2)


@pytest.mark.parametrize("mode", [Mode.LIMITED_RAINBOWS, Mode.LIMITED_WILDCARDS, MIX])
def test_a_decks_picture_has_the_cards_that_its_table_will_have(qapp, monkeypatch, mode):
    drawn = set()
    monkeypatch.setattr(decks, "draw_face", lambda painter, card, face: drawn.add(face.suit))
    render_pixmap(
        QSize(200, 120), 1, lambda painter, rect: decks.draw_deck_picture(painter, rect, mode, DARK)
    )
    assert mode.shown(mode.suits[-1]) in drawn <= set(map(mode.shown, mode.suits))


def test_any_two_suits_differ_in_shape_at_the_smallest_size(qapp):
    def pixels(suit):
        def draw(painter, rect):
            set_paint(painter, "white")
            painter.drawPath(suit_shape(inset(rect, 1), suit))

        image = render_pixmap(QSize(14, 14), 1, draw).toImage().convertToFormat(QImage.Format.Format_Alpha8)
        return {place for place, alpha in enumerate(bytes(image.constBits())) if alpha > 127}

    shapes = {suit: pixels(suit) for suit in EVERY_SUIT}
    assert [pair for pair in combinations(shapes, 2) if len(shapes[pair[0]] ^ shapes[pair[1]]) < 12] == []


def test_a_deck_and_larger_hands_outlast_a_preset_and_are_remembered(window):
    window.navigator.new_game()
    press(window, "More decks…")
    dialog(window).ladder.steps[PINK].click()
    press(dialog(window), "Use this deck")
    press(options(window, "The deal"), "Larger hands")
    dialog(window).pages.setCurrentIndex(0)
    press(window, "Tabletop rules")
    press(window, "Done")
    press(window, "Deal the cards")
    chosen = GameOptions(PINK, replace(TABLETOP, extra_cards=1))
    setup = window.current.model.view.board.setup
    assert (setup.mode, setup.rules) == (chosen.mode, chosen.rules)
    window.navigator.new_game()
    assert window.current.room.status.game_options == chosen


def test_a_deal_code_selects_its_deck(window):
    window.navigator.new_game()
    options(window, "The deal").seed.setText(deal_code(7, PINK))
    press(window, "Done")
    assert window.current.decks.more.isChecked()
    assert "Pink (5 suits)" in words(window)


def test_five_bots_play_another_deck(window):
    window.settings.bot_pace_ms = 60_000
    window.navigator.play_with_bots()
    for label in ("+ A bot", "+ A bot", "+ A bot", "More decks…", "Use this deck", "Deal the cards"):
        press(window, label)
    setup = window.current.model.view.board.setup
    assert (setup.players, setup.mode) == (6, Mode("4 Suits"))


@pytest.mark.parametrize(("players", "cards"), [(6, 24), (5, 25), (2, 12)])
def test_the_widest_hands_and_the_most_choices_fit(window, players, cards):
    game = played(players, Mode("Brown & Omni (6 Suits)"), 0, 2, rules=HouseRules(extra_cards=1)).game
    table = sit(window, game, LONG_NAMES)
    lift(table)
    table.model.select(max(table.hands.cards, key=lambda card: len(table.model.offers_at(card))))
    assert not clipped(window)
    assert len(shown(window, CardWidget)) == cards
    key(window, Qt.Key(Qt.Key.Key_0 + cards // players), Qt.KeyboardModifier.ControlModifier)
    assert table.keys.card_at_hand() == table.model.view.hand[0].id


def test_the_history_filters_and_ranks_another_deck_with_six_players(window):
    for record in (six := played(6, PINK, 200), played(2, Mode.STANDARD, 200)):
        window.games.library.add(record)
    window.navigator.history()
    press(window, "Filter")
    window.current.mode.choose(PINK)
    assert [entry.key for entry in window.current.model.entries] == [six.key]
    assert window.current.trend.plot.state.scores == (six.board.score,)


@pytest.mark.parametrize("mode", [Mode.WILDCARDS, Mode("Rainbow (5 Suits)")])
def test_a_wildcard_is_never_called_a_rainbow(window, mode):
    record = played(3, mode, 200)
    window.navigator.replay(record)
    model = window.current.model
    model.show_beliefs(True)
    read = ""
    for turn in range(10, record.board.turn, 20):
        model.look_at(turn)
        read += words(window) + str(hidden_words(window))
    read += " ".join(line.text for line in window.current.log.sentences.items)
    assert "wildcard 1" in read
    assert "rainbow" not in read.replace(site_name_sentence(mode), "").casefold()
