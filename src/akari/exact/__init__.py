"""Exact answers: the status of a puzzle, its solutions, and how many there are."""
