"""The catalogue's old names."""

from akari.catalogue import BY_NAME as BY_NAME
from akari.catalogue import CASE_SETS as CASE_SETS
from akari.catalogue import Technique as Technique
from akari.catalogue import for_cases, up_to_case, up_to_level
from akari.catalogue import technique_named as technique_named
from akari.catalogue import techniques as techniques

BY_KIND = {technique._kind: technique for technique in techniques()}


def mask_of(*kinds: int) -> int:
    return sum(1 << kind for kind in set(kinds))


def _mask(names: frozenset[str]) -> int:
    return mask_of(*(BY_NAME[name]._kind for name in names))


def mask_for_level(level: str) -> int:
    return _mask(up_to_level(level))


def mask_for_cases(cases: str | None) -> int:
    return _mask(for_cases(cases))


def mask_up_to_case(last: int) -> int:
    return _mask(up_to_case(last))
