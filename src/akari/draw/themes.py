"""The colours of boards and pages. Those of marks come from the legend."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from akari.language import Message
from akari.model.legend import LEGEND, Role
from akari.support.errors import RequestError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Theme:
    paper: str
    ink: str
    faint: str  # lesser text
    floor: str  # a white cell while it is dark
    ruling: str  # the lines between cells
    outline: str
    wall: str
    numeral: str
    lit: str
    glow: str  # a beam, close to its bulb
    ray: str  # the line along a beam
    glass: str
    rim: str
    marks: Literal["light", "dark", "ink"]

    def colour(self, role: Role, label: str = "") -> str:
        light, dark = LEGEND[role].colours(label)
        return {"light": light, "dark": dark, "ink": self.ink}[self.marks]


THEMES = {
    "light": Theme(
        paper="#ffffff",
        ink="#1b1d24",
        faint="#646a78",
        floor="#ffffff",
        ruling="#9a9ea8",
        outline="#1b1d24",
        wall="#1b1d24",
        numeral="#ffffff",
        lit="#fff5cf",
        glow="#ffd95e",
        ray="#f3cd5a",
        glass="#fffdf0",
        rim="#3a2f12",
        marks="light",
    ),
    "dark": Theme(
        paper="#14161d",
        ink="#eef0f5",
        faint="#a0a6b6",
        floor="#323848",
        ruling="#171920",
        outline="#7b8398",
        wall="#07080b",
        numeral="#f4f5f8",
        lit="#6a5530",
        glow="#f7bc42",
        ray="#d6a545",
        glass="#fffbe8",
        rim="#33270a",
        marks="dark",
    ),
    "print": Theme(
        paper="#ffffff",
        ink="#000000",
        faint="#4d4d4d",
        floor="#ffffff",
        ruling="#000000",
        outline="#000000",
        wall="#000000",
        numeral="#ffffff",
        lit="#e3e3e3",  # a press may lose a tint of under a tenth
        glow="#e3e3e3",
        ray="#a6a6a6",
        glass="#ffffff",
        rim="#000000",
        marks="ink",
    ),
}
PRINT_THEMES = {name: THEMES[name] for name in ("print", "light")}


def choose(what: str, name: str, choices: Mapping[str, T]) -> T:
    """Look up a theme, paper or format that the user named."""
    try:
        return choices[str(name).lower()]
    except KeyError:
        raise RequestError(
            Message("unknown-choice", option=what, name=repr(name), choices=", ".join(choices))
        ) from None


def blend(start: str, end: str, share: float) -> str:
    """The colour that lies this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()
