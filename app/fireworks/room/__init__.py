"""The one authority over a game: who is there, what each may do, and what each is told."""
