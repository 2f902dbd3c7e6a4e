"""The walkthrough, as a file and in a browser."""

import re
from dataclasses import replace

import pytest

import akari
from akari import Board, render
from akari.draw.boards import CELL
from akari.model import rules
from tests.draw import reading
from tests.web.browser import CHROMIUM, chromium
from tests.web.tools import require

EASY = Board(".3... ..2.# 1.#.. ...#.")
AWKWARD = "</title></script><img src=x onerror=x()> $script &amp; '\""
SEEN = """({
  text: document.querySelector("#now p").innerText,
  pointers: [...document.querySelectorAll("#now b")].map(b => [b.className, b.textContent]),
  stamps: [...document.querySelectorAll("#board use")].map(
    use => [use.parentNode.classList[0], use.x.baseVal.value, use.y.baseVal.value]),
})"""
OUT_OF_VIEW = """[...document.querySelectorAll("#frames > li")].flatMap(frame => {
  frame.click();
  const within = (box, outer) => box.left >= outer.left - 1 && box.right <= outer.right + 1
    && box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1;
  const box = selector => document.querySelector(selector).getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const moves = [...document.querySelectorAll("#board .conclusion use")];
  const fine = ["#board", "#now", "nav"].every(each => within(box(each), screen))
    && within(box("#now p"), box("#now"))
    && moves.every(use => within(use.getBoundingClientRect(), box("#board")))
    && moves.every(use => use.getBoundingClientRect().width > 18);
  return fine ? [] : [frame.textContent];
})"""


def tiled(across, down):
    """Copies of a puzzle, walled off from each other by the outside."""
    rows = ["~~".join([row] * across) for row in EASY.grid]
    return Board([*rows, "~" * len(rows[0]), "~" * len(rows[0])] * down)


@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM, "chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a walkthrough, which may log no error and fetch nothing."""
    page, noise = browser.new_page(), []
    page.on("pageerror", lambda error: noise.append(error))
    page.on("console", lambda message: noise.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or noise.append(request))

    def open_page(explanation):
        render(explanation, path := tmp_path / "walkthrough.html")
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert not noise


def shown(page, name):
    points = page.eval_on_selector_all(
        f"#board .{name} use", "uses => uses.map(use => [use.x.baseVal.value, use.y.baseVal.value])"
    )
    return {reading.cell_at(*point) for point in points}


def lit(page, board):
    ask = "(path, cells) => cells.filter(([r, c]) => path.isPointInStroke({x: c, y: r}))"
    centres = [[(row + 0.5) * CELL, (column + 0.5) * CELL] for row, column in board]
    return {reading.cell_at(x, y) for y, x in page.eval_on_selector("#board .lit", ask, centres)}


def test_arrow_keys_go_through_every_frame(visit):
    explanation = akari.explain(akari.generate(7, require="bulb-cul-de-sac", seed=1).puzzle)
    assert any(step.forced_moves for step in explanation.steps)
    page, board = visit(explanation), explanation.board
    for step in explanation.steps:
        for frame in step.framed().frames:
            page.keyboard.press("ArrowRight")
            seen, position = page.evaluate(SEEN), frame.position(board)
            assert seen["text"] == frame.text
            assert seen["pointers"] == [[p.role, p.text] for p in frame.phrases if p.role]
            wanted = {"bulb": position.bulbs, "dot": position.dots}
            for role in ("premise", "supposed", "conclusion", "broken"):
                wanted[role] = [c for mark in frame.marks if mark.role == role for c in mark.cells]
            for name, cells in wanted.items():
                drawn = {reading.cell_at(x, y) for kind, x, y in seen["stamps"] if kind == name}
                assert drawn == set(cells), name
        assert lit(page, board) == rules.lit_cells(position)
        board = step.apply(board)
    page.keyboard.press("ArrowRight")
    assert shown(page, "bulb") == set(explanation.position.bulbs)
    assert explanation.text in page.inner_text("#now")


