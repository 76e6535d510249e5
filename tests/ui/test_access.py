import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QApplication

from fireworks.engine import Hint, Play, Suit
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.table import announcer, keys
from fireworks.ui.table.card import CardWidget
from fireworks.ui.theme import DARK_FACES, RAINBOW, SUIT_COLOURS, THEMES, CardColours
from tests.pictures import deal
from tests.ui.hands_on import button, dialog, key, lift, make, on, sit, wait, words

Key = Qt.Key


def tab_to(window, label):
    for _ in range(80):
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractButton) and label in (focus.text(), focus.accessibleName()):
            key(window, Key.Key_Return)
            return
        key(window, Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {label!r}")


def by_keys(window, move):
    table = window.current
    card = table.model.view.touched_by(move)[0] if isinstance(move, Hint) else move.card
    key(window, Key.Key_Down, Qt.KeyboardModifier.ControlModifier)
    while QApplication.focusWidget().parent() is not table.hands.cards[card].parent():
        key(window, Key.Key_Up)
    while QApplication.focusWidget() is not table.hands.cards[card]:
        key(window, Key.Key_Right)
    hint = isinstance(move, Hint) and ("C" if isinstance(move.about, Suit) else "N")
    key(window, hint or ("P" if isinstance(move, Play) else "D"))
    key(window, Key.Key_Return)


def test_a_whole_game_by_keyboard_alone(window):
    window.settings.aid_warnings = False
    tab_to(window, "Pass and play")
    tab_to(window, "Deal the cards")
    table, turn = window.current, 0
    while not table.session.finished_record:
        key(window, Key.Key_Return)
        assert not isinstance(QApplication.focusWidget(), CardWidget)  # it would be spoken unasked
        by_keys(window, table.model.view.legal_moves()[-1 - turn % 6 if turn < 12 else 0])
        turn += 1
        assert table.model.view.board.turn == turn
    key(window, Key.Key_Return)
    assert window.current is not table


def test_a_lobby_and_a_hosted_turn_by_keyboard_alone(window):
    window.settings.bot_pace_ms = 0
    tab_to(window, "With friends")
    tab_to(window, "On this network")
    lobby = on(window, LobbyScreen)
    tab_to(window, "+ A bot")
    wait(lambda: button(lobby, "Deal the cards").isEnabled())
    tab_to(window, "Deal the cards")
    table = on(window, NetworkTable)
    for _ in range(3):
        move = wait(lambda: not table.session.is_sending and table.model.view.legal_moves())[-1]
        by_keys(window, move)
        wait(lambda: move in [turn.move for turn in table.model.view.turns[-2:]])


def test_moves_are_announced_and_hands_only_when_asked(window, monkeypatch):
    heard = []
    for module in (announcer, keys):
        monkeypatch.setattr(module, "announce", lambda _, text: heard.append(text))
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    make(table, Play(0))
    key(window, "T")
    lift(table)
    assert heard == ["Ann played red 1. Bob’s turn", "The hands are covered."]
    for letter in "THSK":
        key(window, letter)
    assert "yellow 5" in heard[2]
    assert "red" not in heard[3]
    assert heard[4].startswith("Red stack: at 1")
    assert heard[5].startswith("Hint tokens: 8 of 8")
    assert "headphones" in table.curtain.button.accessibleDescription()


def test_the_sheet_lists_the_tables_keys(window):
    sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    key(window, Key.Key_F2)
    assert "H\nRead out my hand" in words(dialog(window))


def contrast(*colours):
    def luminance(colour):
        channels = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return sum(
            weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True)
        )

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_enough_contrast(theme):
    grounds = (theme.sky, theme.horizon, theme.panel, theme.raised, theme.hover, theme.dusk, theme.hills)
    grounds += (theme.meadow, theme.foreground)
    inks = (theme.text, theme.quiet, theme.danger, theme.highlight)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(theme.on_accent, ground) for ground in (theme.accent, theme.accent_hover)]
    pairs += [(CardColours.ON_FACE, colour) for colour in (*SUIT_COLOURS.values(), *RAINBOW)]
    pairs += [
        (CardColours.INK, ground) for ground in (CardColours.BACK, CardColours.PLATE, *DARK_FACES.values())
    ]
    pairs += [
        (CardColours.PLATE, ground)
        for ground in (CardColours.TOKEN, CardColours.PAPER, CardColours.SPARK, CardColours.FAINT)
    ]
    pairs += [(CardColours.FAINT, CardColours.BACK)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_window_that_was_left_off_every_screen_comes_back(open_window, qapp):
    window = open_window()
    window.move(30_000, 30_000)
    window.close()
    assert window.settings.window_place
    assert open_window().geometry().intersects(QGuiApplication.primaryScreen().geometry())
