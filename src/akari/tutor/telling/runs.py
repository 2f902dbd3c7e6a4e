"""Tells steps that follow each other, and folds what the player knows or has just been told."""

from collections.abc import Collection, Iterator, Sequence

from akari.catalogue import BY_NAME
from akari.model.board import Cell
from akari.model.steps import Step
from akari.support.clock import check_time
from akari.tutor.telling import briefs
from akari.tutor.telling.slate import Slate, placed_by
from akari.tutor.telling.steps import tell, told

MOST_AT_ONCE = 4


def tell_run(
    slate: Slate,
    steps: Sequence[Step],
    cleared: Collection[Cell] = (),
    skip: int = 0,
    learnt: Collection[str] = (),
) -> tuple[Step, ...]:
    """Write steps that are all to be drawn over the slate's board.

    Any marks on the cells `cleared` come off first. The first `skip` steps are made in silence.
    """
    done = list(steps[:skip])
    seen: set[str] = set()
    reminded: set[str] = set()
    for batch in _batches(steps[skip:]):
        check_time()
        technique, full = batch[0].technique, Slate(slate.board)
        part = slate.over(placed_by(done, cleared))
        part.technique = full.technique = technique
        for step in batch:
            done.append(tell(full.over(placed_by(done, cleared)), step))
        again = technique in seen
        seen.add(technique)
        if BY_NAME[technique].trivial and batch[1:]:
            briefs.finished_clues(part, batch)
        elif BY_NAME[technique].level == "easy" or not (again or technique in learnt):
            # Once is enough for a reminder.
            slate.lines += [line for line in full.lines if line.message.id not in reminded]
            reminded.update(line.message.id for line in full.lines if line.is_reminder)
        else:
            part.unfolded = full.frames()
            if again and BY_NAME[technique].level == "medium":
                briefs.same_again(part, batch)
            else:
                briefs.brief(part, batch[0])
    return told(slate.board.mark(clear=cleared), done)


def _batches(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Steps share a frame if they are finished clues, or more of a pattern of one place."""
    batch: list[Step] = []
    seen: set[str] = set()
    for step in steps:
        if batch and not _joins(step, batch, seen):
            yield batch
            seen.add(batch[0].technique)
            batch = []
        batch.append(step)
    if batch:
        yield batch


def _joins(step: Step, batch: list[Step], seen: set[str]) -> bool:
    if step.technique != batch[0].technique:
        return False
    if BY_NAME[step.technique].trivial:
        return True
    return (
        step.technique in seen.intersection(("clue-corner", "far-corner"))
        and len(batch) < MOST_AT_ONCE
        and all(step.rests_on.isdisjoint(other.dots) for other in batch)
    )
