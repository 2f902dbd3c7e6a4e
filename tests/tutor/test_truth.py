"""Every sentence is true of the position that it is shown on, by the rules and by brute force.

A frame keeps its messages, and each message has a test here, of the arguments that it was given.
"""

import re
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest

import akari
from akari.language import Listed, Message, Pointer, sentences
from akari.model.board import cell_name
from akari.setter.drills import drill
from akari.tutor.explainer import example_step
from akari.tutor.telling import Slate, tell_run
from tests.engine.test_walks import loosened
from tests.oracle import Sight, brute_force, random_board, sight, with_marks
from tests.samples import BY_LEVEL
from tests.tutor.test_frames import assert_well_made


def pointers(words):
    if isinstance(words, Pointer):
        return [words]
    inner = words.items if isinstance(words, Listed) else ()
    inner = words.arguments.values() if isinstance(words, Message) else inner
    return [pointer for each in inner for pointer in pointers(each)]


def value(words):
    """Cells as a set, and so many bulbs as their number."""
    if isinstance(words, Message) and words.id in ("bulbs", "more-bulbs"):
        return words.arguments["count"]
    if isinstance(words, Pointer | Listed):
        return {cell for pointer in pointers(words) for cell in pointer.cells}
    return words


class Scene(Sight):
    """A position, with the groups that are lettered on it and what the last count set out from."""

    def __init__(self, board, marks, needs):
        super().__init__(board)
        self.groups = [set(mark.cells) for mark in marks if mark.role == "group"]
        self.needs = needs

    def lack(self, needs):
        return sum(map(self.missing, needs))

    def places(self, needs):
        return set().union(*map(self.candidates, needs))

    def wants(self, need, bulbs, cells):
        return self.lack(need) == bulbs and self.places(need) == cells

    def within(self, cells):
        return [group for group in self.groups if group <= cells]

    def sees(self, cell, cells):
        return cells <= sight(self.board, cell) - {cell}

    def in_line(self, cells):
        return all(self.sees(one, {other}) for one, other in combinations(cells, 2))

    def bars(self, bulb, cells):
        """Whether a bulb leaves none of these cells open, by its light or by finishing clues."""
        after = Sight(self.board.mark(bulbs=[bulb]))
        finished = [clue for clue in self.board.clues if after.missing(clue) == 0]
        return not (cells & after.free).difference(*map(after.around, finished))

    def serves(self, cell):
        return sum(cell in self.candidates(need) for need in self.needs)

    def always(self, holds):
        return all(map(holds, brute_force(self.board, marks=True)))

    def holds(self, cells, least=0, most=4):
        return self.always(lambda bulbs: least <= len(cells & bulbs) <= most)

    def bulbs(self, cells):
        return cells <= self.free and self.holds(cells, len(cells), len(cells))

    def dots(self, cells):
        return cells <= self.free and self.holds(cells, 0, 0)

    def hopeless(self):
        return not brute_force(self.board, marks=True)


def one(cells):
    (cell,) = cells
    return cell


def tight(s, a):
    return s.wants(a.clue, len(a.cells), a.cells) and s.bulbs(a.cells)


def finished(s, a):
    return (
        int(s.board[one(a.clue)]) == a.count and not s.lack(a.clue) and a.cells <= s.places(a.clue)
    )


def corner(s, a):
    return s.dots(a.cells) and all(len(a.sides & sight(s.board, cell)) == 2 for cell in a.cells)


def demand(s, a):
    return s.lack(a.clues) == a.bulbs and a.darks <= s.dark and a.bulbs + len(a.darks) == a.total


def wastes(s, a):
    tried = one(a.cell)
    left = [group for group in s.groups if not group <= a.lit | a.barred]
    room = sum(max(1, *map(s.serves, group)) for group in left)
    return s.sees(tried, a.lit) and s.bars(tried, a.barred) and room == a.room < s.lack(s.needs)


