"""The old names of raw steps."""

from akari.tutor.raw_steps import RawStep
from akari.tutor.raw_steps import finish_all as finish_all
from akari.tutor.raw_steps import position_after as position_after
from akari.tutor.raw_steps import without_unused_dots as without_unused_dots

Draft = RawStep
