import pytest

from fireworks.games.names import clean_name, distinct


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n\t Lee ", "Ann Lee"),
        ("\x1b[31mBob\u202e", "[31mBob"),
        ("\u200b\u3164\u200d", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" + "\u0301" * 50, "x" + "\u0301" * 4),
        ("a\ud800", "a"),
    ],
)
def test_a_name_is_one_visible_line(typed, name):
    assert clean_name(typed) == name


def test_a_second_long_name_still_differs_from_the_first():
    assert distinct("W" * 24, ["w" * 24]) == "W" * 22 + " 2"