def starves(s, a):
    return all(s.missing(clue) == 0 for clue in a.clues) and a.barred <= s.places(a.clues)


def lights(s, a):
    return a.lit.isdisjoint(s.dark)


def is_dot(s, a):
    return s.dots(a.cell)


def is_bulb(s, a):
    return s.bulbs(a.cell)


def lights_two(s, a):
    (group,) = s.groups
    return s.dots(a.cells) and all(len(group & sight(s.board, c)) == 2 for c in a.cells)


def room(s, a):
    assert s.lack(a.needs) == a.total
    assert s.places(a.needs) == a.groups
    return sum(max(sum(c in s.candidates(n) for n in a.needs) for c in g) for g in s.groups)


def on_free_cells(s, a):
    return all(cells <= s.free for cells in vars(a).values() if isinstance(cells, set))


TRUE = {
    "tight-clue": lambda s, a: tight(s, a) and a.bulbs == a.count == len(a.cells),
    "tight-four": tight,
    "finished-clue": finished,
    "finished-zero": finished,
    "lone-cell": lambda s, a: s.places(a.cell) == a.cell,
    "walled-in": lambda s, a: sight(s.board, one(a.cell)) == a.cell <= s.free,
    "only-source": lambda s, a: a.dark <= s.dark - s.free and s.places(a.dark) == a.cell,
    "choice": lambda s, a: not s.dots(a.cell),
    "broken-clash": lambda s, a: a.cells <= set(s.board.bulbs) and s.in_line(a.cells),
    "broken-dark": lambda s, a: a.dark <= s.dark and not s.places(a.dark),
    "broken-over": lambda s, a: int(s.board[one(a.clue)]) - a.count == s.lack(a.clue) < 0,
    "broken-short": lambda s, a: s.lack(a.clue) == a.bulbs > a.count == len(s.places(a.clue)),
    "broken-shut-in": lambda s, a: s.wants(a.clue, a.bulbs, set()) and a.bulbs > 0,
    "clue-needs": lambda s, a: s.wants(a.clue, a.bulbs, a.cells),
    "dark-needs": lambda s, a: s.wants(a.dark, 1, a.cells),
    "dot-needs": lambda s, a: s.wants(a.dark, 1, a.cells) and a.dark.isdisjoint(s.free),
    "spares-one": lambda s, a: s.wants(a.clue, a.bulbs, a.cells) and len(a.cells) == a.bulbs + 1,
    "clue-corner": corner,
    "clue-corner-both": lambda s, a: corner(s, a) and len(a.sides) == 2,
    "reserved-clue": lambda s, a: (
        a.sources <= s.places(a.clue) and s.lack(a.clue) == 1 and s.dots(a.cells)
    ),
    "lights": lights,
    "finishes": starves,
    "lights-and-finishes": lambda s, a: lights(s, a) and starves(s, a),
    "trial-fails": lambda s, a: s.dots(a.cells),
    "pair-at-most": lambda s, a: (
        s.lack(a.clue) == a.bulbs == a.count and a.cells <= s.places(a.clue)
    ),
    "pair-empty": lambda s, a: s.lack(a.clue) == 0 and a.cells <= s.places(a.clue),
    "pair-needed": lambda s, a: (
        s.lack(a.clue) == a.bulbs and len(s.places(a.clue) - a.cells) == a.count
    ),
    "pair-is-all": lambda s, a: s.wants(a.clue, a.bulbs, a.cells),
    "gets-at-least": lambda s, a: s.lack(a.clue) == a.bulbs and s.holds(a.cells, least=a.count),
    "gets-at-most": lambda s, a: s.lack(a.clue) == a.bulbs and s.holds(a.cells, most=a.count),
    "hold-at-least": lambda s, a: s.holds(a.cells, least=a.count),
    "hold-at-most": lambda s, a: s.holds(a.cells, most=a.count),
    "far-side-dots": lambda s, a: s.dots(a.cells),
    "far-side-bulbs": lambda s, a: s.bulbs(a.cells),
    "far-side-corner": lambda s, a: s.sees(one(a.cell), a.cells) and s.dots(a.cell),
    **dict.fromkeys(
        ("clues-need", "darks-need", "clues-and-dark-need", "clues-and-darks-need"), demand
    ),
    "come-from": lambda s, a: s.places(s.needs) == a.cells,
    "none-shared": lambda s, a: all(s.serves(cell) < 2 for cell in s.free),
    "no-groups": lambda s, a: not s.places(s.needs),
    "groups": lambda s, a: s.places(s.needs) == a.groups and len(s.groups) == a.count,
    "groups-in-line": lambda s, a: all(map(s.in_line, s.groups)),
    "some-groups-in-line": lambda s, a: all(map(s.in_line, s.within(a.groups))),
    "in-line-too": lambda s, a: all(map(s.in_line, s.within(a.groups))),
    "in-line": lambda s, a: s.in_line(a.cells),
    "counts-twice": lambda s, a: {s.serves(cell) for cell in a.cells} == {2},
    "beside-clue": lambda s, a: a.cells <= s.places(a.clue) and s.lack(a.clue) == a.bulbs == 1,
    "groups-give": lambda s, a: len(s.within(a.groups)) == a.given and s.lack(s.needs) == a.total,
    "left-for-the-rest": lambda s, a: (
        s.places(s.needs).difference(*s.groups) == a.cells
        and sum(map(s.serves, a.cells)) == a.rest
        and s.bulbs(a.cells)
    ),
    "left-for-them": lambda s, a: s.places(s.needs) == a.cells and s.bulbs(a.cells),
    "groups-hold-too": lambda s, a: all(s.holds(group, 1, 1) for group in s.within(a.groups)),
    "none-to-spare": lambda s, a: all(s.holds(group, 1, 1) for group in s.groups),
    "lights-group": lambda s, a: all(
        any(s.sees(c, g) for g in ([a.group] if isinstance(a.group, set) else s.groups))
        for c in a.cells
    ),
    "rules-out-group": lambda s, a: all(
        any(s.bars(c, g) for g in ([a.group] if isinstance(a.group, set) else s.groups))
        for c in a.cells
    ),
    "count-fails": lambda s, a: s.lack(s.needs) == a.count > len(s.groups) and s.hopeless(),
    "without-shared-cell": lambda s, a: s.serves(one(a.cell)) == len(s.needs) == 2,
    "too-little-room": lambda s, a: (
        sum(max(map(s.serves, group)) for group in s.groups) == a.room < a.total == s.lack(s.needs)
    ),
    "shared-cell": lambda s, a: s.bulbs(a.cells),
    "one-to-spare": lambda s, a: (
        sum(max(map(s.serves, group)) for group in s.groups) == a.room
        and s.lack(s.needs) == a.total
    ),
    **dict.fromkeys(("wastes-by-light", "wastes-by-clue", "wastes-both-ways"), wastes),
    "pincer-dark": lambda s, a: s.wants(a.need, 1, a.cells),
    "pincer-clue": lambda s, a: (
        len(s.places(a.need)) - 1 == s.lack(a.need) == a.count and a.cells <= s.places(a.need)
    ),
    "pincer": lambda s, a: s.sees(one(a.cell), a.lit) and a.lit | a.cells == set().union(*s.groups),
    "reached-bulb": lambda s, a: s.board[one(a.cell)] == "*",
    "reached-dot": lambda s, a: s.board[one(a.cell)] == "+",
    "reached-lit": lambda s, a: a.cell.isdisjoint([*s.dark, *s.board.bulbs]),
    **dict.fromkeys(("squeeze", "cul-de-sac-bulb", "all-ways-dot", "working-ways-dot"), is_dot),
    **dict.fromkeys(("cul-de-sac-dot", "fails-at-once-dot"), is_bulb),
    **dict.fromkeys(("all-ways-bulb", "working-ways-bulb"), is_bulb),
    "fails-at-once-bulb": lambda s, a: s.holds(a.cell, 0, 0),
    **dict.fromkeys(
        ("try-bulb", "try-and-count", "either-way", "way-bulbs", "way-dot"), on_free_cells
    ),
    **dict.fromkeys(("trial-dot", "inner-trial-bulb", "inner-trial-dot"), on_free_cells),
    "trial-bulb": lambda s, a: s.board[one(a.cells)] == ".",
    "way-gave-bulbs": on_free_cells,
    "way-gave-dots": on_free_cells,
    "finished-clues": lambda s, a: (
        not any(map(s.missing, a.clues)) and a.cells <= s.places(a.clues)
    ),
    "so-bulbs": lambda s, a: s.bulbs(a.cells),
    "so-dots": lambda s, a: s.dots(a.cells),
    "and-dots": lambda s, a: s.holds(a.cells, 0, 0),
    "can-spare-one": lambda s, a: len(s.places(a.clue)) == s.lack(a.clue) + 1,
    "lit-only-from": lambda s, a: s.wants(a.dark, 1, a.cells),
    "sources-finish": lambda s, a: s.places(a.dark) <= s.places(a.clue) and s.lack(a.clue) == 1,
    **dict.fromkeys(("would-light-two", "would-light-both"), lights_two),
    "would-finish": lambda s, a: (
        s.dots(a.cells) and s.lack(a.clues) == len(a.clues) and a.cells <= s.places(a.clues)
    ),
    "gets-all": lambda s, a: s.holds(a.cells, least=s.lack(a.clue)),
    "gets-few": lambda s, a: s.holds(a.cells, most=a.most) and a.most < s.lack(a.clue),
    **dict.fromkeys(("would-starve", "would-squeeze"), lambda s, a: s.dots(a.cells)),
    "must-share": lambda s, a: s.lack(a.needs) == a.total,
    "need-every-place": lambda s, a: s.lack(a.needs) == a.total and s.bulbs(s.places(a.needs)),
    "need-but-get": lambda s, a: (
        s.lack(a.needs) == a.total and all(s.holds(group, most=1) for group in s.groups)
    ),
    "just-the-room": lambda s, a: room(s, a) == a.total,
    "room-and-one-more": lambda s, a: room(s, a) == a.total + 1,
    "would-take-one": lambda s, a: all(any(s.bars(c, g) for g in s.groups) for c in a.cells),
    "would-take-two": lambda s, a: s.dots(a.cells),
    **dict.fromkeys(("bulb-would", "agree-on-dot"), is_dot),
    **dict.fromkeys(("dot-would", "agree-on-bulb"), is_bulb),
    **dict.fromkeys(("take-one", "so-wrong"), lambda s, a: s.hopeless()),
    "wrong-marks": lambda s, a: (
        s.hopeless() and brute_force(s.board.mark(clear=a.marks), marks=True)
    ),
    "shows-later": lambda s, a: all(s.board[cell] in "*+" for cell in a.cells),
    "slip-own-cell": lambda s, a: a.places <= s.dark and not s.places(a.places),
    "slip-long-gap": lambda s, a: a.places <= set(s.board.bulbs) and s.in_line(a.places),
    "slip-wall-as-zero": lambda s, a: s.board[one(a.places)] == "#",
    "slip-diagonal-bulb": lambda s, a: one(a.places) in s.board.clues,
    "nothing-forced": lambda s, a: not any(s.dots({c}) or s.bulbs({c}) for c in s.free),
    "check-solved": lambda s, a: akari.check(s.board).solved,
    "why-open": lambda s, a: not s.dots(a.cell) and not s.bulbs(a.cell),
    "why-lit": lambda s, a: s.board[one(a.bulb)] == "*" and s.sees(one(a.bulb), a.cell),
}
OF_NO_POSITION = {
    *("not-free", "dots-not-needed", "dots-not-wanted", "ways", "see-why", "no-short-chain"),
    *("takes-unknown", "same-again"),
}


