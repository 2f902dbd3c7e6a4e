"""What a setter asks for, checked and made definite."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from akari.catalogue import Technique, for_cases, technique_named
from akari.model.board import CLUES, OUTSIDE, WALL, WHITE, Board, Puzzle
from akari.model.ratings import LEVELS, Level
from akari.model.rules import segments
from akari.setter.drafts import ANY, Draft
from akari.setter.shapes import SYMMETRIES, has_symmetry, is_connected, outline, twins
from akari.setter.styles import STYLES
from akari.support.errors import RequestError

LONGEST_GENERATED_SIDE = 200
MOST_WALLS = 60
USUAL_WALLS = 20
WALL_TOLERANCE = 2
ALWAYS_EASY = 4
"""No board with this few cells needs more than cases 1 to 4."""
# The smallest square on which each level comes promptly with the default walls and symmetry.
PROMPT_SIDE = {"easy": 1, "medium": 4, "hard": 5, "expert": 6, "extreme": 8}

Size = int | str | tuple[int, int]


def levels_for(width: int, height: int) -> tuple[Level, ...]:
    """The levels that come promptly at this size. Smaller boards may hold others, rarely."""
    return tuple(
        level
        for level in LEVELS
        if width * height >= PROMPT_SIDE[level] ** 2
        and min(width, height) >= PROMPT_SIDE[level] - 2
    )


@dataclass(frozen=True, eq=False)
class Brief:
    """`layout` is the outline, with its walls already in it if `totals` is empty.

    Otherwise `totals` lists the numbers of walls that are near enough to the share asked for;
    with a `draft`, it counts only those to be added. `style` is None for scatter, and `minimal`
    says that a style may keep no spare clues.
    """

    layout: Puzzle
    totals: tuple[int, ...]
    symmetry: str
    sealed: bool
    digits: str
    generous: bool
    level: Level | None
    require: Technique | None
    cases: str | None
    style: str | None = None
    minimal: bool = False
    draft: Draft | None = None

    @cached_property
    def fingerprint(self) -> str:
        """Tells one brief from another, so that they share no layouts and no resumed file."""
        require = self.require and self.require.name
        parts = {**vars(self), "layout": self.layout.grid, "require": require}
        # It seeds the puzzles, so an option that is not used must not change it.
        for option in ("style", "minimal", "draft"):
            if not parts[option]:
                del parts[option]
        return hashlib.sha256(repr(sorted(parts.items())).encode()).hexdigest()[:12]


@lru_cache(maxsize=16)
def make_brief(
    size: Size | None = None,
    level: str | None = None,
    *,
    walls: float | None = None,
    symmetry: str | None = None,
    shape: str | Board | None = None,
    pattern: Board | None = None,
    numbers: bool = True,
    digits: str = CLUES,
    clues: str | None = None,
    sealed: bool = False,
    require: str | int | None = None,
    cases: str | None = None,
    style: str | None = None,
    complete: Draft | None = None,
) -> Brief:
    if clues not in (None, "minimal", "generous"):
        raise RequestError(f"clues is {clues!r}: use minimal or generous")
    wanted = set(digits) - set(", ")
    if not wanted or not wanted <= set(CLUES):
        raise RequestError(f"digits is {digits!r}: list some of 0 to 4, such as 012")
    if not numbers and (level or require or cases or wanted != set(CLUES) or clues == "generous"):
        raise RequestError(
            "a puzzle with no numbers has several solutions and no level: "
            "leave out the level, and the choices of technique and clues"
        )
    if complete:
        if (shape, pattern) != (None, None):
            raise RequestError("a draft fixes the shape and the pattern: leave those out")
        complete, symmetry, totals = _drafted(complete, size, symmetry, walls)
        layout = complete.layout
    elif pattern is None:
        layout = _outline(size, shape, sealed)
        symmetry = _symmetry(layout, symmetry)
        totals = _totals(layout, symmetry, USUAL_WALLS if walls is None else walls)
    elif (size, walls, symmetry, shape) != (None,) * 4:
        raise RequestError("a pattern fixes the size, walls, symmetry and shape: leave those out")
    else:
        _check_size(pattern.width, pattern.height)
        layout = Puzzle(re.sub(f"[{CLUES}]", WALL, str(pattern.puzzle)))
        symmetry, totals = "none", ()
    technique = technique_named(str(require)) if require else None
    chosen = _level(level, technique, cases) if numbers else None
    if len(layout.cells) <= ALWAYS_EASY and (
        chosen not in (None, "easy") or (technique and technique.level != "easy")
    ):
        raise RequestError(
            f"every {layout.width}x{layout.height} puzzle is easy: ask for easy, or a larger size"
        )
    bare = totals in ((), (0,)) and WALL not in layout.cells
    if numbers and bare and not complete and any(len(run) > 1 for run in segments(layout)):
        raise RequestError("with no walls there are no clues, and so many solutions: add walls")
    shown = "".join(sorted(wanted)) if numbers else ""
    style = _style(style)
    return Brief(
        layout,
        totals,
        symmetry,
        sealed,
        shown,
        clues == "generous",
        chosen,
        technique,
        cases,
        style,
        bool(style) and clues == "minimal",
        complete,
    )


def _style(asked: str | None) -> str | None:
    style = "scatter" if asked is None else asked.strip().lower()
    if style not in STYLES:
        raise RequestError(f"style is {asked!r}: use one of {', '.join(STYLES)}")
    return None if style == "scatter" else style


def _drafted(
    draft: Draft, size: Size | None, symmetry: str | None, percent: float | None
) -> tuple[Draft, str, tuple[int, ...]]:
    """The draft made symmetric, its symmetry, and the numbers of walls that may be added."""
    layout = draft.layout
    _check_size(layout.width, layout.height)
    if size is not None and _parse_size(size) != (layout.width, layout.height):
        raise RequestError(f"the draft is {layout.width}x{layout.height}: leave the size out")
    if WHITE not in layout.cells:
        raise RequestError(f"the draft is all walls: it needs a {ANY} or a white cell")
    blank = Puzzle(re.sub(WALL, WHITE, str(layout)))
    symmetry = _symmetry(blank, symmetry or "none")
    draft = draft.symmetric(symmetry)
    fixed, free = draft.layout.cells.count(WALL), draft.cells.count(ANY)
    if percent is not None:
        whole = _totals(blank, symmetry, percent)
        if totals := tuple(total - fixed for total in whole if 0 <= total - fixed <= free):
            return draft, symmetry, totals
        cells = blank.cells.count(WHITE)
        least, most = 100 * fixed // cells, min(100 * (fixed + free) // cells, MOST_WALLS)
        if least > most:
            raise RequestError(f"the draft is {least}% walls already: leave the walls' share out")
        raise RequestError(f"walls is {percent:g}%, but the draft allows {least}% to {most}%")
    # Few enough to let a figure stand out, and any number where there is little to choose.
    usual = max(USUAL_WALLS * blank.cells.count(WHITE) // 100 - fixed, free // 7)
    spread = 4 + free // 100 if free > 16 else free
    return draft, symmetry, tuple(range(max(usual - spread, 0), min(usual + spread, free) + 1))


def _check_size(width: int, height: int) -> None:
    if not (1 <= width <= LONGEST_GENERATED_SIDE and 1 <= height <= LONGEST_GENERATED_SIDE):
        raise RequestError(
            f"the size is {width}x{height}: each side must be 1 to {LONGEST_GENERATED_SIDE}"
        )


def _outline(size: Size | None, shape: str | Board | None, sealed: bool) -> Puzzle:
    if isinstance(shape, Board):
        if size is not None and _parse_size(size) != (shape.width, shape.height):
            raise RequestError(f"the mask is {shape.width}x{shape.height}: leave the size out")
        _check_size(shape.width, shape.height)
        layout = Puzzle(re.sub(f"[^{OUTSIDE}\n]", WHITE, str(shape)))
    else:
        layout = outline(shape, *_parse_size(10 if size is None else size))
    if WHITE not in layout.cells:
        raise RequestError("the shape has no cells at this size: make it larger")
    if shape is not None and not sealed and not is_connected(layout):
        raise RequestError("the shape is in several pieces: join them, or allow sealed regions")
    return layout


def _parse_size(size: Size) -> tuple[int, int]:
    if isinstance(size, tuple):
        width, height = size
    elif match := re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX\u00d7]\s*(\d{1,9})\s*)?", str(size)):
        width, height = int(match[1]), int(match[2] or match[1])
    else:
        raise RequestError(f"the size is {size!r}: write it as WIDTHxHEIGHT, such as 14x10")
    _check_size(width, height)
    return width, height


def _symmetry(layout: Puzzle, asked: str | None) -> str:
    if asked is None:
        return next(s for s in ("half-turn", "mirror", "none") if has_symmetry(layout, s))
    symmetry = re.sub(r"[ _]", "-", asked.strip().lower())
    if symmetry not in SYMMETRIES:
        raise RequestError(f"symmetry is {asked!r}: use one of {', '.join(SYMMETRIES)}")
    if not has_symmetry(layout, symmetry):
        square = symmetry == "quarter-turn" and layout.width != layout.height
        cause = "needs a square board" if square else "does not fit this shape"
        raise RequestError(f"{symmetry} symmetry {cause}: change the board or the symmetry")
    return symmetry


def _totals(layout: Puzzle, symmetry: str, percent: float) -> tuple[int, ...]:
    if not 0 <= percent <= MOST_WALLS:
        raise RequestError(f"walls is {percent:g}%: ask for 0 to {MOST_WALLS}; 20 is usual")
    following = twins(symmetry, layout.width, layout.height)
    orbits = Counter(
        1 if twin == index else 2 if following[twin] == index else 4
        for index, twin in enumerate(following)
        if twin <= index and layout.cells[index] == WHITE
    )
    cells = layout.cells.count(WHITE)

    def reachable(total: int) -> bool:
        for size in (4, 2, 1):
            total -= size * min(total // size, orbits[size])
        return total == 0

    exact = percent * cells / 100
    around = range(max(int(exact) - 4, 0), min(int(exact) + 5, cells))
    gaps = {total: abs(total - exact) for total in around if reachable(total)}
    near = max(min(gaps.values()), min(WALL_TOLERANCE * cells / 100, 1.5))
    return tuple(total for total, gap in gaps.items() if gap <= near)


def _level(level: str | None, technique: Technique | None, cases: str | None) -> Level | None:
    """None leaves the level to the technique or the cases."""
    allowed = for_cases(cases)
    if technique and not technique.rated:
        raise RequestError(
            f"{technique.name} is a short cut, and no puzzle needs it: choose another technique"
        )
    if technique and technique.case == 9:
        raise RequestError(
            "no puzzle needs case 9: where a dot fails, so does a bulb in each cell that sees it, "
            "which leaves a lone cell: require case 8 or 10"
        )
    if technique and technique.name not in allowed:
        raise RequestError(f"{technique.name} is not among cases {cases}: change one or the other")
    if level is None:
        return (technique.level if technique else "medium") if cases is None else None
    chosen = next((each for each in LEVELS if each == level.strip().lower()), None)
    if chosen is None:
        raise RequestError(f"level is {level!r}: use one of {', '.join(LEVELS)}")
    if technique and cases is None and LEVELS.index(technique.level) > LEVELS.index(chosen):
        raise RequestError(f"{technique.name} makes a puzzle {technique.level}: raise the level")
    if cases:
        hardest = {"1-4": "easy", "1-5": "medium", "1-7": "medium"}.get(cases, "expert")
        if LEVELS.index(chosen) > LEVELS.index(hardest):
            raise RequestError(
                f"cases {cases} finish nothing harder than {hardest}: lower the level"
            )
        if chosen == "easy" and technique and technique.level != "easy":
            raise RequestError(f"an easy puzzle never needs {technique.name}: raise the level")
    return chosen
