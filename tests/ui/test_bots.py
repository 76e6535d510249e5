from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from fireworks.bots import Conventions, Level
from fireworks.bots.levels import Agreement
from fireworks.engine import TABLETOP, Mode
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record
from tests.pictures import deal
from tests.ui.hands_on import (
    click,
    dealt,
    gathered,
    key,
    lift,
    make,
    options,
    press,
    rows,
    seat_of,
    sees,
    shown,
    type_text,
    wait,
    words,
)


def test_a_game_with_bots_has_no_curtain(window):
    window.settings.bot_pace_ms = 0
    press(window, "With bots")
    press(window, "Deal the cards")
    table = window.current
    while wait(lambda: table.model.may_suggest or table.session.finished_record) is True:
        assert not table.curtain.isVisible()
        press(table, "Suggest a move")
        assert wait(lambda: table.model.advice).said in words(table)
        agreement = table.session.agreement
        sharp = Level.SHARP.bot(agreement.levels, conventions=agreement.conventions)
        assert table.model.previewed.move == sharp.decide(table.model.view).move
        click(next(each for each in table.choices.buttons if each.offer == table.model.previewed))
        if shown(window, QDialog):
            press(window, "Do it anyway")

    explained = table.session.finished_record.reasons[0]
    assert "\u2028" not in words(table.log)
    table.model.look_at(explained.turn + 1)
    assert "\u2028" in rows(table.log)[explained.turn + 1]


def test_with_two_people_the_curtain_waits_for_the_next_person_not_the_bot(window):
    window.settings.bot_pace_ms = 0
    players = (Player("Ann"), Player("Robin", Level.STEADY), Player("Cleo"))
    window.navigator.local_game(Record(players, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2", "y1 y1 w1 w2 w3")))
    table = window.current
    lift(table)
    make(table, table.model.view.legal_moves()[-1])
    wait(lambda: table.model.view.board.turn == 2)
    assert table.session.covered
    assert "Cleo" in words(table.curtain).splitlines()


def test_a_hosted_game_has_suggestions_only_if_the_host_allows(open_window):
    (host,) = gathered(open_window, "Ann")
    host.settings.bot_pace_ms = 0
    press(host, "+ A bot")
    wait(lambda: len(host.current.room.client.status.people) == 2)
    (table,) = dealt([host])
    sees(host, "Your turn")
    assert "Suggest a move" not in words(table)
    press(options(host, "The table"), "Allow “Suggest a move”")
    sees(host, "\nSuggest a move")


def test_a_game_with_bots_is_remembered_and_takes_nothing_from_other_games(window):
    window.settings.names = ["Zed", "Yan"]
    window.settings.game_options = GameOptions(Mode.WILDCARDS, TABLETOP)
    press(window, "With bots")
    assert window.current.room.status.game_options == GameOptions()
    type_text(window, "Ann\n")
    for name in ("Robin", "Wren"):
        seat_of(window, name).level.setFocus()
        key(window, Qt.Key.Key_Down)
    press(window, "+ A bot")
    (name := seat_of(window, "Wren").name).setFocus()
    name.selectAll()
    type_text(window, "Pip")
    click(window.current.decks.tiles[Mode.RAINBOWS])
    click(options(window, "Conventions").conventions[Conventions.BASIC])
    press(window, "Done")
    for _ in range(2):
        press(window, "Deal the cards")
        bots = [Player(name, Level.SHARP) for name in ("Robin", "Pip", "Finch")]
        assert window.current.session.players == (Player("Ann"), *bots)
        assert window.current.model.view.board.mode is Mode.RAINBOWS
        assert window.current.session.agreement == Agreement(
            dict.fromkeys(range(4), Level.SHARP), Conventions.BASIC
        )
        window.navigator.play_with_bots()
