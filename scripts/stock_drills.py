"""Stocks drills for the techniques that fresh puzzles seldom show: python scripts/stock_drills.py.

A technique that has a stock already keeps it. Delete its entry to make it anew.
"""

import json
from itertools import count, islice
from pathlib import Path

from akari.catalogue import Technique, techniques
from akari.setter.drills import fresh, tries
from akari.support.clock import NO_LIMIT

STOCK = Path(__file__).parents[1] / "src" / "akari" / "setter" / "drills.json"
SAMPLES = 30


def stock_for(technique: Technique) -> list[str]:
    """One position for each sample seed that the fresh search would fail on."""
    misses = sum(
        not any(islice(fresh(technique, seed, NO_LIMIT), tries(technique)))
        for seed in range(SAMPLES)
    )
    drills = (drill for seed in count(-1, -1) for drill in fresh(technique, seed, NO_LIMIT))
    return [" ".join(drill.board.grid) for drill in islice(filter(None, drills), misses)]


if __name__ == "__main__":
    old = json.loads(STOCK.read_bytes()) if STOCK.exists() else {}
    new = {each.name: old.get(each.name) or stock_for(each) for each in techniques()}
    STOCK.write_text(json.dumps({name: new[name] for name in new if new[name]}, indent=2) + "\n")
