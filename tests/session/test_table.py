import pytest

from fireworks.engine import Hint, IllegalMove, Refusal
from fireworks.gamefile.record import Player, Record
from fireworks.session.table import Table
from tests.pictures import deal


@pytest.mark.parametrize(("seat", "turn"), [(0, 0), (1, 2), (0, 3)], ids=["late", "out of turn", "early"])
def test_a_move_counts_only_on_the_turn_that_it_names(seat, turn):
    table = Table(Record((Player("Ann"), Player("Bob")), deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")), print)
    table.submit(0, 0, Hint(1, 2))
    table.submit(1, 1, Hint(0, 2))
    with pytest.raises(IllegalMove) as refused:
        table.submit(seat, turn, Hint(1 - seat, 2))
    assert refused.value.refusal is Refusal.NOT_YOUR_TURN
    assert table.game.board.turn == 2
