import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from fireworks.bots import Conventions, Level
from fireworks.engine import Suit
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record
from fireworks.system.worker import Worker
from fireworks.ui.table import choices, coach, prompt
from tests.pictures import NAMES, after, deal, record_of
from tests.ui.hands_on import (
    area,
    click,
    clipped,
    from_the_menu,
    hover,
    key,
    lift,
    options,
    press,
    settle,
    shown,
    sit,
    wait,
    words,
)

SAVED = after(deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 y3", first=1), "discard r3", "hint 1 5", "hint 0 3")
CONTROL = Qt.KeyboardModifier.ControlModifier


def at_a_table(window, game, conventions=Conventions.BASIC, names=NAMES):
    window.navigator.local_game(record_of(game, names, options=GameOptions(conventions=conventions)))
    lift(window.current)
    return window.current


def marked(table):
    return {card for card, widget in table.hands.cards.items() if widget.state.marked}


def places(table):
    settle()
    return [widget.card_rect(table) for widget in table.hands.cards.values()]


@pytest.fixture
def heard(monkeypatch):
    heard = []
    for module in (choices, coach, prompt):
        monkeypatch.setattr(module, "announce", lambda _, text: heard.append(text))
    return heard


def test_a_hint_is_explained_in_place_from_a_button_a_key_and_the_log(window, heard):
    table = at_a_table(window, SAVED)
    before = places(table)

    def from_the_log():
        table.log.customContextMenuRequested.emit(table.log.visualRect(table.log.model().index(3)).center())
        (menu,) = shown(table, QMenu)
        menu.close()
        menu.actions()[0].trigger()

    for ask in (lambda: key(window, "E", CONTROL), lambda: press(table, "Explain the hint"), from_the_log):
        ask()
        assert words(table.callout).startswith("Keep the lit card: it is needed later.\nIt should be red 3.")
        assert heard.pop().startswith("Keep card 5 from the left")
        assert marked(table) == {0}
        assert not clipped(window)
        assert places(table) == before
        assert not any(place.intersects(table.callout.geometry()) for place in before)
        key(window, Qt.Key.Key_Escape)
        assert not any([table.callout.isVisible(), marked(table), table.session.covered])


def test_an_explanation_goes_when_the_table_is_covered_or_turns_the_coach_off(window):
    table = at_a_table(window, SAVED)
    table.coach.ask.trigger()
    table.session.cover()
    assert not table.callout.isVisible()
    assert "red 3" not in "".join(label.text() for label in table.callout.findChildren(QLabel))

    lift(table)
    table.coach.ask.trigger()
    press(options(window, "The table"), "Allow “Explain the hint”")
    assert not table.coach.ask.isEnabled()
    assert not table.coach.button.isVisible()
    assert not table.callout.isVisible()


def test_the_newest_hint_is_explained_first_and_an_older_one_lists_nothing_ruled_out_since(window):
    game = deal("r5 y4 b3 w4 g2", "r1 w5 g3 b4 y3", "g1 y2 b2 w3 w3", first=1)
    game = after(game, "play r1", "play g1", "hint 1 5", "hint 0 2", "hint 0 green")
    table = at_a_table(window, game)
    for turn in ("Turn 5", "Turn 4"):
        press(table, "Explain the hint")
        assert turn in words(table.callout)
    assert "It should be green 2." in words(table.callout)


def test_an_old_hint_is_explained_with_the_hands_as_they_were(window):
    table = at_a_table(window, after(SAVED, "discard y4", "discard g3"))
    table.hands.cards[0].setFocus()
    table.coach.ask_of_card.trigger()
    assert table.model.position.cursor == 3
    assert "Keep the lit card" in words(table.callout)


def test_a_cards_menu_offers_only_what_applies_to_it(window):
    table = at_a_table(window, SAVED)

    def offered(card):
        table.hands.cards[card].setFocus()
        table.hands.cards[card].customContextMenuRequested.emit(QPoint())
        menu = QApplication.activePopupWidget()
        menu.close()
        return menu.actions()

    assert offered(0) == [table.keys.note, table.coach.ask_of_card]
    assert offered(1) == [table.keys.note]
    assert offered(table.model.view.hands[1][2].id) == [table.keys.note, table.keys.their_view]


def test_a_hint_is_previewed_by_pointer_and_by_keyboard_and_no_card_moves(window, heard):
    table = at_a_table(window, deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 g1"), names=("Ann", "<b>Bob"))
    before = places(table)
    click(table.hands.cards[9])
    assert heard == ["<b>Bob would play it as green 1."]
    assert heard[0] in table.choices.note.text()
    assert places(table) == before
    click(table.hands.cards[8])
    assert "<b>Bob would misplay blue 4, taking it for blue 1." in table.choices.risk.text()
    assert "Tell <b>Bob:" in words(table.choices)
    corners = [each.mapTo(table, each.rect().topLeft()) for each in table.choices.buttons]
    hover(table.choices.buttons[1])
    assert table.choices.note.text() == "4s: <b>Bob would keep blue 4 for now."
    assert not table.choices.risk.isVisible()
    assert [bool(each.property("previewed")) for each in table.choices.buttons] == [False, True]
    assert [each.mapTo(table, each.rect().topLeft()) for each in table.choices.buttons] == corners
    table.choices.buttons[1].setFocus()
    key(window, Qt.Key.Key_Backtab)
    assert "would misplay" in heard[-1]

    click(options(window, "The table").ticks["hint_preview"])
    assert "would" not in words(table)


def test_a_suggested_hint_says_by_its_button_what_would_be_played(window):
    table = at_a_table(window, deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 g1"))
    press(table, "Suggest a move")
    wait(lambda: table.model.advice)
    assert table.choices.headline.text() == "Suggested: tell Bob about green."
    assert table.choices.note.text() == "Bob would play green 1."
    assert not table.callout.isVisible()
    hover(table.choices.buttons[1])
    assert table.choices.note.text().startswith("1s: Bob would")
    click(options(window, "The table").ticks["hint_preview"])
    table.model.suggest()
    wait(lambda: table.model.advice)
    assert table.choices.note.text() == "It is meant to get green 1 played."


def test_a_suggested_play_is_explained_as_the_coach_would(window):
    table = at_a_table(window, after(deal("r3 y4 b3 g4 w1", "r3 w5 g3 b4 y3"), "hint 1 5", "hint 0 white"))
    press(table, "Suggest a move")
    wait(lambda: table.model.advice)
    assert "Suggested: play card 1 from the left.\nIt should be white 1." in words(table.callout)
    assert [card for card, each in table.hands.own.cards.items() if not each.state.dimmed] == [4]
    card = area(table.hands.cards[table.model.selected])
    assert area(table.callout).left() < card.center().x() < area(table.callout).right()
    table.session.cover()
    assert not table.callout.isVisible()


def test_a_suggested_play_that_is_proved_names_the_card(window):
    game = deal("r3 y4 b3 g4 w1", "r3 w5 g3 b4 y3")
    table = at_a_table(window, after(game, "hint 1 5", "hint 0 white", "hint 1 5", "hint 0 1"))
    press(table, "Suggest a move")
    assert wait(lambda: table.model.advice).said.endswith("it must be white 1, so it fits.")


def test_the_fireworks_make_way_for_a_suggestion_and_come_back(window):
    table = at_a_table(window, after(deal("r1 y4 b3 g4 w4", "r3 w5 g3 b4 g1"), "play r1", "hint 0 4"))
    red = table.board.stacks[Suit.RED]
    lit = red.state
    press(table, "Suggest a move")
    wait(lambda: table.model.advice)
    assert (red.state.rank, red.state != lit) == (1, True)
    table.model.select(None)
    assert red.state == lit


def test_beliefs_and_the_first_disagreement_wait_until_the_game_is_over(window, heard):
    table = at_a_table(window, after(deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 y3"), "hint 1 green", "play g3"))
    table.model.look_at(1)
    table.model.show_beliefs(True)
    table.model.go_to_the_first_disagreement()
    assert not any(each.isVisible() for each in table.coach.hindsight)
    assert not any(widget.state.thought for widget in table.hands.cards.values())

    table.session.give_up()
    key(window, "D", CONTROL)
    assert heard[-1] == "After turn 1, Bob took this card for green 1, but Ann had hinted green 3."
    assert heard[-1] in words(table.callout)
    assert (table.model.position.cursor, marked(table)) == (1, {7})
    assert "Bob took it for green 1. That was wrong." in table.hands.cards[7].accessibleName()
    from_the_menu(table, "Show what each player believed")
    assert not table.hands.cards[7].state.thought


def test_a_hint_is_explained_from_the_result_of_a_game_with_a_bot(window):
    window.navigator.local_game(Record((Player("Ann"), Player("Robin", Level.STEADY)), SAVED))
    window.current.session.give_up()
    key(window, "E", CONTROL)
    assert window.current.model.position.cursor == 3
    assert "Keep the lit cards" in words(window.current.callout)


def test_a_replay_says_so_when_nobody_disagreed(window):
    window.navigator.replay(record_of(after(deal("r3 y4 b3 g4 w4", "r3 w5 g3 b4 g1"), "hint 1 1").stopped()))
    from_the_menu(window.current, "Go to the first disagreement")
    assert "No two players disagreed" in words(window)


def test_a_memory_game_has_no_coach(window):
    window.navigator.local_game(
        record_of(SAVED, options=GameOptions(memory=True, conventions=Conventions.FINESSES))
    )
    lift(table := window.current)
    assert not table.coach.ask.isEnabled()
    assert table.room.client.status.game_options.conventions is Conventions.FINESSES


def test_each_chop_is_marked_and_spoken(window):
    window.settings.aid_chops = True
    lift(table := sit(window, SAVED))
    marked = {card: widget for card, widget in table.hands.cards.items() if widget.state.chop}
    assert set(marked) == {1, 7}
    assert all("chop" in each.toolTip() and "chop" in each.accessibleName() for each in marked.values())


def test_a_suggestion_is_dropped_if_the_table_is_covered_meanwhile(window):
    lift(table := sit(window, SAVED))
    table.model.suggest()
    table.session.cover()
    later = []
    Worker().run(list, later.append)
    wait(lambda: later)
    assert (table.model.selected, table.model.advice) == (None, None)
