"""Immutable data and the five rules. Everything that is drawn, stored or sent is defined here."""
