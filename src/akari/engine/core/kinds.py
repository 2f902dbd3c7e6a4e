"""Techniques as the engine knows them: each is a *kind*, and a set of them is a mask."""

from collections.abc import Iterable
from functools import lru_cache

from akari.catalogue import techniques

MOST_KINDS = 62
"""A mask has 64 bits, less its sign and the bit for no kind."""

BY_KIND = dict(enumerate(techniques(), 1))
KIND_OF = {technique.name: kind for kind, technique in BY_KIND.items()}
assert len(BY_KIND) <= MOST_KINDS, "there are more techniques than a mask has bits"


def mask_of(names: Iterable[str]) -> int:
    return _mask_of(frozenset(names))


@lru_cache(maxsize=128)
def _mask_of(names: frozenset[str]) -> int:
    return sum(1 << KIND_OF[name] for name in names)
