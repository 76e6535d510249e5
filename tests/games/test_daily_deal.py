from datetime import date, timedelta
from hashlib import sha256

from fireworks.engine import FIREWORKS, Mode
from fireworks.games.daily_deal import deal_of, played_with_open_hands
from fireworks.games.tries import Try, days_in_a_row
from fireworks.text.daily import result_to_share

DAY = date(2027, 1, 1)
SIZES = range(2, 7)


def spelt(game):
    return f"{game.board.setup.first} " + "".join(f"{face.suit[0]}{face.rank}" for face in game.deck)


def test_a_days_deal_is_the_same_in_every_release():
    assert spelt(deal_of(DAY, 3)).startswith("2 b2g2w1b1w1g4r1y5b3w4b1b4g5r3y3")
    assert spelt(deal_of(date(2028, 2, 29), 6)).startswith("4 w1y5b1b4g3g5r4y2y3r5g2y4w3w2r2")
    # Enough days that some first shuffles are passed over, so a change in the proof shows too.
    deals = (spelt(deal_of(DAY + timedelta(later), players)) for later in range(40) for players in SIZES)
    assert sha256("".join(deals).encode()).hexdigest()[:16] == "04de556827cff363"


def test_each_day_and_size_of_table_has_its_own_standard_deal_that_can_be_won():
    games = [deal_of(DAY + timedelta(later), players) for later in range(5) for players in SIZES]
    assert len({game.deck for game in games}) == len(games)
    assert {(game.board.mode, game.board.setup.rules) for game in games} == {(Mode.STANDARD, FIREWORKS)}
    assert {played_with_open_hands(game).board.score for game in games} == {25}


def test_a_run_lasts_until_a_day_has_been_missed_or_only_watched():
    def run(*days, watched=()):
        tries = [Try(DAY + timedelta(later), 2, "", ("Ann",)) for later in days]
        return days_in_a_row(tries + [Try(DAY + timedelta(later), 2, "") for later in watched], DAY)

    assert (run(), run(0), run(0, 0), run(-2), run(-4, -2, -1)) == (0, 1, 1, 0, 2)
    assert run(-2, 0, watched=[-1]) == 1
    assert run(-1, 0, 1) == 3  # a host's date may be ahead


def test_a_result_for_a_group_chat_has_only_totals():
    assert result_to_share(Try(DAY, 3, "", ("Ann",), 22, 1), 25, 4).splitlines() == [
        "Fireworks · Deal of 2027-01-01 · 3 players",
        "🎆🎆🎆🎆⬛ 22 of 25 💣",
        "🤖 The bots scored 25",
        "🔥 4 days in a row",
    ]
