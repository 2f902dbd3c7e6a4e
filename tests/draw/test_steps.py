"""Pictures of steps, hints and findings point at the right cells."""

import re

import pytest
from PIL import ImageChops

import akari
from akari import Board, render
from akari.draw.figure import figure
from akari.draw.notebook import paint
from akari.draw.picture import picture
from akari.draw.scene import texts
from akari.draw.subjects import Panel, step_panels
from akari.draw.themes import THEMES
from akari.draw.typeface import Typeface
from akari.model.frames import Frame, Mark
from akari.model.legend import LEGEND
from akari.tutor.explainer import example_step
from tests.draw import reading

PUZZLE = Board(".1... ...0# 2.#..")


def assert_drawn(svg, frames, base):
    for board, frame in zip(reading.boards_in(svg), frames, strict=True):
        position = frame.position(base)
        assert reading.stamped(board, "bulb") == set(position.bulbs)
        assert reading.stamped(board, "dot") == set(position.dots)
        for role, look in LEGEND.items():
            marks = [mark for mark in frame.marks if mark.role == role and mark.cells]
            if "area" in look.shape:
                assert len(board.findall(f"*[@class='{role}']")) == len(marks)
            elif look.shape not in ("none", "badge"):
                assert reading.stamped(board, role) == {c for mark in marks for c in mark.cells}
            labelled = {c for m in marks if m.label or look.shape == "badge" for c in m.cells}
            assert reading.stamped(board, f"{role}-label") == labelled
        assert frame.text.replace(" ", "") in reading.svg_text(svg).replace(" ", "")


@pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)
def test_every_technique_is_drawn_as_its_frames_say(technique):
    step = example_step(technique)
    assert_drawn(paint(step), step.framed().frames, technique.example)


def test_words_keep_to_their_column_and_take_their_marks_colours():
    typeface, theme = Typeface(), THEMES["light"]
    technique = next(each for each in akari.techniques() if each.name == "counting")
    panels = step_panels(technique.example, example_step(technique))
    lines = [
        list(text.runs()) for text in texts(figure(panels, theme, typeface, caption=True).shapes)
    ]
    assert max(sum(typeface.width(r.text, r.size, r.bold) for r in runs) for runs in lines) <= 320
    for role in ("premise", "group", "conclusion"):
        said = [each.text for _, frame in panels for each in frame.phrases if each.role == role]
        inked = " ".join(r.text for runs in lines for r in runs if r.fill == LEGEND[role].light)
        assert said
        assert all(words in inked for words in said)


def test_nothing_is_told_by_colour_alone():
    labels = {"group": "A", "supposed": "?", "forced": "1", "repair": "1"}
    frames = [Frame(marks=(Mark(role, ((1, 1),), labels.get(role, "")),)) for role in LEGEND]
    panels, typeface = [Panel(Board("... ... ..."), frame) for frame in frames], Typeface()
    pictures = [
        reading.image(picture([panel], "png", THEMES["print"], typeface, caption=False))
        for panel in panels
    ]
    for index, one in enumerate(pictures):
        assert all(red == green == blue for _, (red, green, blue) in one.getcolors())
        for other in pictures[:index]:
            differing = ImageChops.difference(one, other).convert("L").histogram()[128:]
            assert sum(differing) > 250


def test_two_labels_on_one_cell_stand_side_by_side():
    marks = (Mark("group", ((0, 0), (0, 1)), "A"), Mark("group", ((0, 0), (1, 0)), "B"))
    scene = figure(
        [Panel(Board(".. .."), Frame(marks=marks))], THEMES["light"], Typeface(), caption=False
    )
    left = {label: min(t.x for t in texts(scene.shapes) if t.text == label) for label in "AB"}
    assert left["A"] - left["B"] > 15


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_hint_is_drawn_as_its_frames_say(depth):
    hint = akari.hint(PUZZLE, depth=depth)
    svg = render(hint)
    assert_drawn(svg, hint.frames, PUZZLE)
    assert (b'class="conclusion"' in svg) == (depth == 3)


def test_a_hint_shows_a_mistake():
    wrong = next(cell for cell in PUZZLE.find(".") if akari.solve(PUZZLE).solution[cell] != "*")
    hint = akari.hint(PUZZLE.mark(bulbs=[wrong]), depth=3)
    first = reading.boards_in(render(hint))[0]
    assert reading.stamped(first, "mistake") == reading.stamped(first, "bulb") == {wrong}


def test_why_and_moves_are_drawn_too():
    for answer in (akari.why(PUZZLE, (2, 1)), akari.moves(PUZZLE)):
        assert_drawn(render(answer), answer.frames, PUZZLE)


def test_a_run_of_frames_on_a_large_board_is_shown_close_up():
    board = Board(["#" * 40] * 30 + [f"{'#' * 35}{row}" for row in PUZZLE.grid])
    hint = akari.hint(board.mark(bulbs=[(30, 35), (30, 39)]))
    assert hint.frames[1:]
    for drawn, frame in zip(reading.boards_in(render(hint)), hint.frames, strict=True):
        shown = reading.covered(drawn, "floor")
        assert len(shown) == 12 * 12
        assert shown >= set(frame.focus)


@pytest.mark.parametrize("rows", ["... .#. ...", ".3. ... .0.", ".1... ...0# 2.#.."])
def test_findings_are_drawn_where_they_were_found(rows):
    found = akari.inspect(Board(rows))
    assert found.undetermined or found.conflict or found.redundant
    (board,) = reading.boards_in(render(found))
    assert reading.stamped(board, "undetermined") == set(found.undetermined)
    assert reading.stamped(board, "broken") == set(found.conflict)
    assert reading.stamped(board, "redundant") == set(found.redundant)
    assert reading.stamped(board, "repair-label") == {each.cell for each in found.repairs}


def test_results_draw_themselves_in_notebooks():
    explanation = akari.explain(PUZZLE)
    assert reading.svg_cells(PUZZLE._repr_svg_()) == {cell: PUZZLE[cell] for cell in PUZZLE}
    step = explanation.steps[1]
    board = reading.boards_in(step._repr_svg_())[-1]
    assert reading.stamped(board, "bulb") == {*explanation.steps[0].bulbs, *step.bulbs}
    assert reading.stamped(board, "premise") == set(step.premises)
    assert reading.boards_in(akari.hint(PUZZLE)._repr_svg_())
    assert re.fullmatch(
        '<iframe [^<>]* srcdoc="[^<>"]*"[^<>]*></iframe>', explanation._repr_html_()
    )