def assert_true(frames, board, text=""):
    """`text` must be some of the same sentences, in their order, with names in place of marks."""
    needs, said = set(), set()
    for frame in frames:
        said |= assert_true(frame.unfolded, board)
        messages = [each.arguments.get("move", each) for each in frame.messages]
        for index, message in enumerate(messages):
            # A sentence stands before the marks that it or the rest of its frame go on to make.
            later = {p[:2] for each in messages[index:] for p in pointers(each)}
            later |= {("forced", cells) for role, cells in later if role == "group"}
            shown = [m for m in frame.marks if m.role == "placed" or m[:2] not in later]
            position = akari.Frame(marks=shown).position(board)
            arguments = SimpleNamespace(**{k: value(v) for k, v in message.arguments.items()})
            if TRUE.get(message.id) is demand:
                needs = arguments.clues | arguments.darks
            scene = Scene(position, frame.marks, needs)
            assert message.id in OF_NO_POSITION or TRUE[message.id](scene, arguments), (
                f"{sentences(message)}\n{position}"
            )
            named = set(re.findall(r"r\d+c\d+", sentences(message)))
            assert named <= {cell_name(cell) for p in pointers(message) for cell in p.cells}
            said.add(message.id)
            for told in (sentences(frame.messages[index]), sentences(message)):
                text = text.removeprefix(told).lstrip()
    assert not text
    return said


