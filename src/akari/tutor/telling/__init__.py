"""Tells a step once, as messages and their marks. Its frames and text are made of those."""

from akari.tutor.telling.basics import broken_rule
from akari.tutor.telling.slate import Slate, placed
from akari.tutor.telling.steps import tell, tell_run, told, worded

__all__ = ["Slate", "broken_rule", "placed", "tell", "tell_run", "told", "worded"]
