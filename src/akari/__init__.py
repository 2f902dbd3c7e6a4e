"""Solve, explain, rate, generate, print and play Akari (Light Up) puzzles.

>>> import akari
>>> akari.solve(akari.loads(".1...\\n...0#\\n2.#..")).status
'unique'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

# Each name is imported on first use, so that solving a puzzle never waits for the PDF library.
_HOMES = {
    "board": ("Board", "Cell", "Puzzle"),
    "support.errors": (
        "AkariError",
        "AkariWarning",
        "GaveUpError",
        "InputError",
        "NoSolutionError",
        "NotUniqueError",
        "RequestError",
    ),
    "rules": ("Check", "Violation", "check"),
    "formats": ("convert", "dumps", "load", "load_all", "loads"),
    "exact.solver": ("Verdict", "solutions"),
    "solving": ("solve",),
    "tutor.steps": ("Branch", "Contradiction", "Explanation", "Hint", "Step"),
    "tutor.table": ("Technique", "techniques"),
    "tutor.explainer": ("explain",),
    "tutor.hints": ("hint",),
    "tutor.verifier": ("Verification", "verify"),
    "rating": ("Rating", "rate"),
    "setter.generator": ("Generated", "daily", "generate", "generate_many"),
    "setter.inspection": ("Inspection", "inspect"),
    "setter.repairs": ("Repair",),
    "draw": ("render",),
    "publish": ("book",),
    "web": ("play",),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

if TYPE_CHECKING:
    from akari.board import Board as Board
    from akari.board import Cell as Cell
    from akari.board import Puzzle as Puzzle
    from akari.draw import render as render
    from akari.exact.solver import Verdict as Verdict
    from akari.exact.solver import solutions as solutions
    from akari.formats import convert as convert
    from akari.formats import dumps as dumps
    from akari.formats import load as load
    from akari.formats import load_all as load_all
    from akari.formats import loads as loads
    from akari.publish import book as book
    from akari.rating import Rating as Rating
    from akari.rating import rate as rate
    from akari.rules import Check as Check
    from akari.rules import Violation as Violation
    from akari.rules import check as check
    from akari.setter.generator import Generated as Generated
    from akari.setter.generator import daily as daily
    from akari.setter.generator import generate as generate
    from akari.setter.generator import generate_many as generate_many
    from akari.setter.inspection import Inspection as Inspection
    from akari.setter.inspection import inspect as inspect
    from akari.setter.repairs import Repair as Repair
    from akari.solving import solve as solve
    from akari.support.errors import AkariError as AkariError
    from akari.support.errors import AkariWarning as AkariWarning
    from akari.support.errors import GaveUpError as GaveUpError
    from akari.support.errors import InputError as InputError
    from akari.support.errors import NoSolutionError as NoSolutionError
    from akari.support.errors import NotUniqueError as NotUniqueError
    from akari.support.errors import RequestError as RequestError
    from akari.tutor.explainer import explain as explain
    from akari.tutor.hints import hint as hint
    from akari.tutor.steps import Branch as Branch
    from akari.tutor.steps import Contradiction as Contradiction
    from akari.tutor.steps import Explanation as Explanation
    from akari.tutor.steps import Hint as Hint
    from akari.tutor.steps import Step as Step
    from akari.tutor.table import Technique as Technique
    from akari.tutor.table import techniques as techniques
    from akari.tutor.verifier import Verification as Verification
    from akari.tutor.verifier import verify as verify
    from akari.web import play as play
else:
    __all__ = sorted(_HOME_OF)

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'akari' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"akari.{_HOME_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
