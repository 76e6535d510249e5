"""A note is drawn as its writer means it, or not at all."""

from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt

from fireworks.engine import Card, Face, Mode, Play, Suit
from fireworks.engine.deductions import Count
from fireworks.model.guesses import Tag, crossed_out, guess_in, read_note, tags_in, toggle_cross, toggle_tag
from fireworks.ui.art.card_aids import Slip
from fireworks.ui.art.hand_card import HandCard, draw_hand_card
from fireworks.ui.art.primitives import render_pixmap
from fireworks.ui.theme import DARK
from tests.pictures import deal, faces
from tests.ui.hands_on import dealt, dialog, gathered, hidden_words, key, lift, make, press, sit, wait

STANDARD = Mode.STANDARD


def meant(note, mode=STANDARD, **how):
    guess = guess_in(note, mode.untold, mode, **how)
    return guess and guess.candidates


@pytest.mark.parametrize(
    ("note", "cards"),
    [
        ("r1", "r1"),
        ("R,b 2", "r2 b2"),
        ("green 4?", "g4"),
        ("y1/2", "y1 y2"),
        ("b !1 !2 !3 !4", "b5"),
        ("r, !r2", "r1 r3 r4 r5"),
        ("r1, b2", "r1 b2"),
        ("r3,y1,g2", "r3 y1 g2"),
        ("gr2", "g2 r2"),
        ("[r2] since turn 3", "r2"),
        ("\uff52\uff11", "r1"),  # as an input method types it
        ("p2", "w2"),
    ],
)
def test_a_note_that_names_cards_means_just_those(note, cards):
    assert meant(note) == set(faces(cards))


def test_a_face_that_is_ruled_out_leaves_all_the_others():
    assert meant("!r2") == set(STANDARD.faces) - set(faces("r2"))


@pytest.mark.parametrize(
    ("note", "deck", "suit"),
    [
        ("k4", "Black (5 Suits)", "black"),
        ("i2", "Pink (5 Suits)", "pink"),
        ("n3", "Brown (5 Suits)", "brown"),
        ("o1", "Omni (5 Suits)", "omni"),
        ("u5", "Null (5 Suits)", "null"),
        ("a1", "Gray (5 Suits)", "grey"),
        ("w1", "White (5 Suits)", "glass"),
        ("t3", "rainbows", "rainbow"),
    ],
)
def test_odd_suits_go_by_their_letters_on_hanab_live(note, deck, suit):
    assert meant(note, Mode(deck)) == {Face(Suit(suit), int(note[1]))}


@pytest.mark.parametrize(
    "note", ["", "not r1", "r6", "m1", "y2", "r !r", "!", "f", "cm", "kt", "by", "r, 2", "r2 since turn 3"]
)
def test_any_other_note_is_no_guess(note):
    told = replace(STANDARD.untold, suits=frozenset(STANDARD.suits) - {Suit.YELLOW})
    assert guess_in(note, told, STANDARD) is None


def test_a_letter_that_could_mean_two_suits_is_not_drawn():
    assert meant("w1", Mode("White (6 Suits)")) is None


def test_the_buttons_cross_out_whole_suits_and_leave_the_rest_of_a_note_alone():
    assert crossed_out("!r2 !g !5", STANDARD) == {Suit.GREEN, 5}
    note = toggle_cross("keep this", Suit.RED, STANDARD)
    assert meant(note) == {face for face in STANDARD.faces if face.suit is not Suit.RED}
    assert toggle_cross(note, Suit.RED, STANDARD) == "keep this"


@pytest.mark.parametrize(
    ("note", "cards", "tags", "words"),
    [
        ("f", "", "f", ""),
        ("5CM", "", "cm", ""),
        ("kt?", "", "kt", ""),
        ("cm, f r2", "r2", "f cm", ""),
        ("[f] [r2] from Bob", "r2", "f", "from Bob"),
        ("r1 | b2", "b2", "", ""),
        ("cm | keep", "", "", "cm | keep"),
        ("not cm", "", "", "not cm"),
        ("!f", "", "", "!f"),
        ("!r2", "", "", "!r2"),  # no picture can say it
        ("[cm] [!r2]", "", "cm", "!r2"),
    ],
)
def test_what_a_note_draws_is_not_written_on_the_card_too(note, cards, tags, words):
    read = read_note(note, Card(0, None, STANDARD.untold), STANDARD)
    assert (read.guess.candidates if read.guess else set()) == set(faces(cards))
    assert (read.tags, read.words) == (tuple(tags.split()), words)


@pytest.mark.parametrize("note", ["", "r2", "keep this"])
def test_a_tags_button_leaves_the_rest_of_a_note_alone(note):
    tagged = toggle_tag(note, Tag.CHOP_MOVED, STANDARD)
    assert (tags_in(tagged, STANDARD), meant(tagged)) == ((Tag.CHOP_MOVED,), meant(note))
    assert toggle_tag(tagged, Tag.CHOP_MOVED, STANDARD) == note


def test_cm_moves_the_arrow_in_any_hand_but_only_for_its_writer(window):
    window.settings.aid_chops = True
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    lift(table)

    def arrows():
        return {card for card, widget in table.hands.cards.items() if widget.state.chop}

    assert arrows() == {0, 5}
    for card, mark in ((0, "Finessed"), (5, "Chop moved")):
        table.hands.cards[card].setFocus()
        table.keys.note.trigger()
        press(dialog(window), "For experts")
        press(dialog(window), mark)
        press(dialog(window), "Keep it")
    assert arrows() == {0, 6}
    assert "Marked: chop moved." in table.hands.cards[5].accessibleName()
    key(window, Qt.Key.Key_T)
    assert table.model.aside.endswith("Note: cm.")
    make(table, Play(0))
    lift(table)
    assert arrows() == {1, 5}


@pytest.mark.parametrize("note", ["r2", "[r2] why", "r1, b2", "keep"])
def test_the_odds_change_no_pixel_of_a_note(qapp, note):
    def drawn(note, fits):
        read = read_note(note, Card(0, None, STANDARD.untold), STANDARD)
        slips = (Slip(read.words),) if read.words else ()
        state = HandCard(None, STANDARD.untold, STANDARD, guess=read.guess, slips=slips)
        state = replace(state, count=Count((), fits, useless=False, last_copy=False))
        image = render_pixmap(QSize(60, 106), 1, partial(draw_hand_card, state=state, theme=DARK)).toImage()
        return [image.copy(0, line, 60, 1) for line in range(106)]

    def lines_that_differ(one, other):
        return [line for line in range(106) if one[line] != other[line]]

    of_the_note = lines_that_differ(drawn(note, 0.3), drawn("", 0.3))
    assert max(of_the_note) < min(lines_that_differ(drawn(note, 0.3), drawn(note, 1)))


def test_friends_see_each_others_notes_in_the_replay_and_no_sooner(open_window):
    windows = gathered(open_window, "Ann", "Bob")
    tables = dealt(windows)
    for seat, table in enumerate(tables):
        table.model.aids.notebook.write(seat, 0, f"secret {seat}")
        table.model.select(None)
    assert "secret 1" not in str(hidden_words(windows[0]))
    assert "secret 0" not in str(hidden_words(windows[1]))
    for table in tables:
        table.session.give_up()
    wait(lambda: all(table.session.others_notes for table in tables))
    for seat, table in enumerate(tables):
        table.model.look_at(0)
        assert table.hands.cards[0].accessibleDescription() == "Ann’s note: secret 0\nBob’s note: secret 1"
        for viewer in (0, 1):
            table.model.see_as(viewer)
            assert table.keys.note.isEnabled() == (viewer == seat)
