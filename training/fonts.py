"""The typefaces that boards are lettered in.

Training needs Debian's packages
fonts-{bebas-neue,cabin,comic-neue,crosextra-carlito,dejavu,dotgothic16,font-awesome,humor-sans,
ipaexfont,jetbrains-mono,karla,lato,league-spartan,liberation2,manrope,materialdesignicons-webfont,
noto-cjk,noto-color-emoji,open-sans,oxygen,play,quicksand,roboto-unhinted,symbola,urw-base35,vollkorn}.
"""

from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FOLDER = Path("/usr/share/fonts")
_FAMILIES = """bebas-neue cabin comic-neue crosextra dejavu dejavu dejavu dotgothic16 humor-sans
    ipaexfont-gothic ipaexfont-mincho jetbrains-mono karla lato league-spartan liberation2
    liberation2 liberation2 manrope open-sans oxygen play quicksand roboto roboto urw-base35
    urw-base35 urw-base35 vollkorn"""
_UNFIT = ("D050000L", "Symbols", "Math", "Hairline", "Z003")


class Fonts(NamedTuple):
    """Folders under /usr/share/fonts. With `symbols`, kanji, emoji and icon fonts are used too."""

    families: tuple[str, ...]
    symbols: bool = False

    def any(self, chance: Random) -> Path:
        """Upright more often than slanted, as in puzzles."""
        paths = files(f"*/{chance.choice(self.families)}/**/*")
        upright = [path for path in paths if "Ita" not in path.name and "Obli" not in path.name]
        return chance.choice(paths if chance.random() < 0.1 else upright)


ALL = Fonts(tuple(_FAMILIES.split()), symbols=True)


@cache
def files(pattern: str) -> list[Path]:
    found = sorted(path for path in FOLDER.glob(pattern) if path.suffix in (".ttf", ".otf", ".ttc"))
    if not found:
        raise FileNotFoundError(f"no fonts match {FOLDER / pattern}")
    return [path for path in found if not any(word in path.name for word in _UNFIT)]


def named(name: str) -> Path:
    return files(f"**/{name}")[0]


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 109)  # the only size of the emoji


@lru_cache(8192)
def lettered(path: Path, text: str, weight: int = 0) -> Image.Image:
    """The text cut close, in its own colours if it has any."""
    image = Image.new("RGBA", (60 + 125 * len(text), 220), (255, 255, 255, 0))
    ImageDraw.Draw(image).text(
        (30, 30), text, "white", _font(path), embedded_color=True, stroke_width=weight
    )
    return image.crop(image.getchannel("A").getbbox())
