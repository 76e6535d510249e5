"""Whole reviews of games that people played, from the file given with --recorded.

Each line of that file is a JSON object with a game file as `game`. It is reviewed if its `name` starts with
`site-` or `study-`, and its `expect` has `"ok": true`.
"""

import json
from argparse import Namespace
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks import Figure, Unavailable
from fireworks.analysis.playing_on import all_sharp
from fireworks.analysis.reviewing import review
from fireworks.games.reader import read_game_text


def measure(options: Namespace) -> Iterator[Figure]:
    if not options.recorded:
        raise Unavailable("it needs --recorded FILE, with one game a line under the key `game`")
    cases = map(json.loads, options.recorded.read_text("utf-8").splitlines())
    played = [
        case["game"]
        for case in cases
        if case["name"].startswith(("site-", "study-")) and case["expect"]["ok"]
    ]
    times, proved = [], 0
    for document in played:
        start = perf_counter()
        file = read_game_text(json.dumps(document))
        result = review(file.game, all_sharp(file.game, file.conventions))
        times.append(perf_counter() - start)
        proved += result.lows == result.highs
    yield Figure("A review, at the median", median(times), 2, "s allowed", 1)
    yield Figure("A review, at worst", max(times), 15, "s allowed", 1)
    yield Figure("Reviews proved at every turn", proved, len(played), "games", 0.95, at_least=True)
