"""A request in, an answer out, with no transport."""
