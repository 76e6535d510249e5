from PySide6.QtWidgets import QDialog

from fireworks.bots import Conventions, Level
from fireworks.bots.levels import Agreement
from fireworks.engine import Mode
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record
from tests.pictures import deal
from tests.ui.hands_on import (
    click,
    dealt,
    dialog,
    gathered,
    lift,
    make,
    press,
    rows,
    sees,
    shown,
    wait,
    words,
)


def test_a_game_with_bots_has_no_curtain(window):
    window.settings.bot_pace_ms = 0
    press(window, "Play with bots")
    press(dialog(window), "Deal the cards")
    table = window.current
    while wait(lambda: table.model.may_suggest or table.session.finished_record) is True:
        assert not table.curtain.isVisible()
        press(table, "Suggest a move")
        assert wait(lambda: table.model.aside) in words(table)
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
    press(host, "+ Sharp bot")
    wait(lambda: len(host.current.room.client.status.people) == 2)
    (table,) = dealt([host])
    sees(host, "Your turn")
    assert "Suggest a move" not in words(table)
    press(table, "Players")
    press(host, "Allow “Suggest a move”")
    sees(host, "\nSuggest a move")


def test_playing_with_bots_asks_once_and_remembers_and_takes_nothing_from_other_games(window):
    window.settings.names, window.settings.game_options = ["Zed", "Yan"], GameOptions(Mode.WILDCARDS)
    press(window, "Play with bots")
    form = dialog(window)
    assert (form.name.text(), form.mode.value) == ("", "standard")
    form.name.setText("Ann")
    form.count.choose(3)
    form.level.choose("sharp")
    form.mode.choose("rainbows")
    form.conventions.choose(Conventions.BASIC)
    form.bot_names[1].setText("Pip")
    for _ in range(2):
        press(dialog(window), "Deal the cards")
        bots = [Player(name, Level.SHARP) for name in ("Robin", "Pip", "Finch")]
        assert window.current.session.players == (Player("Ann"), *bots)
        assert window.current.model.view.board.mode is Mode.RAINBOWS
        assert window.current.session.agreement == Agreement(
            dict.fromkeys(range(4), Level.SHARP), Conventions.BASIC
        )
        window.navigator.play_with_bots()