def assert_explained_truly(board, **options):
    said = set()
    for step in akari.explain(board, frames=True, **options).steps:
        said |= assert_true(step.frames, board, step.text)
        board = step.apply(board)
    return said


@pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)
def test_of_each_technique(technique):
    found = drill(technique.name, 0)
    for board, steps in (
        (technique.example, [example_step(technique)]),
        (found.board, found.steps),
    ):
        for step in steps:
            assert_true(step.framed().frames, board, step.text)
            tell_run(slate := Slate(board), [step], learnt=[technique.name])
            assert_true(slate.frames(), board, slate.text())
            assert_well_made(slate.frames(), board)
            assert len(slate.frames()) == 1 or step.dots


def test_of_explanations_whatever_the_techniques():
    names = [each.name for each in akari.techniques()]
    said = set()
    for seed in range(60):
        said |= assert_explained_truly(loosened(seed))
        said |= assert_explained_truly(loosened(seed, 5), techniques=names[seed % 30 :][:12])
    assert len(said) > 50


@pytest.mark.parametrize("level", list(BY_LEVEL)[:4])
def test_of_the_hints_of_a_player_who_marks_no_dots(level):
    board = BY_LEVEL[level]
    while (hint := akari.hint(board)).step:
        assert_true(hint.frames, board, hint.text)
        board = board.mark(bulbs=hint.step.bulbs)


def test_of_mistakes_and_reasons():
    said = set()
    for seed in range(120):
        if brute_force(puzzle := random_board(seed)) and puzzle.find("."):
            board = with_marks(puzzle, seed, seed % 4)
            hint = akari.hint(board)
            said |= assert_true(hint.frames, board, hint.text)
            why = akari.why(board, puzzle.find(".")[-1])
            said |= assert_true(why.frames, why.board)
    assert said >= {"wrong-marks", "slip-own-cell", "why-lit", "why-open", "choice"}


def test_a_false_sentence_is_caught():
    board = BY_LEVEL["medium"]
    steps = akari.explain(board, frames=True).steps
    first, second = next((a, b) for a, b in pairwise(steps) if set(a.dots) & b.rests_on)
    for step in steps[: steps.index(first)]:
        board = step.apply(board)
    with pytest.raises(AssertionError):
        assert_true(second.frames, board)
