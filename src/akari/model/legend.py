"""The one legend: what each role of a mark means, and how it looks wherever it is drawn."""

from typing import Any, Literal, NamedTuple

Role = Literal[
    "placed",
    "look",
    "group",
    "premise",
    "supposed",
    "forced",
    "conclusion",
    "choice",
    "broken",
    "mistake",
    "undetermined",
    "redundant",
    "repair",
]
Shape = Literal[
    "none",
    "area",
    "dashed-area",
    "ring",
    "dashed-square",
    "badge",
    "square",
    "diamond",
    "octagon",
    "cross",
    "question",
    "corner",
    "tag",
]


class Style(NamedTuple):
    """No two roles share a shape, so black ink tells them apart as well as colour does.

    An area is one outline round all of a mark's cells; any other shape goes on each cell.
    `light` and `dark` are the colours on such a page. A terminal has `brackets` for the shape.
    A sentence points at the shape by the word `called`.
    """

    role: Role
    words: str
    shape: Shape
    light: str
    dark: str
    brackets: str
    called: str = ""
    others: tuple[tuple[str, str], ...] = ()
    """More colours, light and dark, which the letters after A take by turns."""

    def colours(self, label: str) -> tuple[str, str]:
        every = ((self.light, self.dark), *self.others)
        return every[(ord(label[-1:] or "A") - ord("A")) % len(every)]

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if key != "brackets"}


_BLUE, _GREEN = ("#1a66d9", "#6db1ff"), ("#0a7d43", "#56e09a")
_PURPLE, _ORANGE = ("#8a3fd1", "#d3a6ff"), ("#b84f00", "#ffa561")
_RED, _INK = ("#cc2020", "#ff7070"), ("#1b1d24", "#eef0f5")
_OF_GROUPS = ("#007580", "#4fd8e6"), ("#c2187a", "#ff8fcb"), ("#666600", "#d6d65a")

LEGEND: dict[Role, Style] = {
    style.role: style
    for style in (
        Style("placed", "already shown", "none", *_INK, ""),
        Style("look", "look here", "area", *_BLUE, "::", "outlined"),
        Style("group", "counted together", "dashed-area", *_ORANGE, "", others=_OF_GROUPS),
        Style("premise", "the reason", "ring", *_BLUE, "()", "ringed"),
        Style("supposed", "supposed", "dashed-square", *_PURPLE, ""),
        Style("forced", "forced, in this order", "badge", *_PURPLE, ""),
        Style("conclusion", "the move", "square", *_GREEN, "[]", "boxed"),
        Style("choice", "a choice, not a deduction", "diamond", *_PURPLE, "<>", "diamond"),
        Style("broken", "a rule breaks", "octagon", *_RED, "!!", "octagon"),
        Style("mistake", "a wrong mark", "cross", *_RED, "><", "crossed"),
        Style("undetermined", "differs between solutions", "question", *_ORANGE, "??"),
        Style("redundant", "a clue that could go", "corner", *_PURPLE, "''"),
        Style("repair", "change it to this", "tag", *_GREEN, "{}"),
    )
}
"""In the order of drawing: later roles go on top, and labels on top of all."""
