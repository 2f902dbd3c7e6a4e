"""Solve, explain, rate, generate, print and play Akari (Light Up) puzzles.

>>> import akari
>>> akari.solve(akari.loads(".1...\\n...0#\\n2.#..")).status
'unique'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from akari.model import notebook as _notebook
from akari.model import pictures as _pictures

__version__ = "1.0.0"

# Two hooks let the lowest rows reach what is above them, without importing it.
_pictures.reader = lambda data: import_module("akari.scanning").board_in(data)
_notebook.painter = lambda subject: import_module("akari.draw.notebook").paint(subject)

# Each name is imported on first use, so that solving a puzzle never waits for the PDF library.
_HOMES = {
    "model.board": ("Board", "Cell", "Puzzle"),
    "support.errors": (
        "AkariError",
        "AkariWarning",
        "GaveUpError",
        "InputError",
        "NoSolutionError",
        "NotUniqueError",
        "RequestError",
    ),
    "model.rules": ("Check", "Violation", "check"),
    "formats": ("convert", "dumps", "load", "load_all", "loads"),
    "model.verdicts": ("Verdict",),
    "model.ratings": ("Rating",),
    "model.generated": ("Generated",),
    "model.inspections": ("Inspection", "Repair"),
    "exact.solver": ("solutions",),
    "tutor.solving": ("solve",),
    "model.steps": ("Branch", "Contradiction", "Explanation", "Hint", "Step"),
    "catalogue": ("Technique", "techniques"),
    "tutor.explainer": ("explain",),
    "tutor.hints": ("hint",),
    "tutor.verifier": ("Verification", "verify"),
    "tutor.rating": ("rate",),
    "setter.generator": ("daily", "generate", "generate_many"),
    "setter.inspection": ("inspect",),
    "model.answers": ("Moves", "Why"),
    "model.frames": ("Frame", "Mark", "Phrase"),
    "tutor.reasons": ("why",),
    "tutor.open_moves": ("moves",),
    "model.scans": ("Doubt", "Scan"),
    "scanning": ("scan",),
    "draw": ("render",),
    "publish.books": ("book",),
    "publish.website": ("Site", "site"),
    "web": ("play",),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

if TYPE_CHECKING:
    from akari.catalogue import Technique as Technique
    from akari.catalogue import techniques as techniques
    from akari.draw import render as render
    from akari.exact.solver import solutions as solutions
    from akari.formats import convert as convert
    from akari.formats import dumps as dumps
    from akari.formats import load as load
    from akari.formats import load_all as load_all
    from akari.formats import loads as loads
    from akari.model.answers import Moves as Moves
    from akari.model.answers import Why as Why
    from akari.model.board import Board as Board
    from akari.model.board import Cell as Cell
    from akari.model.board import Puzzle as Puzzle
    from akari.model.frames import Frame as Frame
    from akari.model.frames import Mark as Mark
    from akari.model.frames import Phrase as Phrase
    from akari.model.generated import Generated as Generated
    from akari.model.inspections import Inspection as Inspection
    from akari.model.inspections import Repair as Repair
    from akari.model.ratings import Rating as Rating
    from akari.model.rules import Check as Check
    from akari.model.rules import Violation as Violation
    from akari.model.rules import check as check
    from akari.model.scans import Doubt as Doubt
    from akari.model.scans import Scan as Scan
    from akari.model.steps import Branch as Branch
    from akari.model.steps import Contradiction as Contradiction
    from akari.model.steps import Explanation as Explanation
    from akari.model.steps import Hint as Hint
    from akari.model.steps import Step as Step
    from akari.model.verdicts import Verdict as Verdict
    from akari.publish.books import book as book
    from akari.publish.website import Site as Site
    from akari.publish.website import site as site
    from akari.scanning import scan as scan
    from akari.setter.generator import daily as daily
    from akari.setter.generator import generate as generate
    from akari.setter.generator import generate_many as generate_many
    from akari.setter.inspection import inspect as inspect
    from akari.support.errors import AkariError as AkariError
    from akari.support.errors import AkariWarning as AkariWarning
    from akari.support.errors import GaveUpError as GaveUpError
    from akari.support.errors import InputError as InputError
    from akari.support.errors import NoSolutionError as NoSolutionError
    from akari.support.errors import NotUniqueError as NotUniqueError
    from akari.support.errors import RequestError as RequestError
    from akari.tutor.explainer import explain as explain
    from akari.tutor.hints import hint as hint
    from akari.tutor.open_moves import moves as moves
    from akari.tutor.rating import rate as rate
    from akari.tutor.reasons import why as why
    from akari.tutor.solving import solve as solve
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
