"""Collections of puzzles: books and sites."""
