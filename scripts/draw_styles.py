"""Draws a sheet of each style for docs/generating.md."""

import io
from pathlib import Path

from PIL import Image

import akari
from akari.setter.styles import STYLES

FOLDER = Path(__file__).parents[1] / "docs" / "images" / "styles"
COUNT, SIDE = 6, 170


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for style in STYLES:
        sheet = Image.new("L", (COUNT * SIDE, SIDE), "white")
        for index, made in enumerate(akari.generate_many(COUNT, style=style, seed=1)):
            picture = Image.open(io.BytesIO(akari.render(made.puzzle, format="png", caption=False)))
            small = picture.convert("L").resize((SIDE, SIDE), Image.Resampling.LANCZOS)
            sheet.paste(small, (index * SIDE, 0))
        sheet.quantize(8).save(FOLDER / f"{style}.png", optimize=True)


if __name__ == "__main__":
    main()
