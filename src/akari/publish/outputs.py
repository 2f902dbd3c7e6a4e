"""Files that belong together, such as a book and its cover."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path

from akari.support.errors import RequestError
from akari.support.files import Target, is_stream, replacing


def check_targets(targets: Mapping[str, Target | None]) -> None:
    """Say now what would otherwise come out only after minutes of work. Each has its name."""
    given = {what: target for what, target in targets.items() if target is not None}
    for target in given.values():
        if not is_stream(target) and not Path(target).parent.is_dir():
            raise RequestError(f"{target}: cannot write: there is no folder {Path(target).parent}")
    for one, other in combinations(given, 2):
        if os.path.realpath(given[one]) == os.path.realpath(given[other]):
            raise RequestError(
                f"{given[other]}: the {other} needs a file of its own, apart from the {one}'s"
            )


def write_together(files: Iterable[tuple[Target | None, bytes]]) -> None:
    """Each fits the others only, so none replaces an old file until all are written."""
    with ExitStack() as stack:
        for target, data in files:
            if target is not None:
                file = stack.enter_context(replacing(target))
                file.write(data)
                file.flush()