def test_buttons_slider_and_list_move_too(visit):
    page = visit(akari.explain(EASY))

    def heading():
        return page.inner_text("#now h2").split(" ·")[0]

    page.keyboard.press("ArrowLeft")
    assert heading() == "The puzzle"
    page.get_by_role("button", name="Next").dblclick()
    assert heading() == "Step 2"
    page.get_by_role("button", name="Back").click()
    assert (heading(), shown(page, "bulb")) == ("Step 1", {(0, 0), (0, 2), (1, 1)})
    page.get_by_role("slider").fill("4")
    assert heading() == "Step 4"
    page.keyboard.press("ArrowLeft")
    assert heading() == "Step 3"
    page.locator("#frames > li").nth(5).click()
    assert heading() == "Step 5"
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    assert heading() == "Solved"


def test_a_large_board_is_shown_round_the_step(visit):
    explanation = akari.explain(tiled(6, 5))
    page = visit(explanation)
    page.locator("#frames > li.step").last.click()
    frame = page.locator("#board > svg").bounding_box()
    mark = page.locator("#board .conclusion use").first.bounding_box()
    assert frame["x"] < mark["x"] < frame["x"] + frame["width"] - mark["width"]
    assert frame["y"] < mark["y"] < frame["y"] + frame["height"] - mark["height"]
    page.get_by_label("Show the whole board").check()
    assert (
        page.locator("#board .conclusion use").first.bounding_box()["width"] < mark["width"] * 0.6
    )


@pytest.mark.parametrize(("width", "height"), [(375, 667), (667, 375)])
def test_on_a_phone_each_frame_is_in_view_with_its_words_and_buttons(visit, width, height):
    hard = ".0#.#..... ....#..2.. .........0 ..1..2.... #.....2... ...3.....0 ....2..#.. 1........."
    rows = f"{hard} ..1..2.... .....#.01.".split()
    page = visit(
        akari.explain(
            Board(["#" * 30] * 20 + ["#" * 20 + row for row in rows], title="A long title " * 9)
        )
    )
    page.set_viewport_size({"width": width, "height": height})
    assert page.evaluate(OUT_OF_VIEW) == []


def test_text_stays_text(visit):
    explanation = akari.explain(EASY.credited(title=AWKWARD, author=AWKWARD))
    page = visit(replace(explanation, text=AWKWARD))
    page.keyboard.press("End")
    assert page.title() == page.inner_text("h1") == page.inner_text("#now p") == AWKWARD
    assert AWKWARD in page.inner_text("header p")
    assert page.locator("img").count() == 0


def test_it_prints_every_step_with_its_picture(visit):
    explanation = akari.explain(EASY, frames=True)
    page = visit(explanation)
    printed = " ".join(reading.page_texts(page.pdf())).replace(" ", "")
    assert all(step.frames[-1].text.replace(" ", "") in printed for step in explanation.steps)
    assert "Next" not in printed
    assert printed.count("123412345") == len(explanation.steps) + 2  # each picture's rulers
    assert page.locator("#frames > li > svg").count() == 0


def test_it_works_inside_a_notebook(visit):
    explanation = akari.explain(EASY, frames=True)
    page = visit(explanation)
    page.goto("about:blank")
    page.set_content(explanation._repr_html_())
    inner = page.frame_locator("iframe")
    inner.get_by_role("button", name="Next").click()
    assert inner.locator("#now p").inner_text() == explanation.steps[0].frames[0].text


def test_a_puzzle_with_no_solution_ends_on_its_contradiction(visit):
    explanation = akari.explain(Board(".3. ... .0."))
    page = visit(explanation)
    page.keyboard.press("End")
    assert page.inner_text("#now h2") == "No solution"
    assert shown(page, "broken") == set(explanation.contradiction.cells)


def test_its_size_grows_with_the_steps_alone():
    small, medium, large = (
        len(render(akari.explain(tiled(n, n)), format="html")) for n in (1, 4, 8)
    )
    assert (large - small) / (8 * 8 - 1) < 1.1 * (medium - small) / (4 * 4 - 1)


def test_it_refers_to_nothing_outside_itself():
    page = render(akari.explain(EASY), format="html").decode()
    references = re.findall(r'(?:href|src)="([^"]*)|url\(([^)]*)', page)
    assert references
    assert all("".join(each).startswith(("#", "data:", "${")) for each in references)
