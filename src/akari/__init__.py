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
    "errors": (
        "AkariError",
        "AkariWarning",
        "GaveUpError",
        "InputError",
        "NotUniqueError",
        "RequestError",
    ),
    "rules": ("Check", "Violation", "check"),
    "formats": ("convert", "dumps", "load", "load_all", "loads"),
    "exact.solver": ("Verdict", "solutions", "solve"),
    "tutor.steps": ("Branch", "Contradiction", "Explanation", "Hint", "Step"),
    "tutor.table": ("Technique", "techniques"),
    "tutor.explainer": ("explain",),
    "tutor.hints": ("hint",),
    "tutor.verifier": ("Verification", "verify"),
    "rating": ("Rating", "rate"),
    "setter.generator": ("Generated", "daily", "generate", "generate_many"),
    "setter.inspection": ("Inspection", "Repair", "inspect"),
    "draw": ("render",),
    "publish": ("book",),
    "web": ("play",),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

if TYPE_CHECKING:
    pass
else:
    __all__ = sorted(_HOME_OF)

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'akari' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"akari.{_HOME_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
