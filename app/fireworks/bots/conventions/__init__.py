"""What moves mean beyond their words.

Each convention is a kind of `Meaning`. It reads a move, holds the plays that it expects next, and names the
reasons for giving and answering it. A move is read from what the whole table knows, so seats that agree on
a set get the same list of meanings. Each seat then strikes out those that the cards in its sight refute. A
bot makes a move only if the meaning that it intends is on the list, so no teammate can strike that one out.
"""
