"""Finding puzzles in the games of bots: where to look (`themes`), and which to keep (`fairness`)."""
