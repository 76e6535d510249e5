"""What a deal allowed, had everyone seen every card and the order of the deck, and why points were lost.

Greedy play with all hands open gives a lower bound on the score (`solver`), and an easier game gives an upper
one (`bound`). Where they differ, a depth-first search of the real game closes the gap (`search`). A score
that one turn can reach holds for every earlier turn, and an upper bound for every later one, so few turns
need a search (`reviewing`). The tests compare it with exhaustive search, in every mode and under every house
rule. docs/performance.md has its speed, beside a SAT solver's.

`causes` then explains each drop, and `puzzles` lets a player try the turn again.
"""
