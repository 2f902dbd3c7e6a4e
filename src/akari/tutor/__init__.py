"""Explanations, hints, ratings and the course, and the verifier that judges them."""
