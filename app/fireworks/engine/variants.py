"""The decks, as data: hanab.live's names and ids for them, and how each of their suits behaves."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

FULL_SUIT = (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)
ONE_OF_EACH = (1, 2, 3, 4, 5)


class Touch(StrEnum):
    """Which of the colour hints, or of the number hints, touch a suit."""

    OWN = "own"
    ALL = "all"
    NONE = "none"


class SuitKind(NamedTuple):
    suit: str  # the value of its Suit
    ranks: tuple[int, ...] = FULL_SUIT  # of its cards
    colours: Touch = Touch.OWN
    numbers: Touch = Touch.OWN


class Variant(NamedTuple):
    id: int
    name: str
    suits: tuple[SuitKind, ...]


_OWN, _ALL, _NONE = Touch

KINDS = {
    "Red": SuitKind("red"),
    "Yellow": SuitKind("yellow"),
    "Green": SuitKind("green"),
    "Blue": SuitKind("blue"),
    "Purple": SuitKind("white"),
    "Teal": SuitKind("rainbow"),
    "Black": SuitKind("black", ONE_OF_EACH),
    "Rainbow": SuitKind("rainbow", FULL_SUIT, _ALL, _OWN),
    "Dark Rainbow": SuitKind("aurora", ONE_OF_EACH, _ALL, _OWN),
    "Pink": SuitKind("pink", FULL_SUIT, _OWN, _ALL),
    "Dark Pink": SuitKind("dark-pink", ONE_OF_EACH, _OWN, _ALL),
    "White": SuitKind("glass", FULL_SUIT, _NONE, _OWN),
    "Gray": SuitKind("grey", ONE_OF_EACH, _NONE, _OWN),
    "Brown": SuitKind("brown", FULL_SUIT, _OWN, _NONE),
    "Dark Brown": SuitKind("dark-brown", ONE_OF_EACH, _OWN, _NONE),
    "Omni": SuitKind("omni", FULL_SUIT, _ALL, _ALL),
    "Dark Omni": SuitKind("dark-omni", ONE_OF_EACH, _ALL, _ALL),
    "Null": SuitKind("null", FULL_SUIT, _NONE, _NONE),
    "Dark Null": SuitKind("dark-null", ONE_OF_EACH, _NONE, _NONE),
    "Muddy Rainbow": SuitKind("mud", FULL_SUIT, _ALL, _NONE),
    "Cocoa Rainbow": SuitKind("cocoa", ONE_OF_EACH, _ALL, _NONE),
    "Light Pink": SuitKind("pearl", FULL_SUIT, _NONE, _ALL),
    "Gray Pink": SuitKind("mauve", ONE_OF_EACH, _NONE, _ALL),
}
"""By the site's name. Its White is not ours, so a suit that could be mistaken has another name here."""

# The plain suits that fill a deck up, by how many it needs.
_PLAIN = ("", "Red", "Red,Blue", "Red,Green,Blue", "Red,Yellow,Green,Blue", "Red,Yellow,Green,Blue,Purple")

_BY_HAND = (
    (0, "No Variant", _PLAIN[5]),
    (1, "6 Suits", f"{_PLAIN[5]},Teal"),
    (15, "4 Suits", _PLAIN[4]),
    (18, "3 Suits", _PLAIN[3]),
    (159, "Special Mix (5 Suits)", "Black,Rainbow,Pink,White,Brown"),
    (185, "Special Mix (6 Suits)", "Black,Rainbow,Pink,White,Brown,Null"),
    (2069, "Valentine Mix (5 Suits)", "Red,Pink,White,Light Pink,Cocoa Rainbow"),
    (2070, "Valentine Mix (6 Suits)", "Red,Pink,White,Light Pink,Cocoa Rainbow,Null"),
)

