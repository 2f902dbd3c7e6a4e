"""Pictures of steps, hints and findings point at the right cells."""

import re

import pytest
from PIL import ImageChops

import akari
from akari import Board, Branch, Contradiction, Step, render
from akari.draw.figure import figure
from akari.draw.highlights import Frame, Highlights, Move, frames
from akari.draw.notebook import paint
from akari.draw.picture import picture
from akari.draw.scene import texts
from akari.draw.subjects import Panel, step_panels
from akari.draw.themes import THEMES
from akari.draw.typeface import Typeface
from akari.tutor.explainer import example_step
from tests.draw import reading

PUZZLE = Board(".1... ...0# 2.#..")


@pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)
def test_every_technique_is_drawn_as_its_data_says(technique):
    step = example_step(technique)
    svg = paint(step)
    *suppositions, last = reading.boards_in(svg)
    assert reading.stamped(last, "bulb") == set(technique.example.bulbs)
    assert reading.stamped(last, "premise") == set(step.premises)
    assert reading.stamped(last, "new-bulb") == set(step.bulbs)
    assert reading.stamped(last, "new-dot") == set(step.dots)
    loops = [group for group in step.groups if group[1:] or group[0] not in step.bulbs + step.dots]
    assert len(last.findall("*[@class='group']")) == len(loops)
    for board, branch in zip(suppositions, step.branches, strict=True):
        assert reading.stamped(board, "supposed") == {*branch.bulbs, *branch.dots}
        for number, move in enumerate(branch.steps, 1):
            assert reading.stamped(board, f"move-{number}") == {*move.bulbs, *move.dots}
        broken = branch.contradiction.cells if branch.contradiction else ()
        assert reading.stamped(board, "contradiction") == set(broken)


@pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)
def test_words_stay_inside_the_picture(technique):
    typeface = Typeface()
    panels = step_panels(technique.example, example_step(technique))
    scene = figure(panels, THEMES["light"], typeface, caption=True)
    lines = [text.text for text in texts(scene.shapes)]
    assert all(typeface.width(line, 14) <= scene.width for line in lines)
    assert panels[-1].frame.text in " ".join(lines)


def test_nothing_is_told_by_colour_alone():
    here = ((1, 1),)
    kinds = [
        Highlights(),
        *(Highlights(**{kind: here}) for kind in ("look", "premises", "bulbs", "dots")),
        *(Highlights(**{kind: here}) for kind in ("contradiction", "undetermined", "redundant")),
        Highlights(mistakes=here),
        Highlights(groups=(here,)),
        Highlights(trial=(Move("", here, ()),)),
        Highlights(trial=(Move("", (), here),)),
        Highlights(repairs=((here[0], "1"),)),
    ]
    panels = [Panel(Board("... ... ..."), Frame(kind)) for kind in kinds]
    pictures = [
        reading.image(picture([panel], "png", THEMES["print"], caption=False)) for panel in panels
    ]
    for index, one in enumerate(pictures):
        assert all(red == green == blue for _, (red, green, blue) in one.getcolors())
        for other in pictures[:index]:
            differing = ImageChops.difference(one, other).convert("L").histogram()[128:]
            assert sum(differing) > 100


def test_a_nested_supposition_is_told_before_the_move_that_rests_on_it():
    end = Contradiction("no-source", ((0, 4),), "End.")
    inner = Step("x", 8, (), ((0, 2),), (), "Inner.", (Branch(((0, 2),), (), "Try.", (), end),))
    first = Step("x", 3, (), ((1, 1),), (), "First.")
    branch = Branch(((0, 0),), (), "Suppose.", (first, inner), end)
    told = list(frames(Step("x", None, (), ((0, 0),), (), "Outer.", (branch,))))
    assert [frame.text for frame in told] == [
        "Suppose.",
        "For move 2: Try.",
        "Move 2: Inner.",
        "Suppose.",
        "Outer.",
    ]
    labels = [[move.label for move in frame.highlights.trial] for frame in told]
    assert labels == [["?", "1"], ["?", "", "?"], ["?", "1", "2"], ["?", "1", "2"], []]


@pytest.mark.parametrize("depth", [1, 2])
def test_a_shallow_hint_gives_no_move_away(depth):
    hint = akari.hint(PUZZLE, depth=depth)
    svg = render(hint).decode()
    assert hint.text in reading.svg_text(svg)
    assert 'class="look"' in svg
    assert not re.search("new-bulb|new-dot", svg)


def test_a_full_hint_shows_its_move():
    hint = akari.hint(PUZZLE, depth=3)
    board = reading.boards_in(render(hint))[-1]
    assert reading.stamped(board, "new-bulb") == set(hint.step.bulbs)
    assert reading.stamped(board, "new-dot") == set(hint.step.dots)


def test_a_hint_shows_a_mistake():
    wrong = next(cell for cell in PUZZLE.find(".") if akari.solve(PUZZLE).solution[cell] != "*")
    hint = akari.hint(PUZZLE.mark(bulbs=[wrong]), depth=3)
    assert reading.stamped(reading.boards_in(render(hint))[0], "mistake") == {wrong}


@pytest.mark.parametrize("rows", ["... .#. ...", ".3. ... .0.", ".1... ...0# 2.#.."])
def test_findings_are_drawn_where_they_were_found(rows):
    found = akari.inspect(Board(rows))
    assert found.undetermined or found.conflict or found.redundant
    (board,) = reading.boards_in(render(found))
    assert reading.stamped(board, "undetermined") == set(found.undetermined)
    assert reading.stamped(board, "contradiction") == set(found.conflict)
    assert reading.stamped(board, "redundant") == set(found.redundant)
    assert len(board.findall("*[@class='repair']")) == len({each.cell for each in found.repairs})


def test_results_draw_themselves_in_notebooks():
    explanation = akari.explain(PUZZLE)
    assert reading.svg_cells(PUZZLE._repr_svg_()) == {cell: PUZZLE[cell] for cell in PUZZLE}
    step = explanation.steps[1]
    board = reading.boards_in(step._repr_svg_())[-1]
    assert reading.stamped(board, "bulb") == set(explanation.steps[0].bulbs)
    assert reading.stamped(board, "premise") == set(step.premises)
    assert reading.boards_in(akari.hint(PUZZLE)._repr_svg_())
    assert re.fullmatch(
        '<iframe [^<>]* srcdoc="[^<>"]*"[^<>]*></iframe>', explanation._repr_html_()
    )
