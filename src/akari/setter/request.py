"""The old name of brief.py."""

from akari.setter.brief import make_brief

make_request = make_brief
