"""Pixels to a board, with a second choice and a confidence for each cell. It never solves."""
