"""Tells a step once, as messages and their marks. Its frames and text are made of those."""

from akari.tutor.telling.basics import broken_rule
from akari.tutor.telling.briefs import in_brief
from akari.tutor.telling.runs import tell_run
from akari.tutor.telling.slate import Slate, placed, placed_by
from akari.tutor.telling.steps import tell, told, worded

__all__ = [
    "Slate",
    "broken_rule",
    "in_brief",
    "placed",
    "placed_by",
    "tell",
    "tell_run",
    "told",
    "worded",
]
