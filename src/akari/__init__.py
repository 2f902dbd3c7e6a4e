"""Solve, explain, rate, generate, print and play Akari (Light Up) puzzles.

>>> import akari
>>> akari.solve(akari.loads(".1...\\n...0#\\n2.#..")).status
'unique'
"""

from lazy_loader import attach_stub

__version__ = "1.0.0"

# Each name of __init__.pyi is imported on first use, so solving never waits for the PDF library.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
