"""The colours. Every highlight has a shape of its own too, so `print` can do with greys."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from akari.support.errors import RequestError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Theme:
    paper: str
    ink: str
    faint: str  # lesser text
    floor: str  # a white cell while it is dark
    grid: str
    outline: str
    wall: str
    numeral: str
    lit: str
    glow: str  # a beam, close to its bulb
    ray: str  # the line along a beam
    glass: str
    rim: str
    premise: str
    conclusion: str
    trial: str
    wrong: str
    group: str


THEMES = {
    "light": Theme(
        paper="#ffffff",
        ink="#1b1d24",
        faint="#646a78",
        floor="#ffffff",
        grid="#9a9ea8",
        outline="#1b1d24",
        wall="#1b1d24",
        numeral="#ffffff",
        lit="#fff5cf",
        glow="#ffd95e",
        ray="#f3cd5a",
        glass="#fffdf0",
        rim="#3a2f12",
        premise="#2173e8",
        conclusion="#0c8a4d",
        trial="#8a3fd1",
        wrong="#cc2020",
        group="#cf5a00",
    ),
    "dark": Theme(
        paper="#14161d",
        ink="#eef0f5",
        faint="#a0a6b6",
        floor="#323848",
        grid="#171920",
        outline="#7b8398",
        wall="#07080b",
        numeral="#f4f5f8",
        lit="#6a5530",
        glow="#f7bc42",
        ray="#d6a545",
        glass="#fffbe8",
        rim="#33270a",
        premise="#6db1ff",
        conclusion="#56e09a",
        trial="#d3a6ff",
        wrong="#ff7070",
        group="#ffa561",
    ),
    "print": Theme(
        paper="#ffffff",
        ink="#000000",
        faint="#4d4d4d",
        floor="#ffffff",
        grid="#000000",
        outline="#000000",
        wall="#000000",
        numeral="#ffffff",
        lit="#e6e6e6",
        glow="#e6e6e6",
        ray="#a6a6a6",
        glass="#ffffff",
        rim="#000000",
        premise="#000000",
        conclusion="#000000",
        trial="#000000",
        wrong="#000000",
        group="#000000",
    ),
}


def choose(what: str, name: str, choices: Mapping[str, T]) -> T:
    """Look up a theme, paper or format that the user named."""
    try:
        return choices[str(name).lower()]
    except KeyError:
        raise RequestError(f"{what} {name!r} is not known: use {', '.join(choices)}") from None


def blend(start: str, end: str, share: float) -> str:
    """The colour that lies this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()
