"""Two games that differ only in what a viewer may not know must look the same to that viewer."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QToolTip

from fireworks.bots import Conventions
from fireworks.engine import Mode, Onlooker, Play
from fireworks.games.options import GameOptions
from fireworks.ui.table.card import CardWidget
from tests.pictures import after, deal, random_game, record_of, twin
from tests.ui.hands_on import appearance, choose, click, lift, make, settle, sit, wait


def midgame(mode, players):
    positions = max((random_game(seed, players=players, mode=mode) for seed in range(4)), key=len)
    return positions[len(positions) // 2]


def every_selection(window, game):
    table = sit(window, game)
    lift(table)
    seen = [appearance(window)]
    for card in list(table.hands.cards)[::4]:
        table.model.select(card)
        seen.append(appearance(window))
    return seen


@pytest.mark.parametrize(("mode", "players"), list(zip(Mode, [2, 3, 4, 5, 3], strict=True)))
def test_a_seat_sees_nothing_of_its_own_cards(window, mode, players):
    game = midgame(mode, players)
    other = twin(game, game.board.current, Random(1))
    assert other.hands[game.board.current] != game.hands[game.board.current]
    assert every_selection(window, game) == every_selection(window, other)


def test_the_coach_and_the_chop_marks_tell_a_seat_nothing_of_its_own_cards(window):
    def coached(mine):
        game = deal(mine, "b3 w3 r2 y4 b4", "w3 y2 g2 b3 w4", first=1)
        options = GameOptions(conventions=Conventions.ALL)
        window.navigator.local_game(record_of(after(game, "hint 0 4", "hint 1 red"), options=options))
        lift(table := window.current)
        seen = [appearance(window)]
        for card in (0, 4):
            table.hands.cards[card].setFocus()
            table.coach.ask_of_card.trigger()
            assert table.model.callout
            seen.append(appearance(window))
        table.model.select(11)
        assert table.model.hint_preview.spoken
        seen.append(appearance(window))
        table.model.suggest()
        wait(lambda: table.model.advice)
        return [*seen, appearance(window)]

    window.settings.aid_chops = True
    assert coached("w4 y3 b2 y1 r1") == coached("g4 r5 g1 b1 y5")


def test_notes_and_every_aid_tell_a_seat_nothing_of_its_own_cards(window):
    def noted(mine):
        table = sit(window, deal(mine, "b3 w3 r2 y4 b4"))
        lift(table)
        for card, note in enumerate(("cm", "f r1", "kt", "[g2, b3] why", "!r !5", "cm")):
            table.model.aids.notebook.write(0, card, note)
        table.model.see_as_holder(1)
        return appearance(window)

    window.settings.aid_chops = window.settings.aid_counting = window.settings.aid_marks = True
    assert noted("w4 r1 b2 g2 r5") == noted("g4 r5 g1 b1 y5")


def test_the_comparison_does_notice_a_card_that_is_in_sight(window):
    game = midgame(Mode.STANDARD, 3)
    assert (
        every_selection(window, game)[0][0]
        != every_selection(window, twin(game, Onlooker.ROOM, Random(1)))[0][0]
    )


def frames(table):
    seen = []
    for now in range(0, 1500, 150):
        table.animator.overlay.advance(now)
        seen.append(appearance(table.window()))
    return seen


@pytest.mark.parametrize("card", [0, 1], ids=["fits", "bomb"])
def test_the_room_sees_no_hand_in_any_frame_of_a_move(window, card):
    def watched(game):
        window.theme = replace(window.theme, motion=False)
        table = sit(window, game)
        first = appearance(window)
        play = choose(table, Play(card))
        window.theme = replace(window.theme, motion=True)
        click(play)
        assert table.animator.overlay.effects
        return [first, *frames(table)]

    one = deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2", then="g5")
    other = deal("r1 g2 y1 y1 r5", "w1 w2 w3 b4 b5", then="r4")
    assert watched(one) == watched(other)


def test_a_seat_sees_nothing_of_its_own_cards_as_they_are_dealt(window):
    def watched(mine):
        window.theme = replace(window.theme, motion=True)
        table = sit(window, deal(mine, "r2 r3 g1 b1 y2"))
        lift(table)
        assert table.animator.overlay.effects
        return frames(table)

    assert watched("r1 g2 b3 w4 y5") == watched("w1 w2 w3 b4 b5")


def test_a_seat_sees_nothing_of_its_own_cards_as_the_last_round_passes_by_again(window):
    def watched(mine):
        window.theme = replace(window.theme, motion=False)
        table = sit(window, after(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2", mine), "play r1", "hint 2 red"))
        window.theme = replace(window.theme, motion=True)
        lift(table)
        assert len(table.animator.overlay.effects) > 17  # the deal, then the card and the hint
        return frames(table)

    assert watched("r1 g3 b4 w3 y4") == watched("r4 w1 w2 b2 b5")


def test_no_card_is_painted_between_a_move_and_the_next_press(window, qapp):
    class Watcher(QObject):
        painted = 0

        def eventFilter(self, target, event):
            self.painted += event.type() == QEvent.Type.Paint and isinstance(target, CardWidget)
            return False

    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    play, watcher = choose(table, Play(0)), Watcher()
    qapp.processEvents()
    qapp.installEventFilter(watcher)
    play.click()
    qapp.processEvents()
    window.repaint()
    qapp.removeEventFilter(watcher)
    settle()
    assert watcher.painted == 0
    assert not window.findChildren(CardWidget)


def test_a_tooltip_goes_with_the_hand_it_describes(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    lift(table)
    card = table.hands.cards[5]
    QToolTip.showText(card.mapToGlobal(card.rect().center()), card.toolTip(), card)
    assert QToolTip.isVisible()
    table.session.cover()
    assert not QToolTip.isVisible()


def test_a_move_can_be_made_while_cards_still_fly(window):
    window.theme = replace(window.theme, motion=True)
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    make(table, Play(0))
    assert table.animator.overlay.effects
    make(table, Play(5))
    table.animator.overlay.finish()
    assert table.board.stacks["red"].state.rank == 2
    assert not table.animator.overlay.isVisible()
