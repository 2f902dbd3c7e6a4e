"""Shrinks a set of things that cannot all hold to one from which none can be dropped."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def minimal_conflict(items: Sequence[T], possible: Callable[[list[T]], bool]) -> list[T]:
    """Junker's QuickXplain. `possible` must be true of no items, and false of them all."""

    def shrink(kept: list[T], rest: list[T], grew: bool) -> list[T]:
        if grew and not possible(kept):
            return []
        if len(rest) == 1:
            return rest
        early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        from_late = shrink(kept + early, late, True)
        return shrink(kept + from_late, early, bool(from_late)) + from_late

    return shrink([], list(items), False)