# Every other deck is named after its odd suits. Each number of suits has its own id.
_IDS = {
    "Black": {5: 21, 6: 2},
    "Rainbow": {3: 19, 4: 17, 5: 16, 6: 3},
    "Rainbow & White": {4: 29, 5: 28, 6: 6},
    "Dark Rainbow": {5: 23, 6: 11},
    "Black & Dark Rainbow": {6: 12},
    "White": {3: 27, 4: 26, 5: 22, 6: 13},
    "Gray": {5: 58, 6: 59},
    "Black & Gray": {6: 60},
    "Dark Rainbow & Gray": {6: 62},
    "Black & White": {5: 64, 6: 63},
    "Black & Rainbow": {5: 66, 6: 65},
    "Rainbow & Gray": {5: 68, 6: 67},
    "Brown": {3: 72, 4: 71, 5: 70, 6: 69},
    "Black & Brown": {5: 74, 6: 73},
    "Rainbow & Brown": {3: 78, 4: 77, 5: 76, 6: 75},
    "White & Brown": {3: 82, 4: 81, 5: 80, 6: 79},
    "White & Dark Rainbow": {5: 84, 6: 83},
    "Brown & Dark Rainbow": {5: 86, 6: 85},
    "Brown & Gray": {5: 88, 6: 87},
    "Dark Brown": {5: 90, 6: 89},
    "Black & Dark Brown": {6: 91},
    "Rainbow & Dark Brown": {5: 93, 6: 92},
    "White & Dark Brown": {5: 95, 6: 94},
    "Dark Rainbow & Dark Brown": {6: 96},
    "Gray & Dark Brown": {6: 97},
    "Pink": {3: 109, 4: 108, 5: 107, 6: 106},
    "Black & Pink": {5: 119, 6: 118},
    "Rainbow & Pink": {3: 149, 4: 122, 5: 121, 6: 120},
    "Pink & White": {3: 126, 4: 125, 5: 124, 6: 123},
    "Pink & Brown": {3: 130, 4: 129, 5: 128, 6: 127},
    "Pink & Dark Rainbow": {5: 132, 6: 131},
    "Pink & Gray": {5: 134, 6: 133},
    "Pink & Dark Brown": {5: 136, 6: 135},
    "Dark Pink": {5: 138, 6: 137},
    "Black & Dark Pink": {6: 139},
    "Rainbow & Dark Pink": {5: 141, 6: 140},
    "White & Dark Pink": {5: 143, 6: 142},
    "Brown & Dark Pink": {5: 145, 6: 144},
    "Dark Rainbow & Dark Pink": {6: 146},
    "Dark Pink & Gray": {6: 147},
    "Dark Pink & Dark Brown": {6: 148},
    "Muddy Rainbow": {3: 163, 4: 162, 5: 161, 6: 160},
    "Light Pink": {3: 167, 4: 166, 5: 165, 6: 164},
    "Omni": {3: 179, 4: 178, 5: 177, 6: 176},
    "Null": {3: 183, 4: 182, 5: 181, 6: 180},
    "Black & Omni": {5: 187, 6: 186},
    "Black & Null": {5: 189, 6: 188},
    "Rainbow & Omni": {4: 192, 5: 191, 6: 190},
    "Rainbow & Null": {4: 196, 5: 195, 6: 194},
    "Pink & Omni": {3: 201, 4: 200, 5: 199, 6: 198},
    "Pink & Null": {3: 205, 4: 204, 5: 203, 6: 202},
    "White & Omni": {3: 209, 4: 208, 5: 207, 6: 206},
    "White & Null": {3: 213, 4: 212, 5: 211, 6: 210},
    "Brown & Omni": {3: 217, 4: 216, 5: 215, 6: 214},
    "Brown & Null": {3: 221, 4: 220, 5: 219, 6: 218},
    "Omni & Null": {3: 225, 4: 224, 5: 223, 6: 222},
    "Omni & Dark Rainbow": {5: 227, 6: 226},
    "Null & Dark Rainbow": {5: 229, 6: 228},
    "Omni & Dark Pink": {5: 231, 6: 230},
    "Null & Dark Pink": {5: 233, 6: 232},
    "Omni & Gray": {5: 235, 6: 234},
    "Null & Gray": {5: 237, 6: 236},
    "Omni & Dark Brown": {5: 239, 6: 238},
    "Null & Dark Brown": {5: 241, 6: 240},
    "Dark Omni": {5: 243, 6: 242},
    "Black & Dark Omni": {6: 244},
    "Rainbow & Dark Omni": {5: 246, 6: 245},
    "Pink & Dark Omni": {5: 248, 6: 247},
    "White & Dark Omni": {5: 250, 6: 249},
    "Brown & Dark Omni": {5: 252, 6: 251},
    "Null & Dark Omni": {5: 254, 6: 253},
    "Dark Null": {5: 256, 6: 255},
    "Black & Dark Null": {6: 257},
    "Rainbow & Dark Null": {5: 259, 6: 258},
    "Pink & Dark Null": {5: 261, 6: 260},
    "White & Dark Null": {5: 263, 6: 262},
    "Brown & Dark Null": {5: 265, 6: 264},
    "Omni & Dark Null": {5: 267, 6: 266},
    "Dark Rainbow & Dark Omni": {6: 268},
    "Dark Rainbow & Dark Null": {6: 269},
    "Dark Pink & Dark Omni": {6: 270},
    "Dark Pink & Dark Null": {6: 271},
    "Gray & Dark Omni": {6: 272},
    "Gray & Dark Null": {6: 273},
    "Dark Brown & Dark Omni": {6: 274},
    "Dark Brown & Dark Null": {6: 275},
    "Dark Omni & Dark Null": {6: 276},
    "Cocoa Rainbow": {5: 291, 6: 290},
    "Gray Pink": {5: 293, 6: 292},
    "Black & Muddy Rainbow": {5: 759, 6: 758},
    "Pink & Muddy Rainbow": {3: 763, 4: 762, 5: 761, 6: 760},
    "White & Muddy Rainbow": {3: 767, 4: 766, 5: 765, 6: 764},
    "Brown & Muddy Rainbow": {3: 771, 4: 770, 5: 769, 6: 768},
    "Omni & Muddy Rainbow": {3: 775, 4: 774, 5: 773, 6: 772},
    "Null & Muddy Rainbow": {3: 779, 4: 778, 5: 777, 6: 776},
    "Black & Light Pink": {5: 781, 6: 780},
    "Rainbow & Light Pink": {4: 784, 5: 783, 6: 782},
    "White & Light Pink": {3: 789, 4: 788, 5: 787, 6: 786},
    "Brown & Light Pink": {3: 793, 4: 792, 5: 791, 6: 790},
    "Omni & Light Pink": {3: 797, 4: 796, 5: 795, 6: 794},
    "Null & Light Pink": {3: 801, 4: 800, 5: 799, 6: 798},
    "Muddy Rainbow & Light Pink": {3: 805, 4: 804, 5: 803, 6: 802},
    "Light Pink & Dark Rainbow": {5: 807, 6: 806},
    "Muddy Rainbow & Dark Pink": {5: 809, 6: 808},
    "Muddy Rainbow & Gray": {5: 811, 6: 810},
    "Light Pink & Gray": {5: 813, 6: 812},
    "Muddy Rainbow & Dark Brown": {5: 815, 6: 814},
    "Light Pink & Dark Brown": {5: 817, 6: 816},
    "Muddy Rainbow & Dark Omni": {5: 819, 6: 818},
    "Light Pink & Dark Omni": {5: 821, 6: 820},
    "Muddy Rainbow & Dark Null": {5: 823, 6: 822},
    "Light Pink & Dark Null": {5: 825, 6: 824},
    "Black & Cocoa Rainbow": {6: 826},
    "Pink & Cocoa Rainbow": {5: 828, 6: 827},
    "White & Cocoa Rainbow": {5: 830, 6: 829},
    "Brown & Cocoa Rainbow": {5: 832, 6: 831},
    "Omni & Cocoa Rainbow": {5: 834, 6: 833},
    "Null & Cocoa Rainbow": {5: 836, 6: 835},
    "Light Pink & Cocoa Rainbow": {5: 838, 6: 837},
    "Black & Gray Pink": {6: 839},
    "Rainbow & Gray Pink": {5: 841, 6: 840},
    "White & Gray Pink": {5: 843, 6: 842},
    "Brown & Gray Pink": {5: 845, 6: 844},
    "Omni & Gray Pink": {5: 847, 6: 846},
    "Null & Gray Pink": {5: 849, 6: 848},
    "Muddy Rainbow & Gray Pink": {5: 851, 6: 850},
    "Dark Rainbow & Gray Pink": {6: 852},
    "Dark Pink & Cocoa Rainbow": {6: 853},
    "Gray & Cocoa Rainbow": {6: 854},
    "Gray & Gray Pink": {6: 855},
    "Dark Brown & Cocoa Rainbow": {6: 856},
    "Dark Brown & Gray Pink": {6: 857},
    "Dark Omni & Cocoa Rainbow": {6: 858},
    "Dark Omni & Gray Pink": {6: 859},
    "Dark Null & Cocoa Rainbow": {6: 860},
    "Dark Null & Gray Pink": {6: 861},
    "Cocoa Rainbow & Gray Pink": {6: 862},
    "Rainbow & Muddy Rainbow": {4: 1294, 5: 1293, 6: 1292},
    "Pink & Light Pink": {3: 1299, 4: 1298, 5: 1297, 6: 1296},
    "Rainbow & Cocoa Rainbow": {5: 1301, 6: 1300},
    "Pink & Gray Pink": {5: 1303, 6: 1302},
    "Muddy Rainbow & Dark Rainbow": {5: 1305, 6: 1304},
    "Light Pink & Dark Pink": {5: 1307, 6: 1306},
    "Dark Rainbow & Cocoa Rainbow": {6: 1308},
    "Dark Pink & Gray Pink": {6: 1309},
}


@cache
def variants() -> tuple[Variant, ...]:
    """All 329, by id."""
    listed = list(_BY_HAND)
    for name, ids in _IDS.items():
        odd = name.split(" & ")
        listed += [
            (id, f"{name} ({size} Suits)", ",".join([_PLAIN[size - len(odd)], *odd]))
            for size, id in ids.items()
        ]
    return tuple(
        Variant(id, name, tuple(KINDS[each] for each in suits.split(",")))
        for id, name, suits in sorted(listed)
    )
