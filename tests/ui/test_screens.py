import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from fireworks import __version__
from fireworks.bots import Level
from fireworks.engine import TABLETOP, Game, Hint, HouseRules, Mode
from fireworks.games.options import GameOptions
from fireworks.text.help import Figure
from fireworks.ui.theme import SMALLEST_WINDOW
from fireworks.ui.widgets.painted import Picture
from tests.pictures import deal
from tests.ui.hands_on import (
    NAMES,
    choose,
    click,
    dialog,
    from_the_seat,
    key,
    lift,
    make,
    options,
    press,
    shown,
    sit,
    words,
)


def fill_in(window, *names):
    press(window, "Pass and play")
    seats = window.current.seats
    for _ in names[len(seats.tiles) :]:
        press(window, "+ Someone here")
    for seat, name in zip(seats.tiles.values(), names, strict=False):
        seat.name.selectAll()
        seat.name.insert(name)
    seats.take_names()
    return window.current


def test_the_set_up_deals_the_game_that_was_asked_for(window):
    click(fill_in(window, "Ann", "Bob", "Cleo").decks.tiles[Mode.WILDCARDS])
    press(options(window, "Rules"), "Tabletop rules")
    dialog(window).seed.setText("friday")
    press(window, "Done")
    press(window, "Deal the cards")
    lift(window.current)
    view = window.current.model.view
    assert view == Game.deal(3, mode=Mode.WILDCARDS, rules=TABLETOP, seed="friday").view(view.viewer)


def test_the_set_up_remembers_everything_but_the_seed(open_window, home):
    window = open_window()
    click(fill_in(window, "Ann", "Bob", "Cleo").decks.tiles[Mode.RAINBOWS])
    click(options(window, "Rules").rules["bombs_zero_score"])
    dialog(window).seed.setText("friday")
    press(window, "Done")
    press(window, "Deal the cards")

    again = fill_in(open_window()).room.status
    assert [person.name for person in again.next_players] == ["Ann", "Bob", "Cleo"]
    assert again.game_options == GameOptions(Mode.RAINBOWS, HouseRules(bombs_zero_score=True))
    assert not again.chosen_deal
    assert "friday" not in (home / "settings.json").read_text()


def test_a_player_can_be_removed_from_the_middle(window):
    room = fill_in(window, "Ann", "Bob", "Cleo").room
    from_the_seat(window, "Bob", "Remove")
    assert [person.name for person in room.status.next_players] == ["Ann", "Cleo"]


def test_odd_names_end_well_and_stay_plain_text(window):
    fill_in(window, "", "<b>A&B</b>", "<b>a&b</b>", "花火🎆", "W" * 48)
    press(window, "Deal the cards")
    table = window.current
    names = [player.name for player in table.session.players]
    assert names == ["Player 1", "<b>A&B</b>", "<b>a&b</b> 2", "花火🎆", "W" * 24]
    for _ in names:
        lift(table)
        make(table, next(move for move in table.model.view.legal_moves() if isinstance(move, Hint)))
    lift(table)
    for label in shown(window, QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText or not label.text()
    assert not [widget for widget in shown(window) if "<b>" in widget.toolTip()]
    assert "<b>A&B</b>" in "".join(map(words, table.hands.panels))
    assert window.size() == SMALLEST_WINDOW


@pytest.mark.parametrize("screen", ["home", "form", "table"])
def test_how_to_play_opens_from_any_screen(window, screen):
    if screen == "form":
        window.navigator.new_game()
    if screen == "table":
        sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    key(window, Qt.Key.Key_F1)
    text = " ".join(label.text() for label in dialog(window).findChildren(QLabel))
    assert "A hint says more than its words" in text
    assert "Limited wildcards" in text
    pictures = {picture.state for picture in dialog(window).findChildren(Picture)}
    assert pictures >= {*Figure, *Mode, *Level}


def test_about_credits_the_author_and_copies_the_details(window):
    window.navigator.about()
    assert "Antoine Bauza" in words(dialog(window))
    press(dialog(window), "Copy details for a bug report")
    assert f"Fireworks {__version__}" in QApplication.clipboard().text()


def test_the_home_screen_waits_for_no_heavy_package():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from fireworks import cli
from fireworks.ui import application
application.create_window(QApplication([]))
print(sorted({"cryptography", "zeroconf", "miniupnpc", "ifaddr", "websockets"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_every_string_on_screen_goes_through_qts_translators(open_window, qapp):
    class Marker(QTranslator):
        def translate(self, context, text, *rest):
            return f"«{text}»"

    def unmarked():
        texts = [each.text() for each in shown(window, QLabel) + shown(window, QAbstractButton)]
        return [
            text for text in texts if any(map(str.isalpha, text)) and "«" not in text and text not in NAMES
        ]

    marker = Marker()
    qapp.installTranslator(marker)
    try:
        window = open_window()
        found = unmarked()
        window.navigator.new_game()
        found += unmarked()
        table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
        found += unmarked()
        choose(table, Hint(1, 2))
        found += unmarked()
        table.session.give_up()
        assert found + unmarked() == []
    finally:
        qapp.removeTranslator(marker)


def test_quitting_in_the_middle_of_a_game_is_silent(home):
    script = """
from fireworks.bots import Level
from fireworks.games.record import Player
from fireworks.games.deal import Deal
from fireworks.ui import application
def quit_at_a_table(window):
    window.navigator.local_game(Deal().make_record((Player("Ann"), Player("Robin", Level.STEADY))))
    window.show()
    window._close_now()
application.run_with(quit_at_a_table)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr, (home / "fireworks.log").exists()) == (
        0,
        False,
        False,
    )
