"""A note is drawn as its writer means it, or not at all."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from fireworks.engine import Face, Mode, Suit
from fireworks.model.guesses import crossed_out, guess_in, toggle_cross
from fireworks.ui.art.hand_card import draw_hand_card
from fireworks.ui.theme import DARK
from tests.pictures import deal, faces
from tests.ui.hands_on import lift, sit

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
def test_any_other_note_stays_words(note):
    told = replace(STANDARD.untold, suits=frozenset(STANDARD.suits) - {Suit.YELLOW})
    assert guess_in(note, told, STANDARD) is None


def test_a_letter_that_could_mean_two_suits_is_not_drawn():
    assert meant("w1", Mode("White (6 Suits)")) is None


def test_the_buttons_cross_out_whole_suits_and_leave_the_rest_of_a_note_alone():
    assert crossed_out("!r2 !g !5", STANDARD) == {Suit.GREEN, 5}
    note = toggle_cross("keep this", Suit.RED, STANDARD)
    assert meant(note) == {face for face in STANDARD.faces if face.suit is not Suit.RED}
    assert toggle_cross(note, Suit.RED, STANDARD) == "keep this"


def test_a_guess_that_no_picture_can_say_is_not_drawn(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    lift(table)

    def drawn(note):
        image = QImage(120, 200, QImage.Format.Format_ARGB32)
        image.fill(0)
        state = replace(table.hands.cards[0].state, guess=guess_in(note, STANDARD.untold, STANDARD))
        with QPainter(image) as painter:
            draw_hand_card(painter, image.rect().toRectF(), state, DARK)
        return image

    assert drawn("!r2") == drawn("!r1 !r2 !r3") == drawn("")
    assert drawn("") != drawn("r1, b2") != drawn("r,b 1/2")
